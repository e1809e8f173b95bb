"""The difference between two tables. Undo and redo apply stored results; nothing is ever replayed."""

from typing import TypeVar

from rules.model.state import Combatant, Definition, Encounter, Parked, Record, Sheets, Table

K = TypeVar("K", int, str)
V = TypeVar("V")


class Patch(Record, frozen=True):
    """What to put in place. In the four collections, None takes an entry out."""

    combatants: dict[int, Combatant | None] = {}
    pc: dict[int, Combatant | None] = {}
    parked: dict[int, Parked | None] = {}
    definitions: dict[str, Definition | None] = {}
    encounter: Encounter | None = None
    next_key: int | None = None
    encounters: int | None = None
    sheets: Sheets | None = None


def _changes(old: dict[K, V], new: dict[K, V]) -> dict[K, V | None]:
    if old is new:
        return {}
    changed = {key: value for key, value in new.items() if (was := old.get(key)) is not value and was != value}
    return {**changed, **dict.fromkeys(old.keys() - new.keys())}


def patch_between(old: Table, new: Table) -> Patch:
    return Patch(
        _changes(old.combatants, new.combatants),
        _changes(old.pc, new.pc),
        _changes(old.parked, new.parked),
        _changes(old.definitions, new.definitions),
        None if old.encounter == new.encounter else new.encounter,
        None if old.next_key == new.next_key else new.next_key,
        None if old.encounters == new.encounters else new.encounters,
        None if old.sheets == new.sheets else new.sheets,
    )


def _merged(held: dict[K, V], changes: dict[K, V | None]) -> dict[K, V]:
    if not changes:
        return held
    merged = {**held, **changes}
    return {key: value for key in sorted(merged) if (value := merged[key]) is not None}


def patched(table: Table, patch: Patch) -> Table:
    return Table(
        table.rules,
        patch.encounter or table.encounter,
        _merged(table.combatants, patch.combatants),
        _merged(table.pc, patch.pc),
        _merged(table.parked, patch.parked),
        _merged(table.definitions, patch.definitions),
        patch.next_key or table.next_key,
        patch.encounters or table.encounters,
        table.sheets if patch.sheets is None else patch.sheets,
    )
