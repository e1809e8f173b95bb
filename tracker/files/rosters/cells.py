"""A roster's cells, from the ways in which people write them to the way in which a line has them."""

import re
from collections.abc import Mapping, Sequence
from itertools import chain, repeat

from msgspec.structs import replace

from rules.game.play import Play
from rules.text.refusal import Refusal
from rules.text.words import brief, fold, slug
from tracker.files.rosters import secrecy
from tracker.files.rosters.columns import LISTS, Column, is_of_training
from tracker.files.rosters.training import without_the_gms_own
from tracker.files.spreadsheets.grid import EMPTY_MARKS, unguarded, without_header

_EMPTY = (*EMPTY_MARKS, "(none)", "null")
_ERROR = re.compile(r"#(REF!|N/A|VALUE!|DIV/0!|NAME\?|NUM!|NULL!|SPILL!|CALC!|ERROR!)|Err:[0-9]{3}")
_TEXTS = ("name", "note", "trainer", "owner", "encounter")
_SCORES = ("str", "dex", "con", "int", "wis", "cha")
_MOST_MODIFIER = 5
_DATE = re.compile(r"[0-9]{4}-[0-9]{2}-[0-9]{2}|[0-9]{1,2}-[A-Z][a-z]{2}|[A-Z][a-z]{2}-[0-9]{2}")
_GROUPED = re.compile(r"[1-9][0-9]{0,2}([,.' ][0-9]{3})+")


def _figure(column: Column, text: str) -> str:
    """Take off what is written around a number."""
    text = re.sub("^[−–](?=[0-9])", "-", text)
    if column.meaning == "lv":
        return re.sub(r"(?i)^(level|lvl?|l)\.? ?(?=[0-9])", "", text)
    if column.meaning in _SCORES:
        return re.sub(r"(?<=[0-9]) ?\([-+−–]?[0-9]+\)$", "", text)
    if column.meaning in ("nature", "ability"):  # "Calm (+CHA -STR)" and "Static (hidden)".
        return re.sub(r"(?i) ?\(([-+−–][a-z0-9 ]+[-+−–,/].*|hidden|ha)\)$", "", text)
    if column.meaning in ("xp", "money"):
        text = re.sub(r"(?i)[₽$¥]|xp$", "", text).strip()
        return re.sub("[^0-9]", "", text) if _GROUPED.fullmatch(text) else text
    if column.meaning == "weight" and fold(column.header).endswith("kg") and text[-1].isdigit():
        return f"{text}kg"
    return re.sub(r"^([0-9]+) ?(?:of|/) ?([0-9]+)$", r"\1/\2", text)


def _value(column: Column, cell: str) -> str:
    if _ERROR.fullmatch(cell) and not is_of_training(column.meaning):
        raise Refusal(f"{column.header} holds the error {cell}: mend that cell.")
    if column.meaning in ("hp", "current-hp", "pp") and _DATE.fullmatch(cell):
        raise Refusal(f"{brief(cell)} is a date, which a spreadsheet makes of 7/20: type 7 of 20 there instead.")
    if not cell or cell.lower() in _EMPTY:
        return ""
    if column.meaning in _TEXTS or column.is_of_secrets:
        return " ".join(unguarded(cell).split())
    if cell.lower() == "none" and column.meaning not in ("gender", "ability"):
        return ""
    if column.meaning in LISTS:
        return ",".join(filter(None, (part.strip() for part in re.split(r"[,;/|\n]", unguarded(cell)))))
    return _figure(column, " ".join(unguarded(cell).split()))


def refuse_changes(row: Mapping[str, str]) -> None:
    """In a line a sign moves a figure, but a cell gives the figure itself. A spreadsheet drops the sign of +4."""
    scores = {name: row[name] for name in _SCORES if name in row}
    signed = [name for name, text in scores.items() if text.startswith(("+", "-"))]
    small = [name for name, text in scores.items() if text.isdecimal() and float(text) <= _MOST_MODIFIER]
    if signed or len(small) == len(scores) > 2:
        each = ", ".join(f"{name.upper()} {brief(scores[name])}" for name in signed or small)
        raise Refusal(f"Modifiers are not scores ({each}): give each score, such as 18 for +4.")
    for name, signs in (("xp", ("+", "-")), ("temp", ("-",))):
        if row.get(name, "").startswith(signs):
            raise Refusal(f"{brief(row[name])} is a change and not a figure: give the whole {name}, with no sign.")


def as_filled_in(column: Column, cells: Sequence[str]) -> Column:
    """Some columns mean what all of their cells together show."""
    cells = [cell for cell in cells if cell and cell.lower() not in _EMPTY]
    kind = column.meaning or ""
    if secrecy.is_gms_own(kind, cells):
        return replace(column, meaning=None)
    return replace(column, blank="no") if secrecy.blank_hides(kind, cells) else column


def as_trained(play: Play, columns: Sequence[Column], rows: Sequence[Sequence[str]]) -> list[Column]:
    """A Path that holds only routes is the GM's own column."""

    def values(index: int, column: Column) -> list[str]:
        cells = (row[index] for row in rows if index < len(row)) if is_of_training(column.meaning) else ()
        return list(filter(None, (_value(column, cell) for cell in cells)))

    return without_the_gms_own(play, columns, [values(*pair) for pair in enumerate(columns)])


def read_cells(columns: Sequence[Column], cells: Sequence[str]) -> dict[str, str]:
    """Return what a row says, by meaning."""
    for index, cell in enumerate(cells):
        if cell and (index >= len(columns) or columns[index].meaning == ""):
            raise without_header(cell)
    pairs = zip(columns, chain(cells, repeat("")), strict=False)
    values = [(column, _value(column, cell) or column.blank) for column, cell in pairs if column.meaning]
    moves = {column.slot: value for column, value in values if column.meaning == "moves"}
    row: dict[str, str] = {}
    for column, value in sorted(values, key=lambda pair: pair[0].slot):
        meaning = column.meaning
        if meaning == "pp" and value:
            if not moves.get(column.slot) or "," in moves[column.slot]:
                raise Refusal(f"{column.header} is not beside one move: give each move a column, or empty that cell.")
            meaning = f"pp.{slug(moves[column.slot])}"
        if meaning and value and not column.is_of_secrets:
            joint = "," if meaning in LISTS else " "
            row[meaning] = f"{row[meaning]}{joint}{value}" if meaning in row else value
    refuse_changes(row)
    marks = [(one.header, one.meaning or "", value) for one, value in values if value and one.is_of_secrets]
    return secrecy.with_secrets(row, marks) if row else row
