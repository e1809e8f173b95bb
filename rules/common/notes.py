"""What goes only into the GM's log."""

from collections.abc import Sequence

from msgspec import Struct
from msgspec.structs import replace

from rules.common.health.hit_points import roll_dice
from rules.dice.notation import Dice
from rules.game.play import Play
from rules.grammar.commands import ROLL, command, required
from rules.grammar.kinds import AMOUNT, TEXT, every_word


class Rolled(Struct, frozen=True):
    total: int


@command(
    "roll", "Roll dice, for the GM's eyes", "roll 4d6kh3", required("dice", replace(AMOUNT, span=every_word)), ROLL
)
def roll(play: Play, dice: Dice, roll: Sequence[int] = ()) -> None:
    play.forecast = f"Roll {dice.text}"
    total, working = roll_dice(play, dice, roll)
    play.report(Rolled(total))
    play.say(f"{working} = {total}.")


@command("note", "Write in the GM's log", "note Misty owes Brock a favour", required("text", TEXT), takes_rest=True)
def note(play: Play, text: str) -> None:
    play.say(f"Note: {text}")
