"""The dice that a hit would roll."""

from collections import Counter
from collections.abc import Sequence
from typing import Literal

from msgspec import Struct

from rules.dice.distribution import Distribution, certain, dice_sum
from rules.poke5e.engine.effects.talents import talent_called
from rules.poke5e.engine.records.strike import Strike


class Pool(Struct, frozen=True):
    """The dice of one hit. Targets that share a damage roll have equal pools."""

    name: str
    dice: tuple[tuple[int, int], ...]  # Each a count and its sides.
    keep: Literal["", "higher", "lower"] = ""
    second: int = 0  # The sum of its second roll, where a reaction has made that.
    by_a_talent: bool = False  # One has it rolled twice, so its faces may be given in `dice=`.

    @property
    def text(self) -> str:
        return "+".join(f"{count}d{sides}" for count, sides in self.dice)

    @property
    def label(self) -> str:
        return f"{self.name} {self.text}"

    def distribution(self) -> Distribution:
        sums = [dice_sum(count, sides) for count, sides in self.dice] or [certain(0)]
        once = sum(sums[1:], sums[0])
        return once.of_two(self.keep == "higher") if self.keep else once


def _keep(strike: Strike) -> Literal["", "higher", "lower"]:
    """Ruling: keeping the higher and keeping the lower cancel."""
    operations = [one.operation for one in strike.modifiers.of("dice")]
    higher, lower = "advantage" in operations, "disadvantage" in operations
    if higher == lower:
        return ""
    return "higher" if higher else "lower"


def pool_of(strike: Strike, critical: bool = False, own: tuple[int, int] | None = None) -> Pool:
    by_sides: dict[int, int] = {}
    extra, times = [one.amount for one in strike.modifiers.of("other dice")], strike.critical_times if critical else 1
    for count, sides in (own or strike.dice, *extra):
        by_sides[sides] = by_sides.get(sides, 0) + count * times
    dice = tuple([(count, sides) for sides, count in by_sides.items() if count > 0])
    keep = _keep(strike)
    if keep != "higher":
        return Pool(f"hit {strike.index}", dice, keep)
    causes = strike.modifiers.of("dice", "advantage")
    by_a_talent = any(talent_called(strike.battle.edition.year, one.source.id) for one in causes)
    return Pool(f"hit {strike.index}", dice, keep, max(one.amount for one in causes), by_a_talent)


def chain_pool(strike: Strike, number: int) -> Pool:
    return Pool(f"further hit {number}", (strike.chain.dice,), _keep(strike))


def span(pools: Sequence[Pool]) -> range:
    dice = [one for pool in pools for one in pool.dice]
    return range(sum(count for count, _ in dice), sum(count * sides for count, sides in dice) + 1)


def joined_text(pools: Sequence[Pool]) -> str:
    by_sides: Counter[int] = Counter()
    for count, sides in (one for pool in pools for one in pool.dice):
        by_sides[sides] += count
    return "+".join(f"{count}d{sides}" for sides, count in by_sides.items())
