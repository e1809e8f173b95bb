"""The list of sessions."""

from collections.abc import Sequence
from time import localtime, strftime

from saves.library import Listing
from tracker.views.text import Line, Span, table


def _row(one: Listing, last: str | None) -> tuple[str, ...]:
    name = f"{'*' if one.name == last else ' '} {one.name}"
    if one.head is None:
        return name, "", "", one.fault
    encounter = one.head.table.encounter
    where = f"{encounter.name}, round {encounter.round}" if encounter.round else encounter.name
    return name, one.head.table.rules, strftime("%Y-%m-%d %H:%M", localtime(one.head.saved)), where


def sessions_page(found: Sequence[Listing], last: str | None, width: int) -> list[Line]:
    if not found:
        return [[Span("There are no sessions yet: tallgrass starts one.")]]
    return table([("  Session", "Game", "Saved", "Stopped in"), *(_row(one, last) for one in found)], width)
