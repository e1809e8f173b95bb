"""All that a rehearsal has found so far."""

from typing import Literal

from msgspec import Struct

from rules.game.play import Play
from rules.model.state import Combatant
from rules.tactics.sides import sides
from rules.tactics.summary import Summary
from rules.tactics.survey import Survey, Threat


class Report(Struct, frozen=True, eq=False):
    play: Play  # The fight as it stood.
    seed: int
    asked: int | None  # Runs.
    state: Literal["running", "stopped", "done"] = "running"
    survey: Survey | None = None
    summary: Summary | None = None

    def row(self, key: int) -> Combatant:
        return self.play.table.combatants[key]

    @property
    def faints(self) -> list[tuple[Combatant, float]]:
        """Each of the party's Pokémon that can fight, team by team, with its chance of fainting."""
        chances = self.summary.faints if self.summary else {}
        party = sorted(sides(self.play.table)[True].able, key=lambda who: who.owner or 0)
        return [(who, chances.get(who.key, 0.0)) for who in party]

    @property
    def threats(self) -> list[Threat]:
        return self.survey.threats if self.survey else []

    @property
    def left_out(self) -> list[str]:
        """What could be told beforehand, and then whatever else the runs left to the GM."""
        known = list(self.survey.left_out) if self.survey else []
        for key, text in self.summary.left_to_the_gm if self.summary else ():
            if not any(text in one for one in known):
                who = self.play.table.get(key)
                known.append(text if who is None or who.name in text else f"{who.name}: {text}")
        return known
