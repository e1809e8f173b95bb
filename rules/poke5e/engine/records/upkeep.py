"""What a status rolls or costs each turn."""

from collections.abc import Callable
from fractions import Fraction
from typing import Literal

from msgspec import Struct

from rules.dice.checks import Check
from rules.poke5e.engine.records.d20 import Test, die_text, edge_of
from rules.text.refusal import Refusal


class Result(Struct, frozen=True):
    """What a status roll means, up to and including the face `top`."""

    top: int
    text: str
    then: Callable[[], object] = lambda: None
    good: bool = False


class Upkeep(Struct, frozen=True):
    """With no `check` it has one result, which is sure."""

    at: Literal["start", "end", "move"]
    results: tuple[Result, ...] = ()
    check: Check | None = None
    test: Test | None = None  # Where it is a save.
    lacks: Refusal | None = None  # What keeps it from being worked out.
    total_will_do: bool = False  # A player's `total=` makes up for that.

    @property
    def bonus(self) -> int:
        return self.test.bonus if self.test else 0

    @property
    def odds(self) -> Fraction:
        assert self.check
        return self.test.odds(self.check.needs + self.bonus) if self.test else self.check.odds

    def __str__(self) -> str:
        if self.check is None:
            return self.results[0].text
        if self.test and self.test.fails:
            return f"its save fails ({self.test.fails})"
        good = next(result for result in self.results if result.good)
        edge = f" with {edge_of(self.check)}" if self.check.count > 1 else ""
        extra = "".join(die_text(one.amount) for one in self.test.dice) if self.test else ""
        return f"d{self.check.sides}{extra}{edge}, {good.text} on {max(self.check.needs, 1)}+"
