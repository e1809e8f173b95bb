"""The shapes in which installed 5e data is kept, whichever shape it came in."""

from msgspec import Struct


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
    speeds: str
    abilities: str
    moves: dict[str, int]  # The level at which each is learnt.


class Move(Struct, frozen=True):
    id: str
    name: str
    type: str
    power: tuple[str, ...] | None  # None where only the text can say.
    pp: int
    text: str = ""  # `{dice}` is still to be filled in.
    reach: str = ""
    attack: bool = False
    save: tuple[str, ...] = ()
    dice: tuple[str, ...] = ()  # At levels 1, 5, 10 and 17.
    modifier: str = "0"
    effect: str = ""  # "damage" or "healing", where there are dice to apply.
    damage_type: str = ""


class Habitat(Struct, frozen=True, array_like=True):
    """What `generate` needs to know of an official species."""

    name: str
    sr: float
    min_level: int
    types: tuple[str, ...]
    biomes: tuple[str, ...]
