"""Attacks that leave their target worse off."""

from fractions import Fraction

from msgspec.structs import replace

from rules.poke5e.engine import on
from rules.poke5e.engine.changes.consequences import Gives, target_gets, target_is, user_gets
from rules.poke5e.engine.changes.ending import bearing, end_effects
from rules.poke5e.engine.changes.giving import (
    THROUGH_ITS_NEXT_TURN,
    THROUGH_USERS_NEXT_TURN,
    UNTIL_ITS_TURN,
    Lasts,
    give,
)
from rules.poke5e.engine.changes.statuses import inflict
from rules.poke5e.engine.effects.active import active_on
from rules.poke5e.engine.effects.effect import Active, Effect
from rules.poke5e.engine.effects.figures import is_raised
from rules.poke5e.engine.effects.registry import declare, lasting
from rules.poke5e.engine.effects.rule import Rule
from rules.poke5e.engine.records.strike import Outcome, Strike, Use
from rules.poke5e.vocabulary.effects import (
    HELD_BY_ITS_SOURCE,
    NEXT_ATTACK_AT_DISADVANTAGE,
    NEXT_ROLL_AT_DISADVANTAGE,
    NO_LIMIT,
    OPEN_TO_THE_NEXT_ATTACK,
    hampered_for_a_turn,
    normal_moves_become,
    open_to_ground,
    open_to_one_side,
)
from rules.poke5e.vocabulary.escaping import escapable
from rules.poke5e.vocabulary.families import is_sound
from rules.poke5e.vocabulary.granting import on_natural
from rules.poke5e.vocabulary.plans import double_dice_if
from rules.poke5e.vocabulary.questions import is_slowed_to_a_stop
from rules.poke5e.vocabulary.stat_changes import reset_stats


def _lowers_ac(most: int) -> Gives:
    return target_gets(Effect(ac=-1, most_stacks=most))


def _lowers_attack(most: int) -> Gives:
    return target_gets(Effect(attack=-1, most_stacks=most))


def _under_gravity(strike: Strike) -> bool:
    rows = (strike.user, strike.target)
    return any(me.origin == "gravity" for who in rows for me in active_on(strike.battle, who))


declare("crunch liquidation razor-shell shadow-bone", on_natural(18, _lowers_ac(5)))
declare("iron-tail rock-smash", on_natural(19, _lowers_ac(1)))
declare("acid-spray", Rule(on_failed_save=_lowers_ac(3)))
declare("grav-apple", Rule(on_failed_save=_lowers_ac(3), plan=double_dice_if(_under_gravity)))
declare("fire-lash", Rule(on_failed_save=target_gets(open_to_one_side(5))))
declare("earth-power energy-ball flash-cannon focus-blast", on_natural(19, target_gets(OPEN_TO_THE_NEXT_ATTACK)))

declare("play-rough", on_natural(19, _lowers_attack(5)))
declare("octazooka", on_natural(18, _lowers_attack(1)))
declare("trop-kick", on_natural(16, _lowers_attack(3)))
declare("mud-slap", Rule(on_hit=target_gets(escapable(Effect(attack=-1, most_stacks=5)))))
declare("shadow-ball", Rule(on_hit=target_gets(Effect(attack=-2), THROUGH_ITS_NEXT_TURN)))

declare("lunge moonblast muddy-water", on_natural(15, target_gets(NEXT_ATTACK_AT_DISADVANTAGE)))
declare("spirit-break", Rule(on_hit=target_gets(NEXT_ATTACK_AT_DISADVANTAGE)))
declare("mirror-shot", Rule(on_failed_save=target_gets(NEXT_ATTACK_AT_DISADVANTAGE)))
declare("mud-bomb", Rule(on_failed_save=target_gets(NEXT_ROLL_AT_DISADVANTAGE)))
declare("leaf-tornado", on_natural(15, target_gets(NEXT_ROLL_AT_DISADVANTAGE)))
declare("night-daze", on_natural(13, target_gets(NEXT_ROLL_AT_DISADVANTAGE)))
declare("mystical-fire", Rule(on_hit=hampered_for_a_turn()))
declare("mist-ball", on_natural(11, hampered_for_a_turn()))


def _hampered_on_its_turn(me: Active, strike: Strike) -> None:
    if not (me.state.fresh and strike.use.time == "reaction"):
        strike.disadvantage()


_CHILLED = target_gets(
    Effect(on.attacking(_hampered_on_its_turn), about="disadvantage on its turn's attacks"), THROUGH_ITS_NEXT_TURN
)
declare("aurora-beam", on_natural(15, _CHILLED))
declare("bitter-malice chilling-water", Rule(on_failed_save=_CHILLED))

declare("bubble-beam", on_natural(19, target_gets(Effect(speed_times=Fraction(1, 2)), THROUGH_ITS_NEXT_TURN)))
declare("mud-shot", on_natural(16, target_gets(Effect(speed_times=0), THROUGH_ITS_NEXT_TURN)))


_STUCK = lasting(
    "electroweb.stuck",
    Effect(
        holds_status="restrained", ends_when=lambda me: not bearing(me.battle, me.who, "electroweb"), tags=("binding",)
    ),
)


def _webbed(me: Active) -> None:
    if is_slowed_to_a_stop(me):
        give(me, me.who, _STUCK)


def _iced(me: Active) -> None:
    if is_slowed_to_a_stop(me):
        inflict(me.battle, me.who, "frozen", me.source)


_WEB = escapable(Effect(on.gain(_webbed), speed=-5, most_stacks=NO_LIMIT))
_ICE = escapable(Effect(on.gain(_iced), speed=-5, most_stacks=NO_LIMIT))
_TAR = escapable(Effect(speed=-10, most_stacks=NO_LIMIT, vulnerable_to=("fire",), about="weaker to fire"))
declare("electroweb", Rule(on_hit=target_gets(_WEB)))
declare("glaciate", Rule(on_hit=target_gets(_ICE)))
declare("tar-shot", Rule(on_hit=target_gets(_TAR)))


def _silenced(me: Active, use: Use) -> str | None:
    return f"cannot use a sound move after {me.name}" if is_sound(use.move) else None


def _for_a_d4(outcome: Outcome) -> Lasts:
    return Lasts(outcome.roll(outcome.move.id, 1, 4))


_NO_ABILITY = Effect(
    on.suppresses(lambda me, other: other.kind == "ability" and other.owner.key == me.who.key),
    about="its ability does nothing",
)
_PLASMA = lasting("plasma-fists", replace(normal_moves_become("electric"), about="its Normal moves are Electric"))
declare("throat-chop", Rule(on_hit=target_gets(Effect(on.forbids(_silenced), about="no sound moves"), _for_a_d4)))
declare("core-enforcer", Rule(on_failed_save=target_gets(_NO_ABILITY)))
declare(
    "clear-smog",
    Rule(
        recalls="effects",
        on_hit=lambda outcome: reset_stats(outcome.battle, outcome.target),
        gist="resets its stat changes",
    ),
)
declare("spirit-shackle", Rule(on_hit=target_gets(HELD_BY_ITS_SOURCE)))
declare(
    "plasma-fists",
    Rule(on_hit=(target_gets(_PLASMA, THROUGH_USERS_NEXT_TURN), user_gets(_PLASMA, THROUGH_ITS_NEXT_TURN))),
)


def _in_the_sky(me: Active) -> bool:
    return me.effect.out_of_reach == "sky"


def _is_aloft(outcome: Outcome) -> bool:
    return is_raised(outcome.battle, outcome.target) or any(map(_in_the_sky, active_on(outcome.battle, outcome.target)))


_GROUNDED = Effect(
    on.suppresses(lambda me, other: other.effect.raised and "ground" in other.effect.immune_to)
    | on.matchup(open_to_ground),
    about="grounded",
    raised=False,
    traits=("flightless",),
)
_STAYS_DOWN = target_gets(lasting("smack-down", _GROUNDED), UNTIL_ITS_TURN)


def _brings_down(outcome: Outcome) -> None:
    if _is_aloft(outcome):
        end_effects(outcome.battle, outcome.target, _in_the_sky)
        target_is("prone")(outcome)
        _STAYS_DOWN(outcome)


declare("smack-down", Rule(reaches=("sky",), on_hit=_brings_down, gist="prone and grounded, if raised"))
