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


class Habitat(Struct, frozen=True, array_like=True):
    """What `generate` needs to know of an official species."""

    name: str
    sr: float
    min_level: int
    types: tuple[str, ...]
    biomes: tuple[str, ...]
