"""What a line asked of a use."""

from typing import Literal

from msgspec import Struct

UseKind = Literal["move", "ability", "item", "bag", "legendary", "lent", "hit"]
"""A "hit" is any damage that is no move's strike, as a reaction sees it."""


class Asked(Struct, frozen=True):
    """What a line said besides its dice."""

    adv: bool = False
    dis: bool = False
    mod: int = 0
    crit: bool = False
    hits: int | None = None
    total: int | None = None
    type: str = ""
    pick: str = ""
    saved: tuple[int, ...] | None = None
