"""What effects remember. One that has anything else to remember declares a record of its own."""

from typing import Any, Self

import msgspec

from rules.model.state import Record
from rules.poke5e.engine.records.strike import Use


class Memo(Record, frozen=True):
    """Its fields are saved by name, each has a default, and an effect's `about` may hold them in braces."""

    @classmethod
    def of_use(cls, use: Use) -> Self:
        """What it holds where the move that gives its effect does not say."""
        return cls()


class OfMove(Memo, frozen=True):
    move: str = ""

    @classmethod
    def of_use(cls, use: Use) -> Self:
        return cls(use.asked.pick)


class OfTypes(Memo, frozen=True):
    types: tuple[str, ...] = ()

    @classmethod
    def of_use(cls, use: Use) -> Self:
        return cls((use.asked.type,) if use.asked.type else ())


class Picked(Memo, frozen=True):
    pick: str = ""

    @classmethod
    def of_use(cls, use: Use) -> Self:
        return cls(use.asked.pick)


class InRound(Memo, frozen=True):
    round: int = 0

    @classmethod
    def of_use(cls, use: Use) -> Self:
        return cls(use.play.encounter.round)


class OfAbility(Memo, frozen=True):
    """An effect whose record is, or builds on, this one gives its bearer that ability in place of its own."""

    ability: str = ""


class OfItem(Memo, frozen=True):
    item: str = ""


class OneAttack(Memo, frozen=True):
    attack: int = 0  # Its index.


def as_saved(memo: Memo) -> dict[str, Any]:
    """Through JSON, so that what is in memory equals what is read back from disk."""
    saved: dict[str, Any] = msgspec.json.decode(msgspec.json.encode(memo))
    return saved
