"""Which of a row's figures the GM typed. They are the player's sheet, and no species' figures replace them."""

from rules.engine.sheet import Sheet
from rules.game.play import Play
from rules.model.state import Combatant


class Typed(Sheet, frozen=True):
    slot = "typed"
    bears_on_odds = True  # A move may ask for a figure only until that is typed.

    fields: tuple[str, ...] = ()


def is_typed(who: Combatant, field: str) -> bool:
    return field in Typed.of(who).fields


def note_typed(play: Play, who: Combatant, *fields: str) -> None:
    if not who.is_trainer:
        Typed.edit(play, who, fields=tuple(dict.fromkeys((*Typed.of(play.now(who)).fields, *fields))))


def forget_typed(play: Play, who: Combatant, field: str) -> None:
    Typed.edit(play, who, fields=tuple(other for other in Typed.of(play.now(who)).fields if other != field))
