"""A page over the board."""

from tracker.tui.gm.offers import KEY
from tracker.tui.terminal.glyphs import speaks_utf8
from tracker.tui.widgets.gm_pane import GmPane
from tracker.tui.widgets.pane import Contents
from tracker.views.text import Span, joined

_WIDEST = 110  # Columns of prose that the eye can follow.


class PagePane(GmPane):
    def _search(self) -> str:
        editor, reading = self.controller.prompt.editor, self.controller.reading
        return editor.value.strip() if reading and reading.is_prose and not editor.is_selected else ""

    def sources(self) -> object:
        reading = self.controller.reading
        return reading, reading and (reading.offset, reading.version), self._search()

    def contents(self, width: int, height: int) -> Contents:
        reading, search = self.controller.reading, self._search()
        if reading is None:
            return Contents([])
        lines = reading.lines(search, min(width, _WIDEST) if reading.is_prose else width, height)
        if not speaks_utf8():  # ASCII cannot draw a QR code.
            lines = [[span for span in line if span.tone != "qr"] for line in lines]
        title = reading.heading()
        if search:
            none = "none yet, PgUp looks further back, with" if reading.is_backwards and not lines else "nothing has"
            title.append(Span(f" · {'with' if reading.found else none} {search}", "dim"))
        arrows = zip(("↑ more", "↓ more"), ("pageup", "pagedown"), reading.beyond(height), strict=True)
        more = joined((Span(arrow, "warn", KEY + key) for arrow, key, is_more in arrows if is_more), "  ")
        return Contents(lines, title, more, reading.foot())
