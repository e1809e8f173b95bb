"""Attacks whose damage depends on how things stand."""

from fractions import Fraction

from rules.common.roster.fields import size_rank
from rules.common.turns.order import turn_of
from rules.model.state import Combatant
from rules.poke5e.data.wording import plain_dice
from rules.poke5e.engine.changes.consequences import target_is
from rules.poke5e.engine.effects.bond import bond_of, bond_word, has_typed_bond
from rules.poke5e.engine.effects.effect import tier
from rules.poke5e.engine.effects.figures import are_allies, hp_share, is_, listed_speeds, score, top_speed
from rules.poke5e.engine.effects.registry import declare
from rules.poke5e.engine.effects.rule import Rule
from rules.poke5e.engine.effects.sheets import Memory
from rules.poke5e.engine.records.strike import NOBODY, Strike, Use
from rules.poke5e.sheet import Stats
from rules.poke5e.statuses.ailments import POISONS
from rules.poke5e.training import Training
from rules.poke5e.vocabulary.consequences import cures
from rules.poke5e.vocabulary.plans import (
    Holds,
    crushes_the_healthy,
    double_dice_if,
    double_move_if,
    hint,
    times_if,
)
from rules.poke5e.vocabulary.questions import has_status, stockpiled

_HALF = Fraction(1, 2)


def _target_is(*statuses: str) -> Holds:
    return lambda strike: is_(strike.battle, strike.target, *statuses)


def _ails(strike: Strike) -> bool:
    return has_status(strike.battle, strike.target)


declare("hex", Rule(plan=double_move_if(_ails)))
declare("infernal-parade", Rule(plan=double_move_if(_ails), on_failed_save=target_is("burned")))
declare("venoshock", Rule(plan=double_dice_if(_target_is(*POISONS))))
declare("smelling-salts", Rule(plan=double_dice_if(_target_is("paralyzed"))))
declare("wake-up-slap", Rule(plan=double_move_if(_target_is("asleep")), on_hit=cures("asleep")))
declare("behemoth-bash behemoth-blade dynamax-cannon", Rule(plan=times_if(2, _target_is("dynamax"))))
declare("facade", Rule(plan=double_dice_if(lambda strike: strike.user.has(*POISONS, "paralyzed", "burned"))))
declare("acrobatics", Rule(plan=times_if(_HALF, lambda strike: Stats.of(strike.user).item)))


def _adds_its_level(strike: Strike) -> None:
    if strike.target is not NOBODY:
        strike.add_damage(strike.use.need.level(strike.target))
        strike.go_by_its_target()


declare("foul-play", Rule(plan=_adds_its_level))


def _users_hp(strike: Strike) -> tuple[int, int]:
    return strike.use.need.hp(strike.user)


def _desperation(strike: Strike) -> int:
    share = Fraction(*_users_hp(strike))
    if share <= Fraction(1, 10):
        return 3
    return 2 if share < _HALF else 1


def _desperate_damage(strike: Strike) -> None:
    if (times := _desperation(strike)) > 1:
        strike.multiply(times)


def _is_under_half(strike: Strike) -> bool:
    return hp_share(strike.target) < _HALF


def _rage(strike: Strike) -> None:
    hp, most = _users_hp(strike)
    strike.add_damage((most - hp) // 10)


declare("flail reversal", Rule(plan=lambda strike: strike.multiply_dice(_desperation(strike))))
declare("flail reversal", Rule(plan=_desperate_damage), "2018")
declare("brine", Rule(plan=double_dice_if(_is_under_half), traits=("goes-by-secrets",)))
declare("brine", Rule(plan=times_if(2, _is_under_half)), "2018")
declare(
    "wring-out", Rule(plan=double_move_if(lambda strike: strike.target is not NOBODY and not _is_under_half(strike)))
)
declare("hard-press", Rule(plan=crushes_the_healthy))
declare("water-spout", Rule(plan=times_if(_HALF, lambda strike: Fraction(*_users_hp(strike)) < _HALF)))
declare("rage-fist", Rule(plan=_rage))
declare("dragon-energy", Rule(plan=lambda strike: strike.add_dice(_users_hp(strike)[0] // 20)))


def _has_hurt_the_user(strike: Strike) -> bool:
    return strike.target is not NOBODY and strike.target.key in Memory.of(strike.user).hurt_by


def _was_just_hurt(strike: Strike) -> bool:
    """Since the order last left the user's place."""
    table, hurt_at = strike.use.play.table, Memory.of(strike.target).hurt_at
    turn = turn_of(table, strike.user.key)
    return hurt_at is not None and turn is not None and hurt_at > (table.encounter.round - 1, turn.position)


def _did_not_attack(strike: Strike) -> bool:
    return strike.target is not NOBODY and not Memory.of(strike.target).attacked_last_turn


def _after_a_miss(strike: Strike) -> None:
    if Memory.of(strike.user).missed_last_turn:
        strike.add_dice(1)


def _avenges(strike: Strike) -> None:
    rows = (who for who in strike.use.play.table.combatants.values() if who.place in ("out", "benched"))
    fallen = sum(who.fainted and not who.is_trainer and are_allies(who, strike.user) for who in rows)
    strike.add_dice(min(2 * fallen, 10))


def _trumps(strike: Strike) -> None:
    stats, move = Stats.of(strike.user), strike.move
    most, left = stats.max_pp.get(move.id, move.pp), stats.pp.get(move.id)
    strike.add_damage(0 if left is None else strike.power * max(most - left, 0))


declare("assurance", Rule(plan=double_dice_if(_was_just_hurt)))
declare("assurance", Rule(plan=times_if(2, _was_just_hurt)), "2018")
declare("payback", Rule(recalls="own wounds", plan=times_if(2, _has_hurt_the_user)))
declare("avalanche", Rule(recalls="own wounds", plan=double_dice_if(_has_hurt_the_user)))
declare("avalanche", Rule(recalls="own wounds", plan=times_if(2, _has_hurt_the_user)), "2018")
declare("bolt-beak fishious-rend", Rule(recalls="its attacks", plan=double_move_if(_did_not_attack)))
declare(
    "stomping-tantrum", Rule(recalls="own misses", plan=double_dice_if(lambda strike: Memory.of(strike.user).missed))
)
declare("temper-flare", Rule(recalls="own misses", plan=_after_a_miss))
declare("last-respects", Rule(plan=_avenges))
declare("trump-card", Rule(plan=_trumps))
declare(
    "spit-up",
    Rule(
        recalls="effects",
        plan=lambda strike: strike.multiply_dice(max(stockpiled(strike.battle, strike.user), 1)),
    ),
)


def _size(strike: Strike, who: Combatant) -> int:
    return size_rank(strike.use.need(who, "size", who.size, "medium"))


def _sizes_above(strike: Strike) -> int:
    return 0 if strike.target is NOBODY else max(_size(strike, strike.user) - _size(strike, strike.target), 0)


def _is_large(strike: Strike) -> bool:
    return strike.target is not NOBODY and _size(strike, strike.target) >= size_rank("large")


def _is_slower(strike: Strike) -> bool:
    battle, need = strike.battle, strike.use.need
    if strike.target is NOBODY:
        return False
    return score(battle, need, strike.user, "dex") < score(battle, need, strike.target, "dex")


def _outruns(strike: Strike) -> None:
    if strike.target is NOBODY:
        return
    if not (listed_speeds(strike.user) and listed_speeds(strike.target)):
        strike.battle.leave(
            "A speed is not known, so Electro Ball has its usual dice: a faster user has the next tier's."
        )
    elif top_speed(strike.battle, strike.user) > top_speed(strike.battle, strike.target):
        higher = strike.move.dice[tier(strike.use.level) + 1 :]
        if higher and (dice := plain_dice(higher[0])):
            strike.because("the next tier's, for its speed")
            strike.set_dice(*dice[:2])
        else:
            strike.multiply_dice()


declare("heat-crash heavy-slam", Rule(plan=lambda strike: strike.add_damage(strike.power * _sizes_above(strike))))
declare("body-press", Rule(plan=double_move_if(_sizes_above)))
declare(
    "grass-knot",
    Rule(plan=double_dice_if(_is_large), on_natural=((19, target_is("prone")),), traits=("goes-by-secrets",)),
)
declare("gyro-ball", Rule(plan=double_dice_if(_is_slower), traits=("goes-by-secrets",)))
declare("electro-ball", Rule(plan=_outruns, traits=("goes-by-secrets",)))


def _by_bond(direction: str) -> Rule:
    told = hint(
        f"Each step of bond {direction} 0 adds 1 to hit and to damage: set bond=, or pick=1, 2 or 3.", "1", "2", "3"
    )

    def steps(use: Use) -> int:
        return int(use.asked.pick or 0) or max(bond_of(use.user) * (1 if direction == "above" else -1), 0)

    def add(strike: Strike) -> None:
        strike.because(bond_word(strike.use.play))
        strike.add_to_hit(steps(strike.use))
        strike.add_damage(steps(strike.use))

    return Rule(
        picks=lambda use: () if has_typed_bond(use.user) else ("0", "1", "2", "3"),
        default_pick="",
        plan=add,
        review=lambda strike: Training.of(strike.user).bond is None and told(strike),
    )


declare("frustration", _by_bond("below"))
declare("return", _by_bond("above"))


_ADDED = ("amount", "amount once", "other dice", "stab")


def _fangs(strike: Strike, natural: int, critical: bool) -> None:
    if critical:
        strike.because("half its HP")
        half = strike.modifiers.source
        strike.ignore(lambda one: one.source is not half and (one.kind in _ADDED and one.operation != "multiply"))
        strike.set_amount(min((strike.target.hp or 0) // 2, 5 * strike.use.level))
        strike.go_by_its_target()


def _may_halve(strike: Strike) -> None:
    if strike.use.asked.pick == "half" and strike.target is not NOBODY and strike.critical_times > 1:
        strike.by_roll = _fangs


_OR_HALF = hint("With pick=half a critical takes half the target's HP instead, up to 5 for each level.", "half")
declare("super-fang", Rule(picks=("dice", "half"), default_pick="dice", plan=_OR_HALF, review=_may_halve))
