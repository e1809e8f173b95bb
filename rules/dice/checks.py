"""Numbers that explain themselves, and rolls that know their own odds."""

from collections.abc import Sequence
from fractions import Fraction
from typing import Literal

from msgspec import Struct

from rules.text.words import signed

RULING = "†"
"""Marks a figure that rests on a ruling of ours and not on the book."""


class Term(Struct, frozen=True):
    label: str
    value: int


class Breakdown(Struct, frozen=True):
    """A total and the terms that make it."""

    name: str
    terms: tuple[Term, ...]

    @property
    def total(self) -> int:
        return sum(term.value for term in self.terms)

    @property
    def working(self) -> str:
        """The sum written out: "10 base + 6 SR − 5 under half"."""
        parts = (f"{'−' if term.value < 0 else '+'} {abs(term.value)} {term.label}".rstrip() for term in self.terms)
        return " ".join(parts).removeprefix("+ ")

    def __str__(self) -> str:
        return f"{self.name} {self.total} = {self.working}"


class Check(Struct, frozen=True):
    """Roll `count` dice, keep one, and pass if it shows at least `needs`."""

    count: int
    sides: int
    needs: int
    keep: Literal["highest", "lowest"] = "highest"

    def kept(self, faces: Sequence[int]) -> int:
        return max(faces) if self.keep == "highest" else min(faces)

    def passes(self, faces: Sequence[int]) -> bool:
        return self.kept(faces) >= self.needs

    @property
    def odds(self) -> Fraction:
        failing = min(max(self.needs - 1, 0), self.sides)
        rolls = self.sides**self.count
        passing = rolls - failing**self.count if self.keep == "highest" else (self.sides - failing) ** self.count
        return Fraction(passing, rolls)

    def reading(self, faces: Sequence[int]) -> str:
        """The die that counts, with the others that were rolled: "11 (of 3, 11)"."""
        return f"{self.kept(faces)} (of {', '.join(map(str, faces))})" if len(faces) > 1 else str(faces[0])


def d20(needs: int, advantage: bool = False, disadvantage: bool = False) -> Check:
    """Return a d20 roll. Advantage and disadvantage cancel."""
    if advantage == disadvantage:
        return Check(1, 20, needs)
    return Check(2, 20, needs, "highest" if advantage else "lowest")


def natural_and_total(natural: int, bonus: int) -> str:
    """Return "natural 6 −2 = 4", or with no bonus "natural 6"."""
    return f"natural {natural} {signed(bonus)} = {natural + bonus}" if bonus else f"natural {natural}"


def as_called_out(reading: str, natural: int, total: int) -> str:
    """Return a roll as a player would say it: "11 (of 3, 11) + 2 = 13", or with nothing added "11"."""
    added = total - natural
    return f"{reading} {'−' if added < 0 else '+'} {abs(added)} = {total}" if added else reading


def success_or_failure(passed: bool | None) -> str:
    """Return the end of a sentence about a roll, or nothing if it was not judged."""
    return "" if passed is None else ", a success" if passed else ", a failure"


def percent(odds: Fraction) -> str:
    """Round half up, except that only a certainty shows as 0% or 100%."""
    top, bottom = odds.numerator, odds.denominator
    whole = (200 * top + bottom) // (2 * bottom)
    return f"{whole if bottom == 1 else min(max(whole, 1), 99)}%"
