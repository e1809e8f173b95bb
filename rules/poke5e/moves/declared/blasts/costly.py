"""Blasts that cost their user something: its HP, its type or its next turn."""

from fractions import Fraction

from rules.poke5e.effects.builtin.weather import in_scene
from rules.poke5e.effects.changes.ending import bearing, end
from rules.poke5e.effects.changes.giving import THROUGH_ITS_NEXT_TURN, Lasts
from rules.poke5e.effects.effect import Active, Effect
from rules.poke5e.effects.figures import hp_share, is_raised
from rules.poke5e.effects.records.strike import Outcome, Strike, Use
from rules.poke5e.effects.registry import declare, lasting
from rules.poke5e.effects.rule import Rule
from rules.poke5e.moves.vocabulary.consequences import (
    faints,
    leaves,
    only_if,
    takes,
    target_gets,
    target_is,
    user_gets,
    user_is,
)
from rules.poke5e.moves.vocabulary.effects import NEXT_ROLL_AT_DISADVANTAGE
from rules.poke5e.moves.vocabulary.plans import times_if

_HALF = Fraction(1, 2)


def _is_weak(strike: Strike) -> bool:
    return hp_share(strike.user) < _HALF


def _is_weak_and_dry(strike: Strike) -> bool:
    return _is_weak(strike) and not in_scene(strike.battle, "misty-terrain")


declare("self-destruct", Rule(first=faints("user"), plan=times_if(_HALF, _is_weak)))
declare("misty-explosion", Rule(first=faints("user"), plan=times_if(_HALF, _is_weak_and_dry)))
declare("light-of-ruin", Rule(backlash=(_HALF, "recoil"), gist="its user takes half the roll"))
declare("mind-blown", Rule(backlash=(Fraction(1), "mind-blown"), gist="its user takes the whole roll"))
declare(
    "chloroblast",
    Rule(
        then=takes("user", lambda outcome: outcome.use.need.hp(outcome.user)[1] // 2),
        gist="its user takes half its maximum HP",
    ),
)
declare(
    "steel-beam",
    Rule(
        then=(
            only_if(
                lambda outcome: is_raised(outcome.battle, outcome.user),
                leaves("{user} falls: deal the damage for its height, or 2d6 if it was on the ground."),
                takes("user", lambda outcome: outcome.battle.roll("steel-beam", 2, 6)),
            ),
            user_is("prone"),
        ),
        gist="its user is prone, and takes 2d6 or falls",
        partial=True,
    ),
)
declare(
    "burn-up",
    Rule(
        on_failed_save=target_is("burned"),
        then=user_gets(
            Effect(types=lambda me, types: tuple(type for type in types if type != "fire"), about="not Fire type")
        ),
    ),
)

declare("blast-burn frenzy-plant blood-moon", Rule(recharges=True))
declare("hydro-cannon", Rule(recharges=True, on_failed_save=target_is("prone")))
declare("overheat psycho-boost draco-meteor fleur-cannon", Rule(then=user_gets(NEXT_ROLL_AT_DISADVANTAGE)))
declare("eternabeam", Rule(then=user_gets(Effect(conditions=("incapacitated",)), THROUGH_ITS_NEXT_TURN)))
declare(
    "leaf-storm", Rule(then=user_gets(Effect(damage_once=lambda me: -max(me.borne.power, 0)), THROUGH_ITS_NEXT_TURN))
)


def _is_taken_up(me: Active, outcome: Outcome) -> None:
    if outcome.strike.user.key == me.borne.by and outcome.move.id != "roar-of-time":
        end(me, say=False)


_OUT_OF_TIME = lasting(
    "roar-of-time.open", Effect(when_struck=_is_taken_up, about="open to another action by its user")
)


def _spent_by_time(me: Active, use: Use) -> str | None:
    """The further actions that the roar has won are still allowed."""
    won = use.targets and all(bearing(me.battle, who, _OUT_OF_TIME.id) for who in use.targets)
    if (won and use.move.id != "roar-of-time") or not (use.damaging or use.move.attack):
        return None
    return "is drained by Roar of Time, and cannot attack"


declare(
    "roar-of-time",
    Rule(
        on_bad_fail=target_gets(_OUT_OF_TIME, Lasts(1, by_source=True, counts_this_turn=True)),
        then=user_gets(Effect(forbids=_spent_by_time, about="cannot attack"), THROUGH_ITS_NEXT_TURN),
    ),
)
