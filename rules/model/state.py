"""Everything that a session remembers. These shapes are saved: see saves/format/records.py before changing one."""

from collections.abc import Callable, Mapping
from functools import cache, cached_property, wraps
from typing import Annotated, Any, Literal, TypeVar

from msgspec import Meta, Struct, field

from rules.model.measures import Weight

T = TypeVar("T")
Position = tuple[float, int]
"""A position in the turn order; lower comes first."""

WATCHING = "watching"
"""The status of a trainer who sits an encounter out, with their team."""


class Record(Struct, frozen=True, omit_defaults=True, forbid_unknown_fields=True):
    """An immutable value that is saved. An unknown field is refused, since dropping it would lose data."""


@cache
def blank(shape: Any) -> Any:
    """Return the record of a shape that has only its defaults."""
    return shape()


class Sheets(dict[str, Record]):
    """The games' own records, by slot. The core never looks inside one, and holds none that is blank."""

    @cached_property
    def derived(self) -> dict[object, Any]:
        """For a game to keep what it has worked out from these alone, and not from their running tallies."""
        return {}

    def holding(self, others: Mapping[str, Record]) -> "Sheets":
        held = Sheets(self)
        for slot, sheet in others.items():
            if sheet == blank(type(sheet)):
                held.pop(slot, None)
            else:
                held[slot] = sheet
        return held or NO_SHEETS

    def tallying(self, slot: str, sheet: Record) -> "Sheets":
        """Return them with a sheet in which only a running tally has changed, such as PP. `derived` is kept."""
        held = self.without(slot) if sheet == blank(type(sheet)) else Sheets(self | {slot: sheet})
        if held:
            held.derived = self.derived
        return held

    def without(self, *slots: str) -> "Sheets":
        return Sheets({slot: sheet for slot, sheet in self.items() if slot not in slots}) or NO_SHEETS


NO_SHEETS = Sheets()


class Status(Record, frozen=True):
    id: str
    rounds: int | None = None
    tier: int | None = None
    tick: int | None = None
    dc: int | None = None
    until: int | None = None
    until_position: Position | None = field(default=None, name="until_place")  # Where `until` stood when it left.
    fresh: bool = False  # No turn of the bearer's has begun since, so it does not count down yet.


class Combatant(Record, frozen=True):
    """A trainer or a Pokémon. `key` is permanent; `number` is only a label."""

    key: int
    arrival: int
    side: Literal["wild", "party", "foe"]
    number: int | None = None
    species: str | None = None
    nickname: str | None = None
    letter: str = ""
    lettered_as: str = ""
    place: Literal["out", "benched", "pc", "fled"] = "out"
    owner: int | None = None
    level: Annotated[int, Meta(ge=1, le=100)] | None = None
    initiative: float | None = None
    initiative_rolled: bool = False  # By the tracker, and not at the table.
    hp: int | None = None
    max_hp: Annotated[int, Meta(ge=1)] | None = None
    max_hp_typed: bool = False
    temp_hp: int = 0
    fainted: bool = False
    statuses: tuple[Status, ...] = ()
    stages: dict[str, int] = {}
    types: tuple[str, ...] = ()
    size: str | None = None
    weight: Weight | None = None
    gender: str | None = None
    note: str | None = None
    shown: str | None = None
    shiny: bool = False
    hidden: bool = False
    ball: str | None = None
    bag: dict[str, int] = {}
    sheets: Sheets = NO_SHEETS

    @property
    def is_trainer(self) -> bool:
        return self.species is None

    @property
    def name(self) -> str:
        return self.nickname or f"{self.species} {self.letter}".rstrip()

    @property
    def seen_name(self) -> str:
        """The name that players know it by."""
        return f"{self.shown} {self.letter}".rstrip() if self.shown else self.name

    def status(self, id: str) -> Status | None:
        for status in self.statuses:
            if status.id == id:
                return status
        return None

    def has(self, *ids: str) -> bool:
        return bool(self.statuses) and any(status.id in ids for status in self.statuses)


class Mark(Record, frozen=True):
    """The stored cause of a due that an event raised, such as a turn ending underground."""

    kind: str
    key: int
    about: tuple[str, ...] = ()
    others: tuple[int, ...] = ()


class Encounter(Record, frozen=True):
    key: int
    name: str
    round: int = 0
    turn: int | None = None
    turn_position: Position | None = field(default=None, name="turn_place")  # For when its holder has left.
    seen_round: int = 0  # The round and turn as players last saw them; a hidden row's turn moves neither.
    seen_turn: int | None = None
    last_trainer: int | None = None
    last_hit: int | None = None
    scene: tuple[str, ...] = ()
    letters: dict[str, int] = {}
    spent_numbers: tuple[int, ...] = ()
    marks: tuple[Mark, ...] = ()
    dismissed: tuple[str, ...] = ()
    loaded: tuple[str, ...] = ()
    sheets: Sheets = NO_SHEETS


class Parked(Record, frozen=True):
    """An encounter set aside whole, with the party's initiative in it and those of them who had fled or watched it."""

    encounter: Encounter
    combatants: dict[int, Combatant] = {}
    initiative: dict[int, float] = {}
    fled: tuple[int, ...] = ()
    watching: tuple[int, ...] = ()


class Definition(Record, frozen=True):
    """A house rule. Its fields are kept as typed, for whichever game reads them."""

    name: str
    fields: dict[str, str] = {}


def per_standing(work: "Callable[[Table], T]") -> "Callable[[Table], T]":
    """Keep what follows from how the rows stand: all but their HP and running tallies. It must hold keys, not rows."""

    @wraps(work)
    def remembered(table: "Table") -> T:
        derived = table.derived
        if work not in derived:
            derived[work] = work(table)
        found: T = derived[work]
        return found

    return remembered


def per_lineup(work: "Callable[[Table], T]") -> "Callable[[Table], T]":
    """The same as `per_standing`, for what goes by no sheet either."""

    @wraps(work)
    def remembered(table: "Table") -> T:
        lineup = table.lineup
        if work not in lineup:
            lineup[work] = work(table)
        found: T = lineup[work]
        return found

    return remembered


@per_lineup
def _who_is_out(table: "Table") -> tuple[list[int], list[int]]:
    """Return the keys of those who take part, and of those who watch."""
    rows = [who for who in table.combatants.values() if who.place == "out"]
    if not any(who.has(WATCHING) for who in table.combatants.values() if who.statuses):
        return [who.key for who in rows], []
    return [who.key for who in rows if not table.sits_out(who)], [who.key for who in rows if table.sits_out(who)]


class Table(Record, frozen=True, dict=True):
    """The whole game. `combatants` holds the party and the open encounter, in order of key."""

    rules: str
    encounter: Encounter
    combatants: dict[int, Combatant] = {}
    pc: dict[int, Combatant] = {}
    parked: dict[int, Parked] = {}
    definitions: dict[str, Definition] = {}
    next_key: int = 1
    encounters: int = 1
    sheets: Sheets = NO_SHEETS  # What a game keeps for the whole campaign.

    @cached_property
    def derived(self) -> dict[object, Any]:
        """What has been worked out `per_standing`."""
        return {}

    @cached_property
    def lineup(self) -> dict[object, Any]:
        """What has been worked out `per_lineup`."""
        return {}

    def lined_up_as(self, other: "Table") -> "Table":
        """Return it, knowing that its rows differ from another's in nothing but their HP and their sheets."""
        self.__dict__["lineup"] = other.lineup
        return self

    def standing_as(self, other: "Table") -> "Table":
        """Return it, knowing that its rows stand as they do in another, and so with all that was derived from that."""
        self.__dict__.update(other.__dict__)
        return self

    @property
    def out(self) -> list[Combatant]:
        """Those who are out, but for any who sit this encounter out."""
        return [*map(self.combatants.__getitem__, _who_is_out(self)[0])]

    @property
    def onlookers(self) -> list[Combatant]:
        """Those who are out, and sit this encounter out."""
        return [self.combatants[key] for key in _who_is_out(self)[1]]

    def sits_out(self, who: Combatant) -> bool:
        """Whether a row is a trainer who is watching, or one of their team."""
        trainer = self.combatants.get(who.owner or who.key, who)
        return bool(trainer.statuses) and trainer.species is None and trainer.has(WATCHING)

    @property
    def party_trainers(self) -> list[Combatant]:
        return [who for who in self.combatants.values() if who.species is None and who.side == "party"]

    @property
    def trainers_taking_part(self) -> list[Combatant]:
        """The party's, but for any who are watching."""
        return [who for who in self.party_trainers if not self.sits_out(who)]

    @property
    def here_and_in_pc(self) -> list[Combatant]:
        return [*self.combatants.values(), *self.pc.values()]

    def get(self, key: int | None) -> Combatant | None:
        return None if key is None else self.combatants.get(key)

    def get_here_or_in_pc(self, key: int) -> Combatant | None:
        return self.combatants.get(key) or self.pc.get(key)

    def numbered(self, number: str) -> Combatant | None:
        """The row whose number is exactly this text, on the bench or not."""
        return next((who for who in self.combatants.values() if str(who.number) == number), None)

    def is_parked(self, key: int | None) -> bool:
        return any(key in parked.combatants for parked in self.parked.values())

    def team(self, trainer: Combatant) -> list[Combatant]:
        """The Pokémon that a trainer carries."""
        return [who for who in self.combatants.values() if who.owner == trainer.key]

    def active(self, trainer: Combatant) -> Combatant | None:
        """Of a trainer's Pokémon that are out, the one that came out first."""
        return min((who for who in self.team(trainer) if who.place == "out"), key=lambda who: who.arrival, default=None)

    def battler(self, who: Combatant) -> Combatant:
        """The Pokémon that a name means: a trainer's is their active one. A trainer with none out stays as they are."""
        return (self.active(who) if who.is_trainer else None) or who

    def is_hidden(self, who: Combatant) -> bool:
        """Whether even what players have already been told of it must go."""
        owner = self.combatants.get(who.owner or 0)
        return who.hidden or (owner is not None and owner.hidden)

    def is_seen(self, who: Combatant) -> bool:
        """Whether players may know what it is doing now."""
        return not (self.is_hidden(who) or (who.side == "foe" and who.place == "benched"))

    def defined(self, kind: str) -> dict[str, Definition]:
        """The house rules of one kind, by id."""
        return {key.partition(":")[2]: rule for key, rule in self.definitions.items() if key.startswith(f"{kind}:")}


def empty_table(rules: str) -> Table:
    return Table(rules, Encounter(1, "Encounter 1"))
