"""The keys of a session's pages, and where they were last served. No export or copy of the session holds them."""

import secrets
from collections.abc import Sequence
from contextlib import suppress
from pathlib import Path

import msgspec
from msgspec import UNSET, Struct
from msgspec.structs import replace

from saves.disk.files import disk_faults, write_atomically
from saves.format.reading import read_delta
from saves.format.records import Damaged
from saves.home import Home
from saves.session import Session

TABLE = 0
"""The viewer whose page is the whole table's. Any other viewer is a trainer's key."""
_FILE = "links"
_KEY_BYTES = 18  # 144 bits, in a link whose QR code still fits a terminal of 24 lines.


class Links(Struct, frozen=True):
    keys: dict[int, str] = {}  # By viewer.
    host: str = ""
    port: int = 0
    names: dict[int, str] = {}  # What each trainer was called when their link was last shown.

    def viewer(self, key: str) -> int | None:
        """Return whose key this is, in a time that does not depend on how near it is to any."""
        given = key.encode(errors="replace")
        matches = [viewer for viewer, own in self.keys.items() if secrets.compare_digest(own.encode(), given)]
        return matches[0] if matches else None


def read_links(folder: Path) -> Links:
    """A missing or damaged file opens no page, until new links are made."""
    try:
        return msgspec.json.decode((folder / _FILE).read_bytes(), type=Links)
    except (OSError, ValueError, RecursionError):
        return Links()


def _was_called(session: Session, key: int, name: str) -> bool:
    """Whether a row has had this name at any time since it arrived."""
    with suppress(Damaged):
        for step in session.chain():
            for change in read_delta(step).changes:
                if change.at == ("combatants", str(key)) and change.old is UNSET:
                    return False
                if change.at == ("combatants", str(key), "nickname") and change.old == name:
                    return True
    return False


class LinkStore:
    def __init__(self, home: Home, session: Session) -> None:
        self._home, self._session, self._folder = home, session, session.folder
        self._renamed: dict[tuple[int, str, str], bool] = {}

    def _holds(self, links: Links, viewer: int) -> bool:
        """A link is its trainer's under any new name. It is not for a newcomer who has their key after an undo."""
        if viewer == TABLE:
            return True
        trainer, name = self._session.table.get(viewer), links.names.get(viewer, "")
        if trainer is None:
            return False
        if trainer.name == name:
            return True
        if (viewer, name, trainer.name) not in self._renamed:
            self._renamed[viewer, name, trainer.name] = _was_called(self._session, viewer, name)
        return self._renamed[viewer, name, trainer.name]

    def working(self) -> Links:
        """Return the links that open a page now."""
        links = read_links(self._folder)
        return replace(links, keys={viewer: key for viewer, key in links.keys.items() if self._holds(links, viewer)})

    def _write(self, old: Links, new: Links) -> Links:
        if new != old:
            with disk_faults("The link was not saved"):
                write_atomically(self._folder / _FILE, msgspec.json.encode(new))
        return new

    def give(self, viewers: Sequence[int]) -> Links:
        """Make a key for each of these who has none that works."""
        with self._home.locked():
            links, working = read_links(self._folder), self.working().keys
            keys = {viewer: working.get(viewer) or secrets.token_urlsafe(_KEY_BYTES) for viewer in viewers}
            names = {who.key: who.name for who in map(self._session.table.get, viewers) if who}
            return self._write(links, replace(links, keys=links.keys | keys, names=links.names | names))

    def withdraw(self, viewer: int) -> None:
        with self._home.locked():
            links = read_links(self._folder)
            self._write(links, replace(links, keys={who: key for who, key in links.keys.items() if who != viewer}))

    def served_at(self, host: str, port: int) -> None:
        with self._home.locked():
            links = read_links(self._folder)
            self._write(links, replace(links, host=host, port=port))
