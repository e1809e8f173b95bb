"""The vocabulary of what can follow from a move. Each word gives a function of the move's outcome on one target."""

from collections.abc import Callable, Mapping
from fractions import Fraction
from typing import Any, Literal

from msgspec import Struct
from msgspec.structs import replace

from rules.model.state import Combatant
from rules.poke5e.effects.active import active_on
from rules.poke5e.effects.builtin.conditions import AILMENTS
from rules.poke5e.effects.changes.ending import amend
from rules.poke5e.effects.changes.giving import Lasts, place, timed
from rules.poke5e.effects.changes.hit_points import deal, heal, hurt, hurts, make_faint
from rules.poke5e.effects.changes.statuses import inflict, relieve
from rules.poke5e.effects.changes.summoning import summon
from rules.poke5e.effects.changes.switching import switch_out
from rules.poke5e.effects.effect import Active, Effect, tier
from rules.poke5e.effects.records.harm import Harm
from rules.poke5e.effects.records.strike import Outcome
from rules.poke5e.effects.rule import Consequence, Consequences, each
from rules.poke5e.effects.sheets import Borne
from rules.poke5e.moves.lookup import move_of
from rules.poke5e.moves.vocabulary.questions import height
from rules.poke5e.moves.wording import count_and_sides

Side = Literal["target", "user"]
Amount = int | Callable[[Outcome], int]


def _row(outcome: Outcome, side: Side) -> Combatant:
    return outcome.target if side == "target" else outcome.user


def _amount(amount: Amount, outcome: Outcome) -> int:
    return amount if isinstance(amount, int) else amount(outcome)


def from_move(outcome: Outcome) -> Borne:
    """Return what an effect keeps of the use that gave it."""
    use, strike = outcome.use, outcome.strike
    level = use.user.level or 1
    stab = use.battle.edition.stab(level) * (2 if strike.stab_doubled else 1)
    return Borne(
        by=use.user.key,
        concentration=use.concentration,
        level=level,
        power=strike.power,
        dc=strike.total_dc,
        stab=stab if strike.stab and not strike.damaging else 0,
        word=use.asked.pick or use.asked.type,
        other=strike.target.key or None,
    )


class Gives(Struct, frozen=True):
    side: Side
    effect: Effect
    lasts: Lasts | Callable[[Outcome], Lasts] | None
    remembered: Mapping[str, Any]

    def __call__(self, outcome: Outcome) -> bool:
        lasts = self.lasts(outcome) if callable(self.lasts) else self.lasts or Lasts(outcome.use.rounds)
        values = {name: value(outcome) if callable(value) else value for name, value in self.remembered.items()}
        borne, who = timed(replace(from_move(outcome), **values), lasts), _row(outcome, self.side)
        shields = [me for me in active_on(outcome.battle, who) if me.id not in outcome.strike.pierced]
        took = place(outcome.battle, who, self.effect.id_from(outcome.move.id), borne, shields)
        if took and self.effect.holds_status and self.side == "target":
            outcome.statuses.append(self.effect.holds_status)
        return took


def target_gets(effect: Effect, lasts: Lasts | Callable[[Outcome], Lasts] | None = None, **remembered: Any) -> Gives:
    """It lasts for the move's duration, or for the fight if the move has none.

    `remembered` are fields of `Borne`, such as `stacks` or `number`: values, or functions of the outcome.
    """
    return Gives("target", effect, lasts, remembered)


def user_gets(effect: Effect, lasts: Lasts | Callable[[Outcome], Lasts] | None = None, **remembered: Any) -> Gives:
    return Gives("user", effect, lasts, remembered)


def counting_this_turn(outcome: Outcome) -> Lasts:
    """For an effect that acts as its bearer's turn ends: it does so once for each round of the move's duration."""
    return Lasts(outcome.use.rounds, counts_this_turn=True)


class Inflicts(Struct, frozen=True):
    side: Side
    statuses: tuple[str, ...]
    rounds: Amount | None

    def __call__(self, outcome: Outcome) -> None:
        for id in self.statuses:
            rounds = None if self.rounds is None else _amount(self.rounds, outcome)
            pierced = outcome.strike.pierced if self.side == "target" else ()
            took = inflict(outcome.battle, _row(outcome, self.side), id, outcome.user, rounds, pierced)
            if took and self.side == "target":
                outcome.statuses.append(id)


def target_is(*statuses: str, rounds: Amount | None = None) -> Inflicts:
    """Without `rounds`, each lasts as long as that status does by itself."""
    return Inflicts("target", statuses, rounds)


def user_is(*statuses: str, rounds: Amount | None = None) -> Inflicts:
    return Inflicts("user", statuses, rounds)


class OnlyIf(Struct, frozen=True):
    holds: Callable[[Outcome], object]
    then: Consequences
    otherwise: Consequences = ()

    def __call__(self, outcome: Outcome) -> None:
        for consequence in each(self.then if self.holds(outcome) else self.otherwise):
            consequence(outcome)


def only_if(holds: Callable[[Outcome], object], then: Consequences, otherwise: Consequences = ()) -> OnlyIf:
    return OnlyIf(holds, then, otherwise)


class Summons(Struct, frozen=True):
    tag: str
    effect: Effect | None
    rounds: int | None

    def __call__(self, outcome: Outcome) -> None:
        borne = replace(from_move(outcome), rounds=self.rounds or outcome.use.rounds, word=outcome.move.id)
        summon(outcome.battle, outcome.user, self.tag, borne, self.effect.id if self.effect else "")


def summons(tag: str, effect: Effect | None = None, rounds: int | None = None) -> Summons:
    """Bring a weather or terrain. `effect` stands on everyone, besides that weather's own."""
    return Summons(tag, effect, rounds)


def cures(*statuses: str, side: Side = "target") -> Consequence:
    """With none named, it cures every ailment."""
    return lambda outcome: relieve(outcome.battle, _row(outcome, side), statuses or AILMENTS)


def takes(side: Side, amount: Amount, type: str = "", reason: str = "") -> Consequence:
    """Damage besides the move's own. A `reason` of "recoil" makes it that."""

    def apply(outcome: Outcome) -> None:
        who, move = _row(outcome, side), outcome.move
        hurt(outcome.battle, who, _amount(amount, outcome), type, move.name, outcome.user, reason or move.id)

    return apply


def regains(side: Side, amount: Amount) -> Consequence:
    def apply(outcome: Outcome) -> None:
        outcome.healed += heal(outcome.battle, _row(outcome, side), _amount(amount, outcome), outcome.move.name)

    return apply


class Faints(Struct, frozen=True):
    side: Side

    def __call__(self, outcome: Outcome) -> None:
        make_faint(outcome.battle, _row(outcome, self.side))


def faints(side: Side) -> Consequence:
    return Faints(side)


def switches_out(side: Side) -> Consequence:
    return lambda outcome: switch_out(outcome.battle, _row(outcome, side), outcome.move.id, forced=side == "target")


def lands(side: Side) -> Consequence:
    """It comes down, if it has a height."""

    def apply(outcome: Outcome) -> None:
        play, who = outcome.use.play, _row(outcome, side)
        if height(outcome.battle, who):
            play.game.mechanics.touch_down(play, who)
            play.announce("{} comes down to the ground.", who)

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
    stab = me.borne.stab
    if stab:
        amend(me, stab=0)
    total = int((amount + stab) * share)
    if total != amount:
        terms = f"{amount} + {stab} STAB" if stab else str(amount)
        me.play.say(f"{terms}{'' if share == 1 else f', ×{share} for the save'} = {total}.", topic="working")
    return hurts(me, who, total, type)


def ticks(type: str, dice: tuple[int, int] | None = None, adds_move: bool = False) -> Callable[[Active], int]:
    """For `turn_start` or `turn_end`: the bearer takes these dice, or else the move's own."""

    def tick(me: Active) -> int:
        count, sides = dice or moves_dice(me)
        rolled = me.roll(count, sides)
        me.play.say(f"{me.name}: {rolled} on {count}d{sides}.", topic="working")
        return damage_over_time(me, me.who, rolled + (me.borne.power if adds_move else 0), type)

    return tick


def take_real_hp(outcome: Outcome, who: Combatant, amount: int) -> None:
    """Take real HP that nothing can spare."""
    harm = Harm(who, "", (), outcome.user, reason=outcome.move.id, exact=True, past_temp_hp=True)
    deal(outcome.battle, harm, amount, outcome.move.name)


def cure_or_say(outcome: Outcome, statuses: tuple[str, ...] = AILMENTS) -> bool:
    """Cure the target, or say that it has nothing to cure. Return whether it had."""
    cured = relieve(outcome.battle, outcome.target, statuses)
    if not cured:
        outcome.use.play.say(f"{outcome.target.name} has nothing that it cures.")
    return bool(cured)
