"""What a game must say about catching. Throwing, the bag and joining the party are in common/catching/."""

from collections.abc import Callable, Iterable, Sequence
from fractions import Fraction
from typing import Literal

from msgspec import Struct
from msgspec.structs import replace

from rules.dice.checks import Breakdown, Check, Term, d20
from rules.engine.draft import AnyDraft
from rules.game.actions import Bar
from rules.game.rolls import Roll, a_die
from rules.grammar.commands import Param
from rules.model.measures import Distance
from rules.model.state import Combatant

THROW = "throw"
"""The name of its d20."""


class Throw(Struct, frozen=True):
    who: Combatant
    by: Combatant
    ball: str = "poke"
    mod: int = 0
    adv: bool = False
    dis: bool = False
    dist: Distance | None = None
    aim: int | None = None
    finished: bool = False  # The GM gave a total, so the thrower's modifiers are not needed.

    @property
    def called_advantage(self) -> tuple[str, ...]:
        return ("adv",) if self.adv else ()

    @property
    def called_disadvantage(self) -> tuple[str, ...]:
        return ("dis",) if self.dis else ()


class ToHit(Struct, frozen=True):
    """The d20 that decides whether a ball hits at all."""

    accuracy: Breakdown
    to_reach: Breakdown
    needs: int  # The least natural roll that hits.
    on_a_20: Term  # What a natural 20 adds to the roll that follows.
    natural: int | None = None  # Once it has been rolled.

    @property
    def odds(self) -> Fraction:
        return d20(self.needs).odds if self.natural is None else Fraction(self.natural >= self.needs)


class Attempt(Struct, frozen=True):
    """A d20 plus `bonus` that must reach `target`. Either is None only where it cannot matter."""

    target: Breakdown | None
    bonus: Breakdown | None
    advantage: tuple[str, ...] = ()
    disadvantage: tuple[str, ...] = ()
    certain: bool = False
    twenty_catches: bool = False
    remarks: tuple[str, ...] = ()
    to_hit: ToHit | None = None

    @property
    def check(self) -> Check:
        needs = 1
        if not self.certain and self.target:
            needs = self.target.total - (self.bonus.total if self.bonus else 0)
        return d20(min(needs, 20) if self.twenty_catches else needs, bool(self.advantage), bool(self.disadvantage))

    def aimed(self, natural: int) -> "Attempt":
        """Return it as it stands once its roll to hit has been made."""
        assert self.to_hit
        bonus = self.bonus
        if bonus and natural == 20:
            bonus = replace(bonus, terms=(*bonus.terms, self.to_hit.on_a_20))
        return replace(self, bonus=bonus, to_hit=replace(self.to_hit, natural=natural))

    @property
    def odds(self) -> Fraction | None:
        """Of a catch: of hitting and then holding, where it must hit."""
        if not (self.certain or self.bonus):
            return None
        if self.to_hit is None:
            return self.check.odds
        if self.to_hit.natural is not None:
            return self.to_hit.odds * self.check.odds
        twenty = Fraction(1, 20)
        return (self.to_hit.odds - twenty) * self.check.odds + twenty * self.aimed(20).check.odds


class Settled(Struct, frozen=True):
    """A throw's dice, or else its finished total, and the attempt that they are judged by."""

    attempt: Attempt
    faces: tuple[int, ...]
    total: int | None
    secret: int = 0  # The part of its bonus that would give away something of its target's.


class Capture(Struct, frozen=True):
    target: Callable[[AnyDraft, Combatant], Breakdown]  # For a Poké Ball, whoever throws it.
    attempt: Callable[[AnyDraft, Throw], Attempt]
    reach: Callable[[AnyDraft, Combatant], Distance | None]  # How far this trainer can throw, where that is known.
    hp_steps: Callable[[Combatant], Iterable[int]]  # HP values, from the highest, at which the target may drop.
    balls: tuple[str, ...]
    params: tuple[Param, ...] = ()
    bars: Callable[[AnyDraft, Throw], Iterable[Bar]] = lambda play, throw: ()  # Beyond those of every game.
    # In a game whose balls can miss, whether the tracker rolls for that or takes it that the ball has hit.
    hit: Callable[[AnyDraft], Literal["", "assumed", "rolled"]] = lambda play: ""
    chases_fled: tuple[str, ...] = ()  # Balls that may follow a Pokémon that has fled.
    # Where something may be spent on a roll once it is seen, what that makes of it.
    settle: Callable[[AnyDraft, Throw, Settled], Settled] = lambda play, throw, rolled: rolled
    # A thrower's own dice. It must not need the target's figures.
    rolls: Callable[[AnyDraft, Throw], Sequence[Roll]] = lambda play, throw: (a_die("To catch"),)
    on_throw: Callable[[AnyDraft, Throw], object] = lambda play, throw: None
    on_join: Callable[[AnyDraft, Combatant, Combatant, Throw | None], object] = lambda play, who, by, throw: None


def mod_terms(throw: Throw) -> tuple[Term, ...]:
    return (Term("mod", throw.mod),) if throw.mod else ()
