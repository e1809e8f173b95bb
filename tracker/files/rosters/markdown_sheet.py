"""A trainer's sheet in Markdown: a heading for each of the team, over a list of `- **Label:** value`."""

import re
from collections.abc import Iterable, Mapping

from rules.game.play import Play
from rules.text.markdown import escaped, unescaped
from rules.text.refusal import Refusal
from tracker.files.lines import Line, Prep, Row
from tracker.files.rosters.cells import as_filled_in, as_trained, read_cells
from tracker.files.rosters.columns import read_headers
from tracker.files.spreadsheets.grid import guarded, tidy_cell

_ITEM = re.compile(r"^\s*[-*+] +\*\*([^*\n]+?)(?::\*\*|\*\*:)(.*)$", re.MULTILINE)


def _escaped(text: str) -> str:
    return text if re.fullmatch(r"-?[0-9.]+(kg|lb)?", text) else escaped(text)


def markdown_text(sections: Iterable[tuple[str, Mapping[str, str]]]) -> str:
    """The first section is the trainer's."""
    lines: list[str] = []
    for title, cells in sections:
        lines += [f"{'##' if lines else '#'} {_escaped(title)}", ""]
        lines += [*(f"- **{label}:** {_escaped(cell)}" for label, cell in cells.items()), ""]
    return "\n".join(lines)


def is_markdown_sheet(text: str) -> bool:
    return bool(_ITEM.search(text))


def _cell(text: str) -> str:
    """Guarded as in a spreadsheet, so that a name such as "-" is not taken for an empty cell."""
    return guarded(tidy_cell(unescaped(text)))


def markdown_rows(play: Play, text: str, prep: Prep) -> list[Row | Line]:
    sections: list[tuple[int, list[tuple[str, str]]]] = [(1, [])]
    for number, line in enumerate(text.splitlines(), 1):
        if line.startswith("#"):
            sections.append((number, []))
        elif item := _ITEM.match(line):
            sections[-1][1].append((tidy_cell(item[1]), _cell(item[2])))
        elif line.strip():
            prep.left_out.append(f"line {number}")
    rows: list[Row | Line] = []
    for number, items in sections:
        try:
            columns = read_headers(play.game, [label for label, _ in items])
            columns = [as_filled_in(column, [cell]) for column, (_, cell) in zip(columns, items, strict=True)]
            columns = as_trained(play, columns, [[cell for _, cell in items]])
            prep.columns_left_out += [column.header for column in columns if column.meaning is None]
            rows.append(Row(f"Line {number}", read_cells(columns, [cell for _, cell in items])))
        except Refusal as refusal:
            rows.append(Line(f"Line {number}", refusal))
    return rows
