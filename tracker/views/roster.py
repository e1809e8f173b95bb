"""The GM's roster."""

from collections.abc import Sequence

from rules.common.health.hit_points import band
from rules.common.turns.order import current_turn, turn_of
from rules.game.display import Cells, Column
from rules.game.play import Play
from rules.model.measures import figure
from rules.model.state import Combatant
from tracker.views.bars import bar
from tracker.views.grid import GridColumn, grid
from tracker.views.text import Line, Span, joined

TURN_MARKER = "▶"


def is_dimmed(who: Combatant) -> bool:
    return who.fainted or who.place != "out"


def hp_cell(play: Play, who: Combatant, bar_width: int, digits: int) -> Line:
    colour = band(play, who)
    if who.hp is None or who.max_hp is None or colour is None:
        return []
    figures = Span(f" {who.hp:>{digits}}/{who.max_hp}", "dim" * is_dimmed(who))
    temporary = [Span(f"+{who.temp_hp}", "motion")] if who.temp_hp else []
    return [*bar(who.hp, who.max_hp, colour, bar_width), figures, *temporary]


def hp_digits(rows: Sequence[Combatant]) -> int:
    return max((len(str(figure)) for who in rows for figure in (who.hp, who.max_hp) if figure is not None), default=0)


def game_column(play: Play, column: Column, cells: Cells, rows: Sequence[Combatant]) -> GridColumn:
    title = " ".join(filter(None, (column.title, column.subtitle(play)[:10])))
    lines = [joined(Span(one.text, one.tone) for one in own) if (own := cells(play, who)) else [] for who in rows]
    return GridColumn(title, column.role, lines, right=column.role == "figure")


def in_order(columns: Sequence[GridColumn]) -> list[GridColumn]:
    """Put the games' figures before HP, and their words after it."""
    order = ("figure", "hp", "status", "extra", "odds")
    return sorted(columns, key=lambda column: order.index(column.role))


def _name(play: Play, who: Combatant) -> Line:
    tone = "selected" if who.key == play.selected else "dim" if is_dimmed(who) else who.side
    follows = (turn := turn_of(play.table, who.key)) and turn.members[0] is not who
    return [*[Span("  ")] * bool(follows), Span(who.name, tone), *[Span("*", "warn")] * who.shiny]


def _optional(text: object) -> Line:
    return [] if text is None else [Span(str(text))]


def roster(play: Play, rows: Sequence[Combatant], width: int) -> list[Line]:
    """Return the heading and a line for each of `rows`, which need be only those in view."""
    turn = current_turn(play.table)
    marked, digits = turn.members[0] if turn else None, hp_digits(rows)
    size = max(len(str(who.number)) for who in rows)
    numbers = [
        [
            Span(TURN_MARKER if who is marked else " ", "accent" * (who is marked)),
            Span(" "),
            Span(f"{who.number:>{size}}", "selected" * (who.key == play.selected)),
        ]
        for who in rows
    ]
    initiatives = [_optional(None if who.initiative is None else figure(who.initiative)) for who in rows]
    figures = [
        GridColumn("Lv", "figure", [_optional(who.level) for who in rows], right=True),
        GridColumn("HP", "hp", []),
        *(game_column(play, column, column.cells, rows) for column in play.game.columns),
    ]
    columns = [
        GridColumn("#", "fixed", numbers, right=True),
        GridColumn("Init", "figure", initiatives, right=True),
        GridColumn("Name", "name", [_name(play, who) for who in rows]),
        *in_order(figures),
    ]
    return grid(columns, lambda bar_width: [hp_cell(play, who, bar_width, digits) for who in rows], width)
