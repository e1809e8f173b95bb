"""What could come next in a line that is being typed."""

import re
from collections.abc import Iterable, Iterator, Mapping, Sequence
from contextlib import suppress

from msgspec import Struct
from msgspec.structs import replace

from rules.common.health.statuses import status_kinds
from rules.common.suggestions import suggestions
from rules.engine.draft import FirstDie
from rules.game.play import Play
from rules.grammar.commands import Field, Param
from rules.grammar.kinds import Choice
from rules.text.refusal import Refusal
from rules.text.words import fold, matching, slug
from tracker.language.arguments import Arguments, is_flag
from tracker.language.exact import begin
from tracker.language.help.finding import find_verbs
from tracker.language.known_moves import features, known_moves
from tracker.language.plain.forms import FORMS
from tracker.language.plain.patterns import Fitting
from tracker.language.plain.speech import Speech
from tracker.language.short_forms import verb_first
from tracker.language.vocabulary import Vocabulary, opening_parts
from tracker.language.words import Word, split


class Completion(Struct, frozen=True):
    """`choices` would each replace the line from `start` on. `usage` is what the verb still takes."""

    start: int
    choices: list[Choice]
    usage: str = ""
    of_verb: bool = False


def _beginning(typed: str, choices: Iterable[Choice]) -> list[Choice]:
    wanted = fold(typed)
    return list({choice.word: choice for choice in choices if fold(choice.word).startswith(wanted)}.values())


def _verbs(vocabulary: Vocabulary, play: Play, numbers: str | None, typed: str) -> list[Choice]:
    """The verbs, those that fit the row first, then its moves. Failing those, verbs that do what the word says."""
    row = play.table.get(play.selected)
    if numbers:
        row = play.table.numbered(numbers.split(",")[0])
    fitting = [line.verb for line in suggestions(play, row.key if row else None)]
    usable = vocabulary.who_verbs if numbers else vocabulary.commands
    offered = (name for name in (*fitting, *usable) if name not in play.game.unoffered)
    choices = [Choice(name, vocabulary.commands[name].help) for name in offered if name in usable]
    if numbers:
        choices += [Choice(kind.id, kind.reminder, "status") for kind in status_kinds(play).values()]
    taken = {choice.word for choice in choices}
    choices += [Choice(id, "a move", "move") for id in known_moves(play, row) if id not in taken]
    choices += [Choice(id, "a feature", "feature") for id in features(play, row)]
    if typed and not numbers:
        choices += [
            Choice(slug(who.name), f"{who.number} {who.name}") for who in (*play.table.out, *play.table.onlookers)
        ]
    return _beginning(typed, choices) or [
        Choice(command.name, command.help) for command in find_verbs(vocabulary, typed) if command.name in usable
    ]


def _ending(named: Param | Field) -> str:
    if is_flag(named):
        return ""
    return "." if isinstance(named, Field) and named.dotted else "="


def _named(arguments: Arguments) -> Iterator[Choice]:
    for name, named in arguments.named.items():
        if name == named.name and name not in arguments.given and name not in arguments.play.game.unoffered:
            yield Choice(name + _ending(named), named.help if isinstance(named, Field) else "")


def _usage(arguments: Arguments) -> str:
    command = arguments.command
    named = [param for param in command.params if not param.positional and param.name not in arguments.given]
    places = [param.usage for param in (*arguments.pending, *named)]
    return " ".join([*places, "[FIELDS]"] if command.takes_fields else places)


def _offers(arguments: Arguments, place: Param | Field, typed: str) -> list[Choice]:
    choices = _beginning(typed, arguments.offers(place, typed))
    return [choice if choice.about else replace(choice, about=place.kind.label) for choice in choices]


def _arguments(vocabulary: Vocabulary, play: Play, line: str) -> Completion:
    opening = vocabulary.open(play, line)
    if opening.command.name == "preview":
        inner = complete(vocabulary, play, line[opening.end :])
        return replace(inner, start=inner.start + opening.end)
    arguments = begin(play, opening)
    if opening.command.takes_rest and arguments.pending:  # Its choices are whole phrases, and its own to pick.
        rest, place = line[opening.end :].lstrip(), arguments.pending[0]
        return Completion(len(line) - len(rest), list(arguments.offers(place, rest)), _usage(arguments))
    return _last_word(arguments, line, split(line, opening.end))


def _parts(arguments: Arguments, field: Field) -> Mapping[str, Sequence[str]]:
    """Those of the row as the line so far would leave it, since `feats=+terrain-adept` brings its choice."""
    play = arguments.play
    trial, values = Play(play.game, play.table, play.data), arguments.finish()
    with suppress(Refusal, FirstDie):
        arguments.command.run(trial, **values)
    who = trial.table.get(values["who"][0].key if "who" in values else play.table.next_key)
    return field.parts(trial, who) if who else {}


def _dotted(arguments: Arguments, word: Word) -> list[Choice] | None:
    """Offer the parts after `choice.`, and the values after `choice.storing-power=`."""
    head, dot, part = (word.text if word.key is None else word.key).partition(".")
    field = arguments.named.get(head.lower())
    if not (dot and isinstance(field, Field) and field.dotted):
        return None
    parts = _parts(arguments, field)
    if word.key is None:
        return [Choice(f"{head}.{name}=") for name in parts]
    return [Choice(value) for values in matching(part, parts).values() for value in values]


def _last_word(arguments: Arguments, line: str, words: list[Word]) -> Completion:
    """Read the finished words, and offer choices for the one that is being typed."""
    last = words.pop() if words and not line.endswith(" ") else None
    arguments.take(words)

    typed, start = (last.text, last.start) if last else ("", len(line))
    if last and last.key is not None:
        start += len(last.key) + 1
    if last and not last.quoted and "," in typed:
        start, typed = line.rindex(",") + 1, typed.rpartition(",")[2]

    if last and last.key is not None and not last.quoted and re.match(r"[-+](?![0-9])", typed):  # A list's change.
        start, typed = start + 1, typed[1:]

    if last and (dotted := _dotted(arguments, last)) is not None:
        choices = dotted
    elif last and last.key is not None:
        choices = _offers(arguments, arguments.find_named(last.key), typed)
    else:
        choices = [choice for param in arguments.reachable() for choice in _offers(arguments, param, typed)]
        if all(map(arguments.may_skip, arguments.pending)):
            choices += _named(arguments)
    return Completion(start, _beginning(typed, choices), _usage(arguments))


def _after_the_verb(vocabulary: Vocabulary, play: Play, line: str) -> Completion:
    parts = opening_parts(line)
    seconds = vocabulary.second_words(vocabulary.verb(parts[2])) if parts[2] and not parts[1] else {}
    typed = line[parts.end() :].lstrip()
    if seconds and " " not in typed:
        choices = (Choice(word, command.help) for word, command in seconds.items())
        return Completion(len(line) - len(typed), _beginning(typed, choices), of_verb=True)
    return _arguments(vocabulary, play, line)


def _complete(vocabulary: Vocabulary, play: Play, line: str) -> Completion | None:
    parts = opening_parts(line)
    if parts.end() == len(line) and (parts[2] or "a")[0].isalpha():
        start = parts.start(2) if parts[2] else len(line)
        return Completion(start, _verbs(vocabulary, play, parts[1], parts[2] or ""), of_verb=True)
    try:
        return _after_the_verb(vocabulary, play, line)
    except Refusal:
        return None


def _as_typed(vocabulary: Vocabulary, play: Play, line: str) -> Completion | None:
    """A name or a move at the start is rewritten first, unless it is itself the word that is being typed."""
    exact = line
    if opening_parts(line).end() < len(line) or line.endswith(" "):
        exact = verb_first(vocabulary, play, line).line
    completion = _complete(vocabulary, play, exact)
    if completion and line.endswith(typed := exact[completion.start :]):
        return replace(completion, start=len(line) - len(typed))
    return None


def _in_a_sentence(play: Play, line: str) -> Completion:
    """Offer what any form that fits so far could take next."""
    start = line.rfind(" ") + 1
    with suppress(Refusal):
        fitting = Fitting(Speech(play, line[:start]))
        if fitting.speech.words:
            for form in FORMS:
                fitting.fit(form.pattern)
            if fitting.reached == len(fitting.speech.words):
                return Completion(start, _beginning(line[start:], fitting.choices(line[start:])))
    return Completion(len(line), [])


def complete(vocabulary: Vocabulary, play: Play, line: str) -> Completion:
    exact = _as_typed(vocabulary, play, line)
    if exact and (exact.choices or not line[-1:].isalpha()):
        return exact
    plain = _in_a_sentence(play, line)
    return plain if plain.choices or not exact else exact
