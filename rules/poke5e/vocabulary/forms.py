"""Changing into another species for a while."""

from rules.common.roster.applying import apply_fields
from rules.common.roster.fields import SPECIES_FIELD
from rules.common.roster.species import find_species
from rules.grammar.commands import Given
from rules.model.log import public
from rules.model.state import Combatant
from rules.poke5e.engine.records.battle import Battle
from rules.poke5e.growth.changes import say_changes


def become(battle: Battle, who: Combatant, species: str) -> None:
    """It keeps its HP, which only Power Construct restores."""
    play, before = battle.play, battle.play.now(who)
    found = find_species(play, species)
    if found is None:
        battle.leave(f"The data has no {species}, so change {before.name}'s form by hand.")
        return
    apply_fields(play, before, [Given(SPECIES_FIELD, found, species)])
    play.say(f"{before.name} changes form, to {found.name}.", public("{} changes form.", before))
    say_changes(battle.edition, play, before)
