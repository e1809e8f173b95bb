"""Help, drawn from the command table and the rules' own tables."""

from collections.abc import Iterable, Iterator
from itertools import groupby

from rules.dice.checks import RULING
from rules.game.display import Article
from rules.game.play import Play
from rules.grammar.commands import Command
from rules.text.words import clean
from tracker.language.help.finding import group_of, in_groups
from tracker.language.help.questions import Found, topics
from tracker.language.help.recipes import recipes
from tracker.language.vocabulary import Vocabulary
from tracker.views.text import Line, Span, joined, rule, separated, table, wrapped

KEYS = (
    ("Key", "Does"),
    ("Space  <  >  ?", "on an empty prompt: next turn, undo, redo, help"),
    ("Enter", "on an empty prompt: offer the best move, or the roll that is due; again, run it"),
    ("↑ ↓", "select a row, which a line with no WHO means; or change the offered move"),
    ("← →", "change the target; so does a right click on its row"),
    ("=", "on an empty prompt: show or hide the working in the log"),
    ("Ctrl+Y", "accept a player's request"),
    ("Tab", "complete the word, or take the line that a refusal offers"),
    ("Ctrl+P", "pick a verb from a list; so does Tab on an empty prompt"),
    ("Ctrl+R", "bring back earlier lines"),
    ("PgUp PgDn", "scroll the log, or this page"),
    ("Ctrl+C", "clear the line, or close this page"),
    ("Ctrl+T", "change the theme: dark, light, or the terminal's own colours"),
    ("Ctrl+L  Ctrl+Z", "draw the screen again; go to the shell, until fg"),
    ("Ctrl+Q", "quit; every line is already saved"),
)
SHORT_FORMS = (
    ("Type", "For"),
    ("2-7  2,4+1d6", "hit 2 7, heal 2,4 1d6"),
    ("-7  +7", "hit or heal the selected row"),
    ("2b g 14", "ball 2 great, with a real 14 on the die"),
    ("2po", "status 2 poisoned"),
    ("a 3 pidgey hp20", "any word may be cut short, and = dropped before a number"),
    ("4 gust 3  gust 3", "use 4 gust 3: a move that the row, or the selected row, knows"),
    ("pidgey takes 5", "hit 2 5: a name may start a line, and plain words work"),
    ("wild foes party all", "as WHO: all of those who are out"),
    ("LINE !", "overrule a game rule"),
)


def _verb(command: Command, width: int) -> Iterator[Line]:
    line = [Span(command.name, "strong"), Span(command.usage.removeprefix(command.name))]
    if command.aliases:
        line.append(Span(f" (also {', '.join(command.aliases)})", "dim"))
    yield from wrapped(line, width, 4)
    example = Span(command.example, "command", command.example)
    yield from wrapped([Span(f"  {command.help}: ", "dim"), example], width, 4)


def _verbs(commands: Iterable[Command], width: int) -> list[Line]:
    return [line for command in commands for line in _verb(command, width)]


def _fields(play: Play, width: int) -> list[Line]:
    fields = dict.fromkeys(play.game.fields.values())
    return table([("Field", "Holds"), *((field.usage, field.help) for field in fields)], width)


def _rule_tables(play: Play, name: str, width: int) -> Iterator[Line]:
    for topic in (topic for topic in play.game.topics if topic.name == name):
        rows, notes = list(topic.rows(play)), list(topic.notes)
        yield [Span(topic.title, "strong")]
        yield from table(rows, width)
        if any(RULING in text for text in (*notes, *(cell for row in rows for cell in row))):
            notes.append(f"{RULING} marks a ruling, where the book is silent.")
        for note in notes:
            yield from wrapped([Span(note)], width, 2)


def _how_do_i(play: Play, width: int) -> Iterator[Line]:
    yield [Span("How do I…", "strong")]
    answers = recipes(play)
    column = min(max(len(task) for task in answers) + 4, width // 2)
    for task, lines in answers.items():
        offers = joined((Span(line, "command", line) for line in lines), " · ", "dim")
        yield from wrapped([Span(f"  {task} ".ljust(column)), *offers], width, column if width > 60 else 4)


def overview(vocabulary: Vocabulary, play: Play, width: int) -> list[Line]:
    names = dict.fromkeys(topic.word for topic in topics(play))
    tables = joined(Span(name, "command", f"help {name}") for name in names)
    lines = [*_how_do_i(play, width), [], *wrapped([Span("Tables: help "), *tables], width, 2), []]
    lines += _keys(width)
    for group, commands in groupby(in_groups(vocabulary), group_of):
        lines += [[], rule([Span(group, "strong")], width), *_verbs(commands, width)]
    return lines


def _keys(width: int) -> list[Line]:
    return [*table(KEYS, width), [], *table(SHORT_FORMS, width)]


def article_lines(article: Article, width: int, kind: str = "") -> list[Line]:
    title = [Span(article.title, "strong")]
    if kind:
        title.append(Span(f"  {kind}", "dim"))
    lines = wrapped(title, width, 2)
    column = max((len(label) for label, _ in article.facts), default=0) + 2
    for label, value in article.facts:
        lines += wrapped([Span(label.ljust(column), "dim"), Span(clean(value))], width, min(column, width // 3))
    for paragraph in filter(None, article.text.splitlines()):
        lines += wrapped([Span(clean(paragraph))], width)
    return lines


def _topic(vocabulary: Vocabulary, play: Play, name: str, width: int) -> list[Line]:
    if name == "keys":
        return _keys(width)
    commands = [command for command in vocabulary.every if command.name.split()[0] == name]
    lines = [*_verbs(commands, width), *_rule_tables(play, name, width)]
    if name == "fields" or any(command.takes_fields for command in commands):
        lines += _fields(play, width)
    return lines


def subject_page(vocabulary: Vocabulary, play: Play, found: Found, width: int) -> list[Line]:
    parts = [article_lines(article, width, kind) for kind, article in found.articles.items()]
    if found.topic:
        parts.insert(0, _topic(vocabulary, play, found.topic, width))
    if found.verbs:
        parts.append(_verbs(found.verbs, width))
    return separated(parts, Line())
