"""What a line asked of a use."""

from typing import Literal

from msgspec import Struct

from rules.model.measures import Distance

UseKind = Literal["move", "ability", "item", "bag", "legendary", "lent", "talent", "action", "hit"]
"""A "hit" is any damage or roll that is no move's, as a reaction sees it."""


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
    talents: tuple[str, ...] = ()  # The ids of those that its `pick=` named.
    dist: Distance | None = None
    opportunity: bool = False
    saved: tuple[int, ...] | None = None
