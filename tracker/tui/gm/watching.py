"""A rehearsal's report being read, while its runs arrive and afterwards."""

from functools import partial

from tracker.rehearsing.rehearsing import Rehearsing
from tracker.tui.gm.reading import Reading
from tracker.tui.terminal.glyphs import speaks_utf8
from tracker.views.rehearsal.page import caption, report_page
from tracker.views.rehearsal.wording import outcome
from tracker.views.text import Line, Span


class Watching(Reading):
    """It is laid out for the room that it has, and what is typed does not narrow it."""

    is_prose = False

    def __init__(self, line: str, rehearsing: Rehearsing) -> None:
        super().__init__(line, lambda width: [])
        self.rehearsing = rehearsing
        self._laid_out_for: object = None

    @property
    def version(self) -> object:
        return self.rehearsing.report

    def heading(self) -> Line:
        return caption(self.rehearsing.report)

    def foot(self) -> Line:
        more = len(self.rehearsing.report.left_out)
        return [Span(f"no positions, and {more} more left out" if more else "no positions", "dim")]

    def in_a_line(self) -> str:
        return outcome(self.rehearsing.report)

    def lines(self, search: str, width: int, height: int) -> list[Line]:
        report = self.rehearsing.report
        if self._laid_out_for != (report, width, height):
            self._laid_out_for = report, width, height
            self.revise(partial(report_page, report, height=height, has_blocks=speaks_utf8()), width)
        return super().lines("", width, height)
