"""The keys of a session's pages, and where they were last served. No export or copy of the session holds them."""

import secrets
from collections.abc import Iterable
from pathlib import Path

import msgspec
from msgspec import Struct
from msgspec.structs import replace

from saves.files import disk_faults, write_atomically
from saves.home import Home

TABLE = 0
"""The viewer whose page is the whole table's. Any other viewer is a trainer's key."""
_FILE = "links"
_KEY_BYTES = 18  # 144 bits, in a link whose QR code still fits a terminal of 24 lines.


class Links(Struct, frozen=True):
    keys: dict[int, str] = {}  # By viewer.
    host: str = ""
    port: int = 0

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


class LinkStore:
    def __init__(self, home: Home, folder: Path) -> None:
        self._home, self._folder = home, folder

    def _write(self, old: Links, new: Links) -> Links:
        if new != old:
            with disk_faults("The link was not saved"):
                write_atomically(self._folder / _FILE, msgspec.json.encode(new))
        return new

    def give(self, viewers: Iterable[int]) -> Links:
        """Make a key for each of these who has none."""
        with self._home.locked():
            links = read_links(self._folder)
            fresh = {viewer: secrets.token_urlsafe(_KEY_BYTES) for viewer in viewers}
            return self._write(links, replace(links, keys=fresh | links.keys))

    def withdraw(self, viewer: int) -> None:
        with self._home.locked():
            links = read_links(self._folder)
            self._write(links, replace(links, keys={who: key for who, key in links.keys.items() if who != viewer}))

    def served_at(self, host: str, port: int) -> None:
        with self._home.locked():
            links = read_links(self._folder)
            self._write(links, replace(links, host=host, port=port))
