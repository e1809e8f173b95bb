"""TM records. The site lists them in a file of their own and among its items, and the older shape did on each move."""

import re
from collections.abc import Iterator
from typing import Annotated, Any

import msgspec
from msgspec import Meta, Struct

from rules.poke5e.data.described import Cost, RawDescribed
from rules.poke5e.data.moves import RawMove
from rules.poke5e.data.records import Tm
from rules.text.words import clean, slug

_ITEM_NAME = re.compile(r"TM ?0*([1-9][0-9]{0,3})\W+(\w.*)")  # Such as "TM 024 - Thunderbolt".


class RawTm(Struct):
    id: Annotated[int, Meta(ge=1, le=9_999)]
    move: Annotated[str, Meta(min_length=1, max_length=100)]
    cost: Cost | None = None


def _on_moves(moves: list[RawMove]) -> Iterator[RawTm]:
    for raw in (raw for raw in moves if isinstance(raw.tm, dict)):
        try:
            yield msgspec.convert(raw.tm | {"move": raw.id}, RawTm, strict=False)
        except msgspec.ValidationError:
            continue


def _among_items(items: list[RawDescribed]) -> Iterator[RawTm]:
    for raw in items:
        if raw.type == "TM" and (name := _ITEM_NAME.fullmatch(clean(raw.name))):
            yield RawTm(int(name[1]), name[2], raw.cost)


def tm_sections(own: list[RawTm], items: list[RawDescribed], moves: list[RawMove]) -> dict[str, dict[str, Any]]:
    """Their own file outranks the items, and those the moves."""
    every = (*_on_moves(moves), *_among_items(items), *own)
    tms = {raw.id: Tm(raw.id, slug(clean(raw.move)), raw.cost) for raw in every}
    return {"tms": {"all": dict(sorted(tms.items()))}} if tms else {}
