"""How each row is played."""

from typing import Literal, get_args

from rules.engine.sheet import Sheet
from rules.grammar.commands import sheet_field
from rules.grammar.kinds import one_of
from rules.model.state import Combatant, Table

Style = Literal["instinct", "sharp", "timid", "manual"]


class Tactics(Sheet, frozen=True):
    slot = "tactics"

    tactics: Style | None = None


def style_of(table: Table, who: Combatant) -> Style:
    """Its own, or else its trainer's."""
    trainer = table.get(who.owner)
    given = Tactics.of(who).tactics or (trainer and Tactics.of(trainer).tactics)
    return given or ("instinct" if who.side == "wild" else "sharp")


FIELD = sheet_field(
    Tactics,
    "tactics",
    "how auto plays it: instinct, sharp, timid or manual",
    one_of("TACTICS", "tactics", get_args(Style)),
    kept=True,
)
