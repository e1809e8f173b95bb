"""A game's list of things to choose from, as a table."""

from collections.abc import Sequence
from functools import lru_cache

from rules.game.display import Listed, Listing
from rules.text.words import fold
from tracker.views.text import Line, Span, cells, cut, gap, padded, separated, table, toned

_LEAST_NAME = 11  # Columns.


def listing_page(listing: Listing, width: int) -> list[Line]:
    return table([listing.heading, *(row.cells for row in listing.rows)], width)


@lru_cache(maxsize=2048)
def _searched(row: Listed) -> str:
    return " ".join(map(fold, (*row.cells, *row.keywords)))


def narrowed(listing: Listing, search: str) -> list[Listed]:
    """Return the rows that hold every word, and first those whose names begin so."""
    words = [fold(word) for word in search.split()]
    found = [row for row in listing.rows if all(word in _searched(row) for word in words)]
    return sorted(found, key=lambda row: not _searched(row).startswith("".join(words)))


def column_widths(listing: Listing, width: int) -> list[int]:
    """Beside an article the last column is left out, and names give way before figures."""
    columns = zip(listing.heading, *(row.cells for row in listing.rows), strict=True)
    name, *others, _ = (max(map(cells, column)) for column in columns)
    return [min(name, max(width - 2 - sum(others) - len(others), _LEAST_NAME)), *others]


def _in_columns(texts: Sequence[str], widths: Sequence[int], tones: Sequence[str]) -> Line:
    *first, (last, _) = (([Span(text, tone)], size) for text, tone, size in zip(texts, tones, widths, strict=False))
    return separated([*(padded(cell, size) for cell, size in first), last], gap(1))


def heading_line(listing: Listing, widths: Sequence[int], width: int) -> Line:
    return cut([gap(2), *_in_columns(listing.heading, widths, ["dim"] * len(widths))], width)


def row_line(row: Listed, widths: Sequence[int], width: int, is_chosen: bool, action: str) -> Line:
    tones = ["name" if is_chosen else "command", *["" if is_chosen else "dim"] * len(widths)]
    line = [Span("", action=action), Span("▸ " if is_chosen else "  ", "name"), *_in_columns(row.cells, widths, tones)]
    return toned(padded(line, width), "turn") if is_chosen else cut(line, width)
