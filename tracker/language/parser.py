"""From a line to a verb and its arguments."""

import re
from collections.abc import Sequence

from msgspec import Struct
from msgspec.structs import replace

from rules.game.play import Play
from rules.grammar.commands import Command
from rules.text import limits
from rules.text.refusal import Refusal
from rules.text.words import Ambiguous
from tracker.language.arguments import Arguments
from tracker.language.plain.advice import advice, two_meanings
from tracker.language.plain.arguments import PlainArguments, is_small_word
from tracker.language.plain.readings import readings
from tracker.language.plain.rewriting import Reading, first_word
from tracker.language.vocabulary import Call, Opening, Vocabulary
from tracker.language.words import Word, split

_AND = re.compile(r",? and |, ", re.IGNORECASE)
_MOST_ADDITIONS = 8


class _Misfit(Struct, frozen=True):
    """Why a reading does not fit, and how many words it left unread: None if it did not even find a verb."""

    refusal: Refusal
    unread: int | None
    command: Command | None = None

    @property
    def is_unfinished(self) -> bool:
        """Whether it has its verb, and only a word that is too short to tell: `add char` is no status or item."""
        return bool(self.command) and isinstance(self.refusal, Ambiguous) and not is_small_word(self.refusal.word)


def begin(play: Play, reading: Reading, opening: Opening) -> Arguments:
    """Start on a reading's arguments, with those that came before or with its verb."""
    play.subject, play.overruled = None, False
    selected = play.selected if reading.uses_selection else None
    if reading.plain:
        arguments: Arguments = PlainArguments(play, opening.command, selected, reading.sign)
    else:
        arguments = Arguments(play, opening.command, selected)
    if opening.for_selected:
        if selected is None:
            raise Refusal("No row is selected: put its number in front, such as 2-7.")
        arguments.skip(arguments.pending[0])
    return arguments


def _words(play: Play, line: str, opening: Opening) -> list[Word]:
    play.overruling = line.endswith("!") and not opening.command.takes_rest
    if not opening.command.takes_rest:
        return split(line.rstrip("! "), opening.end)
    rest = line[opening.end :].strip()
    return [Word(rest, opening.end, quoted=True)] if rest else []


def _read(vocabulary: Vocabulary, play: Play, reading: Reading) -> Call | _Misfit:
    try:
        opening = vocabulary.open(play, reading.line)
    except Refusal as refusal:
        return _Misfit(refusal, None)
    arguments = begin(play, reading, opening)
    words = _words(play, reading.line, opening)
    try:
        arguments.lead(reading.who, opening.words)
        arguments.take(words)
        return Call(opening.command, arguments.finish())
    except Refusal as refusal:
        # That the subject only does it to another is a last resort, so its fault is the last to be told.
        return _Misfit(refusal, arguments.unread if reading.uses_selection else limits.LINE, opening.command)


def _add_each(play: Play, calls: Sequence[Call]) -> None:
    for call in calls:
        call.command.run(play, **call.arguments)


def _additions(vocabulary: Vocabulary, play: Play, line: str) -> Call | None:
    """Read `add a pidgey and 2 rattata` as one `add` for each."""
    verb, rest = first_word(line)
    parts = _AND.split(rest.strip()) if verb == "add" else []
    outcomes = [_read(vocabulary, play, Reading(f"add {part}")) for part in parts[:_MOST_ADDITIONS]]
    calls = [outcome for outcome in outcomes if isinstance(outcome, Call)]
    if len(calls) < max(len(parts), 2):
        return None
    if len({frozenset(one.field.name for one in call.arguments["fields"]) for call in calls}) > 1:
        raise Refusal("It is not clear which of them those fields are for: give them to each, or add one at a time.")
    return Call(replace(calls[0].command, run=_add_each), {"calls": calls})


def parse(vocabulary: Vocabulary, play: Play, line: str) -> Call:
    """Read a tidy line. Names are looked up in `play`, which also learns whether the GM is overruling."""
    doubt = two_meanings(vocabulary, play, line)
    if doubt and doubt.fix and isinstance(_read(vocabulary, play, Reading(doubt.fix, plain=False)), Call):
        raise doubt
    misfits: list[_Misfit] = []
    for reading in readings(vocabulary, play, line):
        outcome = _read(vocabulary, play, reading)
        if misfits and misfits[0].is_unfinished and misfits[0].command is not outcome.command:
            continue
        if isinstance(outcome, Call):
            return outcome
        misfits.append(outcome)
    if additions := _additions(vocabulary, play, line):
        return additions
    if begun := [misfit for misfit in misfits if misfit.unread is not None]:
        raise min(begun, key=lambda misfit: misfit.unread or 0).refusal
    raise advice(vocabulary, play, line) or misfits[0].refusal
