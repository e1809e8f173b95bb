"""What a body can do, what it carries and how it is moving; and the fields that set the first."""

from typing import Annotated, Literal, get_args

from msgspec import Meta, field

from rules.engine.sheet import Sheet
from rules.grammar.commands import sheet_field
from rules.grammar.kinds import YES_OR_NO, one_of, whole
from rules.model.measures import Distance, Weight, exact
from rules.model.state import Combatant, Record

Mode = Literal["overland", "swim", "burrow", "levitate", "teleporter", "sky"]
Maneuver = Literal["good", "average", "poor"]
MODES: tuple[Mode, ...] = get_args(Mode)
HUMAN = 3  # A human's Power and Intelligence, unless given.
MOST_POWER = 12
GROUND = Distance(0)


class Body(Sheet, frozen=True):
    slot = "body"
    bears_on_odds = True
    tier: Annotated[int, Meta(ge=1, le=4)] | None = None
    power: Annotated[int, Meta(ge=1, le=MOST_POWER)] | None = None
    superpowered: bool = False
    athletics_rank: int = 2
    combat_rank: int = 2
    overland: int | None = None
    swim: int | None = None
    burrow: int | None = None
    levitate: int | None = None
    teleporter: int | None = None
    sky: int | None = None
    maneuver: Maneuver = "average"
    intelligence: Annotated[int, Meta(ge=1, le=5)] | None = None

    def capability(self, mode: Mode) -> int | None:
        metres: int | None = getattr(self, mode)
        return metres


class Load(Record, frozen=True):
    """A thing with a weight, or the combatant whose key is `id`. Those who share a load hold the same `id`."""

    id: int
    weight: Weight | None = None
    label: str = ""
    wheels: int = 1


class Burden(Sheet, frozen=True):
    slot = "burden"
    bears_on_odds = True
    loads: tuple[Load, ...] = ()

    def sketch(self) -> "Burden":
        """A passenger is not in the sketch, and so weighs nothing there."""
        return Burden(tuple(load for load in self.loads if load.weight))


class Motion(Sheet, frozen=True):
    slot = "motion"
    bears_on_odds = True

    mode: Mode = "overland"
    told_to_walk: bool = False  # `mode` chose overland, so it is not there only for want of a choice.
    height: Distance = GROUND
    moved: Distance = GROUND  # Since its turn last began, at what each metre cost.
    overhead: float = field(default=0, name="turned")  # What `moved` has cost beyond the metres travelled.
    moves: int = 0
    teleported: bool = False
    sprinting: bool = False
    level_owed: float = 0  # Metres of level flight before it may climb again.
    rounds_fallen: int | None = None  # None unless it is falling.
    forfeits_action: bool = False

    def sketch(self) -> "Motion | None":
        kept = Motion(self.mode, self.told_to_walk, self.height, rounds_fallen=self.rounds_fallen)
        return None if kept == Motion() else kept

    @property
    def falling(self) -> bool:
        return self.rounds_fallen is not None

    @property
    def travelled(self) -> float:
        """The metres that count towards staying up."""
        return exact(self.moved.metres - self.overhead)

    @property
    def flying(self) -> bool:
        return self.mode in ("sky", "levitate") and not self.falling

    @property
    def airborne(self) -> bool:
        return self.mode in ("sky", "levitate") or self.height.amount > 0


def tier(who: Combatant) -> int | None:
    return Body.of(who).tier or (who.level and min((who.level + 4) // 5, 4))


def power(who: Combatant) -> int | None:
    return Body.of(who).power or (HUMAN if who.is_trainer else None)


def intelligence(who: Combatant) -> int | None:
    return Body.of(who).intelligence or (HUMAN if who.is_trainer else None)


FIELDS = (
    sheet_field(Body, "tier", "1-4; else it follows the level", whole(1, 4)),
    sheet_field(Body, "power", "1-12; a human's is 3", whole(1, MOST_POWER)),
    sheet_field(Body, "superpowered", "lifts and throws ten times as much", YES_OR_NO),
    sheet_field(Body, "athletics-rank", "for Throwing Range; 2 unless given", whole(0, 10)),
    sheet_field(Body, "combat-rank", "for Throwing Range; 2 unless given", whole(0, 10)),
    *(sheet_field(Body, mode, "metres a round", whole(0, 999)) for mode in MODES),
    sheet_field(Body, "maneuver", "good, average or poor", one_of("MANEUVER", "a maneuverability", get_args(Maneuver))),
    sheet_field(Body, "intelligence", "1-5", whole(1, 5)),
)
