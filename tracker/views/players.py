"""The players' screen."""

from rules.common.health.hit_points import band
from rules.game.play import Play
from rules.game.ruleset import Band
from rules.model.state import Combatant
from saves.session import Session
from tracker.views.bars import TONES
from tracker.views.grid import GridColumn, grid
from tracker.views.public import has_the_turn, public_log, seen_rows
from tracker.views.roster import TURN_MARKER, game_column, hp_cell, hp_digits, in_order, is_dimmed
from tracker.views.text import Line, Span, cut, rule, wrapped

_BANDS: dict[Band, tuple[int, str]] = {"green": (3, "healthy"), "yellow": (2, "hurt"), "red": (1, "weak")}
_LEAST_LOG = 3


def _health(play: Play, who: Combatant, bar_width: int, digits: int) -> Line:
    """The party's exact HP. For anyone else, one of three fixed bars and a word."""
    colour = band(play, who)
    if who.side == "party" or colour is None:
        return hp_cell(play, who, bar_width, digits)
    thirds, word = (0, "") if who.fainted else _BANDS[colour]
    filled = bar_width * thirds // 3
    return [
        Span("█" * filled, TONES[colour]),
        Span("░" * (bar_width - filled), "rule"),
        Span(f" {word}", TONES[colour]),
    ]


def _roster(play: Play, rows: list[Combatant], marked: Combatant | None, width: int) -> list[Line]:
    def name(who: Combatant) -> Line:
        owner = play.table.get(who.owner) if who.place == "benched" else None
        tone = "selected strong" if who is marked else "dim" if is_dimmed(who) else f"{who.side} strong"
        return [Span(who.seen_name, tone), *([Span(f" (with {owner.seen_name})", "dim")] if owner else [])]

    digits = hp_digits([who for who in rows if who.side == "party"])
    levels = [[Span(str(who.level))] if who.side == "party" and who.level else [] for who in rows]
    figures = [
        GridColumn("Lv", "figure", levels, right=True),
        GridColumn("HP", "hp", []),
        *(game_column(play, column, column.public, rows) for column in play.game.columns if column.public),
    ]
    columns = [
        GridColumn("", "fixed", [[Span(TURN_MARKER if who is marked else " ", "accent")] for who in rows]),
        GridColumn("Name", "name", [name(who) for who in rows]),
        *in_order(figures),
    ]
    return grid(columns, lambda bar_width: [_health(play, who, bar_width, digits) for who in rows], width)


def players_screen(play: Play, session: Session, width: int, height: int) -> list[Line]:
    rows, marked, encounter = seen_rows(play.table), has_the_turn(play.table), play.encounter
    parts = (
        f"Round {encounter.seen_round}" * bool(encounter.seen_round),
        f"{marked.seen_name}'s turn" if marked else "",
    )
    title = " · ".join(filter(None, (session.name, *parts, ", ".join(encounter.scene))))
    room = max(1, height - 4 - _LEAST_LOG * (height >= 16))
    top = max(0, min(rows.index(marked) - 1 if marked else 0, len(rows) - room))
    shown = rows[top : top + room]
    table = _roster(play, shown, marked, width) if shown else [[Span("Nobody is in sight.", "dim")]]
    roomy = height >= 2 * len(shown) + 6 + _LEAST_LOG * 2  # A blank line between rows reads better from afar.
    lines = [cut([Span(title, "strong")], width), *(line for row in table for line in ([[], row] if roomy else [row]))]
    more = f"and {len(rows) - len(shown)} more" if len(shown) < len(rows) else ""
    lines += [*[[]] * roomy, rule([Span(more, "dim")] if more else [], width)]
    log = [line for text in public_log(session) for line in wrapped([Span(text)], width, 2)]
    return lines + log[max(0, len(log) - (height - len(lines))) :]
