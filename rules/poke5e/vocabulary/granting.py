"""The usual shapes of a move that only gives an effect."""

from collections.abc import Callable
from typing import Any

from rules.poke5e.engine.changes.consequences import only_if, target_gets, user_gets
from rules.poke5e.engine.changes.giving import Lasts
from rules.poke5e.engine.effects.effect import Effect
from rules.poke5e.engine.effects.rule import Consequences, Rule
from rules.poke5e.engine.records.strike import Outcome
from rules.poke5e.vocabulary.consequences import says


def for_user(effect: Effect, lasts: Lasts | None = None, **changes: Any) -> Rule:
    return Rule(aims="self", on_hit=target_gets(effect, lasts, **changes))


def for_allies(effect: Effect, lasts: Lasts | None = None) -> Rule:
    """The user and those named."""
    return Rule(aims="allies", on_hit=target_gets(effect, lasts))


def for_allies_if(holds: Callable[[Outcome], object], effect: Effect, gist: str, lasts: Lasts | None = None) -> Rule:
    gives = only_if(holds, target_gets(effect, lasts), says("It does nothing for {target}."))
    return Rule(aims="allies", on_hit=gives, gist=gist)


def for_everyone(effect: Effect, about: str, lasts: Lasts | None = None) -> Rule:
    """An area round the user, which covers all who are out."""
    return Rule(aims="field", then=user_gets(Effect(spreads=effect, about=about, tags=("zone",)), lasts), gist=about)


def unless_it_saves(effect: Effect, lasts: Lasts | None = None, **changes: Any) -> Rule:
    return Rule(on_failed_save=target_gets(effect, lasts, **changes))


def on_natural(face: int, consequences: Consequences) -> Rule:
    """An attack whose only rule is what follows from a high die."""
    return Rule(on_natural=((face, consequences),))
