"""Reading a line as it is typed, verb first. Every other way of saying something comes down to this."""

from collections.abc import Callable

from rules.engine.draft import FirstDie
from rules.game.play import Play
from rules.grammar.calls import Call
from rules.text.refusal import Refusal
from tracker.language.arguments import Arguments
from tracker.language.vocabulary import Opening, Vocabulary
from tracker.language.words import Word, split

Reader = Callable[[Vocabulary, Play, str], Call]


def begin(play: Play, opening: Opening) -> Arguments:
    """Start on a line's arguments, with those that came before or with its verb."""
    play.subject, play.overruled = None, False
    arguments = Arguments(play, opening.command, play.selected)
    if opening.for_selected:
        if play.selected is None:
            raise Refusal("No row is selected: put its number in front, such as 2-7.")
        arguments.skip(arguments.pending[0])
    arguments.take(opening.words)
    return arguments


def _words(line: str, opening: Opening) -> list[Word]:
    if not opening.command.takes_rest:
        return split(line.rstrip("! "), opening.end)
    rest = line[opening.end :].strip()
    return [Word(rest, opening.end, quoted=True)] if rest else []


def read_exact(vocabulary: Vocabulary, play: Play, line: str) -> Call:
    opening = vocabulary.open(play, line)
    play.overruling = line.endswith("!") and not opening.command.takes_rest
    arguments = begin(play, opening)
    arguments.take(_words(line, opening))
    return Call(opening.command, arguments.finish(), arguments.texts)


def _trial(play: Play) -> Play:
    return Play(play.game, play.table, play.data, selected=play.selected)


def reads(vocabulary: Vocabulary, play: Play, line: str, reader: Reader = read_exact) -> bool:
    try:
        reader(vocabulary, _trial(play), line)
    except Refusal:
        return False
    return True


def runs(vocabulary: Vocabulary, play: Play, line: str, reader: Reader = read_exact) -> bool:
    """Whether a line would get as far as its dice. One that reaches past the table need only be read."""
    trial = _trial(play)
    try:
        call = reader(vocabulary, trial, line)
        if call.command.reach in ("table", "view"):
            call.command.run(trial, **call.arguments)
    except Refusal:
        return False
    except FirstDie:
        pass
    return True
