"""Statuses as the battle's rules give and end them."""

from collections.abc import Collection, Iterable

from rules.common.health.statuses import drop_statuses, status_kinds, take_status
from rules.game.play import Play
from rules.game.ruleset import StatusKind
from rules.model.state import Combatant, Status
from rules.poke5e.engine import on
from rules.poke5e.engine.effects.active import active_on
from rules.poke5e.engine.effects.effect import Condition
from rules.poke5e.engine.effects.figures import types_of
from rules.poke5e.engine.effects.registry import conditions_of
from rules.poke5e.engine.effects.sheets import EffectState, Fighter, TurnEnd
from rules.poke5e.engine.records.battle import Battle
from rules.poke5e.sheet import Stats


def condition_of(battle: Battle, id: str) -> Condition:
    """A status that the GM has made up does nothing."""
    return conditions_of(battle.edition).get(id) or Condition(StatusKind(id))


def is_lasting(battle: Battle, id: str) -> bool:
    condition = condition_of(battle, id)
    return condition.ailment and not condition.kind.volatile


def shielded(
    battle: Battle, who: Combatant, id: str, source: Combatant | None, pierced: Collection[str] = ()
) -> str | None:
    """Return the name of the effect that keeps a status off a row. `pierced` has the ids of those to ignore."""
    effects = [me for me in active_on(battle, who) if me.id not in pierced]
    shield = next((me for me in effects if id in me.effect.never), None) or on.refuses_status.first(effects, id, source)
    return shield.name if shield else None


def rival_status(battle: Battle, who: Combatant, id: str) -> str | None:
    """Return the lasting status that leaves no room for another."""
    others = [one.id for one in who.statuses if one.id not in (id, condition_of(battle, id).replaces)]
    return next((other for other in others if is_lasting(battle, other) and is_lasting(battle, id)), None)


def _type_immunity(battle: Battle, who: Combatant, id: str, source: Combatant | None) -> str | None:
    if source and on.overcomes_immunity.first(active_on(battle, source), id):
        return None
    return next((type for type in types_of(battle, who) if type in battle.play.game.statuses[id].immune), None)


def why_status_fails(
    battle: Battle, who: Combatant, id: str, source: Combatant | None, pierced: Collection[str] = ()
) -> str | None:
    """Return why a status cannot take hold."""
    if type := _type_immunity(battle, who, id, source):
        return f"it is {type.title()} type"
    if name := shielded(battle, who, id, source, pierced):
        return f"{name} prevents it"
    if id in Stats.of(who).grace:
        return "it has only just recovered"
    if other := rival_status(battle, who, id):
        return f"it is already {other.replace('-', ' ')}"
    return "it already is" if who.has(id) and is_lasting(battle, id) else None


def note_status(play: Play, who: Combatant, id: str, state: EffectState) -> None:
    states = Fighter.of(play.now(who)).statuses
    if id in states or state != EffectState():
        Fighter.edit(play, who, statuses={**states, id: state})


def status_taken(battle: Battle, who: Combatant, id: str, source: Combatant | None) -> None:
    play = battle.play
    on.status.fire(active_on(battle, play.now(who)), id, source)
    if giver := source and play.table.get(source.key):
        on.inflicting.fire(active_on(battle, giver), id, play.now(who))


def inflict(
    battle: Battle,
    who: Combatant,
    id: str,
    source: Combatant | None = None,
    rounds: int | None = None,
    pierced: Collection[str] = (),
) -> bool:
    """Give a status, or say why it cannot take hold, and return whether it did."""
    play, who = battle.play, battle.play.now(who)
    if who.fainted:
        return False
    if reason := why_status_fails(battle, who, id, source, pierced):
        name = id.replace("-", " ")
        play.say(f"{who.name} is already {name}." if who.has(id) else f"{who.name} is not {name}: {reason}.")
        return False
    condition = condition_of(battle, id)
    drop_statuses(play, who, [condition.replaces], say=False)
    dc = condition.dc(source) if condition.dc and source else None
    take_status(play, who, Status(id, rounds, dc=dc, fresh=bool(rounds)), status_kinds(play)[id])
    if source and condition.minds_source:
        note_status(play, who, id, EffectState(by=source.key))
    status_taken(battle, who, id, source)
    return True


def begin_grace(battle: Battle, who: Combatant, id: str) -> None:
    if condition_of(battle, id).ailment:
        who = battle.play.now(who)
        stats, more = Stats.of(who), sum(rounds for _, rounds in on.recovering.answers(active_on(battle, who)))
        longer = {other: turns for other, turns in {**stats.longer_grace, id: more}.items() if turns}
        Stats.edit(battle.play, who, grace={**stats.grace, id: False}, longer_grace=longer)


def count_down_grace(play: Play, who: Combatant, at: TurnEnd) -> None:
    """It lasts to the end of a turn that has begun since, and then for any further turns."""
    stats = Stats.of(who)
    if at == "start":
        Stats.edit(play, who, grace=dict.fromkeys(stats.grace, True))
        return
    left = {id: stats.longer_grace.get(id, 0) - begun for id, begun in stats.grace.items()}
    grace = {id: False for id, turns in left.items() if turns >= 0}
    Stats.edit(play, who, grace=grace, longer_grace={id: turns for id, turns in left.items() if turns > 0})


def grace_ends(who: Combatant, id: str) -> str:
    more = Stats.of(who).longer_grace.get(id)
    return f"{more + 1} more of its turns have ended" if more else "its next turn has ended"


def relieve(battle: Battle, who: Combatant, ids: Iterable[str] = (), say: bool = True) -> list[str]:
    """Cure those of some statuses that a row has, or with none named every ailment, and return them."""
    ids = ids or [id for id, one in conditions_of(battle.edition).items() if one.ailment]
    had = [id for id in ids if battle.play.now(who).has(id)]
    drop_statuses(battle.play, who, had, say)
    for id in had:
        begin_grace(battle, who, id)
    return had
