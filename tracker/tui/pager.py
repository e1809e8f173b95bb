"""A page that takes the roster's place: help, the whole log, or anything else too long for a line."""

from rules.text.words import fold
from tracker.views.text import Line, Page, Span, cut, plain, rule


def _paragraphs(lines: list[Line]) -> list[tuple[str, list[Line]]]:
    """Group each line with the indented ones under it, beside the text in which they are searched."""
    groups: list[list[Line]] = []
    for line in lines:
        if groups and line and line[0].text.startswith("  "):
            groups[-1].append(line)
        else:
            groups.append([line])
    return [(" ".join(map(plain, group)).lower().replace("é", "e"), group) for group in groups]


class Pager:
    def __init__(self, title: str, page: Page, from_the_end: bool) -> None:
        self._title, self._page, self._from_the_end = title, page, from_the_end
        self._width, self._search = 0, ""
        self._all: list[Line] = []
        self._paragraphs: list[tuple[str, list[Line]]] = []
        self._found: list[Line] = []
        self._top = 0

    def scroll(self, lines: int) -> None:
        self._top += lines

    def _find(self, search: str) -> None:
        words = [fold(word) for word in search.split()]
        self._paragraphs = self._paragraphs or (_paragraphs(self._all) if words else [])
        groups = (group for text, group in self._paragraphs if words and all(word in text for word in words))
        self._search, self._found = search, [line for group in groups for line in group]
        self._top = len(self._all) * self._from_the_end

    def lines(self, search: str, width: int, height: int) -> list[Line]:
        """Return the part in view. What is typed at the prompt narrows it to the paragraphs that hold those words."""
        if width != self._width:
            self._width, self._all, self._paragraphs = width, self._page(width), []
            self._find(search)
        elif search != self._search:
            self._find(search)
        lines, room = self._found or self._all, max(1, height - 1)
        top = self._top = max(0, min(self._top, len(lines) - room))
        where = [f"{top + 1:,}-{top + room:,} of {len(lines):,}"] * (len(lines) > room)
        where += [f"{'with' if self._found else 'nothing has'} {search.strip()}"] * bool(search.strip())
        title = [Span(self._title, "strong"), *(Span(f" · {part}", "dim") for part in where)]
        return [rule(title, width), *(cut(line, width) for line in lines[top : top + room])]
