"""Exact distributions of dice, as whole-number weights."""

from collections.abc import Callable, Iterable, Mapping
from fractions import Fraction
from functools import lru_cache
from itertools import accumulate
from math import lcm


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

    def at_least(self, value: int) -> Fraction:
        return Fraction(sum(ways for own, ways in self.ways.items() if own >= value), self.total)

    def mapped(self, change: Callable[[int], int]) -> "Distribution":
        changed: dict[int, int] = {}
        for value, ways in self.ways.items():
            new = change(value)
            changed[new] = changed.get(new, 0) + ways
        return Distribution(changed)

    def __add__(self, other: "Distribution") -> "Distribution":
        sums: dict[int, int] = {}
        for mine, my_ways in self.ways.items():
            for theirs, their_ways in other.ways.items():
                sums[mine + theirs] = sums.get(mine + theirs, 0) + my_ways * their_ways
        return Distribution(sums)

    def of_two(self, higher: bool) -> "Distribution":
        """Roll twice, and keep the higher or the lower."""
        values = sorted(self.ways, reverse=not higher)
        reached = [0, *accumulate(self.ways[value] for value in values)]
        return Distribution({value: reached[at + 1] ** 2 - reached[at] ** 2 for at, value in enumerate(values)})


def certain(value: int) -> Distribution:
    return Distribution({value: 1})


@lru_cache(maxsize=256)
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
    possible = [(chance, one) for chance, one in cases if chance]
    common = lcm(*(chance.denominator * one.total for chance, one in possible))
    mixed: dict[int, int] = {}
    for chance, one in possible:
        scale = chance.numerator * (common // (chance.denominator * one.total))
        for value, ways in one.ways.items():
            mixed[value] = mixed.get(value, 0) + ways * scale
    return Distribution(mixed)
