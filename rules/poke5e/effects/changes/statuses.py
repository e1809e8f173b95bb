"""Statuses as the battle's rules give and end them."""

from collections.abc import Collection, Iterable

from rules.common.health.statuses import drop_statuses, status_kinds, take_status
from rules.game.play import Play
from rules.model.state import Combatant, Status
from rules.poke5e.effects.active import active_on
from rules.poke5e.effects.battle import Battle
from rules.poke5e.effects.builtin.conditions import AILMENTS, POISONS
from rules.poke5e.effects.figures import types_of
from rules.poke5e.effects.sheets import Borne, Fighter
from rules.poke5e.levels import proficiency
from rules.poke5e.sheet import Stats

_REMEMBER_THEIR_SOURCE = ("grappled", "charmed", "burned", *POISONS)


def _is_lasting(play: Play, id: str) -> bool:
    return id in AILMENTS and not play.game.statuses[id].volatile


def shielded(
    battle: Battle, who: Combatant, id: str, source: Combatant | None, pierced: Collection[str] = ()
) -> str | None:
    """Return the name of the effect that keeps a status off a row. `pierced` has the ids of those to ignore."""
    for me in active_on(battle, who):
        if me.id in pierced:
            continue
        if id in me.effect.never or (me.effect.refuses_status and me.effect.refuses_status(me, id, source)):
            return me.name
    return None


def rival_status(play: Play, who: Combatant, id: str) -> str | None:
    """Return the lasting status that leaves no room for another. Ruling: being badly poisoned replaces poison."""
    others = [one.id for one in who.statuses if one.id != id and (one.id, id) != ("poisoned", "badly-poisoned")]
    return next((other for other in others if _is_lasting(play, other) and _is_lasting(play, id)), None)


def _type_immunity(battle: Battle, who: Combatant, id: str, source: Combatant | None) -> str | None:
    if source and any(id in me.effect.ignores_status_immunity for me in active_on(battle, source)):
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
    if other := rival_status(battle.play, who, id):
        return f"it is already {other.replace('-', ' ')}"
    return "it already is" if who.has(id) and _is_lasting(battle.play, id) else None


def note_status(play: Play, who: Combatant, id: str, borne: Borne) -> None:
    if borne != Borne():
        Fighter.edit(play, who, statuses={**Fighter.of(play.now(who)).statuses, id: borne})


def status_taken(battle: Battle, who: Combatant, id: str, source: Combatant | None) -> None:
    for me in active_on(battle, battle.play.now(who)):
        if me.effect.on_status:
            me.effect.on_status(me, id, source)
    giver = source and battle.play.table.get(source.key)
    for me in active_on(battle, giver) if giver else ():
        if me.effect.on_inflicting:
            me.effect.on_inflicting(me, id, battle.play.now(who))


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
    if id == "badly-poisoned":
        drop_statuses(play, who, ["poisoned"], say=False)
    dc = 10 + proficiency(source.level) if id == "frozen" and source and source.level else None
    take_status(play, who, Status(id, rounds, dc=dc, fresh=bool(rounds)), status_kinds(play)[id])
    if source and id in _REMEMBER_THEIR_SOURCE:
        note_status(play, who, id, Borne(by=source.key))
    status_taken(battle, who, id, source)
    return True


def begin_grace(play: Play, who: Combatant, id: str) -> None:
    if id in AILMENTS:
        Stats.edit(play, who, grace={**Stats.of(play.now(who)).grace, id: False})


def relieve(battle: Battle, who: Combatant, ids: Iterable[str] = AILMENTS) -> list[str]:
    """Cure those of some statuses that a row has, and return them."""
    had = [id for id in ids if battle.play.now(who).has(id)]
    drop_statuses(battle.play, who, had)
    for id in had:
        begin_grace(battle.play, who, id)
    return had
