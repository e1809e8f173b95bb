"""From a line to a verb and its arguments. A line is read as typed, or as the one form of sentence that it fits."""

import re
from contextlib import suppress

from msgspec import Struct
from msgspec.structs import replace

from rules.game.play import Play
from rules.grammar.calls import Call
from rules.text.refusal import Refusal
from rules.text.words import Ambiguous, Unknown, brief
from tracker.language.exact import read_exact, reads, runs
from tracker.language.plain.advice import advice, misfit
from tracker.language.plain.patterns import Fitting
from tracker.language.plain.sentences import exact_line
from tracker.language.plain.speech import Speech
from tracker.language.short_forms import verb_first
from tracker.language.vocabulary import Vocabulary, opening_parts
from tracker.language.words import is_small

_AND = re.compile(r",? and |, ", re.IGNORECASE)
_MOST_ADDITIONS = 8
_TAKE_ANY_NAME = ("new", "encounter", "trainer")
_HIT_BEGUN = re.compile(r"[0-9,]+[-+]")  # On the way to `2-7`, and no sentence.
_QUOTED_VALUE = re.compile(r'="[^"]*"')  # Its words are the GM's own text, and make no sentence of the line.
_EXCLAIMED = re.compile(r"(?<=[^\W\d_])!+$")


class _Unread(Struct, frozen=True):
    """A line that has no reading: why it is not right as typed, and how far it went as a sentence."""

    verb_first: str
    refusal: Refusal
    fitting: Fitting


def _additions(vocabulary: Vocabulary, play: Play, line: str) -> Call | None:
    """Read `add a pidgey and 2 rattata` as one `add` for each."""
    verb, _, rest = line.partition(" ")
    lines = [f"add {part}" for part in _AND.split(rest.strip())] if verb.lower() == "add" else []
    if not (1 < len(lines) <= _MOST_ADDITIONS and all(reads(vocabulary, play, one, _read) for one in lines)):
        return None
    calls = [_read(vocabulary, play, one) for one in lines]
    if any(call.command.name != "add" for call in calls):
        return None
    if len({frozenset(one.field.name for one in call.arguments["fields"]) for call in calls}) > 1:
        raise Refusal("It is not clear which of them those fields are for: give them to each, or add one at a time.")
    return replace(calls[0], also=tuple(calls[1:]))


def _reading(vocabulary: Vocabulary, play: Play, line: str) -> Call | _Unread:
    """What is right as typed comes first, unless it sounds like speech: `throw a pokeball` is not at Abra."""
    words = _QUOTED_VALUE.sub("=", line).lower().split() or [""]
    has_small_words = any(map(is_small, words))
    if has_small_words and words[0] in ("a", "add"):
        line = _EXCLAIMED.sub("", line)  # `A critical hit!` insists on no new species.
    short = verb_first(vocabulary, play, line)
    if short.doubt:
        raise short.doubt
    as_typed: Call | Refusal
    try:
        as_typed = read_exact(vocabulary, play, short.line)
    except Refusal as refusal:
        as_typed = refusal
    may_be_speech = has_small_words or _EXCLAIMED.search(line) or words[0] in _TAKE_ANY_NAME
    if isinstance(as_typed, Call) and short.is_sure and not may_be_speech:
        return as_typed
    fitting = Fitting(Speech(play, line))
    if not _HIT_BEGUN.fullmatch(line) and (exact := exact_line(vocabulary, fitting)):
        said = read_exact(vocabulary, play, exact)
        if isinstance(as_typed, Call) and not short.is_sure and not as_typed.means(said):
            raise Refusal(f"{brief(line)} could mean two things: type {exact}, or type each word whole.")
        return said
    if isinstance(as_typed, Call):
        return as_typed
    return _additions(vocabulary, play, line) or _Unread(short.line, as_typed, fitting)


def _read(vocabulary: Vocabulary, play: Play, line: str) -> Call:
    reading = _reading(vocabulary, play, line)
    if isinstance(reading, _Unread):
        raise reading.refusal
    return reading


def _is_about_speech(unread: _Unread) -> bool:
    """Whether the refusal of a line as typed would take a small word for a verb or a name."""
    verb, refusal = opening_parts(unread.verb_first), unread.refusal
    after = unread.verb_first[verb.end() :]
    if is_small(verb[2] or "") and len(after.split()) > 1 and not re.search("[=0-9]", after):
        return True
    return isinstance(refusal, Unknown | Ambiguous) and any(map(is_small, refusal.word.split()))


def _why_not(vocabulary: Vocabulary, play: Play, line: str, unread: _Unread) -> Refusal:
    """A verb's own refusal is told only if the GM typed that verb."""
    as_typed, fitting, is_speech = unread.refusal, unread.fitting, _is_about_speech(unread)
    with suppress(Refusal):
        if not fitting.speech.words or (vocabulary.open(play, unread.verb_first) and not is_speech):
            return as_typed
    if clue := advice(vocabulary, fitting):
        return clue
    if not (is_speech or (isinstance(as_typed, Unknown) and len(fitting.speech.words) > 1)):
        return as_typed
    stuck = misfit(fitting)
    is_a_sentence = any(is_small(word.text) for word in fitting.speech.words)  # So its first word is no misspelt verb.
    for slip in (stuck,) if is_a_sentence and not fitting.reached else (as_typed, stuck):
        if isinstance(slip, Unknown) and (mended := slip.mend(line)) and reads(vocabulary, play, mended, _read):
            return slip
    return stuck.unmendable(guess=False) if isinstance(stuck, Unknown) else stuck


def _offering_what_runs(vocabulary: Vocabulary, play: Play, line: str, refusal: Refusal) -> Refusal:
    """A line that ends in a space or an equals sign is left open, and the GM will finish it."""
    fix = refusal.mend(line) if isinstance(refusal, Unknown) else refusal.fix
    if not fix or fix.endswith((" ", "=")) or runs(vocabulary, play, fix, _read):
        return refusal
    refusal.fix = None
    return refusal.unmendable(guess=True) if isinstance(refusal, Unknown) else refusal


def parse(vocabulary: Vocabulary, play: Play, line: str) -> Call:
    """Read a tidy line. Names are looked up in `play`, which also learns whether the GM is overruling."""
    try:
        reading = _reading(vocabulary, play, line)
        if isinstance(reading, Call):
            return reading
        refusal = _why_not(vocabulary, play, line, reading)
    except Refusal as other:
        refusal = other
    raise _offering_what_runs(vocabulary, play, line, refusal)
