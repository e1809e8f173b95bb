"""The ways to read a line, the likeliest first. Each is the line again with its verb in front, and its end untouched.

A line that is right as typed is read as typed, so plain words never change what an exact line means.
"""

import re
from collections.abc import Iterator
from itertools import islice

from msgspec import Struct

from rules.common.catching.balls import ball_id, known_balls
from rules.common.health.statuses import status_words
from rules.common.scene import is_scene_word
from rules.game.play import Play
from rules.grammar.commands import Command
from rules.model.state import Combatant
from rules.text.words import fold, matching
from tracker.language.glossary import GLOSSES, gloss_of, stems
from tracker.language.plain.known_moves import known_moves, whole_move
from tracker.language.plain.subjects import Subject, rows_among, subject_of
from tracker.language.vocabulary import Vocabulary, opening_parts, takes_who

_WORD = re.compile(r"\s*([^\W\d_]+(?:-[^\W\d_]+)*)")
_LINKS = ("is", "are", "was", "has", "have", "gets", "got", "now", "a", "an", "the", "for", "it")
# These say nothing before a verb, as in `add trainer`.
_LEAD_INS = ("add", "new", "create", "make", "roll", "set", "take", "gain", "do", "try", "to", "please")
_ROLL_INITIATIVE = re.compile(r"roll (for )?init(iative)?", re.IGNORECASE)
_DONE_TO_OTHERS = frozenset(("deal", "dealt", "give", "put", "inflict", "knock", "defeat", "restore", "sent", "remove"))
_FIELD_VERBS = {"learn": "moves=+", "teach": "moves=+", "forget": "moves=-", "hold": "item="}
_ROLLS = ("init", "check", "save", "action", "resist", "battle", "ball", "use")
_HANDED = frozenset(("give", "get", "got"))  # These add a Pokémon only where no row is being handed something.
_CENTERS = ("pokecenter", "pokecentre", "pokemoncenter", "pokemoncentre")
_MOST_WORDS = 40  # A longer line is no sentence, and is read only as typed.
_MOST_READINGS = 24


class Reading(Struct, frozen=True):
    line: str
    plain: bool = True  # Its arguments may come in any order, with small words between.
    sign: str = ""  # For a number that moves a figure.
    who: str = ""  # Its WHO, where the line began with one. It can then be taken for nothing else.
    uses_selection: bool = True


def first_word(text: str) -> tuple[str, str]:
    """Return the word that a text starts with, in lower case, and all that follows it."""
    match = _WORD.match(text)
    return (match[1].lower(), text[match.end() :]) if match else ("", text)


def _line(*parts: str) -> str:
    """Join the start of a line to its untouched end."""
    *start, end = parts
    return " ".join(filter(None, start)) + (end if end[:1] in ("", " ") else f" {end}")


def _as_move(who: Combatant, text: str) -> Iterator[Reading]:
    yield Reading(_line("use", str(who.number), text), plain=False)
    yield Reading(_line("use", text), who=str(who.number))


class _Verb(Struct, frozen=True):
    command: Command
    rest: str
    sign: str = ""
    by_name: bool = True  # It was not said by some other word for it.


def _verbs_meant(vocabulary: Vocabulary, text: str) -> Iterator[_Verb]:
    """Yield each verb that a text may start with."""
    word, rest = first_word(text)
    second, after = first_word(rest)
    phrases = [(f"{stem}-{second}", after) for stem in stems(word) if second]
    for said, end in (*phrases, *((stem, rest) for stem in stems(word))):
        if command := vocabulary.commands.get(vocabulary.aliases.get(said, said)):
            yield _Verb(command, end)
        for verb, gloss in GLOSSES.items():
            if verb in vocabulary.commands and (sign := gloss.sign_of(said)) is not None:
                yield _Verb(vocabulary.commands[verb], end, sign, by_name=False)


def _without_links(text: str) -> list[str]:
    return [word for word in text.lower().split() if word not in _LINKS]


def _is_ball(play: Play, text: str) -> bool:
    words = _without_links(text)
    names = ("".join(words[:1]), "".join(words[:2]))
    return "ball" in play.game.verbs and any(
        fold(name).endswith("ball") and ball_id(name) in known_balls(play) for name in names
    )


def _is_status(play: Play, word: str) -> bool:
    return word in status_words(play) or (len(word) > 3 and bool(matching(word, status_words(play))))


def _with_verb(subject: Subject, verb: _Verb, word: str, passive: bool) -> Iterator[Reading]:
    """Yield the subject as the verb's WHO, and then as the one who does it to another: `ash recalls pikachu`."""
    command, name = verb.command, verb.command.name
    by_trainer = any(param.name == "by" and param.kind.label == "TRAINER" for param in command.params)
    acts = not passive and (verb.by_name or not _DONE_TO_OTHERS.isdisjoint(stems(word)))
    if subject.row and subject.row.is_trainer and by_trainer:
        yield Reading(_line(name, f"by={subject.who}", verb.rest))
    elif name == "add":
        yield Reading(_line("add", f"owner={subject.who}", verb.rest))
    elif takes_who(command):
        if not (name == "hit" and acts and word != name):  # `1 hits 2` is never 2 damage to row 1.
            yield Reading(_line(name, verb.rest), sign=verb.sign, who=subject.who)
        if acts and (key := gloss_of(name).opponent):
            yield Reading(_line(name, key, verb.rest), who=subject.who)
            yield Reading(f"{name} {key}={verb.rest.lstrip()}", who=subject.who)
        if acts and subject.row and not gloss_of(name).by_who:
            yield Reading(_line(name, verb.rest), sign=verb.sign, uses_selection=False)
        if acts and subject.row and name == "hit" and " with " in verb.rest:
            yield Reading(_line("use", verb.rest), who=subject.who, uses_selection=False)


def _rolled(vocabulary: Vocabulary, text: str, who: str = "") -> Iterator[Reading]:
    """`rolls stealth 14` is a check, and `rolls prowl` an Action Roll, whose bare number would be its dots."""
    if "check" in vocabulary.verbs:
        yield Reading(_line("check", text), who=who)
    elif first_word(text)[0]:
        yield Reading(_line("action", text), who=who)


def _by_field_verb(play: Play, word: str, who: str, text: str) -> Iterator[Reading]:
    name = text.rstrip("! ")
    for stem, field in _FIELD_VERBS.items():
        if stem in stems(word) and field.partition("=")[0] in play.game.fields and (value := _without_links(name)):
            yield Reading(f"set {who} {field}{'-'.join(value)}{text[len(name) :]}", plain=False)


def _after_subject(vocabulary: Vocabulary, play: Play, subject: Subject, passive: bool = False) -> Iterator[Reading]:
    word, rest = first_word(subject.rest)
    if "roll" in stems(word):  # What is rolled is never a new figure for the sheet.
        others = _after_subject(vocabulary, play, Subject(subject.who, rest, subject.row))
        yield from (reading for reading in others if first_word(reading.line)[0] in _ROLLS)
        yield from _rolled(vocabulary, rest, subject.who)
        return
    if "try" in stems(word) and first_word(rest)[0] in play.game.fields:
        yield from _rolled(vocabulary, rest, subject.who)
        return
    if "save" in stems(word) and not rest.strip():  # The one that is due.
        yield from _rolled(vocabulary, rest, subject.who)
    if "use" in stems(word) and _is_ball(play, rest):
        yield Reading(_line("ball", f"by={subject.who}", rest))
    verbs = list(_verbs_meant(vocabulary, subject.rest))
    for verb in verbs:
        yield from _with_verb(subject, verb, word, passive)
    if _is_status(play, word) or _is_status(play, f"{word}-{first_word(rest)[0]}"):
        yield Reading(_line("status", subject.rest), who=subject.who)
    elif not (passive or verbs) and (stem := next((stem for stem in stems(word) if _is_status(play, stem)), None)):
        yield Reading(_line("status", stem, rest), uses_selection=False)
    second, after = first_word(rest)
    if second in ("save", "check"):  # `makes a dex save`
        yield Reading(_line(second, word, after), who=subject.who)
    if word in play.game.fields:
        yield Reading(_line("set", subject.rest), who=subject.who)
    if word in _LINKS or any(stem in _LEAD_INS for stem in stems(word)):
        yield from _after_subject(vocabulary, play, Subject(subject.who, rest, subject.row), passive or word in _LINKS)
    if word in ("has", "have", "is"):
        yield from (Reading(_line(verb, rest), who=subject.who) for verb in ("set", "bag"))
    yield from _by_field_verb(play, word, subject.who, rest)
    if "give" in stems(word):
        yield from _item_on(play, rest)


def _of_subject(vocabulary: Vocabulary, play: Play, subject: Subject) -> Iterator[Reading]:
    word, _ = first_word(subject.rest)
    if subject.row and whole_move(play, subject.row, subject.rest)[1] > 1:
        yield from _as_move(subject.row, subject.rest)
    if subject.who[0].isdigit():
        yield Reading(subject.who + subject.rest, plain=False)
        yield from _switch(play, subject.rest)
    elif (sign := subject.rest.strip()[:1]) in ("-", "+"):
        yield Reading(_line(vocabulary.aliases[sign], subject.who, subject.rest.lstrip()[1:]), plain=False)
    everyday = (
        matching(word, {**status_words(play), **vocabulary.who_verbs})
        or vocabulary.aliases.get(word) in vocabulary.who_verbs
    )
    if subject.row and not everyday and matching(word, dict.fromkeys(known_moves(play, subject.row))):
        yield from _as_move(subject.row, subject.rest)
    yield from _after_subject(vocabulary, play, subject)


def _switch(play: Play, text: str) -> Iterator[Reading]:
    """Whichever way round it is said, a switch sends out the one that is benched."""
    word, rest = first_word(text)
    if {"switch", "swap"}.isdisjoint(stems(word)):
        return
    rows = rows_among(play, rest.split())
    benched = [who for who in rows if who.place == "benched"]
    if len(benched) == 1 and (trainer := play.table.get(benched[0].owner)):
        out = next((who for who in rows if who.place == "out" and not who.is_trainer), play.table.active(trainer))
        yield Reading(f"send {benched[0].number} for={out.number}" if out else f"send {benched[0].number}", plain=False)


def _field_as_verb(play: Play, word: str, rest: str) -> Iterator[Reading]:
    """`hp pidgey 12` and `rename pikachu Sparky` set that field."""
    field = word if word in play.game.fields else word.removeprefix("re")
    subject = subject_of(play, rest, by_prefix=True) if field in play.game.fields else None
    if subject and word not in play.game.verbs:  # The 5 of `level 2 5` may as well be a die.
        yield Reading(_line("set", field, subject.rest), who=subject.who)


def _as_verb(play: Play, word: str, verb: _Verb) -> Iterator[Reading]:
    command = verb.command
    handed = command.name == "add" and not _HANDED.isdisjoint(stems(word))
    receiver = subject_of(play, verb.rest) if handed else None
    if receiver is None or verb.rest.lstrip()[:1].isdigit():  # A number there is how many.
        yield Reading(_line(command.name, verb.rest), plain=not command.takes_rest, sign=verb.sign)
    elif receiver.row and receiver.row.is_trainer:
        yield Reading(_line("add", f"owner={receiver.who}", receiver.rest))


def _item_on(play: Play, text: str) -> Iterator[Reading]:
    """An item used on a Pokémon comes from its trainer's bag."""
    items = dict.fromkeys(play.game.mechanics.item_ids(play))
    if not any(len(word) > 3 and matching(word, items) for word in text.split()[:4]):
        return
    for who in rows_among(play, text.split())[:1]:
        if trainer := who if who.is_trainer else play.table.get(who.owner):
            yield Reading(_line("use", str(trainer.number), text))


def _verb_first(vocabulary: Vocabulary, play: Play, text: str) -> Iterator[Reading]:
    word, rest = first_word(text)
    second, after = first_word(rest)
    if _ROLL_INITIATIVE.fullmatch(text.strip()):
        yield Reading("init all", plain=False)
    if fold(text) in _CENTERS:
        yield Reading("rest center", plain=False)
    what, _, whose = rest.rpartition(" for ")
    if word == "roll" and (roller := subject_of(play, whose)):
        yield from _after_subject(vocabulary, play, Subject(roller.who, f"rolls{what}{roller.rest}", roller.row))
    elif word in (*_LINKS, *_LEAD_INS) and (after.strip() or second not in vocabulary.verbs or second == "rest"):
        yield from _verb_first(vocabulary, play, rest)
    if word == "use" and _is_ball(play, rest):
        yield Reading(_line("ball", rest))
    elif word == "use":
        yield from _item_on(play, rest)
    for verb in _verbs_meant(vocabulary, text):
        command = verb.command
        # A lone word such as `stop` says too little to change the table by, so its verb is only offered.
        sure = verb.by_name or rest.strip() or command.reach == "screen"
        if sure and (command.reach != "session" or command.name == "fetch"):
            yield from _as_verb(play, word, verb)
    if word == "give":
        yield from _item_on(play, rest)
    if _is_status(play, word):
        yield Reading(_line("status", text))
    yield from _switch(play, text)
    yield from _field_as_verb(play, word, rest)
    if word == "teach" and (pupil := subject_of(play, rest)):
        yield from _by_field_verb(play, word, pupil.who, pupil.rest)
    if _is_ball(play, text):
        yield Reading(_line("ball", text))
    elif len(word) > 3 and not subject_of(play, text):
        yield from _item_on(play, text)
    if is_scene_word(play, word):
        yield Reading(_line("scene", text), plain=False)
    if second == "rest":
        yield Reading(_line("rest", word, after))


def _every_reading(vocabulary: Vocabulary, play: Play, line: str) -> Iterator[Reading]:
    parts = opening_parts(line)
    word, selected = (parts[2] or "").lower(), play.table.get(play.selected)
    whole_verb = word in vocabulary.verbs or word in vocabulary.aliases
    if parts[1] and not word[:1].isalpha():
        yield Reading(line, plain=False)  # `2-7`, which is the commonest line of all.
    elif selected and not parts[1] and whole_move(play, selected, line)[1] > 1:
        yield from _as_move(selected, line)
    if (parts[1] or not whole_verb) and (subject := subject_of(play, line)):
        yield from _of_subject(vocabulary, play, subject)
    yield Reading(line, plain=False)
    if parts[1]:
        return
    verbs = matching(word, vocabulary.verbs)
    if selected and not (whole_verb or verbs) and matching(word, dict.fromkeys(known_moves(play, selected))):
        yield from _as_move(selected, line)
    yield from _verb_first(vocabulary, play, line)
    if len(verbs) == 1 and not whole_verb:
        yield from _verb_first(vocabulary, play, _line(*verbs, line[parts.end() :]))
    elif not (whole_verb or verbs) and (subject := subject_of(play, line, by_prefix=True)):
        yield from _of_subject(vocabulary, play, subject)


def readings(vocabulary: Vocabulary, play: Play, line: str) -> Iterator[Reading]:
    if len(re.findall(r"\w+", line)) > _MOST_WORDS:
        return iter([Reading(line, plain=False)])
    return islice(_every_reading(vocabulary, play, line), _MOST_READINGS)
