"""Finding the roster in a sheet of cells: its headers, and the rows under them."""

import re
from collections.abc import Iterable, Sequence
from itertools import islice, zip_longest

from msgspec.structs import replace

from rules.game.play import Play
from rules.game.ruleset import Game
from rules.text.refusal import Refusal
from rules.text.words import brief, fold
from tracker.files.lines import Line, Prep, Row
from tracker.files.rosters import secrecy
from tracker.files.rosters.adding import accepts, name_the_species
from tracker.files.rosters.cells import as_filled_in, as_trained, read_cells
from tracker.files.rosters.columns import Column, is_of_training, known_headers, read_headers
from tracker.files.spreadsheets.grid import (
    NOTHING_FOLDED,
    SEPARATORS,
    TITLE_ROWS,
    Folded,
    GridRow,
    hidden_row,
    top_rows,
)

_WHO = ("species", "name", "trainer")
_WHO_AND_WHERE = ("species", "form", "count", "trainer", "owner", "foe", "place", "encounter")
_OTHER_MEANINGS = ("types", "tier", "power")  # Such a column is the GM's own if none of its cells reads as ours.
_COMMENT = re.compile(r"#(?![0-9]|$|[A-Z/0]+[!?]?$)")  # But for a number, and a spreadsheet's #REF!.
_SUMS = ("total", "totals", "grand total", "subtotal", "sum", "average")


def _fit(known: dict[str, str], cells: Iterable[str]) -> int:
    """How many of these cells are headers, if one of them says who a row is. Name and Region may be a list of towns."""
    meanings = [known[word] for word in map(fold, cells) if word in known]
    sure = [meaning for meaning in meanings if not is_of_training(meaning)]
    if len(sure) < 2 and not {"trainer", "path"} <= set(meanings):
        meanings = sure
    return len(meanings) if set(meanings) & set(_WHO) else 0


def _best_fit(known: dict[str, str], rows: Iterable[GridRow]) -> int:
    return max((_fit(known, cells) for _, cells in islice(rows, TITLE_ROWS)), default=0)


def _labels(rows: Iterable[GridRow]) -> list[str]:
    return [cells[0] for _, cells in islice(rows, TITLE_ROWS)]


def roster_fit(game: Game, rows: Sequence[GridRow]) -> int:
    """How many headers a sheet has, along its top or down its side."""
    known = known_headers(game)
    return max(_best_fit(known, rows), _fit(known, _labels(rows)))


def separator_of(game: Game, text: str) -> tuple[str, int]:
    """Return the separator that gives the most headers, and how many."""
    fits = {one: roster_fit(game, top_rows(text, one)) for one in SEPARATORS}
    best = max(fits, key=lambda one: fits[one])
    return best, fits[best]


def _on_its_side(rows: Sequence[GridRow], folded: Folded) -> tuple[list[GridRow], Folded]:
    columns = zip_longest(*(cells for _, cells in rows), fillvalue="")
    fields = frozenset(index for index, (number, _) in enumerate(rows) if number in folded.rows)
    turned = Folded(frozenset(index + 1 for index in folded.columns), fields)
    return [(number, list(cells)) for number, cells in enumerate(columns, 1) if any(cells)], turned


def _heads(known: dict[str, str], cells: list[str]) -> bool:
    """Whether a row is mostly headers."""
    fit = _fit(known, cells)
    return fit > 1 and fit * 2 > sum(map(bool, cells))


def _is_caption(known: dict[str, str], cells: list[str]) -> bool:
    """Whether a row is one header's word alone, such as "Pokémon" above their table."""
    filled = list(filter(None, cells))
    return len(filled) == 1 and fold(filled[0]) in known


def _tables(known: dict[str, str], rows: Sequence[GridRow]) -> list[list[GridRow]]:
    """Cut a sheet at each row of headers. What is above the first is a title, as is a lone cell above a later one."""
    best = _best_fit(known, rows)
    first = next(index for index, (_, cells) in enumerate(rows) if _fit(known, cells) == best or _heads(known, cells))
    tables = [[rows[first]]]
    for number, cells in rows[first + 1 :]:
        table = tables[-1]
        (_, headers), (_, above) = table[0], table[-1]
        if cells == headers:
            continue
        if _heads(known, cells):
            if _is_caption(known, above):
                table.pop()
            tables.append([])
        tables[-1].append((number, cells))
    return [table for table in tables if table]


def _as_filled_in(play: Play, column: Column, cells: Sequence[str]) -> Column:
    if column.meaning in _OTHER_MEANINGS and cells and not any(accepts(play, column.meaning, one) for one in cells):
        return replace(column, meaning=None)
    return as_filled_in(column, cells)


def _if_hidden(column: Column, cells: Sequence[str]) -> Column:
    """A hidden column is left out, unless it is there to keep a secret."""
    if column.meaning in _WHO_AND_WHERE:
        raise Refusal(f"The column {column.header} is hidden, and the rows would be wrong without it: unhide it.")
    if column.is_of_secrets or any(secrecy.marks_in(column.meaning or "", cell)[1] for cell in cells):
        return column
    return Column(f"{column.header or 'with no header'} (hidden)", None)


def _read_table(play: Play, table: Sequence[GridRow], folded: Folded, place: str, prep: Prep) -> list[Row | Line]:
    (header_number, headers), body = table[0], [row for row in table[1:] if not _COMMENT.match(row[1][0])]
    try:
        columns = read_headers(play.game, headers)
        for index, column in enumerate(columns):
            filled = [cells[index] for _, cells in body if index < len(cells) and cells[index]]
            columns[index] = _as_filled_in(play, column, filled)
            if index in folded.columns and filled:
                columns[index] = _if_hidden(columns[index], filled)
    except Refusal as refusal:
        return [Line(f"{place} {header_number}", refusal)]
    columns = as_trained(play, columns, [cells for _, cells in body])
    prep.columns_left_out += [column.header for column in columns if column.meaning is None]
    rows: list[Row | Line] = []
    for number, cells in body:
        label = next(filter(None, cells))
        if number in folded.rows:
            prep.left_out.append(hidden_row(f"{place} {number}", cells))
            continue
        if label.lower().rstrip(":") in _SUMS:
            prep.left_out.append(f"the row {brief(label)}")
            continue
        try:
            rows.append(Row(f"{place} {number}", read_cells(columns, cells)))
        except Refusal as refusal:
            rows.append(Line(f"{place} {number}", refusal))
    return rows if any(column.meaning == "species" for column in columns) else name_the_species(play, rows)


def roster_rows(
    play: Play, rows: Sequence[GridRow], place: str, prep: Prep, folded: Folded = NOTHING_FOLDED
) -> list[Row | Line]:
    """Return each row, or a line with its fault. `place` is what a row is called: "Line", or "Party row"."""
    known = known_headers(play.game)
    if _fit(known, _labels(rows)) > max(_best_fit(known, rows), 1):
        rows, folded = _on_its_side(rows, folded)
        place = re.sub("(Line|Row)$", "Column", place).replace(" row", " column")
    if not _best_fit(known, rows):
        raise Refusal("No row of that file has a species or name header: add one, such as species,lv,hp.")
    return [row for table in _tables(known, rows) for row in _read_table(play, table, folded, place, prep)]
