"""Readings of a line that starts with a row: `pidgey takes 5`, `ash recalls pikachu`."""

from collections.abc import Iterator

from rules.common.health.statuses import status_words
from rules.game.play import Play
from rules.text.words import matching
from tracker.language.glossary import gloss_of, stems
from tracker.language.plain.known_moves import known_moves, whole_move
from tracker.language.plain.rewriting import (
    LEAD_INS,
    LINKS,
    Reading,
    Verb,
    as_item_used,
    as_move,
    as_switch,
    by_field_verb,
    first_word,
    is_ball,
    is_status,
    joined,
    verbs_meant,
)
from tracker.language.plain.subjects import Subject
from tracker.language.vocabulary import Vocabulary, takes_who

_DONE_TO_OTHERS = frozenset(("deal", "dealt", "give", "put", "inflict", "knock", "defeat", "restore", "sent", "remove"))
_ROLLS = ("init", "check", "save", "action", "resist", "battle", "ball", "use")


def _with_verb(subject: Subject, verb: Verb, word: str, passive: bool) -> Iterator[Reading]:
    """Yield the subject as the verb's WHO, and then as the one who does it to another: `ash recalls pikachu`."""
    command, name = verb.command, verb.command.name
    by_trainer = any(param.name == "by" and param.kind.label == "TRAINER" for param in command.params)
    acts = not passive and (verb.by_name or not _DONE_TO_OTHERS.isdisjoint(stems(word)))
    if subject.row and subject.row.is_trainer and by_trainer:
        yield Reading(joined(name, f"by={subject.who}", verb.rest))
    elif name == "add":
        yield Reading(joined("add", f"owner={subject.who}", verb.rest))
    elif takes_who(command):
        if not (name == "hit" and acts and word != name):  # `1 hits 2` is never 2 damage to row 1.
            yield Reading(joined(name, verb.rest), sign=verb.sign, who=subject.who)
        if acts and (key := gloss_of(name).opponent):
            yield Reading(joined(name, key, verb.rest), who=subject.who)
            yield Reading(f"{name} {key}={verb.rest.lstrip()}", who=subject.who)
        if acts and subject.row and not gloss_of(name).by_who:
            yield Reading(joined(name, verb.rest), sign=verb.sign, uses_selection=False)
        if acts and subject.row and name == "hit" and " with " in verb.rest:
            yield Reading(joined("use", verb.rest), who=subject.who, uses_selection=False)


def _rolled(vocabulary: Vocabulary, text: str, who: str = "") -> Iterator[Reading]:
    """`rolls stealth 14` is a check, and `rolls prowl` an Action Roll, whose bare number would be its dots."""
    if "check" in vocabulary.verbs:
        yield Reading(joined("check", text), who=who)
    elif first_word(text)[0]:
        yield Reading(joined("action", text), who=who)


def after_subject(vocabulary: Vocabulary, play: Play, subject: Subject, passive: bool = False) -> Iterator[Reading]:
    word, rest = first_word(subject.rest)
    if "roll" in stems(word):  # What is rolled is never a new figure for the sheet.
        others = after_subject(vocabulary, play, Subject(subject.who, rest, subject.row))
        yield from (reading for reading in others if first_word(reading.line)[0] in _ROLLS)
        yield from _rolled(vocabulary, rest, subject.who)
        return
    if "try" in stems(word) and first_word(rest)[0] in play.game.fields:
        yield from _rolled(vocabulary, rest, subject.who)
        return
    if "save" in stems(word) and not rest.strip():  # The one that is due.
        yield from _rolled(vocabulary, rest, subject.who)
    if "use" in stems(word) and is_ball(play, rest):
        yield Reading(joined("ball", f"by={subject.who}", rest))
    verbs = list(verbs_meant(vocabulary, subject.rest))
    for verb in verbs:
        yield from _with_verb(subject, verb, word, passive)
    if is_status(play, word) or is_status(play, f"{word}-{first_word(rest)[0]}"):
        yield Reading(joined("status", subject.rest), who=subject.who)
    elif not (passive or verbs) and (stem := next((stem for stem in stems(word) if is_status(play, stem)), None)):
        yield Reading(joined("status", stem, rest), uses_selection=False)
    second, after = first_word(rest)
    if second in ("save", "check"):  # `makes a dex save`
        yield Reading(joined(second, word, after), who=subject.who)
    if word in play.game.fields:
        yield Reading(joined("set", subject.rest), who=subject.who)
    if word in LINKS or any(stem in LEAD_INS for stem in stems(word)):
        yield from after_subject(vocabulary, play, Subject(subject.who, rest, subject.row), passive or word in LINKS)
    if word in ("has", "have", "is"):
        yield from (Reading(joined(verb, rest), who=subject.who) for verb in ("set", "bag"))
    yield from by_field_verb(play, word, subject.who, rest)
    if "give" in stems(word):
        yield from as_item_used(play, rest)


def subject_first(vocabulary: Vocabulary, play: Play, subject: Subject) -> Iterator[Reading]:
    word, rest = first_word(subject.rest)
    if subject.row and whole_move(play, subject.row, subject.rest)[1] > 1:
        yield from as_move(subject.row, subject.rest)
    if subject.who[0].isdigit():
        yield Reading(subject.who + subject.rest, plain=False)
        yield from as_switch(play, subject.rest)
    elif (sign := subject.rest.strip()[:1]) in ("-", "+"):
        yield Reading(joined(vocabulary.aliases[sign], subject.who, subject.rest.lstrip()[1:]), plain=False)
    everyday = (
        matching(word, {**status_words(play), **vocabulary.who_verbs})
        or vocabulary.aliases.get(word) in vocabulary.who_verbs
    )
    if subject.row and not everyday and matching(word, dict.fromkeys(known_moves(play, subject.row))):
        yield from as_move(subject.row, subject.rest)
    yield from after_subject(vocabulary, play, subject)
    if subject.row and not everyday:  # `pidgey tackles pikachu`
        for stem in stems(word)[1:]:
            if whole_move(play, subject.row, stem)[1]:
                yield from as_move(subject.row, joined(stem, rest))
