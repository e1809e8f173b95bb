"""Format 1, which release 1.0.0 wrote: a step held each combatant that it changed, whole, before and after."""

from typing import Any

from msgspec import Raw, field
from msgspec.structs import asdict, replace

from rules.model.state import Combatant, Definition, Encounter, Parked, Record, Sheets, Table, empty_table
from saves.format.changes import changes_between
from saves.format.decoding import decode
from saves.format.records import Delta, Step


class Format1Step(Step, frozen=True):
    before: Raw = Raw()
    after: Raw = Raw()
    left_unseen: dict[int, str | None] = field(default={}, name="veiled")


class _Patch(Record, frozen=True):
    """What to put in place. In the four collections, None takes an entry out."""

    combatants: dict[int, Combatant | None] = {}
    pc: dict[int, Combatant | None] = {}
    parked: dict[int, Parked | None] = {}
    definitions: dict[str, Definition | None] = {}
    encounter: Encounter | None = None
    next_key: int | None = None
    encounters: int | None = None
    sheets: Sheets | None = None


_BLANK = empty_table("")


def _as_table(raw: Raw) -> Table:
    """Return a table that holds only what one side of a step names."""
    parts: dict[str, Any] = {}
    for name, part in asdict(decode(raw, _Patch)).items():
        if isinstance(part, dict) and name != "sheets":
            parts[name] = {key: entry for key, entry in part.items() if entry is not None}
        elif part is not None:
            parts[name] = part
    return replace(_BLANK, **parts)


def delta_of(step: Format1Step) -> Delta:
    return Delta(tuple(changes_between(_as_table(step.before), _as_table(step.after))))
