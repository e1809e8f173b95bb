"""Whether a table adds up. What fails here is neither opened nor saved, so no screen ever meets it."""

import re
from collections.abc import Iterator
from typing import Any

import msgspec

from rules import catalog
from rules.common.catching.balls import AUTO
from rules.common.health.stages import SHORT
from rules.common.roster.fields import SIZE_SYNONYMS, SIZES
from rules.dex.types import TYPES
from rules.model.state import Combatant, Encounter, Sheets, Table
from rules.text import limits
from saves.format.changes import as_json
from saves.format.decoding import decode
from saves.format.records import Damaged

_LARGEST = 10**12
_MOST_HP = limits.HP * 10
_FIGURE = re.compile("-?[0-9]{1,6}")
_DIGITS_AS_ZEROS = bytes.maketrans(b"123456789", b"000000000")


def _numbers(value: Any) -> Iterator[float]:
    if isinstance(value, dict):
        value = list(value.values())
    if isinstance(value, list):
        for item in value:
            yield from _numbers(item)
    elif isinstance(value, int | float):
        yield value


def _check_numbers(records: object) -> None:
    """Only JSON with a long run of digits or an exponent can hold a huge number, and that is rare."""
    shape = msgspec.json.encode(records).translate(_DIGITS_AS_ZEROS)
    suspect = b"0" * len(str(_LARGEST)) in shape or b"0e0" in shape
    if suspect and any(abs(number) > _LARGEST for number in _numbers(as_json(records))):
        raise Damaged("it holds a number that is far too large")


def _check_sheets(rules: str, holder: Combatant | Encounter | Table) -> None:
    for slot in holder.sheets.keys() - catalog.game(rules).sheets.keys():
        raise Damaged(f"it has figures for {slot}, which its game lacks")
    try:
        if holder.sheets:
            decode(msgspec.json.encode(holder.sheets), Sheets)
    except msgspec.ValidationError as error:
        raise Damaged(str(error)) from error


def _hp_is_sound(who: Combatant) -> bool:
    if who.hp is None or who.max_hp is None:
        return who.hp is None and who.max_hp is None
    return -_MOST_HP <= who.hp <= who.max_hp <= _MOST_HP and 0 <= who.temp_hp <= _MOST_HP


def _check_combatant(table: Table, key: int, who: Combatant) -> None:
    sound = (
        0 < key == who.key < table.next_key
        and (who.species or who.nickname)
        and _hp_is_sound(who)
        and (who.number is None) == (who.place == "pc")
        and all(type in TYPES for type in who.types)
        and all(stat in SHORT for stat in who.stages)
        and all(status.id for status in who.statuses)
        and (who.size is None or who.size in SIZES or who.size in SIZE_SYNONYMS)
    )
    if not sound:
        raise Damaged(f"combatant {key} does not add up")
    _check_sheets(table.rules, who)


def _check_house_rules(table: Table) -> None:
    """These two figures are kept as typed, and are read as numbers whenever a screen is drawn."""
    bonuses = [rule.fields.get("bonus", "") for rule in table.defined("ball").values()]
    ticks = [rule.fields.get("tick", "0") for rule in table.defined("status").values()]
    if not all(map(_FIGURE.fullmatch, [*(bonus for bonus in bonuses if bonus != AUTO), *ticks])):
        raise Damaged("a house rule's figure is not a number")


def _new_entries(held: dict[int, Any], known: dict[int, Any]) -> dict[int, Any]:
    return {} if held is known else {key: entry for key, entry in held.items() if known.get(key) is not entry}


def check_table(table: Table, known: Table | None = None) -> None:
    """Raise `Damaged` unless a table adds up. What it shares with a `known` good one is not checked again."""
    if table.rules not in catalog.GAMES:
        raise Damaged("it names no known game")
    known = known or Table(table.rules, Encounter(0, ""))
    parked = _new_entries(table.parked, known.parked)
    rows = [_new_entries(table.combatants, known.combatants), _new_entries(table.pc, known.pc)]
    for group in (*rows, *(one.combatants for one in parked.values())):
        for key, who in group.items():
            _check_combatant(table, key, who)
    for encounter in (table.encounter, *(one.encounter for one in parked.values())):
        if encounter is not known.encounter:
            _check_sheets(table.rules, encounter)
    if table.definitions is not known.definitions:
        _check_house_rules(table)
    if table.sheets is not known.sheets:
        _check_sheets(table.rules, table)
    _check_numbers([rows, parked, table.encounter, table.sheets, table.next_key, table.encounters])
