"""A game's own figures about a combatant, an encounter or the whole table."""

from functools import cache
from typing import Any, ClassVar, Self

import msgspec
from msgspec.structs import replace

from rules.engine.draft import AnyDraft
from rules.model.state import Combatant, Encounter, Record, Sheets, Table

# Stored sheets never change, so each is converted once. Holding one here keeps its id from being given to another.
_converted: dict[int, tuple[object, "Sheet"]] = {}
_MOST_CONVERTED = 4_096


class Sheet(Record, frozen=True):
    """The core stores a sheet as plain JSON under its `slot`, and never looks inside."""

    slot: ClassVar[str]

    @classmethod
    def of(cls, holder: Combatant | Encounter | Table) -> Self:
        stored = holder.sheets.get(cls.slot)
        if stored is None:
            blank: Self = _blank(cls)
            return blank
        known = _converted.get(id(stored))
        if known and type(known[1]) is cls:
            return known[1]
        if len(_converted) >= _MOST_CONVERTED:
            _converted.clear()
        sheet = msgspec.convert(stored, cls, str_keys=True)
        _converted[id(stored)] = stored, sheet
        return sheet

    @classmethod
    def edit(cls, play: AnyDraft, who: Combatant, /, **changes: object) -> Combatant:
        who = play.now(who)
        sheets = cls._changed(who, changes)
        return who if sheets == who.sheets else play.edit(who, sheets=sheets)

    @classmethod
    def edit_encounter(cls, play: AnyDraft, /, **changes: object) -> None:
        play.edit_encounter(sheets=cls._changed(play.encounter, changes))

    @classmethod
    def edit_table(cls, play: AnyDraft, /, **changes: object) -> None:
        play.edit_table(sheets=cls._changed(play.table, changes))

    def put_in_encounter(self, play: AnyDraft) -> None:
        play.edit_encounter(sheets=self._among(play.encounter.sheets))

    @classmethod
    def _changed(cls, holder: Combatant | Encounter | Table, changes: dict[str, object]) -> Sheets:
        was = cls.of(holder)
        now = replace(was, **changes)
        return holder.sheets if now == was else now._among(holder.sheets)

    def _among(self, sheets: Sheets) -> Sheets:
        # Through JSON, so that what is in memory equals what is read back from disk.
        plain = msgspec.json.decode(msgspec.json.encode(self))
        return {slot: sheet for slot, sheet in {**sheets, self.slot: plain}.items() if sheet}


@cache
def _blank(shape: Any) -> Any:
    return shape()
