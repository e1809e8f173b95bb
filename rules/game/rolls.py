"""A roll that a row's own player may make with real dice."""

from collections.abc import Sequence
from typing import Literal

from msgspec import Struct

Edge = Literal["", "advantage", "disadvantage"]


class Roll(Struct, frozen=True, omit_defaults=True):
    """Those with one `key` are typed after it in order, with commas between. One with an edge has two faces."""

    key: Literal["roll", "aim", "dice", "damage"]
    name: str  # "Attack 2", or "Bless"
    dice: str  # "d20"; or "2d6", of which the sum is typed.
    least: int
    most: int
    edge: Edge = ""
    bonus: str = ""  # What the tracker adds to it: "+5"

    @property
    def faces(self) -> int:
        return 2 if self.edge else 1


def a_die(name: str, sides: int = 20, edge: Edge = "", bonus: str = "") -> Roll:
    return Roll("roll", name, f"d{sides}", 1, sides, edge, bonus)


def a_further_die(name: str, sides: int) -> Roll:
    return Roll("dice", name, f"d{sides}", 1, sides)


def a_sum(name: str, dice: Sequence[tuple[int, int]]) -> Roll:
    """`dice` are each a count and its sides."""
    text = "+".join(f"{count}d{sides}" for count, sides in dice)
    return Roll("damage", name, text, sum(count for count, _ in dice), sum(count * sides for count, sides in dice))


def shared_out(faces: Sequence[int], rolls: Sequence[Roll]) -> list[Sequence[int]]:
    """Return each roll's own: all of its faces, or the one that counts. With any other number, nothing fits."""
    if len(faces) == len(rolls):
        return [[face] for face in faces]
    if len(faces) != sum(roll.faces for roll in rolls):
        return []
    left = iter(faces)
    return [[next(left) for _ in range(roll.faces)] for roll in rolls]
