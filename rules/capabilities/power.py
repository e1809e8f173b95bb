"""The Power table, and what a load does to the one who bears it. Only the load is stored; the rest is derived."""

from collections.abc import Container, Iterator, Sequence
from typing import Literal

from msgspec import Struct

from rules.capabilities.sheet import MOST_POWER, Body, Burden, Load, Motion, power
from rules.dice.checks import RULING
from rules.game.play import Play
from rules.model.measures import Distance, Weight, exact
from rules.model.state import Combatant, Table, per_standing

Band = Literal["none", "heavy", "staggering", "dragging"]
PENALTY: dict[Band, int] = {"none": 0, "heavy": -2, "staggering": -4, "dragging": 0}
LAST_PRINTED = 8
PINNED_METRES = 1  # What it moves while staggering or dragging.
SUPERPOWERED = 10


class Limits(Struct, frozen=True):
    """One row of the Power table, in lb."""

    heavy_from: int
    heavy_to: int
    staggering: int
    dragging: int

    @property
    def heavy(self) -> str:
        return f"{self.heavy_from:,}-{self.heavy_to:,}"

    def band(self, lb: float) -> Band:
        if lb < self.heavy_from:
            return "none"
        if lb <= self.heavy_to:
            return "heavy"
        return "staggering" if lb <= self.staggering else "dragging"


def row(power: int, times: int = 1) -> Limits:
    """From Power 3 each row doubles the last. Ruling: that goes on past the printed table."""
    top = 25 * 2 ** (power - 1) * times
    return Limits({1: 5 * times, 2: 30 * times}.get(power, top * 3 // 4), top, top * 2, top * 4)


def power_text(power: int) -> str:
    return f"{power}{RULING}" if power > LAST_PRINTED else str(power)


def limits_of(who: Combatant) -> Limits | None:
    strength = power(who)
    return row(strength, SUPERPOWERED if Body.of(who).superpowered else 1) if strength else None


@per_standing
def _holders(table: Table) -> dict[int, list[int]]:
    holders: dict[int, list[int]] = {}
    for who in table.combatants.values():
        if Burden.slot in who.sheets:
            for load in Burden.of(who).loads:
                holders.setdefault(load.id, []).append(who.key)
    return holders


def carriers(table: Table) -> dict[int, list[Combatant]]:
    """Return who holds each load, by its id."""
    return {id: [table.combatants[key] for key in keys] for id, keys in _holders(table).items()}


def bearers(table: Table, load: Load) -> list[Combatant]:
    """Ruling: of those who hold a load, one who has fainted bears none while another does."""
    holders = carriers(table).get(load.id, [])
    return [who for who in holders if not who.fainted] or holders


def shares(table: Table, who: Combatant, beneath: frozenset[int] = frozenset()) -> Iterator[tuple[Load, Weight]]:
    """Yield each load with this carrier's part of it. Rulings: carriers split evenly; a passenger's load counts."""
    for load in Burden.of(who).loads:
        passenger, whole = table.get(load.id), load.weight
        if passenger and passenger.place == "out" and passenger.weight and load.id not in beneath:
            theirs = sum(share.lb for _, share in shares(table, passenger, beneath | {who.key}))
            whole = passenger.weight.resized(passenger.weight.lb + theirs) if theirs else passenger.weight
        among = bearers(table, load) or [who]
        if whole and any(one.key == who.key for one in among):
            yield load, Weight(whole.amount / len(among), whole.unit)


class Bearing(Struct, frozen=True):
    weight: Weight
    lb: float
    band: Band
    most: int | None  # What it could drag, with its wheels.

    @property
    def penalty(self) -> int:
        return PENALTY[self.band]

    @property
    def pinned(self) -> bool:
        return self.band in ("staggering", "dragging")

    @property
    def too_much(self) -> bool:
        return self.most is not None and self.lb > self.most


UNLADEN = Bearing(Weight(0), 0, "none", None)


def bearing(table: Table, who: Combatant) -> Bearing:
    parts = list(shares(table, who)) if Burden.slot in who.sheets else []
    if not parts:
        return UNLADEN
    lb, limits = exact(sum(share.lb for _, share in parts)), limits_of(who)
    one_unit = len({share.unit for _, share in parts}) == 1
    weight = Weight(sum(share.amount for _, share in parts), parts[0][1].unit) if one_unit else Weight(lb)
    if limits is None:
        return Bearing(weight, lb, "none", None)
    return Bearing(weight, lb, limits.band(lb), limits.dragging * max(load.wheels for load, _ in parts))


def carriers_of(table: Table, who: Combatant) -> list[Combatant]:
    keys = _holders(table).get(who.key) if who.place == "out" else None
    return [table.combatants[key] for key in keys] if keys else []


def lifters(table: Table, who: Combatant) -> dict[int, Combatant]:
    """Return everyone beneath a combatant: its carriers, theirs, and so on."""
    found: dict[int, Combatant] = {}
    waiting = [who]
    while waiting:
        new = {one.key: one for one in carriers_of(table, waiting.pop()) if one.key not in found}
        found |= new
        waiting += new.values()
    return found


def passengers(table: Table, who: Combatant) -> list[Combatant]:
    """Return everyone above a combatant: those whom it carries, whom they carry, and so on."""
    found: dict[int, Combatant] = {}
    waiting = [who]
    while waiting:
        carried = filter(None, (table.get(load.id) for load in Burden.of(waiting.pop()).loads))
        new = {one.key: one for one in carried if one.place == "out" and one.key not in found}
        found |= new
        waiting += new.values()
    return list(found.values())


def release(play: Play, carrier: Combatant, ids: Container[int]) -> None:
    loads = Burden.of(play.now(carrier)).loads
    Burden.edit(play, carrier, loads=tuple(load for load in loads if load.id not in ids))


def height(table: Table, who: Combatant) -> Distance:
    """A passenger is as high as its carrier."""
    if not carriers_of(table, who):
        return Motion.of(who).height
    beneath = lifters(table, who).values()
    return max((Motion.of(one).height for one in beneath), key=lambda length: length.metres)


def is_underground(play: Play, who: Combatant) -> bool:
    """A passenger is, if its carrier is."""
    return any(Motion.of(one).mode == "burrow" for one in lifters(play.table, who).values() or [who])


def power_rows(play: Play) -> Iterator[Sequence[str]]:
    yield "Power", "Heavy (lb)", "Staggering to", "Dragging to"
    for strength in range(1, MOST_POWER + 1):
        limits = row(strength)
        yield power_text(strength), limits.heavy, f"{limits.staggering:,}", f"{limits.dragging:,}"
