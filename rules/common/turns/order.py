"""The turn order, and who shares whose turn."""

from collections.abc import Callable, Iterable, Iterator
from operator import itemgetter

from msgspec import Struct

from rules.model.memo import per_roster
from rules.model.state import Combatant, Position, Table, per_lineup

_LAST = 1e9  # Those with no initiative. Infinity has no JSON.
PAST_EVERYONE: Position = (2 * _LAST, 0)


class Turn(Struct, frozen=True):
    """One place in the order. `leader` is the member that has the turn as its own."""

    position: Position
    leader: Combatant
    members: list[Combatant]

    @property
    def able(self) -> list[Combatant]:
        return [who for who in self.members if not who.fainted]


def _leader(table: Table, who: Combatant) -> Combatant:
    if who.initiative is not None:
        return who
    trainer = table.get(who.owner) or who
    if trainer.place != "out":
        return who
    active = table.active(trainer) if trainer.is_trainer and trainer.initiative is None else None
    return active if active and active.initiative is not None else trainer


_Place = tuple[Position, int, list[int]]
"""A turn, by keys."""


@per_lineup
def _places(table: Table) -> list[_Place]:
    """Within a turn a trainer stands before their Pokémon."""
    by_leader: dict[int, _Place] = {}
    for who in table.out:
        leader = _leader(table, who)
        if leader.key not in by_leader:
            position = (_LAST if leader.initiative is None else -leader.initiative, leader.arrival)
            by_leader[leader.key] = position, leader.key, []
        members = by_leader[leader.key][2]
        members.insert(0 if who.is_trainer else len(members), who.key)
    return sorted(by_leader.values(), key=itemgetter(0))


@per_lineup
def _places_by_member(table: Table) -> dict[int, _Place]:
    return {key: place for place in _places(table) for key in place[2]}


def _turn_at(table: Table, place: _Place) -> Turn:
    rows = table.combatants
    return Turn(place[0], rows[place[1]], [*map(rows.__getitem__, place[2])])


def each_turn(table: Table, which: Callable[[int, Position], object] | None = None) -> Iterator[Turn]:
    """`which` is given each one's leader's key, and its position."""
    return (_turn_at(table, place) for place in _places(table) if which is None or which(place[1], place[0]))


@per_roster
def turns(table: Table) -> list[Turn]:
    """Return the order."""
    return list(each_turn(table))


def in_the_order(table: Table, keys: Iterable[int]) -> list[Combatant]:
    """Return those of some rows that have a place in it."""
    placed = _places_by_member(table)
    return [table.combatants[key] for key in keys if key in placed]


def turn_of(table: Table, key: int | None) -> Turn | None:
    place = None if key is None else _places_by_member(table).get(key)
    return _turn_at(table, place) if place else None


def current_turn(table: Table) -> Turn | None:
    return turn_of(table, table.encounter.turn)


@per_roster
def rows(table: Table) -> list[Combatant]:
    """Return everyone who has a row, as listed: the order, each watcher with their team, and then the fled."""
    onlookers = sorted(table.onlookers, key=lambda who: (who.owner or who.key, not who.is_trainer))
    fled = [who for who in table.combatants.values() if who.place == "fled"]
    return [who for turn in turns(table) for who in turn.members] + onlookers + fled


def follows(table: Table, who: Combatant) -> bool:
    """Whether it is listed under another row, whose turn it shares or with whom it watches."""
    if turn := turn_of(table, who.key):
        return turn.members[0].key != who.key
    trainer = table.get(who.owner)
    return trainer is not None and trainer.place == who.place == "out"


def row_numbered(table: Table, text: str) -> Combatant | None:
    """Return the row whose number is exactly this text, if there is one."""
    return next((who for who in rows(table) if str(who.number) == text), None) if text.isdigit() else None
