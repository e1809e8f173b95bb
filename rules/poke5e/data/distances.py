"""Reading a move's range and area, and a species' speeds: from the site's fields, and else from words."""

import re
from typing import Any

from rules.model.measures import Distance, in_feet
from rules.poke5e.data.move_record import Area, Range, Shape

_FEET = r"\b([0-9]{1,4})[ -]?(?:feet|foot|ft|f)\b\.?"
_SHAPES: dict[str, Shape] = {
    "emanation": "emanation",
    "radius": "emanation",
    "sphere": "sphere",
    "cylinder": "cylinder",
    "cone": "cone",
    "line": "line",
    "cube": "cube",
}
_TAKES_IN_SEVERAL = r"\b(radius|cone|sphere|circle|cylinder|(all|any|each) creatures?|creatures (in|within|caught))\b"
_ROUND_A_POINT = rf"{_FEET}[ -](?:radius|circle)\b[^.]*\bcentered\b|\bwithin {_FEET} of that point"


def _feet(pattern: str, text: str) -> Distance | None:
    match = re.search(pattern, text.lower())
    return in_feet(int(match[match.lastindex or 0])) if match else None


def _measured(field: Any) -> Distance | None:
    value = field.get("value") if isinstance(field, dict) else None
    return in_feet(value) if isinstance(value, int | float) and 0 < value < 10_000 else None


def _range_in_words(words: str) -> Range | None:
    """Such as "30ft", "melee (15ft reach)" or "self (30ft cone)". "melee/20ft" is the site's "varies"."""
    first = words.lower().partition("(")[0].strip()
    if first == "melee":
        return Range("melee", _feet(_FEET, words))
    if first == "self":
        return Range("self")
    if distance := _feet(f"^{_FEET}", first):
        return Range("distance", distance)
    return Range("varies") if first else None


def read_range(field: Any) -> Range | None:
    if not isinstance(field, dict):
        return _range_in_words(field) if isinstance(field, str) else None
    if field.get("type") == "melee":
        return Range("melee", _measured(field.get("reach")))
    distance = _measured(field)
    return Range("distance", distance) if distance else read_range(field.get("type"))


def _listed_area(range_field: Any, shape_field: Any) -> tuple[Shape | None, Distance | None]:
    """The older shape has it in brackets, after the range."""
    if isinstance(shape_field, dict):
        return _SHAPES.get(str(shape_field.get("type"))), _measured(shape_field)
    first, _, bracketed = range_field.lower().partition("(") if isinstance(range_field, str) else ("", "", "")
    shape = next((shape for word, shape in _SHAPES.items() if word in bracketed), None)
    if shape == "emanation" and first.strip() != "self":
        shape = "sphere"
    return shape, _feet(_FEET, bracketed) if shape else None


def read_area(range_field: Any, shape_field: Any, text: str) -> Area | None:
    """The site lists few of the areas that lie round a point, and no line's width."""
    shape, size = _listed_area(range_field, shape_field)
    if not (shape or shape_field or re.search(_TAKES_IN_SEVERAL, text.lower())):
        return None
    reach = read_range(range_field)
    if not shape and reach and reach.kind == "distance" and (size := _feet(_ROUND_A_POINT, text)):
        shape = "cylinder" if "cylinder" in text.lower() else "sphere"
    return Area(shape, size, _feet(f"{_FEET} wide", text))


def read_speeds(words: str) -> dict[str, Distance]:
    """As releases 1 and 2 kept them: "walking 30 ft, flying 40 ft"."""
    return {mode: in_feet(int(feet)) for mode, feet in re.findall(r"(\w+) (\d+) ft", words)}
