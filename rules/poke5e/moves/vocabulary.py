"""Effects and conditions that several moves share."""

from collections.abc import Callable
from fractions import Fraction

from rules.poke5e.effects.effect import Effect
from rules.poke5e.effects.figures import is_
from rules.poke5e.effects.giving import THROUGH_ITS_NEXT_TURN
from rules.poke5e.effects.rule import Charge
from rules.poke5e.effects.sheets import Memory
from rules.poke5e.effects.strike import Strike, Use
from rules.poke5e.moves.consequences import Gives, target_gets

NEXT_ATTACK_AT_DISADVANTAGE = Effect(attack_edge="disadvantage", spent_by="attack")
NEXT_ROLL_AT_DISADVANTAGE = Effect(attack_edge="disadvantage", targets_save_edge="advantage", spent_by="roll")
"""Its next attack has disadvantage; or, if its next move calls for a save, the targets have advantage."""
OPEN_TO_THE_NEXT_ATTACK = Effect(to_be_hit_edge="advantage", spent_by="attacked")


def hampered_for_a_turn() -> Gives:
    """The target attacks with disadvantage until its next turn has ended."""
    return target_gets(Effect(attack_edge="disadvantage"), THROUGH_ITS_NEXT_TURN)


def double_dice_if(holds: Callable[[Strike], object]) -> Callable[[Strike], None]:
    return lambda strike: strike.multiply_dice() if holds(strike) else None


def double_move_if(holds: Callable[[Strike], object]) -> Callable[[Strike], None]:
    return lambda strike: strike.double_move() if holds(strike) else None


def times_if(times: Fraction | int, holds: Callable[[Strike], object]) -> Callable[[Strike], None]:
    return lambda strike: strike.multiply(times) if holds(strike) else None


def streak(strike: Strike) -> int:
    """The rounds running, before this one, in which this move has landed."""
    memory = Memory.of(strike.user)
    running = (memory.last_move, memory.last_round) == (strike.move.id, strike.use.play.encounter.round - 1)
    return memory.streak if running else 0


def _needs_to_move(use: Use) -> str | None:
    held = is_(use.battle, use.user, "grappled", "restrained")
    return f"{use.user.name} is held, and cannot begin {use.move.name}" if held else None


def vanishing(where: str) -> Charge:
    """A first turn spent out of reach, such as in the "sky", "underground" or "underwater"."""
    return Charge(Effect(out_of_reach=where, about="out of reach"), needed=_needs_to_move)
