"""Remembering what was worked out from a table, for as long as it is the same table."""

from collections.abc import Callable
from functools import wraps
from itertools import compress
from operator import is_not
from typing import TypeVar

from rules.model.state import Combatant, Table

T = TypeVar("T")


def per_roster(work: Callable[[Table], T]) -> Callable[[Table], T]:
    """Cache a function of the combatants alone. They are immutable, so identity is enough to tell a change."""
    latest: tuple[object, T] | None = None

    @wraps(work)
    def remembered(table: Table) -> T:
        nonlocal latest
        known = latest
        if known is None or known[0] is not table.combatants:
            known = latest = table.combatants, work(table)
        return known[1]

    return remembered


def edited_rows(before: Table, after: Table) -> list[tuple[Combatant, Combatant]] | None:
    """Return each row that differs, as it was and as it is; or None if rows have come or gone."""
    old, new = before.combatants.values(), after.combatants.values()
    if len(old) != len(new):
        return None
    pairs = list(compress(zip(old, new, strict=True), map(is_not, old, new)))
    return pairs if all(was.key == now.key for was, now in pairs) else None
