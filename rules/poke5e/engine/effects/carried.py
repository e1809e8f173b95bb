"""What one row carries: its statuses, lasting effects, ability, item and talents, whether or not they count."""

from collections.abc import Callable, Iterator
from functools import wraps
from operator import attrgetter, itemgetter
from typing import Any, TypeVar

from msgspec import Struct

from rules.game.play import Play
from rules.model.state import Combatant
from rules.poke5e.data.lookup import move_of
from rules.poke5e.data.move_record import Move
from rules.poke5e.data.records import Described
from rules.poke5e.editions import Edition
from rules.poke5e.engine import on
from rules.poke5e.engine.effects.effect import MODIFIERS, Active, Effect, EffectKind
from rules.poke5e.engine.effects.features import known_ability, known_item
from rules.poke5e.engine.effects.registry import conditions_of, effect_as_kept, effect_called
from rules.poke5e.engine.effects.sheets import EffectState, Fighter, first_copy, origin_of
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
from rules.poke5e.engine.records.battle import Battle, battle_of
from rules.poke5e.engine.records.modifiers import Rank
from rules.poke5e.sheet import Stats
from rules.poke5e.traits import ability_of
from rules.text.words import fold

T = TypeVar("T")

PLAIN = EffectState()
_STATUS, _LASTING, _ABILITY, _ITEM, _TALENT, FIELD_RANK, AURA_RANK = range(7)
_id_of = attrgetter("id")
Unbound = tuple[Effect, EffectKind, str, str, EffectState, Rank]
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


def _lasting(play: Play, id: str, state: EffectState) -> Unbound:
    return effect_as_kept(id, state), "move", id, effect_name(play, id), state, (_LASTING, 0, state.order, id)


def bound(battle: Battle, who: Combatant, unbound: list[Unbound]) -> list[Active]:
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

    every: list[Unbound]
    lasting: list[Unbound]
    with_statuses: "dict[object, RowEffects]" = {}


class RowEffects(Struct, frozen=True):
    """Those, after its statuses and before its talents."""

    every: list[Unbound]
    lasting: list[Unbound]
    events: set[object]  # That they handle.
    spreads: bool
    may_lapse: bool  # One of them has an `ends_when`.
    has_talents: bool
    further: list[str]  # The ids of the abilities that talents give it.
    all_count: bool  # None has a condition, brings one, suppresses another or is a further copy.
    derived: dict[object, Any] = {}  # What else has been worked out from the same.


def _ability(play: Play, id: str, order: int = 0) -> list[Unbound]:
    known = known_ability(play, id)
    rank = (_ABILITY, 0, order, id)
    return [(known.feature.effect, "ability", id, known.name, PLAIN, rank)] if known.feature else []


@by_its_sheets
def _carried(play: Play, who: Combatant) -> _Carried:
    lasting = [_lasting(play, id, state) for id, state in Fighter.of(who).oldest_first()]
    every = lasting.copy()
    if id := ability_now(who):
        every += _ability(play, id)
    for order, id in enumerate(dict.fromkeys(Stats.of(who).items)):  # Ruling: two of a kind do not add up.
        if (known := known_item(play, id)).feature:
            every.append((known.feature.effect, "item", id, known.name, PLAIN, (_ITEM, 0, order, id)))
    return _Carried(every, lasting)


def _statuses(edition: Edition, who: Combatant) -> Iterator[Unbound]:
    """They rank in the order in which they are declared."""
    conditions, states = conditions_of(edition), Fighter.of(who).statuses
    implied = [id for id, one in conditions.items() if one.at_no_hp] if who.hp == 0 else []
    for id in dict.fromkeys((*(status.id for status in who.statuses), *implied)):
        name, state = id.replace("-", " "), states.get(id, PLAIN)
        rank = (_STATUS, 0, list(conditions).index(id) if id in conditions else len(conditions), id)
        if id in conditions:
            yield conditions[id].effect, "status", id, name, state, rank
        if state.figures:
            yield MODIFIERS, "status", id, name, state, rank


def _talents(own: Holding, trainers: Holding) -> Iterator[Unbound]:
    for talent, effect, times in sorted(standing_effects(own, trainers), key=lambda one: one[0].id):
        yield effect, "talent", talent.id, talent.name, EffectState(stacks=times), (_TALENT, 0, 0, talent.id)


def row_effects(play: Play, who: Combatant) -> RowEffects:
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
        carried.with_statuses[key] = RowEffects(
            every, carried.lasting, events, spreads, lapses, has_talents, further, all_count
        )
    return carried.with_statuses[key]


def lasting_on(battle: Battle, who: Combatant, as_given: bool = False) -> list[Active]:
    """The lasting effects that a row has now, or had as it is given, whether or not they count."""
    who = who if as_given else battle.play.now(who)
    if Fighter.slot not in who.sheets:
        return []
    return bound(battle, who, _carried(battle.play, who).lasting)
