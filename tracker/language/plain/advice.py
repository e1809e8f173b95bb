"""What to say of a line that has no reading. It speaks of the GM's own words, and offers only lines that run."""

import re
from collections.abc import Iterator

from rules.game.play import Play
from rules.model.state import Combatant
from rules.text.refusal import Refusal
from rules.text.words import Unknown, a, brief, clean, listed, slug
from tracker.language.exact import runs
from tracker.language.glossary import stems
from tracker.language.help.finding import verbs_called
from tracker.language.help.lookups import articles_named
from tracker.language.known_moves import known_moves, whole_move
from tracker.language.plain.patterns import Fitting
from tracker.language.plain.slots import SLOTS
from tracker.language.plain.speech import Meant, Speech
from tracker.language.vocabulary import Incomplete, Vocabulary

_DICE = re.compile(r"[0-9]*d[0-9]+\S*", re.IGNORECASE)
_FOR_THE_SHELL = re.compile(r"(?:tallgrass\s+|(?=sessions\b|data\s+import\b))(.*)", re.IGNORECASE)
_BLANK = re.compile(r"\b(?:[A-Z]{3,}|N)\b")
_NOT_YET = re.compile(r"not?|never|nobody|.*n['’]t|miss(es|ed)?|if|unless|would|could|might|will|almost")
_BUYS, _SELLS = {"buy", "buying", "bought", "purchase"}, {"sell", "selling", "sold"}
_LONGEST = 3  # Words in the name of a thing.
_MOST_KINDS = 3


def offering(vocabulary: Vocabulary, play: Play, cause: str, *lines: str) -> Refusal:
    """Refuse, offering those of these lines that run or have blanks. Tab takes the first that runs."""
    offers = [line for line in lines if _BLANK.search(line) or runs(vocabulary, play, line)]
    fix = next((line for line in offers if not _BLANK.search(line)), None)
    return Refusal(f"{cause}: type {listed(offers, 'or') or 'help to see the verbs'}.", fix)


def _first(speech: Speech, slot: str, start: int = 0) -> Meant | None:
    """Return the first thing of a kind, wherever it is among the words."""
    found = (meant for index in range(start, len(speech.words)) for meant in SLOTS[slot].read(speech, index, None))
    return next((meant for meant in found if not meant.doubt), None)


def _for_a_trade(vocabulary: Vocabulary, speech: Speech) -> Refusal | None:
    said = {stem for index in range(len(speech.words)) for stem in stems(speech.at(index))}
    if not said & (_BUYS | _SELLS):
        return None
    verb = "buy" if said & _BUYS else "sell"
    trainer, item = next(iter(SLOTS["TRAINER"].read(speech, 0, None)), None), _first(speech, "WARES")
    line = f"{verb} {(trainer and trainer.text) or 'TRAINER'} {item.text if item else 'ITEM'} N"
    return offering(vocabulary, speech.play, f"To {verb}, say who, one known item and how many", line)


def _for_a_move(vocabulary: Vocabulary, play: Play, title: str, user: Combatant | None, rest: str) -> Refusal | None:
    id = slug(title)
    if user:
        if whole_move(play, user, id)[1] or user.is_trainer or id in vocabulary.verbs:
            return None
        return offering(vocabulary, play, f"{user.name} does not know {title}", f"help {id}")
    knowing = [who for who in play.table.out if not who.is_trainer and whole_move(play, who, id)[1]]
    if not knowing:
        return offering(vocabulary, play, f"Nobody here knows {title}", f"help {id}")
    lines = [f"use {who.number} {id}{rest}" for who in knowing[:3]]
    return offering(vocabulary, play, f"Say who uses {title}", *lines, f"use WHO {id} WHO")


def _thing_lines(play: Play, kind: str, id: str) -> Iterator[str]:
    trainer = next(iter(play.table.party_trainers), None)
    if kind == "species":
        yield f"add {id}"
    if kind == "item" and trainer:
        yield f"use {trainer.number} {id} WHO"
        yield f"bag {trainer.number} {id} +1"
    yield f"help {id}"


def _for_a_thing(vocabulary: Vocabulary, play: Play, user: Combatant | None, words: list[str]) -> Refusal | None:
    for size in range(min(len(words), _LONGEST), 0, -1):
        for kind, article in articles_named(play, " ".join(words[:size])).items():
            if kind == "move":
                return _for_a_move(vocabulary, play, article.title, user, "".join(f" {one}" for one in words[size:]))
            if user is None and size == len(words):
                cause = f"{article.title} is {a(kind)}, not a verb"
                return offering(vocabulary, play, cause, *_thing_lines(play, kind, slug(article.title)))
    return None


def _for_a_feature(vocabulary: Vocabulary, play: Play, user: Combatant, words: list[str]) -> Refusal | None:
    """One that the row lacks, or that is never spent."""
    words = words[1:] if words and "use" in stems(words[0]) else words
    for size in range(min(len(words), _LONGEST), 0, -1):
        for article in articles_named(play, " ".join(words[:size]), ("feature",)).values():
            if not whole_move(play, user, id := slug(article.title))[1]:
                return offering(vocabulary, play, f"{article.title} is not {user.name}'s to spend", f"help {id}")
    return None


def _for_a_verb(vocabulary: Vocabulary, speech: Speech, user: Combatant | None, index: int) -> Refusal | None:
    play, said = speech.play, set(stems(speech.at(index)))
    if said & {"attack", "fight", "hit"}:
        target = _first(speech, "ROW", index + 1)
        who = target.text if target else "WHO"
        by_move = [f"use {user.number} {move} {who}" for move in known_moves(play, user)[:1] if user]
        if len(speech.words) <= index + 1 + (target.size if target else 0):
            return offering(vocabulary, play, "Say which move, or how much damage", *by_move, f"hit {who} AMOUNT")
    if said & {"ball", "throw", "catch", "capture"} and not play.game.mechanics.capture:
        return offering(vocabulary, play, "This game has no capture roll", "befriend WHO")
    if "evolve" in said and "evolve" not in vocabulary.verbs:
        return offering(vocabulary, play, "This game has no rules for evolving", "set WHO species=SPECIES")
    return None


def advice(vocabulary: Vocabulary, fitting: Fitting) -> Refusal | None:
    """Return something more useful than where the line stops making sense, if it holds a clue to what was meant."""
    speech, play, line = fitting.speech, fitting.speech.play, fitting.speech.line
    if _DICE.fullmatch(line):
        return offering(vocabulary, play, "Dice need a verb", f"roll {line}")
    if command := _FOR_THE_SHELL.fullmatch(line):
        return Refusal(f"That is a command for the shell: run tallgrass {clean(command[1])} in another terminal.")
    words = [speech.at(index) for index in range(len(speech.words))]
    if words[-1:] == ["?"]:
        return Refusal("A question changes nothing: type show WHO to see a row, or help NAME to look something up.")
    if word := next(filter(_NOT_YET.fullmatch, words[fitting.reached :]), None):
        return Unknown(word, "for something that has happened", hint="type only what did")
    if refusal := _for_a_trade(vocabulary, speech):
        return refusal
    subject = next(iter(SLOTS["ROW"].read(speech, 0, None)), None)
    user, index = (subject.rows[0], subject.size) if subject else (None, 0)
    if subject and subject.doubt:
        return subject.doubt
    absent = next(iter(SLOTS["SPECIES"].read(speech, int(words[0] == "the"), None)), None)
    if absent and not subject and absent.size < len(words) and fitting.reached <= absent.size + 1:
        return offering(vocabulary, play, f"No row is called {absent.text}", f"add {absent.text}")
    refusal = _for_a_verb(vocabulary, speech, user, index)
    if refusal or (fitting.reached > index + 1 and not articles_named(play, words[index], ("move",))):
        return refusal
    if refusal := _for_a_thing(vocabulary, play, user, [*words[index:], *speech.kept]):
        return refusal
    if user and (refusal := _for_a_feature(vocabulary, play, user, words[index:])):
        return refusal
    if len(words) == 1 and len(words[0]) > 2 and (commands := verbs_called(vocabulary, words[0])):
        lines = [" ".join([one.name, *(p.kind.label for p in one.params if p.form == "required")]) for one in commands]
        return offering(vocabulary, play, f"{brief(words[0])} is not a verb", *lines[:3])
    return None


def misfit(fitting: Fitting) -> Refusal:
    """Say where a sentence stops making sense, and what could have come there."""
    speech, kinds = fitting.speech, fitting.wanted()
    instead = "say one thing plainly, as in onix takes 5, or type help"
    if 0 < len(kinds) <= _MOST_KINDS and all(kinds):
        instead = f"type {listed(kinds, 'or')} there"
    if fitting.reached == len(speech.words):
        return Incomplete(f"{brief(speech.line)} does not say enough: {instead}.")
    word = speech.words[fitting.reached]
    before = speech.line[: word.start].strip()
    initial = word.text[:1].lower()
    known = (choice.word for choice in fitting.choices(initial) if choice.word.startswith(initial))
    return Unknown(
        word.text, f"understood after {brief(before, 60)}" if before else "a verb or anyone here", known, instead
    )
