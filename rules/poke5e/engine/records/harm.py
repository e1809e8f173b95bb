"""Damage on its way into a row: types, then halving, then flat reductions, then limits. Each step rounds down."""

from collections.abc import Callable, Sequence
from enum import Enum, auto
from fractions import Fraction

from msgspec import Struct, field

from rules.common.health.hit_points import times
from rules.dex.types import TYPES, effectiveness
from rules.dice.distribution import Distribution, dice_sum, scaled
from rules.model.state import Combatant
from rules.poke5e.data.move_record import Move
from rules.poke5e.engine.records.battle import Battle
from rules.poke5e.engine.records.modifiers import Modifier, Modifiers

HALVING, SHARING, REDUCTION, LIMIT = range(4)
_NONE, _WHOLE, _HALF = Fraction(0), Fraction(1), Fraction(1, 2)
_BY_STEPS = {-1: _HALF, 0: _WHOLE, 1: Fraction(2)}


class Origin(Enum):
    """changes/damage.py says what each sets off."""

    STRIKE = auto()  # A move's own damage.
    SECOND_BLOW = auto()  # More that it deals at once, of another type.
    HIT = auto()  # The GM's, with a type.
    EXACT = auto()  # The GM's with none, or the tick of a status that they defined.
    LINGERING = auto()  # Any other that comes of a move, or of the weather.
    FEATURE = auto()  # An ability's or an item's.
    STATUS = auto()
    RECOIL = auto()
    FALL = auto()
    COST = auto()  # HP that a move takes outright.


class Step(Struct, frozen=True):
    """`change` is given the damage so far and the sum of `dice`, which are rolled only if `applies`."""

    stage: int
    change: Callable[[int, int], int]
    dice: tuple[int, int] = (0, 0)
    applies: Callable[[int], bool] = lambda amount: amount > 0
    then: Callable[[], object] | None = None  # Once it has changed real damage.


class Harm(Struct, eq=False):
    origin: Origin
    target: Combatant
    type: str  # "" for typeless.
    modifiers: Modifiers = field(default_factory=Modifiers)
    types: tuple[str, ...] = ()  # The target's, as they count now.
    source: Combatant | None = None
    cause: str = ""  # The id of the status, weather, move, ability or item, where it is no strike.
    move: Move | None = None  # The move whose strike it is.
    scope: str = ""  # "melee" or "ranged", for an attack's.
    inflicts: tuple[str, ...] = ()  # The statuses that its move can give.
    exact: bool = False  # Only an immunity or a limit changes it.
    critical: bool = False
    rolled: int | None = None  # Before types, where its source could add it up from their own dice and figures.
    minds_first_hit: bool = False  # If so, `first_share` is filled in once the dice are rolled.
    first_share: Fraction = _WHOLE

    # For `on.basis` and `on.matchup`.
    def ignore_type_immunity(self) -> None:
        self.modifiers.add("no type immunity")

    def ignore_resistance(self) -> None:
        self.modifiers.add("no resistance")

    def be_strong_against(self, *types: str) -> None:
        """They count as weak to it, whatever the chart says."""
        self.modifiers.add("strong against", amount=types)

    def leave_out(self, type: str) -> None:
        """One of its target's types does not count against it."""
        self.modifiers.add("not type", amount=type)

    def meet_a_shield(self) -> None:
        """Something with no types takes it in its target's place."""
        self.modifiers.add("typeless shield")

    def pass_temp_hp(self) -> None:
        self.modifiers.add("past temp hp")

    def resist(self, further: bool = False) -> None:
        """`further` makes a resistance an immunity."""
        self.modifiers.add("further resistance" if further else "resistance")

    def vulnerable(self) -> None:
        self.modifiers.add("vulnerability")

    # For `on.defending`.
    def immune(self) -> None:
        self.modifiers.add("immunity", amount=_NONE)

    def absorb(self) -> None:
        """Take none, and regain half of what it would have been."""
        self.modifiers.add("immunity", amount=_HALF)

    def heal_instead(self) -> None:
        """The same, but whatever else its move does still lands."""
        self.modifiers.add("immunity", "heal", _HALF)

    def _step(self, step: Step) -> None:
        self.modifiers.add("step", amount=step)

    def halve(self) -> None:
        self._step(Step(HALVING, lambda amount, _: amount // 2))

    def halve_first_hit(self) -> None:
        """Of separate attacks whose damage is summed, halve the first one's share."""

        def change(amount: int, rolled: int) -> int:
            part = int(amount * self.first_share)
            return amount - part + part // 2

        self.minds_first_hit = True
        self._step(Step(SHARING, change))

    def halve_on(self, face: int, sides: int, applies: Callable[[int], bool] = lambda amount: amount > 0) -> None:
        """Halve it if a die shows `face` or more."""
        self._step(Step(SHARING, lambda amount, rolled: amount // 2 if rolled >= face else amount, (1, sides), applies))

    def reduce(self, flat: int, dice: tuple[int, int] = (0, 0)) -> None:
        self._step(Step(REDUCTION, lambda amount, rolled: amount - max(flat + rolled, 0), dice))

    def at_most(self, most: int) -> None:
        self._step(Step(LIMIT, lambda amount, _: min(amount, most)))

    def leave_at_least(self, hp: int, then: Callable[[], object] | None = None) -> None:
        self._step(Step(LIMIT, lambda amount, _: min(amount, max(self.to_faint - hp, 0)), then=then))

    @property
    def is_a_blow(self) -> bool:
        """Whether a move deals it at once. What the GM deals by hand is taken for a move's."""
        return self.origin in (Origin.STRIKE, Origin.SECOND_BLOW, Origin.HIT)

    @property
    def past_temp_hp(self) -> bool:
        return self.origin is Origin.COST or bool(self.modifiers.of("past temp hp"))

    @property
    def to_faint(self) -> int:
        return (self.target.hp or 0) + (0 if self.past_temp_hp else self.target.temp_hp)

    def _multiplier_for(self, types: Sequence[str]) -> Fraction:
        of, steps = self.modifiers.of, 0
        if self.type in TYPES:
            left_out = [one.amount for one in of("not type")]
            strong = [type for one in of("strong against") for type in one.amount]
            each = [1 if own in strong else effectiveness(self.type, [own]) for own in types if own not in left_out]
            if None in each and not of("no type immunity"):
                return _NONE
            steps = min(max(sum(filter(None, each)), -1), 1)
        if self.exact:
            return _WHOLE
        if of("vulnerability"):
            steps = min(steps + 1, 1)
        if of("resistance"):
            steps = max(steps - 1, -1)
        if further := of("further resistance"):
            steps -= len({one.source.id for one in further})
        return _BY_STEPS.get(max(steps, 0) if of("no resistance") else steps, _NONE)

    @property
    def is_weakness(self) -> bool:
        """Whether its target is vulnerable to it, even where a shield takes it instead."""
        return self._multiplier_for(self.types) > 1

    @property
    def type_multiplier(self) -> Fraction:
        """×2, ×1, ×½ or 0, before any effect's own immunity."""
        derived, key = self.modifiers.derived, (self.type, self.types, self.exact)
        if key not in derived:
            derived[key] = self._multiplier_for(() if self.modifiers.of("typeless shield") else self.types)
        multiplier: Fraction = derived[key]
        return multiplier

    @property
    def multiplier(self) -> Fraction:
        return _NONE if self.modifiers.of("immunity") else self.type_multiplier

    @property
    def is_doubled(self) -> bool:
        """Whether a weakness adds to it."""
        return self.multiplier > 1

    @property
    def immunity(self) -> str:
        return self.modifiers.name("immunity")

    @property
    def absorbed(self) -> Fraction:
        """The share that heals the target instead."""
        return max((one.amount for one in self.modifiers.of("immunity")), default=_NONE)

    @property
    def is_shrugged_off(self) -> bool:
        """Whether its target is immune to it, and so to all that its move would bring."""
        return bool(self.modifiers.of("immunity", "holds")) or not self.type_multiplier

    @property
    def matchup(self) -> str:
        """Return "×2", "immune (Levitate)", or nothing where types change nothing."""
        if self.absorbed and self.type_multiplier:
            return f"healed by it ({self.immunity})"
        names = self.modifiers.names
        causes = names("immunity")[:1] or names("resistance") + names("further resistance") + names("vulnerability")
        if self.multiplier == 1 and not causes:
            return ""
        return times(self.multiplier) + (f" ({', '.join(causes)})" if causes else "")

    @property
    def steps(self) -> list[Modifier]:
        """In the order of their stages, and within one by rank."""
        steps = [one for one in self.modifiers.of("step") if one.amount.stage == LIMIT or not self.exact]
        return sorted(steps, key=lambda one: one.amount.stage) if steps else steps

    def gets_through(self, battle: Battle, amount: int) -> tuple[int, list[str]]:
        """Return what is left of an amount, and a phrase for each thing that changed it."""
        working = [f"{amount} {matchup}"] if not battle.play.terse and (matchup := self.matchup) else []
        top, bottom = self.multiplier.as_integer_ratio()
        amount = amount * top // bottom
        for one in self.steps:
            step: Step = one.amount
            if not step.applies(amount):
                continue
            count, sides = step.dice
            rolled = battle.roll(f"{one.source.id} {self.target.key}", count, sides, self.target) if count else 0
            changed = max(step.change(amount, rolled), 0)
            die = f" ({rolled} on {count}d{sides})" if count else ""
            if changed != amount and step.then:
                step.then()
            if changed != amount or count:
                working.append(f"{amount} → {changed} by {one.source.name}{die}")
            amount = changed
        return amount, working

    def through(self, amounts: Distribution) -> Distribution:
        """Return the exact distribution of what `gets_through` gives."""
        top, bottom = self.multiplier.as_integer_ratio()
        if top != bottom:
            amounts = scaled(amounts, top, bottom)
        for one in self.steps:
            amounts = _stepped(amounts, one.amount)
        return amounts


def _stepped(amounts: Distribution, step: Step) -> Distribution:
    rolls = dice_sum(*step.dice).ways.items()
    ways: dict[int, int] = {}
    for amount, amount_ways in amounts.ways.items():
        applies = step.applies(amount)
        for rolled, roll_ways in rolls:
            changed = max(step.change(amount, rolled), 0) if applies else amount
            ways[changed] = ways.get(changed, 0) + amount_ways * roll_ways
    return Distribution(ways)
