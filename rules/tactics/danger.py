"""How dangerous a fight is for the party."""

from typing import Literal

Danger = Literal["low", "moderate", "high", "deadly"]
DANGERS: tuple[Danger, ...] = ("low", "moderate", "high", "deadly")

# The least of each: the share of runs that the party loses, or on average of all its Pokémon's maximum HP.
LEAST_LOST: dict[Danger, float] = {"high": 0.05, "deadly": 0.25}
LEAST_HP_LOST: dict[Danger, float] = {"moderate": 0.15, "high": 0.35}


def danger_of(lost: float, hp_lost: float) -> Danger:
    for danger in reversed(DANGERS):
        if lost >= LEAST_LOST.get(danger, 2) or hp_lost >= LEAST_HP_LOST.get(danger, 2):
            return danger
    return "low"
