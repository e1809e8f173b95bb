"""A table with format 2's sheets, as today's. A move that could still be answered becomes a window of lines."""

from collections.abc import Iterator, Sequence
from functools import reduce

from msgspec import to_builtins
from msgspec.structs import replace

from rules.engine.earlier import Earlier
from rules.model.played import Played
from rules.model.state import Combatant, Encounter, Table
from rules.poke5e.engine.changes.saves import OwedRolls
from rules.poke5e.engine.effects.sheets import Battlefield, Summoned
from rules.poke5e.engine.reactions.answering import REACTION
from rules.poke5e.engine.reactions.window import Line, Offer, Window
from rules.poke5e.engine.records.course import USE
from rules.poke5e.format_2.dice import new_dice
from rules.poke5e.format_2.effects import new_owed, new_row, new_state
from rules.poke5e.format_2.sheets import (
    FORMAT_2,
    Battlefield2,
    LastMove2,
    LateStrikes,
    Move2,
    Owed2,
    OwedRolls2,
    Summoned2,
    Use2,
)


def _new_weather(old: Summoned2) -> Summoned:
    state, had_stab = replace(new_state(old.borne), figures={}), tuple(map(int, old.borne.modifiers))
    return Summoned(old.tag, state, old.effect, old.position, old.borne.word, old.borne.number, had_stab)


def _new_encounter(encounter: Encounter) -> Encounter:
    if not any(shape.slot in encounter.sheets for shape in FORMAT_2):
        return encounter
    field, queue = Battlefield2.of(encounter), OwedRolls2.of(encounter).queue
    late = tuple(replace(one, used=replace(one.used, user=new_row(one.used.user))) for one in queue if one.used)
    weather = Battlefield({group: _new_weather(one) for group, one in field.summoned.items()}, field.doubles_prizes)
    sheets = (weather, OwedRolls(tuple(map(new_owed, queue))), LateStrikes(late))
    kept = encounter.sheets.without(*(shape.slot for shape in FORMAT_2))
    return replace(encounter, sheets=kept.holding({sheet.slot: sheet for sheet in sheets}))


def _new_rows(rows: dict[int, Combatant]) -> dict[int, Combatant]:
    return {key: new_row(who) for key, who in rows.items()}


def _as_played(old: Use2, answers: str = "") -> Played:
    asked, dice = old.asked, new_dice(old)
    if old.kind == "hit":
        amount = {"amount": str(asked.total)} | ({"type": asked.type} if asked.type else {})
        return Played("hit", {"who": old.targets}, {**amount}, dice=dice)
    rows: dict[str, int | tuple[int, ...]] = {"who": old.user.key}
    rows |= {name: keys for name, keys in (("targets", old.targets), ("saved", asked.saved)) if keys}
    said = to_builtins(replace(asked, saved=None, answered=None))
    words = {"move": old.id} | {name: one if isinstance(one, bool) else str(one) for name, one in said.items()}
    if asked.saved == ():
        words["saved"] = False
    return Played("use", rows, words, overruling=True, dice=dice, answers=answers)


def _waits(queue: Sequence[Owed2], *uses: Use2) -> bool:
    return any(one.used and (one.used.user.key, one.used.id) == (use.user.key, use.id) for one in queue for use in uses)


def _lines(old: Move2, queue: Sequence[Owed2], answered_by: int | None = None) -> Iterator[Line]:
    if old.provoked_by:
        yield from _lines(old.provoked_by, queue, old.used.user.key)
    is_a_hit = old.used.kind == "hit"
    reactions = tuple(
        (f"damage {one.user.key} 1" if is_a_hit else USE, _as_played(one, REACTION)) for one in old.reactions
    )
    played = replace(_as_played(old.used, REACTION if old.provoked_by else ""), reactions=reactions)
    offers = tuple(Offer(one.key, one.id, one.name) for one in old.offers if one.key != answered_by)
    yield Line(played, tuple(old.rows), offers, _waits(queue, old.used, *old.reactions))
    yield from (Line(_as_played(one, REACTION), waits=_waits(queue, one)) for one in old.retorts)


def _lettered_as(now: Combatant, was: Combatant) -> Combatant:
    """A letter is given only once."""
    return replace(was, letter=now.letter, lettered_as=now.lettered_as)


def _before(table: Table, move: Move2) -> Table:
    """Put back what a move changed. The rolls that other rows owe stay as they are."""
    if move.provoked_by:
        return _before(_before(table, replace(move, provoked_by=None)), move.provoked_by)
    then = replace(table.encounter, scene=move.scene, sheets=move.sheets)
    queue = [one for one in OwedRolls2.of(then).queue if one.key in move.rows]
    queue += [one for one in OwedRolls2.of(table.encounter).queue if one.key not in move.rows]
    put_back = {Battlefield2.slot: Battlefield2.of(then), OwedRolls2.slot: OwedRolls2(tuple(queue))}
    encounter = replace(then, sheets=table.encounter.sheets.holding(put_back))
    rows = {key: _lettered_as(table.combatants[key], was) for key, was in move.rows.items()}
    return replace(table, combatants=table.combatants | rows, encounter=encounter)


def _can_be_played_again(table: Table, move: Move2) -> bool:
    """Not if one of its rows has gone, or if it answered a move that was not kept."""
    has_its_cause = _can_be_played_again(table, move.provoked_by) if move.provoked_by else not move.used.asked.answered
    return has_its_cause and move.rows.keys() <= table.combatants.keys()


def _window(table: Table, now: Table) -> Window:
    """`table` is as it was saved."""
    last, queue = LastMove2.of(table.encounter), OwedRolls2.of(table.encounter).queue
    moves = [one for one in (last.settled, last.hit) if one and _can_be_played_again(table, one)]
    if not moves:
        return Window()
    was = reduce(_before, reversed(moves), table)
    then = replace(now, combatants=_new_rows(was.combatants), encounter=_new_encounter(was.encounter))
    return Window(Earlier.between(then, now), tuple(line for one in moves for line in _lines(one, queue)))


def upgraded(table: Table) -> Table:
    parked = {
        key: replace(one, encounter=_new_encounter(one.encounter), combatants=_new_rows(one.combatants))
        for key, one in table.parked.items()
    }
    rows, encounter = _new_rows(table.combatants), _new_encounter(table.encounter)
    now = replace(table, encounter=encounter, combatants=rows, pc=_new_rows(table.pc), parked=parked)
    sheets = encounter.sheets.holding({Window.slot: _window(table, now)})
    return replace(now, encounter=replace(encounter, sheets=sheets))
