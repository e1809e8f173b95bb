"""Run as a process, with a cap on its memory: a workbook on standard input becomes JSON of its cells as text."""

import io
import json
import resource
import sys
from contextlib import suppress

from python_calamine import (
    CalamineSheet,
    CalamineWorkbook,
    CellError,
    MergedCellsNotSupported,
    SheetTypeEnum,
    SheetVisibleEnum,
)

_MEMORY = 400 * 2**20
_MOST_CELLS = 4_000_000  # In the rectangle around all that a sheet holds.


def _text(cell: object) -> str:
    if isinstance(cell, CellError):
        return cell.value
    if isinstance(cell, bool):
        return "yes" if cell else "no"
    return f"{cell:.12g}" if isinstance(cell, float) else str(cell)


def _merged(sheet: CalamineSheet) -> list[tuple[tuple[int, int], tuple[int, int]]]:
    try:
        return sheet.merged_cell_ranges or []
    except MergedCellsNotSupported:
        return []


def _rows(sheet: CalamineSheet) -> list[tuple[int, list[str]]]:
    """A cell merged down several rows, such as a trainer's name beside their team, is in each of them."""
    if sheet.height * sheet.width > _MOST_CELLS:
        raise MemoryError
    top, left = sheet.start or (0, 0)
    rows = [list(map(_text, row)) for row in sheet.to_python(preserve_errors=True)]
    for (first, column), (last, last_column) in _merged(sheet):
        if column == last_column and 0 <= first - top < len(rows) and 0 <= column - left < sheet.width:
            for row in rows[first - top + 1 : last - top + 1]:
                if any(row):
                    row[column - left] = rows[first - top][column - left]
    return [(number, row) for number, row in enumerate(rows, top + 1) if any(row)]


def main() -> None:
    resource.setrlimit(resource.RLIMIT_CORE, (0, 0))
    with suppress(ValueError):  # macOS sets no such limit.
        resource.setrlimit(resource.RLIMIT_AS, (_MEMORY, _MEMORY))
    workbook = CalamineWorkbook.from_filelike(io.BytesIO(sys.stdin.buffer.read()))
    sheets = []
    for about in workbook.sheets_metadata:
        if about.typ == SheetTypeEnum.WorkSheet:
            hidden = about.visible != SheetVisibleEnum.Visible
            rows = [] if hidden else _rows(workbook.get_sheet_by_name(about.name))
            sheets.append({"name": about.name, "hidden": hidden, "rows": rows})
    sys.stdout.write(json.dumps(sheets))


if __name__ == "__main__":
    main()
