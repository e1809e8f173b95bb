"""Which rows carry what. It is taken once for a table, so that a question about everyone asks no row again."""

from collections.abc import Callable, Iterable, Sequence
from functools import wraps
from itertools import compress
from operator import is_not
from typing import Any, TypeVar

from msgspec import Struct

from rules.game.play import Play
from rules.model.state import Combatant, Table
from rules.poke5e.engine.effects.carried import (
    RowEffects,
    Unbound,
    ability_now,
    bound,
    row_effects,
)
from rules.poke5e.engine.effects.effect import Active
from rules.poke5e.engine.effects.sheets import EffectState
from rules.poke5e.engine.records.battle import Battle
from rules.poke5e.training import Training
from rules.poke5e.traits import possible_abilities

T = TypeVar("T")


class Census(Struct, frozen=True):
    """Which rows carry what, by key."""

    data: object
    rules: object  # The game, and its house rules.
    rows: dict[int, Combatant]
    by_training: dict[object, Any]  # What has been worked out `per_training`.
    lasting: list[tuple[int, Unbound]] = []
    timed: dict[int, list[tuple[int, Unbound]]] = {}  # Those of them that each row's turns count down.
    may_lapse: list[int] = []
    with_auras: list[int] = []
    with_talents: list[int] = []
    own: dict[int, RowEffects] = {}
    all_events: set[object] = set()


_latest = Census(None, None, {}, {})
"""From one line to the next, most rows are the very same objects, and so carry what they did."""


def _is_trained_alike(old: Combatant, new: Combatant) -> bool:
    is_alike = old.sheets.get(Training.slot) is new.sheets.get(Training.slot) and old.level == new.level
    return is_alike and old.owner == new.owner and old.species == new.species


def _still_carried(play: Play, rules: object) -> dict[int, RowEffects]:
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


def _take_census(play: Play) -> Census:
    global _latest
    table = play.table
    rules = play.game, table.definitions
    kept = _still_carried(play, rules)
    census = Census(play.data, rules, table.combatants, _latest.by_training if kept else {})
    for key, who in table.combatants.items():
        own = census.own[key] = kept.get(key) or row_effects(play, who)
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
    _latest = table.derived[Census] = census
    return census


def census_of(play: Play) -> Census:
    """It is taken again only when the rows stand otherwise, or a hit on many would cost their number squared."""
    census: Census | None = play.table.derived.get(Census)
    return census if census is not None and census.data is play.data else _take_census(play)


def carried_by(play: Play, who: Combatant) -> RowEffects:
    """A row may be given as it was earlier in the line."""
    return census_of(play).own[who.key] if play.table.combatants.get(who.key) is who else row_effects(play, who)


def per_training(work: Callable[[Play], T]) -> Callable[[Play], T]:
    """Keep what follows from nothing but the rows' talents, bonds and owners. It must hold keys, not rows."""

    @wraps(work)
    def remembered(play: Play) -> T:
        derived = census_of(play).by_training
        if work not in derived:
            derived[work] = work(play)
        found: T = derived[work]
        return found

    return remembered


def handling(play: Play, event: object) -> list[Combatant]:
    """The rows whose `own_effects` have a handler for an event, whether or not those count."""
    census = census_of(play)
    if event not in census.all_events:
        return []
    return [play.table.combatants[key] for key, own in census.own.items() if event in own.events]


def may_lapse(play: Play) -> list[int]:
    """The keys of the rows with an effect that ends when something comes to hold."""
    return census_of(play).may_lapse


def with_auras(play: Play) -> list[Combatant]:
    keys = census_of(play).with_auras
    return [play.table.combatants[key] for key in keys] if keys else []


def any_talents(play: Play) -> bool:
    return bool(census_of(play).with_talents)


def further_abilities(play: Play, who: Combatant) -> Sequence[str]:
    """The ids of those that talents give it. Ruling: what copies or replaces an ability goes by its first alone."""
    return carried_by(play, who).further if who.place == "pc" or census_of(play).with_talents else ()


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
        derived = carried_by(play, who).derived
        if remembered not in derived:
            derived[remembered] = work(play, who)
        found: T = derived[remembered]
        return found

    return remembered


def having(play: Play, what: Callable[[Play, Combatant], object], rows: Iterable[Combatant]) -> set[int]:
    """Return the keys of those rows, as they are now, that have any of something `by_its_sheets_and_abilities`."""
    own = census_of(play).own
    return {who.key for who in rows if own[who.key].derived.get(what, True) and what(play, who)}


def backing(play: Play) -> list[Combatant]:
    """The trainers who have a talent, or whose Pokémon has one, and any Pokémon that is their choice for one."""
    rows = play.table.combatants
    keys = {rows[key].owner or key for key in census_of(play).with_talents}
    trainers = [who for key in sorted(keys) if (who := rows.get(key)) and who.is_trainer]
    return trainers and [*trainers, *(who for who in play.table.here_and_in_pc if Training.of(who).picked_by)]


def own_effects(battle: Battle, who: Combatant) -> list[Active]:
    """Its statuses, lasting effects, ability, item and talents, before anything is asked about whether they count."""
    return bound(battle, who, carried_by(battle.play, who).every)


def every_lasting(
    battle: Battle, which: Callable[[int, EffectState], object] = lambda key, state: True
) -> list[Active]:
    """Those on any row. `which` is given each one's bearer's key, and its state before any countdown."""
    rows, found = battle.play.table.combatants, []
    for key, one in census_of(battle.play).lasting:
        if which(key, one[4]):
            found += bound(battle, rows[key], [one])
    return found


def timed_by(battle: Battle, who: Combatant) -> list[Active]:
    """Those on any row that this one's turns count down."""
    rows, found = battle.play.table.combatants, []
    for key, one in census_of(battle.play).timed.get(who.key, ()):
        found += bound(battle, rows[key], [one])
    return found


def is_present(who: Combatant | None) -> bool:
    """Whether it is out, and has not fainted."""
    return who is not None and who.place == "out" and not who.fainted


def is_fighting(table: Table, who: Combatant | None) -> bool:
    """Whether it is present, and does not sit the encounter out."""
    return who is not None and is_present(who) and not table.sits_out(who)
