"""Remembering what was worked out from a table, for as long as it is the same table."""

from collections.abc import Callable
from functools import wraps
from typing import TypeVar

from rules.model.state import Table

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
