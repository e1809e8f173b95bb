"""Styled text that is only ever text: measuring, cutting and wrapping it by terminal cells."""

import re
from collections.abc import Callable, Iterable, Iterator, Sequence
from functools import lru_cache
from itertools import pairwise, zip_longest
from operator import attrgetter
from typing import TypeVar

from msgspec import Struct
from rich.cells import cell_len, chop_cells, set_cell_size


class Span(Struct, frozen=True):
    """`tone` names a theme's colours and looks, separated by spaces. A click on it puts `action` in the prompt."""

    text: str
    tone: str = ""
    action: str = ""


Line = list[Span]
Page = Callable[[int], list[Line]]
"""Lines for a given width."""


cells = lru_cache(maxsize=2048)(cell_len)
_text = attrgetter("text")
_T = TypeVar("_T")


def width_of(line: Iterable[Span]) -> int:
    return sum(map(cells, map(_text, line)))


def plain(line: Iterable[Span]) -> str:
    return "".join(span.text for span in line).rstrip()


@lru_cache(maxsize=256)
def gap(width: int) -> Span:
    return Span(" " * width)


def blank_lines(count: int) -> list[Line]:
    return [[] for _ in range(count)]


def separated(parts: Iterable[Iterable[_T]], between: _T) -> list[_T]:
    """Run parts together with something between each two: spans with a gap, or paragraphs with a blank line."""
    whole: list[_T] = []
    for part in parts:
        whole.append(between)
        whole += part
    return whole[1:]


def joined(parts: Iterable[Span], between: str = " ", tone: str = "") -> Line:
    return separated(([part] for part in parts), Span(between, tone))


def dotted(parts: Iterable[Line]) -> Line:
    """Join the parts that are not empty, with dots between."""
    return separated(filter(None, parts), Span(" · ", "dim"))


def toned(line: Line, tone: str) -> Line:
    """Lay a tone over a whole line."""
    return [Span(span.text, f"{span.tone} {tone}", span.action) for span in line]


def cut(line: Line, width: int) -> Line:
    """Return a line no wider than `width`, ending in an ellipsis if something was lost. Half a number is never left."""
    if width_of(line) <= width:
        return line
    if width <= 0:
        return []
    kept: Line = []
    room = width - 1
    for span in line:
        if cells(span.text) > room:
            start = set_cell_size(span.text, room)
            if re.match("[.,/]?[0-9]", span.text[len(start) :]):
                start = start.rstrip("0123456789.,/")
            return [*kept, Span(start + "…", span.tone, span.action)]
        kept.append(span)
        room -= cells(span.text)
    return kept


def padded(line: Line, width: int, right: bool = False) -> Line:
    """Return a line of exactly `width`."""
    room = width - width_of(line)
    if room < 0:
        line = cut(line, width)
        room = width - width_of(line)
    if room <= 0:
        return line
    return [gap(room), *line] if right else [*line, gap(room)]


# No line breaks inside "Spe 14", "Weight Class 3", "heavy 150 lb", "+ 5 shiny", "Pidgey B" or "(45 → 37)".
_VALUE = r"[+−×↑-]?d?[0-9]"
_LABEL = r"(?:[A-Z][^\W\d]+ (?=[A-Z]|\w+: ))?(?!-)\S*[^\W\d]†?:? "
_FIGURE = rf"\(?{_VALUE}\S*(?: → \S+)?"
_UNIT = r"(?<=[0-9]) (?:m|ft|lb|kg|HP|PP|XP)\b\S*"
_NOUN = rf"(?<=[0-9%]) [^\W\d]\S*+(?! {_VALUE})"
_WORD = r"[A-Z]\S*[a-z] [A-Z]\b\S*|\S+(?: → \S+)?"
_UNBROKEN = (  # Each is tried on what the one before leaves too long for a line.
    rf"(?:(?:{_LABEL}|[=+−×] )?{_FIGURE}(?:{_UNIT}|{_NOUN})?|{_WORD})(?: ·(?= ))? *|\s+",
    rf"(?:(?:{_LABEL})?{_FIGURE}(?:{_UNIT})?|\S+) *|\s+",
    r"\S+ *|\s+",
)


def _pieces(text: str, room: int, unbroken: Sequence[str] = _UNBROKEN) -> Iterator[str]:
    """Yield a text in the pieces between which a line may break."""
    for piece in re.findall(unbroken[0], text):
        if cells(piece.rstrip()) <= room:
            yield piece
        else:
            yield from _pieces(piece, room, unbroken[1:]) if unbroken[1:] else chop_cells(piece, room)


def _as_measured(span: Span, room: int) -> str:
    """Something that can be clicked counts as one word, if it fits."""
    return span.text.replace(" ", "_") if span.action and cells(span.text) <= room else span.text


def _between(line: Line, start: int, end: int) -> Line:
    """Return the part of a line between two of its characters."""
    part = []
    for span in line:
        if text := span.text[max(start, 0) : max(end, 0)]:
            part.append(Span(text, span.tone, span.action))
        start, end = start - len(span.text), end - len(span.text)
    return part


def wrapped(line: Line, width: int, indent: int = 0) -> list[Line]:
    """Break a line at spaces. A label with its value, or a thing to click, stays in one piece if it fits."""
    if width_of(line) <= width:
        return [line]
    width = max(width, indent + 8)
    breaks, at, used = [0], 0, 0
    for piece in _pieces("".join(_as_measured(span, width - indent) for span in line), width - indent):
        if used + cells(piece.rstrip()) > width and used > indent and piece.strip():
            breaks.append(at)
            used = indent
        at, used = at + len(piece), used + cells(piece)
    first, *rest = (_between(line, start, end) for start, end in pairwise([*breaks, at]))
    return [trimmed(one) for one in (first, *([gap(indent), *later] for later in rest))]


def trimmed(line: Line) -> Line:
    *rest, last = line
    if rest and not last.text.strip():
        return trimmed(rest)
    return [*rest, Span(last.text.rstrip(), last.tone, last.action)]


def rule(title: Line, width: int) -> Line:
    """Return a horizontal line with a title set into it."""
    start = [Span("─ ", "rule"), *cut(title, width - 4), Span(" ")] if title else []
    return [*start, Span("─" * (width - width_of(start)), "rule")]


def _in_words(heading: Sequence[str], row: Sequence[str]) -> Line:
    rest = (f"{title} {cell}".strip() for title, cell in zip(heading[1:], row[1:], strict=True) if cell)
    return [Span(f"{heading[0]} {row[0].strip()}: ".lstrip(), "strong"), Span("; ".join(rest))]


def table(rows: Sequence[Sequence[str]], width: int) -> list[Line]:
    """Lay out plain rows under their heading. The last column wraps."""
    widths = [max(map(cells, column)) + 2 for column in zip_longest(*rows, fillvalue="")][:-1]
    if len(widths) > 1 and sum(widths) > width - 10:  # Wrapped, its figures would stand under the wrong headings.
        return [line for row in rows[1:] for line in wrapped(_in_words(rows[0], row), width, 2)]
    indent = sum(widths) if sum(widths) < width - 20 else 2
    lines = []
    for index, (*first, last) in enumerate(rows):
        tone = "" if index else "dim"
        start = "".join(set_cell_size(text, size) for text, size in zip(first, widths, strict=False))
        lines += wrapped([Span(start, tone), Span(last, tone)], width, indent)
    return lines
