"""The effects that count on a row now: those that it carries, the field, and others' auras."""

from collections.abc import Iterator

from msgspec.structs import replace

from rules.model.state import Combatant
from rules.poke5e.data.lookup import move_of
from rules.poke5e.engine import on
from rules.poke5e.engine.effects.carried import AURA_RANK, FIELD_RANK, PLAIN, bound, effect_name
from rules.poke5e.engine.effects.census import carried_by, census_of, own_effects, with_auras
from rules.poke5e.engine.effects.effect import Active, Tag, Trait
from rules.poke5e.engine.effects.registry import conditions_of, effect_called
from rules.poke5e.engine.effects.sheets import Battlefield, first_copy
from rules.poke5e.engine.effects.weather import GROUPS
from rules.poke5e.engine.records.battle import Battle
from rules.poke5e.engine.records.strike import NOBODY


def _field(battle: Battle, who: Combatant) -> Iterator[Active]:
    play = battle.play
    summoned = Battlefield.of(play.encounter).summoned
    for tag in sorted(tag for tag in play.encounter.scene if tag in GROUPS):
        brought, rank = summoned.get(GROUPS[tag]), (FIELD_RANK, 0, 0, tag)
        state = brought.state if brought and brought.tag == tag else PLAIN
        yield Active(battle, who, who, effect_called(f"{tag}.field"), "field", tag, tag.replace("-", " "), state, rank)
        if brought and brought.tag == tag and brought.effect:
            name = effect_name(play, brought.effect)
            yield Active(battle, who, who, effect_called(brought.effect), "field", tag, name, state, rank)


def _is_free_of(me: Active, suppressors: list[Active]) -> bool:
    others = [one for one in suppressors if one is not me]
    return not any(_is_free_of(one, others) for one, _ in on.suppresses.answers(others, me))


def _that_count(effects: list[Active]) -> list[Active]:
    """Keep the effects whose conditions hold, and that are not suppressed by another that counts."""
    effects = [me for me in effects if not me.effect.when or me.effect.when(me)]
    suppressors = [me for me in effects if on.suppresses in me.effect.hooks]
    return [me for me in effects if _is_free_of(me, suppressors)] if suppressors else effects


def with_radius(me: Active) -> Active:
    """Return an aura or a zone with its size in its name, since the tracker cannot tell who is in it."""
    move = None if me.is_feature else move_of(me.play, me.origin)
    size = f"{me.effect.radius} ft radius" if me.effect.radius else move.area.brief if move and move.area else ""
    return replace(me, name=f"{me.name} ({size})") if size else me


def _spread(battle: Battle, who: Combatant) -> Iterator[Active]:
    for owner in with_auras(battle.play):
        for me in _that_count(own_effects(battle, owner)):
            if me.effect.spreads and me.effect.reaches(me, who):
                aura = me if who.key == owner.key else with_radius(me)
                yield replace(aura, who=who, effect=me.effect.spreads, rank=(AURA_RANK, owner.key, me.rank[2], me.id))


def _with_conditions(effects: list[Active]) -> Iterator[Active]:
    for me in effects:
        yield me
        for id in me.effect.conditions:
            yield replace(me, effect=conditions_of(me.battle.edition)[id].effect, id=id, brought_by=me.id)


def _once_each(effects: list[Active]) -> list[Active]:
    """Of the copies of an effect that does not stack, which several rows may hold, only the last counts."""
    if all(me.id == first_copy(me.id) for me in effects):
        return effects
    last = {first_copy(me.id): me for me in effects if me.kind == "move"}
    return [me for me in effects if me.kind != "move" or me.effect.copies_add_up or last[first_copy(me.id)] is me]


def _gathered(battle: Battle, who: Combatant) -> list[Active]:
    play = battle.play
    census, own = census_of(play), carried_by(play, who)
    is_alone = not (play.table.encounter.scene or census.with_auras)
    if own.all_count and is_alone:
        return bound(battle, who, own.every) if own.every else []
    effects, in_play = _once_each(own_effects(battle, who)), who.place == "out" and who.key != NOBODY.key
    if in_play and battle.play.encounter.scene:
        effects += _field(battle, who)
    # An effect may ask about its own bearer to know whether it counts, and is then answered with these.
    battle.in_force[who.key] = battle.play.table, who, [me for me in effects if not me.effect.when]
    if in_play and not is_alone:
        effects += _spread(battle, who)
    return list(_with_conditions(_that_count(effects))) if effects else effects


def active_on(battle: Battle, who: Combatant) -> list[Active]:
    """Return the effects that count on a row now, with the conditions that they bring, by rank."""
    known, table = battle.in_force.get(who.key), battle.play.table
    if known is None or known[0] is not table or known[1] is not who:
        known = battle.in_force[who.key] = table, who, _gathered(battle, who)
    effects: list[Active] = known[2]
    return effects


def heeding(battle: Battle, who: Combatant, event: object) -> list[Active]:
    """The same for a row as it is now, to be asked about one event. It is empty, and quick, where none could answer."""
    census = census_of(battle.play)
    own, is_alone = census.own.get(who.key), not (census.with_auras or battle.play.table.encounter.scene)
    return [] if own and own.all_count and is_alone and event not in own.events else active_on(battle, who)


def auras_on(battle: Battle, who: Combatant) -> list[Active]:
    """Others' auras that count on a row now."""
    return [me for me in active_on(battle, who) if me.owner.key != who.key] if with_auras(battle.play) else []


def giving_trait(battle: Battle, who: Combatant, trait: Trait) -> Active | None:
    return next((me for me in active_on(battle, who) if trait in me.effect.traits), None)


def has_tag(battle: Battle, who: Combatant, tag: Tag) -> bool:
    return any(tag in me.effect.tags for me in active_on(battle, who))
