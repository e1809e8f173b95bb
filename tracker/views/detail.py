"""One combatant explained, and the dues."""

from rules.common.detail import belongings
from rules.game.display import Due, Note
from rules.game.play import Play
from rules.model.state import Combatant
from tracker.views.text import Line, Span, gap, joined, wrapped


def title(play: Play, who: Combatant) -> Line:
    types = joined((Span(type.title(), type) for type in who.types), "/", "dim")
    tags = [Span(tag) for ruleset in play.game.rulesets for tag in ruleset.tags(play, who)]
    name = Span(f"{who.number or ''} {who.name}".lstrip(), "strong")
    return [
        name,
        *[Span(" · ", "dim")] * bool(types),
        *types,
        *(span for tag in tags for span in (Span(" · ", "dim"), tag)),
    ]


def commands(lines: tuple[str, ...] | list[str], between: str = ", or ") -> Line:
    return joined((Span(line.strip(), "command", line) for line in lines), between, "dim")


def _note(note: Note) -> Line:
    text = [Span(f"{note.text}{': ' * bool(note.lines)}", note.tone)] if note.text else []
    if note.labels:
        labelled = (Span(label, "command", line) for label, line in zip(note.labels, note.lines, strict=True))
        return [*text, *joined(labelled, " · ", "dim")]
    return [*text, *commands(note.lines)]


def notes(play: Play, who: Combatant, width: int) -> list[Line]:
    """Return each game's notes, the dim ones last."""
    every = sorted(
        (n for ruleset in play.game.rulesets for n in ruleset.notes(play, who)), key=lambda n: n.tone == "dim"
    )
    return [line for note in every for line in wrapped(_note(note), width, 2)]


def reserves(play: Play, width: int, most: int) -> list[Line]:
    """Return the bench and the bag of as many trainers as fit."""
    lines: list[Line] = []
    for who in (who for who in play.table.out if who.is_trainer):
        own = [line for note in belongings(play, who) for line in wrapped([gap(2), *_note(note)], width, 4)]
        if len(lines) + len(own) >= most:
            break
        lines += [[Span(who.name, who.side)], *own] if own else []
    return lines


def due_line(due: Due) -> Line:
    return [
        Span("! ", "warn strong"),
        Span(due.text, "warn"),
        Span(": " * bool(due.lines), "warn"),
        *commands(due.lines),
    ]
