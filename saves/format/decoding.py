"""Reading JSON as records, with each game's sheets as its own."""

from typing import Any, TypeVar

import msgspec

from rules import catalog
from rules.model.state import NO_SHEETS, Record, Sheets

T = TypeVar("T")


def _sheet(slot: str, plain: object) -> Record:
    shape = catalog.sheet_shape(slot)
    if shape is None:
        raise ValueError(f"it has figures for {slot}, which its game lacks")
    try:
        return msgspec.convert(plain, shape, str_keys=True, dec_hook=_sheets)
    except msgspec.ValidationError as error:
        raise ValueError(f"its figures for {slot} are wrong: {error}") from error


def _sheets(shape: type, plain: Any) -> Sheets:
    if not isinstance(plain, dict):
        raise TypeError("its figures are not by game")
    return NO_SHEETS.holding({slot: _sheet(slot, one) for slot, one in plain.items()})


def decode(content: bytes | msgspec.Raw, shape: type[T]) -> T:
    return msgspec.json.decode(content, type=shape, dec_hook=_sheets)
