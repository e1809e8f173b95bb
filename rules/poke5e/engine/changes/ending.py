"""Finding, changing and ending a row's lasting effects, and ending a weather or a terrain."""

from collections.abc import Callable

from msgspec.structs import replace

from rules.common.health.statuses import drop_statuses
from rules.game.play import Play
from rules.model.state import Combatant
from rules.poke5e.engine import on
from rules.poke5e.engine.changes.statuses import note_status
from rules.poke5e.engine.effects.carried import as_active, lasting_on
from rules.poke5e.engine.effects.census import every_lasting
from rules.poke5e.engine.effects.effect import Active
from rules.poke5e.engine.effects.memos import Memo, as_saved
from rules.poke5e.engine.effects.sheets import Battlefield, EffectState, Fighter, first_copy
from rules.poke5e.engine.records.battle import Battle


def bearing(battle: Battle, who: Combatant, id: str) -> Active | None:
    """Return a lasting effect that a row has now, whether or not it counts."""
    who = battle.play.table.get(who.key) or who
    state = Fighter.of(who).effects.get(id)
    return as_active(battle, who, id, state) if state else None


def copies_on(battle: Battle, who: Combatant, id: str) -> list[Active]:
    """Every copy that a row has now of the effect with this id, which may itself be a further copy's."""
    return [me for me in lasting_on(battle, who) if first_copy(me.id) == first_copy(id)]


def store(play: Play, who: Combatant, id: str, state: EffectState | None) -> None:
    """One that is new to the row becomes its latest."""
    effects = {**dict(Fighter.of(play.now(who)).oldest_first()), id: state}
    kept = ((id, state) for id, state in effects.items() if state)
    Fighter.edit(play, who, effects={id: replace(state, order=order) for order, (id, state) in enumerate(kept)})


def amend(me: Active, **changes: object) -> None:
    """Change what is saved of an effect, such as its `stacks`."""
    if current := bearing(me.battle, me.owner, me.id):
        store(me.play, me.owner, me.id, replace(current.state, **changes))


def remember(me: Active, memo: Memo) -> None:
    amend(me, memo=as_saved(memo))


def _release(ended: Active, say: bool) -> None:
    """End the status that an effect held, unless another holds it too. That one's source is then the status's."""
    play, who, status = ended.play, ended.who, ended.effect.holds_status
    other = next((one for one in lasting_on(ended.battle, who) if one.effect.holds_status == status), None)
    if other is None:
        drop_statuses(play, who, [status], say)
    elif noted := Fighter.of(who).statuses.get(status):
        note_status(play, who, status, replace(noted, by=other.state.by))


def _goes_on(ended: Active) -> bool:
    """Whether another part of the same move stands on the row, so that the move has not ended there."""
    parts = (one for one in lasting_on(ended.battle, ended.who) if one.origin == ended.origin)
    return any(first_copy(one.id) != first_copy(ended.id) and not one.effect.holds_status for one in parts)


def _say_ended(ended: Active) -> None:
    """Where another copy stands, only one that counted by itself has an end to tell."""
    name, source = ended.name, ended.source
    if copies_on(ended.battle, ended.who, ended.id):
        if not (ended.effect.apart and source):
            return
        name = f"{source.name}'s {name}"
    ended.play.say(f"{name} ends on {ended.who.name}.")


def end(me: Active, say: bool = True) -> None:
    """End a lasting effect, with any status that it holds."""
    current = bearing(me.battle, me.owner, me.id)
    if current is None:
        return
    play, who = me.play, current.who
    store(play, who, me.id, None)
    if current.effect.holds_status and who.has(current.effect.holds_status):
        _release(current, say)
    elif say and not current.state.passing and not current.effect.holds_status and not _goes_on(current):
        _say_ended(current)
    on.end.fire([current])


def end_effects(battle: Battle, who: Combatant, which: Callable[[Active], object], say: bool = True) -> None:
    for me in lasting_on(battle, who):
        if which(me):
            end(me, say)


def end_effects_of(battle: Battle, who: Combatant, origin: str | None, say: bool = True) -> None:
    """End whatever a move, an ability or an item has left on a row."""
    end_effects(battle, who, lambda me: me.origin == origin, say)


def end_passing(battle: Battle) -> None:
    for me in every_lasting(battle, lambda key, state: state.passing):
        end(me)


def spend_stack(me: Active) -> None:
    current = bearing(me.battle, me.owner, me.id)
    if current and current.state.stacks > 1:
        amend(current, stacks=current.state.stacks - 1)
    elif current:
        end(current, say=bool(current.effect.holds_status))


def end_scene_tag(play: Play, tag: str) -> None:
    play.edit_encounter(scene=tuple(other for other in play.encounter.scene if other != tag))
    play.announce("The {} ends.", tag.replace("-", " "))


def end_summoned(play: Play, group: str) -> None:
    """End the weather or the terrain that a row has brought."""
    summoned = Battlefield.of(play.encounter).summoned
    tag = summoned[group].tag
    Battlefield.edit_encounter(play, summoned={key: one for key, one in summoned.items() if key != group})
    if tag in play.encounter.scene:
        end_scene_tag(play, tag)
