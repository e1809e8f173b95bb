"""A CSV roster, as spreadsheets save it. Each row becomes an `add` or a `trainer` line."""

import csv
import io
import re
from collections.abc import Iterator
from itertools import islice

from msgspec import Struct

from rules.game.ruleset import Game
from rules.text.refusal import Refusal
from rules.text.words import Unknown, brief, clean, fold, quoted
from tracker.language.vocabulary import of_another_game

_OWN_HEADERS = {"species": "species", "pokemon": "species", "count": "count", "foe": "foe", "trainer": "trainer"}
_OWN_HEADERS |= {"quantity": "count", "qty": "count", "hitpoints": "hp"}
_SEPARATORS = ",;\t|"
_TITLE_ROWS = 30
Rows = Iterator[tuple[int, list[str]]]


class Prep(Struct, frozen=True):
    """Each line of the language with its line number in the file; or, for a row that makes none, why."""

    lines: list[tuple[int, str | Refusal]]
    left_out: tuple[str, ...] = ()  # The headers of the GM's own columns.


def _cell(text: str) -> str:
    text = " ".join(clean(text).split())
    return f"{float(text.replace(',', '.')):g}" if re.fullmatch(r"[0-9]([.,][0-9]+)?E[+-]0[0-9]", text) else text


def _rows(text: str, separator: str) -> Rows:
    reader = csv.reader(io.StringIO(text, newline=""), delimiter=separator, skipinitialspace=separator != "\t")
    start = 1
    try:
        for row in reader:
            cells = list(map(_cell, row))
            if any(cells) and not cells[0].startswith("#"):
                yield start, cells
            start = reader.line_num + 1
    except csv.Error as error:
        raise Refusal(f"Line {start} is not good CSV ({error}): close its quotes, or save the file again.") from None


def _headers(game: Game) -> dict[str, str]:
    return {fold(name): field.name for name, field in game.fields.items()} | _OWN_HEADERS


def _heading(game: Game, text: str) -> tuple[int, str, list[str]] | None:
    """Find the row, and the separator, that give the most field names. Any rows above it are a title."""
    known, start = _headers(game), text[:20_000]
    found = [
        (sum(fold(cell) in known for cell in cells), -number, separator, cells)
        for separator in _SEPARATORS
        for number, cells in islice(_rows(start, separator), _TITLE_ROWS)
        if any(known.get(fold(cell)) in ("species", "name", "trainer") for cell in cells)
    ]
    if not found:
        return None
    _, number, separator, cells = max(found, key=lambda one: one[:2])
    return -number, separator, cells


def looks_like_roster(game: Game, text: str) -> bool:
    heading = _heading(game, text)
    return heading is not None and sum(fold(cell) in _headers(game) for cell in heading[2]) > 1


def _column(game: Game, header: str) -> str | None:
    """Return the field that a header names, or None for a column of the GM's own. A near miss is a fault."""
    known = _headers(game)
    dotted = game.fields.get(header.lower().partition(".")[0])
    if dotted and dotted.dotted:
        return "-".join(header.split())
    if not header or fold(header) in known:
        return header and known[fold(header)]
    misspelt = Unknown(header, f"a column of a {game.id} roster", [*known.values(), *game.fields])
    if fault := of_another_game(game, header, True) or (misspelt.nearest and misspelt):
        raise fault
    return None


def _line(columns: list[str | None], cells: list[str]) -> str | Refusal:
    for index, cell in enumerate(cells):
        if cell and (index >= len(columns) or columns[index] == ""):
            return Refusal(f"{brief(cell)} is in a column with no header: put any cell that holds commas in quotes.")
    row = {column: cell for column, cell in zip(columns, cells, strict=False) if column and cell}
    if row.get("foe", "").lower() in ("no", "n", "false", "0"):
        del row["foe"]
    if "species" in row:
        count = row.pop("count", "1")
        if not (whole := re.fullmatch(r"([0-9]+)([.,]0+)?", count)):
            return Refusal(f"{brief(count)} is not a count: type a whole number.")
        opening = f"add {whole[1]} {quoted(row.pop('species'))}"
        row |= {"owner": row.pop("trainer")} if "trainer" in row else {}
    elif "trainer" in row or "name" in row:
        row = {column: cell for column, cell in row.items() if (column, cell) != ("count", "1")}
        opening = f"trainer {quoted(row.pop('trainer' if 'trainer' in row else 'name'))}"
    else:
        return Refusal("This row has no species and no name: give one, or empty the row.")
    return " ".join([opening, *(f"{column}={quoted(cell)}" for column, cell in row.items())])


def roster_lines(game: Game, text: str) -> Prep:
    heading = _heading(game, text)
    if heading is None:
        raise Refusal("No row of that file has a species or name header: add one, such as species,lv,hp.")
    header_line, separator, headers = heading
    try:
        columns = [_column(game, header) for header in headers]
    except Refusal as refusal:
        return Prep([(header_line, refusal)])
    if twice := next((column for column in columns if column and columns.count(column) > 1), None):
        return Prep([(header_line, Refusal(f"Two columns are {twice}: remove one."))])
    rows = ((number, cells) for number, cells in _rows(text, separator) if number > header_line and cells != headers)
    left_out = tuple(header for header, column in zip(headers, columns, strict=True) if column is None)
    return Prep([(number, _line(columns, cells)) for number, cells in rows], left_out)
