"""What a line says happened: one wording for the GM and, only where one is given, another for the players."""

from collections.abc import Sequence
from itertools import chain
from typing import Literal, get_args

from rules.model.state import Combatant, Record

# An aside is shown while it is the latest, and the working of a number on request; what
# a prep file did, only in the whole log. In a step of several turns, a gist stands for
# the entries that follow it, and a stop says why there are no more.
RecapTopic = Literal["ball", "catch", "faint", "spared", "xp", "level", "evolution", "affection", "title"]
Topic = Literal["", "turn", "use", "aside", "working", "prep", "gist", "stop", "end", RecapTopic]
RECAP_TOPICS = frozenset(get_args(RecapTopic))
Verdict = Literal["won", "lost", "fled", "escaped"]
"""The tally of an "end" may have one. It is the opponents who have fled, and the party who have escaped."""
VERDICTS: tuple[Verdict, ...] = get_args(Verdict)
NARRATION = ("gist", "stop")
_TAKEN_BACK = "Taken back: "
Public = tuple[str | Combatant, ...]


class Named(Record, frozen=True):
    """A name in a public line. It keeps its key, so that hiding or disguising the row later covers old lines too."""

    key: int
    name: str


class Entry(Record, frozen=True):
    text: str
    topic: Topic = ""
    public: tuple[str | Named, ...] = ()
    tally: dict[str, int] = {}  # What the recap adds up, such as {"Great Ball": 1}.


def is_narrated(entries: Sequence[Entry]) -> bool:
    return bool(entries) and entries[0].topic == "gist"


def taken_back(entry: Entry) -> Entry:
    """Return what says that an earlier entry no longer holds."""
    return Entry(_TAKEN_BACK + entry.text, "spared", entry.public and (_TAKEN_BACK, *entry.public))


def takes_back(spared: Entry, entry: Entry) -> bool:
    """Format 2 took back only faints, and named only the row."""
    if spared.public[0] == _TAKEN_BACK:
        return spared.public[1:] == entry.public
    rows = [[part.key for part in one.public if isinstance(part, Named)] for one in (spared, entry)]
    return entry.topic == "faint" and rows[0] == rows[1]


def public_if_party(who: Combatant, template: str, *parts: str | Combatant) -> Public:
    """Word a line about a row's own figures, which players hear only of the party. The first `{}` is the row."""
    return public(template, who, *parts) if who.side == "party" else ()


def public(template: str, *parts: str | Combatant) -> Public:
    """Word a line for the players. Each `{}` takes a part, and names go in only as combatants."""
    first, *rest = template.split("{}")
    return tuple(filter(None, chain([first], *zip(parts, rest, strict=True))))
