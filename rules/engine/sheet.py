"""A game's own figures about a combatant, an encounter or the whole table."""

from typing import ClassVar, Self

from msgspec.structs import replace

from rules.engine.draft import AnyDraft
from rules.model.state import Combatant, Encounter, Record, Sheets, Table, blank

SHAPES: dict[str, type["Sheet"]] = {}
"""Those of the games that have been imported, by slot."""


class Sheet(Record, frozen=True):
    """It is saved under its `slot`. Give a field just the type that it declares, so that it reads back equal."""

    slot: ClassVar[str]
    bears_on_odds: ClassVar[bool] = False  # Those of a move. If so, `auto` plans with its `sketch`.

    def __init_subclass__(cls) -> None:
        SHAPES[cls.slot] = cls

    @classmethod
    def of(cls, holder: Combatant | Encounter | Table) -> Self:
        return holder.sheets.get(cls.slot) or blank(cls)  # type: ignore[return-value]

    @classmethod
    def edit(cls, play: AnyDraft, who: Combatant, /, **changes: object) -> Combatant:
        who = play.now(who)
        sheets = cls._changed(who, changes)
        return who if sheets is who.sheets else play.put_sheets(who, sheets)

    @classmethod
    def tally(cls, play: AnyDraft, who: Combatant, /, **changes: object) -> None:
        """The same as `edit`, for a running tally from which nothing is ever derived, such as PP or an action spent."""
        who = play.now(who)
        was = cls.of(who)
        if (now := replace(was, **changes)) != was:
            play.put_sheets(who, who.sheets.tallying(cls.slot, now))

    @classmethod
    def edit_encounter(cls, play: AnyDraft, /, **changes: object) -> None:
        if (sheets := cls._changed(play.encounter, changes)) is not play.encounter.sheets:
            play.edit_encounter(sheets=sheets)

    @classmethod
    def edit_table(cls, play: AnyDraft, /, **changes: object) -> None:
        play.edit_table(sheets=cls._changed(play.table, changes))

    def sketch(self) -> "Self | None":
        """Return it without whatever changes and cannot bear on the odds, such as a count of rounds."""
        return self

    def put_in_encounter(self, play: AnyDraft) -> None:
        play.edit_encounter(sheets=play.encounter.sheets.holding({self.slot: self}))

    @classmethod
    def _changed(cls, holder: Combatant | Encounter | Table, changes: dict[str, object]) -> Sheets:
        was = cls.of(holder)
        now = replace(was, **changes)
        return holder.sheets if now == was else holder.sheets.holding({cls.slot: now})
