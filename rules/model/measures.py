"""Weights and distances, which remember the unit that they were typed in."""

from typing import Literal

from msgspec import Struct

LB_PER_KG = 2.20462
M_PER_FT = 0.3048


def figure(number: float) -> str:
    """Return a number as a GM would write it, with no float noise."""
    return f"{number:,.2f}".rstrip("0").rstrip(".")


def exact(number: float) -> float:
    """Drop float noise, so that a sum that lands on a threshold compares as equal to it."""
    return round(number, 6)


class Weight(Struct, frozen=True, array_like=True, forbid_unknown_fields=True):
    amount: float
    unit: Literal["lb", "kg"] = "lb"

    @property
    def lb(self) -> float:
        return exact(self.amount * LB_PER_KG) if self.unit == "kg" else self.amount

    def resized(self, lb: float) -> "Weight":
        """Return another weight in this one's unit."""
        return Weight(exact(lb / LB_PER_KG) if self.unit == "kg" else lb, self.unit)

    def __str__(self) -> str:
        return f"{figure(self.amount)} {self.unit}"


class Distance(Struct, frozen=True, array_like=True, forbid_unknown_fields=True):
    amount: float
    unit: Literal["m", "ft"] = "m"

    @property
    def metres(self) -> float:
        return exact(self.amount * M_PER_FT) if self.unit == "ft" else self.amount

    @property
    def feet(self) -> float:
        return exact(self.amount / M_PER_FT) if self.unit == "m" else self.amount

    def resized(self, metres: float) -> "Distance":
        """Return another distance in this one's unit."""
        return Distance(exact(metres / M_PER_FT if self.unit == "ft" else metres), self.unit)

    def __str__(self) -> str:
        return f"{figure(self.amount)} {self.unit}"


def in_feet(amount: float) -> Distance:
    return Distance(float(amount), "ft")
