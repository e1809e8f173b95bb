"""A file's name as an argument."""

import os
import re
from pathlib import Path

from rules.game.play import Play
from rules.grammar.kinds import Choice, Kind, every_word
from rules.text.refusal import Refusal
from rules.text.words import clean, quoted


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
        return [Choice(_word(clean(folder + slash + path.name)) + "/" * path.is_dir()) for path in paths]
    except OSError:
        return []


FILE = Kind("FILE", _path, span=every_word, search=_beginning)
