"""Ability and item records, which are little more than a name and a text."""

from typing import Annotated, Any

from msgspec import Meta, Struct

from rules.poke5e.data.records import Described
from rules.text.words import clean, fold, slug

_Name = Annotated[str, Meta(min_length=1, max_length=100)]
Cost = Annotated[int, Meta(ge=0, le=10**9)]


class RawDescribed(Struct):
    id: _Name
    name: _Name
    description: list[str] | str | None = None
    type: str = ""
    cost: Cost | None = None


def _described(raw: RawDescribed) -> Described:
    text = " ".join(raw.description) if isinstance(raw.description, list) else raw.description or ""
    paragraph = " ".join(clean(text).replace("**", "").split())
    return Described(slug(clean(raw.id)), clean(raw.name), paragraph, clean(raw.type), raw.cost)


def described_sections(records: list[RawDescribed], section: str, index: str) -> dict[str, dict[str, Any]]:
    by_id = {fold(one.id): one for one in map(_described, records)}
    by_name = {fold(one.name): one for one in by_id.values()}
    return {section: by_name | by_id, index: {"ids": sorted(one.id for one in by_id.values())}}
