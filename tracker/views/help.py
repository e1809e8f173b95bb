"""Help, drawn from the command table and the rules' own tables."""

from collections.abc import Iterable, Iterator
from itertools import groupby

from rules.dice.checks import RULING
from rules.game.display import Article, HelpTopic
from rules.game.play import Play
from rules.grammar.commands import Command
from rules.text.words import clean
from tracker.language.help.finding import group_of, in_groups
from tracker.language.help.questions import Found
from tracker.language.help.recipes import recipes
from tracker.language.vocabulary import Vocabulary
from tracker.views.text import Line, Span, joined, rule, separated, table, wrapped

KEYS = (
    ("Key", "Does"),
    ("Space  <  >  ?", "on an empty prompt: next turn, undo, redo, help"),
    ("Enter", "on an empty prompt: offer what auto would do, or the roll that is due; again, run it"),
    (".", "on an empty prompt: auto; after a player's roll, in place of Enter: run it, and auto goes on"),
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
# For a game with no turns: the rows that read otherwise, with none for those that it leaves out.
_WITH_NO_TURNS: dict[str, tuple[str, str] | None] = {
    **dict.fromkeys((".", "← →", "2-7  2,4+1d6", "-7  +7", "2b g 14", "2po", "4 gust 3  gust 3")),
    "Space  <  >  ?": ("<  >  ?", "on an empty prompt: undo, redo, help"),
    "Enter": ("Enter", "on an empty prompt: offer what is due, or a roll for the selected row"),
    "↑ ↓": ("↑ ↓", "select a row, which a line with no WHO means"),
    "a 3 pidgey hp20": ("act 1 2 mod1", "any word may be cut short, and = dropped before a number"),
    "pidgey takes 5": ("jessie takes 1 harm", "harm 1 +1: a name may start a line, and plain words work"),
}
_LAST_HEADINGS = ("Any game", "Tables")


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
    fields = dict.fromkeys(one for one in play.game.fields.values() if one.name not in play.game.unoffered)
    return table([("Field", "Holds"), *((field.usage, field.help) for field in fields)], width)


def _offers(lines: Iterable[str]) -> Line:
    return joined((Span(line, "command", line) for line in lines), " · ", "dim")


def _links(names: Iterable[str]) -> Line:
    return joined((Span(name, "command", f"help {name}") for name in dict.fromkeys(names)), " · ", "dim")


def card_lines(play: Play, card: HelpTopic, width: int) -> list[Line]:
    rows = list(card.rows(play)) if card.rows else []
    title = [Span(card.title, "strong"), Span("" if rows else f"  rule, {play.game.title}", "dim")]
    lines = [*wrapped(title, width, 2), *table(rows, width)]
    for point in card.says:
        lines += wrapped([Span("· ", "dim"), Span(point)], width, 2)
    if any(RULING in text for text in (*card.says, *(cell for row in rows for cell in row))):
        lines += wrapped([Span(f"{RULING} marks a ruling, where the book is silent.", "dim")], width, 2)
    return lines + wrapped([Span("Type ", "dim"), *_offers(card.lines)], width, 5)


def _rules(play: Play, width: int) -> Iterator[Line]:
    yield [Span(f"The rules of {play.game.title}", "strong")]
    yield from wrapped([Span("Type help and a name, or a short question that names the rule.", "dim")], width)
    column = max(map(len, play.game.topics)) + 2
    for heading in sorted(play.game.topics, key=lambda heading: heading in _LAST_HEADINGS):
        if names := [topic.name for topic in play.game.topics[heading] if not topic.borrowed]:
            yield from wrapped([Span(heading.ljust(column)), *_links(names)], width, column if width > 50 else 2)


def _how_do_i(play: Play, width: int) -> Iterator[Line]:
    yield [Span("How do I…", "strong")]
    answers = recipes(play)
    column = min(max(len(task) for task in answers) + 4, width // 2)
    for task, lines in answers.items():
        yield from wrapped([Span(f"  {task} ".ljust(column)), *_offers(lines)], width, column if width > 60 else 4)


def overview(vocabulary: Vocabulary, play: Play, width: int) -> list[Line]:
    lines = [*_how_do_i(play, width), [], *_keys(play, width)]
    offered = (command for command in in_groups(vocabulary) if command.name not in play.game.unoffered)
    for group, commands in groupby(offered, group_of):
        lines += [[], rule([Span(group, "strong")], width), *_verbs(commands, width)]
    return lines


def _keys(play: Play, width: int) -> list[Line]:
    instead = {} if play.game.has_turns else _WITH_NO_TURNS
    keys, forms = ([new for row in rows if (new := instead.get(row[0], row))] for rows in (KEYS, SHORT_FORMS))
    return [*table(keys, width), [], *table(forms, width)]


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


def subject_page(vocabulary: Vocabulary, play: Play, found: Found, width: int) -> list[Line]:
    if found.topic == "keys":
        return _keys(play, width)
    if found.topic == "rules":
        return list(_rules(play, width))
    commands = [command for command in vocabulary.every if command.name.split()[0] == found.topic]
    articles = [article_lines(article, width, kind) for kind, article in found.articles.items()]
    cards = [card_lines(play, card, width) for card in found.cards]
    parts = [_verbs(commands, width), *(articles + cards if found.articles_first else cards + articles)]
    if found.topic == "fields" or any(command.takes_fields for command in commands):
        parts.append(_fields(play, width))
    parts.append(_verbs(found.verbs, width))
    if found.see_also:  # Under the first card, where a long table cannot push it out of sight.
        line = [Span("See also ", "dim"), *_offers(f"help {name}" for name in found.see_also)]
        parts.insert(parts.index(cards[0]) + 1 if cards else len(parts), wrapped(line, width, 2))
    return separated(filter(None, parts), Line())
