"""A move's figures in one Pokémon's hands: its attack bonus, save DC, dice and damage bonus."""

import re

from msgspec import Struct

from rules.dice.checks import Breakdown, Term
from rules.engine.needs import Needs
from rules.model.state import Combatant
from rules.poke5e.data.move_record import Move
from rules.poke5e.editions import Edition
from rules.poke5e.growth.moves import STRUGGLE
from rules.poke5e.levels import proficiency
from rules.poke5e.sheet import modifier
from rules.text.words import signed

PLAIN_DICE = re.compile(r"([1-9][0-9]?)d([1-9][0-9]{0,2})")
_DICE_STEP_UP = (5, 10, 17)


class Figures(Struct, frozen=True):
    """A move in one Pokémon's hands. `bonus` is None where the amount is left to the move's text."""

    to_hit: int | None
    save_dc: int | None
    dice: str | None
    bonus: Breakdown | None

    def __str__(self) -> str:
        parts = [
            "" if self.to_hit is None else f"{signed(self.to_hit)} to hit",
            "" if self.save_dc is None else f"save DC {self.save_dc}",
            "" if self.bonus is None else f"{self.dice or ''}{signed(self.bonus.total)}".lstrip("+"),
        ]
        return ", ".join(filter(None, parts))


def dice_at(move: Move, level: int) -> str:
    return move.dice[sum(level >= step for step in _DICE_STEP_UP)] if move.dice else ""


def figures(edition: Edition, need: Needs, who: Combatant, move: Move) -> Figures:
    if move.power is None or not (move.attack or move.save or move.effect):
        return Figures(None, None, None, None)
    level = need.level(who)
    power = max((modifier(need, who, ability) for ability in move.power), default=0)
    dice, bonus = dice_at(move, level), None
    if move.effect and (PLAIN_DICE.fullmatch(dice) or move is STRUGGLE):
        terms = [Term("Struggle", int(dice))] if move is STRUGGLE else []
        terms += [Term("MOVE", power)] * ("MOVE" in move.modifier) + [Term("level", level)] * ("LEVEL" in move.modifier)
        terms += [Term("", int(number)) for number in re.findall("[1-9][0-9]?", move.modifier)]
        own_type = (
            move.type in who.types or "STAB" in move.modifier
        )  # The data says so of a move that takes its user's.
        terms += [Term("STAB", edition.stab(level))] * (move.effect == "damage" and own_type)
        bonus = Breakdown("bonus", tuple(terms))
    return Figures(
        power + proficiency(level) if move.attack else None,
        8 + power + proficiency(level) if move.save else None,
        dice if bonus and move is not STRUGGLE else None,
        bonus,
    )
