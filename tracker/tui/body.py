"""The upper part of the GM's screen: the heading, the roster, the detail, the log and the dues."""

from itertools import zip_longest
from time import localtime, strftime

from rules.common.dues import dues
from rules.common.turns import order
from rules.game.play import Play
from rules.model.state import Combatant
from saves.session import Session
from tracker.tui.welcome import welcome
from tracker.views import detail, log
from tracker.views.gm import heading
from tracker.views.roster import roster
from tracker.views.text import Line, Span, cut, padded, rule, width_of, wrapped

LOG = "#log"  # The action of the log's lines: no click does anything there, but the wheel does.
_SIDE_BY_SIDE = 116  # Columns.
_ROWS_ALWAYS = 12  # That many rows are in view before the detail and the log get any room.
_USUAL_DETAIL = 6  # Lines, kept even when unused, so that the log does not jump as the selection moves.
_DUE_LINES = 3


def _header(play: Play, session: Session, width: int) -> Line:
    left = heading(play, session.name)
    saved = strftime(" · saved %H:%M", localtime(session.head.saved))
    for right in (play.game.title + saved, play.game.title):
        if width_of(left) + len(right) + 2 <= width:
            return [*padded(left, width - len(right)), Span(right, "dim")]
    # The round matters more than the names, so those are what a narrow screen cuts.
    round = [Span(f"R{play.encounter.round} ", "strong")] * bool(play.encounter.round)
    return left if width_of(left) <= width else cut([*round, Span(play.encounter.name)], width)


def _dues(play: Play, width: int, most: int) -> list[Line]:
    """If they do not all fit, each gets one line, which keeps its commands and cuts its words."""
    every = [detail.due_line(due) for due in dues(play)]
    lines = [line for due in every[: most + 1] for line in wrapped(due, width, 2)]
    if len(lines) <= most:
        return lines
    lines = [[*cut(due[:2], max(16, width - width_of(due[2:]))), *due[2:]] for due in every[:most]]
    more = [Span(f"! {len(every) - most + 1} more due: ", "warn"), Span("show", "command", "show")]
    return lines if len(every) <= most else [*lines[:-1], more]


def _detail(play: Play, who: Combatant, width: int, most: int) -> list[Line]:
    title, notes = detail.title(play, who), detail.notes(play, who, width)
    if width_of(title) > width - 4 and len(notes) + 2 < most:
        title, notes = title[:1], wrapped(title[2:], width, 2) + notes
    if len(notes) >= most and width > 50:
        more = [Span(" · more: ", "dim"), Span(f"show {who.number}", "command", f"show {who.number}")]
        title = [*cut(title, width - 4 - width_of(more)), *more]
    return [rule(title, width), *notes, *[[]] * (_USUAL_DETAIL - 1 - len(notes))][:most]


class Body:
    """Remembers how far the roster and the log are scrolled, and what it last drew."""

    def __init__(self) -> None:
        self.log_scrolled = 0
        self.log_lines = 0
        self.news = False  # The latest step has just been played, so the log may take the detail's room for it.
        self.news_fits = False
        self._top = 0

    def _roster(self, play: Play, rows: list[Combatant], width: int, height: int) -> list[Line]:
        room = max(1, height - 1 - (len(rows) >= height))
        at = next((index for index, who in enumerate(rows) if who.key == play.selected), 0)
        margin = room > 4
        top = self._top = max(0, min(max(self._top, at + margin - room + 1), at - margin, len(rows) - room))
        shown = rows[top : top + room]
        head, *lines = roster(play, shown, width)
        lines = [[Span("", action=str(who.number)), *line] for who, line in zip(shown, lines, strict=True)]
        below = len(rows) - top - len(shown)
        beyond = "  ".join([f"↑ {top} more"] * bool(top) + [f"↓ {below} more"] * bool(below))
        return [head, *lines, *[[Span(f"  {beyond}", "dim")]] * bool(beyond)][-height:]

    def _log(self, session: Session, width: int, height: int) -> list[Line]:
        self.log_lines = max(0, height - 1)
        if height < 2:
            return []
        lines, self.log_scrolled = log.recent(session, width, height - 1, self.log_scrolled)
        back = [Span(f" · {self.log_scrolled} lines back; PgDn", "warn")] * bool(self.log_scrolled)
        return [[Span("", action=LOG), *line] for line in (rule([Span("Log", "dim"), *back], width), *lines)]

    def _panes(self, play: Play, session: Session, width: int, height: int) -> list[Line]:
        """The detail over the log. The log keeps a line for as long as it can, since it says what just happened."""
        who = play.table.get(play.selected)
        for_log = 2 if height < 6 else 3 if height < 9 else max(4, height // 3)
        if self.news:  # If it cannot fit here it is shown under the prompt, and the log would only repeat it.
            needed = log.newest_height(session, width) + 1
            self.news_fits = needed <= height
            for_log = max(for_log, needed) * self.news_fits
        if who is None or height <= for_log:
            return self._log(session, width, height)
        lines = _detail(play, who, width, height - for_log)
        return lines + self._log(session, width, height - len(lines))

    def _fight(self, play: Play, session: Session, width: int, height: int) -> list[Line]:
        rows = order.rows(play.table)
        if not rows:
            lines = welcome(play, width)[:height]
            return lines + self._log(session, width, (height - len(lines)) * bool(session.head.step))
        if width < _SIDE_BY_SIDE:
            spare = 0 if len(rows) < height else max(0, min(height - _ROWS_ALWAYS - 2, max(4, height // 4)))
            lines = self._roster(play, rows, width, height - spare)
            return lines + self._panes(play, session, width, height - len(lines))
        size = max(78, min(104, width - 44))
        left, right = self._roster(play, rows, size, height), self._panes(play, session, width - size - 2, height)
        if reserves := detail.reserves(play, size, height - len(left) - 2):
            left += [[], rule([Span("In reserve", "dim")], size), *reserves]
        pairs = zip_longest(left, right, fillvalue=list[Span]())
        return [[*padded(row, size), Span(""), Span("  "), *pane] if pane else row for row, pane in pairs]

    def lines(self, play: Play, session: Session, width: int, height: int) -> list[Line]:
        due = _dues(play, width, max(2, min(_DUE_LINES + (height > 24) * 3, height // 4)))
        room, self.news_fits = max(1, height - 1 - len(due)), False
        fight = self._fight(play, session, width, room)
        return [_header(play, session, width), *fight, *[[]] * (room - len(fight)), *due]
