"""Telling what a data file holds, and turning the files into sections of records."""

import re
from collections.abc import Mapping
from typing import Any, TypeVar

import msgspec

from rules.model.game_data import Reading
from rules.poke5e.data.described import RawDescribed, described_sections
from rules.poke5e.data.evolutions import RawEvolution, add_unlisted_items, evolution_sections
from rules.poke5e.data.moves import RawMove, move_sections
from rules.poke5e.data.species import RawSpecies, species_sections
from rules.poke5e.data.tms import RawTm, tm_sections
from rules.text.refusal import Refusal
from rules.text.words import clean, fold

T = TypeVar("T")
_WRAPPERS = ("values", "items", "moves")
_OWN_NAMES = re.compile(r"(pokemon|species|moves|evolutions?|abilities|items|tms)\b")


def _stem(name: str) -> str:
    return name.rpartition("/")[2].lower()


def _records(content: bytes) -> list[Any] | None:
    """Return the list in a file, or None if the file is not JSON."""
    try:
        found = msgspec.json.decode(content.removeprefix(b"\xef\xbb\xbf"))
    except (msgspec.DecodeError, UnicodeDecodeError, RecursionError):
        return None
    if isinstance(found, dict):
        found = next((found[key] for key in _WRAPPERS if key in found), None)
    return found if isinstance(found, list) else []


def _kind(name: str, records: list[Any]) -> str | None:
    """Abilities and items look like the site's biomes, so for them the file's name counts too."""
    keys = {key for record in records if isinstance(record, dict) for key in record}
    if "sr" in keys:
        return "species"
    if "pp" in keys:
        return "moves"
    if {"from", "to"} <= keys:
        return "evolutions"
    if {"id", "move", "cost"} <= keys and "name" not in keys:
        return "TMs"
    if "name" in keys and ("abilit" in _stem(name) or "untraceable" in keys):
        return "abilities"
    if "name" in keys and ("item" in _stem(name) or {"type", "cost", "description"} <= keys):
        return "items"
    return None


def kind_of(name: str, content: bytes) -> str | None:
    """Return what a file holds, or None if it is not ours. One that has our name and not our data is refused."""
    records = _records(content)
    kind = _kind(name, records or [])
    if kind or not _OWN_NAMES.match(_stem(name)):
        return kind
    if content.lstrip()[:1] == b"<":
        raise Refusal(f"{name} is a web page, not data: check the address or the file.")
    if records is None:
        raise Refusal(f"{name} is cut off, or is not JSON: get it again.")
    return None


def _name_of(record: Any, place: int) -> str:
    name = record.get("name") or record.get("id") if isinstance(record, dict) else None
    return clean(name).strip()[:40] if isinstance(name, str) and clean(name).strip() else f"record {place}"


def _convert(name: str, records: list[Any], shape: type[T], skipped: list[str]) -> list[T]:
    """Convert the records that can be read. Odd records must not cost the GM the rest, nor a new shape the old data."""
    good, fault = [], ""
    for place, record in enumerate(records, 1):
        try:
            good.append(msgspec.convert(record, shape, strict=False))
        except msgspec.ValidationError as error:
            skipped.append(_name_of(record, place))
            fault = clean(str(error))
    if len(good) * 2 < len(records):
        raise Refusal(f"{name} is not in a shape that Tallgrass knows ({fault}): get it again from poke5e.app.")
    return good


def _without_their_dice(moves: list[RawMove], sections: Mapping[str, Mapping[str, Any]]) -> list[str]:
    """The moves that name dice which could not be read, such as a class that is new."""
    kept = (sections["moves"].get(fold(clean(raw.id))) for raw in moves if raw.dice or raw.damage)
    return [move.name for move in kept if move and not move.dice]


def read(files: Mapping[str, bytes]) -> Reading:
    """Turn files into sections. Of two records with one id, the later is kept."""
    found = [(name, _records(content) or []) for name, content in files.items()]
    kinds = {name: _kind(name, records) for name, records in found}
    skipped: list[str] = []

    def every(kind: str, shape: type[T]) -> list[T]:
        files_of_kind = ((name, records) for name, records in found if kinds[name] == kind)
        return [one for name, records in files_of_kind for one in _convert(name, records, shape, skipped)]

    sections: dict[str, dict[str, Any]] = {}
    if species := every("species", RawSpecies):
        sections |= species_sections(species)
    if moves := every("moves", RawMove):
        sections |= move_sections(moves)
    if species and (evolutions := every("evolutions", RawEvolution)):
        sections |= evolution_sections(evolutions, sections["species"], sections["forms"])
    if abilities := every("abilities", RawDescribed):
        sections |= described_sections(abilities, "abilities", "ability-index")
    if items := every("items", RawDescribed):
        sections |= described_sections(items, "items", "item-index")
    sections |= tm_sections(every("TMs", RawTm), items, moves)
    if "evolutions" in sections:
        add_unlisted_items(sections)
    return Reading(sections, skipped, _without_their_dice(moves, sections))
