"""Gathering every number that a rule lacks, so that one refusal names them all."""

from typing import TypeVar

from rules.engine.draft import AnyDraft
from rules.model.state import Combatant

T = TypeVar("T")


class Needs:
    """Work a rule out with stand-ins for what is missing, then call `met` before using the result."""

    def __init__(self, play: AnyDraft) -> None:
        self.play = play
        self.gaps: list[tuple[Combatant, str]] = []

    def __call__(self, who: Combatant, field: str, value: T | None, stand_in: T) -> T:
        if value is None:
            self.gaps.append((who, field))
            return stand_in
        return value

    def level(self, who: Combatant) -> int:
        return self(who, "lv", who.level, 1)

    def hp(self, who: Combatant) -> tuple[int, int]:
        return self(who, "hp", who.hp, 1), who.max_hp or 1

    def met(self) -> None:
        if self.gaps:
            raise self.play.missing(self.gaps)
