"""A file's name as an argument, and writing to it."""

import os
import re
from pathlib import Path

from rules.game.play import Play
from rules.grammar.kinds import Choice, Kind, every_word
from rules.text.refusal import Refusal
from rules.text.words import clean, quoted
from saves.disk.files import disk_faults, write_atomically
from tracker.workspace import Workspace


def _path(play: Play, text: str) -> Path:
    if not text:
        raise Refusal("A file's name cannot be empty: type one.")
    return Path(os.path.expanduser(text))  # noqa: PTH111 - Path's own raises for an unknown user.


def _word(path: str) -> str:
    return quoted(path) if re.search(r"""[\s"'=!“]""", path) else path


def _beginning(play: Play, typed: str) -> list[Choice]:
    folder, slash, _ = typed.rpartition("/")
    try:
        paths = sorted(_path(play, folder + slash or ".").glob("[!.]*"))
        return [Choice(_word(clean(folder + slash + path.name)) + ("/" if path.is_dir() else "")) for path in paths]
    except OSError:
        return []


FILE = Kind("FILE", _path, span=every_word, search=_beginning)


def write_file(workspace: Workspace, file: Path, text: str) -> None:
    """Write a file that the GM named. One that is already there is replaced only with `!`."""
    name = clean(str(file))
    with disk_faults(f"{name} cannot be written", "name another file"):
        if file.resolve().is_relative_to(workspace.home.sessions.resolve()):
            raise Refusal("That folder holds only the saves: name a file elsewhere.")
        if file.exists() and not file.is_file():
            raise Refusal(f"{name} is not a plain file: name one.")
        if file.exists() and not workspace.overruling:
            raise Refusal(f"{name} already exists: name another file, or add ! to overwrite it.")
        write_atomically(file.resolve(), text.encode(), private=False)
