"""More of what can follow from a move, besides the effects and statuses that the engine itself can read."""

from collections.abc import Callable
from fractions import Fraction

from rules.model.state import Combatant
from rules.poke5e.data.lookup import move_of
from rules.poke5e.data.wording import count_and_sides
from rules.poke5e.engine.changes.consequences import Amount, Side, amount_for, row_on
from rules.poke5e.engine.changes.damage import deal, hurt, hurts
from rules.poke5e.engine.changes.ending import amend
from rules.poke5e.engine.changes.giving import Lasts
from rules.poke5e.engine.changes.hit_points import heal
from rules.poke5e.engine.changes.statuses import relieve
from rules.poke5e.engine.changes.switching import switch_out
from rules.poke5e.engine.effects.effect import Active, tier
from rules.poke5e.engine.effects.rule import Consequence
from rules.poke5e.engine.records.harm import Harm, Origin
from rules.poke5e.engine.records.strike import Outcome
from rules.poke5e.vocabulary.questions import is_airborne


def counting_this_turn(outcome: Outcome) -> Lasts:
    """For an effect that acts as its bearer's turn ends: it does so once for each round of the move's duration."""
    return Lasts(outcome.use.rounds, counts_this_turn=True)


def cures(*statuses: str, side: Side = "target") -> Consequence:
    """With none named, it cures every ailment."""
    return lambda outcome: relieve(outcome.battle, row_on(outcome, side), statuses)


def takes(side: Side, amount: Amount, type: str = "") -> Consequence:
    """Damage besides the move's own."""

    def apply(outcome: Outcome) -> None:
        who, move = row_on(outcome, side), outcome.move
        harm = Harm(Origin.LINGERING, who, type, source=outcome.user, cause=move.id)
        hurt(outcome.battle, harm, amount_for(amount, outcome), move.name)

    return apply


def regains(side: Side, amount: Amount) -> Consequence:
    def apply(outcome: Outcome) -> None:
        outcome.healed += heal(outcome.battle, row_on(outcome, side), amount_for(amount, outcome), outcome.move.name)

    return apply


def switches_out(side: Side) -> Consequence:
    return lambda outcome: switch_out(outcome.battle, row_on(outcome, side), outcome.move.id, forced=side == "target")


def comes_down(side: Side, how: str) -> Consequence:
    """From the air, with no fall. `how` is such as "lands"."""

    def apply(outcome: Outcome) -> None:
        play, who = outcome.use.play, row_on(outcome, side)
        if is_airborne(outcome.battle, who):
            play.game.mechanics.touch_down(play, who)
            play.announce("{} {}.", who, how)

    return apply


def says(sentence: str) -> Consequence:
    """Tell the GM a result that changes no figure. It may hold {user} and {target}."""
    return lambda outcome: outcome.use.play.say(sentence.format(user=outcome.user.name, target=outcome.target.name))


def moves_dice(me: Active) -> tuple[int, int]:
    """The dice of the move that gave an effect, at its user's level."""
    move = move_of(me.play, me.origin)
    return count_and_sides(move.dice[tier(me.level)] if move and move.dice else "")


def damage_over_time(me: Active, who: Combatant, amount: int, type: str, share: Fraction | int = 1) -> int:
    """Have a move's effect deal damage. The first has STAB if the move dealt none before."""
    stab = me.state.stab
    if stab:
        amend(me, stab=0)
    total = int((amount + stab) * share)
    if total != amount:
        terms = f"{amount} + {stab} STAB" if stab else str(amount)
        me.play.say(f"{terms}{'' if share == 1 else f', ×{share} for the save'} = {total}.", topic="working")
    return hurts(me, who, total, type, is_rolled=True)


def ticks(type: str, dice: tuple[int, int] | None = None, adds_move: bool = False) -> Callable[[Active], int]:
    """For `turn_start` or `turn_end`: the bearer takes these dice, or else the move's own."""

    def tick(me: Active) -> int:
        count, sides = dice or moves_dice(me)
        rolled = me.roll(count, sides)
        me.play.say(f"{me.name}: {rolled} on {count}d{sides}.", topic="working")
        return damage_over_time(me, me.who, rolled + (me.state.power if adds_move else 0), type)

    return tick


def take_real_hp(outcome: Outcome, who: Combatant, amount: int) -> None:
    """Take real HP that nothing can spare."""
    harm = Harm(Origin.COST, who, "", source=outcome.user, cause=outcome.move.id)
    deal(outcome.battle, harm, amount, outcome.move.name)


def cure_or_say(outcome: Outcome, statuses: tuple[str, ...] = ()) -> bool:
    """Cure the target, or say that it has nothing to cure. Return whether it had."""
    cured = relieve(outcome.battle, outcome.target, statuses)
    if not cured:
        outcome.use.play.say(f"{outcome.target.name} has nothing that it cures.")
    return bool(cured)
