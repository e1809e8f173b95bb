"""The usual moments for a reaction. With `before`, the move that it answers is settled again after it."""

from collections.abc import Callable

from rules.model.state import Combatant
from rules.poke5e.effects.figures import are_allies
from rules.poke5e.effects.rule import Reaction
from rules.poke5e.effects.strike import Outcome


def when(happened: Callable[[Outcome], object], before: bool = False, allies: bool = False) -> Reaction:
    """Another's move has done this to the row, or with `allies` to any of its side."""

    def answers(who: Combatant, outcome: Outcome) -> object:
        target = outcome.strike.target
        concerned = are_allies(who, target) if allies else who.key == target.key
        return concerned and outcome.strike.user.key != who.key and happened(outcome)

    return Reaction(answers, before)


def when_hit(before: bool = False, scope: str = "", allies: bool = False) -> Reaction:
    """By an attack: any, or a "melee" or "ranged" one."""
    return when(lambda outcome: outcome.hit and scope in ("", outcome.strike.scope), before, allies)


def when_attacked(before: bool = False, scope: str = "", allies: bool = False) -> Reaction:
    """Hit or miss."""
    return when(lambda outcome: outcome.strike.attack and scope in ("", outcome.strike.scope), before, allies)


def when_damaged(before: bool = False, allies: bool = False) -> Reaction:
    return when(lambda outcome: outcome.dealt, before, allies)


def when_affected(before: bool = False, allies: bool = False) -> Reaction:
    """By any damage or effect."""
    return when(lambda outcome: outcome.landed or outcome.dealt or outcome.waiting, before, allies)


def when_failing_a_save(before: bool = False) -> Reaction:
    return when(lambda outcome: outcome.failed_save, before)


def when_given_a_status(before: bool = False, allies: bool = False) -> Reaction:
    return when(lambda outcome: outcome.statuses, before, allies)
