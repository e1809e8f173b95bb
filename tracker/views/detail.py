"""One combatant's card, and the dues."""

from collections.abc import Iterable, Sequence
from itertools import chain, groupby, islice
from operator import attrgetter

from rules.dex.types import TYPES
from rules.game.display import Due, Note
from rules.game.play import Play
from rules.grammar.proposals import Proposal
from rules.model.state import Combatant
from tracker.views.text import Line, Span, cells, cut, dotted, joined, width_of, wrapped

# What decides this turn comes first, since a small card shows only its first lines. Other sections follow these.
_FIRST = (
    "React",
    "Effects",
    "Spent",
    "Catch",
    "Load",
    "Flight",
    "Bag",
    "Bench",
    "Uses",
    "Ability",
    "Item",
    "Weak",
    "Resists",
    "Immune",
    "Saves",
    "Trainer",
    "Path",
    "Class",
    "Special",
    "Origin",
    "Feats",
)
_IN_ONE_LINE = ("Effects", "Spent", "Load", "Uses", "Ability", "Item", "Weak", "Resists", "Immune", "Stats", "Ratings")
_LOW = 5  # Lines. With no more than that, each note has only one.
_NARROW = 30  # Columns. Under that, a section's later lines do not keep clear of its label.


def numbered_name(who: Combatant) -> str:
    """One in the PC has no number."""
    return f"{who.number} {who.name}" if who.number else who.name


def title(play: Play, who: Combatant) -> Line:
    types = joined((Span(type.title(), type) for type in play.game.mechanics.types(play, who)), "/", "dim")
    return dotted([[Span(numbered_name(who), "name")], types, [Span(f"Lv {who.level}")] if who.level else []])


def tags(play: Play, who: Combatant) -> Line:
    return dotted([Span(tag, "dim")] for ruleset in play.game.rulesets for tag in ruleset.tags(play, who))


def commands(lines: Iterable[Proposal], between: str = ", or ") -> Line:
    return joined((Span(line.strip(), "command", line) for line in map(str, lines)), between, "dim")


def _note(note: Note) -> Line:
    if note.labels:
        labelled = (Span(label, "command", str(line)) for label, line in zip(note.labels, note.lines, strict=True))
        offers = joined(labelled, " · ", "dim")
    else:
        offers = commands(note.lines)
    if not note.text:
        return offers
    words = note.text.split()
    if all(word.lower().rstrip(",") in TYPES for word in words):
        return joined(Span(word, word.lower().rstrip(",")) for word in words)
    return [Span(f"{note.text}: " if offers else note.text, note.tone), *offers]


def _rank(note: Note) -> int:
    if not note.section and note.tone in ("bad", "warn"):
        return -1
    if note.section in _FIRST:
        return _FIRST.index(note.section)
    return len(_FIRST) if note.section else len(_FIRST) + 1


def notes_of(play: Play, who: Combatant, more: Iterable[Note] = ()) -> list[Note]:
    """Return every game's notes, those of a section together."""
    sections: dict[tuple[int, str], list[Note]] = {}
    for note in chain(*(ruleset.notes(play, who) for ruleset in play.game.rulesets), more):
        sections.setdefault((_rank(note), note.section), []).append(note)
    return [note for key in sorted(sections, key=lambda key: key[0]) for note in sections[key]]


def _run_on(note: Note, section_before: str) -> Line:
    if not note.section:
        return _note(note)
    return [Span(" " if note.section == section_before else f"{note.section} ", "key"), *_note(note)]


def labelled(notes: Sequence[Note], width: int, aligned: bool = True) -> list[Line]:
    """Lay out notes after the labels of their sections: in a column of their own, or run on to save room."""
    size = max((cells(note.section) + 1 for note in notes if note.section), default=0)
    lines: list[Line] = []
    section = ""
    for note in notes:
        label = note.section if note.section != section else ""
        if not note.section:
            lines += wrapped(_note(note), width, 2)
        elif aligned and width >= _NARROW:
            lines += wrapped([Span(label.ljust(size), "key"), *_note(note)], width, size)
        else:
            lines += wrapped(_run_on(note, section), width, 1)
        section = note.section
    return lines


def in_full(notes: Sequence[Note]) -> list[Note]:
    return [one for note in notes for one in note.in_full or (note,)]


def _leading(notes: Sequence[Note], most: int) -> list[Note]:
    """Return the first few notes of each section, and every effect."""
    sections = groupby((note for note in notes if note.tone != "dim"), attrgetter("section"))
    return [note for name, own in sections for note in (own if name == "Effects" else islice(own, most))]


def fitted(notes: Sequence[Note], width: int, height: int) -> tuple[list[Line], bool]:
    """Return the fullest layout of some notes that fits, and whether it holds them all."""
    is_abridged = any(note.in_full for note in notes)
    if is_abridged and len(lines := labelled(in_full(notes), width)) <= height:
        return lines, True
    for aligned in (True, False):
        if len(notes) <= height and len(lines := labelled(notes, width, aligned)) <= height:
            return lines, not is_abridged
    lines, section = [], ""
    for note in _leading(notes, 2):
        line = _run_on(note, section)
        own = wrapped(line, width, 1) if height > _LOW else [cut(line, width)]
        if len(lines) + len(own) <= height:
            lines, section = lines + own, note.section
    return lines, False


def in_one_line(play: Play, who: Combatant, width: int) -> Line:
    """Return as much of a card as a line holds, for a screen with no room for one. The roster has the catch."""
    more = [Span("  more", "command", f"show {who.number}")]
    line = cut([Span(who.name, "name")], width // 3)
    for note in _leading(notes_of(play, who), 1):
        longer = [*line, Span(" · ", "dim"), *_run_on(note, "")]
        if note.section in _IN_ONE_LINE and width_of(longer) + width_of(more) <= width:
            line = longer
    return [*line, *more]


def due_line(due: Due) -> Line:
    return [Span("! ", "warn strong"), Span(f"{due.text}: " if due.lines else due.text, "warn"), *commands(due.lines)]
