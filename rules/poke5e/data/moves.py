"""Move records."""

import re
from typing import Annotated, Any

from msgspec import Meta, Struct
from msgspec.structs import replace

from rules.poke5e.data.distances import read_area, read_range
from rules.poke5e.data.fingerprint import move_fingerprint, sentences
from rules.poke5e.data.move_record import Move
from rules.poke5e.data.phrases import read_phrases
from rules.poke5e.data.wording import with_dice_slot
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
_ROUNDS = {"round": 1, "turn": 1, "minute": 10, "hour": 600}
_TIER_LEVELS = ("1", "5", "10", "17")
_TIERS_IN_WORDS = re.compile(r"(\d+d\d+) at level 5, (\d+d\d+) at level 10,? and (\d+d\d+) at level 17")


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
    time: Any = ""
    duration: Any = ""
    range: Any = ""
    shape: Any = None
    attack: Any = None
    save: _Save | None = None
    damage: _OldDice | None = None
    dice: _Dice | None = None
    tm: Any = None


def _listed(value: list[str] | str) -> list[str]:
    return [value] if isinstance(value, str) else value


def _prose(value: Any) -> str:
    """Flatten text, and lists of it, into one paragraph."""
    if isinstance(value, dict) or value is None:
        return ""
    return " ".join(map(_prose, value)) if isinstance(value, list) else str(value)


def _shape_in_words(value: Any) -> str:
    if not isinstance(value, dict):
        return str(value or "")
    kind = value.get("type", "")
    return f"{value['value']} ft {kind}" if "value" in value else str(kind)


def _dice_in_words(raw: RawMove) -> _OldDice | None:
    """The older shape gives some moves' dice only in their prose, and there the text outranks the record."""
    text = _line(raw.description)
    first = re.findall(r"(\d+d\d+) \+ (MOVE)?", text)
    later = _TIERS_IN_WORDS.search(_line(raw.higher_levels))
    if not (isinstance(raw.description, list) and later and len(first) == 1):
        return raw.damage
    dice: dict[str, str | int] = dict(zip(_TIER_LEVELS, (first[0][0], *later.groups()), strict=True))
    if raw.damage:
        return raw.damage if str(raw.damage.dice.get("1")) in text else replace(raw.damage, dice=dice)
    kind = "healing" if "hit points" in text else "reduction" if "reduce any damage" in text else raw.type
    return _OldDice(dice, first[0][1] or 0, kind)


def _effect(raw: RawMove) -> tuple[list[str], str, str, str]:
    """Return the dice by tier, the modifier, what they do, and the type of the damage."""
    if raw.dice:
        tiers = _CLASSES.get(str(raw.dice.class_), "").split() or [str(tier) for tier in raw.dice.tiers]
        return tiers, str(raw.dice.modifier), raw.dice.type, raw.type
    if raw.damage:
        tiers = [str(raw.damage.dice[level]) for level in _TIER_LEVELS if level in raw.damage.dice]
        types = _listed(raw.damage.type)
        type = types[0] if len(types) == 1 else raw.type
        return tiers, str(raw.damage.modifier), type if type in ("healing", "reduction") else "damage", type
    return [], "0", "", ""


def _time(value: Any) -> str:
    words = str(value.get("unit", "") if isinstance(value, dict) else value)
    return next((time for time in ("bonus action", "reaction") if time in words), "action")


def _duration(value: Any) -> tuple[int | None, bool]:
    """Return it in rounds, and whether it needs concentration."""
    if isinstance(value, dict):
        words, held = f"{value.get('value', 1)} {value.get('unit')}", value.get("concentration") is True
    else:
        words, held = str(value), "concentration" in str(value)
    match = re.search(r"\b([0-9]{1,3}) (round|turn|minute|hour)", words)
    return int(match[1]) * _ROUNDS[match[2]] if match else None, held


def _table(raw: RawMove) -> tuple[tuple[str, ...], ...]:
    """The older shape keeps a table among the paragraphs of its description."""
    parts = [raw.table, *(raw.description if isinstance(raw.description, list) else ())]
    for table in (part for part in parts if isinstance(part, dict) and isinstance(part.get("rows"), list)):
        rows = [table.get("headers"), *table["rows"]]
        return tuple(tuple(_line(cell) for cell in row) if isinstance(row, list) else () for row in rows)
    return ()


def _line(value: Any) -> str:
    return " ".join(clean(_prose(value).replace("**", "")).split())


def _higher_levels(raw: RawMove, tiers: list[str]) -> str:
    """The older shape also spells out the tiers of its dice here, which the record already has."""
    text = _line(raw.higher_levels)
    only_tiers = raw.damage and tiers and re.findall(r"[0-9]+d[0-9]+", text) == tiers[1:]
    return "" if only_tiers and len(sentences(text)) == 1 else text


def _text(raw: RawMove, save: tuple[str, ...], tiers: list[str]) -> str:
    text = _line(raw.description)
    fills = {"type": raw.type, "shape": _shape_in_words(raw.shape), "save": f"{'/'.join(save).upper()} save"}
    for name, fill in fills.items():
        text = text.replace(f"{{{name}}}", clean(fill))
    return with_dice_slot(text, tiers[0] if tiers else "")


def _move(raw: RawMove) -> Move:
    raw = replace(raw, damage=_dice_in_words(raw))
    tiers, modifier, effect, damage_type = _effect(raw)
    tiers = [clean(tier) for tier in tiers] if len(tiers) == len(_TIER_LEVELS) else []
    save = tuple(name for name in _listed(raw.save.attribute) if name in ABILITIES) if raw.save else ()
    power = ABILITIES if raw.power == "any" else tuple(name for name in _listed(raw.power) if name in ABILITIES)
    rounds, concentration = _duration(raw.duration)
    scope = raw.attack.get("scope") if isinstance(raw.attack, dict) else None
    text = _text(raw, save, tiers)
    move = Move(
        id=slug(clean(raw.id)),
        name=clean(raw.name),
        type=clean(raw.type),
        power=None if raw.power == "varies" else power,
        pp=raw.pp,
        text=text,
        range=read_range(raw.range, text),
        attack=bool(raw.attack),
        save=save,
        dice=tuple(tiers),
        modifier=clean(modifier.upper()),
        effect=effect if tiers and effect in ("damage", "healing", "reduction") else "",
        damage_type=clean(damage_type),
        time=_time(raw.time),
        rounds=rounds,
        concentration=concentration,
        scope=scope if scope in ("melee", "ranged") else "",
        area=read_area(raw.range, raw.shape, text),
        higher_levels=_higher_levels(raw, tiers),
        table=_table(raw),
    )
    return replace(move, fingerprint=move_fingerprint(move), phrases=read_phrases(move))


def move_sections(records: list[RawMove]) -> dict[str, dict[str, Any]]:
    moves = {fold(move.id): move for move in map(_move, records)}
    by_name = {fold(move.name): move for move in moves.values()}
    return {"moves": by_name | moves, "move-index": {"ids": sorted(move.id for move in moves.values())}}
