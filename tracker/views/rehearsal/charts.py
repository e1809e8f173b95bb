"""A share as a bar, the scale under one, and the rounds as columns."""

from collections.abc import Sequence
from itertools import pairwise
from math import ceil

from rules.tactics.danger import Danger
from rules.tactics.summary import Summary
from tracker.views.bars import DANGER_TONES, bar
from tracker.views.text import Line, Span, gap, padded

_FINE = 10**6
_EIGHTHS = " ▁▂▃▄▅▆▇█"
_WIDEST_COLUMN = 5
_CHARTED = 0.98  # Of the runs.


def share_bar(share: float, tone: str, width: int) -> Line:
    filled, rest = bar(ceil(share * _FINE), _FINE, "green", width)
    return [Span(filled.text, tone), rest]


def scale(starts: Sequence[tuple[float, Danger | None]], reached: Danger | None, width: int) -> Line:
    """Name the stretches of a bar, each from where it starts."""
    line = []
    for (start, danger), (end, _) in pairwise([*starts, (1, None)]):
        tick, room = "╎" if start else "", int(end * width) - int(start * width)
        name: str = danger or ""
        name = name if len(tick + name) <= room else name[:3] if len(tick) + 3 <= room else ""
        tone = DANGER_TONES[danger] if danger and danger == reached else "dim"
        line += padded([Span(tick, "rule"), Span(name, tone)], room)
    return line


def _columns(summary: Summary, most: int) -> dict[int, int]:
    """Return the runs for each number of rounds. The last column holds the rare longer ones, and any that lack room."""
    first = min(summary.lengths)
    last = min(summary.rounds_within(_CHARTED), first + most - 1)
    columns = dict.fromkeys(range(first, last + 1), 0)
    for rounds, runs in summary.lengths.items():
        columns[min(rounds, last)] += runs
    return columns


def _tier(summary: Summary, columns: dict[int, int], size: int, height: int, level: int) -> Line:
    """Return one line of the columns, counting from their foot. The median's stands out."""
    line, tallest = [], max(columns.values())
    for rounds, runs in columns.items():
        block = _EIGHTHS[max(0, min(ceil(8 * height * runs / tallest) - 8 * level, 8))]
        line.append(Span((block * max(size - 1, 1)).ljust(size), "accent" if rounds == summary.rounds else "party"))
    return line


def _last_label(summary: Summary, columns: dict[int, int]) -> str:
    return f"{max(columns)}{'+' if max(columns) < max(summary.lengths) else ''}"


def rounds_in_a_line(summary: Summary, width: int) -> Line:
    columns = _columns(summary, max(width - 7, 1))
    if len(columns) == 1:
        return [Span(_last_label(summary, columns))]
    return [Span(f"{min(columns)} "), *_tier(summary, columns, 1, 1, 0), Span(f" {_last_label(summary, columns)}")]


def rounds_chart(summary: Summary, width: int, height: int) -> list[Line]:
    """Its last line is the axis, which has as many numbers as there is room for."""
    columns = _columns(summary, width - 2)
    size = min((width - 2) // len(columns), _WIDEST_COLUMN)
    axis: Line = []
    used, step = 0, ceil((len(str(max(columns))) + 1) / size)
    for at, rounds in enumerate(columns):
        if (rounds - summary.rounds) % step == 0:
            label = (_last_label(summary, columns) if rounds == max(columns) else str(rounds)).center(size - 1)
            axis += [gap(at * size - used), Span(label, "name" if rounds == summary.rounds else "dim")]
            used = at * size + len(label)
    return [*(_tier(summary, columns, size, height - 1, level) for level in reversed(range(height - 1))), axis]
