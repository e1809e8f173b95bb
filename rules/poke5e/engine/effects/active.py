"""Every effect that stands on a row now: its statuses, lasting effects, ability, item and talents, auras, the field."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from functools import wraps
from itertools import compress
from operator import attrgetter, is_not, itemgetter
from typing import Any, TypeVar

from msgspec import Struct
from msgspec.structs import replace

from rules.game.play import Play
from rules.model.state import Combatant, Table
from rules.poke5e.data.lookup import move_of
from rules.poke5e.data.move_record import Move
from rules.poke5e.data.records import Described
from rules.poke5e.editions import Edition
from rules.poke5e.engine import on
from rules.poke5e.engine.effects.effect import MODIFIERS, Active, Effect, EffectKind, Tag, Trait
from rules.poke5e.engine.effects.features import known_ability, known_item
from rules.poke5e.engine.effects.registry import conditions_of, effect_as_kept, effect_called
from rules.poke5e.engine.effects.sheets import Battlefield, EffectState, Fighter, first_copy, origin_of
from rules.poke5e.engine.effects.talents import (
    NO_TALENTS,
    Holding,
    Talent,
    abilities_given,
    standing_effects,
    talent_called,
    talents_of,
    trainers_talents,
)
from rules.poke5e.engine.effects.weather import GROUPS
from rules.poke5e.engine.records.battle import Battle, battle_of
from rules.poke5e.engine.records.modifiers import Rank
from rules.poke5e.engine.records.strike import NOBODY
from rules.poke5e.sheet import Stats
from rules.poke5e.training import Training
from rules.poke5e.traits import ability_of, possible_abilities
from rules.text.words import fold

T = TypeVar("T")

_PLAIN = EffectState()
_STATUS, _LASTING, _ABILITY, _ITEM, _TALENT, _FIELD, _AURA = range(7)
_id_of = attrgetter("id")
_Unbound = tuple[Effect, EffectKind, str, str, EffectState, Rank]
"""An `Active`'s last fields. A lasting effect's state may have counted down since."""


def effect_name(play: Play, id: str) -> str:
    base = origin_of(id)
    record: Move | Described | Talent | None = (
        move_of(play, base)
        or play.data.get("abilities", fold(base), Described)
        or play.data.get("items", fold(base), Described)
    )
    record = record or talent_called(play.game.edition, base)
    return record.name if record else base.replace("-", " ").title()


def _lasting(play: Play, id: str, state: EffectState) -> _Unbound:
    return effect_as_kept(id, state), "move", id, effect_name(play, id), state, (_LASTING, 0, state.order, id)


def _bound(battle: Battle, who: Combatant, unbound: list[_Unbound]) -> list[Active]:
    bound = []
    for effect, kind, id, name, state, rank in unbound:
        now = Fighter.of(who).effects[id] if kind == "move" else state
        bound.append(Active(battle, who, who, effect, kind, id, name, now, rank))
    return bound


def as_active(battle: Battle, who: Combatant, id: str, state: EffectState) -> Active:
    return Active(battle, who, who, *_lasting(battle.play, id, state))


def ability_now(who: Combatant) -> str | None:
    """Its ability's id, after the latest effect that has replaced it. "" is none, and None unknown."""
    derived = who.sheets.derived
    if ability_now not in derived:
        latest = (state for id, state in reversed(Fighter.of(who).oldest_first()) if effect_called(id).replaces_ability)
        replaced = next(latest, None)
        derived[ability_now] = str(replaced.memo.get("ability", "")) if replaced else ability_of(who)
    found: str | None = derived[ability_now]
    return found


def by_its_sheets(work: Callable[[Play, Combatant], T]) -> Callable[[Play, Combatant], T]:
    """Keep what follows from a row's sheets with those sheets. It must not go by a tally: PP, `Memory`, a countdown."""

    @wraps(work)
    def remembered(play: Play, who: Combatant) -> T:
        known = who.sheets.derived.get(work)
        if (
            known is None
            or known[0] is not play.data
            or known[1] is not play.table.definitions
            or known[2] is not play.game
        ):
            known = who.sheets.derived[work] = play.data, play.table.definitions, play.game, work(play, who)
        found: T = known[3]
        return found

    return remembered


class _Carried(Struct, frozen=True):
    """A row's lasting effects, ability and item."""

    every: list[_Unbound]
    lasting: list[_Unbound]
    with_statuses: "dict[object, _Own]" = {}


class _Own(Struct, frozen=True):
    """Those, after its statuses and before its talents."""

    every: list[_Unbound]
    lasting: list[_Unbound]
    events: set[object]  # That they handle.
    spreads: bool
    may_lapse: bool  # One of them has an `ends_when`.
    has_talents: bool
    further: list[str]  # The ids of the abilities that talents give it.
    all_count: bool  # None has a condition, brings one, suppresses another or is a further copy.
    derived: dict[object, Any] = {}  # What else has been worked out from the same.


def _ability(play: Play, id: str, order: int = 0) -> list[_Unbound]:
    known = known_ability(play, id)
    rank = (_ABILITY, 0, order, id)
    return [(known.feature.effect, "ability", id, known.name, _PLAIN, rank)] if known.feature else []


@by_its_sheets
def _carried(play: Play, who: Combatant) -> _Carried:
    lasting = [_lasting(play, id, state) for id, state in Fighter.of(who).oldest_first()]
    every = lasting.copy()
    if id := ability_now(who):
        every += _ability(play, id)
    for order, id in enumerate(dict.fromkeys(Stats.of(who).items)):  # Ruling: two of a kind do not add up.
        if (known := known_item(play, id)).feature:
            every.append((known.feature.effect, "item", id, known.name, _PLAIN, (_ITEM, 0, order, id)))
    return _Carried(every, lasting)


def _statuses(edition: Edition, who: Combatant) -> Iterator[_Unbound]:
    """They rank in the order in which they are declared."""
    conditions, states = conditions_of(edition), Fighter.of(who).statuses
    implied = [id for id, one in conditions.items() if one.at_no_hp] if who.hp == 0 else []
    for id in dict.fromkeys((*(status.id for status in who.statuses), *implied)):
        name, state = id.replace("-", " "), states.get(id, _PLAIN)
        rank = (_STATUS, 0, list(conditions).index(id) if id in conditions else len(conditions), id)
        if id in conditions:
            yield conditions[id].effect, "status", id, name, state, rank
        if state.figures:
            yield MODIFIERS, "status", id, name, state, rank


def _talents(own: Holding, trainers: Holding) -> Iterator[_Unbound]:
    for talent, effect, times in sorted(standing_effects(own, trainers), key=lambda one: one[0].id):
        yield effect, "talent", talent.id, talent.name, EffectState(stacks=times), (_TALENT, 0, 0, talent.id)


def _own(play: Play, who: Combatant) -> _Own:
    carried = _carried(play, who)
    own, trainers = talents_of(play, who), trainers_talents(play, who) if who.owner else NO_TALENTS
    key = (who.hp == 0, own, trainers, *map(_id_of, who.statuses)) if who.statuses else (who.hp == 0, own, trainers)
    if key not in carried.with_statuses:
        every = [*sorted(_statuses(battle_of(play).edition, who), key=itemgetter(5)), *carried.every]
        further: list[str] = []
        if own is not NO_TALENTS or trainers is not NO_TALENTS:
            further = [id for id in abilities_given(play, who, own, trainers) if id != ability_now(who)]
            at = sum(one[1] != "item" for one in every)
            every[at:at] = [one for order, id in enumerate(further, 1) for one in _ability(play, id, order)]
            every += _talents(own, trainers)
        events = {event for one in every for event in one[0].hooks}
        events.update(on.TURN_ENDS[one[0].repeat_save[1]] for one in every if one[0].repeat_save)
        is_plain = not any(one[0].when or one[0].conditions or one[2] != first_copy(one[2]) for one in every)
        spreads, all_count = any(one[0].spreads for one in every), is_plain and on.suppresses not in events
        lapses, has_talents = any(one[0].ends_when for one in every), own is not NO_TALENTS
        carried.with_statuses[key] = _Own(
            every, carried.lasting, events, spreads, lapses, has_talents, further, all_count
        )
    return carried.with_statuses[key]


class _Census(Struct, frozen=True):
    """Which rows carry what, by key."""

    data: object
    rules: object  # The game, and its house rules.
    rows: dict[int, Combatant]
    by_training: dict[object, Any]  # What has been worked out `per_training`.
    lasting: list[tuple[int, _Unbound]] = []
    timed: dict[int, list[tuple[int, _Unbound]]] = {}  # Those of them that each row's turns count down.
    may_lapse: list[int] = []
    with_auras: list[int] = []
    with_talents: list[int] = []
    own: dict[int, _Own] = {}
    all_events: set[object] = set()


_latest = _Census(None, None, {}, {})
"""From one line to the next, most rows are the very same objects, and so carry what they did."""


def _is_trained_alike(old: Combatant, new: Combatant) -> bool:
    is_alike = old.sheets.get(Training.slot) is new.sheets.get(Training.slot) and old.level == new.level
    return is_alike and old.owner == new.owner and old.species == new.species


def _still_carried(play: Play, rules: object) -> dict[int, _Own]:
    """Return what the latest census has of the rows that have not changed. It is nothing if anyone's talents have."""
    earlier, rows = _latest, play.table.combatants
    if earlier.data is not play.data or earlier.rules != rules or earlier.rows.keys() != rows.keys():
        return {}
    kept = earlier.own.copy()
    for key in compress(rows, map(is_not, rows.values(), earlier.rows.values())):
        if not _is_trained_alike(earlier.rows[key], rows[key]):
            return {}
        del kept[key]
    return kept


def _take_census(play: Play) -> _Census:
    global _latest
    table = play.table
    rules = play.game, table.definitions
    kept = _still_carried(play, rules)
    census = _Census(play.data, rules, table.combatants, _latest.by_training if kept else {})
    for key, who in table.combatants.items():
        own = census.own[key] = kept.get(key) or _own(play, who)
        if own.has_talents:
            census.with_talents.append(key)
        if own.every:
            census.all_events.update(own.events)
            for one in own.lasting:
                census.lasting.append((key, one))
                if one[4].rounds is not None:
                    census.timed.setdefault(one[4].timed_by or key, []).append((key, one))
            if own.may_lapse:
                census.may_lapse.append(key)
            if own.spreads and is_fighting(table, who):
                census.with_auras.append(key)
    _latest = table.derived[_Census] = census
    return census


def _census(play: Play) -> _Census:
    """It is taken again only when the rows stand otherwise, or a hit on many would cost their number squared."""
    census: _Census | None = play.table.derived.get(_Census)
    return census if census is not None and census.data is play.data else _take_census(play)


def _own_of(play: Play, who: Combatant) -> _Own:
    """A row may be given as it was earlier in the line."""
    return _census(play).own[who.key] if play.table.combatants.get(who.key) is who else _own(play, who)


def per_training(work: Callable[[Play], T]) -> Callable[[Play], T]:
    """Keep what follows from nothing but the rows' talents, bonds and owners. It must hold keys, not rows."""

    @wraps(work)
    def remembered(play: Play) -> T:
        derived = _census(play).by_training
        if work not in derived:
            derived[work] = work(play)
        found: T = derived[work]
        return found

    return remembered


def handling(play: Play, event: object) -> list[Combatant]:
    """The rows whose `own_effects` have a handler for an event, whether or not those count."""
    census = _census(play)
    if event not in census.all_events:
        return []
    return [play.table.combatants[key] for key, own in census.own.items() if event in own.events]


def may_lapse(play: Play) -> list[int]:
    """The keys of the rows with an effect that ends when something comes to hold."""
    return _census(play).may_lapse


def with_auras(play: Play) -> list[Combatant]:
    keys = _census(play).with_auras
    return [play.table.combatants[key] for key in keys] if keys else []


def any_talents(play: Play) -> bool:
    return bool(_census(play).with_talents)


def further_abilities(play: Play, who: Combatant) -> Sequence[str]:
    """The ids of those that talents give it. Ruling: what copies or replaces an ability goes by its first alone."""
    return _own_of(play, who).further if who.place == "pc" or _census(play).with_talents else ()


def abilities_now(play: Play, who: Combatant) -> list[str]:
    """The ids of all that it is known to have, its own first."""
    first, further = ability_now(who), further_abilities(play, who)
    return [first, *further] if first else [*further]


def has_ability(play: Play, who: Combatant, *ids: str) -> bool:
    return any(id in ids for id in abilities_now(play, who))


def abilities_in_doubt(play: Play, who: Combatant) -> list[str]:
    """Those that it could have while its own is unknown, but for any that a talent gives it anyway."""
    return [id for id in possible_abilities(who) if id not in further_abilities(play, who)]


def by_its_sheets_and_abilities(work: Callable[[Play, Combatant], T]) -> Callable[[Play, Combatant], T]:
    """As `by_its_sheets`, for what also goes by its further abilities, which may be its trainer's gift."""

    @wraps(work)
    def remembered(play: Play, who: Combatant) -> T:
        derived = _own_of(play, who).derived
        if remembered not in derived:
            derived[remembered] = work(play, who)
        found: T = derived[remembered]
        return found

    return remembered


def having(play: Play, what: Callable[[Play, Combatant], object], rows: Iterable[Combatant]) -> set[int]:
    """Return the keys of those rows, as they are now, that have any of something `by_its_sheets_and_abilities`."""
    own = _census(play).own
    return {who.key for who in rows if own[who.key].derived.get(what, True) and what(play, who)}


def backing(play: Play) -> list[Combatant]:
    """The trainers who have a talent, or whose Pokémon has one, and any Pokémon that is their choice for one."""
    rows = play.table.combatants
    keys = {rows[key].owner or key for key in _census(play).with_talents}
    trainers = [who for key in sorted(keys) if (who := rows.get(key)) and who.is_trainer]
    return trainers and [*trainers, *(who for who in play.table.here_and_in_pc if Training.of(who).picked_by)]


def own_effects(battle: Battle, who: Combatant) -> list[Active]:
    """Its statuses, lasting effects, ability, item and talents, before anything is asked about whether they count."""
    return _bound(battle, who, _own_of(battle.play, who).every)


def lasting_on(battle: Battle, who: Combatant, as_given: bool = False) -> list[Active]:
    """The lasting effects that a row has now, or had as it is given, whether or not they count."""
    who = who if as_given else battle.play.now(who)
    if Fighter.slot not in who.sheets:
        return []
    return _bound(battle, who, _carried(battle.play, who).lasting)


def every_lasting(
    battle: Battle, which: Callable[[int, EffectState], object] = lambda key, state: True
) -> list[Active]:
    """Those on any row. `which` is given each one's bearer's key, and its state before any countdown."""
    rows, found = battle.play.table.combatants, []
    for key, one in _census(battle.play).lasting:
        if which(key, one[4]):
            found += _bound(battle, rows[key], [one])
    return found


def timed_by(battle: Battle, who: Combatant) -> list[Active]:
    """Those on any row that this one's turns count down."""
    rows, found = battle.play.table.combatants, []
    for key, one in _census(battle.play).timed.get(who.key, ()):
        found += _bound(battle, rows[key], [one])
    return found


def _field(battle: Battle, who: Combatant) -> Iterator[Active]:
    play = battle.play
    summoned = Battlefield.of(play.encounter).summoned
    for tag in sorted(tag for tag in play.encounter.scene if tag in GROUPS):
        brought, rank = summoned.get(GROUPS[tag]), (_FIELD, 0, 0, tag)
        state = brought.state if brought and brought.tag == tag else _PLAIN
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
                yield replace(aura, who=who, effect=me.effect.spreads, rank=(_AURA, owner.key, me.rank[2], me.id))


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
    census = _census(play)
    own = census.own[who.key] if play.table.combatants.get(who.key) is who else _own(play, who)
    is_alone = not (play.table.encounter.scene or census.with_auras)
    if own.all_count and is_alone:
        return _bound(battle, who, own.every) if own.every else []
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
    census = _census(battle.play)
    own, is_alone = census.own.get(who.key), not (census.with_auras or battle.play.table.encounter.scene)
    return [] if own and own.all_count and is_alone and event not in own.events else active_on(battle, who)


def auras_on(battle: Battle, who: Combatant) -> list[Active]:
    """Others' auras that count on a row now."""
    return [me for me in active_on(battle, who) if me.owner.key != who.key] if with_auras(battle.play) else []


def giving_trait(battle: Battle, who: Combatant, trait: Trait) -> Active | None:
    return next((me for me in active_on(battle, who) if trait in me.effect.traits), None)


def has_tag(battle: Battle, who: Combatant, tag: Tag) -> bool:
    return any(tag in me.effect.tags for me in active_on(battle, who))


def is_present(who: Combatant | None) -> bool:
    """Whether it is out, and has not fainted."""
    return who is not None and who.place == "out" and not who.fainted


def is_fighting(table: Table, who: Combatant | None) -> bool:
    """Whether it is present, and does not sit the encounter out."""
    return who is not None and is_present(who) and not table.sits_out(who)
