"""The GM's log."""

from collections.abc import Iterator, Sequence
from contextlib import suppress
from time import localtime, strftime

from rules.model.log import Entry
from saves.formats import Damaged, Step
from saves.session import Session
from tracker.views.text import Line, Span, wrapped

_LONGEST = 40  # Entries of one step, outside the whole log.
_TONES = {"catch": "good strong", "faint": "bad", "aside": "dim", "xp": "good"}


def _brief(entries: Sequence[Entry], asides: bool) -> list[Entry]:
    left_out = ("prep",) if asides else ("prep", "aside")
    shown = [entry for entry in entries[: _LONGEST + 1] if entry.topic not in left_out]
    return [*shown[:_LONGEST], Entry("…")] if len(shown) > _LONGEST else shown


def told(entries: Sequence[Entry], overruled: bool = False, asides: bool = True) -> str:
    """Return what a line did, in words."""
    return " ".join(entry.text for entry in _brief(entries, asides)) + " (Overruled.)" * overruled


def _line(step: Step, entries: Sequence[Entry], prefix: str = "") -> Line:
    texts = [Span(f" {entry.text}", _TONES.get(entry.topic, "")) for entry in entries]
    return [
        Span(prefix + (f"R{step.round}" if step.round else " ·"), "dim"),
        *texts,
        *[Span(" (Overruled.)", "warn")] * step.overruled,
    ]


def readable_steps(session: Session) -> Iterator[Step]:
    """Yield the steps in effect, newest first, as far back as the history can be read."""
    with suppress(Damaged):
        yield from session.steps_back()


def newest_height(session: Session, width: int) -> int:
    step = next(readable_steps(session), None)
    return len(wrapped(_line(step, _brief(step.entries, asides=True)), width, 3)) if step else 0


def recent(session: Session, width: int, height: int, scrolled: int = 0) -> tuple[list[Line], int]:
    """Return the last lines of the log, and how far back they really are. Of a long newest step, the start shows."""
    lines: list[Line] = []
    for step in readable_steps(session):
        own = wrapped(_line(step, _brief(step.entries, asides=not lines)), width, 3)
        lines[:0] = own if lines or scrolled else own[:height]
        if len(lines) >= height + scrolled:
            break
    end = max(len(lines) - scrolled, min(height, len(lines)))
    shown = lines[max(0, end - height) : end]
    if shown and shown[0][0].text.startswith("   "):  # The top line is the tail of a step.
        first, *rest = shown[0]
        shown[0] = [Span(" … ", "dim"), Span(first.text[3:], first.tone), *rest]
    return shown, len(lines) - end


def whole(steps: Sequence[Step], width: int) -> list[Line]:
    """Return the whole log, oldest first, under a heading for each day."""
    lines: list[Line] = (
        [[Span("The history before this is damaged or missing.", "warn")]] if steps and steps[0].parent else []
    )
    day = ""
    for step in steps:
        when = localtime(step.time)
        if day != (day := strftime("%A %d %B %Y", when)):
            lines.append([Span(day, "strong")])
        lines += wrapped(_line(step, step.entries, strftime("%H:%M ", when)), width, 9)
    return lines or [[Span("Nothing has happened yet.")]]
