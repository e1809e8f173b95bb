"""The text in the prompt, and the keys that edit it."""

import re

from rules.text import limits
from rules.text.words import clean
from tracker.views.text import Line, Span, cells

_MOST = 2 * limits.LINE  # Well past the limit, so that a longer line is refused and never run cut short.


class Editor:
    def __init__(self) -> None:
        self.text, self.cursor = "", 0
        self.selected = False  # The whole line, which typing then replaces.

    def put(self, text: str, cursor: int | None = None, selected: bool = False) -> None:
        self.text, self.selected = text[:_MOST], selected and bool(text)
        self.cursor = len(self.text) if cursor is None else min(cursor, _MOST)

    def insert(self, typed: str) -> None:
        before, after = ("", "") if self.selected else (self.text[: self.cursor], self.text[self.cursor :])
        before += clean(typed[:_MOST])
        self.put(before + after, len(before))

    def edit(self, key: str) -> bool:
        """Apply an editing key, and return whether it was one."""
        text, at = self.text, self.cursor
        word_start = len(re.sub(r"\S*\s*$", "", text[:at], count=1)) if key in ("ctrl+left", "ctrl+w") else at
        word_end = len(text) - len(re.sub(r"^\s*\S*", "", text[at:]))
        moves = {"left": at - 1, "right": at + 1, "ctrl+left": word_start, "ctrl+right": word_end}
        moves |= {"home": 0, "ctrl+a": 0, "end": len(text), "ctrl+e": len(text)}
        cuts = {"backspace": at - 1, "delete": at + 1, "ctrl+d": at + 1, "ctrl+w": word_start}
        cuts |= {"ctrl+u": 0, "ctrl+k": len(text)}
        if key not in moves and key not in cuts:
            return False
        to = max(0, min((moves | cuts)[key], len(text)))
        start, end = (to, to) if key in moves else sorted((at, to))
        self.put(text[:start] + text[end:], start)
        return True

    def line(self, width: int) -> Line:
        """Return the text with its cursor, scrolled so that the cursor is in view."""
        before, under = self.text[max(0, self.cursor - width) : self.cursor], self.text[self.cursor : self.cursor + 1]
        while before and cells(before) > width - 2:
            before = before[1:]
        if self.selected:
            return [Span(before, "selected")]
        return [Span(before), Span(under or " ", "selected"), Span(self.text[self.cursor + 1 : self.cursor + width])]
