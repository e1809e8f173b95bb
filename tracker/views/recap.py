"""A Markdown recap for the players, from the same allow-list as their screen."""

import re
from collections import Counter

from rules.model.log import Entry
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
    by_encounter: dict[int, list[tuple[Entry, str]]] = {}
    for step, pairs in reversed(list(public_entries(session))):
        if told := [pair for pair in pairs if pair[0].topic in (*_SECTIONS, "ball", "xp")]:
            by_encounter.setdefault(step.encounter, []).extend(told)
    lines = [f"# {_escaped(session.name)}", ""]
    for number, entries in enumerate(by_encounter.values(), 1):
        lines += [f"## Encounter {number}", ""]
        for topic, title in _SECTIONS.items():
            if items := [f"- {_escaped(text)}" for entry, text in entries if entry.topic == topic]:
                lines += [f"### {title}", "", *items, ""]
        lines += _tallies(entries)
    if len(by_encounter) > 1:
        everything = [pair for entries in by_encounter.values() for pair in entries]
        lines += ["## In all", "", f"**Catches:** {sum(entry.topic == 'catch' for entry, _ in everything)}", ""]
        lines += _tallies(everything)
    return "\n".join(lines if by_encounter else [*lines, "Nothing to tell yet.", ""])


def as_page(text: str, width: int) -> list[Line]:
    return [
        line for row in text.splitlines() for line in wrapped([Span(row, "strong" * row.startswith("#"))], width, 2)
    ]
