"""Playing a line: for the first time, or again from another table. Neither parses, words or saves anything."""

from collections.abc import Callable
from functools import partial
from itertools import compress
from operator import attrgetter, is_not

from rules.common.dues import forget_settled, note_answer
from rules.common.roster.naming import give_letters
from rules.common.turns.order import current_turn
from rules.common.turns.owed import follow_the_order
from rules.common.turns.passing import pass_if_left
from rules.game.play import Play
from rules.grammar.calls import Call, as_played, call_of
from rules.model.played import Played
from rules.model.state import Table

_place = attrgetter("place", "side", "owner", "initiative", "arrival", "fainted", "hidden", "statuses")
_turn = attrgetter("key", "round", "turn", "turn_position")


def _changed(before: Table, after: Table) -> list[int]:
    old, new = before.combatants, after.combatants
    if old is new:
        return []
    if before.lineup is after.lineup:  # They are the same rows, in the same order.
        return [*compress(new, map(is_not, old.values(), new.values()))]
    return [key for key, who in new.items() if old.get(key) is not who] + [key for key in old if key not in new]


def _shifted(before: Table, after: Table, changed: list[int]) -> list[int]:
    if before.lineup is after.lineup:
        return []
    old, new = before.combatants, after.combatants
    return [key for key in changed if key not in old or key not in new or _place(old[key]) != _place(new[key])]


def _react(play: Play, before: Table) -> None:
    changed, is_elsewhere = _changed(before, play.table), before.encounter.key != play.encounter.key
    if not (changed or is_elsewhere or before.encounter.scene != play.encounter.scene):
        return
    shifted = _shifted(before, play.table, changed)
    if shifted:
        follow_the_order(play, before, shifted)
    for ruleset in play.game.reacting:
        if shifted or is_elsewhere:
            ruleset.on_shift(play, before, shifted)
        ruleset.react(play, before, changed)


def _show_turn(play: Play) -> None:
    """Move the players' marker, unless the turn is one that they must not know of."""
    encounter, turn = play.encounter, current_turn(play.table)
    seen = next(filter(play.table.is_seen, (turn.leader, *turn.members)), None) if turn else None
    if seen and (encounter.seen_turn, encounter.seen_round) != (seen.key, encounter.round):
        play.edit_encounter(seen_turn=seen.key, seen_round=encounter.round)
    elif turn is None and encounter.seen_turn is not None:
        play.edit_encounter(seen_turn=None)


def _has_moved_on(before: Table, after: Table) -> bool:
    return before.lineup is not after.lineup or _turn(before.encounter) != _turn(after.encounter)


def follow_through(play: Play) -> None:
    """The games react to what a line has changed, and the table tidies itself."""
    _react(play, play.start)
    reacted = play.table
    if _has_moved_on(play.start, reacted) and pass_if_left(play):
        _react(play, reacted)
    if play.table.lineup is not play.start.lineup:
        give_letters(play)
    forget_settled(play)
    if _has_moved_on(play.start, play.table):
        _show_turn(play)


def run_call(play: Play, call: Call) -> None:
    """Do what a call says, and no more."""
    play.record = partial(as_played, play, call)
    if call.command.answers_dues:
        note_answer(play, call)
    for one in (call, *call.also):
        one.command.run(play, **one.arguments)


def perform(play: Play, call: Call) -> None:
    """Play a line on a draft of its own. `play.record()` then gives what playing it again would need."""
    play.began = play.start = play.table
    run_call(play, call)
    if call.command.plays_lines:
        return
    follow_through(play)
    for after_line in play.game.hooks.after_line:
        after_line(play)


def play_again(play: Play, played: Played, how: Callable[[Play, Call], object] = perform) -> Play:
    """Play a recorded line on a draft's table, with the dice and decisions that it had. Return its own draft.

    The table that it leaves becomes the first draft's, and so does any die that it newly needs. What it says does not.
    """
    scope = f"{play.dice.new_name(' '.join((played.verb, *map(str, played.rows.values()))))}: "
    again = play.another()
    again.replayed, again.overruling, again.selected = played, played.overruling, played.selected
    again.dice = play.dice.within(scope, played)
    how(again, call_of(again, played))
    play.dice.take_over(scope, played, again.dice)
    play.table = again.table
    return again
