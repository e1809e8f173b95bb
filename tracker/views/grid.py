"""Fitting a roster's columns to a terminal. What matters least gives way first."""

import re
from collections.abc import Callable, Sequence
from typing import Literal

from msgspec import Struct

from tracker.views.text import Line, Span, cut, padded, plain, width_of

Role = Literal["fixed", "name", "hp", "figure", "status", "extra", "odds"]


class GridColumn(Struct):
    title: str
    role: Role
    cells: list[Line]
    right: bool = False

    @property
    def width(self) -> int:
        return max(len(self.title), *map(width_of, self.cells))


class _Squeeze(Struct, frozen=True):
    bar: int
    name: int  # The least room for names and statuses, unless they need less.
    status: int
    merge_extras: bool = True  # Into the status column: few rows use all of them.
    without: tuple[Role, ...] = ()


_SQUEEZES = (
    _Squeeze(10, 24, 24, merge_extras=False),
    _Squeeze(10, 16, 24),
    _Squeeze(6, 14, 18),
    _Squeeze(6, 12, 14, without=("figure",)),
    _Squeeze(4, 11, 14, without=("figure",)),
    _Squeeze(4, 8, 6, without=("figure", "odds")),
)


def _merged(columns: list[GridColumn], *roles: Role) -> list[GridColumn]:
    parts = [column for column in columns if column.role in roles]
    if len(parts) < 2:
        return columns
    rows = zip(*(column.cells for column in parts), strict=True)
    cells = [[span for cell in row if cell for span in (Span(" "), *cell)][1:] for row in rows]
    whole = GridColumn(parts[0].title, parts[0].role, cells)
    return [whole if column is parts[0] else column for column in columns if column is parts[0] or column not in parts]


def _widths(columns: Sequence[GridColumn], squeeze: _Squeeze, room: int) -> tuple[list[int], int]:
    """Return each column's width and the room left over, which is negative if they do not fit."""
    least = {"name": squeeze.name, "status": squeeze.status}
    wanted = [column.width for column in columns]
    widths = [min(want, least.get(column.role, want)) for column, want in zip(columns, wanted, strict=True)]
    spare = room - sum(widths) - len(columns) + 1
    for role, share in (("name", 2), ("status", 1), ("name", 1)):
        for index in (index for index, column in enumerate(columns) if column.role == role):
            more = max(0, min(wanted[index] - widths[index], spare // share))
            widths[index] += more
            spare -= more
    return widths, spare


def _keeping_letter(name: Line, width: int) -> Line:
    """Cut a name before its letter, which is all that tells it from its neighbours."""
    letter = re.search(r" [A-Z]{1,2}\*?$", plain(name)) if width_of(name) > width else None
    return [*cut(name, width - len(letter[0])), Span(letter[0], name[-1].tone)] if letter else name


def _fitted(column: GridColumn, width: int) -> list[Line]:
    cells = [_keeping_letter(cell, width) for cell in column.cells] if column.role == "name" else column.cells
    return [padded(cell, width, column.right) for cell in ([Span(column.title, "dim")], *cells)]


def grid(columns: Sequence[GridColumn], hp_cells: Callable[[int], list[Line]], room: int) -> list[Line]:
    """Return the heading and the rows. A column that no row uses is left out."""
    for squeeze in _SQUEEZES:
        shown = [GridColumn(one.title, "hp", hp_cells(squeeze.bar)) if one.role == "hp" else one for one in columns]
        shown = [column for column in shown if any(column.cells) and column.role not in squeeze.without]
        shown = _merged(shown, "status", "extra") if squeeze.merge_extras else _merged(shown, "extra")
        widths, spare = _widths(shown, squeeze, room)
        if spare >= 0:
            break
    texts = [index for index, column in enumerate(shown) if index > 2 and not column.right]
    gaps = [Span("  " if index in texts and spare >= len(texts) else " ") for index in range(len(shown))]
    rows = zip(*map(_fitted, shown, widths), strict=True)
    return [[span for gap, cell in zip(gaps, row, strict=True) for span in (gap, *cell)][1:] for row in rows]
