"""The one seam between the formats on disk and today's records. Every head, step and delta is read through it."""

from typing import Any, Generic, TypeVar

import msgspec
from msgspec import Raw, Struct
from msgspec.structs import replace

from rules.text.refusal import Refusal
from saves.format import format_1
from saves.format.decoding import decode
from saves.format.records import FORMAT, Damaged, Delta, Head, SaveFile, Step

H = TypeVar("H")
S = TypeVar("S", bound=Step)


class _File(Struct, Generic[H, S], forbid_unknown_fields=True):
    session: dict[int, H]
    steps: dict[int, S] = {}


class _Stamp(Struct):
    format: int


class _Stamped(Struct):
    session: dict[int, _Stamp]


_FILES: dict[int, Any] = {1: _File[Head, format_1.Format1Step], 2: _File[Head, Step], 3: _File[Head, Step]}
_STEPS_ONLY = {1: _File[Raw, format_1.Format1Step], 2: _File[Raw, Step], 3: _File[Raw, Step]}
_OPENING = b'{"session":{"1":{"format":%d,'


def refuse_newer(version: int, what: str) -> None:
    if version > FORMAT:
        raise Refusal(f"{what} is in save format {version}, from a newer Tallgrass: upgrade to open it.")


def version_of(raw: bytes, what: str) -> int:
    """Return a file's format. As Tallgrass writes a file, its first bytes say; any other is read through."""
    for version in _FILES:
        if raw.startswith(_OPENING % version):
            return version
    stamps = msgspec.json.decode(raw, type=_Stamped).session
    refuse_newer(max((stamp.format for stamp in stamps.values()), default=0), what)
    if list(stamps) != [1] or stamps[1].format not in _FILES:
        raise Damaged("it names no known format")
    return stamps[1].format


def upgrade(raw: bytes, version: int) -> SaveFile:
    """Decode a file of any format as today's. Its head still names the format that is on disk."""
    file: _File[Head, Step] = decode(raw, _FILES[version])
    heads = file.session
    if version == 1:
        heads = {id: replace(head, format_1_steps=head.steps_made) for id, head in heads.items()}
    return SaveFile(heads, file.steps)


def upgrade_steps(raw: bytes, version: int) -> dict[int, Step]:
    """Decode only the steps of a file."""
    steps: dict[int, Step] = msgspec.json.decode(raw, type=_STEPS_ONLY[version]).steps
    return steps


def delta_of(step: Step) -> Delta:
    if isinstance(step, format_1.Format1Step):
        return format_1.delta_of(step)
    return msgspec.json.decode(step.delta, type=Delta)
