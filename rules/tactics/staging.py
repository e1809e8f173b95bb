"""Which fight is to be rehearsed, and whether it can be."""

from msgspec.structs import replace

from rules.common.encounters import parked_named, swap_in
from rules.game.play import Play
from rules.model.state import Combatant, Table
from rules.tactics.sides import is_party, sides
from rules.text import limits
from rules.text.refusal import Refusal
from rules.text.words import fold


def taking_part(table: Table) -> list[Combatant]:
    return [who for who in table.combatants.values() if who.place != "fled" and not table.sits_out(who)]


def unhidden(table: Table) -> Table:
    """Return the open encounter alone, with all of its rows in plain sight."""
    rows = {key: replace(who, hidden=False) if who.hidden else who for key, who in table.combatants.items()}
    return replace(table, combatants=rows, pc={}, parked={})


def opened(play: Play, encounter: str | None) -> Play:
    """Return a draft, to be thrown away, on which that encounter is the open one."""
    draft = Play(play.game, play.table, play.data)
    if encounter is not None and fold(encounter) != fold(play.encounter.name):
        swap_in(draft, parked_named(play, encounter))
    return draft


def need_a_fight(table: Table) -> None:
    """Refuse an encounter that is too large, is over, or has one side only."""
    name, rows = table.encounter.name, len(taking_part(table))
    if rows > limits.REHEARSED_ROWS:
        advice = "remove some, or have a trainer sit it out with status WHO watching"
        raise Refusal(f"The limit is {limits.REHEARSED_ROWS} rows in a rehearsal, and {name} has {rows}: {advice}.")
    others, party = sides(table)
    met = {is_party(who) for who in table.combatants.values() if who.species and not table.sits_out(who)}
    if True not in met:
        raise Refusal(f"The party has no Pokémon in {name}: give a trainer one, as in add pikachu owner=ash.")
    if False not in met:
        raise Refusal(f"The party has nobody to fight in {name}: add an opponent, as in add pidgey.")
    if not party.able:
        raise Refusal(f"{name} is already lost, since none of the party's Pokémon can fight: heal one, or type end.")
    if not others.able:
        raise Refusal(f"{name} is already won, since no opponent can fight: add one, or type end.")
