"""Help, drawn from the command table and the rules' own tables."""

from collections.abc import Iterator

from rules.dice.checks import RULING
from rules.game.play import Play
from rules.grammar.commands import Command
from rules.grammar.kinds import Choice
from rules.text.words import choose
from tracker.language.vocabulary import Vocabulary
from tracker.views.text import Line, Span, table, wrapped

KEYS = (
    ("Key", "Does"),
    ("Space  <  >  ?", "on an empty prompt: next turn, undo, redo, help"),
    ("↑ ↓", "select a row; a line with no WHO means that row"),
    ("Tab", "complete the word, or take the line that a refusal offers"),
    ("Ctrl+P", "pick a verb from a list; so does Tab on an empty prompt"),
    ("Ctrl+R", "bring back earlier lines"),
    ("PgUp PgDn", "scroll the log, or this page"),
    ("Ctrl+C", "clear the line, or close this page"),
    ("Ctrl+Q", "quit; every line is already saved"),
)
SHORT_FORMS = (
    ("Type", "For"),
    ("2-7  2,4+1d6", "hit 2 7, heal 2,4 1d6"),
    ("-7  +7", "hit or heal the selected row"),
    ("2b g 14", "ball 2 great, with a real 14 on the die"),
    ("2po", "status 2 poisoned"),
    ("a 3 pidgey hp20", "any word may be cut short, and = dropped before a number"),
    ("wild foes party", "as WHO: all of those who are out"),
    ("LINE !", "overrule a game rule"),
)


def _verb(command: Command, width: int) -> Iterator[Line]:
    also = Span(f" (also {', '.join(command.aliases)})" * bool(command.aliases), "dim")
    yield from wrapped([Span(command.name, "strong"), Span(command.usage.removeprefix(command.name)), also], width, 4)
    example = Span(command.example, "command", command.example)
    yield from wrapped([Span(f"  {command.help}: ", "dim"), example], width, 4)


def _fields(play: Play, width: int) -> list[Line]:
    fields = dict.fromkeys(play.game.fields.values())
    return table(
        [("Field", "Holds"), *((field.name + "=" * (not field.is_flag), field.help) for field in fields)], width
    )


def _rule_tables(play: Play, name: str, width: int) -> Iterator[Line]:
    for topic in (topic for topic in play.game.topics if topic.name == name):
        rows = list(topic.rows(play))
        yield [Span(topic.title, "strong")]
        yield from table(rows, width)
        ruled = any(RULING in text for text in (*topic.notes, *(cell for row in rows for cell in row)))
        for note in (*topic.notes, *[f"{RULING} marks a ruling, where the book is silent."] * ruled):
            yield from wrapped([Span(note)], width, 2)


def topics(play: Play) -> list[Choice]:
    return [*(Choice(topic.name, topic.title) for topic in play.game.topics), Choice("fields"), Choice("keys")]


def overview(vocabulary: Vocabulary, play: Play, width: int) -> list[Line]:
    more = [span for one in topics(play) for span in (Span(" "), Span(one.word, "command", f"help {one.word}"))]
    lines = [
        *wrapped([Span("Tables: help"), *more], width, 2),
        [],
        *table(KEYS, width),
        [],
        *table(SHORT_FORMS, width),
        [],
    ]
    return lines + [line for command in vocabulary.commands.values() for line in _verb(command, width)]


def find_topic(vocabulary: Vocabulary, play: Play, word: str) -> str:
    names = [*vocabulary.verbs, *(topic.word for topic in topics(play))]
    return vocabulary.aliases.get(word.lower()) or choose(word, {name: name for name in names}, "a verb or a topic")


def topic_page(vocabulary: Vocabulary, play: Play, name: str, width: int) -> list[Line]:
    commands = [command for command in vocabulary.commands.values() if command.name.split()[0] == name]
    lines = [*(line for command in commands for line in _verb(command, width)), *_rule_tables(play, name, width)]
    if name == "fields" or any(command.takes_fields for command in commands):
        lines += _fields(play, width)
    return lines or [*table(KEYS, width), [], *table(SHORT_FORMS, width)]
