"""Lines that start with a name or a move, and are otherwise exact: `onix -5`, `pidgey gust onix`, `gust 3`."""

import re

from msgspec import Struct

from rules.common.health.statuses import status_kinds, status_words
from rules.common.roster.who import EVERYONE, GROUPS, of_species
from rules.game.play import Play
from rules.model.memo import per_roster
from rules.model.state import Combatant, Table
from rules.text.refusal import Refusal
from rules.text.words import fold, matching
from tracker.language.exact import reads
from tracker.language.known_moves import known_moves, whole_move
from tracker.language.vocabulary import YIELDING, Vocabulary, coming_first, opening_parts
from tracker.language.words import DASHES, is_never_short, is_small

_LONGEST = 4  # Words in a name.
_WORD = re.compile(r"\s*(?:(?![-+−–](?:[0-9\s]|$))[^\s,])+")


class VerbFirst(Struct, frozen=True):
    """A line with its start rewritten, and its end untouched."""

    line: str
    is_sure: bool = True  # It rests on no word that could as well begin a sentence, as `take` does Take Down.
    doubt: Refusal | None = None


class _Start(Struct, frozen=True):
    who: str = ""  # Numbers, or a word for several rows.
    rest: str = ""
    named: bool = False


@per_roster
def _by_name(table: Table) -> dict[str, list[Combatant]]:
    rows: dict[str, list[Combatant]] = {}
    for who in table.combatants.values():
        rows.setdefault(fold(who.name), []).append(who)
    return rows


def _leading_ends(line: str) -> list[int]:
    ends = [0]
    while len(ends) <= _LONGEST and (word := _WORD.match(line, ends[-1])):
        ends.append(word.end())
    return ends[1:]


def _moves_begun(play: Play, user: Combatant | None, word: str) -> list[str]:
    return list(matching(word, dict.fromkeys(known_moves(play, user)))) if word and not is_never_short(word) else []


def _start(vocabulary: Vocabulary, play: Play, line: str) -> _Start:
    """A whole verb wins over a row's whole name, and that over the prefix of a verb, a move and a name."""
    parts = opening_parts(line)
    word, selected = (parts[2] or "").lower(), play.table.get(play.selected)
    if parts[1]:
        return _Start(parts[1], line[parts.end(1) :])
    if word in vocabulary.verbs or word in vocabulary.aliases or whole_move(play, selected, line)[1] > 1:
        return _Start(rest=line)
    names, ends = _by_name(play.table), _leading_ends(line)
    for end in reversed(ends):
        if len(rows := names.get(fold(line[:end]), [])) == 1 and line[end - 1] != "?":
            return _Start(str(rows[0].number), line[end:], named=True)
    end = ends[0] if ends else 0
    first, rest = line[:end].strip(), line[end:]
    if fold(first) in (*GROUPS, *EVERYONE) or of_species(play, first):
        return _Start(first, rest, named=True)
    if len(first) < 3 or not rest or is_small(first) or matching(word, coming_first(vocabulary.verbs, word)):
        return _Start(rest=line)
    begun = [row for name, rows in names.items() if name.startswith(fold(first)) for row in rows]
    if not begun or _moves_begun(play, selected, word):
        return _Start(rest=line)
    return _Start(str(begun[0].number) if len(begun) == 1 else first, rest, named=True)


def _word_of(text: str) -> str:
    parts = opening_parts(text)
    return "" if parts[1] else (parts[2] or "").lower()


def _everyday_line(vocabulary: Vocabulary, play: Play, word: str, who: str, rest: str) -> tuple[str, str] | None:
    """Return what a word is besides a move, and the line that says so beyond doubt."""
    if verbs := matching(word, vocabulary.verbs):
        verb = next(iter(verbs))
        return "a verb", " ".join([verb, *([who] if who and verb in vocabulary.who_verbs else []), *rest.split()])
    if statuses := matching(word, status_words(play)):
        before, after = (who, rest.split()) if who else (rest.strip(), [])
        return "a status", " ".join(["status", before, next(iter(statuses.values())).id, *after])
    return None


def _two_meanings(vocabulary: Vocabulary, play: Play, user: Combatant, start: _Start, move: str) -> Refusal | None:
    """Return the refusal for a line whose verb or status is also the whole name of a move that its row knows."""
    word, rest = _word_of(start.rest), start.rest[opening_parts(start.rest).end() :]
    at_itself = any(fold(first) in (str(user.number), fold(user.name)) for first in rest.split()[:1])
    if not start.who and (rest.endswith("!") or at_itself):
        return None
    everyday = _everyday_line(vocabulary, play, word, str(user.number) if start.who or not rest else "", rest)
    as_move = " ".join(["use", str(user.number), move, *rest.split()])
    if everyday is None or not reads(vocabulary, play, as_move):
        return None
    kind, other = everyday
    again = _word_of(other) == word and not other.startswith(f"{word} {user.number}")
    if again and whole_move(play, play.table.get(play.selected), other)[1]:
        other += " !"
    name = play.table.battler(user).name
    return Refusal(f"{word} is both {kind} and a move of {name}'s: type {as_move}, or {other}.", as_move)


def _everyday_words(vocabulary: Vocabulary, play: Play, who: str, typed: str) -> dict[str, object]:
    """The words that come before a move. An alias is not among them, since it counts only when typed whole."""
    if not who:
        return {**coming_first(vocabulary.verbs, typed)}
    kinds = status_kinds(play)
    statuses = {word: one for word, one in status_words(play).items() if word == typed or not kinds[one.id].only_whole}
    return {**statuses, **coming_first(vocabulary.who_verbs, typed)}


def _for_several(vocabulary: Vocabulary, play: Play, line: str, start: _Start) -> VerbFirst:
    """A word such as `wild` can lead a sign, or a verb or a status that is typed whole."""
    word, end = _word_of(start.rest), opening_parts(start.rest).end()
    verb = vocabulary.aliases.get(word.translate(DASHES), word)
    if verb in vocabulary.who_verbs:
        return VerbFirst(f"{verb} {start.who} {start.rest[end:].lstrip()}")
    return VerbFirst(f"status {start.who}{start.rest}" if word in status_words(play) else line, is_sure=False)


def verb_first(vocabulary: Vocabulary, play: Play, line: str) -> VerbFirst:
    start = _start(vocabulary, play, line)
    who, rest, word = start.who, start.rest, _word_of(start.rest)
    if start.named and not who.isdecimal():
        return _for_several(vocabulary, play, line, start)
    if not word[:1].isalpha():
        return VerbFirst(who + rest)  # `2-7`, which is the commonest line of all.
    user = play.table.numbered(who) if who else play.table.get(play.selected)
    move, size = whole_move(play, user, rest)
    doubt = _two_meanings(vocabulary, play, user, start, move) if user and size == 1 else None
    if user and who and word in YIELDING and (begun := _moves_begun(play, user, word)):
        doubt = _two_meanings(vocabulary, play, user, start, begun[0])
    words, alias = _everyday_words(vocabulary, play, who, word), vocabulary.aliases.get(word)
    is_alias = alias in vocabulary.who_verbs if who else bool(alias)
    if user and move and move not in known_moves(play, user):  # A feature, or one that everyone has.
        return VerbFirst(f"use {user.number} {rest.lstrip()}")
    if user and (size > 1 or (not (is_alias or matching(word, words)) and (size or _moves_begun(play, user, word)))):
        return VerbFirst(f"use {user.number} {rest.lstrip()}", bool(size), doubt)
    return VerbFirst(who + rest, not start.named or is_alias or word in words, doubt)
