"""The players' screen."""

from collections.abc import Sequence

from rules.game.play import Play
from saves.session import Session
from tracker.views.bars import TONES, bar
from tracker.views.grid import GridColumn, grid
from tracker.views.public import table_view
from tracker.views.public_view import BANDS, PlayerView, SeenRow
from tracker.views.roster import TURN_MARKER, in_order
from tracker.views.text import Line, Span, cut, joined, rule, wrapped

_LEAST_LOG = 3


def _health(row: SeenRow, bar_width: int, digits: int) -> Line:
    """The party's exact HP. For anyone else, one of three fixed bars and a word."""
    if row.band is None:
        return []
    if (own := row.figures) and own.hp is not None and own.max_hp:
        temporary = [Span(f"+{own.temp_hp}", "motion")] if own.temp_hp else []
        return [*bar(own.hp, own.max_hp, row.band, bar_width), Span(f" {own.hp:>{digits}}/{own.max_hp}"), *temporary]
    thirds, word = (0, "") if row.fainted else BANDS[row.band]
    filled, tone = bar_width * thirds // 3, TONES[row.band]
    return [Span("█" * filled, tone), Span("░" * (bar_width - filled), "rule"), Span(f" {word}", tone)]


def _name(row: SeenRow) -> Line:
    tone = "dim" if row.fainted or row.place != "out" else f"{row.side} strong"
    name = Span(row.name, "selected strong" if row.turn else tone)
    if row.place == "benched" and row.figures:
        return [name, Span(f" (with {row.figures.owner})", "dim")]
    return [name]


def _roster(view: PlayerView, rows: Sequence[SeenRow], width: int) -> list[Line]:
    digits = max((len(str(row.figures.max_hp or "")) for row in rows if row.figures), default=0)
    levels = [[Span(str(row.figures.lv))] if row.figures and row.figures.lv else [] for row in rows]
    figures = [GridColumn("Lv", "figure", levels, right=True), GridColumn("HP", "hp", [])]
    for index, column in enumerate(view.columns):
        cells = [joined(Span(cell.text, cell.tone) for cell in row.cells[index]) for row in rows]
        figures.append(GridColumn(column.title, column.role, cells, right=column.role == "figure"))
    columns = [
        GridColumn("", "fixed", [[Span(TURN_MARKER if row.turn else " ", "accent")] for row in rows]),
        GridColumn("Name", "name", [_name(row) for row in rows]),
        *in_order(figures),
    ]
    return grid(columns, lambda bar_width: [_health(row, bar_width, digits) for row in rows], width)


def _title(view: PlayerView) -> str:
    parts = (f"Round {view.round}" if view.round else "", f"{view.turn}'s turn" if view.turn else "")
    return " · ".join(filter(None, (view.session, *parts, ", ".join(view.scene))))


def players_screen(play: Play, session: Session, width: int, height: int) -> list[Line]:
    view = table_view(session, play)
    room = max(1, height - 4 - (_LEAST_LOG if height >= 16 else 0))
    marked = next((index for index, row in enumerate(view.rows) if row.turn), 0)
    top = max(0, min(marked - 1, len(view.rows) - room))
    shown = view.rows[top : top + room]
    table = _roster(view, shown, width) if shown else [[Span("Nobody is in sight.", "dim")]]
    roomy = height >= 2 * len(shown) + 6 + _LEAST_LOG * 2  # A blank line between rows reads better from afar.
    gap: list[Line] = [[]] if roomy else []
    lines = [cut([Span(_title(view), "strong")], width), *(line for row in table for line in (*gap, row)), *gap]
    left_out = len(view.rows) - len(shown)
    lines.append(rule([Span(f"and {left_out} more", "dim")] if left_out else [], width))
    log = [line for told in view.log for line in wrapped([Span(told.text)], width, 2)]
    return lines + log[max(0, len(log) - (height - len(lines))) :]
