"""The shape in which a move is kept, whichever shape it came in."""

from msgspec import Struct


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
