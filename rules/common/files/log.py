"""What the players may be told of a file of lines. It is one step, so they see its outcome and never its inside."""

from collections.abc import Iterable

from msgspec.structs import replace

from rules.model.log import Entry, Named
from rules.model.state import Table


def _as_prep(entry: Entry) -> Entry:
    return Entry(entry.text, "prep")


class FileLog:
    """The entries of a file's lines.

    One stays public only if it was played in the encounter that the players were watching, and names nobody
    but those whom they saw before the file or see after it.
    """

    def __init__(self, before: Table) -> None:
        self._before = before
        self._watched = before  # The last that the file has shown of that encounter.
        self._entries: list[Entry] = []

    def add(self, before: Table, after: Table, entries: Iterable[Entry]) -> None:
        """Take the entries of one line, with the table on each side of it."""
        watched = self._before.encounter.key
        if after.encounter.key == watched:
            self._watched = after
        is_watched = before.encounter.key == watched
        self._entries += [entry if entry.public and is_watched else _as_prep(entry) for entry in entries]

    def _known(self, named: Named, after: Table) -> Named | None:
        was, now = self._before.get(named.key), self._watched.get(named.key) or after.pc.get(named.key)
        if now and self._watched.is_hidden(now):
            return None
        if was and self._before.is_seen(was):
            return Named(named.key, now.seen_name) if now and now.shown else named
        if now and self._watched.is_seen(now) and not after.is_parked(now.key):
            return Named(named.key, now.seen_name)
        return None

    def _vetted(self, entry: Entry, after: Table) -> Entry:
        parts = [part if isinstance(part, str) else self._known(part, after) for part in entry.public]
        if None in parts:
            return _as_prep(entry)
        tally = {} if entry.topic == "end" else entry.tally  # Its verdict may rest on rows that only the file has had.
        return replace(entry, public=tuple(filter(None, parts)), tally=tally)

    def entries(self, after: Table) -> list[Entry]:
        """Return them all, now that the file has left the table like this."""
        return [self._vetted(entry, after) if entry.public else entry for entry in self._entries]
