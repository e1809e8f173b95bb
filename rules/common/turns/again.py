"""When a line is played again, the turn goes to the row that it went to then."""

from msgspec.structs import replace

from rules.common.turns.order import Turn, current_turn, turn_of, turns
from rules.common.turns.owed import RoundSoFar, round_so_far, upcoming
from rules.engine.draft import LostItsCause
from rules.game.play import Play
from rules.model.state import Table
from rules.text.refusal import Refusal

_TURN = "turn"


def need_its_turn(play: Play) -> None:
    """Refuse a `next` that can no longer pass to its row, or that finds it there already."""
    if not (then := play.dice.standing.get(f"{_TURN} 1")):
        return
    turn = turn_of(play.table, then[0])
    if turn is None:
        raise Refusal("The row that it passed to is not in the order: show lists those that are.")
    following, _ = upcoming(play.table)
    is_there = turn == current_turn(play.table) and then[1] == play.encounter.round
    if is_there and not (following and following.position == turn.position):
        raise LostItsCause("The turn has passed to that row already: next passes it on.")


def coming(play: Play) -> tuple[Turn | None, int, bool]:
    """Return the turn to pass to, its round, and whether the order as it stands would have given another."""
    turn, new_round = upcoming(play.table)
    round = play.encounter.round + new_round
    own = (turn.leader.key, round) if turn else ()
    then = play.decide(_TURN, lambda: own, stands=lambda then: bool(then and turn_of(play.table, then[0])))
    theirs = turn_of(play.table, then[0]) if then else None
    if theirs is None or (turn and (turn.position, round) == (theirs.position, then[1])):
        return turn, round, False
    return theirs, then[1], True


def _able(table: Table | None, owed: bool) -> tuple[int, ...]:
    if table is None:
        return ()
    so_far = round_so_far(table)
    return tuple(who.key for turn in turns(table) for who in turn.able if so_far.owes(who.key, turn.position) == owed)


def keep_who_was_owed(play: Play) -> None:
    """After a turn out of its order, nobody who was then able to act gains or loses one. The rest have no past turn."""
    owed = play.decide("owed", lambda: _able(play.first_left, owed=True))
    acted = play.decide("acted", lambda: _able(play.first_left, owed=False))
    so_far = RoundSoFar.of(play.encounter)
    is_owed = dict.fromkeys(so_far.owed, True) | dict.fromkeys(so_far.acted, False)
    is_owed |= dict.fromkeys(owed, True) | dict.fromkeys((*acted, *so_far.acting), False)
    by_position = RoundSoFar(so_far.reached)
    placed = ((who.key, one.position) for one in turns(play.table) for who in one.members)
    odd = [key for key, position in placed if key in is_owed and is_owed[key] != by_position.owes(key, position)]
    owed, acted = (tuple(key for key in odd if is_owed[key] == wanted) for wanted in (True, False))
    replace(so_far, owed=owed, acted=acted).put_in_encounter(play)
