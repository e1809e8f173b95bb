"""The save format. A field may be added, with a default; any other change needs a new number and upgrade.py."""

from random import SystemRandom
from typing import Annotated

import msgspec
from msgspec import Meta, Raw, Struct

from rules.model.log import Entry
from rules.model.played import PlayedFile
from rules.model.state import Record, Table
from saves.format.changes import Change

FORMAT = 3
Time = Annotated[int, Meta(ge=0, le=2**35)]
MARKS = 10**9


def new_id(number: int) -> int:
    """A step's id is its number and then nine random digits, so play from a restored older file repeats none."""
    return number * MARKS + SystemRandom().randrange(1, MARKS)


def number_of(id: int) -> int:
    """In format 1 a step's id was its number alone."""
    return id // MARKS or id


class Delta(Record, frozen=True):
    """What a step did to the table."""

    changes: tuple[Change, ...] = ()
    ties: Raw = Raw()  # Only format 2 has these, and nothing reads them.


class Step(Record, frozen=True, gc=False):
    """One line that was played. Its `Delta` and its record stay as JSON until an undo or a redo needs them."""

    id: int
    parent: int
    line: str
    time: Time
    round: Annotated[int, Meta(ge=0, le=MARKS)]
    encounter: int  # The key of the encounter in which the line was typed.
    entries: tuple[Entry, ...]
    delta: Raw = Raw()
    overruled: bool = False
    left_unseen: dict[int, str | None] = {}  # Those who left in this step while disguised (the name shown) or hidden.
    played: Raw = Raw()  # The `Played` of each of its lines. Formats 1 and 2 have none.
    file: PlayedFile | None = None
    takes_back: int = 0  # The older step that this one took back.
    gone_with_it: tuple[int, ...] = ()  # Later steps that only answered that one.
    retold: "tuple[Step, ...]" = ()  # The steps that come out otherwise without it, as they now stand.
    faints_undone: tuple[int, ...] = ()  # Format 2 retold no step, and only named those who had not fainted after all.


class Head(Record, frozen=True):
    """The whole state, and where it stands in the history."""

    format: int
    table: Table
    saved: Time
    step: int = 0  # The latest step in effect.
    undone: tuple[int, ...] = ()  # What redo would bring back, the next one last.
    steps_made: Annotated[int, Meta(ge=0, lt=MARKS)] = 0
    format_1_steps: int = 0  # How many of those were made in format 1.


class SaveFile(Struct, forbid_unknown_fields=True):
    """A TinyDB file: two tables of documents by id. Each history file has this shape too."""

    session: dict[int, Head]
    steps: dict[int, Step] = {}

    @property
    def head(self) -> Head:
        return self.session[1]


class Damaged(Exception):
    """A file that is not a good save. Its text says what is wrong."""


FAULTS = (msgspec.DecodeError, UnicodeDecodeError, RecursionError)
