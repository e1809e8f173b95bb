"""Every effect that stands on a row now: its statuses, lasting effects, ability and item, auras, and the field."""

from collections.abc import Callable, Iterator
from functools import wraps
from typing import TypeVar

from msgspec import Struct

from rules.game.play import Play
from rules.model.memo import edited_rows
from rules.model.state import Combatant, Table
from rules.poke5e.data.records import Described
from rules.poke5e.effects.battle import Battle
from rules.poke5e.effects.builtin.conditions import AILMENTS, STATUSES
from rules.poke5e.effects.builtin.weather import GROUPS
from rules.poke5e.effects.effect import MODIFIERS, Active, Effect, Kind
from rules.poke5e.effects.features import known_ability, known_item
from rules.poke5e.effects.records.strike import NOBODY
from rules.poke5e.effects.registry import effect_as_borne, effect_called
from rules.poke5e.effects.sheets import Battlefield, Borne, Fighter, first_copy, origin_of
from rules.poke5e.growth.fields.traits import ability_of
from rules.poke5e.moves.lookup import move_of
from rules.poke5e.sheet import Stats
from rules.text.words import fold

T = TypeVar("T")

_PLAIN = Borne()
_ROWS_REMEMBERED = 4096


class Own(Struct, frozen=True):
    """An effect that a row has of its own, before anything is asked about whether it counts."""

    effect: Effect
    kind: Kind
    id: str
    name: str
    borne: Borne = _PLAIN


def effect_name(play: Play, id: str) -> str:
    base = origin_of(id)
    record = (
        move_of(play, base)
        or play.data.get("abilities", fold(base), Described)
        or play.data.get("items", fold(base), Described)
    )
    return record.name if record else base.replace("-", " ").title()


def ability_now(who: Combatant) -> str | None:
    """Its ability's id, after any effect that has replaced it. "" is none, and None unknown."""
    for id, borne in reversed(Fighter.of(who).effects.items()):
        if effect_called(id).replaces_ability:
            return borne.word
    return ability_of(who)


def _statuses(who: Combatant, fighter: Fighter) -> Iterator[Own]:
    for status in who.statuses:
        name, borne = status.id.replace("-", " "), fighter.statuses.get(status.id, _PLAIN)
        if status.id in STATUSES:
            yield Own(STATUSES[status.id], "status", status.id, name, borne)
        if borne.modifiers:
            yield Own(MODIFIERS, "status", status.id, name, borne)


def _features(play: Play, who: Combatant) -> Iterator[Own]:
    if (id := ability_now(who)) and (known := known_ability(play, id)).feature:
        yield Own(known.feature.effect, "ability", id, known.name)
    if (id := Stats.of(who).item) and (known := known_item(play, id)).feature:
        yield Own(known.feature.effect, "item", id, known.name)


def by_its_sheets(work: Callable[[Play, Combatant], T]) -> Callable[[Play, Combatant], T]:
    """Cache what follows from a row's sheets and statuses. They are immutable, and a change of HP leaves them alone."""
    known: dict[tuple[int, int], tuple[Combatant, object, T]] = {}

    @wraps(work)
    def remembered(play: Play, who: Combatant) -> T:
        key = id(who.sheets), id(who.statuses)
        found = known.get(key)
        if found is None or found[1] is not play.data:
            if len(known) > _ROWS_REMEMBERED:
                known.clear()
            found = known[key] = who, play.data, work(play, who)  # Holding the row keeps those ids from others.
        return found[2]

    return remembered


@by_its_sheets
def own_effects(play: Play, who: Combatant) -> tuple[Own, ...]:
    fighter = Fighter.of(who)
    lasting = (
        Own(effect_as_borne(id, one), "move", id, effect_name(play, id), one) for id, one in fighter.effects.items()
    )
    return (*_statuses(who, fighter), *lasting, *_features(play, who))


class _Everyone(Struct):
    """What is true of the whole table, kept for as long as it is the same table."""

    table: Table
    data: object
    auras: list[tuple[Combatant, Own]]
    field: list[Own]
    affected: list[tuple[Combatant, tuple[Own, ...]]] | None = None  # Listed when it is first asked for.


_everyone: list[_Everyone] = []


def _field(play: Play) -> Iterator[Own]:
    summoned = Battlefield.of(play.encounter).summoned
    for tag in play.encounter.scene:
        if tag in GROUPS:
            brought = summoned.get(GROUPS[tag])
            borne = brought.borne if brought and brought.tag == tag else _PLAIN
            yield Own(effect_called(f"{tag}.field"), "field", tag, tag.replace("-", " "), borne)
            if brought and brought.tag == tag and brought.effect:
                yield Own(effect_called(brought.effect), "field", tag, effect_name(play, brought.effect), borne)


def _auras_of(play: Play, who: Combatant) -> list[tuple[Combatant, Own]]:
    if who.place != "out" or who.fainted:
        return []
    return [(who, one) for one in own_effects(play, who) if one.effect.spreads]


def _every_aura(play: Play) -> list[tuple[Combatant, Own]]:
    return [aura for who in play.table.combatants.values() for aura in _auras_of(play, who)]


def _auras(play: Play, last: _Everyone | None) -> list[tuple[Combatant, Own]]:
    """Look at every row only if the last change could matter, or a hit on many would cost their number squared."""
    edited = edited_rows(last.table, play.table) if last else None
    if last is None or edited is None:
        return _every_aura(play)
    for was, now in edited:
        if _auras_of(play, was) or _auras_of(play, now):
            return _every_aura(play)
    return last.auras


def _survey(play: Play) -> _Everyone:
    table = play.table
    last = _everyone[0] if _everyone and _everyone[0].data is play.data else None
    if last and last.table is table:
        return last
    if last and last.table.combatants is table.combatants:
        everyone = _Everyone(table, play.data, last.auras, list(_field(play)), last.affected)
    else:
        everyone = _Everyone(table, play.data, _auras(play, last), list(_field(play)))
    _everyone[:] = [everyone]
    return everyone


def affected(play: Play) -> list[tuple[Combatant, tuple[Own, ...]]]:
    """Each row that has an effect of its own, with those."""
    everyone = _survey(play)
    if everyone.affected is None:
        everyone.affected = [(who, own) for who in play.table.combatants.values() if (own := own_effects(play, who))]
    return everyone.affected


def standing(battle: Battle, who: Combatant, own: Own) -> Active:
    return Active(battle, who, own.effect, own.kind, own.id, own.name, own.borne, who)


def _that_count(effects: list[Active]) -> list[Active]:
    """Keep the effects whose conditions hold, and that no other suppresses."""
    effects = [me for me in effects if not me.effect.when or me.effect.when(me)]
    for one in [me for me in effects if me.effect.suppresses or me.effect.suspends_statuses]:
        if one in effects and one.effect.suppresses:
            effects = [me for me in effects if me is one or not one.effect.suppresses(one, me)]
        if one in effects and one.effect.suspends_statuses:
            effects = [me for me in effects if me.kind != "status" or me.id not in AILMENTS]
    return effects


def _spread(battle: Battle, who: Combatant) -> Iterator[Active]:
    for owner, own in _survey(battle.play).auras:
        for me in _that_count([standing(battle, owner, one) for one in own_effects(battle.play, owner)]):
            if me.effect is own.effect and own.effect.spreads and own.effect.reaches(me, who):
                yield Active(battle, who, own.effect.spreads, own.kind, own.id, own.name, own.borne, owner)


def _with_conditions(effects: list[Active]) -> Iterator[Active]:
    for me in effects:
        yield me
        for condition in me.effect.conditions:
            yield Active(me.battle, me.who, STATUSES[condition], me.kind, condition, me.name, me.borne, me.owner)


def _once_each(own: tuple[Own, ...]) -> tuple[Own, ...]:
    """Of the copies of an effect that does not stack, which several rows may hold, only the last counts."""
    if all(one.id == first_copy(one.id) for one in own):
        return own
    last = {first_copy(one.id): one for one in own if one.kind == "move"}
    return tuple(
        one for one in own if one.kind != "move" or one.effect.copies_add_up or last[first_copy(one.id)] is one
    )


def _gathered(battle: Battle, who: Combatant) -> list[Active]:
    everyone, in_play = _survey(battle.play), who.place == "out" and who.key != NOBODY.key
    own = (*_once_each(own_effects(battle.play, who)), *(everyone.field if in_play else ()))
    if not (own or everyone.auras):
        return []
    effects = [standing(battle, who, one) for one in own]
    # An effect may ask about its own bearer to know whether it counts, and is then answered with these.
    battle.standing[id(who)] = battle.play.table, who, [me for me in effects if not me.effect.when]
    if in_play and everyone.auras:
        effects += _spread(battle, who)
    return list(_with_conditions(_that_count(effects)))


def active_on(battle: Battle, who: Combatant) -> list[Active]:
    """Return the effects that count on a row now, with the conditions that they bring."""
    remembered = battle.standing.get(id(who))
    if remembered is None or remembered[0] is not battle.play.table:
        remembered = battle.standing[id(who)] = battle.play.table, who, _gathered(battle, who)
    effects: list[Active] = remembered[2]
    return effects


def is_present(who: Combatant | None) -> bool:
    """Whether it is out, and has not fainted."""
    return who is not None and who.place == "out" and not who.fainted
