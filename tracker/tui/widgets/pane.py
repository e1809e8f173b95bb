"""The base of every pane: lines of text that is only ever text, in the border that the stylesheet gives it."""

from typing import cast

from msgspec import Struct
from rich.segment import Segment
from rich.style import Style
from textual.geometry import Region, Size
from textual.strip import Strip
from textual.widget import Widget

from rules.text.refusal import Refusal
from tracker.running import refusing
from tracker.tui import themes
from tracker.tui.live import LiveApp
from tracker.views.text import Line, Span, cells, cut, gap, padded, width_of, wrapped

_DIVIDER = Span("", "divider")


class Contents(Struct, frozen=True):
    """`title` and `corner` are set into the top border, left and right, and `foot` into the bottom one."""

    lines: list[Line]
    title: Line = []
    corner: Line = []
    foot: Line = []


def divider(title: Line) -> Line:
    """Return a line that a pane draws right across itself, to head a part of it."""
    return [_DIVIDER, *title]


def _edge(ends: str, left: Line, right: Line, width: int, tone: str) -> Line:
    """Return a horizontal border. What is set into its right gives way to what is in its left."""
    room = width - len(ends) - 2
    left = [gap(1), *cut(left, room - 2), gap(1)] if left else []
    room -= width_of(left)
    right = [gap(1), *right, gap(1)] if right and width_of(right) + 3 <= room else []
    fill = Span("─" * (room - width_of(right)), tone)
    return [Span(f"{ends[:1]}─", tone), *left, fill, *right, Span(f"─{ends[1:]}", tone)]


class Pane(Widget, inherit_css=False):
    """A subclass gives `contents`. It draws its own border, since a stock title repaints the whole of its widget."""

    def __init__(self) -> None:
        super().__init__()
        self._rows: list[Line] = []
        self._drawn_for: tuple[Region, str] | None = None  # The place and the theme.
        self._strips: dict[int, Strip] = {}
        self._framed: dict[int, tuple[Line, Line]] = {}  # Each line as it was last given, and within its border.

    @property
    def live(self) -> LiveApp:
        return cast(LiveApp, self.app)

    def contents(self, width: int, height: int) -> Contents:
        raise NotImplementedError

    def _safe_contents(self, width: int, height: int) -> Contents:
        try:
            with refusing(self.live.home, f"drawing {type(self).__name__}"):
                return self.contents(width, height)
        except Refusal as fault:  # The prompt still works, so undo can take back whatever cannot be drawn.
            return Contents(wrapped([Span(str(fault), "bad")], width))

    def _draw(self, size: Size) -> list[Line]:
        styles = self.styles
        gutter, (sides, _), (top, colour) = styles.gutter, styles.border_left, styles.border_top
        width, height = max(1, size.width - gutter.width), max(0, size.height - gutter.height)
        contents = self._safe_contents(width, height)
        tone = "rule" if colour.ansi is not None else colour.hex6
        left, right = [gap(gutter.left)], [gap(gutter.right)]
        if sides:
            left, right = [Span("│".ljust(gutter.left), tone)], [Span("│".rjust(gutter.right), tone)]
        rows = []
        if top:
            corners = "├┤" if top == "solid" else "╭╮"  # A solid top joins it to the pane above.
            rows.append(_edge(corners if sides else "", contents.title, contents.corner, size.width, tone))
        for y in range(height):
            line = contents.lines[y] if y < len(contents.lines) else []
            if y not in self._framed or self._framed[y][0] != line:
                if line and line[0] is _DIVIDER:
                    self._framed[y] = line, _edge("├┤" if sides else "", line[1:], [], size.width, tone)
                else:
                    self._framed[y] = line, [*left, *padded(line, width), *right]
            rows.append(self._framed[y][1])
        if styles.border_bottom[0]:
            rows.append(_edge("╰╯" if sides else "", [], contents.foot, size.width, tone))
        return rows[: size.height]

    def _pieces(self, row: Line, theme: str) -> list[tuple[str, Style]]:
        return [(span.text, themes.style(span.tone, theme)) for span in row if span.text]

    def forget(self) -> None:
        self._drawn_for, self._rows, self._strips, self._framed = None, [], {}, {}

    def redraw(self, directly: bool = True) -> None:
        """Draw it again. Unless something may lie over it, its changed lines go straight to the painter."""
        if not directly:
            self.forget()
            self.refresh()
            return
        region, app = self.region, self.live
        theme = app.theme
        if self._drawn_for != (region, theme):
            self.forget()
        self._drawn_for = region, theme
        old, self._rows = self._rows, self._draw(region.size)
        for y, row in enumerate(self._rows):
            if y >= len(old) or row != old[y]:
                self._strips.pop(y, None)
                app.painter.put(region.x, region.y + y, region.width, self._pieces(row, theme))

    def render_lines(self, crop: Region) -> list[Strip]:
        region, theme = self.region, self.app.theme
        size = region.size
        if self._drawn_for != (region, theme):
            self.forget()
            self._drawn_for, self._rows = (region, theme), self._draw(size)
        for y in crop.line_range:
            if y not in self._strips:
                pieces = self._pieces(self._rows[y], theme) if y < len(self._rows) else []
                self._strips[y] = Strip([Segment(text, style) for text, style in pieces], size.width)
        return [self._strips[y].crop(crop.x, crop.right) for y in crop.line_range]

    def action_at(self, x: int, y: int) -> str:
        """Return what a click there does. A span with no text lends its action to the rest of its line."""
        lent = ""
        for span in self._rows[y] if 0 <= y < len(self._rows) else ():
            if not span.text:
                lent = span.action
            x -= cells(span.text)
            if x < 0 and span.text:
                return span.action or lent
        return lent
