"""The verbs of a session, and how a line opens: `hit 2`, `2-`, `2po`, `define ball`."""

import re
from collections.abc import Callable, Container, Mapping, Sequence

from msgspec import Struct

from rules import catalog
from rules.common.health.statuses import status_words
from rules.game.play import Play
from rules.game.ruleset import Game
from rules.grammar.commands import Command
from rules.text.refusal import Refusal
from rules.text.words import Ambiguous, Unknown, choose, fold, listed, matching
from tracker.language.words import DASHES, Word, is_never_short

_OPENING = re.compile(r"\s*([0-9]+(?:\s*,\s*[0-9]+)*)?\s*([-−–+?<>]|[^\W\d_]+(?:-[^\W\d_]+)*)?")
_SECOND = re.compile(r"\s*([^\W\d_]*)")
# A prefix of these verbs is first a move's, a status's or a name's.
YIELDING = ("auto", "buy", "find", "rehearse", "sell", "tune")


class Incomplete(Refusal):
    """A line that is right so far, and needs more."""


class Opening(Struct, frozen=True):
    command: Command
    words: list[Word]  # Arguments that came with the verb: a leading WHO, or a status.
    end: int
    for_selected: bool = False  # `-7`, where the number is the amount.


def takes_who(command: Command) -> bool:
    return bool(command.params) and command.params[0].name == "who"


def coming_first(verbs: Mapping[str, str], typed: str) -> dict[str, str]:
    return {word: verb for word, verb in verbs.items() if word == typed or verb not in YIELDING}


def opening_parts(line: str) -> re.Match[str]:
    """Match any leading row numbers, and the word in the verb's place."""
    match = _OPENING.match(line)
    assert match
    return match


def verb_of_another_game(game: Game, word: str) -> Refusal | None:
    """Return the refusal for a verb that only other games have."""
    return _of_another_game(game, word, _verb_words, "help lists this game's verbs")


def field_of_another_game(game: Game, word: str) -> Refusal | None:
    return _of_another_game(game, word, lambda other: other.fields, "leave it out")


def _verb_words(game: Game) -> list[str]:
    return [name for command in game.commands for name in (command.name, *command.aliases)]


def _of_another_game(game: Game, word: str, words_of: Callable[[Game], Container[str]], instead: str) -> Refusal | None:
    having = [id for id in catalog.GAMES if word.lower() in words_of(catalog.game(id))]
    if not having or game.id in having:
        return None
    return Refusal(f"{word.lower()} belongs to {listed(having)} sessions, and this is {game.id}: {instead}.")


class Vocabulary:
    def __init__(self, game: Game, own: Sequence[Command]) -> None:
        self.game = game
        # A verb of the program's takes the place of a game's of that name, unless it has no arguments: then it is
        # the name alone, as `save` is beside `save WHO ABILITY`.
        self._bare = {one.name: one for one in own if one.name in game.verbs and not one.params}
        self.commands = {one.name: one for one in (*game.commands, *own) if one is not self._bare.get(one.name)}
        self.every = [*self.commands.values(), *self._bare.values()]
        self.verbs = {verb: verb for verb in (name.split()[0] for name in self.commands)}
        self.who_verbs = {name: name for name, command in self.commands.items() if takes_who(command)}
        self.aliases = {alias: name for name, command in self.commands.items() for alias in command.aliases}

    def verb(self, word: str) -> str:
        """Return the verb that a word means. An alias counts only when typed whole, so that it spoils no prefix."""
        word = word.lower().translate(DASHES)
        if word in self.aliases:
            return self.aliases[word]
        try:
            return choose(word, self.verbs, "a verb", "help lists them")
        except Unknown:
            unknown = Unknown(word, "a verb", [*self.verbs, *self.aliases], "help lists them")
            raise verb_of_another_game(self.game, word) or unknown from None

    def second_words(self, verb: str) -> dict[str, Command]:
        return {name.split()[1]: command for name, command in self.commands.items() if name.startswith(f"{verb} ")}

    def _after_numbers(self, play: Play, word: str) -> tuple[str, bool]:
        """Return the verb, or the status, that follows a leading WHO, and whether it is a status."""
        exact = self.aliases.get(word.lower().translate(DASHES))
        statuses = status_words(play) if exact is None else {}
        first = coming_first(self.who_verbs, word.lower())
        found = matching(word, {**statuses, **first}) or matching(word, self.who_verbs)
        if exact in self.who_verbs:
            return exact, False
        if not found:
            if exact or matching(word, self.verbs):
                raise Refusal(f"{self.verb(word)} takes no WHO: type it with no number in front.")
            unknown = Unknown(word, "a verb or a status", [*self.who_verbs, *statuses], "help lists them")
            raise verb_of_another_game(self.game, word) or unknown
        meanings = {meaning: name for name, meaning in found.items()}  # A status's own name comes after its aliases.
        if len(meanings) > 1:
            raise Ambiguous(word, sorted(meanings.values()))
        name = next(iter(meanings.values()))
        return name, name not in self.who_verbs

    def open(self, play: Play, line: str) -> Opening:
        match = opening_parts(line)
        numbers, word, end = match[1], match[2], match.end()
        if word and is_never_short(word):
            raise Unknown(word, "a verb", hint="help lists them")
        if numbers:
            who = [Word(re.sub(r"\s", "", numbers), match.start(1))]
            if word and line[end : end + 1] in ("=", "."):
                return Opening(self.commands["set"], who, match.start(2))
            if not word:
                return Opening(self.commands["show"], who, end)
            name, is_status = self._after_numbers(play, word)
            if is_status:
                return Opening(self.commands["status"], [*who, Word(name, match.start(2))], end)
            return Opening(self.commands[name], who, end)
        if not word:
            raise Unknown(line.split()[0] if line.split() else line, "a verb", hint="help lists them")
        verb = self.verb(word)
        if verb in self._bare and not line[end:]:
            return Opening(self._bare[verb], [], end)
        if verb in self.commands:
            glued = not fold(word).isalnum() and verb in self.who_verbs and bool(line[end : end + 1].strip())
            return Opening(self.commands[verb], [], end, glued)
        second = _SECOND.match(line, end)
        if not (second and second[1]):
            raise Incomplete(f"Say what to {verb}: {listed(self.second_words(verb), 'or')}.", f"{verb} ")
        return Opening(choose(second[1], self.second_words(verb), f"something to {verb}"), [], second.end())
