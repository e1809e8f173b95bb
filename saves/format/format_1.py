"""Format 1, which release 1.0.0 wrote: a step held each combatant that it changed, whole, before and after."""

import re
from collections.abc import Iterator, Sequence
from typing import Any

import msgspec
from msgspec import Raw, field
from msgspec.structs import asdict, replace

from rules.model.log import Entry, Named
from rules.model.state import Combatant, Definition, Encounter, Parked, Record, Sheets, Table, empty_table
from rules.model.ties import Tie
from saves.format.changes import Change, changes_between
from saves.format.records import Delta, Step

_MOVED_HP = re.compile(r"(takes|regains) (\d+).*?(-?\d+) → (-?\d+)\)")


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
    for name, part in asdict(msgspec.json.decode(raw, type=_Patch)).items():
        if isinstance(part, dict):
            parts[name] = {key: entry for key, entry in part.items() if entry is not None}
        elif part is not None:
            parts[name] = part
    return replace(_BLANK, **parts)


def _logged_ties(entry: Entry, found: re.Match[str], after: Table) -> Iterator[Tie]:
    """A hit or a healing may have met a limit, and damage "from" something may have come of any status."""
    amount, old, new = map(int, found.group(2, 3, 4))
    for key in [part.key for part in entry.public if isinstance(part, Named)] or after.combatants:
        who = after.get(key)
        overkill = found[1] == "takes" and new == 0 and old < amount
        topped_up = found[1] == "regains" and (who is None or new == who.max_hp)
        if overkill or topped_up:
            yield Tie("limit", key, ("hp",))
        if who and " from " in found[0]:
            yield from (Tie("effect", key, (status.id,)) for status in who.statuses)


def _spends_one(change: Change) -> bool:
    return isinstance(change.old, int) and change.new == change.old - 1 and bool({"pp", "bag"} & set(change.at))


def _ties(step: Step, changes: Sequence[Change], after: Table) -> Iterator[Tie]:
    """A figure counts as set, unless the log shows a hit or a healing, or one PP or one ball was spent."""
    moves = [(entry, found) for entry in step.entries if (found := _MOVED_HP.search(entry.text))]
    for entry, found in moves:
        yield from _logged_ties(entry, found, after)
    for change in changes:
        moved = (moves and change.at[-1] in ("hp", "temp_hp")) or _spends_one(change)
        if change.at[0] == "combatants" and len(change.at) > 2 and not moved:
            yield Tie("set", int(change.at[1]), change.at[2:])


def delta_of(step: Format1Step) -> Delta:
    """Format 1 kept no ties. They are read from the step, and where it leaves a doubt there is taken to be one."""
    after = _as_table(step.after)
    changes = changes_between(_as_table(step.before), after)
    return Delta(tuple(changes), tuple(_ties(step, changes, after)))
