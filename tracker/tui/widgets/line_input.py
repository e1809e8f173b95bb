"""The stock Input, driven a key at a time by the app."""

import re
from typing import cast

from rich.segment import Segment
from textual.geometry import Region, Size
from textual.reactive import Reactive
from textual.strip import Strip
from textual.widgets import Input
from textual.widgets.input import Selection

from rules.text import limits
from rules.text.words import clean
from tracker.tui import themes
from tracker.tui.live import LiveApp

_MOST = 2 * limits.LINE  # Well past the limit, so that a longer line is refused and never run cut short.
_EDITS = {
    "left": Input.action_cursor_left,
    "right": Input.action_cursor_right,
    "ctrl+left": Input.action_cursor_left_word,
    "ctrl+right": Input.action_cursor_right_word,
    "home": Input.action_home,
    "ctrl+a": Input.action_home,
    "end": Input.action_end,
    "ctrl+e": Input.action_end,
    "backspace": Input.action_delete_left,
    "delete": Input.action_delete_right,
    "ctrl+d": Input.action_delete_right,
    "ctrl+w": Input.action_delete_left_word,
    "alt+d": Input.action_delete_right_word,
    "ctrl+u": Input.action_delete_left_all,
    "ctrl+k": Input.action_delete_right_all,
}


class LineInput(Input, inherit_css=False):
    COMPONENT_CLASSES = Input.COMPONENT_CLASSES
    virtual_size = Reactive(
        Size(0, 0), layout=False, repaint=False
    )  # Or each key would lay out the whole screen again.
    _WORD_START = re.compile(r"(?<=\s)\S")  # As in a shell: `hp=7/20` is one word.

    def __init__(self, value: str = "") -> None:
        super().__init__(value, select_on_focus=False, validate_on=())
        self.cursor_blink = False  # It would send 2 kB a second.
        self.disable_messages(Input.Changed, Input.Blurred)

    @property
    def is_selected(self) -> bool:
        """Whether the whole line is, so that typing replaces it."""
        return not self.selection.is_empty

    def put(self, text: str, cursor: int | None = None, selected: bool = False) -> None:
        self.value = text = text[:_MOST]
        end = len(text) if cursor is None else min(cursor, len(text))
        self.selection = Selection(0 if selected else end, end)

    def take_text(self, typed: str) -> None:
        start, end = sorted(self.selection)
        before = self.value[:start] + clean(typed[:_MOST])
        self.put(before + self.value[end:], len(before))

    def edit(self, key: str) -> bool:
        """Apply an editing key, and return whether it was one. On a selected line it starts from the end."""
        if key in _EDITS:
            self.put(self.value, self.cursor_position)
            _EDITS[key](self)
        return key in _EDITS


class PromptInput(LineInput):
    _painted: object = None
    _empty: tuple[object, Strip] | None = None

    def paint(self) -> None:
        """Draw it with the panes. Textual would get to it a frame later, and after any new layout."""
        region = self.region
        if region and self._painted != (now := (self.value, self.selection, region)):
            self._painted = now
            (strip,) = self.render_lines(region.reset_offset)
            cast(LiveApp, self.app).paint(region.x, region.y, strip)

    def _line(self) -> Strip:
        """Put the prompt's mark in its left padding."""
        (line,) = super().render_lines(Region(0, 0, self.outer_size.width, 1))
        mark = Strip([Segment(" > ", themes.style("accent strong chosen", self.app.theme))])
        return Strip.join([mark, line.crop(mark.cell_length)])

    def _empty_line(self) -> Strip:
        """Every line that runs leaves this one, so it is kept."""
        look = self.outer_size, self.has_focus, self.app.theme, self.styles.background, self.styles.color
        if self._empty is None or self._empty[0] != look:
            self._empty = look, self._line()
        return self._empty[1]

    def render_lines(self, crop: Region) -> list[Strip]:
        line = self._line() if self.value else self._empty_line()
        return [line.crop(crop.x, crop.right)]
