"""Taking a line back on a draft: the merged table, what follows from it, and what the log says."""

from collections import Counter
from collections.abc import Iterable, Iterator
from itertools import takewhile

from msgspec.structs import replace

from rules.common.health.hit_points import report_fainting
from rules.common.settle import settle
from rules.common.turns.owed import follow_the_order
from rules.game.play import Play
from rules.model.state import Combatant, Table
from rules.text.refusal import Refusal
from rules.text.words import listed
from saves.format.changes import MISFITS
from saves.format.checks import check_table
from saves.format.reading import read_delta
from saves.format.records import Damaged, Step
from saves.session import Session
from saves.take_back.conflicts import Conflict, quote
from saves.take_back.merging import Merge


def _changed_rows(before: Table, after: Table) -> Iterator[tuple[Combatant, Combatant]]:
    for key, who in after.combatants.items():
        if (was := before.get(key)) and was is not who:
            yield was, who


def _let_fainting_follow(play: Play, before: Table) -> None:
    for was, who in _changed_rows(before, play.table):
        cap = play.game.mechanics.hp_cap(who)
        if who.hp is not None and cap is not None and who.hp > cap:
            who = play.edit(who, hp=cap)
        if was.hp is not None and who.hp is not None and was.fainted == who.fainted and (was.hp > 0) != (who.hp > 0):
            play.edit(who, fainted=who.hp <= 0)


def _misfits(table: Table) -> set[int]:
    """Return the rows that share a number, or whose trainer has gone, and those trainers."""
    numbers = Counter(who.number for who in table.combatants.values())
    keys = {who.key for who in table.combatants.values() if numbers[who.number] > 1}
    for who in table.here_and_in_pc:
        if who.owner is not None and who.owner not in table.combatants and not table.is_parked(who.owner):
            keys |= {who.key, who.owner}
    return keys


def _refuse_misfits(before: Table, after: Table, target: Step, later: Iterable[Step]) -> None:
    keys = set(map(str, _misfits(after) - _misfits(before)))
    if not keys:
        return
    for step in later:
        for change in read_delta(step).changes:
            is_row = change.at[0] in ("combatants", "pc") and change.at[1] in keys
            if is_row and change.at[2:] in ((), ("owner",), ("number",)):
                raise Conflict(target, step.line, "needs")


def _fainted_by(step: Step) -> set[int]:
    changes = read_delta(step).changes
    return {int(one.at[1]) for one in changes if one.at[0] == "combatants" and one.at[2:] == ("fainted",)}


def _tell(play: Play, before: Table, target: Step) -> None:
    """The log does not repeat the line, which it drops."""
    rows = list(_changed_rows(before, play.table))
    hp = [f"{who.name} has {who.hp} HP (was {was.hp})" for was, who in rows if who.hp and was.hp != who.hp]
    when = f"a line of round {target.round}" if target.round else "an earlier line"
    play.say(f"Took back {when}.")
    if hp:
        play.say(f"{listed(hp)}.")
    for was, who in rows:
        if who.fainted and not was.fainted and was.hp != who.hp:
            report_fainting(play, was)


def _as_if_only_leaving(before: Table, after: Table, merged: Table) -> Table:
    """Return the table to which the games compare the outcome, so that they react to faints and departures alone.

    The rest is only put back, and they reacted to it long ago. Later lines may have hung things on a row that goes.
    """
    rows = dict(merged.combatants)
    for key, was in before.combatants.items():
        if key not in rows:
            rows[key] = was
        elif was.place == "out" and rows[key].place != "out":
            rows[key] = replace(rows[key], place="out")
        elif rows[key] is not was:
            rows[key] = replace(rows[key])  # A copy counts as changed, so a roll that has lost its cause is tidied.
    return replace(after, combatants=rows)


def _later(session: Session, target: Step) -> Iterator[Step]:
    """The steps since a line, newest first. They may be many, so only those that bear on it are ever held."""
    return takewhile(lambda step: step.id != target.id, session.steps_back())


def take_back(play: Play, session: Session, target: Step) -> list[int]:
    """Take a line back on a draft of the session's table. Return the rows whose later faint never happened."""
    before = play.table
    try:
        _refuse_a_change_of_encounter(target)
        play.table = merged = Merge(play.game, before, target, _later(session, target)).take_back()
        _let_fainting_follow(play, before)
        check_table(play.table, before)
    except (Damaged, *MISFITS) as fault:
        raise Refusal(f"{quote(target.line)} no longer fits what came after: mend it with set instead.") from fault
    _refuse_misfits(before, play.table, target, _later(session, target))
    woken = {who.key for was, who in _changed_rows(before, play.table) if was.fainted and not who.fainted}
    _tell(play, before, target)
    follow_the_order(play, before, before.combatants.keys() | merged.combatants.keys())
    is_last = next(_later(session, target), None) is None
    settle(play, play.table if is_last else _as_if_only_leaving(before, play.table, merged))
    return sorted(woken - _fainted_by(target))


def _refuse_a_change_of_encounter(target: Step) -> None:
    if any(change.at == ("encounter",) for change in read_delta(target).changes):
        raise Refusal(
            f"{quote(target.line)} changed the encounter, so it cannot go alone: plain undo steps back to it."
        )
