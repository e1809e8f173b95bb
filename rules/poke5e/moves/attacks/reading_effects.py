"""Attacks that count, ignore or take what is on their user or their target."""

from collections.abc import Callable
from fractions import Fraction

from msgspec.structs import replace

from rules.poke5e.engine import on
from rules.poke5e.engine.changes.consequences import target_is
from rules.poke5e.engine.changes.ending import end_effects
from rules.poke5e.engine.changes.giving import place
from rules.poke5e.engine.effects.active import active_on
from rules.poke5e.engine.effects.clause import Clause
from rules.poke5e.engine.effects.effect import Active
from rules.poke5e.engine.effects.registry import declare
from rules.poke5e.engine.effects.rule import Rule
from rules.poke5e.engine.effects.weather import in_scene
from rules.poke5e.engine.records.strike import Outcome, Strike
from rules.poke5e.sheet import ABILITIES
from rules.poke5e.statuses.ailments import LASTING
from rules.poke5e.vocabulary.place import teleports
from rules.poke5e.vocabulary.plans import (
    PROTECT_AND_DETECT,
    double_dice_if,
    double_move_if,
    hint,
    ignores_defences,
    ignores_reductions,
    times_if,
)
from rules.poke5e.vocabulary.questions import in_sun, is_super_effective
from rules.poke5e.vocabulary.stat_changes import (
    end_copies,
    has_unfigured_gain,
    raising,
    remove_figures,
    stat_changes,
)

_BOOSTS = ("attack", "attack_die", "damage", "damage_once", "ac")
_NEGATING = (*PROTECT_AND_DETECT, "baneful-bunker", "kings-shield", "obstruct", "silk-trap", "spiky-shield")


def _changed_stats(strike: Strike) -> list[set[str]]:
    """For each effect on the user, what it changes. Its ability scores are one thing together."""
    effects = stat_changes(strike.battle, strike.user)
    figured = [{"scores" if name in ABILITIES else name for name in me.changes()} for me in effects]
    of = strike.modifiers.of
    boosts = (*of("amount", "add"), *of("amount once"), *of("stab", "holds"))
    sources = (*(one.source for one in boosts), *raising(strike.battle, strike.user))
    others = {one.id for one in sources if one.kind == "move"} - {me.id for me in effects}
    return figured + [{id} for id in sorted(others)]


def _is_a_boost(me: Active) -> bool:
    changes = me.changes()
    if me.effect.attack_edge == "advantage" or has_unfigured_gain(me):
        return True
    return any(changes.get(name, 0) > 0 for name in _BOOSTS)


def _punishes(strike: Strike) -> None:
    effects = [me for me in active_on(strike.battle, strike.target) if me.kind in ("move", "ability")]
    strike.add_dice(len({me.name for me in effects if _is_a_boost(me)}))
    for me in effects:
        if me.effect.handles(on.attacking) and not _is_a_boost(me):
            strike.battle.leave(
                f"If {me.name} boosts {strike.target.name}'s attacks or damage just now, add one more die."
            )


def _lashes_out(strike: Strike) -> None:
    changes = (me.changes() for me in active_on(strike.battle, strike.user))
    lowered = any(one.get(name, 0) < 0 for one in changes for name in ("ac", *ABILITIES))
    kinds = strike.use.play.game.statuses
    if lowered or any(strike.user.has(id) and not kinds[id].volatile for id in LASTING):
        strike.advantage()
        strike.double_move()


def _steals_boosts(outcome: Outcome) -> None:
    """Of an effect that cuts both ways, the target keeps the bad half."""
    battle, thief = outcome.battle, outcome.user
    unfigured = raising(battle, outcome.target)
    for me in (*stat_changes(battle, outcome.target), *unfigured):
        gains, losses = me.raised(), me.lowered()
        if not (gains or me in unfigured) or me.owner.key != me.who.key:
            continue
        if me.kind == "status":
            outcome.use.play.say(f"{me.who.name}'s {me.name} is your own modifier, so it stays.", topic="aside")
            continue
        if losses:
            remove_figures(me, gains)
        else:
            end_copies(me)
        stolen = replace(me.state, by=thief.key, concentration=False, timed_by=None, spared=(*me.state.spared, *losses))
        place(battle, thief, me.id, stolen)


declare(
    "stored-power",
    Rule(recalls="effects", review=lambda strike: strike.add_dice(sum(map(len, _changed_stats(strike))))),
)
declare(
    "power-trip",
    Rule(recalls="effects", review=lambda strike: strike.add_dice(len(set().union(*_changed_stats(strike))))),
)
declare("punishment", Rule(recalls="effects", plan=_punishes, traits=("partial",)))
declare("lash-out", Rule(plan=_lashes_out))
declare("spectral-thief", Rule(recalls="effects", on_hit=_steals_boosts, place=teleports()))


def _ignores_ac_boosts(strike: Strike) -> None:
    strike.ignore(lambda one: one.kind == "ac" and one.amount > 0 and one.source.kind != "base")


def _ignores_stat_gains(strike: Strike) -> None:
    changes = {me.id for me in stat_changes(strike.battle, strike.target)}
    strike.ignore(lambda one: one.kind == "ac" and one.amount > 0 and one.source.id in changes)


def _protects(me: Active) -> bool:
    return "protection" in me.effect.tags


def _is_a_sudden_guard(me: Active) -> bool:
    """Ruling: a spell like Shield is a reaction that raises AC against the one attack."""
    return me.state.passing and me.changes().get("ac", 0) > 0


def _negates(me: Active) -> bool:
    return _protects(me) or (me.kind == "ability" and me.effect.handles(on.intercepts))


def _through_any_ability(strike: Strike) -> None:
    strike.ignore(lambda one: one.kind in ("blocked", "immunity") and one.source.kind == "ability")


def _is_of(*moves: str) -> Callable[[Active], bool]:
    return lambda me: me.origin in moves


def _cannot_miss(strike: Strike) -> None:
    strike.cannot_miss()
    strike.never_critical()
    strike.denies = _NEGATING


declare("chip-away sacred-sword secret-sword", Rule(plan=_ignores_ac_boosts))
declare("darkest-lariat", Rule(plan=_ignores_stat_gains))
declare("brick-break", Rule(plan=ignores_reductions))
declare("feint", Rule(pierces=_is_of(*PROTECT_AND_DETECT)))
declare("hyper-drill", Rule(pierces=lambda me: _protects(me) or _is_a_sudden_guard(me)))
declare(
    "hyperspace-hole",
    Rule(
        lands="attack",
        scope="melee",
        plan=_cannot_miss,
        place=teleports(),
        pierces=lambda me: _protects(me) and me.state.passing,
    ),
)
declare("mighty-cleave", Rule(pierces=_negates, plan=_through_any_ability))
declare("sunsteel-strike", Rule(pierces=ignores_defences))
declare(
    "psychic-fangs",
    Rule(
        pierces=lambda me: "screen" in me.effect.tags,
        on_hit=lambda outcome: end_effects(outcome.battle, outcome.target, _is_of("aurora-veil")),
    ),
)


def _has_advantage(strike: Strike) -> bool:
    return bool(strike.attack and strike.attack.advantages and not strike.attack.disadvantages)


def _sneaks(strike: Strike) -> None:
    flanks = strike.use.asked.pick == "flanking" and strike.attack and not strike.attack.disadvantages
    if flanks or _has_advantage(strike):
        strike.add_dice((strike.use.level + 1) // 2, 6)


def _steams(strike: Strike) -> None:
    strike.ignore(lambda one: one.kind == "dice" and one.source.id == "sun")
    if in_sun(strike):
        strike.advantage()


def _on_electric_terrain(strike: Strike) -> None:
    if in_scene(strike.battle, "electric-terrain"):
        strike.advantage()


def _shrugs_off_criticals(strike: Strike) -> bool:
    return bool(strike.modifiers.of("no critical")) or strike.critical_times == 1


_OR_FLANKING = hint("An able ally within 5 ft of the target brings the extra dice too: pick=flanking.", "flanking")
declare("snipe-shot", Rule(review=double_dice_if(_has_advantage)))
declare("skitter-smack", Rule(picks=("alone", "flanking"), default_pick="alone", plan=_OR_FLANKING, review=_sneaks))
declare("collision-course", Rule(review=double_move_if(is_super_effective), on_failed_save=target_is("prone")))
_SLIPS_PAST = Clause("hit", "This turn {user} provokes no attack from {targets}.", "provokes nothing")
declare("electro-drift", Rule(review=double_move_if(is_super_effective), place=(_SLIPS_PAST,)))
declare("storm-throw", Rule(review=times_if(Fraction(1, 2), _shrugs_off_criticals)))
declare("hydro-steam", Rule(plan=_steams))
declare("psyblade", Rule(plan=_on_electric_terrain))
