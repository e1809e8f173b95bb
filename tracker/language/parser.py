"""From a line to a verb and its arguments."""

from typing import Any

from msgspec import Struct

from rules.game.play import Play
from rules.grammar.commands import Command
from rules.text import limits
from rules.text.refusal import Refusal
from rules.text.words import clean
from tracker.language.arguments import Arguments
from tracker.language.vocabulary import Opening, Vocabulary
from tracker.language.words import Word, split


class Call(Struct, frozen=True):
    command: Command
    arguments: dict[str, Any]


def tidy(line: str) -> str:
    """Return a line as it is read and logged. A comment is as good as blank."""
    if line.lstrip().startswith("#"):
        return ""
    if len(line) > limits.LINE and len(line.strip()) > limits.LINE:
        raise Refusal(f"The limit for a line is {limits.LINE:,} characters: type a shorter one.")
    line = clean(line.strip()).strip()
    return "" if line.startswith("#") else line


def begin(play: Play, opening: Opening) -> Arguments:
    arguments = Arguments(play, opening.command)
    if opening.for_selected:
        if play.selected is None:
            raise Refusal("No row is selected: put its number in front, such as 2-7.")
        arguments.skip(arguments.pending[0])
    arguments.take(opening.words)
    return arguments


def parse(vocabulary: Vocabulary, play: Play, line: str) -> Call:
    """Read a tidy line. Names are looked up in `play`, which also learns whether the GM is overruling."""
    opening = vocabulary.open(play, line)
    arguments = begin(play, opening)
    if opening.command.takes_rest:
        rest = line[opening.end :].strip()
        arguments.take([Word(rest, opening.end, quoted=True)] if rest else [])
    else:
        play.overruling = line.endswith("!")
        arguments.take(split(line.rstrip("! "), opening.end))
    return Call(opening.command, arguments.finish())
