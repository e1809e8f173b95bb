"""Parking, resuming and ending encounters. The party comes along."""

from itertools import count

from rules.common.clocks import Clocks
from rules.common.health.statuses import drop_statuses, put_status
from rules.common.party.team import leave_the_fight
from rules.common.roster.naming import shed_letter, told_apart
from rules.common.turns.owed import RoundSoFar, keep_standings
from rules.common.turns.waiting import refuse_while_waiting
from rules.common.verdict import verdict
from rules.game.play import Play
from rules.grammar.commands import command, keyed, required
from rules.grammar.kinds import LONG_NAME, Choice, Kind, every_word
from rules.model.log import public
from rules.model.state import WATCHING, Encounter, Parked, Status, Table
from rules.text import limits
from rules.text.refusal import Refusal
from rules.text.words import choose, counted, fold, quoted


def _clear_table(play: Play) -> Parked:
    """Take everyone but the party off the table, and return the encounter as it stood."""
    everyone = play.table.combatants
    party = {key: who for key, who in everyone.items() if who.side == "party"}
    others = {key: who for key, who in everyone.items() if key not in party}
    initiative = {key: who.initiative for key, who in party.items() if who.initiative is not None}
    play.edit_table(combatants=party)
    for who in party.values():
        if who.initiative is not None or who.place == "fled":
            play.edit(who, initiative=None, place="out" if who.place == "fled" else who.place)
        drop_statuses(play, who, [WATCHING], say=False)
    fled = tuple(key for key, who in party.items() if who.place == "fled")
    watching = tuple(key for key, who in party.items() if who.has(WATCHING))
    return Parked(play.encounter, others, initiative, fled, watching)


def _open_new(play: Play, name: str | None) -> None:
    taken = {fold(parked.encounter.name) for parked in play.table.parked.values()}
    key = play.table.encounters + 1
    name = name or next(name for n in count(key) if fold(name := f"Encounter {n}") not in taken)
    play.edit_table(encounter=Encounter(key, name), encounters=key)


def _resume(play: Play, parked: Parked) -> None:
    everyone = dict(sorted({**play.table.combatants, **parked.combatants}.items()))
    if len(everyone) > limits.ROWS:
        raise Refusal(f"The limit is {limits.ROWS} rows in an encounter: send some of the party to the PC first.")
    others = {key: other for key, other in play.table.parked.items() if other is not parked}
    play.edit_table(encounter=parked.encounter, combatants=everyone, parked=others)
    for key, initiative in parked.initiative.items():
        if who := play.table.get(key):
            play.edit(who, initiative=initiative)
    for who in play.table.out:
        if who.key in parked.fled:
            play.edit(who, place="fled")
    for who in filter(None, map(play.table.get, parked.watching)):
        put_status(play, who, Status(WATCHING))
    party = [who for who in everyone.values() if who.side == "party"]
    for who in parked.combatants.values():  # The party may have caught a namesake meanwhile.
        if any(other.name == who.name for other in party):
            told_apart(play, who, play.table.combatants.values())


def _is_empty(table: Table, parked: Parked) -> bool:
    one = parked.encounter
    has_clock = any(clock.waiting and clock.encounter == one.key for clock in Clocks.of(table).clocks)
    has_sheet = one.sheets.keys() - {RoundSoFar.slot}
    has_rows = parked.combatants or parked.fled or parked.watching
    return not (has_rows or one.round or one.scene or one.marks or has_sheet or has_clock)


def worth_resuming(table: Table) -> list[Parked]:
    """Return the parked encounters that hold something."""
    return [parked for parked in table.parked.values() if not _is_empty(table, parked)]


def _park(play: Play, parked: Parked) -> None:
    """An empty one stays only until the next is parked, and throughout a file, which may come back to it.

    One in which a due was dismissed is what keeps that due away.
    """
    kept = {
        key: one
        for key, one in play.table.parked.items()
        if play.offstage or one.encounter.dismissed or not _is_empty(play.table, one)
    }
    play.edit_table(parked={**kept, parked.encounter.key: parked})


def _parked_names(play: Play) -> list[Choice]:
    return [Choice(quoted(parked.encounter.name), "parked") for parked in worth_resuming(play.table)]


def parked_named(play: Play, name: str) -> Parked:
    """Return the encounter that has this name, or the only one whose name starts so."""
    parked = {one.encounter.name: one for one in worth_resuming(play.table)}
    return choose(name, parked, "a parked encounter", "show encounters lists them")


def swap_in(play: Play, wanted: Parked | None, name: str | None = None) -> Parked:
    """Resume an encounter, or else open a new one, and return the one that is parked in its place."""
    keep_standings(play, [who for who in play.table.out if who.side == "party"])
    parked = _clear_table(play)
    _park(play, parked)
    if wanted:
        _resume(play, wanted)
    else:
        _open_new(play, name)
    return parked


ENCOUNTER = Kind("NAME", LONG_NAME.parse, _parked_names, every_word)


@command(
    "encounter",
    "Park this encounter, and open or resume another",
    "encounter Mt. Moon",
    required("name", ENCOUNTER),
)
def encounter(play: Play, name: str) -> None:
    if fold(name) == fold(play.encounter.name):
        play.say(f"{play.encounter.name} is already open.")
        return
    refuse_while_waiting(play)
    wanted = next((one for one in play.table.parked.values() if fold(one.encounter.name) == fold(name)), None)
    parked = swap_in(play, wanted, name)
    if wanted:
        where = f"in round {wanted.encounter.round}" if wanted.encounter.round else "before round 1"
        play.say(f"Back to {wanted.encounter.name}, {where}.")
    else:
        play.say(f"Opened {name}.")
    if not _is_empty(play.table, parked):
        play.say(f"{parked.encounter.name} is parked.")


TITLE = keyed("title", LONG_NAME)
"""A fight's name for the players. The encounter's own is the GM's, and may give something away."""


@command("end", "End the encounter: others leave, XP is totalled, passing statuses clear", "end", TITLE)
def end(play: Play, title: str = "") -> None:
    refuse_while_waiting(play)
    rounds = f" after {counted(play.encounter.round, 'round')}" if play.encounter.round else ""
    went = verdict(play.table)
    play.say(f"{play.encounter.name} ends{rounds}.", public("The encounter ends."), "end", {went: 1} if went else None)
    if title:
        play.say(f"The recap calls it {title}.", (title,), "title")
    for ruleset in play.game.rulesets:
        ruleset.on_end(play)
    _clear_table(play)
    for who in play.table.combatants.values():
        leave_the_fight(play, who)
    for who in play.table.here_and_in_pc:
        shed_letter(play, who)
    _open_new(play, None)
