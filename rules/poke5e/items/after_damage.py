"""Held items that heal or hurt their holder when its move deals damage."""

from rules.poke5e.engine import on
from rules.poke5e.engine.changes.damage import hurts
from rules.poke5e.engine.changes.hit_points import heals
from rules.poke5e.engine.effects.effect import Active, Effect
from rules.poke5e.engine.effects.registry import item
from rules.poke5e.engine.records.strike import Outcome, Use


def _is_first(me: Active, use: Use, roll: int = 0) -> bool:
    """Whether the item has yet to act on a damage roll."""
    key = f"{me.id} {roll}"
    use.tally[key] = use.tally.get(key, 0) + 1
    return use.tally[key] == 1


def _life_orb(me: Active, outcome: Outcome) -> None:
    """Ruling: it adds to each separate attack, and to a roll that several targets share, and costs as often."""
    if outcome.dealt and any(one.source.id == me.id for one in outcome.strike.modifiers.of("amount")):
        rolls = [index for index in outcome.hit_with or [outcome.strike.index] if _is_first(me, outcome.use, index)]
        hurts(me, me.who, len(rolls) * me.pb)


def _shell_bell(me: Active, outcome: Outcome) -> None:
    if outcome.dealt and _is_first(me, outcome.use):
        heals(me, me.who, me.pb)


def _big_root(me: Active, outcome: Outcome) -> None:
    if outcome.dealt and (outcome.strike.drain or outcome.healed) and _is_first(me, outcome.use):
        heals(me, me.who, me.roll(1, 12))


def _big_root_at_last(me: Active, use: Use) -> None:
    """For a move that heals only once all of its damage is dealt."""
    for outcome in use.outcomes:
        _big_root(me, outcome)


item("life-orb", Effect(on.striking(_life_orb), damage=lambda me: me.pb))
item("shell-bell", Effect(on.striking(_shell_bell)))
item("big-root", Effect(on.striking(_big_root) | on.after_move(_big_root_at_last)))
