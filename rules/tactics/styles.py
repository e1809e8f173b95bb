"""How each row is played."""

from collections.abc import Iterator
from typing import Literal, get_args

from rules.common.turns.order import current_turn
from rules.common.turns.owed import acting
from rules.engine.sheet import Sheet
from rules.game.display import Due
from rules.game.play import Play
from rules.grammar.commands import sheet_field
from rules.grammar.kinds import one_of
from rules.model.state import Combatant, Table

Style = Literal["instinct", "sharp", "timid", "manual"]
STYLES = get_args(Style)


class Tactics(Sheet, frozen=True):
    slot = "tactics"

    tactics: Style | None = None


def style_of(table: Table, who: Combatant) -> Style:
    """Its own, or else its trainer's."""
    trainer = table.get(who.owner)
    given = Tactics.of(who).tactics or (trainer and Tactics.of(trainer).tactics)
    return given or ("instinct" if who.side == "wild" else "sharp")


def plays_sharp(table: Table, who: Combatant) -> bool:
    """So does one on manual, when it is played for all that."""
    return style_of(table, who) in ("sharp", "manual")


def on_manual(table: Table) -> list[Combatant]:
    """Of those whose turn it is."""
    return [who for who in acting(table) if not who.fainted and style_of(table, who) == "manual"]


def is_for_auto(table: Table) -> bool:
    """Whether the turn in hand is one that a bare `auto` plays."""
    turn = current_turn(table)
    return turn is not None and turn.leader.side != "party" and not on_manual(table)


def is_a_players_roll(due: Due) -> bool:
    return bool(due.public and due.who and due.who.side == "party")


def tags(play: Play, who: Combatant) -> Iterator[str]:
    """A player's row has one only once it has been given tactics."""
    if who.side != "party" or Tactics.of(who).tactics:
        yield style_of(play.table, who)


FIELD = sheet_field(
    Tactics,
    "tactics",
    "how auto plays it: instinct, sharp, timid or manual",
    one_of("TACTICS", "tactics", STYLES),
    kept=True,
)
