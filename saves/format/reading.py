"""From a file's bytes to a save that can be trusted, whoever or whatever has edited it."""

import re
from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any

import msgspec

from rules.model.played import Played
from rules.text.words import clean
from saves.format import upgrade
from saves.format.checks import check_table
from saves.format.records import FAULTS, Damaged, Delta, SaveFile, Step, number_of

_ESCAPE = re.compile(rb'\\[^"\\]')  # Any JSON escape but a quote's or a backslash's.
_ASCII = bytes(range(0x7F))


def _cleaned(value: Any) -> Any:
    if isinstance(value, dict):
        return {clean(key): _cleaned(item) for key, item in value.items()}
    if isinstance(value, list):
        return [_cleaned(item) for item in value]
    return clean(value) if isinstance(value, str) else value


def _is_only_text(content: bytes) -> bool:
    if b"\\" in content and _ESCAPE.search(content):
        return False
    return all(clean(char) == char for char in set(content.translate(None, _ASCII).decode()))


def harmless(content: bytes) -> bytes:
    """Return a file with no character in it that could act on a terminal."""
    return content if _is_only_text(content) else msgspec.json.encode(_cleaned(msgspec.json.decode(content)))


@contextmanager
def _as_damage() -> Iterator[None]:
    try:
        yield
    except FAULTS as error:
        raise Damaged(clean(str(error))) from error


def _check_order(steps: dict[int, Step]) -> None:
    if not all(0 <= step.parent < id == step.id for id, step in steps.items()):
        raise Damaged("its steps are out of order")


def read_save(content: bytes, what: str) -> SaveFile:
    """Decode and check a file. Raises `Damaged`, or a `Refusal` for one from a newer release."""
    if not content:
        raise Damaged("it is empty")
    with _as_damage():
        content = harmless(content)
        file = upgrade.upgrade(content, upgrade.version_of(content, what))
    if list(file.session) != [1]:
        raise Damaged("it holds more than one state")
    check_table(file.head.table)
    _check_order(file.steps)
    if not all(0 <= number_of(id) <= file.head.steps_made for id in (file.head.step, max(file.steps, default=0))):
        raise Damaged("its steps are out of order")
    return file


def read_steps(content: bytes) -> dict[int, Step]:
    """Decode only the steps of a history file."""
    with _as_damage():
        content = harmless(content)
        steps = upgrade.upgrade_steps(content, upgrade.version_of(content, "A history file"))
    _check_order(steps)
    return steps


def read_delta(step: Step) -> Delta:
    with _as_damage():
        return upgrade.delta_of(step)


def read_played(step: Step) -> tuple[Played, ...]:
    with _as_damage():
        return msgspec.json.decode(step.played, type=tuple[Played, ...]) if step.played else ()


def read_whole(content: bytes, what: str) -> SaveFile:
    """Read a file down to each step's changes. Export, import and recover all judge a file by this."""
    file = read_save(content, what)
    for step in file.steps.values():
        for one in (step, *step.retold):
            read_delta(one)
            read_played(one)
    return file
