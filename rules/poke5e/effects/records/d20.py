"""A d20 test, with all that bears on it: an attack roll, a save, a check or initiative."""

from collections.abc import Sequence
from fractions import Fraction
from typing import Literal

from msgspec import Struct

from rules.dice.checks import Breakdown, Check, Term, d20
from rules.dice.distribution import Distribution, certain, dice_sum
from rules.model.state import Combatant
from rules.poke5e.effects.battle import Battle
from rules.text.words import listed, signed

Purpose = Literal["attack", "save", "check", "initiative", "wake", "death"]


class Rolled(Struct, frozen=True):
    faces: list[int]
    natural: int
    total: int
    working: str


def die_text(sides: int) -> str:
    return f"+d{sides}" if sides > 0 else f"−d{-sides}"


def _die(sides: int) -> Distribution:
    return dice_sum(1, sides) if sides > 0 else dice_sum(1, -sides).mapped(lambda face: -face)


def _face(battle: Battle, name: str, sides: int) -> int:
    (face,) = battle.faces(name, 1, abs(sides))
    return face if sides > 0 else -face


class Test(Struct, eq=False):
    __test__ = False  # Not one for pytest to collect.

    who: Combatant
    purpose: Purpose
    ability: str = ""
    skill: str = ""
    against: tuple[str, ...] = ()  # The statuses that failing could bring, or "concentration".
    terms: list[Term] = []
    dice: list[tuple[str, int]] = []  # Each extra die's label and sides, negative if it is taken off.
    advantages: list[str] = []
    disadvantages: list[str] = []
    passes: str = ""  # Why it succeeds with no roll.
    fails: str = ""
    fails_by: int = 1
    remarks: list[str] = []  # For the GM, about what the tracker cannot judge.
    cause: str = ""

    def add(self, amount: int) -> None:
        if amount:
            self.terms.append(Term(self.cause, amount))

    def add_die(self, sides: int) -> None:
        self.dice.append((self.cause, sides))

    def advantage(self) -> None:
        self.advantages.append(self.cause)

    def disadvantage(self) -> None:
        self.disadvantages.append(self.cause)

    def pass_at_once(self) -> None:
        self.passes = self.cause

    def fail_at_once(self) -> None:
        self.fails = self.cause

    @property
    def bonus(self) -> int:
        return sum(term.value for term in self.terms)

    @property
    def check(self) -> Check:
        return d20(1, bool(self.advantages), bool(self.disadvantages))

    @property
    def edge(self) -> str:
        """Return "advantage (asleep)", or nothing for a plain roll."""
        ups, downs = listed(dict.fromkeys(self.advantages)), listed(dict.fromkeys(self.disadvantages))
        if ups and downs:
            return f"advantage ({ups}) cancelled ({downs})"
        if ups:
            return f"advantage ({ups})"
        return f"disadvantage ({downs})" if downs else ""

    @property
    def figure(self) -> str:
        """Return "+5" or "+5+d4"."""
        return signed(self.bonus) + "".join(die_text(sides) for _, sides in self.dice)

    def naturals(self) -> Distribution:
        check = self.check
        return dice_sum(1, 20) if check.count == 1 else dice_sum(1, 20).of_two(check.keep == "highest")

    def extras(self) -> Distribution:
        """What is added to the natural die."""
        return sum((_die(sides) for _, sides in self.dice), certain(self.bonus))

    def odds(self, dc: int) -> Fraction:
        if self.passes or self.fails:
            return Fraction(1 if self.passes else 0)
        return (self.naturals() + self.extras()).at_least(dc)

    def roll(self, battle: Battle, name: str) -> Rolled:
        if finished := battle.kept.get(f"{name} total"):
            return Rolled([], 0, finished[0], f"{finished[0]} in all")
        check = self.check
        faces = battle.d20(name, check.count)
        extras = [Term(label, _face(battle, f"{name} {label}", sides)) for label, sides in self.dice]
        total = check.kept(faces) + self.bonus + sum(term.value for term in extras)
        return Rolled(faces, check.kept(faces), total, self._working(faces, extras, total))

    def _working(self, faces: Sequence[int], extras: Sequence[Term], total: int) -> str:
        terms = Breakdown("", (Term("", 0), *self.terms, *extras)).working.removeprefix("0")
        edge = f", with {self.edge}" if self.edge else ""
        return f"natural {self.check.reading(faces)}{terms} = {total}{edge}"
