"""The level that each Pokémon has gained since the last fight. One that evolves now gains it as its new form."""

from rules.engine.sheet import Sheet
from rules.game.play import Play
from rules.model.state import Combatant, Record
from rules.poke5e.sheet import Fight


class Gained(Record, frozen=True):
    level: int
    by_average: bool  # Whether its HP was the hit die's average, and not a roll.


class LastLevels(Sheet, frozen=True):
    slot = "5e-last-levels"

    gained: dict[int, Gained] = {}  # By key.


def note_level(play: Play, who: Combatant, gained: Gained) -> None:
    LastLevels.edit_table(play, gained={**LastLevels.of(play.table).gained, who.key: gained})


def just_gained(play: Play, who: Combatant) -> Gained | None:
    gained = LastLevels.of(play.table).gained.get(who.key)
    return gained if gained and gained.level == who.level else None


def forget_levels(play: Play) -> None:
    """There is fighting, so they were gained for good."""
    if LastLevels.slot in play.table.sheets:
        LastLevels.edit_table(play, gained={})


def note_taking_part(play: Play, who: Combatant) -> None:
    """Note that a Pokémon has used a move, which earns it a share of this encounter's XP."""
    forget_levels(play)
    acted = Fight.of(play.encounter).acted
    if who.side == "party" and not who.is_trainer and who.key not in acted:
        Fight.edit_encounter(play, acted=(*acted, who.key))
