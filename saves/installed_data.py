"""Installed game data on disk: one file an edition, whose sections are decoded only when a rule asks."""

from collections.abc import Mapping
from pathlib import Path
from typing import Any

import msgspec

from rules.model.game_data import NO_DATA, GameData, Section
from saves.files import make_folder, write_atomically
from saves.home import Home

ANY_EDITION = "any"
_Sections = dict[str, msgspec.Raw]


def data_path(home: Home, edition: str) -> Path:
    return home.data / f"{edition}.msgpack"


def _sections(path: Path) -> _Sections:
    """A file that cannot be read counts as no data, which the next fetch or import mends."""
    try:
        return msgspec.msgpack.decode(path.read_bytes(), type=_Sections)
    except (OSError, msgspec.DecodeError):
        return {}


def open_data(home: Home, *editions: str) -> GameData:
    """Return the data of some editions. Each section comes from the first that has it."""
    files: list[_Sections] = []

    def read(name: str) -> Section:
        if not files:
            files.extend(_sections(data_path(home, edition)) for edition in editions)
        raw = next((file[name] for file in files if name in file), None)
        return {} if raw is None else msgspec.msgpack.decode(raw, type=_Sections)

    return GameData(read) if editions else NO_DATA


def stamp(home: Home) -> int:
    """Return a number that changes whenever data is installed."""
    try:
        return home.data.stat().st_mtime_ns
    except OSError:
        return 0


def install(home: Home, edition: str, sections: Mapping[str, Mapping[str, Any]]) -> None:
    """Replace these sections, all at once, and keep the edition's others."""
    path = data_path(home, edition)
    with home.locked():
        make_folder(path.parent)
        write_atomically(path, msgspec.msgpack.encode({**_sections(path), **sections}))
