"""Game data that the GM has installed, as the rules see it."""

from collections.abc import Callable, Mapping, Sequence
from typing import Any, TypeVar

import msgspec

T = TypeVar("T")
Section = Mapping[str, msgspec.Raw]
# For each kind of record, the ids that are whole, partial or text.
Coverage = Mapping[str, Mapping[str, Sequence[str]]]
Newer = Callable[[dict[str, Any]], dict[str, Any]]


def _decoded(raw: msgspec.Raw, shape: type[T], newer: Newer | None) -> T:
    try:
        return msgspec.msgpack.decode(raw, type=shape)
    except msgspec.ValidationError:
        if newer is None:
            raise
        return msgspec.convert(newer(msgspec.msgpack.decode(raw)), shape)


class GameData:
    """Named sections of records. A record is decoded only when asked for, so installed data costs almost nothing."""

    def __init__(self, read: Callable[[str], Section]) -> None:
        self._read = read
        self._sections: dict[str, Section] = {}
        self._records: dict[tuple[str, str], Any] = {}

    def section(self, name: str) -> Section:
        if name not in self._sections:
            self._sections[name] = self._read(name)
        return self._sections[name]

    def get(self, section: str, id: str, shape: type[T], newer: Newer | None = None) -> T | None:
        """`newer` reshapes a record that an older release installed, and which no longer fits."""
        if (section, id) not in self._records:
            raw = self.section(section).get(id)
            if raw is None:
                return None
            self._records[section, id] = _decoded(raw, shape, newer)
        record: T = self._records[section, id]
        return record

    def ids(self, index: str) -> list[str]:
        """Return the ids that an index section lists, such as "move-index"."""
        return self.get(index, "ids", list[str]) or []

    def __bool__(self) -> bool:
        return bool(self.section("species"))


NO_DATA = GameData(lambda _: {})


class Reading(msgspec.Struct, frozen=True):
    """What some files make."""

    sections: dict[str, dict[str, Any]]
    skipped: list[str]  # The names of the records that could not be read.
    marked: list[str]  # And of those that were kept with a part left to the GM.


class DataSource(msgspec.Struct, frozen=True):
    """Where a game's data is published, and how its files become sections of a `GameData`."""

    title: str
    url: str
    editions: tuple[str, ...]
    paths: Mapping[str, str]  # For each kind of file, its place under `url`, with `{edition}` to fill in.
    essential: tuple[str, ...]  # The kinds without which a download has failed.
    reader: int  # The version of `read`. Kept files are read again when it changes.
    kind_of: Callable[[str, bytes], str | None]  # From a file's name and content. It refuses a damaged one.
    read: Callable[[Mapping[str, bytes]], Reading]
    summary: Callable[[GameData], str]
    lacks: Callable[[GameData], list[str]]  # What a new download would add.
    coverage: Callable[[str, GameData], Coverage]  # For an edition.
