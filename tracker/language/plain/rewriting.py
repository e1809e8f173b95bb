"""A reading of a line, and the pieces that readings of every kind are made from."""

import re
from collections.abc import Iterator

from msgspec import Struct

from rules.common.catching.balls import ball_id, known_balls
from rules.common.health.statuses import status_words
from rules.game.play import Play
from rules.grammar.commands import Command
from rules.model.state import Combatant
from rules.text.words import fold, matching
from tracker.language.glossary import GLOSSES, stems
from tracker.language.plain.subjects import rows_among
from tracker.language.vocabulary import Vocabulary

_WORD = re.compile(r"\s*([^\W\d_]+(?:-[^\W\d_]+)*)")
LINKS = ("is", "are", "was", "has", "have", "gets", "got", "now", "a", "an", "the", "for", "it")
# These say nothing before a verb, as in `add trainer`.
LEAD_INS = ("add", "new", "create", "make", "roll", "set", "take", "gain", "do", "try", "to", "please")
_FIELD_VERBS = {"learn": "moves=+", "teach": "moves=+", "forget": "moves=-", "hold": "item="}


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


def joined(*parts: str) -> str:
    """Join the start of a line to its untouched end."""
    *start, end = parts
    return " ".join(filter(None, start)) + (end if end[:1] in ("", " ") else f" {end}")


def as_move(who: Combatant, text: str) -> Iterator[Reading]:
    yield Reading(joined("use", str(who.number), text), plain=False)
    yield Reading(joined("use", text), who=str(who.number))


class Verb(Struct, frozen=True):
    command: Command
    rest: str
    sign: str = ""
    by_name: bool = True  # It was not said by some other word for it.


def verbs_meant(vocabulary: Vocabulary, text: str) -> Iterator[Verb]:
    """Yield each verb that a text may start with."""
    word, rest = first_word(text)
    second, after = first_word(rest)
    phrases = [(f"{stem}-{second}", after) for stem in stems(word) if second]
    for said, end in (*phrases, *((stem, rest) for stem in stems(word))):
        if command := vocabulary.commands.get(vocabulary.aliases.get(said, said)):
            yield Verb(command, end)
        for verb, gloss in GLOSSES.items():
            if verb in vocabulary.commands and (sign := gloss.sign_of(said)) is not None:
                yield Verb(vocabulary.commands[verb], end, sign, by_name=False)


def _without_links(text: str) -> list[str]:
    return [word for word in text.lower().split() if word not in LINKS]


def is_ball(play: Play, text: str) -> bool:
    words = _without_links(text)
    names = ("".join(words[:1]), "".join(words[:2]))
    return "ball" in play.game.verbs and any(
        fold(name).endswith("ball") and ball_id(name) in known_balls(play) for name in names
    )


def is_status(play: Play, word: str) -> bool:
    return word in status_words(play) or (len(word) > 3 and bool(matching(word, status_words(play))))


def by_field_verb(play: Play, word: str, who: str, text: str) -> Iterator[Reading]:
    name = text.rstrip("! ")
    for stem, field in _FIELD_VERBS.items():
        if stem in stems(word) and field.partition("=")[0] in play.game.fields and (value := _without_links(name)):
            yield Reading(f"set {who} {field}{'-'.join(value)}{text[len(name) :]}", plain=False)


def as_switch(play: Play, text: str) -> Iterator[Reading]:
    """Whichever way round it is said, a switch sends out the one that is benched."""
    word, rest = first_word(text)
    if {"switch", "swap"}.isdisjoint(stems(word)):
        return
    rows = rows_among(play, rest.split())
    benched = [who for who in rows if who.place == "benched"]
    if len(benched) == 1 and (trainer := play.table.get(benched[0].owner)):
        out = next((who for who in rows if who.place == "out" and not who.is_trainer), play.table.active(trainer))
        yield Reading(f"send {benched[0].number} for={out.number}" if out else f"send {benched[0].number}", plain=False)


def as_item_used(play: Play, text: str) -> Iterator[Reading]:
    """An item used on a Pokémon comes from its trainer's bag."""
    items = dict.fromkeys(play.game.mechanics.item_ids(play))
    if not any(len(word) > 3 and matching(word, items) for word in text.split()[:4]):
        return
    for who in rows_among(play, text.split())[:1]:
        if trainer := who if who.is_trainer else play.table.get(who.owner):
            yield Reading(joined("use", str(trainer.number), text))
