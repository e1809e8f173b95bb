"""What a line asked of a use. These are saved, so that the use can be taken up again."""

from typing import Literal

from rules.model.state import Combatant, Record
from rules.poke5e.effects.battle import Faces

UseKind = Literal["move", "ability", "item", "bag", "legendary", "lent", "hit"]
"""A "hit" is damage that the GM has dealt by hand."""


class Answered(Record, frozen=True):
    """What a reaction keeps of the move that it answers, for when it is taken up again."""

    move: str
    dealt: int = 0
    statuses: tuple[str, ...] = ()


class Asked(Record, frozen=True):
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
    answered: Answered | None = None


class Used(Record, frozen=True):
    """A use as it was made, from which it can be taken up again."""

    user: Combatant
    id: str
    targets: tuple[int, ...] = ()
    kind: UseKind = "move"
    asked: Asked = Asked()
    dice: dict[str, Faces] = {}
