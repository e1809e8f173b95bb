"""Attacks that grow, or change, when they are used again."""

from collections.abc import Callable

from rules.poke5e.engine import on
from rules.poke5e.engine.changes.consequences import only_if, user_gets, user_is
from rules.poke5e.engine.changes.ending import bearing, end, end_effects_of, remember
from rules.poke5e.engine.changes.giving import THIS_TURN, THROUGH_ITS_NEXT_TURN, UNTIL_ITS_TURN, Lasts
from rules.poke5e.engine.changes.statuses import inflict
from rules.poke5e.engine.effects.effect import Active, Effect
from rules.poke5e.engine.effects.figures import are_allies
from rules.poke5e.engine.effects.memos import InRound, Memo
from rules.poke5e.engine.effects.registry import declare, lasting
from rules.poke5e.engine.effects.rule import Consequence, Rule
from rules.poke5e.engine.records.d20 import Test
from rules.poke5e.engine.records.strike import NOBODY, Outcome, Strike, Use
from rules.poke5e.vocabulary.questions import is_incapacitated, is_stuck, left_by_this_move

_PLEDGES = ("fire-pledge", "grass-pledge", "water-pledge")


def _resets(outcome: Outcome) -> None:
    end_effects_of(outcome.battle, outcome.user, outcome.move.id)


class _Run(Memo, frozen=True):
    times: int = 1  # For its next turn.
    last: int = 1


def _doubling(strike: Strike) -> int:
    """What its dice are multiplied by. A second use in one turn gains nothing on the first."""
    run = left_by_this_move(strike.use)
    if run is None:
        return 1
    return run.recall(_Run).last if run.state.fresh else run.recall(_Run).times


def _runs_on(stops: Callable[[Active], object], most: int) -> Consequence:
    return user_gets(
        Effect(remembers=_Run, about="×{times} dice if it is used again", ends_when=stops),
        THROUGH_ITS_NEXT_TURN,
        memo=lambda outcome: _Run(min(2 * _doubling(outcome.strike), most), _doubling(outcome.strike)),
    )


def _is_stopped(me: Active) -> bool:
    return is_incapacitated(me) or is_stuck(me.battle, me.now)


def _doubles(strike: Strike) -> None:
    strike.multiply_dice(_doubling(strike))


def _rolls_on(outcome: Outcome) -> bool:
    damaged = outcome.dealt > 0 or (outcome.struck and outcome.strike.target is NOBODY)
    return damaged and _doubling(outcome.strike) < 16


declare(
    "fury-cutter ice-ball",
    Rule(plan=_doubles, then=only_if(lambda outcome: outcome.struck, _runs_on(is_incapacitated, 8), _resets)),
)
declare(
    "rollout",
    Rule(
        dice=("1d6", "1d8", "1d10", "1d12"),
        adds_move=True,
        plan=_doubles,
        then=only_if(_rolls_on, _runs_on(_is_stopped, 16), _resets),
    ),
)


class _Punches(Memo, frozen=True):
    hits: int = 0


def _punches_landed(strike: Strike) -> int:
    run = left_by_this_move(strike.use)
    return run.recall(_Punches).hits if run and run.state.target == (strike.target.key or None) else 0


_POWERED_UP = user_gets(
    Effect(remembers=_Punches, about="hits in a row on one target: {hits}"),
    memo=lambda outcome: _Punches(_punches_landed(outcome.strike) + 1),
)
declare(
    "power-up-punch",
    Rule(
        plan=lambda strike: strike.add_dice(min(_punches_landed(strike), strike.dice[0])),
        then=only_if(lambda outcome: outcome.struck, _POWERED_UP, _resets),
    ),
)


def _on_others(use: Use, *ids: str) -> list[Active]:
    others = (who for who in use.play.table.out if who.key != use.user.key)
    return [me for who in others for id in ids if (me := bearing(use.battle, who, id))]


class _Echo(Memo, frozen=True):
    times: int = 1


def _echo(use: Use) -> int:
    return max((me.recall(_Echo).times for me in _on_others(use, "echoed-voice")), default=1)


def _falls_silent(outcome: Outcome) -> None:
    for me in _on_others(outcome.use, "echoed-voice"):
        end(me)
    _resets(outcome)


_ECHOES = user_gets(
    Effect(remembers=_Echo, about="×{times} dice for another's Echoed Voice"),
    UNTIL_ITS_TURN,
    memo=lambda outcome: _Echo(min(2 * _echo(outcome.use), 8)),
)
declare(
    "echoed-voice",
    Rule(
        plan=lambda strike: strike.multiply_dice(_echo(strike.use)),
        then=only_if(lambda outcome: outcome.struck, _ECHOES, _falls_silent),
    ),
)


def _joins_a_pledge(strike: Strike) -> None:
    made = _on_others(strike.use, *(id for id in _PLEDGES if id != strike.move.id))
    if any(are_allies(me.who, strike.user) for me in made):
        strike.cannot_miss()


_PLEDGED = Effect(
    about="an ally's other Pledge cannot miss this round",
    remembers=InRound,
    ends_when=lambda me: me.play.encounter.round != me.recall(InRound).round,
)
declare(" ".join(_PLEDGES), Rule(plan=_joins_a_pledge, on_hit=user_gets(_PLEDGED)))


def _confuses(me: Active) -> None:
    if me.now.place == "out":
        inflict(me.battle, me.who, "confused")


_DIZZY = lasting("petal-dance.dizzy", Effect(on.expire(_confuses), about="then confused"))
_DANCES_ON = Rule(lands="auto", then=(_resets, user_gets(_DIZZY, THIS_TURN)))
_DANCING = Effect(about="used again it cannot miss, but confuses its user; pick=anew rolls")


def _dances_on(use: Use) -> Rule | None:
    dance = bearing(use.battle, use.user, "petal-dance")
    return _DANCES_ON if dance and not dance.state.fresh and use.asked.pick != "anew" else None


declare(
    "petal-dance",
    Rule(
        picks=("usual", "anew"),
        default_pick="usual",
        instead=_dances_on,
        then=user_gets(_DANCING, THROUGH_ITS_NEXT_TURN),
    ),
)


class _Fury(InRound, frozen=True):
    calm: bool = False  # It ends with the fight, and so confuses nobody.


def _only_fury(me: Active, use: Use) -> str | None:
    if use.move.id != me.id and (use.damaging or use.move.attack or use.concentration):
        return f"is in the grip of {me.name}, and cannot turn to that"
    return None


def _unshakable(me: Active, test: Test) -> None:
    if "concentration" in test.against:
        test.pass_at_once()


def _ends_if_idle(me: Active) -> None:
    if me.recall(_Fury).round != me.play.encounter.round:
        end(me)


def _comes_to_itself(me: Active) -> None:
    if not me.recall(_Fury).calm:
        _confuses(me)


def _keeps_raging(outcome: Outcome) -> None:
    if fury := bearing(outcome.battle, outcome.user, "raging-fury"):
        remember(fury, _Fury.of_use(outcome.use))


_FURY = Effect(
    on.forbids(_only_fury)
    | on.testing(_unshakable)
    | on.turn_end(_ends_if_idle)
    | on.fight_end(lambda me: remember(me, _Fury(calm=True)))
    | on.end(_comes_to_itself),
    remembers=_Fury,
    about="attacks only with this, and is then confused",
)
_RAGES_ON = Rule(pp=0, then=only_if(lambda outcome: outcome.struck, _keeps_raging, _resets))
_RAGES = user_gets(_FURY, Lasts(3, counts_this_turn=True))
declare(
    "raging-fury",
    Rule(
        instead=lambda use: _RAGES_ON if bearing(use.battle, use.user, "raging-fury") else None,
        then=only_if(lambda outcome: outcome.struck, _RAGES, user_is("confused")),
    ),
)
