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
    return {key: was for key in {**then, **now} if (was := then.get(key)) is not now.get(key) and was != now.get(key)}


def _put_back(now: dict[K, V], differing: Mapping[K, V | None]) -> dict[K, V]:
    if not differing:
        return now
    return {key: entry for key, entry in sorted({**now, **differing}.items()) if entry is not None}


class Earlier(Record, frozen=True):
    """None stands for an entry that was not yet there. A row has only those of its sheets that differ."""

    encounter: Encounter
    next_key: int
    combatants: dict[int, Combatant | None] = {}
    alike: dict[int, tuple[str, ...]] = {}  # The slots of the sheets that are left out of each.
    pc: dict[int, Combatant | None] = {}
    definitions: dict[str, Definition | None] = {}
    sheets: Sheets | None = None

    @classmethod
    def between(cls, then: Table, now: Table) -> "Earlier":
        rows, alike = _differing(then.combatants, now.combatants), {}
        for key, was in rows.items():
            if was and key in now.combatants:
                slots = sorted(slot for slot, one in was.sheets.items() if now.combatants[key].sheets.get(slot) == one)
                rows[key], alike[key] = replace(was, sheets=was.sheets.without(*slots)), tuple(slots)
        pc, definitions = _differing(then.pc, now.pc), _differing(then.definitions, now.definitions)
        sheets = None if then.sheets == now.sheets else then.sheets
        return cls(then.encounter, then.next_key, rows, alike, pc, definitions, sheets)

    def table(self, now: Table) -> Table:
        rows = dict(self.combatants)
        for key, slots in self.alike.items():
            if was := rows[key]:
                sheets = now.combatants[key].sheets
                rows[key] = replace(was, sheets=was.sheets.holding({slot: sheets[slot] for slot in slots}))
        return replace(
            now,
            encounter=self.encounter,
            next_key=self.next_key,
            combatants=_put_back(now.combatants, rows),
            pc=_put_back(now.pc, self.pc),
            definitions=_put_back(now.definitions, self.definitions),
            sheets=now.sheets if self.sheets is None else self.sheets,
        )
