"""The scene, and what goes only into the GM's log."""

from collections.abc import Sequence

from msgspec.structs import replace

from rules.common.health.hit_points import roll_dice
from rules.dice.notation import Dice
from rules.game.play import Play
from rules.grammar.commands import ROLL, command, required
from rules.grammar.kinds import AMOUNT, TEXT, every_word, one_of, several
from rules.text.refusal import Refusal
from rules.text.words import listed

_TAG = one_of("TAGS", "a scene", ("night", "dark", "underwater", "fishing", "none"), {"day": "none"})


@command(
    "scene",
    "Set the scene: night, dark, underwater, fishing, or none",
    "scene night fishing",
    required("tags", replace(several(_TAG, separators=", "), span=every_word)),
)
def scene(play: Play, tags: Sequence[str]) -> None:
    if "none" in tags and len(tags) > 1:
        raise Refusal("The scene cannot be none and something too: type one or the other.")
    play.edit_encounter(scene=tuple(tag for tag in tags if tag != "none"))
    play.say(f"The scene is {listed(play.encounter.scene) or 'plain'}.")


@command(
    "roll", "Roll dice, for the GM's eyes", "roll 4d6kh3", required("dice", replace(AMOUNT, span=every_word)), ROLL
)
def roll(play: Play, dice: Dice, roll: Sequence[int] = ()) -> None:
    play.forecast = f"Roll {dice.text}"
    total, working = roll_dice(play, dice, roll)
    play.result["total"] = total
    play.say(f"{working} = {total}.")


@command("note", "Write in the GM's log", "note Misty owes Brock a favour", required("text", TEXT), takes_rest=True)
def note(play: Play, text: str) -> None:
    play.say(f"Note: {text}")
