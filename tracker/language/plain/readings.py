"""The ways to read a line, the likeliest first. Each is the line again with its verb in front, and its end untouched.

A line that is right as typed is read as typed, so plain words never change what an exact line means.
"""

import re
from collections.abc import Iterator
from itertools import islice

from rules.game.play import Play
from rules.text.words import matching
from tracker.language.plain.known_moves import known_moves, whole_move
from tracker.language.plain.rewriting import (
    Reading,
    as_move,
    joined,
)
from tracker.language.plain.subject_first import subject_first
from tracker.language.plain.subjects import subject_of
from tracker.language.plain.verb_first import verb_first
from tracker.language.vocabulary import Vocabulary, opening_parts

_MOST_WORDS = 40  # A longer line is no sentence, and is read only as typed.
_MOST_READINGS = 24


def _every_reading(vocabulary: Vocabulary, play: Play, line: str) -> Iterator[Reading]:
    parts = opening_parts(line)
    word, selected = (parts[2] or "").lower(), play.table.get(play.selected)
    whole_verb = word in vocabulary.verbs or word in vocabulary.aliases
    if parts[1] and not word[:1].isalpha():
        yield Reading(line, plain=False)  # `2-7`, which is the commonest line of all.
    elif selected and not parts[1] and whole_move(play, selected, line)[1] > 1:
        yield from as_move(selected, line)
    if (parts[1] or not whole_verb) and (subject := subject_of(play, line)):
        yield from subject_first(vocabulary, play, subject)
    yield Reading(line, plain=False)
    if parts[1]:
        return
    verbs = matching(word, vocabulary.verbs)
    if selected and not (whole_verb or verbs) and matching(word, dict.fromkeys(known_moves(play, selected))):
        yield from as_move(selected, line)
    yield from verb_first(vocabulary, play, line)
    if len(verbs) == 1 and not whole_verb:
        yield from verb_first(vocabulary, play, joined(*verbs, line[parts.end() :]))
    elif not (whole_verb or verbs) and (subject := subject_of(play, line, by_prefix=True)):
        yield from subject_first(vocabulary, play, subject)


def readings(vocabulary: Vocabulary, play: Play, line: str) -> Iterator[Reading]:
    if len(re.findall(r"\w+", line)) > _MOST_WORDS:
        return iter([Reading(line, plain=False)])
    return islice(_every_reading(vocabulary, play, line), _MOST_READINGS)
