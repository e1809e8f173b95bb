"""For `plan`, `review`, `pierces` and `gist`: changes to a strike that several moves share."""

from collections.abc import Callable
from fractions import Fraction

from rules.poke5e.engine import on
from rules.poke5e.engine.effects.effect import Active
from rules.poke5e.engine.effects.figures import hp_share
from rules.poke5e.engine.records.harm import LIMIT
from rules.poke5e.engine.records.modifiers import Modifier
from rules.poke5e.engine.records.strike import NOBODY, Strike
from rules.poke5e.levels import proficiency

Holds = Callable[[Strike], object]
PROTECT_AND_DETECT = ("protect", "detect")


def double_dice_if(holds: Holds) -> Callable[[Strike], None]:
    return lambda strike: strike.multiply_dice() if holds(strike) else None


def double_move_if(holds: Holds) -> Callable[[Strike], None]:
    return lambda strike: strike.double_move() if holds(strike) else None


def times_if(times: Fraction | int, holds: Holds) -> Callable[[Strike], None]:
    return lambda strike: strike.multiply(times) if holds(strike) else None


def ignores_defences(me: Active) -> bool:
    """For `pierces`: an ability that makes its bearer harder to hit or to hurt."""
    effect = me.effect
    to_hit = (effect.ac, effect.to_be_hit, effect.to_be_hit_edge, effect.handles(on.attacked, on.intercepts))
    to_hurt = (effect.immune_to, effect.absorbs, effect.resists, effect.resists_further, effect.halves)
    return me.kind == "ability" and any((*to_hit, *to_hurt, effect.handles(on.matchup, on.defending)))


def _reduces(one: Modifier) -> bool:
    if one.kind != "step":
        return one.kind in ("resistance", "further resistance")
    count, sides = one.amount.dice
    return bool(one.amount.stage != LIMIT and one.amount.change(1000, count * sides) < 1000)


def ignores_reductions(strike: Strike) -> None:
    """No move's effect on the target lessens the damage. Whatever else those do still counts."""
    strike.ignore(lambda one: one.source.kind == "move" and _reduces(one))


def exact(strike: Strike) -> None:
    """Nothing raises or lowers its damage, but an immunity prevents it."""
    of_its_amount = ("amount", "amount once", "dice", "other dice")
    strike.ignore(lambda one: one.kind == "stab" or (one.is_an_effects and one.kind in of_its_amount))
    if strike.harm:
        strike.harm.exact = True


def all_of(*changes: Callable[[Strike], object]) -> Callable[[Strike], None]:
    def plan(strike: Strike) -> None:
        for change in changes:
            change(strike)

    return plan


def denies(*reactions: str) -> Callable[[Strike], None]:
    def plan(strike: Strike) -> None:
        strike.denies = reactions

    return plan


def crushes_the_healthy(strike: Strike) -> None:
    """Add PB against a target with over half its HP."""
    if strike.target is not NOBODY and hp_share(strike.target) * 2 > 1:
        strike.add_damage(proficiency(strike.use.level))


def unless_saved(words: str) -> Callable[[Strike], str]:
    """For `gist`: what follows a hit if its target then fails a save."""

    def gist(strike: Strike) -> str:
        dc = strike.total_dc
        return f"{words} unless it passes {strike.save.ability.upper()} DC {dc}" if strike.save else ""

    return gist


def hint(sentence: str, *picks: str) -> Callable[[Strike], None]:
    """For `plan`: tell the GM of a `pick=`, unless the line has made one of these."""

    def remark(strike: Strike) -> None:
        if strike.use.asked.pick not in picks:
            strike.use.remark(sentence)

    return remark


def needs_own_hp(strike: Strike) -> int:
    return strike.use.need.hp(strike.user)[0]


def ignores_immunity(strike: Strike) -> None:
    if strike.harm:
        strike.harm.ignore_type_immunity()


def heals_half(strike: Strike) -> None:
    strike.set_amount(max((strike.target.max_hp or 0) // 2, 1))
