"""Showing the table's own book, and writing it out for another session."""

from collections.abc import Sequence
from functools import partial
from pathlib import Path

from rules.grammar.commands import command, optional
from rules.text.refusal import Refusal
from rules.text.words import clean, counted, quoted
from tracker.running import Reply, parse
from tracker.verbs.paths import FILE, write_file
from tracker.views.text import Line, Span, wrapped
from tracker.workspace import Workspace

_WORKBOOKS = (".xlsx", ".xls", ".ods", ".tsv")


def _page(lines: Sequence[str], width: int) -> list[Line]:
    return [part for line in lines for part in wrapped([Span(line)], width, 4)]


def _loadable(workspace: Workspace, line: str) -> str:
    """A definition that was accepted with `!` needs it again."""
    try:
        parse(workspace, workspace.draft(), line)
    except Refusal:
        return f"{line} !"
    return line


@command(
    "book",
    "List all that define has made, or write it to a file for load to read in another session",
    "book",
    optional("file", FILE),
    reach="session",
)
def book(workspace: Workspace, file: Path | None = None) -> Reply:
    from tracker.files.book.entries import as_lines, as_rows, entries
    from tracker.files.spreadsheets.grid import csv_text

    game = workspace.game
    defined = entries(game, workspace.session.table)
    if not defined:
        raise Refusal("The table's book is empty: define adds a species, a move, a ball or a status.", "define ")
    lines = [_loadable(workspace, line) for line in as_lines(game, defined)]
    if file is None:
        return Reply("\n".join(lines), {"lines": lines}, partial(_page, lines))
    if file.suffix.lower() in _WORKBOOKS:
        raise Refusal("The book is written as lines or as CSV: name a file that ends in .txt or .csv.")
    if file.suffix.lower() == ".csv":
        write_file(workspace, file, csv_text(as_rows(defined)))
    else:
        write_file(workspace, file, "\n".join([f"# The table's book, for {game.title} sessions.", *lines, ""]))
    name = clean(str(file))
    text = f"Wrote {counted(len(lines), 'definition')} to {name}. In another session: load {quoted(name)}"
    return Reply(text, {"file": str(file), "lines": lines})
