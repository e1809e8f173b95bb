"""Telling what a data file holds, and turning the files into sections of a data."""

from collections.abc import Mapping
from typing import Any, TypeVar

import msgspec

from rules.poke5e.data.described import RawDescribed, described_sections
from rules.poke5e.data.evolutions import RawEvolution, evolution_sections
from rules.poke5e.data.moves import RawMove, move_sections
from rules.poke5e.data.species import RawSpecies, species_sections
from rules.text.refusal import Refusal

T = TypeVar("T")
_WRAPPERS = ("values", "items", "moves")


def _records(name: str, content: bytes) -> list[dict[str, Any]]:
    if content.lstrip()[:1] == b"<":
        raise Refusal(f"{name} is a web page, not data: check the address or the file.")
    try:
        found = msgspec.json.decode(content.removeprefix(b"\xef\xbb\xbf"))
    except (msgspec.DecodeError, UnicodeDecodeError, RecursionError):
        raise Refusal(f"{name} is cut off, or is not JSON: get it again.") from None
    if isinstance(found, dict):
        found = next((found[key] for key in _WRAPPERS if key in found), None)
    return [record for record in found if isinstance(record, dict)] if isinstance(found, list) else []


def _convert(name: str, records: list[dict[str, Any]], shape: type[T], skipped: list[str]) -> list[T]:
    """Convert the records that can be read. One odd record must not cost the GM the rest."""
    good, fault = [], ""
    for record in records:
        try:
            good.append(msgspec.convert(record, shape, strict=False))
        except msgspec.ValidationError as error:
            skipped.append(str(record.get("name", "?")))
            fault = str(error)
    if len(good) * 2 < len(records):
        raise Refusal(f"{name} is not in a shape that Tallgrass knows ({fault}): get it again from poke5e.app.")
    return good


def read(files: Mapping[str, bytes]) -> tuple[dict[str, dict[str, Any]], list[str]]:
    """Return the sections that the files make, and the names of the records that could not be read."""
    species: list[RawSpecies] = []
    moves: list[RawMove] = []
    abilities: list[RawDescribed] = []
    items: list[RawDescribed] = []
    evolutions: list[RawEvolution] = []
    skipped: list[str] = []
    for name, content in files.items():
        records = _records(name, content)
        keys = {key for record in records for key in record}
        if "sr" in keys:
            species += _convert(name, records, RawSpecies, skipped)
        elif "pp" in keys:
            moves += _convert(name, records, RawMove, skipped)
        elif "from" in keys:
            evolutions += _convert(name, records, RawEvolution, skipped)
        elif "cost" in keys:
            items += _convert(name, records, RawDescribed, skipped)
        elif "description" in keys:
            abilities += _convert(name, records, RawDescribed, skipped)
        else:
            raise Refusal(f"{name} holds no species, moves or evolutions: name poke5e.app's own JSON files.")
    sections = (species_sections(species) if species else {}) | (move_sections(moves) if moves else {})
    if abilities:
        sections |= described_sections(abilities, "abilities", "ability-index")
    if items:
        sections |= described_sections(items, "items", "item-index")
    if evolutions and species:
        sections |= evolution_sections(evolutions, sections["species"], sections["blocks"])
    return sections, skipped
