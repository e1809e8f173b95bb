"""The GM's data folder: which sessions there are, which was used last, and the lock that orders writers."""

import os
import re
import unicodedata
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from itertools import count
from pathlib import Path
from urllib.parse import unquote

from rules import catalog
from rules.text import limits
from rules.text.refusal import Refusal
from rules.text.words import brief, clean, listed, matching
from saves.disk.files import disk_faults, holds_anything, write_atomically
from saves.disk.folder import CURRENT
from saves.disk.lock import Lock
from saves.session import Session

FIRST_SESSION = "Campaign"


def folder_name(name: str) -> str:
    """Return a name as one harmless path component: no dot or slash survives."""
    escaped = re.sub(r"[^\w '(),+\-\x80-\U0010ffff]", lambda match: f"%{ord(match[0]):02X}", name)
    return os.fsdecode(escaped.encode())


def _comparable(name: str) -> str:
    """Return a name without its case and accents, which some disks ignore."""
    return "".join(c for c in unicodedata.normalize("NFKD", name).casefold() if not unicodedata.combining(c))


def _modified(folder: Path) -> float:
    """A folder that cannot be read is never taken for the last one used."""
    try:
        return (folder / CURRENT).stat().st_mtime
    except FileNotFoundError:
        return folder.stat().st_mtime
    except OSError:
        return 0


class Home:
    def __init__(self, path: Path | None = None) -> None:
        if path is None:
            import platformdirs

            path = platformdirs.user_data_path("tallgrass")
        self.path = path.expanduser().absolute()
        self.sessions = self.path / "sessions"
        self.data = self.path / "data"
        self.trash = self.path / "trash"
        self.error_log = self.path / "errors.log"
        self._last = self.path / "last-session"
        self._lock = Lock(self.path / "lock")

    @contextmanager
    def locked(self) -> Iterator[None]:
        """Hold the lock for one change."""
        with disk_faults("Nothing was saved or changed"), self._lock.held():
            yield

    def folders(self) -> dict[str, Path]:
        """Return each session's folder, by name. One that a kill left empty is no session; an unreadable one is."""
        with disk_faults(f"{self.sessions} cannot be read", "fix that, or use --home"):
            paths = sorted(self.sessions.iterdir()) if self.sessions.exists() else []
        folders: dict[str, Path] = {}
        for path in paths:
            if not path.name.startswith(".") and holds_anything(path):
                name = clean(unquote(os.fsencode(path.name).decode(errors="replace")))
                # Folders from another system can spell one name in two ways.
                names = (f"{name} ({n})" if n > 1 else name for n in count(1))
                folders[next(free for free in names if free not in folders)] = path
        return folders

    def _alike(self, name: str) -> list[str]:
        return [known for known in self.folders() if _comparable(known) == _comparable(clean(name).strip())]

    def has(self, name: str) -> bool:
        return bool(self._alike(name))

    def find(self, name: str, by_prefix: bool = False) -> str:
        """Return the real name of a session, or refuse with the names that there are."""
        names, name = list(self.folders()), clean(name).strip()
        if name in names:
            return name
        found = self._alike(name)
        if by_prefix and not found:
            found = list(matching(name, dict.fromkeys(names)))
        if len(found) == 1:
            return found[0]
        if found:
            raise Refusal(f"{brief(name)} could be {listed(found, 'or')}: type the whole name, just as it is there.")
        there = f"type {listed(names, 'or')}" if names else "there are none yet, so start one with new NAME"
        raise Refusal(f"No session is called {brief(name)}: {there}.")

    def free_folder(self, name: str, renaming: str | None = None) -> Path:
        """Return where a new session of this name would go, or refuse the name. A renamed one may change its case."""
        if not name or name != clean(name).strip() or len(name) > limits.NAME:
            raise Refusal(f"A session's name is plain text of 1 to {limits.NAME} characters: choose another.")
        for taken in self._alike(name):
            if taken != renaming or taken == name:
                raise Refusal(f"A session called {taken} already exists: choose another name, or open it.")
        return self.sessions / folder_name(name)

    def last(self) -> str | None:
        """The session last used; failing that, the one last saved."""
        folders = self.folders()
        with suppress(OSError):
            if (name := self._last.read_text(encoding="utf-8", errors="replace")) in folders:
                return name
        return max(folders, key=lambda name: _modified(folders[name]), default=None)

    def remember(self, name: str) -> None:
        with suppress(Refusal), self.locked():  # On a read-only disk the session still opens, to be looked at.
            write_atomically(self._last, name.encode())

    def open(self, name: str | None = None) -> Session:
        """Open a session, or the last one used. In an empty home that is a new one, made when it is first saved."""
        name = self.last() if name is None else self.find(name)
        if name is None:
            return Session(FIRST_SESSION, self.sessions / FIRST_SESSION, catalog.DEFAULT)
        return Session(name, self.folders()[name])

    def create(self, name: str, rules: str) -> Session:
        with self.locked():
            self.keep_last()
            session = Session(name, self.free_folder(name), rules)
            session.save()
        return session

    def keep_last(self) -> None:
        """Pin the last session used, before a newer one appears that would be taken for it."""
        if last := self.last():
            self.remember(last)
