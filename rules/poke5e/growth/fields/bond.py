"""The field of a Pokémon's bond."""

from rules.game.play import Play
from rules.grammar.commands import Field
from rules.grammar.kinds import Change, change
from rules.model.state import Combatant
from rules.poke5e.training import Training


def _set_bond(play: Play, who: Combatant, value: Change | None) -> None:
    Training.edit(play, who, bond=None if value is None else min(max(value.of(Training.of(who).bond or 0), -3), 3))


FIELDS = (
    Field(
        "bond",
        "bond, from -3 to 3; +1 moves it",
        change(3),
        _set_bond,
        ("loyalty",),
        value=lambda who: Training.of(who).bond,
    ),
)
