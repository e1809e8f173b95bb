"""A player's saved request against the table as it is now."""

from collections.abc import Callable

from rules.model.state import Combatant, Table
from rules.text.words import quoted
from saves.players.requests import Request


def playing(table: Table, key: int) -> Combatant | None:
    """Return the trainer who has this key, if a player may play them now."""
    who = table.get(key)
    return who if who and who.is_trainer and who.side == "party" and table.is_seen(who) else None


def stands(table: Table, request: Request) -> bool:
    """Whether a request still means what it did. It lapses with its encounter, or with any row that it names."""
    rows = [table.get(key) for word in request.words for key in word.rows]
    in_sight = all(who and table.is_seen(who) for who in rows)
    return in_sight and request.encounter == table.encounter.key and playing(table, request.trainer) is not None


def as_line(table: Table, request: Request, label: Callable[[Combatant], str]) -> str:
    """Write out a request that stands, calling each row by its `label`."""
    words = []
    for word in request.words:
        text = ",".join(label(table.combatants[key]) for key in word.rows) or quoted(word.text)
        words.append(f"{word.name}={text}" if word.name else text)
    return " ".join(words)
