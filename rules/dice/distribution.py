"""Exact distributions of dice, as whole-number weights.

A card's odds are worked out after every line, nearly always from the same dice. So each operation remembers its last
results, by the identity of what it was given, and the same steps lead to the very same objects.
"""

from collections.abc import Callable, Iterable, Mapping
from fractions import Fraction
from functools import lru_cache
from itertools import accumulate
from math import lcm

_REMEMBERED = 256


class Distribution:
    """Each value with the number of equally likely ways to get it. Never changed once made."""

    __slots__ = ("total", "ways")

    def __init__(self, ways: Mapping[int, int]) -> None:
        self.ways = ways
        self.total = sum(ways.values())

    @property
    def least(self) -> int:
        return min(self.ways)

    @property
    def most(self) -> int:
        return max(self.ways)

    @property
    def mean(self) -> float:
        return sum([value * ways for value, ways in self.ways.items()]) / self.total

    def at_least(self, value: int) -> Fraction:
        return Fraction(sum(ways for own, ways in self.ways.items() if own >= value), self.total)

    def mapped(self, change: Callable[[int], int]) -> "Distribution":
        changed: dict[int, int] = {}
        for value, ways in self.ways.items():
            new = change(value)
            changed[new] = changed.get(new, 0) + ways
        return Distribution(changed)

    def __add__(self, other: "Distribution") -> "Distribution":
        return _sum(self, other)

    def of_two(self, higher: bool) -> "Distribution":
        """Roll twice, and keep the higher or the lower."""
        return _of_two(self, higher)


@lru_cache(maxsize=_REMEMBERED)
def _sum(one: Distribution, other: Distribution) -> Distribution:
    sums: dict[int, int] = {}
    for mine, my_ways in one.ways.items():
        for theirs, their_ways in other.ways.items():
            sums[mine + theirs] = sums.get(mine + theirs, 0) + my_ways * their_ways
    return Distribution(sums)


@lru_cache(maxsize=_REMEMBERED)
def _of_two(once: Distribution, higher: bool) -> Distribution:
    values = sorted(once.ways, reverse=not higher)
    reached = [0, *accumulate(once.ways[value] for value in values)]
    return Distribution({value: reached[at + 1] ** 2 - reached[at] ** 2 for at, value in enumerate(values)})


@lru_cache(maxsize=_REMEMBERED)
def scaled(amounts: Distribution, top: int, bottom: int) -> Distribution:
    """Multiply by a fraction and round down. An amount below 0 counts as 0."""
    return amounts.mapped(lambda amount: max(amount, 0) * top // bottom)


@lru_cache(maxsize=_REMEMBERED)
def certain(value: int) -> Distribution:
    return Distribution({value: 1})


@lru_cache(maxsize=_REMEMBERED)
def dice_sum(count: int, sides: int) -> Distribution:
    ways = [1]
    for _ in range(count):
        running = [0, *accumulate(ways)]
        ways = [
            running[min(at + 1, len(ways))] - running[max(at + 1 - sides, 0)] for at in range(len(ways) + sides - 1)
        ]
    return Distribution(dict(enumerate(ways, count)))


def mixture(cases: Iterable[tuple[Fraction, Distribution]]) -> Distribution:
    """Return the distribution that is each case's with its chance. The chances are scaled to sum to 1."""
    return _mixture(tuple([(chance.numerator, chance.denominator, one) for chance, one in cases if chance]))


@lru_cache(maxsize=_REMEMBERED)
def _mixture(cases: tuple[tuple[int, int, Distribution], ...]) -> Distribution:
    common = lcm(*(bottom * one.total for _, bottom, one in cases))
    mixed: dict[int, int] = {}
    for top, bottom, one in cases:
        scale = top * (common // (bottom * one.total))
        for value, ways in one.ways.items():
            mixed[value] = mixed.get(value, 0) + ways * scale
    return Distribution(mixed)
