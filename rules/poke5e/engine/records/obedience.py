"""The d20 that a Pokémon with a poor bond rolls before it does as it is told."""

from fractions import Fraction
from typing import Literal

from msgspec import Struct

Lapse = Literal["fails", "disobeys", "hesitates"]
_LAPSES = {"fails": "the move fails", "disobeys": "it disobeys", "hesitates": "it has disadvantage"}


class Obedience(Struct, frozen=True):
    cause: str  # "bond −2"
    needs: int
    otherwise: Lapse

    @property
    def odds(self) -> Fraction:
        return Fraction(21 - self.needs, 20)

    @property
    def goes_ahead(self) -> Fraction:
        return Fraction(1) if self.otherwise == "hesitates" else self.odds

    @property
    def warning(self) -> str:
        return f"At {self.cause} it must first roll {self.needs} or more on a d20, or {_LAPSES[self.otherwise]}"
