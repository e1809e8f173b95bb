"""A d20 test, with all that bears on it: an attack roll, a save, a check or initiative."""

from collections.abc import Sequence
from fractions import Fraction
from typing import Literal

from msgspec import Struct

from rules.dice.checks import Breakdown, Check, Term, d20
from rules.dice.distribution import Distribution, certain, dice_sum
from rules.engine.needs import Needs
from rules.game.play import Play
from rules.game.rolls import Edge, Roll, a_die, a_further_die
from rules.model.state import Combatant
from rules.poke5e.engine.records.modifiers import THE_GM, Cause, Modifier, ModifierKind, Modifiers, Source
from rules.poke5e.engine.records.obedience import Obedience
from rules.poke5e.sheet import ABILITIES, SKILL_ABILITY, skill_name
from rules.text.words import listed, signed

Purpose = Literal["attack", "save", "check", "initiative", "wake", "death"]
Proficiency = Literal["proficient", "or expert", "expert"]
"""One that is "or expert" gives expertise where another effect, or its own repeat, already gives proficiency."""


class Rolled(Struct, frozen=True):
    faces: list[int]
    natural: int
    total: int
    working: str


def die_text(sides: int) -> str:
    return f"+d{sides}" if sides > 0 else f"−d{-sides}"


def _die(sides: int) -> Distribution:
    return dice_sum(1, sides) if sides > 0 else dice_sum(1, -sides).mapped(lambda face: -face)


def edge_of(check: Check) -> Edge:
    return "" if check.count == 1 else "advantage" if check.keep == "highest" else "disadvantage"


def check_name(rolled: str) -> str:
    """Return "STR check" for an ability, or "Athletics check" for a skill."""
    return f"{rolled.upper() if rolled in ABILITIES else skill_name(rolled)} check"


def roll_name(rolled: str) -> str:
    """Return "STR save" for an ability, or "Athletics check" for a skill."""
    return check_name(rolled) if rolled in SKILL_ABILITY else f"{rolled.upper()} save"


class Test(Struct, eq=False):
    __test__ = False  # Not one for pytest to collect.

    who: Combatant
    purpose: Purpose
    modifiers: Modifiers
    ability: str = ""
    skill: str = ""
    against: tuple[str, ...] = ()  # The statuses that failing could bring, or "concentration".
    name: str = "test"  # Of its dice.
    need: Needs | None = None  # A check's, for an effect that goes by another row's score.
    remarks: list[str] = []  # For the GM, about what the tracker cannot judge.
    at: Combatant | None = None  # Of a throw: its target.
    obedience: Obedience | None = None  # Of a check: what must be rolled first, if it was ordered.

    @property
    def kind(self) -> ModifierKind:
        return "attack" if self.purpose == "attack" else "test"

    @property
    def rolled(self) -> str:
        """Its skill, or with none its ability."""
        return self.skill or self.ability

    def add(self, amount: int, by: Source | None = None) -> None:
        if amount or by:
            self.modifiers.add(self.kind, "add", amount, by)

    def add_die(self, sides: int) -> None:
        """Negative sides take it off."""
        if sides:
            self.modifiers.add(self.kind, "die", sides)

    def take(self, edge: Edge) -> None:
        if edge:
            self.modifiers.add(self.kind, edge)

    def advantage(self) -> None:
        self.take("advantage")

    def disadvantage(self) -> None:
        self.take("disadvantage")

    def hesitate(self) -> None:
        self.modifiers.source = Cause("own", "hesitation", "hesitation")
        self.disadvantage()

    def pass_at_once(self) -> None:
        self.modifiers.add(self.kind, "pass")

    def fail_at_once(self, by: int = 1) -> None:
        self.modifiers.add(self.kind, "fail", by)

    def as_called(self, mod: int, adv: object, dis: object) -> None:
        """Take what the GM has typed."""
        self.modifiers.source = THE_GM
        self.add(mod)
        self.take("advantage" if adv else "")
        self.take("disadvantage" if dis else "")
        self.modifiers.finish_phase()

    @property
    def terms(self) -> list[Term]:
        return self.modifiers.terms(self.kind)

    @property
    def dice(self) -> Sequence[Modifier]:
        return self.modifiers.of(self.kind, "die")

    @property
    def advantages(self) -> list[str]:
        return self.modifiers.names(self.kind, "advantage")

    @property
    def disadvantages(self) -> list[str]:
        return self.modifiers.names(self.kind, "disadvantage")

    @property
    def passes(self) -> str:
        """Why it succeeds with no roll."""
        return self.modifiers.name(self.kind, "pass")

    @property
    def fails(self) -> str:
        return self.modifiers.name(self.kind, "fail")

    @property
    def fails_by(self) -> int:
        return max((one.amount for one in self.modifiers.of(self.kind, "fail")), default=1)

    @property
    def bonus(self) -> int:
        return self.modifiers.total(self.kind)

    @property
    def check(self) -> Check:
        operations = [one.operation for one in self.modifiers.of(self.kind)]
        return d20(1, "advantage" in operations, "disadvantage" in operations)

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
    def net_edge(self) -> Edge:
        return edge_of(self.check)

    def as_a_roll(self, name: str, is_known: bool = True) -> Roll:
        """Its bonus is left out unless every figure for it `is_known`."""
        return a_die(name, 20, self.net_edge, signed(self.bonus) if is_known else "")

    @property
    def further_rolls(self) -> list[Roll]:
        return [a_further_die(one.source.name, abs(one.amount)) for one in self.dice]

    @property
    def figure(self) -> str:
        """Return "+5" or "+5+d4"."""
        return signed(self.bonus) + "".join(die_text(one.amount) for one in self.dice)

    def naturals(self, hampered: bool = False) -> Distribution:
        """`hampered` counts a disadvantage that it does not have yet."""
        check = d20(1, bool(self.advantages), True) if hampered else self.check
        return dice_sum(1, 20) if check.count == 1 else dice_sum(1, 20).of_two(check.keep == "highest")

    def extras(self) -> Distribution:
        """What is added to the natural die."""
        return sum((_die(one.amount) for one in self.dice), certain(self.bonus))

    def odds(self, dc: int, hampered: bool = False) -> Fraction:
        if self.passes or self.fails:
            return Fraction(1 if self.passes else 0)
        return (self.naturals(hampered) + self.extras()).at_least(dc)

    def take_real(self, play: Play, faces: Sequence[int]) -> None:
        """One face alone is the die that counts, whatever the advantage."""
        play.take_faces(self.name, faces, self.check.count)

    def roll_extras(self, play: Play) -> list[Term]:
        terms = []
        for one in self.dice:
            (face,) = play.faces(f"{self.name} {one.source.id}", 1, abs(one.amount), self.who, "dice")
            terms.append(Term(one.source.name, face if one.amount > 0 else -face))
        return terms

    def roll(self, play: Play, stream: str = "roll") -> Rolled:
        """The engine calls this through changes/casting.py."""
        check = self.check
        faces, extras = play.make(self.name, check, self.who, stream=stream), self.roll_extras(play)
        natural = check.kept(faces)
        total = natural + self.bonus + sum([term.value for term in extras])
        return Rolled(faces, natural, total, "" if play.terse else self._working(faces, extras, total))

    def _working(self, faces: Sequence[int], extras: Sequence[Term], total: int) -> str:
        terms = Breakdown("", (Term("", 0), *self.terms, *extras)).working.removeprefix("0")
        edge = f", with {self.edge}" if self.edge else ""
        return f"natural {self.check.reading(faces)}{terms} = {total}{edge}"
