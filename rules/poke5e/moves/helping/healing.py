"""Moves that heal: at once, later, or turn by turn."""

from collections.abc import Callable
from fractions import Fraction

from rules.poke5e.engine import on
from rules.poke5e.engine.changes.consequences import target_gets
from rules.poke5e.engine.changes.ending import end, end_effects_of
from rules.poke5e.engine.changes.giving import THIS_TURN, THROUGH_USERS_NEXT_TURN, UNTIL_ITS_TURN, Lasts
from rules.poke5e.engine.changes.hit_points import heals
from rules.poke5e.engine.changes.statuses import inflict, why_status_fails
from rules.poke5e.engine.effects.effect import Active, Effect
from rules.poke5e.engine.effects.memos import Memo
from rules.poke5e.engine.effects.registry import declare, lasting
from rules.poke5e.engine.effects.rule import Rule
from rules.poke5e.engine.effects.weather import in_scene
from rules.poke5e.engine.records.strike import Outcome, Strike, Use
from rules.poke5e.vocabulary.consequences import comes_down, cures
from rules.poke5e.vocabulary.plans import double_dice_if, times_if
from rules.poke5e.vocabulary.questions import in_sun, is_airborne, stockpiled
from rules.poke5e.vocabulary.side_rolls import (
    best_healing,
    dice_of,
    has_a_real_sum,
    its_sum,
    roll_again,
    roll_aside,
    with_span,
)


def _more_in(tag: str) -> Callable[[Strike], None]:
    """MOVE counts twice."""
    return lambda strike: strike.add_healing(strike.power) if in_scene(strike.battle, tag) else None


def _is_night(strike: Strike) -> bool:
    return in_scene(strike.battle, "night")


def _for_another(use: Use) -> str | None:
    if use.targets and all(who.key != use.user.key for who in use.targets):
        return None
    return f"{use.move.name} heals another, and not its user"


declare("recover milk-drink", Rule())
declare("heal-order", Rule(aims="self"))
declare("heal-pulse", Rule(needs=_for_another))
declare("floral-healing", Rule(plan=_more_in("grassy-terrain")))
declare("shore-up", Rule(aims="self", plan=_more_in("sandstorm")))
declare("synthesis", Rule(aims="self", plan=double_dice_if(in_sun)))
declare("morning-sun", Rule(aims="self", plan=times_if(Fraction(1, 2), _is_night)))
declare("moonlight", Rule(aims="self", plan=times_if(Fraction(1, 2), lambda strike: not _is_night(strike))))
declare("life-dew", Rule(aims="allies"))
declare("jungle-healing", Rule(aims="allies", on_hit=cures()))
declare(
    "swallow",
    Rule(
        recalls="effects",
        aims="self",
        needs=lambda use: None if stockpiled(use.battle, use.user) else f"{use.user.name} has nothing stockpiled",
        plan=lambda strike: strike.multiply_dice(max(stockpiled(strike.battle, strike.user), 1)),
        then=lambda outcome: end_effects_of(outcome.battle, outcome.user, "stockpile"),
    ),
)


def _only_if_it_can_sleep(strike: Strike) -> None:
    if reason := why_status_fails(strike.battle, strike.user, "asleep", strike.user):
        strike.block(f"it cannot fall asleep, since {reason}")


def _falls_asleep(me: Active) -> None:
    inflict(me.battle, me.who, "asleep", me.who)


def _at_once_with_no_turns(me: Active) -> None:
    if not me.play.encounter.round:
        end(me, say=False)
        _falls_asleep(me)


_DROWSY = Effect(on.gain(_at_once_with_no_turns) | on.expire(_falls_asleep), about="then falls asleep")
declare("rest", Rule(aims="self", plan=_only_if_it_can_sleep, on_hit=target_gets(_DROWSY, THIS_TURN)))


class _Promise(Memo, frozen=True):
    hp: int = 0


def _promised(outcome: Outcome) -> _Promise:
    """A real sum is the one that counts."""
    use = outcome.use
    rolled = roll_aside(use)
    if not has_a_real_sum(use):
        rolled = best_healing(use.battle, use.user, rolled, lambda: outcome.roll("again", *dice_of(use)))
    return _Promise(max(rolled + outcome.strike.power, 0))


def _feeds(me: Active) -> None:
    heals(me, me.who, best_healing(me.battle, me.source, roll_again(me), lambda: roll_again(me)))


def _comes_true(me: Active) -> None:
    heals(me, me.who, me.recall(_Promise).hp)


_LANDED = Effect(
    on.types(lambda me, types: tuple(type for type in types if type != "flying")),
    raised=False,
    ends_when=lambda me: is_airborne(me.battle, me.now),
    about="on the ground and not Flying type, until it flies or cure ends this",
)
_RESTING_WINGS = Effect(traits=("flightless",), about="no flying speed")
_ROOSTING = Effect(
    on.expire(_comes_true),
    traits=("flightless",),
    ends_when=_LANDED.ends_when,
    about="no flying speed; then regains {hp}",
    remembers=_Promise,
)
_WISHED = Effect(
    on.expire(_comes_true),
    apart=lambda me: (me.state.by, me.state.fresh),
    about="then regains {hp}",
    remembers=_Promise,
)
_ROOTED = Effect(
    on.turn_end(_feeds),
    speed_times=0,
    tags=("stops-own-switching",),
    about="heals each turn",
    traits=("trapped", "immovable"),
)

declare(
    "roost",
    Rule(
        aims="self",
        on_hit=(
            comes_down("user", "lands"),
            target_gets(_LANDED),
            target_gets(lasting("roost.wings", _RESTING_WINGS), UNTIL_ITS_TURN),
        ),
    ),
)
declare(
    "roost",
    Rule(
        aims="self",
        does="",
        takes_sums=True,
        rolls=its_sum("Healing"),
        gist=with_span("it lands, and regains {} as its next turn starts"),
        on_hit=(
            comes_down("user", "lands"),
            target_gets(_LANDED, Lasts()),
            target_gets(lasting("roost.2018.wings", _ROOSTING), UNTIL_ITS_TURN, memo=_promised),
        ),
    ),
    "2018",
)
declare(
    "ingrain",
    Rule(
        aims="self",
        does="",
        gist=with_span("it cannot move or leave, and regains {} a turn for 3 turns"),
        on_hit=target_gets(_ROOTED, Lasts(3, counts_this_turn=True)),
    ),
)
declare(
    "wish",
    Rule(
        aims="one",
        does="",
        takes_sums=True,
        rolls=its_sum("Healing"),
        gist=with_span("{} healing as its user's next turn ends"),
        on_hit=target_gets(_WISHED, THROUGH_USERS_NEXT_TURN, memo=_promised),
    ),
)
