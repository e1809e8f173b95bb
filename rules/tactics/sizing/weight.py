"""A rough guess at how strong a side is. It only decides which fight to rehearse next."""

from collections import defaultdict
from collections.abc import Iterable
from math import log

from msgspec import Struct

from rules.model.state import Combatant


class Fighter(Struct, frozen=True):
    hp: int
    level: int
    owner: int | None = None


def as_fighter(who: Combatant) -> Fighter:
    return Fighter(max(who.hp or 1, 1), who.level or 1, who.owner)


def _punch(one: Fighter) -> float:
    """Damage grows with the level, and at any level the bulkier species hit harder."""
    return float((3 + one.level) ** 0.6 * one.hp**0.4)


def weight_of(side: Iterable[Fighter]) -> float:
    """Return the logarithm of its HP times its damage. A team fights one at a time, and the wild all at once."""
    teams, wild, hp = defaultdict[int, list[float]](list), list[float](), 0
    for one in side:
        (wild if one.owner is None else teams[one.owner]).append(_punch(one))
        hp += one.hp
    thinning = (len(wild) + 1) / (2 * len(wild)) if wild else 0  # They deal less as they faint.
    return log(hp * (thinning * sum(wild) + sum(sum(team) / len(team) for team in teams.values())))
