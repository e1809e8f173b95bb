"""Damage that the GM deals with `hit`, dressed as a use so that abilities and reactions can answer it."""

from collections.abc import Sequence

from rules.common.attacks import note_hit
from rules.engine.needs import Needs
from rules.model.state import Combatant
from rules.poke5e.data.move_record import Move
from rules.poke5e.effects.active import active_on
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


def _harm(battle: Battle, who: Combatant, type: str) -> Harm:
    """With no type it is exact, but for the reactions that have answered it."""
    if type:
        return harm_to(battle, who, type)
    return defend(Harm(who, "", ()), (me for me in active_on(battle, who) if me.borne.passing))


def _say_what_was_passed_by(battle: Battle, harm: Harm) -> None:
    labels = (step.label for step in harm_to(battle, harm.target, "").steps)
    if causes := [label for label in dict.fromkeys(labels) if all(step.label != label for step in harm.steps)]:
        battle.play.say(f"With no type the damage is exact, so {listed(causes)} did not act on it.", topic="aside")


def _land(use: Use, who: Combatant, amount: int) -> Outcome:
    """Ruling: with a type, abilities take it for a move that hit, though for no attack."""
    battle, type = use.battle, use.asked.type
    theirs, harm = active_on(battle, who), _harm(battle, who, type)
    strike = Strike(use, who, 0, "auto", type, "", "damage", harm=harm)
    outcome = Outcome(strike, landed=bool(harm.multiplier), struck=True, hits=1, rolled=amount)
    outcome.dealt = deal(battle, harm, amount)
    outcome.fainted = outcome.target.fainted and not who.fainted
    note_hit(use.play, who)
    if type:
        for me in theirs:
            if me.effect.when_struck and not move_of(use.play, me.origin):
                me.effect.when_struck(me, outcome)
    elif outcome.dealt and theirs and not use.play.terse:
        _say_what_was_passed_by(battle, harm)
    strain_concentration(battle, who, outcome.dealt)
    return outcome


def make_hit(battle: Battle, targets: Sequence[Combatant], asked: Asked) -> Use:
    """`asked.total` is its amount."""
    play = battle.play
    use = Use(battle, NOBODY, _HIT, list(targets), Needs(play), asked, "hit", damaging=True)
    use.outcomes = [_land(use, play.now(who), asked.total or 0) for who in targets]
    return use
