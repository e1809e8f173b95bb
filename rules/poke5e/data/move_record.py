"""The shape in which a move is kept, whichever shape it came in."""

from typing import Literal

from msgspec import Struct

from rules.model.measures import Distance

Shape = Literal["emanation", "sphere", "cylinder", "cone", "line", "cube", "square"]


class Range(Struct, frozen=True, omit_defaults=True):
    kind: Literal["melee", "self", "distance", "varies"]
    distance: Distance | None = None  # A melee move has one only where it has a reach of its own.

    def __str__(self) -> str:
        if self.distance is None:
            return self.kind
        return f"melee ({self.distance} reach)" if self.kind == "melee" else str(self.distance)


class Area(Struct, frozen=True, omit_defaults=True):
    """One with no shape and no size is known only by a text that speaks of several creatures."""

    shape: Shape | None = None
    size: Distance | None = None  # A radius, the length of a cone or a line, or the side of a cube or a square.
    width: Distance | None = None  # A line's.
    # Where it lies: at a point in range, which may be its user; round its first target; or wholly within its range.
    at: Literal["point", "target", "within"] = "point"

    @property
    def feet_past_range(self) -> float:
        if self.size is None or self.at == "within":
            return 0
        return self.size.feet / 2 if self.shape in ("cube", "square") else self.size.feet

    @property
    def brief(self) -> str:
        """Such as "30 ft cone" or "20 ft radius"."""
        is_round = self.shape in ("emanation", "sphere", "cylinder")
        return f"{self.size} {'radius' if is_round else self.shape}" if self.size else ""

    def __str__(self) -> str:
        if not (self.shape and self.size):
            return ""
        return f"{self.size} {self.shape}" + (f", {self.width} wide" if self.width else "")


class Phrases(Struct, frozen=True, omit_defaults=True):
    """What the regular phrases of a move's text say, and the sentences with a rule in them that none accounts for."""

    lands: str = "auto"  # Or "attack", or "save".
    rolls_dice: bool = False  # The record's dice are dealt, or healed, at once.
    on_save: str = "half"
    on_hit: tuple[str, ...] = ()  # Statuses, as are the next three.
    on_natural: tuple[tuple[int, str], ...] = ()
    on_failed_save: tuple[str, ...] = ()
    on_bad_fail: tuple[str, ...] = ()
    critical_from: int = 20
    attacks: int = 1
    chain: str = ""
    drain: int = 0  # Divisors.
    recoil: int = 0
    advantage: bool = False
    recharges: bool = False
    heals_user: bool = False
    unread: tuple[str, ...] = ()


class Move(Struct, frozen=True, cache_hash=True, forbid_unknown_fields=True):
    id: str
    name: str
    type: str
    power: tuple[str, ...] | None  # None where only the text can say.
    pp: int
    text: str = ""  # `{dice}` is still to be filled in.
    range: Range | None = None
    attack: bool = False
    save: tuple[str, ...] = ()
    dice: tuple[str, ...] = ()  # At levels 1, 5, 10 and 17.
    modifier: str = "0"
    effect: str = ""  # "damage", "healing" or "reduction", where there are dice.
    damage_type: str = ""

    # Data installed in format 1 has none of these.
    time: str = "action"
    rounds: int | None = None
    concentration: bool = False
    scope: str = ""  # "melee" or "ranged", for an attack.
    area: Area | None = None
    higher_levels: str = ""
    table: tuple[tuple[str, ...], ...] = ()  # Its heading, and then its rows.
    fingerprint: str = ""
    phrases: Phrases | None = None

    @property
    def is_melee_range(self) -> bool:
        return self.range is not None and self.range.kind == "melee"

    @property
    def is_self_range(self) -> bool:
        return self.range is not None and self.range.kind == "self"

    @property
    def range_text(self) -> str:
        """With its area: "self (30 ft cone)"."""
        reach, area = str(self.range or ""), str(self.area or "")
        return f"{reach} ({area})" if reach and area else reach or area
