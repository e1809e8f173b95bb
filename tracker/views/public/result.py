"""How the last encounter ended, for as long as nothing has taken its place."""

from collections.abc import Iterator, Sequence
from itertools import islice

from rules.model.log import VERDICTS, Entry, Named, Verdict
from rules.model.state import Combatant, Table
from saves.session import Session
from tracker.views.public.log import lines_back
from tracker.views.public.view import Result

_LINES_READ = 300  # An encounter can be a whole campaign long, and this is read at every change.


def _named(table: Table, entry: Entry) -> list[Combatant | None]:
    return [table.get_here_or_in_pc(part.key) for part in entry.public if isinstance(part, Named)]


def _is_of_a_new_fight(table: Table, entry: Entry) -> bool:
    is_party = (who and who.side == "party" for who in _named(table, entry))
    return entry.topic in ("ball", "catch", "faint") or not all(is_party)


def _caught(table: Table, entries: Sequence[Entry]) -> Iterator[str]:
    for entry in entries:
        if entry.topic == "catch":
            yield from (who.seen_name for who in _named(table, entry) if who and not who.is_trainer)


def _verdict(end: Entry) -> Verdict | None:
    return next((one for one in VERDICTS if one in end.tally), None)


def last_result(session: Session) -> Result | None:
    table = session.table
    encounter, seen = table.encounter, filter(table.is_seen, table.combatants.values())
    if encounter.seen_round or encounter.scene or any(who.side != "party" for who in seen):
        return None
    fight: list[Entry] = []
    for entry, _, is_over in islice(lines_back(session), _LINES_READ):
        if is_over:
            fight.insert(0, entry)
        elif _is_of_a_new_fight(table, entry):
            return None
    end = next((entry for entry in reversed(fight) if entry.topic == "end"), None)
    if end is None:
        return None
    return Result(
        verdict=_verdict(end),
        caught=tuple(_caught(table, fight)),
        xp=sum(entry.tally.get("XP", 0) for entry in fight if entry.topic == "xp"),
        title=next((str(entry.public[0]) for entry in reversed(fight) if entry.topic == "title"), ""),
    )
