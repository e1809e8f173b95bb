"""Parking, resuming and ending encounters. The party comes along."""

from itertools import count

from rules.common.party.team import leave_the_fight
from rules.common.roster.naming import told_apart
from rules.common.turns.owed import keep_standings
from rules.common.turns.waiting import refuse_while_waiting
from rules.game.play import Play
from rules.grammar.commands import command, required
from rules.grammar.kinds import LONG_NAME, Choice, Kind, every_word
from rules.model.log import public
from rules.model.state import Encounter, Parked
from rules.text import limits
from rules.text.refusal import Refusal
from rules.text.words import counted, fold, quoted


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
    return Parked(play.encounter, others, initiative, tuple(key for key, who in party.items() if who.place == "fled"))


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
    party = [who for who in everyone.values() if who.side == "party"]
    for who in parked.combatants.values():  # The party may have caught a namesake meanwhile.
        if any(other.name == who.name for other in party):
            told_apart(play, who, play.table.combatants.values())


def _parked_names(play: Play) -> list[Choice]:
    return [Choice(quoted(parked.encounter.name), "parked") for parked in play.table.parked.values()]


@command(
    "encounter",
    "Park this encounter, and open or resume another",
    "encounter Mt. Moon",
    required("name", Kind("NAME", LONG_NAME.parse, _parked_names, every_word)),
)
def encounter(play: Play, name: str) -> None:
    if fold(name) == fold(play.encounter.name):
        play.say(f"{play.encounter.name} is already open.")
        return
    wanted = next((one for one in play.table.parked.values() if fold(one.encounter.name) == fold(name)), None)
    keep_standings(play, [who for who in play.table.out if who.side == "party"])
    parked = _clear_table(play)
    play.edit_table(parked={**play.table.parked, parked.encounter.key: parked})
    if wanted:
        _resume(play, wanted)
        where = f"in round {wanted.encounter.round}" if wanted.encounter.round else "before round 1"
        play.say(f"Back to {wanted.encounter.name}, {where}. {parked.encounter.name} is parked.")
    else:
        _open_new(play, name)
        play.say(f"Opened {name}. {parked.encounter.name} is parked.")


@command("end", "End the encounter: others leave, XP is totalled, passing statuses clear", "end")
def end(play: Play) -> None:
    refuse_while_waiting(play)
    rounds = f" after {counted(play.encounter.round, 'round')}" if play.encounter.round else ""
    play.say(f"{play.encounter.name} ends{rounds}.", public("The encounter ends."))
    for ruleset in play.game.rulesets:
        ruleset.on_end(play)
    _clear_table(play)
    for who in play.table.combatants.values():
        leave_the_fight(play, who)
    _open_new(play, None)
