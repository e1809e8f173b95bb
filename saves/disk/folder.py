"""The files of a session's folder. Any other file there is someone else's, and is left alone."""

import os
import re
import shutil
from pathlib import Path

from saves.disk.files import make_folder, sync_folder, write_ahead
from saves.format.records import MARKS, number_of
from saves.progress import Progress, unreported, with_progress

CURRENT = "current.json"
PREVIOUS = "current.previous"
BEFORE_UPGRADE = re.compile(r"format-[0-9]+")
SEALED = re.compile(r"history-([0-9]{8,9})(-[0-9]{9})?\.json")


def sealed_name(last: int) -> str:
    """A history file is named for its last step's id, so no other line of play can take its name."""
    number = number_of(last)
    return f"history-{number:08}-{0 if last == number else last % MARKS:09}.json"


def format_1_name(first: int) -> str:
    return f"history-{first:08}.json"


def sealed_names(folder: Path) -> list[str]:
    """Return the history files, in the order of their steps' numbers."""
    return sorted(filter(SEALED.fullmatch, os.listdir(folder)))  # noqa: PTH208


def saved_names(folder: Path) -> list[str]:
    """Return the files that are the session: what a copy or an export takes."""
    sealed = sealed_names(folder)
    return [CURRENT, *sealed] if (folder / CURRENT).exists() else sealed


def copy_files(source: Path, destination: Path, progress: Progress = unreported) -> None:
    for name in with_progress(saved_names(source), "Copying", progress):
        write_ahead(destination / name, (source / name).read_bytes())


def _share(source: Path, destination: Path) -> None:
    try:
        destination.hardlink_to(source)
    except OSError:  # A disk without hard links.
        write_ahead(destination, source.read_bytes())


def share_files(source: Path, destination: Path) -> None:
    """Copy a session with no wait. History never changes, so links to it are as good as copies."""
    for name in sealed_names(source):
        _share(source / name, destination / name)
    write_ahead(destination / CURRENT, (source / CURRENT).read_bytes())


def keep_before_upgrade(folder: Path, format: int) -> None:
    """Keep the session as an older release left it, once for each format."""
    kept, draft = folder / f"format-{format}", folder / f".format-{format}.draft"
    if kept.exists():
        return
    shutil.rmtree(draft, ignore_errors=True)
    try:
        share_files(folder, make_folder(draft))
        draft.rename(kept)
    finally:
        shutil.rmtree(draft, ignore_errors=True)
    sync_folder(folder)
