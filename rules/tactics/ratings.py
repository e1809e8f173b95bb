"""The dangers that rehearsals have found, each kept for as long as it is true of the table."""

from collections import deque

from msgspec import Struct
from msgspec.structs import replace

from rules.common.party.trust import Trust
from rules.model.state import Combatant, Table
from rules.tactics.danger import Danger

_MOST_KEPT = 32


def _row(who: Combatant, has_begun: bool) -> Combatant:
    initiative = who.initiative if has_begun else None  # Each run rolls its own.
    who = replace(who, sheets=who.sheets.without(Trust.slot))
    return replace(who, hidden=False, note=None, shown=None, initiative=initiative, initiative_rolled=False)


def basis_of(table: Table) -> object:
    """Return all that a rehearsal rests on."""
    encounter = replace(table.encounter, name="", loaded=(), seen_round=0, seen_turn=None)
    rows = [_row(who, encounter.round > 0) for who in table.combatants.values()]
    return encounter, rows, table.rules, table.definitions, table.sheets


class Rating(Struct, frozen=True):
    """What a line that has rehearsed leaves in `play.scratch`."""

    encounter: str
    danger: Danger
    asked: Danger


class Ratings:
    """They are not saved, since a rehearsal changes nothing."""

    def __init__(self) -> None:
        self._found: deque[tuple[object, Danger]] = deque(maxlen=_MOST_KEPT)

    def keep(self, table: Table, danger: Danger) -> None:
        """Note the danger of a table's open encounter."""
        self._found.appendleft((basis_of(table), danger))

    def of(self, table: Table) -> Danger | None:
        basis = basis_of(table) if self._found else None
        return next((danger for then, danger in tuple(self._found) if then == basis), None)
