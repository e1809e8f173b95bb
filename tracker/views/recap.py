"""A Markdown recap for the players, from the same allow-list as their screen."""

import re
from collections import Counter
from itertools import groupby

from rules.log import Entry
from saves.session import Session
from tracker.views.public import public_entries
from tracker.views.text import Line, Span, wrapped

_SECTIONS = {"catch": "Catches", "faint": "Faints", "affection": "Affection"}


def _escaped(text: str) -> str:
    """The GM's text stays text: no markup, no link, no list."""
    text = re.sub(r"([\\`*_\[\]<>|#~&$@]|(?<=\w)[.:](?=[\w/]))", r"\\\1", text)
    return re.sub(r"^([0-9]*)([-+.)=])", r"\1\\\2", text)


def _tallies(entries: list[tuple[Entry, str]]) -> list[str]:
    def total(topic: str) -> Counter[str]:
        return sum((Counter(entry.tally) for entry, _ in entries if entry.topic == topic), Counter())

    balls = ", ".join(f"{name} ×{count}" for name, count in total("ball").items())
    lines = [f"**Balls used:** {_escaped(balls)}" * bool(balls), f"**XP:** {total('xp').total():,}" * bool(total("xp"))]
    return [part for line in lines if line for part in (line, "")]


def recap(session: Session) -> str:
    """Encounters go by number, since the GM's name for one may give something away."""
    steps = [(step.encounter, entries) for step, entries in public_entries(session)][::-1]
    lines, everything = [f"# {_escaped(session.name)}", ""], []
    fights = 0
    for _, group in groupby(steps, key=lambda step: step[0]):
        entries = [pair for _, pairs in group for pair in pairs if pair[0].topic in (*_SECTIONS, "ball", "xp")]
        if entries:
            fights += 1
            everything += entries
            lines += [f"## Encounter {fights}", ""]
            for topic, title in _SECTIONS.items():
                if items := [f"- {_escaped(text)}" for entry, text in entries if entry.topic == topic]:
                    lines += [f"### {title}", "", *items, ""]
            lines += _tallies(entries)
    if fights > 1:
        lines += ["## In all", "", f"**Catches:** {sum(entry.topic == 'catch' for entry, _ in everything)}", ""]
        lines += _tallies(everything)
    return "\n".join(lines if fights else [*lines, "Nothing to tell yet.", ""])


def as_page(text: str, width: int) -> list[Line]:
    return [
        line for row in text.splitlines() for line in wrapped([Span(row, "strong" * row.startswith("#"))], width, 2)
    ]
