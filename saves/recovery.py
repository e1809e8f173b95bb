"""Bringing back the newest good state of a damaged session. Nothing damaged is ever overwritten."""

from itertools import count
from pathlib import Path

from msgspec import Struct

from rules.text.refusal import Refusal
from saves.disk.files import disk_faults, write_atomically
from saves.disk.folder import CURRENT, PREVIOUS, saved_names, sealed_names
from saves.format.reading import read_whole
from saves.format.records import Damaged, Head, number_of
from saves.home import Home
from saves.progress import Progress, unreported, with_progress
from saves.session import Session


class Recovery(Struct, frozen=True):
    restored: Head | None  # The state brought back, if the current one was damaged.
    set_aside: list[str]  # The new names of the damaged files.
    lost_through: int  # The number of the latest step that is in no file; 0 if the history is whole.
    strays: list[str]  # Files that look like saves and are not the session's, such as a sync tool's copies.


def lost_through(session: Session) -> int:
    """Return the number of the latest step that undo, the log and the recap cannot reach, or 0."""
    wanted = session.head.step
    try:
        for step in session.chain():
            wanted = step.parent
    except Damaged:
        return number_of(wanted)
    return 0


def _set_aside(path: Path) -> str:
    names = (path.with_suffix(f".damaged-{n}" if n else ".damaged") for n in count())
    return path.rename(next(name for name in names if not name.exists())).name


def _ages(folder: Path, name: str, progress: Progress) -> dict[str, tuple[int, int] | None]:
    """Return when each file was saved, and after how many steps; None for one that is damaged."""
    ages: dict[str, tuple[int, int] | None] = {}
    files = [file for file in (CURRENT, PREVIOUS, *sealed_names(folder)) if (folder / file).exists()]
    for file in with_progress(files, "Checking", progress):
        try:
            head = read_whole((folder / file).read_bytes(), f"Session {name}").head
            ages[file] = head.saved, head.steps_made
        except Damaged:
            ages[file] = None
    return ages


def _newest(whole: dict[str, tuple[int, int]]) -> str:
    """By time, since the history of abandoned play may run to a higher number."""
    for file in (CURRENT, PREVIOUS):
        if file in whole:
            return file
    return max(whole, key=lambda file: whole[file])


def recover(home: Home, name: str, progress: Progress = unreported) -> Recovery:
    name = home.find(name)
    folder = home.folders()[name]
    with home.locked(), disk_faults(f"Session {name} cannot be mended", "fix that and try again"):
        ages = _ages(folder, name, progress)
        whole = {file: age for file, age in ages.items() if age}
        if not whole:
            raise Refusal(f"No file of {name} is whole, and all are left as they were in {folder}: import an export.")
        set_aside = [_set_aside(folder / file) for file in ages if file not in whole]
        if (newest := _newest(whole)) != CURRENT:
            write_atomically(folder / CURRENT, (folder / newest).read_bytes())
        strays = sorted({path.name for path in folder.glob("[!.]*.json")} - set(saved_names(folder)))
    session = Session(name, folder)
    return Recovery(None if newest == CURRENT else session.head, set_aside, lost_through(session), strays)
