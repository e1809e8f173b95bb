"""An earlier table of the same encounter, kept as the little in which it differs from the present one."""

from collections.abc import Mapping
from typing import TypeVar

from msgspec.structs import replace

from rules.model.state import Combatant, Definition, Encounter, Record, Sheets, Table

K = TypeVar("K", bound=int | str)
V = TypeVar("V")


def _differing(then: Mapping[K, V], now: Mapping[K, V]) -> dict[K, V | None]:
    if then is now:
        return {}
    return {key: then.get(key) for key in (*then, *now) if then.get(key) is not now.get(key)}


def _put_back(now: dict[K, V], differing: Mapping[K, V | None]) -> dict[K, V]:
    if not differing:
        return now
    return {key: entry for key, entry in sorted({**now, **differing}.items()) if entry is not None}


def _differing_sheets(then: Sheets, now: Sheets) -> Sheets:
    """A blank one stands for a sheet that was not yet there."""
    return Sheets({slot: was or type(now[slot])() for slot, was in _differing(then, now).items()})


class Earlier(Record, frozen=True):
    """None stands for an entry that was not yet there. A row has only those of its sheets that differ."""

    encounter: Encounter
    next_key: int
    combatants: dict[int, Combatant | None] = {}
    pc: dict[int, Combatant | None] = {}
    definitions: dict[str, Definition | None] = {}
    sheets: Sheets | None = None

    @classmethod
    def between(cls, then: Table, now: Table) -> "Earlier":
        rows = _differing(then.combatants, now.combatants)
        for key, was in rows.items():
            if was and key in now.combatants:
                rows[key] = replace(was, sheets=_differing_sheets(was.sheets, now.combatants[key].sheets))
        pc, definitions = _differing(then.pc, now.pc), _differing(then.definitions, now.definitions)
        sheets = None if then.sheets is now.sheets else then.sheets
        return cls(then.encounter, then.next_key, rows, pc, definitions, sheets)

    def table(self, now: Table) -> Table:
        rows = dict(self.combatants)
        for key, was in rows.items():
            if was and key in now.combatants:
                rows[key] = replace(was, sheets=now.combatants[key].sheets.holding(was.sheets))
        return replace(
            now,
            encounter=self.encounter,
            next_key=self.next_key,
            combatants=_put_back(now.combatants, rows),
            pc=_put_back(now.pc, self.pc),
            definitions=_put_back(now.definitions, self.definitions),
            sheets=now.sheets if self.sheets is None else self.sheets,
        )
