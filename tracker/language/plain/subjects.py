"""The rows that a plain line names: at its start, or anywhere among its words."""

import re
from collections.abc import Sequence

from msgspec import Struct

from rules.common.roster.who import EVERYONE, GROUPS, of_species
from rules.game.play import Play
from rules.model.memo import per_roster
from rules.model.state import Combatant, Table
from rules.text.words import fold

_LONGEST = 4  # Words in a name.
_WORD = re.compile(r"\s*(?:(?![-+−–][0-9]|[-+−–](?:\s|$))[^\s,])+")
_NUMBERS = re.compile(r"\s*([0-9]+(?:\s*,\s*[0-9]+)*)")
_AND = re.compile(r"\s*,\s*(?:and\s+)?|\s+and\s+", re.IGNORECASE)
_ARTICLE = re.compile(r"\s*the\s+", re.IGNORECASE)
POSSESSIVE = re.compile(r"['’]s$")


class Subject(Struct, frozen=True):
    who: str  # As a line gives WHO: numbers, or a group.
    rest: str
    row: Combatant | None = None  # If it is just one.


@per_roster
def _by_name(table: Table) -> dict[str, list[Combatant]]:
    rows: dict[str, list[Combatant]] = {}
    for who in table.combatants.values():
        rows.setdefault(fold(who.name), []).append(who)
    return rows


def row_named(play: Play, name: str) -> Combatant | None:
    rows = _by_name(play.table).get(fold(name), ())
    return rows[0] if len(rows) == 1 else None


def _is_group(play: Play, word: str) -> bool:
    return fold(word) in (*GROUPS, *EVERYONE) or (not POSSESSIVE.search(word) and bool(of_species(play, word)))


def name_length(play: Play, words: Sequence[str]) -> int:
    """Return how many of these words make up the whole name of a row or a group, which may be none."""
    for size in range(min(len(words), _LONGEST), 0, -1):
        if row_named(play, "".join(words[:size])) and words[size - 1][-1:].isalnum():
            return size
    return 1 if words and _is_group(play, words[0]) else 0


def _leading_words(line: str) -> list[re.Match[str]]:
    words: list[re.Match[str]] = []
    while len(words) < _LONGEST and (word := _WORD.match(line, words[-1].end() if words else 0)):
        words.append(word)
    return words


def _first(play: Play, line: str, by_prefix: bool = False) -> Subject | None:
    if numbers := _NUMBERS.match(line):
        who = re.sub(r"\s", "", numbers[1])
        return Subject(who, line[numbers.end() :], play.table.numbered(who))
    words = _leading_words(line)
    for word in reversed(words):
        name = line[: word.end()]
        if row := row_named(play, name) or row_named(play, POSSESSIVE.sub("", name)):
            rest = line[word.end() :]
            theirs = _first(play, rest) if POSSESSIVE.search(name) else None  # Ash's Pikachu
            if theirs and theirs.row and theirs.row.owner == row.key:
                return theirs
            return Subject(str(row.number), rest, row)
    if not words:
        return None
    first, rest = fold(words[0][0].strip()), line[words[0].end() :]
    if first == "all" and len(words) > 1 and of_species(play, words[1][0]):
        return _first(play, rest)
    if _is_group(play, words[0][0].strip()):
        return Subject(first, rest)
    if not (by_prefix and len(first) > 2 and rest):
        return None
    begun = [row for name, rows in _by_name(play.table).items() if name.startswith(first) for row in rows]
    if len(begun) == 1:
        return Subject(str(begun[0].number), rest, begun[0])
    return Subject(first, rest) if begun else None  # Reading it as WHO will list the choices.


def subject_of(play: Play, line: str, by_prefix: bool = False) -> Subject | None:
    """Return whom a line starts with: numbers, names or a group, with commas or `and` between."""
    article = _ARTICLE.match(line)
    subject = _first(play, line[article.end() :] if article else line, by_prefix)
    while subject and (joint := _AND.match(subject.rest)):
        other = _first(play, subject.rest[joint.end() :], by_prefix)
        if other is None:
            break
        subject = Subject(f"{subject.who},{other.who}", other.rest)
    return subject


def rows_among(play: Play, words: Sequence[str]) -> list[Combatant]:
    """Return the rows that these words name, by number or by whole name."""
    rows, index = [], 0
    while index < len(words):
        size = max(name_length(play, words[index:]), 1)
        subject = _first(play, " ".join(words[index : index + size]))
        if subject and subject.row and not subject.rest.strip("!,."):
            rows.append(subject.row)
        index += size
    return rows
