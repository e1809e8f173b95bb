"""Leaving out of a row's sketch the effects that cannot bear on the part that it is to play."""

from functools import cache

from msgspec.structs import asdict, replace

from rules.engine.sheet import Sheet
from rules.game.prospects import View
from rules.model.state import Combatant
from rules.poke5e.editions import Edition
from rules.poke5e.engine import on
from rules.poke5e.engine.effects.effect import Effect
from rules.poke5e.engine.effects.registry import conditions_of, effect_called
from rules.poke5e.engine.effects.sheets import EffectState, Fighter, Memory, origin_of
from rules.poke5e.sheet import Stats

_BLANK = asdict(Effect())
_FOR_BOTH: set[object] = {on.types, on.counts_as, on.suppresses, on.tera_type, on.speeds, "scores", "conditions"}
_FOR_BOTH |= {"holds_status", "raised", "spreads", "remembers", "speed", "speed_times", "traits"}
_BEARS_ON = {
    "attacker": _FOR_BOTH
    | {on.knows, on.preparing, on.forbids, on.forbids_anything, on.move_type, on.pierces, on.basis, on.attacking}
    | {on.review, "attack", "damage", "damage_once", "dc", "critical_range", "attack_die", "attack_edge"}
    | {"targets_save_edge", "lends"},
    "defender": _FOR_BOTH
    | {on.saves_with, on.targeted, on.testing, on.matchup, on.defending, on.attacked, on.treated, on.resists}
    | {"ac", "saves", "to_be_hit", "save_die", "to_be_hit_edge", "save_edge", "immune_to", "absorbs", "resists"}
    | {"resists_further", "vulnerable_to", "halves", "out_of_reach"},
    "swaying": {"spreads", on.suppresses},
}


@cache
def _parts(effect: Effect) -> set[object]:
    return {*effect.hooks, *(name for name, value in asdict(effect).items() if value != _BLANK[name])}


def _is_kept(who: Combatant, id: str, view: View) -> bool:
    if not view.role:
        return view.move is None or origin_of(id) == view.move
    parts = _parts(effect_called(id))
    is_for_its_own_move = view.role == "attacker" and origin_of(id) in Stats.of(who).pp  # Such as a run of hits.
    return bool(parts & _BEARS_ON[view.role]) or (is_for_its_own_move and not parts & _BEARS_ON["defender"])


def _whoever_gave_it(id: str, state: EffectState) -> EffectState:
    """An effect that is only figures is the same from any row."""
    effect = effect_called(id)
    return state if effect.hooks or effect.when else replace(state, by=None, target=None, order=0, dc=0, stab=0)


def _whoever_caused_it(edition: Edition, id: str, state: EffectState) -> EffectState:
    condition = conditions_of(edition).get(id)
    return state if condition and condition.minds_source else replace(state, by=None, target=None, order=0)


def narrowed(edition: Edition, who: Combatant, view: View) -> Combatant:
    fighter, stats = Fighter.of(who), Stats.of(who)
    effects = {id: state for id, state in fighter.effects.items() if _is_kept(who, id, view)}
    if view.role:
        effects = {id: _whoever_gave_it(id, state) for id, state in effects.items()}
    is_for_a_move = view.move != "" and not view.role
    fighter = Fighter(
        effects,
        {id: _whoever_caused_it(edition, id, state) for id, state in fighter.statuses.items() if view.statuses},
        fighter.concentrating if is_for_a_move else None,
        fighter.used if view.role == "attacker" else {},
    )
    pp = stats.pp if view.role == "attacker" or view.spent else {} if view.role else dict.fromkeys(stats.pp)
    stats = replace(stats, pp=pp, grace=stats.grace if is_for_a_move and view.statuses else {})
    return replace(who, sheets=who.sheets.holding({Fighter.slot: fighter, Stats.slot: stats}))


def _remembered(memory: Memory, topic: str) -> Memory:
    return {
        "own turns": Memory(turns=2 if memory.turns > 1 else 0),
        "own moves": Memory(moves_used=tuple(sorted(memory.moves_used))),
        "own misses": Memory(missed=memory.missed, missed_last_turn=memory.missed_last_turn),
        "own wounds": Memory(hurt_by=tuple(sorted({*memory.hurt_by}))),
        "its last move": Memory(moves_used=memory.moves_used[-1:]),
        "its attacks": Memory(attacked_last_turn=memory.attacked_last_turn),
    }[topic]


def recalled(who: Combatant, topic: str, is_its_user: bool) -> dict[str, Sheet]:
    """`topic` is a rule's `recalls`."""
    if topic == "effects":
        return {Fighter.slot: Fighter.of(who).sketch() or Fighter()}
    if topic.startswith("own") != is_its_user:
        return {}
    memory = Memory.of(who)
    return {Memory.slot: replace(_remembered(memory, topic), entered=memory.entered)}
