"""Moves that change the order. A row is moved by lending it another initiative until its turn is over."""

from rules.common.turns.order import Turn, turn_of, turns
from rules.common.turns.owed import keep_standings, round_so_far
from rules.poke5e.engine import on
from rules.poke5e.engine.changes.consequences import target_gets
from rules.poke5e.engine.changes.ending import end_effects
from rules.poke5e.engine.changes.giving import THROUGH_ITS_NEXT_TURN
from rules.poke5e.engine.effects.effect import Active, Effect
from rules.poke5e.engine.effects.memos import Memo
from rules.poke5e.engine.effects.registry import declare, lasting
from rules.poke5e.engine.effects.rule import Rule
from rules.poke5e.engine.records.strike import Outcome, Use
from rules.poke5e.vocabulary.needs import one_other


def _turn_still_owed(use: Use) -> Turn | None:
    turn = turn_of(use.play.table, use.target.key)
    return turn if turn and round_so_far(use.play.table).owes(turn.leader.key, turn.position) else None


class _Moved(Memo, frozen=True):
    real: float | None = None
    lent: float | None = None


def _back_in_order(me: Active) -> None:
    """Whoever has the lent initiative now gets the real one, since a switch hands it on."""
    moved = me.recall(_Moved)
    for turn in turns(me.play.table):
        if turn.leader.initiative == moved.lent:
            keep_standings(me.play, turn.members)
            me.play.edit(turn.leader, initiative=moved.real)


_MOVED = lasting(
    "*.order", Effect(on.end(_back_in_order), remembers=_Moved, about="has another initiative for this round")
)


def _lend_initiative(outcome: Outcome, turn: Turn, initiative: float) -> None:
    end_effects(outcome.battle, outcome.target, lambda me: me.id.endswith(".order"), say=False)
    real = outcome.use.play.now(turn.leader).initiative
    if target_gets(_MOVED, THROUGH_ITS_NEXT_TURN, memo=_Moved(real, initiative))(outcome):
        outcome.use.play.edit(outcome.use.play.now(turn.leader), initiative=initiative)


def _initiatives(use: Use) -> list[float]:
    return [turn.leader.initiative for turn in turns(use.play.table) if turn.leader.initiative is not None]


def _go_last(outcome: Outcome) -> None:
    if turn := _turn_still_owed(outcome.use):
        _lend_initiative(outcome, turn, min(_initiatives(outcome.use), default=0) - 1)
    else:
        outcome.use.play.say(f"{outcome.target.name} has already had its turn.")


def _go_next(outcome: Outcome) -> None:
    """It takes the place just above the first turn that is still owed."""
    table = outcome.use.play.table
    owed = (turn for turn in turns(table) if round_so_far(table).owes(turn.leader.key, turn.position))
    first, turn = next(owed, None), _turn_still_owed(outcome.use)
    if first and turn and first is not turn:
        _lend_initiative(outcome, turn, round((first.leader.initiative or 0) + 0.01, 2))
    outcome.use.play.say(f"{outcome.target.name} takes its turn now: type next.")


def _is_still_to_act(use: Use) -> str | None:
    return one_other(use) or (None if _turn_still_owed(use) else f"{use.target.name} has no turn left this round")


declare("quash", Rule(needs=one_other, on_failed_save=_go_last, gist="goes last this round"))
declare("after-you", Rule(needs=_is_still_to_act, on_hit=_go_next, gist="goes next"))
declare(
    "trick-room",
    Rule(
        aims="field",
        manual=("Once this round's last turn has begun, reverse the order: for each initiative N, type init WHO -N.",),
    ),
)
