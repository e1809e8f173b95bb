"""Game data that the GM has installed, as the rules see it."""

from collections.abc import Callable, Mapping
from typing import Any, TypeVar

import msgspec

T = TypeVar("T")
Section = Mapping[str, msgspec.Raw]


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

    def get(self, section: str, id: str, shape: type[T]) -> T | None:
        if (section, id) not in self._records:
            raw = self.section(section).get(id)
            if raw is None:
                return None
            self._records[section, id] = msgspec.msgpack.decode(raw, type=shape)
        record: T = self._records[section, id]
        return record

    def __bool__(self) -> bool:
        return bool(self.section("species"))


NO_DATA = GameData(lambda _: {})


class DataSource(msgspec.Struct, frozen=True):
    """Where a game's data is published, and how its files become sections of a data."""

    title: str
    url: str
    editions: tuple[str, ...]
    paths: tuple[str, ...]  # Under `url`, with `{edition}` to fill in.
    read: Callable[[Mapping[str, bytes]], tuple[dict[str, dict[str, Any]], list[str]]]  # And the records skipped.
    summary: Callable[[GameData], str]
