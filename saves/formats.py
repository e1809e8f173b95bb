"""The save format. A change to these shapes, or to a record in rules/, needs a new number and a migration here."""

from typing import Annotated

import msgspec
from msgspec import Meta, Raw, Struct

from rules import catalog
from rules.common.health.stages import SHORT
from rules.common.roster.fields import SIZE_SYNONYMS, SIZES
from rules.dex.types import TYPES
from rules.model.log import Entry
from rules.model.state import Combatant, Encounter, Record, Table
from rules.text.refusal import Refusal

FORMAT = 1
Time = Annotated[int, Meta(ge=0, le=2**35)]


class Step(Record, frozen=True):
    """One line that was played. Its changes stay as JSON until an undo or a redo needs them."""

    id: int
    parent: int
    line: str
    time: Time
    round: int
    encounter: int  # The key of the encounter in which the line was typed.
    entries: tuple[Entry, ...]
    before: Raw
    after: Raw
    overruled: bool = False
    veiled: dict[int, str | None] = {}  # Those who left in this step while disguised (the name shown) or hidden.


class Head(Record, frozen=True):
    """The whole state, and where it stands in the history."""

    format: int
    table: Table
    saved: Time
    step: int = 0  # The latest step in effect.
    undone: tuple[int, ...] = ()  # What redo would bring back, the next one last.
    steps_made: int = 0


class SaveFile(Struct, forbid_unknown_fields=True):
    """A TinyDB file: two tables of documents by id. Each history file has this shape too."""

    session: dict[int, Head]
    steps: dict[int, Step] = {}

    @property
    def head(self) -> Head:
        return self.session[1]


class Damaged(Exception):
    """A file that is not a good save. Its text says what is wrong."""


class _Stamp(Struct):
    format: int


class _Stamped(Struct):
    session: dict[int, _Stamp]


def refuse_newer(format: int, what: str) -> None:
    if format > FORMAT:
        raise Refusal(f"{what} is in save format {format}, from a newer Tallgrass: upgrade to open it.")


def check_sheets(rules: str, holder: Combatant | Encounter) -> None:
    shapes = catalog.game(rules).sheets
    for slot, sheet in holder.sheets.items():
        if slot not in shapes:
            raise Damaged(f"it has figures for {slot}, which its game lacks")
        msgspec.convert(sheet, shapes[slot], str_keys=True)


def check_combatant(rules: str, key: int, who: Combatant) -> None:
    sound = (
        key == who.key
        and (who.species or who.nickname)
        and (who.hp is None) == (who.max_hp is None)
        and (who.number is None) == (who.place == "pc")
        and all(type in TYPES for type in who.types)
        and all(stat in SHORT for stat in who.stages)
        and all(status.id for status in who.statuses)
        and (who.size is None or who.size in SIZES or who.size in SIZE_SYNONYMS)
    )
    if not sound:
        raise Damaged(f"combatant {key} does not add up")
    check_sheets(rules, who)


def _check(file: SaveFile) -> None:
    if list(file.session) != [1] or file.head.format != FORMAT or file.head.table.rules not in catalog.GAMES:
        raise Damaged("it names no known game and format")
    head, table = file.head, file.head.table
    for group in (table.combatants, table.pc, *(parked.combatants for parked in table.parked.values())):
        for key, who in group.items():
            check_combatant(table.rules, key, who)
    for encounter in (table.encounter, *(parked.encounter for parked in table.parked.values())):
        check_sheets(table.rules, encounter)
    steps_fit = all(0 <= step.parent < id == step.id <= head.steps_made for id, step in file.steps.items())
    if not (steps_fit and 0 <= head.step <= head.steps_made):
        raise Damaged("its steps are out of order")


FAULTS = (msgspec.DecodeError, UnicodeDecodeError, RecursionError)


def read_save(content: bytes, what: str) -> SaveFile:
    """Decode and check a file. Raises `Damaged`, or a `Refusal` for one from a newer release."""
    try:
        try:
            file = msgspec.json.decode(content, type=SaveFile)
            refuse_newer(max((head.format for head in file.session.values()), default=0), what)
        except msgspec.ValidationError:
            for stamp in msgspec.json.decode(content, type=_Stamped).session.values():
                refuse_newer(stamp.format, what)
            raise
        _check(file)
    except FAULTS as error:
        raise Damaged(str(error) if content else "it is empty") from error
    return file


class _StepsOnly(Struct):
    steps: dict[int, Step]


def read_steps(content: bytes) -> dict[int, Step]:
    """Decode only the steps of a history file."""
    try:
        return msgspec.json.decode(content, type=_StepsOnly).steps
    except FAULTS as error:
        raise Damaged(str(error)) from error
