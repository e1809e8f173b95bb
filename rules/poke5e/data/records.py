"""The shapes in which installed 5e data is kept, whichever shape it came in."""

from msgspec import Struct

from rules.model.measures import Distance


class Block(Struct, frozen=True):
    """A species' stat block."""

    sr: float
    min_level: int
    ac: int
    hp: int
    hit_die: int
    scores: dict[str, int]
    size: str | None
    saves: tuple[str, ...]
    speeds: dict[str, Distance]  # By mode, such as "walking".
    abilities: str
    moves: dict[str, int]  # The level at which each is learnt.
    ability_ids: tuple[str, ...] = ()  # The ordinary ones, in the order of their slots.
    hidden_ability: str | None = None
    skills: tuple[str, ...] = ()  # Such as "animal-handling".
    senses: tuple[str, ...] = ()  # Such as "blindsight".


class Habitat(Struct, frozen=True, array_like=True):
    """What `find` and `generate` need to know of an official species."""

    name: str
    sr: float
    min_level: int
    types: tuple[str, ...]
    biomes: tuple[str, ...]
    regions: tuple[str, ...] = ()  # By name.


class Described(Struct, frozen=True):
    """An ability or an item. The sections "abilities" and "items" hold them, by folded id and by folded name."""

    id: str
    name: str
    text: str  # One paragraph, or "".
    kind: str = ""  # An item's: "held item", "medicine", "berry", "evolution", "pokeball", "trainer gear" or "TM".
    cost: int | None = None


class Tm(Struct, frozen=True, array_like=True):
    """The section "tms" holds them all, by number, and "tm-lists" the numbers that each species can learn."""

    number: int
    move: str
    cost: int | None


class Condition(Struct, frozen=True):
    """What an evolution asks for."""

    # "level", "item" (a name), "move" (an id), "move-type", "loyalty", "gender", "time" or "special".
    # One of the kind "or" is no condition, but may stand in for the others.
    kind: str
    value: int | str


class Evolution(Struct, frozen=True):
    """The section "evolutions" holds a tuple of these for each species that evolves, by its folded name."""

    to: str  # The name of a species in the section "species".
    conditions: tuple[Condition, ...]
    points: int
    official: bool = True
    beside: str = ""  # What the Pokémon itself becomes, where `to` is a second one that it leaves behind.
    effects: tuple[str, ...] = ()  # Whatever else it is said to do, which is left to the GM.


class Stage(Struct, frozen=True, array_like=True):
    """A species' place in its line: Ivysaur is 2 of 3. With evolutions installed, "stages" has every species."""

    number: int
    of: int
