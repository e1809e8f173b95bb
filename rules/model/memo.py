"""Remembering what was worked out from a table, for as long as it is the same table."""

from collections.abc import Callable
from functools import wraps
from typing import TypeVar

from rules.model.state import Table

T = TypeVar("T")


def per_roster(work: Callable[[Table], T]) -> Callable[[Table], T]:
    """Cache a function of the combatants alone. They are immutable, so identity is enough to tell a change."""
    last: list[tuple[object, T]] = []

    @wraps(work)
    def remembered(table: Table) -> T:
        for combatants, answer in last:
            if combatants is table.combatants:
                return answer
        answer = work(table)
        last[:] = [(table.combatants, answer)]
        return answer

    return remembered
