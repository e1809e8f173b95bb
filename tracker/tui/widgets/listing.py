"""A list being browsed, and beside or under it all that can be read about the chosen row."""

from tracker.tui.gm.browsing import Browsing
from tracker.tui.gm.offers import KEY, ROW
from tracker.tui.widgets.gm_pane import GmPane, articles
from tracker.tui.widgets.pane import Contents
from tracker.tui.widgets.picker import SIDE_BY_SIDE, side_by_side
from tracker.views.listing import column_widths, heading_line, row_line
from tracker.views.text import Line, Span, blank_lines, joined, rule


def _rows(browsing: Browsing, width: int, height: int) -> list[Line]:
    widths, room = column_widths(browsing.listing, width), height - 1
    browsing.top = min(max(browsing.top, browsing.at - room + 1), browsing.at)
    shown = enumerate(browsing.rows[browsing.top : browsing.top + room], browsing.top)
    lines = [row_line(row, widths, width, at == browsing.at, f"{ROW}{at}") for at, row in shown]
    return [heading_line(browsing.listing, widths, width), *lines, *blank_lines(room - len(lines))]


class ListingPane(GmPane):
    def sources(self) -> object:
        browsing = self.controller.browsing
        return browsing and (browsing, browsing.rows, browsing.at, browsing.page)

    def contents(self, width: int, height: int) -> Contents:
        browsing = self.controller.browsing
        if browsing is None:
            return Contents([])
        title = [Span(browsing.title, "name")]
        if browsing.chosen is None:
            return Contents([[Span("Nothing in the list has those words: Esc clears them.", "dim")]], title)
        is_wide, size = width >= SIDE_BY_SIDE, (width - 3) // 2
        room = max(1, height if is_wide else height // 2)
        about = articles(self.controller.snapshot.play, browsing.chosen.about, width - size - 3 if is_wide else width)
        last = max(len(about) - 1, 0) // room
        browsing.page = min(browsing.page, last)
        about = about[browsing.page * room :][:room]
        if is_wide:
            lines = side_by_side(_rows(browsing, size, height), about, size)
        else:
            lines = [*_rows(browsing, width, height - room - 1), rule([], width), *about]
        arrows = (("← back", "left", browsing.page > 0), ("→ more", "right", browsing.page < last))
        more = joined((Span(arrow, "warn", KEY + key) for arrow, key, is_more in arrows if is_more), "  ")
        return Contents(lines, title, [Span(f"{browsing.at + 1:,} of {len(browsing.rows):,}", "dim")], more)
