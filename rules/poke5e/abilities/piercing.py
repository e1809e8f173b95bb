"""Abilities that get a move past its target's defences."""

from rules.dice.checks import Term
from rules.poke5e.abilities.vocabulary import BREAKS_GUARDS, FORM, GUARD, SCREENS, UNBREAKABLE, comes_of, of_type, only
from rules.poke5e.effects.active import active_on
from rules.poke5e.effects.builtin.conditions import POISONS
from rules.poke5e.effects.changes.giving import THIS_MOVE, give
from rules.poke5e.effects.effect import Active, Effect
from rules.poke5e.effects.records.strike import NOBODY, Strike, Use
from rules.poke5e.effects.registry import ability, lasting
from rules.poke5e.moves.vocabulary.plans import ignores_immunity

_PROTECTIONS = (
    "ac",
    "immune_to",
    "absorbs",
    "resists",
    "halves",
    "defending",
    "attacked",
    "never",
    "refuses_status",
    "suspends_statuses",
    "receiving",
    "testing",
    "anchored",
    "keeps_item",
)


def _past_resistance(me: Active, strike: Strike) -> None:
    if strike.harm:
        strike.harm.ignores_resistance = True


def _past_a_substitute(me: Active, strike: Strike) -> None:
    if strike.harm and "substitute" in strike.pierced:
        strike.harm.past_temp_hp = True


ability("scrappy", Effect(attacking=only(of_type("normal", "fighting"), ignores_immunity)))
ability("corrosion", Effect(attacking=only(of_type("poison"), ignores_immunity), ignores_status_immunity=POISONS))
ability("tinted-lens", Effect(attacking=_past_resistance))
ability(
    "infiltrator",
    Effect(
        pierces=lambda me, strike, other: comes_of(other, *SCREENS, "substitute", "mist", "safeguard"),
        attacking=_past_a_substitute,
    ),
)
ability(
    "unseen-fist piercing-drill",
    Effect(pierces=lambda me, strike, other: strike.melee and comes_of(other, "protect", "detect")),
)
ability(
    "stalwart propeller-tail",
    Effect(tags=("unswerving",), suppresses=lambda me, other: "redirects" in other.effect.tags),
)


def _is_a_guard(me: Active, strike: Strike, other: Active) -> bool:
    effect = other.effect
    if other.kind != "ability":
        return GUARD in effect.tags
    if {FORM, UNBREAKABLE} & set(effect.tags) or strike.type in effect.vulnerable_to:
        return GUARD in effect.tags
    return effect.to_be_hit_edge == "disadvantage" or any(getattr(effect, name) for name in _PROTECTIONS)


def _holds_fast(effect: Active) -> bool:
    return effect.kind == "ability" and (effect.effect.anchored or effect.id == "sticky-hold")


_LOOSENED = lasting("*.loosened", Effect(suppresses=lambda me, other: _holds_fast(other)))


def _loosen(me: Active, use: Use) -> None:
    """Switching and stealing look at the target's own effects, and not at those that a strike has left it."""
    for target in use.targets:
        if any(map(_holds_fast, active_on(me.battle, target))):
            give(me, target, _LOOSENED, THIS_MOVE)


ability("mold-breaker teravolt turboblaze", Effect(pierces=_is_a_guard, before_move=_loosen, tags=(BREAKS_GUARDS,)))


def _unaware(me: Active, strike: Strike) -> None:
    """Only the figures go: whatever else the target's effects do still counts."""
    if strike.target is NOBODY or strike.target.key == me.who.key:
        return
    changed = {
        one.name for one in active_on(me.battle, strike.target) if one.kind in ("move", "status") and one.changes()
    }
    strike.ac = [term for term in strike.ac if term.label not in changed]
    if strike.save:
        strike.save.terms = [term for term in strike.save.terms if term.label not in changed]
    for one in active_on(me.battle, strike.target):
        term = Term(one.name, one.figure(one.effect.to_be_hit))
        if one.kind == "move" and strike.attack and term in strike.attack.terms:
            strike.attack.terms.remove(term)


def _changes_scores(me: Active, strike: Strike, other: Active) -> bool:
    return other.kind == "move" and strike.lands == "save" and bool(other.effect.scores)


ability("unaware", Effect(last_word=_unaware, pierces=_changes_scores))
