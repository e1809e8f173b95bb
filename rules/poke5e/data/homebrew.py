"""A move that the table has defined, as a record like the data's."""

import re
from functools import lru_cache

from msgspec.structs import replace

from rules.dex.types import TYPES
from rules.poke5e.data.move_record import Move, Phrases
from rules.poke5e.data.wording import ABILITY_WORDS, with_dice_slot
from rules.poke5e.sheet import ABILITIES
from rules.text.words import slug

USUAL_PP = 10
_SAVE = re.compile(rf"\b({'|'.join((*ABILITY_WORDS, *ABILITIES))}) sav(?:e|ing throw)")
_ATTACK = re.compile(r"\b(melee|ranged) attack")
_DICE = re.compile(r"\b([0-9]+d[0-9]+)( ?\+ ?move)?(?: (\w+))? (damage|hit points|hp)\b")


def _told_by_text(text: str) -> dict[str, str]:
    """The fields that a text gives, for those that were not typed."""
    text, fields = text.lower(), {}
    if attack := _ATTACK.search(text):
        fields["attack"] = attack[1]
    if save := _SAVE.search(text):
        fields["save"] = ABILITY_WORDS.get(save[1], save[1])
    if dice := _DICE.search(text):
        fields["damage" if dice[4] == "damage" else "healing"] = dice[1]
        fields["modifier"] = "MOVE" if dice[2] else "0"
        fields["type"] = dice[3] or ""
    return fields


def _record(name: str, given: dict[str, str]) -> Move:
    told = _told_by_text(given.get("text", ""))
    if "damage" in given or "healing" in given:
        told = {key: value for key, value in told.items() if key not in ("damage", "healing")}
    fields = told | given
    effect = next((one for one in ("damage", "healing") if one in fields), "")
    tiers = fields[effect].split(",") if effect else []
    dice = tuple(tiers + tiers[-1:] * (4 - len(tiers)))
    type = fields["type"] if fields.get("type") in TYPES else "typeless"
    attack = fields.get("attack") or (
        "melee" if effect == "damage" and "save" not in fields and "text" not in given else ""
    )
    return Move(
        slug(name),
        name,
        type,
        tuple(fields.get("power", "str,dex").split(",")),
        int(fields.get("pp", USUAL_PP)),
        with_dice_slot(given.get("text", ""), dice[0] if dice else ""),
        attack=attack in ("melee", "ranged"),
        save=tuple(fields["save"].split(",")) if "save" in fields else (),
        dice=dice,
        modifier=fields.get("modifier", "MOVE"),
        effect=effect,
        damage_type=type,
        time=fields.get("time", "action").replace("bonus", "bonus action"),
        scope=attack,
    )


def _as_typed(phrases: Phrases, given: dict[str, str], has_a_save: bool) -> Phrases:
    """What was typed outranks what the text says."""
    if "saved" in given:
        phrases = replace(phrases, on_save=given["saved"])
    if "critical" in given:
        phrases = replace(phrases, critical_from=int(given["critical"]))
    if "attacks" in given:
        phrases = replace(phrases, attacks=int(given["attacks"]))
    if status := given.get("status"):
        if "on" in given:
            phrases = replace(phrases, on_natural=(*phrases.on_natural, (int(given["on"]), status)))
        elif has_a_save:
            phrases = replace(phrases, on_failed_save=(*phrases.on_failed_save, status))
        else:
            phrases = replace(phrases, on_hit=(*phrases.on_hit, status))
    return phrases


@lru_cache(maxsize=256)
def house_move(name: str, typed: tuple[tuple[str, str], ...]) -> Move:
    from rules.poke5e.data.phrases import read_phrases  # Its patterns are slow to compile.

    given = dict(typed)
    move = _record(name, given)
    return replace(move, phrases=_as_typed(read_phrases(move), given, bool(move.save)))
