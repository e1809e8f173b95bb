"""What to offer for a line that has no verb, or whose verb is also a move."""

import re
from collections.abc import Iterator

from rules.common.health.statuses import status_words
from rules.game.play import Play
from rules.model.state import Combatant
from rules.text.refusal import Refusal
from rules.text.words import a, brief, clean, listed, matching, slug
from tracker.language.glossary import stems
from tracker.language.help.finding import verbs_called
from tracker.language.help.lookups import articles_named
from tracker.language.plain.known_moves import known_moves, whole_move
from tracker.language.plain.rewriting import first_word
from tracker.language.plain.subjects import rows_among, subject_of
from tracker.language.vocabulary import Vocabulary

_DICE = re.compile(r"[0-9]*d[0-9]+\S*", re.IGNORECASE)
_FOR_THE_SHELL = re.compile(r"(?:tallgrass\s+|(?=sessions\b|data\s+import\b))(.*)", re.IGNORECASE)
_LONGEST = 3  # Words in the name of a thing.


class TwoMeanings(Refusal):
    """`fix` is the line that uses the move."""


def _offering(cause: str, *lines: str) -> Refusal:
    """Refuse, offering lines. Tab fills in the first, up to its first blank."""
    return Refusal(f"{cause}: type {listed(lines, 'or')}.", re.split(r"\b[A-Z]{3,}\b", lines[0])[0])


def _everyday_line(vocabulary: Vocabulary, play: Play, word: str, who: str, rest: str) -> tuple[str, str] | None:
    """Return what a word is besides a move, and the line that says so beyond doubt."""
    if verbs := matching(word, vocabulary.verbs):
        verb = next(iter(verbs))
        return "a verb", " ".join([verb, *([who] if who and verb in vocabulary.who_verbs else []), *rest.split()])
    if statuses := matching(word, status_words(play)):
        before, after = (who, rest.split()) if who else (rest.strip(), [])
        return "a status", " ".join(["status", before, next(iter(statuses.values())).id, *after])
    return None


def two_meanings(vocabulary: Vocabulary, play: Play, line: str) -> TwoMeanings | None:
    """Return the refusal for a line whose verb or status is also the whole name of a move that its row knows."""
    selected = play.table.get(play.selected)
    word, _ = first_word(line)
    subject = None if word in vocabulary.verbs else subject_of(play, line)
    user, text = (subject.row, subject.rest) if subject else (selected, line)
    move, size = whole_move(play, user, text)
    if user is None or size != 1:
        return None
    word, rest = first_word(text)
    if not subject and (line.endswith("!") or user in rows_among(play, rest.split()[:1])):
        return None  # Nobody aims a move at its own user.
    everyday = _everyday_line(vocabulary, play, word, str(user.number) if subject or not rest else "", rest)
    if everyday is None:
        return None
    kind, other = everyday
    again = first_word(other)[0] == word and not other.startswith(f"{word} {user.number}")
    if again and whole_move(play, selected, other)[1]:
        other += " !"
    as_move = " ".join(["use", str(user.number), move, *rest.split()])
    name = play.table.battler(user).name
    return TwoMeanings(f"{word} is both {kind} and a move of {name}'s: type {as_move}, or {other}.", as_move)


def _for_a_move(play: Play, title: str, user: Combatant | None, rest: str) -> Refusal:
    id = slug(title)
    knowing = [who for who in play.table.out if not who.is_trainer and whole_move(play, who, id)[1]]
    if user is None and knowing:
        return _offering(f"Say who uses {title}", *(f"use {who.number} {id}{rest}" for who in knowing[:3]))
    if user and whole_move(play, user, id)[1]:
        return _offering(f"That is not quite {title}", f"use {user.number} {id}{rest}")
    cause = f"{user.name} does not know {title}" if user else f"Nobody here knows {title}"
    return _offering(cause, f"help {id}")


def _thing_lines(play: Play, kind: str, id: str) -> Iterator[str]:
    trainer = next(iter(play.table.party_trainers), None)
    if kind == "species":
        yield f"add {id}"
    if kind == "item" and trainer:
        yield f"use {trainer.number} {id} WHO"
        yield f"bag {trainer.number} {id} +1"
    yield f"help {id}"


def _for_a_thing(play: Play, user: Combatant | None, text: str) -> Refusal | None:
    words = text.split()
    for size in range(min(len(words), _LONGEST), 0, -1):
        for kind, article in articles_named(play, " ".join(words[:size])).items():
            if kind == "move":
                return _for_a_move(play, article.title, user, "".join(f" {word}" for word in words[size:]))
            cause = f"{article.title} is {a(kind)}, not a verb"
            return _offering(cause, *_thing_lines(play, kind, slug(article.title)))
    return None


def advice(vocabulary: Vocabulary, play: Play, line: str) -> Refusal | None:
    """Return something more useful than "not a verb", if the line holds a clue to what was meant."""
    if _DICE.fullmatch(line):
        return _offering("Dice need a verb", f"roll {line}")
    if command := _FOR_THE_SHELL.fullmatch(line):
        return Refusal(f"That is a command for the shell: run tallgrass {clean(command[1])} in another terminal.")
    subject = subject_of(play, line)
    user, text = (subject.row, subject.rest) if subject else (None, line)
    word, rest = first_word(text)
    if len(word) < 3 or matching(word, vocabulary.verbs):
        return None
    if not {"attack", "fight"}.isdisjoint(stems(word)):
        target = next((str(who.number) for who in rows_among(play, rest.split())), "WHO")
        moves = known_moves(play, user)
        by_move = [f"use {user.number} {moves[0]} {target}"] if user and moves else []
        return _offering("Say how much damage is dealt", *by_move, f"hit {target} AMOUNT")
    if not play.game.mechanics.capture and not {"ball", "throw", "catch", "capture"}.isdisjoint(stems(word)):
        return _offering("This game has no capture roll", "befriend WHO")
    if "evolve" in stems(word):
        return _offering("This game has no rules for evolving", "set WHO species=SPECIES")
    if refusal := _for_a_thing(play, user, text):
        return refusal
    if commands := verbs_called(vocabulary, word):
        lines = [" ".join([one.name, *(p.kind.label for p in one.params if p.form == "required")]) for one in commands]
        return _offering(f"{brief(word)} is not a verb", *lines[:3])
    return None
