"""Abilities that get a move past its target's defences."""

from rules.poke5e.abilities.vocabulary import BREAKS_GUARDS, FORM, GUARD, SCREENS, UNBREAKABLE, comes_of, of_type, only
from rules.poke5e.engine import on
from rules.poke5e.engine.changes.giving import THIS_MOVE, give
from rules.poke5e.engine.effects.active import active_on
from rules.poke5e.engine.effects.effect import Active, Effect
from rules.poke5e.engine.effects.registry import ability, lasting
from rules.poke5e.engine.records.modifiers import Modifier
from rules.poke5e.engine.records.strike import Strike, Use
from rules.poke5e.statuses.ailments import POISONS
from rules.poke5e.vocabulary.plans import ignores_immunity


def _protects(effect: Effect) -> bool:
    by_type = effect.immune_to or effect.absorbs or effect.resists or effect.halves
    handles = effect.handles(on.matchup, on.defending, on.attacked, on.refuses_status, on.receiving, on.testing)
    holds_fast = {"anchored", "keeps-item"}.intersection(effect.traits)
    return bool(effect.ac or by_type or effect.never or handles or holds_fast or "suspends-statuses" in effect.tags)


def _past_resistance(me: Active, strike: Strike) -> None:
    if strike.harm:
        strike.harm.ignore_resistance()


def _past_a_substitute(me: Active, strike: Strike) -> None:
    if strike.harm and "substitute" in strike.pierced:
        strike.harm.pass_temp_hp()


ability("scrappy", Effect(on.basis(only(of_type("normal", "fighting"), ignores_immunity))))
ability(
    "corrosion",
    Effect(
        on.basis(only(of_type("poison"), ignores_immunity))
        | on.overcomes_immunity(lambda me, status: status in POISONS)
    ),
)
ability("tinted-lens", Effect(on.basis(_past_resistance)))
ability(
    "infiltrator",
    Effect(
        on.pierces(lambda me, strike, other: comes_of(other, *SCREENS, "substitute", "mist", "safeguard"))
        | on.basis(_past_a_substitute)
    ),
)
ability(
    "unseen-fist piercing-drill",
    Effect(on.pierces(lambda me, strike, other: strike.melee and comes_of(other, "protect", "detect"))),
)
ability(
    "stalwart propeller-tail",
    Effect(on.suppresses(lambda me, other: "redirects" in other.effect.tags), tags=("unswerving",)),
)


def _is_a_guard(me: Active, strike: Strike, other: Active) -> bool:
    effect = other.effect
    if other.kind != "ability":
        return GUARD in effect.tags
    if {FORM, UNBREAKABLE} & set(effect.tags) or strike.type in effect.vulnerable_to:
        return GUARD in effect.tags
    return effect.to_be_hit_edge == "disadvantage" or _protects(effect)


def _holds_fast(effect: Active) -> bool:
    return effect.kind == "ability" and ("anchored" in effect.effect.traits or effect.id == "sticky-hold")


_LOOSENED = lasting("*.loosened", Effect(on.suppresses(lambda me, other: _holds_fast(other))))


def _loosen(me: Active, use: Use) -> None:
    """Switching and stealing look at the target's own effects, and not at those that a strike has left it."""
    for target in use.targets:
        if any(map(_holds_fast, active_on(me.battle, target))):
            give(me, target, _LOOSENED, THIS_MOVE)


ability(
    "mold-breaker teravolt turboblaze", Effect(on.pierces(_is_a_guard) | on.before_move(_loosen), tags=(BREAKS_GUARDS,))
)


def _unaware(me: Active, strike: Strike) -> None:
    """Only the figures go: whatever else the target's effects do still counts."""

    def is_a_change(one: Modifier) -> object:
        other = one.source
        if not isinstance(other, Active) or other.who.key == me.who.key or one.operation != "add":
            return False
        if one.kind == "attack":
            return other.kind == "move" and other.effect.to_be_hit
        return one.kind in ("ac", "test") and other.kind in ("move", "status") and other.changes()

    strike.ignore(is_a_change)


def _changes_scores(me: Active, strike: Strike, other: Active) -> bool:
    return other.kind == "move" and strike.lands == "save" and bool(other.effect.scores)


ability("unaware", Effect(on.basis(_unaware) | on.pierces(_changes_scores)))
