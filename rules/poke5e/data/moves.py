"""Move records."""

from typing import Annotated, Any

from msgspec import Meta, Struct

from rules.poke5e.data.move_record import Move
from rules.poke5e.sheet import ABILITIES
from rules.text.words import clean, fold, slug

# The current shape names a class of dice, where the older one listed them for levels 1, 5, 10 and 17.
_CLASSES = {
    "0": "1d4 1d6 1d8 1d10",
    "10": "1d4 1d6 1d8 2d6",
    "20": "1d4 2d4 1d12 4d4",
    "30": "1d6 1d10 2d8 5d4",
    "40": "1d6 1d12 2d8 4d6",
    "50": "1d8 2d6 4d4 3d10",
    "60": "1d10 2d8 5d4 4d8",
    "70": "1d12 2d8 2d12 6d6",
    "80": "2d6 2d8 4d6 6d6",
    "90": "2d8 2d10 3d10 4d12",
    "100": "4d4 2d12 4d8 8d6",
    "110": "3d6 3d8 6d6 7d8",
    "120": "2d10 3d8 4d10 7d8",
    "130": "5d4 3d10 5d8 8d8",
    "140": "2d12 3d10 7d6 8d8",
    "150": "3d8 5d6 4d12 8d8",
    "160": "4d6 5d6 6d8 6d12",
    "180": "3d10 6d6 8d6 7d12",
    "200": "5d6 4d10 6d10 8d12",
}
_TIER_LEVELS = ("1", "5", "10", "17")


class _OldDice(Struct):
    dice: dict[str, str | int] = {}
    modifier: str | int = 0
    type: list[str] | str = []


class _Dice(Struct, rename={"class_": "class"}):
    class_: str | int = "custom"
    tiers: list[str | int] = []
    modifier: str | int = 0
    type: str = "damage"


class _Save(Struct):
    attribute: list[str] | str = []


class RawMove(Struct, rename="camel"):
    id: str
    name: str
    type: str
    pp: Annotated[int, Meta(ge=0, le=999)]
    power: list[str] | str = []
    description: Any = ""
    higher_levels: Any = ""
    table: Any = None
    range: Any = ""
    shape: Any = None
    attack: Any = None
    save: _Save | None = None
    damage: _OldDice | None = None
    dice: _Dice | None = None


def _listed(value: list[str] | str) -> list[str]:
    return [value] if isinstance(value, str) else value


def _prose(value: Any) -> str:
    """Flatten text, lists of it and tables into one paragraph."""
    if isinstance(value, dict):
        return "; ".join(": ".join(map(str, row)) for row in value.get("rows") or () if isinstance(row, list))
    return " ".join(map(_prose, value)) if isinstance(value, list) else str(value or "")


def _extent(value: Any) -> str:
    if not isinstance(value, dict):
        return str(value or "")
    kind = value.get("type", "")
    return f"{value['value']} ft {kind}".removesuffix(" distance") if "value" in value else str(kind)


def _effect(raw: RawMove) -> tuple[list[str], str, str, str]:
    """Return the dice by tier, the modifier, what they do, and the type of the damage."""
    if raw.dice:
        tiers = _CLASSES.get(str(raw.dice.class_), "").split() or [str(tier) for tier in raw.dice.tiers]
        return tiers, str(raw.dice.modifier), raw.dice.type, raw.type
    if raw.damage:
        tiers = [str(raw.damage.dice[level]) for level in _TIER_LEVELS if level in raw.damage.dice]
        types = _listed(raw.damage.type)
        type = types[0] if len(types) == 1 else raw.type
        return tiers, str(raw.damage.modifier), "healing" if type == "healing" else "damage", type
    return [], "0", "", ""


def _move(raw: RawMove) -> Move:
    tiers, modifier, effect, damage_type = _effect(raw)
    tiers = tiers if len(tiers) == len(_TIER_LEVELS) else []
    save = tuple(name for name in _listed(raw.save.attribute) if name in ABILITIES) if raw.save else ()
    power = ABILITIES if raw.power == "any" else tuple(name for name in _listed(raw.power) if name in ABILITIES)
    text = _prose([raw.description, raw.table, "" if tiers else raw.higher_levels]).replace("**", "")
    fills = {"type": raw.type, "shape": _extent(raw.shape), "save": f"{'/'.join(save).upper()} save"}
    for name, fill in fills.items():
        text = text.replace(f"{{{name}}}", fill)
    return Move(
        slug(clean(raw.id)),
        clean(raw.name),
        clean(raw.type),
        None if raw.power == "varies" else power,
        raw.pp,
        " ".join(clean(text).split()),
        clean(_extent(raw.range)),
        bool(raw.attack),
        save,
        tuple(map(clean, tiers)),
        modifier.upper(),
        effect if tiers and effect in ("damage", "healing") else "",
        damage_type,
    )


def move_sections(records: list[RawMove]) -> dict[str, dict[str, Any]]:
    moves = {fold(move.id): move for move in map(_move, records)}
    by_name = {fold(move.name): move for move in moves.values()}
    return {"moves": by_name | moves, "move-index": {"ids": sorted(move.id for move in moves.values())}}
