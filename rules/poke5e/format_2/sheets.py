"""The battle's sheets as format 2 saved them. They never change.

A stored step names a place in their JSON, so each must encode as it did, with the same defaults left out.
"""

from typing import Literal

from rules.engine.sheet import Sheet
from rules.model.played import Faces
from rules.model.state import NO_SHEETS, Combatant, Position, Record, Sheets, Table
from rules.poke5e.engine.records.asked import UseKind
from rules.poke5e.sheet import Stats


class State2(Record, frozen=True):
    by: int | None = None
    stacks: int = 1
    rounds: int | None = None
    counts_at: Literal["start", "end"] = "end"
    timed_by: int | None = None
    fresh: bool = False
    concentration: bool = False
    passing: bool = False
    charging: bool = False
    inverted: bool = False
    spared: tuple[str, ...] = ()
    level: int = 1
    power: int = 0
    dc: int = 0
    stab: int = 0
    number: int = 0
    word: str = ""
    other: int | None = None
    modifiers: dict[str, int] = {}
    likeness: Combatant | None = None


class Fighter2(Sheet, frozen=True):
    slot = "5e-battle"

    effects: dict[str, State2] = {}
    statuses: dict[str, State2] = {}
    concentrating: str | None = None
    used: dict[str, int] = {}
    legendary: int = 0
    successes: int = 0
    failures: int = 0


class Summoned2(Record, frozen=True):
    tag: str
    borne: State2
    effect: str = ""
    position: Position | None = None


class Battlefield2(Sheet, frozen=True):
    slot = "5e-field"

    summoned: dict[str, Summoned2] = {}
    doubles_prizes: bool = False


class Answered2(Record, frozen=True):
    """What a reaction kept of the move that it answered."""

    move: str
    dealt: int = 0
    statuses: tuple[str, ...] = ()


class Asked2(Record, frozen=True):
    adv: bool = False
    dis: bool = False
    mod: int = 0
    crit: bool = False
    hits: int | None = None
    total: int | None = None
    type: str = ""
    pick: str = ""
    saved: tuple[int, ...] | None = None
    answered: Answered2 | None = None


class Use2(Record, frozen=True):
    user: Combatant
    id: str
    targets: tuple[int, ...] = ()
    kind: UseKind = "move"
    asked: Asked2 = Asked2()
    dice: dict[str, Faces] = {}


class Owed2(Record, frozen=True):
    kind: Literal["save", "concentration", "check"]
    key: int
    ability: str
    dc: int
    name: str
    against: tuple[str, ...] = ()
    source: int | None = None
    effect: str = ""
    bearer: int | None = None
    borne: State2 = State2()
    used: Use2 | None = None  # The use that waits, and which of its strikes.
    index: int = 0
    after_damage: bool = False  # The save is only for a side effect.
    passing: dict[str, State2] = {}  # What reactions had given the row against that use.
    scene: tuple[str, ...] | None = None
    roll: str = "owed"


class OwedRolls2(Sheet, frozen=True):
    slot = "5e-rolls"

    queue: tuple[Owed2, ...] = ()


class Offer2(Record, frozen=True):
    key: int
    id: str
    name: str


class Move2(Record, frozen=True):
    """A move or a hit that could still be answered, with what it changed as that was before."""

    used: Use2
    rows: dict[int, Combatant]
    scene: tuple[str, ...] = ()
    sheets: Sheets = NO_SHEETS
    reactions: tuple[Use2, ...] = ()
    offers: tuple[Offer2, ...] = ()
    retorts: tuple[Use2, ...] = ()
    provoked_by: "Move2 | None" = None


class LastMove2(Sheet, frozen=True):
    slot = "5e-last"

    settled: Move2 | None = None
    hit: Move2 | None = None


class LateStrikes(Sheet, frozen=True):
    """Those that waited for a save when the fight was upgraded. They have no line to play again."""

    slot = "5e-late"

    queue: tuple[Owed2, ...] = ()


FORMAT_2 = (Fighter2, Battlefield2, OwedRolls2, LastMove2)


def holds_format_2(table: Table) -> bool:
    parked = table.parked.values()
    encounters = (table.encounter, *(one.encounter for one in parked))
    rows = (*table.here_and_in_pc, *(who for one in parked for who in one.combatants.values()))
    return any(shape.slot in one.sheets for one in encounters for shape in FORMAT_2) or any(
        Fighter2.slot in who.sheets or Stats.of(who).speeds_in_words for who in rows
    )
