"""Bringing back the newest good state of a damaged session. Nothing damaged is ever overwritten."""

from itertools import count
from pathlib import Path

from rules.text.refusal import Refusal
from saves.files import write_atomically
from saves.formats import Damaged, Head, read_save
from saves.history import sealed_path, sealed_starts
from saves.home import Home
from saves.storage import CURRENT, PREVIOUS


def _set_aside(path: Path) -> str:
    names = (path.with_suffix(f".damaged{f'-{n}' if n else ''}") for n in count())
    return path.rename(next(name for name in names if not name.exists())).name


def _head(path: Path, name: str) -> Head | None:
    try:
        return read_save(path.read_bytes(), f"Session {name}").head
    except (Damaged, FileNotFoundError):
        return None


def recover(home: Home, name: str) -> tuple[Head | None, list[str]]:
    """Return the state brought back, if the current one was damaged, and the new names of the damaged files."""
    with home.locked():
        name = home.find(name)
        folder = home.folders()[name]
        sealed = [sealed_path(folder, first) for first in reversed(sealed_starts(folder))]
        heads = {path: _head(path, name) for path in (folder / CURRENT, folder / PREVIOUS, *sealed)}
        newest = next((path for path, head in heads.items() if head), None)
        if newest is None:
            raise Refusal(f"No file of {name} is whole, and all are left as they were in {folder}: import an export.")
        set_aside = [_set_aside(path) for path, head in heads.items() if head is None and path.exists()]
        if newest.name == CURRENT:
            return None, set_aside
        write_atomically(folder / CURRENT, newest.read_bytes())
        return heads[newest], set_aside
