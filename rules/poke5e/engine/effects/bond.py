"""A Pokémon's bond, and the highest SR that its trainer can control. talents/bond.py says what a bond does."""

from rules.common.roster.typed import is_typed
from rules.game.play import Play
from rules.model.state import Combatant
from rules.poke5e.engine.effects.talents import BOND, has_talent
from rules.poke5e.levels import max_sr
from rules.poke5e.sheet import Stats
from rules.poke5e.training import Training
from rules.text.words import signed

MOST_BOND = 3


def bond_of(who: Combatant) -> int:
    return Training.of(who).bond or 0


def has_typed_bond(who: Combatant) -> bool:
    """Until it has, the GM may be keeping its bond on paper."""
    return is_typed(who, BOND)


def bond_word(play: Play) -> str:
    return "loyalty" if play.game.edition == "2018" else "bond"


def bond_figure(bond: int) -> str:
    return signed(bond) if bond else "0"


def bond_text(play: Play, bond: int) -> str:
    """Return "bond −2"."""
    return f"{bond_word(play)} {bond_figure(bond)}"


def max_sr_of(play: Play, trainer: Combatant) -> int | None:
    if trainer.level is None:
        return None
    return max_sr(trainer.level) + (play.game.edition == "2024" and has_talent(play, trainer, "guru"))


def is_over_max_sr(play: Play, who: Combatant, trainer: Combatant | None) -> bool:
    most = max_sr_of(play, trainer) if trainer else None
    return most is not None and (Stats.of(who).sr or 0) > most
