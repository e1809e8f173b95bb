"""Held items that heal or hurt their holder when its move deals damage."""

from rules.poke5e.effects.changes.hit_points import heals, hurts
from rules.poke5e.effects.effect import Active, Effect
from rules.poke5e.effects.records.strike import Outcome, Use
from rules.poke5e.effects.registry import item
from rules.poke5e.effects.sheets import Memory


def _begin_afresh(me: Active, use: Use) -> None:
    tried = Memory.of(me.now).tried
    Memory.edit(me.play, me.who, tried={key: count for key, count in tried.items() if not key.startswith(me.id)})


def _is_first(me: Active, roll: int = 0) -> bool:
    """Whether the item has yet to act on a damage roll. The holder remembers, as a player's save may come later."""
    tried, key = Memory.of(me.now).tried, f"{me.id} {roll}"
    Memory.edit(me.play, me.who, tried={**tried, key: 1})
    return key not in tried


def _life_orb(me: Active, outcome: Outcome) -> None:
    """Ruling: it adds to each separate attack, and to a roll that several targets share, and costs as often."""
    if outcome.dealt and any(term.label == me.name for term in outcome.strike.bonus):
        rolls = [index for index in outcome.hit_with or [outcome.strike.index] if _is_first(me, index)]
        hurts(me, me.who, len(rolls) * me.pb)


def _shell_bell(me: Active, outcome: Outcome) -> None:
    if outcome.dealt and _is_first(me):
        heals(me, me.who, me.pb)


def _big_root(me: Active, outcome: Outcome) -> None:
    if outcome.dealt and (outcome.strike.drain or outcome.healed) and _is_first(me):
        heals(me, me.who, me.roll(1, 12))


def _big_root_at_last(me: Active, use: Use) -> None:
    """For a move that heals only once all of its damage is dealt."""
    for outcome in use.outcomes:
        _big_root(me, outcome)


item("life-orb", Effect(damage=lambda me: me.pb, before_move=_begin_afresh, on_strike=_life_orb))
item("shell-bell", Effect(before_move=_begin_afresh, on_strike=_shell_bell))
item("big-root", Effect(before_move=_begin_afresh, on_strike=_big_root, after_move=_big_root_at_last))
