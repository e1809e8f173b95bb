"""A move's dice, and its text with those of its user's level."""

import re
from functools import lru_cache

from rules.poke5e.data.move_record import Move
from rules.poke5e.sheet import ABILITIES

_DICE = re.compile(r"(?:([1-9][0-9]?)d([1-9][0-9]{0,2}))?\+?(-?[0-9]{1,4})?")
ABILITY_WORDS = dict(
    zip(("strength", "dexterity", "constitution", "intelligence", "wisdom", "charisma"), ABILITIES, strict=True)
)


@lru_cache(maxsize=256)
def plain_dice(text: str) -> tuple[int, int, int] | None:
    """Return the count, sides and constant of "2d4+2", "1d6" or "16", and None for anything else."""
    match = _DICE.fullmatch(text.replace(" ", "")) if text else None
    return (int(match[1] or 0), int(match[2] or 0), int(match[3] or 0)) if match else None


def count_and_sides(text: str) -> tuple[int, int]:
    """Of plain dice, and (0, 0) for anything else."""
    count, sides, _ = plain_dice(text) or (0, 0, 0)
    return count, sides


def with_dice_slot(text: str, first_dice: str) -> str:
    """Put `{dice}` where a text names the first-level dice of its main damage, so that they follow the level."""
    if "{dice}" in text or not re.fullmatch(r"[0-9]+d[0-9]+", first_dice):
        return text
    named = rf"\b{first_dice}\b"
    slotted, found = re.subn(rf"(?i){named}(?: ?\+ ?[0-9]+)? ?\+ ?MOVE(?: ?\+ ?(?:STAB|[0-9]+))?", "{dice}", text)
    if found:
        return slotted
    slotted, found = re.subn(rf"{named}(?= (?:\w+ )?damage)", "{dice}", text, count=1)
    return slotted if found else re.sub(named, "{dice}", text, count=1)


def with_dice(move: Move, text: str, tier: int) -> str:
    dice = move.dice[tier] if move.dice else "its dice"
    if "MOVE" in move.modifier:
        dice += f" + {move.modifier}"
    return with_dice_slot(text, move.dice[0] if move.dice and move.phrases is None else "").replace("{dice}", dice)


def text_at(move: Move, tier: int) -> str:
    table = "; ".join(": ".join(row) for row in move.table[1:])
    return " ".join(filter(None, (with_dice(move, move.text, tier), table, move.higher_levels)))
