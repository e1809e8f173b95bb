"""A table with format 2's sheets, as today's. A move that could still be answered becomes a window of lines."""

from collections.abc import Iterator

from msgspec.structs import replace

from rules.engine.earlier import Earlier
from rules.model.played import Played
from rules.model.state import Combatant, Encounter, Table
from rules.poke5e.engine.changes.saves import OwedRolls
from rules.poke5e.engine.effects.sheets import Battlefield, Summoned
from rules.poke5e.engine.reactions.answering import REACTION
from rules.poke5e.engine.reactions.window import Line, Window
from rules.poke5e.engine.records.course import USE
from rules.poke5e.format_2.effects import new_dice, new_owed, new_row, new_state
from rules.poke5e.format_2.sheets import (
    FORMAT_2,
    Battlefield2,
    LastMove2,
    LateStrikes,
    Move2,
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
    asked, dice = dict(old.asked), new_dice(old.dice)
    if old.kind == "hit":
        amount = {"amount": str(asked["total"])} | ({"type": asked["type"]} if asked.get("type") else {})
        return Played("hit", {"who": old.targets}, amount, dice=dice)
    rows: dict[str, int | tuple[int, ...]] = {"who": old.user.key}
    words: dict[str, str | bool] = {"move": old.id}
    if old.targets:
        rows["targets"] = old.targets
    if (saved := asked.pop("saved", None)) is not None:
        (rows if saved else words)["saved"] = tuple(saved) or False  # type: ignore[assignment]
    words |= {name: one if isinstance(one, bool) else str(one) for name, one in asked.items() if name != "answered"}
    return Played("use", rows, words, overruling=True, dice=dice, answers=answers)


def _lines(old: Move2, answers: str = "") -> Iterator[Line]:
    if old.provoked_by:
        yield from _lines(old.provoked_by)
        answers = REACTION
    is_a_hit = old.used.kind == "hit"
    reactions = tuple(
        (f"damage {one.user.key} 1" if is_a_hit else USE, _as_played(one, REACTION)) for one in old.reactions
    )
    played = replace(_as_played(old.used, answers), reactions=reactions)
    yield Line(played, old.used.targets or (old.used.user.key,), old.offers)
    yield from (Line(_as_played(one, REACTION)) for one in old.retorts)


def _window(table: Table, now: Table) -> Window:
    """`table` is as it was saved."""
    last = LastMove2.of(table.encounter)
    moves = [one for one in (last.settled, last.hit) if one]
    if not moves:
        return Window()
    first, rows = moves[0].provoked_by or moves[0], dict(now.combatants)
    for one in (*reversed(moves), first):
        rows |= _new_rows(one.rows)
    sheets = table.encounter.sheets.without(*(shape.slot for shape in FORMAT_2)).holding(first.sheets)
    then = replace(
        now, combatants=rows, encounter=_new_encounter(replace(table.encounter, scene=first.scene, sheets=sheets))
    )
    return Window(Earlier.between(then, now), tuple(line for one in moves for line in _lines(one)))


def upgraded(table: Table) -> Table:
    parked = {
        key: replace(one, encounter=_new_encounter(one.encounter), combatants=_new_rows(one.combatants))
        for key, one in table.parked.items()
    }
    rows, encounter = _new_rows(table.combatants), _new_encounter(table.encounter)
    now = replace(table, encounter=encounter, combatants=rows, pc=_new_rows(table.pc), parked=parked)
    sheets = encounter.sheets.holding({Window.slot: _window(table, now)})
    return replace(now, encounter=replace(encounter, sheets=sheets))
