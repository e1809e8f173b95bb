"""After every line: keeping it in the window if anything could answer it, and closing what it has overtaken."""

from collections.abc import Sequence

from msgspec.structs import replace

from rules.common.turns.waiting import refuse_while_waiting
from rules.engine.earlier import Earlier
from rules.game.play import Play
from rules.model.state import Table
from rules.poke5e.engine.changes.saves import OwedRolls, owed_rolls
from rules.poke5e.engine.reactions.again import keep_at_hand, look_back, play_window_again
from rules.poke5e.engine.reactions.offers import is_worth_offering, offer_of, possible_reactions, row_of
from rules.poke5e.engine.reactions.window import Line, Offer, Window, closed, rewound, say_offers
from rules.poke5e.engine.records.course import USE, course_of

MOST_LINES = 50
"""Each answer plays the window's lines again, and so there is a limit."""


def _is_waiting(table: Table, lines: Sequence[Line]) -> bool:
    queue = OwedRolls.of(table.encounter).queue if lines else ()
    return bool(queue) and any(line.waits for line in lines) and any(one.is_for_a_strike for one in queue)


def _after(play: Play, line: Line) -> Line:
    """Return an older line as this one leaves it. A new move or turn ends the chance to answer it."""
    course, before = course_of(play), play.began.combatants
    if course.is_an_answer:
        answering = course.made.user.key if course.made else None
        return replace(line, offers=tuple(one for one in line.offers if one.key != answering))
    if course.made or course.turn_has_passed or line.only_rolls:
        return replace(line, rows=(), offers=())
    changed = {key for key, was in before.items() if play.table.get(key) != was}
    rows = tuple(key for key in line.rows if key not in changed)
    if not rows:
        return replace(line, rows=(), offers=())
    user_has_changed = line.played.rows.get("who") in changed
    kept = (one for one in line.offers if one.key not in changed and (one.first or not user_has_changed))
    return replace(line, rows=rows, offers=tuple(kept))


def _as_a_line(play: Play) -> tuple[tuple[int, ...], tuple[Offer, ...]]:
    """Return the rows for which this line can be answered, and the offers."""
    course, rows, offers = course_of(play), [], []
    for moment in course.moments:
        if moment.name == USE and course.turn_has_passed:
            continue
        for who, what, outcomes in possible_reactions(play, moment):
            rows += [row_of(one) for one in moment.outcomes()]
            if not course.is_a_trial and is_worth_offering(play, moment, who, what, outcomes):
                offers.append(offer_of(who, what, outcomes))
    return tuple(dict.fromkeys(rows)), tuple(dict.fromkeys(offers))


def _put_first(play: Play) -> Table | None:
    """Return the table before the window with this line in it, such as cover or a corrected score.

    That is for a line that has changed nothing but rows that wait to save, and that the window has not yet changed.
    """
    began, left = play.began, play.table
    if left == began or replace(left, combatants=began.combatants) != began:
        return None
    then, waiting = rewound(began), {owed.key for owed in owed_rolls(play) if owed.is_for_a_strike}
    changed = [key for key, was in began.combatants.items() if left.get(key) != was]
    if not all(key in waiting and then.get(key) == began.get(key) for key in changed):
        return None
    return replace(then, combatants=then.combatants | {key: left.combatants[key] for key in changed})


def keep_line(play: Play) -> None:
    course, began = course_of(play), play.began
    if course.is_over or not (course.moments or Window.slot in play.encounter.sheets):
        return
    lines = Window.of(began.encounter).lines
    may_go_first = lines and _is_waiting(play.table, lines) and not (course.is_replayed or play.is_preview)
    if may_go_first and (start := _put_first(play)) and not _as_a_line(play)[1]:
        play.table = began
        play_window_again(play, look_back(play), 0, lines[0].played, start=start)
        return
    older = [_after(play, line) for line in lines]
    if len(older) >= MOST_LINES and _is_waiting(play.table, older):
        refuse_while_waiting(play)
    is_answerable = 0 < len(older) < MOST_LINES and any(line.rows for line in older)
    is_needed = is_answerable or _is_waiting(play.table, older)
    play.table = closed(play.table)
    if began.encounter.key != play.encounter.key:
        return
    rows, offers = _as_a_line(play)
    if not (is_needed or rows or course.waiting):
        return
    if (course.is_an_answer and course.made) or (rows and _is_waiting(began, older)):
        is_needed = True  # Played again, it needs the line that it answers, or whose save it has dropped.
    assert play.record
    only_rolls = all(moment.is_a_roll for moment in course.moments) and bool(rows)
    line = Line(play.record(), rows, offers, bool(course.waiting), only_rolls)
    then, lines = (rewound(began), (*older, line)) if is_needed else (closed(began), (line,))
    Window(Earlier.between(then, play.table), lines).put_in_encounter(play)
    if not course.is_replayed:
        say_offers(play, offers)
    if len(lines) == 1 and not course.is_a_trial:
        keep_at_hand(play)
