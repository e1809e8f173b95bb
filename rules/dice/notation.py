"""Dice notation: `7`, `d20`, `2d6+3`, `4d6kh3`."""

import re
from collections.abc import Callable, Sequence

from msgspec import Struct

from rules.text import limits
from rules.text.refusal import Refusal
from rules.text.words import Unknown

_PART = re.compile(r"([+-]?)(?:([0-9]*)d([0-9]+|%)(?:k([hl])([0-9]*))?|([0-9]+))")
_SHOWN_FACES = 12


class Pool(Struct, frozen=True):
    sign: int
    count: int
    sides: int
    kept: int
    highest: bool = True

    def total(self, faces: Sequence[int]) -> int:
        return self.sign * sum(sorted(faces, reverse=self.highest)[: self.kept])


class Dice(Struct, frozen=True):
    text: str
    pools: tuple[Pool, ...]
    constant: int

    def roll(self, faces_of: Callable[[int, int], Sequence[int]]) -> tuple[int, str]:
        """Return the total and how it came about. `faces_of(count, sides)` supplies the dice."""
        rolled = [faces_of(pool.count, pool.sides) for pool in self.pools]
        total = self.constant + sum(pool.total(faces) for pool, faces in zip(self.pools, rolled, strict=True))
        faces = [str(face) for faces in rolled for face in faces]
        if len(faces) > _SHOWN_FACES:
            faces[_SHOWN_FACES:] = ["…"]
        return total, f"{self.text} ({', '.join(faces)})" if faces else self.text


def parse_dice(text: str) -> Dice:
    notation = text.lower().replace(" ", "")
    parts = [_PART.fullmatch(part) for part in re.split(r"(?<=.)(?=[+-])", notation)]
    if notation.startswith("-") or not all(parts):
        raise Unknown(text, "an amount", hint="type a whole number such as 7, or dice such as 2d6+3")
    pools, constant = [], 0
    for sign, count, sides, keep, kept, number in (part.groups() for part in parts if part):
        if number:
            constant += int(sign + number)
        else:
            dice, faces = int(count or 1), int(sides.replace("%", "100"))
            pools.append(Pool(int(f"{sign}1"), dice, faces, int(kept or 1) if keep else dice, keep != "l"))
    if sum(pool.count for pool in pools) > limits.DICE or any(pool.sides > limits.SIDES for pool in pools):
        raise Refusal(f"The limit is {limits.DICE:,} dice of {limits.SIDES:,} sides: roll fewer or smaller ones.")
    if any(not 1 <= pool.kept <= pool.count or pool.sides < 1 for pool in pools):
        raise Refusal("Dice need a side, and must keep from one to all of those rolled: try 2d6 or 4d6kh3.")
    if abs(constant) > limits.HP:
        raise Refusal(f"The limit for an amount is {limits.HP:,}: type a smaller one.")
    return Dice(notation, tuple(pools), constant)
