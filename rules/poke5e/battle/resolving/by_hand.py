"""Damage that the GM deals with `hit`, dressed as a use so that abilities and reactions can answer it."""

from collections.abc import Sequence

from rules.engine.needs import Needs
from rules.model.state import Combatant
from rules.poke5e.data.move_record import Move
from rules.poke5e.effects.active import active_on, own_effects
from rules.poke5e.effects.battle import Battle
from rules.poke5e.effects.changes.hit_points import deal, harm_to
from rules.poke5e.effects.changes.saves import strain_concentration
from rules.poke5e.effects.figures import defend
from rules.poke5e.effects.records.asked import Asked
from rules.poke5e.effects.records.harm import Harm
from rules.poke5e.effects.records.strike import NOBODY, Outcome, Strike, Use
from rules.poke5e.moves.lookup import move_of
from rules.text.words import listed

_HIT = Move("hit", "hit", "", (), 0, "")


def _say_what_was_passed_by(battle: Battle, harm: Harm) -> None:
    labels = (step.label for step in harm_to(battle, harm.target, "").steps)
    if causes := [label for label in dict.fromkeys(labels) if all(step.label != label for step in harm.steps)]:
        battle.play.say(f"With no type the damage is exact, so {listed(causes)} did not act on it.", topic="aside")


def _outcome(use: Use, harm: Harm, dealt: int) -> Outcome:
    who = harm.target
    strike = Strike(use, who, 0, "auto", harm.type, "", "damage", harm=harm)
    outcome = Outcome(strike, landed=bool(harm.multiplier), struck=True, hits=1, rolled=use.asked.total or 0)
    outcome.dealt, outcome.fainted = dealt, outcome.target.fainted and not who.fainted
    return outcome


def _land_exactly(use: Use, who: Combatant, amount: int) -> tuple[Harm, int]:
    """With no type, only the reactions that have answered it can change it."""
    battle, harm = use.battle, Harm(who, "", ())
    is_defended = any(one.effect.defending for one in own_effects(battle.play, who))
    if is_defended:
        defend(harm, (me for me in active_on(battle, who) if me.borne.passing))
    dealt = deal(battle, harm, amount)
    if is_defended and dealt and not battle.play.terse:
        _say_what_was_passed_by(battle, harm)
    return harm, dealt


def _land_with_its_type(use: Use, who: Combatant, amount: int) -> tuple[Harm, int]:
    """Ruling: abilities take it for a move that hit, though for no attack."""
    battle = use.battle
    theirs, harm = active_on(battle, who), harm_to(battle, who, use.asked.type)
    dealt = deal(battle, harm, amount)
    for me in theirs:
        if me.effect.when_struck and not move_of(battle.play, me.origin):
            me.effect.when_struck(me, _outcome(use, harm, dealt))
    return harm, dealt


def make_hit(battle: Battle, targets: Sequence[Combatant], asked: Asked, with_outcomes: bool) -> Use:
    """`asked.total` is its amount. Outcomes are costly, and only a reaction has need of them."""
    play, land = battle.play, _land_with_its_type if asked.type else _land_exactly
    use = Use(battle, NOBODY, _HIT, list(targets), Needs(play), asked, "hit", damaging=True)
    for who in targets:
        harm, dealt = land(use, play.now(who), asked.total or 0)
        strain_concentration(battle, who, dealt)
        if with_outcomes:
            use.outcomes.append(_outcome(use, harm, dealt))
    return use
