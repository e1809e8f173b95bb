"""Readings of a line that starts with a verb, or a word that stands for one: `give ash 3 potions`."""

import re
from collections.abc import Iterator

from rules.common.scene import is_scene_word
from rules.game.play import Play
from rules.text.words import fold
from tracker.language.glossary import stems
from tracker.language.plain.rewriting import (
    LEAD_INS,
    LINKS,
    Reading,
    Verb,
    as_item_used,
    as_switch,
    by_field_verb,
    first_word,
    is_ball,
    is_status,
    joined,
    verbs_meant,
)
from tracker.language.plain.subject_first import after_subject
from tracker.language.plain.subjects import Subject, subject_of
from tracker.language.vocabulary import Vocabulary

_ROLL_INITIATIVE = re.compile(r"roll (for )?init(iative)?", re.IGNORECASE)
_HANDED = frozenset(("give", "get", "got"))  # These add a Pokémon only where no row is being handed something.
_CENTERS = ("pokecenter", "pokecentre", "pokemoncenter", "pokemoncentre")


def _field_as_verb(play: Play, word: str, rest: str) -> Iterator[Reading]:
    """`hp pidgey 12` and `rename pikachu Sparky` set that field."""
    field = word if word in play.game.fields else word.removeprefix("re")
    subject = subject_of(play, rest, by_prefix=True) if field in play.game.fields else None
    if subject and word not in play.game.verbs:  # The 5 of `level 2 5` may as well be a die.
        yield Reading(joined("set", field, subject.rest), who=subject.who)


def _as_verb(play: Play, word: str, verb: Verb) -> Iterator[Reading]:
    command = verb.command
    handed = command.name == "add" and not _HANDED.isdisjoint(stems(word))
    receiver = subject_of(play, verb.rest) if handed else None
    if receiver is None or verb.rest.lstrip()[:1].isdigit():  # A number there is how many.
        yield Reading(joined(command.name, verb.rest), plain=not command.takes_rest, sign=verb.sign)
    elif receiver.row and receiver.row.is_trainer:
        yield Reading(joined("add", f"owner={receiver.who}", receiver.rest))


def verb_first(vocabulary: Vocabulary, play: Play, text: str) -> Iterator[Reading]:
    word, rest = first_word(text)
    second, after = first_word(rest)
    if _ROLL_INITIATIVE.fullmatch(text.strip()):
        yield Reading("init all", plain=False)
    if fold(text) in _CENTERS:
        yield Reading("rest center", plain=False)
    what, _, whose = rest.rpartition(" for ")
    if word == "roll" and (roller := subject_of(play, whose)):
        yield from after_subject(vocabulary, play, Subject(roller.who, f"rolls{what}{roller.rest}", roller.row))
    elif word in (*LINKS, *LEAD_INS) and (after.strip() or second not in vocabulary.verbs or second == "rest"):
        yield from verb_first(vocabulary, play, rest)
    if word == "use" and is_ball(play, rest):
        yield Reading(joined("ball", rest))
    elif word == "use":
        yield from as_item_used(play, rest)
    for verb in verbs_meant(vocabulary, text):
        command = verb.command
        # A lone word such as `stop` says too little to change the table by, so its verb is only offered.
        sure = verb.by_name or rest.strip() or command.reach == "screen"
        if sure and (command.reach != "session" or command.name == "fetch"):
            yield from _as_verb(play, word, verb)
    if word == "give":
        yield from as_item_used(play, rest)
    if is_status(play, word):
        yield Reading(joined("status", text))
    yield from as_switch(play, text)
    yield from _field_as_verb(play, word, rest)
    if word == "teach" and (pupil := subject_of(play, rest)):
        yield from by_field_verb(play, word, pupil.who, pupil.rest)
    if is_ball(play, text):
        yield Reading(joined("ball", text))
    elif len(word) > 3 and not subject_of(play, text):
        yield from as_item_used(play, text)
    if is_scene_word(play, word):
        yield Reading(joined("scene", text), plain=False)
    if second == "rest":
        yield Reading(joined("rest", word, after))
