"""The one widget. It holds lines of styled text, and repaints only what differs from the last frame."""

from rich.segment import Segment
from textual.geometry import Region
from textual.screen import Screen
from textual.strip import Strip

from rules.text.words import clean
from tracker.tui import palette
from tracker.views.text import Line, Span, cells, width_of

_MARGIN = 1


def _changed_width(old: Line, new: Line) -> int:
    """Return how far from the left two lines differ. Textual always repaints a line from its start."""
    width, old_width = width_of(new), width_of(old)
    if width != old_width:
        return max(width, old_width)
    for was, now in zip(reversed(old), reversed(new), strict=False):
        if was != now:
            same_end = min(was.text, now.text, key=len)
            alike = was.tone == now.tone and was.text.endswith(same_end) and now.text.endswith(same_end)
            return width - cells(same_end) * alike
        width -= cells(now.text)
    return width


class Canvas(Screen[None]):
    def __init__(self, colours: int) -> None:
        super().__init__()
        self._colour_count, self._utf8 = colours, palette.speaks_utf8()
        self._shown: list[Line] = []
        self._strips: dict[int, Strip] = {}  # Textual asks for every line between the first and last that changed.

    def show(self, lines: list[Line]) -> None:
        old, self._shown = self._shown, lines
        if len(old) != len(lines):
            self._strips = {}
            self.refresh()
        elif changed := [y for y, line in enumerate(lines) if line != old[y]]:
            self._strips = {y: strip for y, strip in self._strips.items() if y not in changed}
            self.refresh(*(Region(0, y, _MARGIN + _changed_width(old[y], lines[y]), 1) for y in changed))

    def action_at(self, x: int, y: int) -> str:
        """Return what a click there does. A span with no text lends its action to the rest of its line."""
        lent, x = "", x - _MARGIN
        for span in self._shown[y] if 0 <= y < len(self._shown) else ():
            lent = lent if span.text else span.action
            x -= cells(span.text)
            if x < 0 and span.text:
                return span.action or lent
        return lent

    def _segments(self, line: Line) -> list[Segment]:
        runs = [Span(" " * _MARGIN)]
        for span in line:
            if span.tone == runs[-1].tone or (span.text.isspace() and "selected" not in span.tone + runs[-1].tone):
                runs[-1] = Span(runs[-1].text + span.text, runs[-1].tone)
            elif span.text:
                runs.append(span)
        # Text is cleaned where it enters. This catches what was put straight into a save file.
        texts = (run.text if run.text.isprintable() else clean(run.text) for run in runs)
        return [
            Segment(text if self._utf8 else palette.in_ascii(text), palette.style(run.tone, self._colour_count) or None)
            for run, text in zip(runs, texts, strict=True)
        ]

    def render_line(self, y: int) -> Strip:
        if y not in self._strips:
            self._strips[y] = Strip(self._segments(self._shown[y] if y < len(self._shown) else []))
        return self._strips[y]

    def render_lines(self, crop: Region) -> list[Strip]:
        """Skip Textual's borders, padding and backgrounds, none of which this has."""
        return [self.render_line(y).crop_extend(crop.x, crop.right, None) for y in crop.line_range]
