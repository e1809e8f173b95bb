"""A page being read: help, the whole log, or anything else too long for a line."""

from collections.abc import Iterator

from rules.text.words import fold
from tracker.views.log import WholeLog
from tracker.views.text import Line, Page, Span, plain

_SEARCHED = 2_000  # Paragraphs of the log for each screenful, so that a word which is nowhere in it costs little.


def _paragraphs(lines: list[Line]) -> Iterator[list[Line]]:
    """Group each line with the indented ones under it."""
    group: list[Line] = []
    for line in lines:
        if group and not (line and line[0].text.startswith("  ")):
            yield group
            group = []
        group.append(line)
    yield group


def _holds(paragraph: list[Line], words: list[str]) -> bool:
    text = " ".join(map(plain, paragraph)).lower().replace("é", "e")
    return all(word in text for word in words)


class Reading:
    """The log opens at its end, and is read backwards only as far as it is scrolled. Any other opens at its start."""

    is_prose = True  # So it is searched by what is typed, and no wider than the eye can follow.

    def __init__(self, title: str, page: Page) -> None:
        self.title, self._page = title, page
        self.is_backwards = isinstance(page, WholeLog)
        self.offset = 0  # Lines from where it opened.
        self.has_more = False
        self.found = True
        self._asked = (0, "")
        self._lines: list[Line] = []  # Those read so far, from where it opened.
        self._unread: Iterator[list[Line]] = iter(())
        self._words: list[str] = []

    @property
    def version(self) -> object:
        """It changes whenever the page does."""
        return None

    def heading(self) -> Line:
        return [Span(self.title, "name")]

    def foot(self) -> Line:
        return []

    def revise(self, page: Page, width: int) -> None:
        """Take a newer page, and stay at the same place in it."""
        self._page, self._asked, offset = page, (width, ""), self.offset
        self._open(width, "")
        self.offset = offset

    def scroll(self, lines: int) -> None:
        self.offset = max(0, self.offset + (-lines if self.is_backwards else lines))

    def _open(self, width: int, search: str) -> None:
        self._words, self._lines, self.offset, self.has_more = [fold(word) for word in search.split()], [], 0, True
        if isinstance(self._page, WholeLog):
            self._unread = (paragraph[::-1] for paragraph in self._page.backwards(width))
        else:
            self._unread = _paragraphs(self._page(width))

    def _read(self, count: int) -> None:
        for _ in range(_SEARCHED if self.is_backwards else 100 * _SEARCHED):
            if len(self._lines) > count:
                return
            paragraph = next(self._unread, None)
            if paragraph is None:
                self.has_more = False
                return
            if not self._words or _holds(paragraph, self._words):
                self._lines += paragraph

    def lines(self, search: str, width: int, height: int) -> list[Line]:
        """Return the part in view. What is typed at the prompt narrows it to the paragraphs that hold those words."""
        if self._asked != (width, search):
            self._asked = width, search
            self._open(width, search)
            self._read(height)
            self.found = bool(self._lines)
            if not (self.found or self.has_more):
                self._open(width, "")
        self._read(self.offset + height)
        self.found = self.found or bool(self._words and self._lines)
        self.offset = max(0, min(self.offset, len(self._lines) - height))
        shown = self._lines[self.offset : self.offset + height]
        return shown[::-1] if self.is_backwards else shown

    def beyond(self, height: int) -> tuple[bool, bool]:
        """Return whether there is more above what is in view, and below it."""
        back, on = self.offset > 0, self.has_more or len(self._lines) > self.offset + height
        return (on, back) if self.is_backwards else (back, on)
