"""What an action can be expected to bring, for whoever chooses among them. A game gives the facts, and no worth."""

from collections.abc import Callable, Sequence
from random import Random
from typing import Literal

from msgspec import Struct

from rules.dice.distribution import Distribution
from rules.model.state import Table


class Steady(Random):
    """Dice with no luck, for trying something out: each shows the face that lies so far up its range."""

    def __init__(self, share: float = 0.5) -> None:
        super().__init__(0)
        self.share = share

    def randint(self, a: int, b: int) -> int:
        return a + int(self.share * (b - a + 1))


class View(Struct, frozen=True, cache_hash=True):
    """How much of what is on a row is kept in a sketch of it."""

    role: Literal["", "attacker", "defender", "swaying"] = ""  # Only the effects that can bear on that.
    move: str | None = None  # With no role, only those that this move has left.
    statuses: bool = True
    spent: bool = False  # With no role, whether it lacks the moves that it has used up.


ATTACKER, DEFENDER, SWAYING = View("attacker"), View("defender"), View("swaying", statuses=False)
BARE, SPENT = View(move="", statuses=False), View(move="", statuses=False, spent=True)


class Change(Struct, frozen=True):
    """Something that may follow from an action, besides its own damage or healing."""

    chance: float
    table: Table  # As that would leave it.
    attacks: int | None = None  # That it bears on, if those use it up.


class Prospect(Struct, frozen=True):
    damage: Distribution | None = None  # To its target, over every roll.
    heals: float = 0  # Its target, on average.
    own_hp: float = 0  # What its user gains or loses by the damage, on average.
    turns: float = 1  # That it takes, with any charging or rest.
    goes_ahead: float = 1  # The chance that its user does not lose it to a roll made first.
    changes: Callable[[], Sequence[Change]] | None = None
    changes_chance: float = 1  # None of those has a better one.
    recalls: str = ""  # What it goes by that a sketch leaves out, for `Mechanics.recalled`.
    is_unforeseen: bool = False  # It does more than can be told beforehand.
