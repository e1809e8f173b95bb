"""What could come next in a line that is being typed."""

from collections.abc import Iterable, Iterator
from contextlib import suppress

from msgspec import Struct

from rules.common.health.statuses import status_kinds
from rules.common.roster.who import numbered
from rules.game.play import Play
from rules.grammar.commands import Command, Field
from rules.grammar.kinds import Choice
from rules.text.refusal import Refusal
from rules.text.words import fold
from tracker.language.arguments import Arguments, is_flag
from tracker.language.parser import begin
from tracker.language.vocabulary import Vocabulary, opening_parts
from tracker.language.words import split


class Completion(Struct, frozen=True):
    """`choices` would each replace the line from `start` on. `usage` is what the verb still takes."""

    start: int
    choices: list[Choice]
    usage: str = ""
    of_verb: bool = False


def _beginning(typed: str, choices: Iterable[Choice]) -> list[Choice]:
    wanted = fold(typed)
    return list({choice.word: choice for choice in choices if fold(choice.word).startswith(wanted)}.values())


def suggestions(play: Play, key: int | None) -> list[str]:
    """Return the lines that fit a row now."""
    who = play.table.get(key)
    return [line for ruleset in play.game.rulesets for line in ruleset.suggests(play, who)] if who else []


def _verbs(vocabulary: Vocabulary, play: Play, numbers: str | None, typed: str) -> list[Choice]:
    """The verbs, those that fit the row first. One whose alias or help holds the word comes after the rest."""
    row = play.selected
    with suppress(Refusal):
        row = numbered(play, numbers.split(",")[0]).key if numbers else row
    fitting = [line.split()[0] for line in suggestions(play, row)]
    names = [name for name in (*fitting, *vocabulary.commands) if not numbers or name in vocabulary.who_verbs]
    commands = [vocabulary.commands[name] for name in dict.fromkeys(names)]
    choices = [Choice(command.name, command.help) for command in commands]
    if numbers:
        choices += [Choice(kind.id, kind.reminder) for kind in status_kinds(play).values()]

    def mentions(command: Command) -> bool:
        return any(word.startswith(typed.lower()) for word in (*command.aliases, *command.help.lower().split()))

    return _beginning(typed, choices) or [
        Choice(command.name, command.help) for command in commands if mentions(command)
    ]


def _named(arguments: Arguments) -> Iterator[Choice]:
    for name, named in arguments.named.items():
        if name == named.name and name not in arguments.given:
            ending = "" if is_flag(named) else "." if isinstance(named, Field) and named.dotted else "="
            yield Choice(name + ending, named.help if isinstance(named, Field) else "")


def _usage(arguments: Arguments) -> str:
    command = arguments.command
    named = [param for param in command.params if not param.positional and param.name not in arguments.given]
    return " ".join([*(param.usage for param in (*arguments.pending, *named)), *["[FIELDS]"] * command.takes_fields])


def _arguments(vocabulary: Vocabulary, play: Play, line: str) -> Completion:
    opening = vocabulary.open(play, line)
    if opening.command.name == "preview":
        inner = complete(vocabulary, play, line[opening.end :])
        return Completion(inner.start + opening.end, inner.choices, inner.usage, inner.of_verb)
    arguments = begin(play, opening)
    words = split(line, opening.end)
    last = words.pop() if words and not line.endswith(" ") else None
    arguments.take(words)
    typed, start = (last.text, last.start) if last else ("", len(line))
    if last and last.key is not None:
        start += len(last.key) + 1
    if last and not last.quoted and "," in typed:
        start, typed = line.rindex(",") + 1, typed.rpartition(",")[2]
    if last and last.key is not None:
        choices = list(arguments.offers(arguments.find_named(last.key), typed))
    else:
        choices = [choice for param in arguments.reachable() for choice in arguments.offers(param, typed)]
        if all(map(arguments.may_skip, arguments.pending)):
            choices += _named(arguments)
    return Completion(start, _beginning(typed, choices), _usage(arguments))


def complete(vocabulary: Vocabulary, play: Play, line: str) -> Completion:
    parts = opening_parts(line)
    if parts.end() == len(line) and (parts[2] or "a")[0].isalpha():
        start = parts.start(2) if parts[2] else len(line)
        return Completion(start, _verbs(vocabulary, play, parts[1], parts[2] or ""), of_verb=True)
    with suppress(Refusal):
        seconds = vocabulary.second_words(vocabulary.verb(parts[2])) if parts[2] and not parts[1] else {}
        typed = line[parts.end() :].lstrip()
        if seconds and " " not in typed:
            choices = (Choice(word, command.help) for word, command in seconds.items())
            return Completion(len(line) - len(typed), _beginning(typed, choices), of_verb=True)
        return _arguments(vocabulary, play, line)
    return Completion(len(line), [])
