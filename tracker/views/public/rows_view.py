"""What any viewer may know of a row, and of a line of the log."""

from typing import Any, Literal

from msgspec import Struct

from rules.game.display import Cell
from rules.game.ruleset import Band
from rules.model.log import Topic


class SeenStatus(Struct, frozen=True):
    tier: int | None
    rounds: int | None  # Only the party's.


class Figures(Struct, frozen=True):
    """What is known of a member of the party. A disguise still covers its species and types."""

    lv: int | None
    hp: int | None
    max_hp: int | None
    temp_hp: int
    init: float | None
    owner: str | None
    bag: dict[str, int] | None
    disguised: bool
    species: str | None
    types: tuple[str, ...]


class SeenColumn(Struct, frozen=True):
    title: str
    role: Literal["figure", "status", "extra", "odds"]


class SeenRow(Struct, frozen=True):
    """A row has no number here, since the gaps among numbers would count the hidden."""

    name: str
    side: Literal["wild", "party", "foe"]
    place: Literal["out", "benched", "pc", "fled"]
    is_trainer: bool
    turn: bool
    next: bool
    follows: bool  # It shares the turn of the row above it, or watches with it.
    fainted: bool
    sits_out: bool
    band: Band | None
    statuses: dict[str, SeenStatus]
    facts: dict[str, Any]  # Those that its game makes public.
    cells: tuple[tuple[Cell, ...], ...]  # For each of the view's columns.
    figures: Figures | None


class Told(Struct, frozen=True):
    text: str
    topic: Topic
    is_theirs: bool = False  # In a trainer's log: it names one of their team.
