"""What players have asked for, and what the rules want decided."""

from rules.game.display import Due
from tracker.players.answering import mark_shown
from tracker.tui.gm.offers import KEY
from tracker.tui.widgets.gm_pane import GmPane
from tracker.tui.widgets.pane import Contents
from tracker.views.detail import commands, due_line
from tracker.views.text import Line, Span, cut, gap, width_of, wrapped


def _request(due: Due, is_first: bool) -> Line:
    by_key = is_first and due.lines[0].verb == "yes"
    accept = [Span("Ctrl+Y", "key strong", f"{KEY}ctrl+y"), Span(" accepts; ", "dim")] if by_key else []
    return [Span("? ", "party strong"), Span(f"{due.text}. ", "party"), *accept, *commands(due.lines)]


def _in_one_line(due: Line, width: int) -> Line:
    words, offers = due[:2], due[2:]
    if width_of(due) <= width:
        return due
    return [*cut(words, max(16, width - width_of(offers) - 1)), gap(1), *offers]


def _fitted(dues: list[Due], width: int, most: int) -> list[Line]:
    """If they do not all fit, each gets one line, which keeps its commands and cuts its words."""
    every = [due_line(due) for due in dues[: most + 1]]
    lines = [line for due in every for line in wrapped(due, width, 2)]
    if len(lines) <= most:
        return lines
    lines = [_in_one_line(due, width) for due in every[:most]]
    if len(dues) > most:
        lines[-1] = [Span(f"! {len(dues) - most + 1} more due: ", "warn"), Span("show", "command", "show")]
    return lines


class DuesPane(GmPane):
    def _lay_out(self, width: int) -> tuple[list[Line], list[Due]]:
        """Return the lines, and the requests among them. A request is shown whole or not at all."""
        snapshot, most = self.controller.snapshot, max(2, self.app.size.height // 6 - 1)
        lines: list[Line] = []
        shown: list[Due] = []
        for due in snapshot.requests:
            if len(lines) >= most:
                break
            lines += wrapped(_request(due, not shown), width, 2)
            shown.append(due)
        return lines + _fitted(snapshot.dues[len(shown) :], width, max(1, most - len(lines))), shown

    def lines_wanted(self, width: int) -> int:
        lines, shown = self._lay_out(width)
        mark_shown(self.controller.workspace, shown)
        return len(lines)

    def contents(self, width: int, height: int) -> Contents:
        return Contents(self._lay_out(width)[0])
