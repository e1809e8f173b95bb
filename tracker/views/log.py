"""The GM's log."""

import re
from collections import Counter
from collections.abc import Iterator, Sequence
from contextlib import suppress
from functools import lru_cache
from itertools import pairwise
from time import localtime, strftime

from rules.model.log import NARRATION, Entry, Named, Topic, is_narrated
from saves.format.records import Damaged, Step
from saves.session import Session
from tracker.views.text import Line, Span, gap, joined, wrapped

_LONGEST = 40  # Entries of one step, outside the whole log.
_SEVERAL = 3  # Rows.
TOPIC_TONES = {
    "catch": "good strong",
    "faint": "bad",
    **dict.fromkeys(("xp", "level", "evolution"), "good"),
    "stop": "warn",
    **dict.fromkeys(("aside", "working", "turn"), "dim"),
}


def _brief(entries: Sequence[Entry], left_out: Sequence[str]) -> list[Entry]:
    shown: list[Entry] = []
    for entry in entries:
        if len(shown) == _LONGEST:
            return [*shown, Entry("…")]
        if entry.topic not in left_out:
            shown.append(entry)
    return shown


def _gists(entries: Sequence[Entry], with_the_stop: bool) -> list[Entry]:
    return [one for one in entries if one.text and (one.topic == "gist" or (with_the_stop and one.topic == "stop"))]


def told(entries: Sequence[Entry], overruled: bool = False, asides: bool = True) -> str:
    """Return what a line did, in words. Several turns have a line each, unless they are only being recalled."""
    if is_narrated(entries):
        return ("\n" if asides else " ").join(entry.text for entry in _gists(entries, asides))
    words = [entry.text for entry in _brief(entries, _left_out(asides, working=asides))]
    return " ".join([*words, "(Overruled.)"] if overruled else words)


def _left_out(asides: bool, working: bool) -> list[str]:
    return ["prep", *NARRATION, *([] if asides else ["aside"]), *([] if working else ["working"])]


def readable_steps(session: Session) -> Iterator[Step]:
    """Yield the steps in effect, newest first, as far back as the history can be read."""
    with suppress(Damaged):
        yield from session.steps_back()


def _where_rows_change(entries: Sequence[Entry]) -> tuple[int, ...]:
    """If a step has much to say of several rows, return the index of each entry that turns to another."""
    named = [(at, part.key) for at, entry in enumerate(entries) for part in entry.public if isinstance(part, Named)]
    about = dict(named) | {at: key for at, key in named if key != named[0][1]}  # A target, rather than the user.
    if sum(count > 1 for count in Counter(about.values()).values()) < _SEVERAL:
        return ()
    return tuple(at for (_, last), (at, key) in pairwise(about.items()) if key != last)


@lru_cache(maxsize=256)
def _paragraphs(
    said: tuple[tuple[str, str], ...], starts: tuple[int, ...], overruled: bool, is_newest: bool, width: int
) -> list[Line]:
    """What happened runs on, but for a new paragraph at each of `starts`. Each piece of working has its own, last."""
    paragraphs = [
        [Span(text, TOPIC_TONES.get(topic, "")) for text, topic in said[start:end] if topic != "working"]
        for start, end in pairwise((0, *starts, len(said)))
    ]
    if overruled:
        paragraphs[-1].append(Span("(Overruled.)", "warn"))
    lines = [line for happened in paragraphs if happened for line in wrapped(joined(happened), width - 1, 1)]
    for text in (text for text, topic in said if topic == "working"):
        lines += wrapped([gap(2), Span(text, "dim")], width - 1, 4)
    return _marked(lines, is_newest)


def _marked(lines: list[Line], is_newest: bool) -> list[Line]:
    return [[Span("▌", "accent") if is_newest else gap(1), *line] for line in lines]


def _gist(entry: Entry) -> Line:
    """What a GM reads out first is bold, and a faint is red."""
    if entry.topic == "stop" or entry.text.endswith(" to act."):
        return [Span(entry.text, TOPIC_TONES.get(entry.topic, "dim"))]
    who, uses, rest = entry.text.partition(" uses ")
    start = [Span(who, "strong"), Span(uses)] if uses else []
    parts = re.split(r"(\bfaints\b)", rest or who)
    return [*start, *(Span(part, "bad" if part == "faints" else "") for part in parts if part)]


@lru_cache(maxsize=64)
def _turns(said: tuple[tuple[str, Topic], ...], is_newest: bool, width: int) -> list[Line]:
    lines = [line for text, topic in said for line in wrapped(_gist(Entry(text, topic)), width - 1, 2)]
    return _marked(lines, is_newest)


def _in_full(entries: Sequence[Entry], width: int, indent: int) -> Iterator[Line]:
    """Yield the gist of each turn, and under it all that it stands for."""
    starts = [at for at, entry in enumerate(entries) if entry.topic == "gist"]
    for start, end in pairwise((*starts, len(entries))):
        if entries[start].text:
            yield from wrapped([gap(indent), *_gist(entries[start])], width, indent + 2)
        if rest := [Span(one.text, "dim") for one in entries[start + 1 : end] if one.topic not in ("turn", "stop")]:
            yield from wrapped([gap(indent + 2), *joined(rest)], width, indent + 2)


def step_lines(step: Step, width: int, is_newest: bool, working: bool, room: int = 0) -> list[Line]:
    """Each of several targets has its own paragraph, if they all fit in `room` lines."""
    if is_narrated(step.entries) and working:
        return _marked(list(_in_full(step.entries, width - 1, 0)), is_newest)
    if is_narrated(step.entries):
        return _turns(tuple((one.text, one.topic) for one in _gists(step.entries, is_newest)), is_newest, width)
    entries = _brief(step.entries, _left_out(is_newest, working))
    said = tuple((entry.text.removeprefix(f"Round {step.round}: "), entry.topic) for entry in entries)
    apart = _paragraphs(said, _where_rows_change(entries), step.overruled, is_newest, width)
    return apart if len(apart) <= room else _paragraphs(said, (), step.overruled, is_newest, width)


def _tells_its_round(step: Step) -> bool:
    """One of several turns may have begun in the round before."""
    return is_narrated(step.entries) and any(one.text.startswith(f"Round {step.round}: ") for one in step.entries)


def recent(session: Session, width: int, height: int, scrolled: int, working: bool) -> tuple[list[Line], int]:
    """Return the last lines of the log, and how far back they really are. Of a long newest step, the start shows."""
    lines: list[Line] = []
    later: Step | None = None
    for step in readable_steps(session):
        if len(lines) >= height + scrolled:
            break
        is_a_new_round = later and later.round and (later.round, later.encounter) != (step.round, step.encounter)
        if later and is_a_new_round and not _tells_its_round(later):
            lines.insert(0, [Span(f"Round {later.round}", "key")])
        own = step_lines(step, width, later is None, working, height)
        lines[:0] = own if later or scrolled else own[:height]
        later = step
    end = max(len(lines) - scrolled, min(height, len(lines)))
    return lines[max(0, end - height) : end], len(lines) - end


def _dated(step: Step, width: int) -> list[Line]:
    when = strftime("%H:%M ", localtime(step.time)) + (f"R{step.round}" if step.round else " ·")
    if is_narrated(step.entries):
        return [[Span(when, "dim"), Span(f" {step.line}", "dim")], *_in_full(step.entries, width, 9)]
    texts = [Span(f" {entry.text}", TOPIC_TONES.get(entry.topic, "")) for entry in step.entries]
    if step.overruled:
        texts.append(Span(" (Overruled.)", "warn"))
    return wrapped([Span(when, "dim"), *texts], width, 9)


def _day(step: Step) -> str:
    return strftime("%A %d %B %Y", localtime(step.time))


class WholeLog:
    """The whole log as a page, under a heading for each day. The app reads it from the end, only as far as it must."""

    def __init__(self, session: Session) -> None:
        self._session = session

    def backwards(self, width: int) -> Iterator[list[Line]]:
        """Yield its paragraphs, the last first."""
        day = None
        try:
            for step in self._session.steps_back():
                later_day, day = day, _day(step)
                if later_day not in (None, day):
                    yield [[Span(later_day, "strong")]]
                yield _dated(step, width)
            start = None if day else Span("Nothing has happened yet.")
        except Damaged:
            start = Span("The history before this is damaged or missing.", "warn")
        if day:
            yield [[Span(day, "strong")]]
        if start:
            yield [[start]]

    def __call__(self, width: int) -> list[Line]:
        return [line for paragraph in reversed(list(self.backwards(width))) for line in paragraph]
