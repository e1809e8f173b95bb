"""An effect that format 2 saved with a number and a word, as the record that it now declares."""

from collections.abc import Callable
from typing import Any

from msgspec.structs import asdict, replace

from rules.model.state import Combatant
from rules.poke5e.data.distances import read_speeds
from rules.poke5e.engine.changes.saves import Owed
from rules.poke5e.engine.effects.figures import listed_speeds
from rules.poke5e.engine.effects.memos import Memo, OfTypes, as_saved
from rules.poke5e.engine.effects.registry import effect_called
from rules.poke5e.engine.effects.sheets import EffectState, Fighter, first_copy
from rules.poke5e.format_2.sheets import Fighter2, Owed2, State2
from rules.poke5e.sheet import Stats

_RENAMED = {
    "fillet-away.2": "fillet-away.speed",
    "odor-sleuth.2": "odor-sleuth.user",
    "order-up.2": "order-up.stretchy",
    "roost.2": "roost.wings",
    "roost.2018.2": "roost.2018.wings",
    "smokescreen.2": "smokescreen.wall",
    "telekinesis.2": "telekinesis.restrained",
    "toxic-thread.2": "toxic-thread.poison",
}


def _initiative(text: str) -> float | None:
    return float(text) if text else None


def _with_typed_speeds(who: Combatant) -> Combatant:
    stats = Stats.of(who)
    if not stats.speeds_in_words:
        return who
    typed = replace(stats, speeds=read_speeds(stats.speeds_in_words), speeds_in_words="")
    return replace(who, sheets=who.sheets.holding({Stats.slot: typed}))


def _copied(old: State2) -> Stats:
    return Stats.of(old.likeness) if old.likeness else Stats()


_FIELDS: dict[str, Callable[[State2], Any]] = {
    "types": lambda old: old.likeness.types if old.likeness else tuple(filter(None, old.word.split("/"))),
    "speeds": lambda old: listed_speeds(_with_typed_speeds(old.likeness)) if old.likeness else old.modifiers,
    "moves": lambda old: tuple(_copied(old).pp),
    "skills": lambda old: _copied(old).skills,
    "items": lambda old: tuple(old.word.split()),
    "keys": lambda old: tuple(map(int, old.word.split())),
    "initiative": lambda old: _initiative(old.word),
    "real": lambda old: _initiative(old.word.partition("/")[0]),
    "lent": lambda old: _initiative(old.word.partition("/")[2]),
    "sets": lambda old: old.modifiers.get("sets of dice", 1),
    "last": lambda old: old.modifiers.get("last", 1),
    "calm": lambda old: old.word == "calm",
    "held": lambda old: old.word == "hold",
    "has_saved": lambda old: bool(old.number),
}
"""By a memo's field. Any other was the number if it is one, and else the word."""


def new_id(id: str) -> str:
    first = first_copy(id)
    return _RENAMED.get(first, first) + id.removeprefix(first)


def new_state(old: State2, shape: type[Memo] | None = None, order: int = 0) -> EffectState:
    memo = {}
    for name, default in asdict(shape()).items() if shape else ():
        memo[name] = _FIELDS[name](old) if name in _FIELDS else old.number if isinstance(default, int) else old.word
    if "face" in memo:  # A helping die had two numbers.
        memo["attack"] = old.other or 0
    holds_figures = old.likeness or not {"speeds", "sets", "last"} & memo.keys()
    alike = {name: value for name, value in asdict(old).items() if name in EffectState.__struct_fields__}
    return EffectState(
        **alike,
        target=old.other,
        order=order,
        figures=old.modifiers if holds_figures else {},
        memo=as_saved(shape(**memo)) if shape else {},
    )


def new_effects(effects: dict[str, State2]) -> dict[str, EffectState]:
    """They were saved from the oldest."""
    named = ((new_id(id), old) for id, old in effects.items())
    return {id: new_state(old, effect_called(id).remembers, order) for order, (id, old) in enumerate(named)}


def new_row(who: Combatant) -> Combatant:
    who = _with_typed_speeds(who)
    if Fighter2.slot not in who.sheets:
        return who
    old = Fighter2.of(who)
    statuses = {id: new_state(one, OfTypes if id == "tera" else None) for id, one in old.statuses.items()}
    fighter = replace(Fighter(**asdict(old)), effects=new_effects(old.effects), statuses=statuses)
    return replace(who, sheets=who.sheets.without(Fighter2.slot).holding({Fighter.slot: fighter}))


def new_owed(old: Owed2) -> Owed:
    alike = {name: value for name, value in asdict(old).items() if name in Owed.__struct_fields__}
    roll, effect = f"save {old.key} {old.index}" if old.used else old.roll, new_id(old.effect)
    state = new_state(old.borne, effect_called(effect).remembers)
    return replace(Owed(**alike), effect=effect, roll=roll, state=state)
