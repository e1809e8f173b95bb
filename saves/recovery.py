"""Bringing back the newest good state of a damaged session. Nothing damaged is ever overwritten."""

from itertools import count
from pathlib import Path

from rules.refusal import Refusal
from saves.files import write_atomically
from saves.formats import Damaged, Head, read_save
from saves.history import sealed_path, sealed_starts
from saves.home import Home
from saves.storage import CURRENT, PREVIOUS


def _set_aside(path: Path) -> None:
    if path.exists():
        names = (path.with_suffix(f".damaged{f'-{n}' if n else ''}") for n in count())
        path.rename(next(name for name in names if not name.exists()))


def recover(home: Home, name: str) -> Head | None:
    """Return the state brought back, or None if the session was not damaged."""
    with home.locked():
        name = home.find(name)
        folder = home.folders()[name]
        sealed = [sealed_path(folder, first) for first in reversed(sealed_starts(folder))]
        newest_first = [folder / CURRENT, folder / PREVIOUS, *sealed]
        for index, path in enumerate(newest_first):
            try:
                content = path.read_bytes()
                head = read_save(content, f"Session {name}").head
            except (Damaged, FileNotFoundError):
                continue
            if index == 0:
                return None
            for damaged in newest_first[:index]:
                _set_aside(damaged)
            write_atomically(folder / CURRENT, content)
            return head
    raise Refusal(f"No file of {name} is whole, and all are left as they were in {folder}: import an export of it.")
