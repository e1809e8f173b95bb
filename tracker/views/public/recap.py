"""A Markdown recap for the players, from the same allow-list as their screen."""

from collections import Counter

from rules.model.log import RECAP_TOPICS, Entry, takes_back
from rules.text.markdown import escaped
from saves.format.records import Damaged
from saves.session import Session
from tracker.views.public.log import public_steps
from tracker.views.text import Line, Span, wrapped

_SECTIONS = {
    "catch": "Catches",
    "faint": "Faints",
    "level": "Levels",
    "evolution": "Evolutions",
    "affection": "Affection",
}
_REWARDS = ("level", "evolution")
Worded = list[tuple[Entry, str]]
"""Entries, each with its public wording."""


def _total(told: Worded, topic: str) -> Counter[str]:
    total: Counter[str] = Counter()
    for entry, _ in told:
        if entry.topic == topic:
            total.update(entry.tally)
    return total


def _tallies(told: Worded) -> list[str]:
    paragraphs = []
    if balls := _total(told, "ball"):
        used = ", ".join(f"{name} ×{count}" for name, count in balls.items())
        paragraphs.append(f"**Balls used:** {escaped(used)}")
    if xp := _total(told, "xp").total():
        paragraphs.append(f"**XP:** {xp:,}")
    return paragraphs


def _as_it_turned_out(told: Worded) -> Worded:
    """Leave out whatever a reaction or a save took back."""
    kept: Worded = []
    for entry, text in told:
        if entry.topic != "spared":
            kept.append((entry, text))
            continue
        if places := [at for at, (one, _) in enumerate(kept) if takes_back(entry, one)]:
            del kept[places[-1]]
    return kept


def _encounter(told: Worded) -> list[str]:
    paragraphs = []
    for topic, title in _SECTIONS.items():
        if items := [f"- {escaped(text)}" for entry, text in told if entry.topic == topic]:
            paragraphs += [f"### {title}", "\n".join(items)]
    return paragraphs + _tallies(told)


def _gather(session: Session) -> tuple[list[Worded], bool]:
    """Return what there is to tell of each encounter, oldest first, and whether that is the whole history."""
    newest_first, is_whole = [], True
    try:
        for step, entries in public_steps(session):
            if told := [(entry, text) for entry, text in entries if entry.topic in RECAP_TOPICS]:
                newest_first.append((step, told))
    except Damaged:
        is_whole = False
    by_encounter: dict[int, Worded] = {}
    latest = 0
    for step, told in reversed(newest_first):
        is_between_fights = not step.round and step.encounter not in by_encounter
        if not (latest and is_between_fights and all(entry.topic in _REWARDS for entry, _ in told)):
            latest = step.encounter  # Else they go with the fight that earned them.
        by_encounter.setdefault(latest, []).extend(told)
    return [kept for told in by_encounter.values() if (kept := _as_it_turned_out(told))], is_whole


def recap(session: Session, title: str = "") -> str:
    """`title` is the latest encounter's. One with none goes by number, since its name may give something away."""
    encounters, is_whole = _gather(session)
    paragraphs = [f"# {escaped(session.name)}"]
    if not is_whole:
        paragraphs.append("**The earlier history is damaged or missing.** These totals cover only what came after it.")
    for number, told in enumerate(encounters, 1):
        own = next((text for entry, text in told if entry.topic == "title"), f"Encounter {number}")
        heading = title if title and number == len(encounters) else own
        paragraphs += [f"## {escaped(heading)}", *_encounter(told)]
    if len(encounters) > 1:
        everything = [pair for told in encounters for pair in told]
        catches = sum(entry.topic == "catch" for entry, _ in everything)
        paragraphs += ["## In all", f"**Catches:** {catches}", *_tallies(everything)]
    if not encounters:
        paragraphs += [f"## {escaped(title)}"] if title else []
        paragraphs.append("Nothing to tell yet.")
    return "\n\n".join(paragraphs) + "\n"


def as_page(text: str, width: int) -> list[Line]:
    rows = (Span(row, "strong" if row.startswith("#") else "") for row in text.splitlines())
    return [line for row in rows for line in wrapped([row], width, 2)]
