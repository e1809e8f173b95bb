"""A move planned against one target: its terms, and its exact odds. Nothing here rolls or changes anything."""

from fractions import Fraction

from msgspec import Struct

from rules.common.health.hit_points import type_multiplier
from rules.dice.checks import Breakdown, Term, d20
from rules.dice.distribution import Distribution, certain, dice_sum, mixture
from rules.engine.needs import Needs
from rules.model.state import Combatant
from rules.pte.moves import Move
from rules.pte.sheet import Stats
from rules.pte.stats import POINTS_PER_TIER, accuracy, evasion, staged, tier

CRITICAL = 20


def least_to_hit(accuracy: Breakdown, to_reach: Breakdown) -> int:
    """Return the least natural roll that hits. A 1 always misses, and a 20 always hits."""
    return max(2, min(to_reach.total - accuracy.total, CRITICAL))


class Strike(Struct, frozen=True):
    move: Move
    target: Combatant | None
    accuracy: Breakdown
    to_reach: Breakdown | None  # The move's AC with the target's Evasion. None where it cannot miss.
    bonus: Breakdown | None  # All that is added to the damage dice, the target's defences included.
    multiplier: Fraction
    called_critical: bool
    own_bonus: int  # What its user adds to the damage dice.

    @property
    def needs(self) -> int:
        return least_to_hit(self.accuracy, self.to_reach) if self.to_reach else 1

    @property
    def chance(self) -> Fraction:
        return d20(self.needs).odds

    def is_critical(self, natural: int | None) -> bool:
        rolled = natural == CRITICAL and self.to_reach is not None
        return self.bonus is not None and (rolled or self.called_critical)

    def before_types(self, dice: int, critical: bool) -> int:
        """Ruling: a critical doubles what is left after Defense."""
        amount = max(dice + self.bonus.total, 0) if self.bonus else 0
        return amount * 2 if critical else amount

    def on_a_hit(self, critical: bool) -> Distribution:
        base = self.move.damage
        dice = dice_sum(base.count, base.sides) if base else certain(0)
        top, bottom = self.multiplier.numerator, self.multiplier.denominator
        return dice.mapped(lambda total: self.before_types(total, critical) * top // bottom)

    def dealt(self) -> Distribution:
        """The damage over every roll, misses and criticals included."""
        twenty = Fraction(1, 20)
        ordinary = (self.chance - twenty, self.on_a_hit(self.called_critical))
        return mixture([(1 - self.chance, certain(0)), ordinary, (twenty, self.on_a_hit(self.is_critical(CRITICAL)))])

    @property
    def faint_chance(self) -> Fraction | None:
        target = self.target
        if target is None:
            return None
        if target.hp is None or target.fainted or self.bonus is None:
            return Fraction(0)
        return self.dealt().at_least(target.hp + target.temp_hp)


def ac_and_evasion(need: Needs, ac: int, target: Combatant | None) -> Breakdown:
    terms = [Term("AC", ac)]
    if target:
        from_speed, *others = evasion(need, target).terms
        terms += [Term(f"Evasion {from_speed.label}", from_speed.value), *others]
    return Breakdown("To reach", tuple(terms))


def _types(need: Needs, who: Combatant) -> tuple[str, ...]:
    """Humans have no type."""
    return who.types if who.is_trainer else need(who, "types", who.types or None, ())


def _damage_bonus(need: Needs, user: Combatant, move: Move, target: Combatant | None) -> tuple[Breakdown | None, int]:
    """Return it whole, and its user's own part."""
    if move.damage is None:
        return None, 0
    attack, defense = move.stats
    terms = [Term("base", move.damage.constant), *staged(need, user, attack).terms]
    if move.type and move.type in _types(need, user):
        terms.append(Term("STAB", POINTS_PER_TIER * tier(need, user)))
    own = sum([term.value for term in terms])
    if target:
        need.hp(target)
        terms += [Term(term.label, -term.value) for term in staged(need, target, defense).terms]
        terms.append(Term("DR", -Stats.of(target).dr))
    return Breakdown("Damage", tuple(term for term in terms if term.value)), own


def plan(
    need: Needs, user: Combatant, move: Move, target: Combatant | None, mod: int = 0, crit: bool = False
) -> Strike:
    """Work a strike out. It is good only if `need` lacks nothing afterwards."""
    aim = accuracy(need.play, user)
    if mod:
        aim = Breakdown(aim.name, (*aim.terms, Term("mod", mod)))
    to_reach = None if move.ac is None else ac_and_evasion(need, move.ac, target)
    bonus, own = _damage_bonus(need, user, move, target)
    multiplier = Fraction(1)
    if target and bonus and move.type and _types(need, target):
        multiplier = type_multiplier(need.play, target, move.type)
    return Strike(move, target, aim, to_reach, bonus, multiplier, crit, own)
