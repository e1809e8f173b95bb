"""The lines of the history that players may read, in the words that they may read today."""

from collections.abc import Collection, Iterator
from contextlib import suppress
from itertools import islice

from rules.model.log import Entry, Named, Topic
from rules.model.state import Combatant, Table
from saves.format.records import Damaged, Step
from saves.session import Session
from tracker.views.public.rows_view import Told

LOG_LINES = 30


class _Names:
    """How each row is to be named. Hiding or disguising one covers its old lines, wherever it is now."""

    def __init__(self, table: Table) -> None:
        self._table = table
        self._parked = {key: parked.combatants for parked in table.parked.values() for key in parked.combatants}
        self._gone: dict[int, str | None] = {}

    def go_back_over(self, step: Step) -> None:
        for key, name in step.left_unseen.items():
            self._gone.setdefault(key, name)

    def _of_row(self, who: Combatant, among: dict[int, Combatant], named: Named, topic: Topic) -> str | None:
        owner = among.get(who.owner or 0) or self._table.get(who.owner)
        if who.hidden or (owner and owner.hidden):
            return None
        bare, _, letter = named.name.rpartition(" ")
        if topic == "catch" and bare == who.species and letter.isupper() and not (who.letter or who.shown):
            return bare  # It has shed the letter that it had in the wild.
        return who.seen_name if who.shown else named.name

    def _of(self, named: Named, topic: Topic) -> str | None:
        for among in (self._table.combatants, self._table.pc, self._parked.get(named.key, {})):
            if named.key in among:
                return self._of_row(among[named.key], among, named, topic)
        return self._gone.get(named.key, named.name)

    def wording(self, entry: Entry) -> str:
        """Return an entry's public line, or nothing if it has none or names someone hidden."""
        parts = [part if isinstance(part, str) else self._of(part, entry.topic) for part in entry.public]
        return "" if None in parts else "".join(filter(None, parts))


def public_steps(session: Session) -> Iterator[tuple[Step, list[tuple[Entry, str]]]]:
    """Yield each step, newest first, with the entries that players may read and their wording. Raises `Damaged`."""
    names = _Names(session.table)
    for step in session.steps_back():
        names.go_back_over(step)
        yield step, [(entry, text) for entry in step.entries if entry.public and (text := names.wording(entry))]


def _is_of_another_encounter(table: Table, entry: Entry) -> bool:
    return any(isinstance(part, Named) and table.is_parked(part.key) for part in entry.public)


def _names_any(entry: Entry, keys: Collection[int]) -> bool:
    return any(isinstance(part, Named) and part.key in keys for part in entry.public)


def lines_back(session: Session) -> Iterator[tuple[Entry, str, bool]]:
    """Yield the public lines of this encounter, newest first, and then of the one whose end opened it.

    Each comes with its wording, and with whether its encounter is over.
    """
    table = session.table
    encounter, is_over = table.encounter.key, False
    with suppress(Damaged):
        for step, entries in public_steps(session):
            if step.encounter != encounter:
                if is_over or not any(entry.topic == "end" for entry, _ in entries):
                    return
                encounter, is_over = step.encounter, True
            for entry, text in reversed(entries):
                if not _is_of_another_encounter(table, entry):
                    yield entry, text, is_over


def public_log(session: Session, team: Collection[int] = ()) -> tuple[Told, ...]:
    """Return the latest public lines, oldest first."""
    lines = ((entry, text) for entry, text, _ in lines_back(session) if entry.topic != "title")
    return tuple(Told(text, entry.topic, _names_any(entry, team)) for entry, text in islice(lines, LOG_LINES))[::-1]
