"""Falling, and the Weight Class that decides how hard the landing is."""

from collections.abc import Iterator, Sequence

from rules.capabilities.flight import touch_down
from rules.capabilities.sheet import Motion
from rules.common.roster.fields import size_rank
from rules.common.roster.who import Rows, subject
from rules.dice.checks import RULING
from rules.engine.needs import Needs
from rules.game.display import Due, HelpTopic
from rules.game.play import Play
from rules.grammar.commands import command
from rules.model.measures import Length, Weight, exact
from rules.model.state import Combatant
from rules.text.refusal import Refusal
from rules.text.words import listed

FIRST_ROUND = 60
TERMINAL = 270  # Metres a round for each Speed Tier.
_CLASS_FLOORS = {"lb": (0, 25, 55, 110, 220, 440, 880), "kg": (0, 11, 25, 50, 100, 200, 400)}


def weight_class(weight: Weight) -> int:
    """By the column of the weight's own unit. Ruling: a boundary belongs to the higher class."""
    return sum(weight.amount >= floor for floor in _CLASS_FLOORS[weight.unit])


def speed_tier(size: str) -> int:
    return (size_rank(size) + 1) // 2


def begin_fall(play: Play, who: Combatant, height: Length) -> None:
    Motion.edit(play, who, height=height, rounds_fallen=0)
    play.announce("{} is falling from {}.", who, str(height))


def _collision(who: Combatant, first_round: bool) -> str:
    if who.size is None or who.weight is None:
        lacks = listed(["size"] * (who.size is None) + ["weight"] * (who.weight is None))
        return f"Collision damage is Speed Tier × size × Weight Class, and it has no {lacks}."
    tier, size, heft = 1 if first_round else speed_tier(who.size), size_rank(who.size), weight_class(who.weight)
    working = f"Speed Tier {tier} × size {size}{RULING} × Weight Class {heft}"
    return f"Collision damage would be {tier * size * heft} ({working}): hit {who.number} {tier * size * heft}."


def _fall(play: Play, who: Combatant) -> None:
    motion, need = Motion.of(who), Needs(play)
    if not motion.airborne:
        raise Refusal(f"{who.name} is not in the air: fly {who.number} HEIGHT puts it there.")
    metres, first_round = motion.height.metres, not motion.rounds_fallen
    # Even the smallest falls TERMINAL, so the size matters only from higher than that.
    size = need(who, "size", who.size, "mini") if metres > TERMINAL and not first_round else "mini"
    need.met()
    left = exact(metres - (FIRST_ROUND if first_round else TERMINAL * speed_tier(size)))
    if left > 0:
        height = motion.height.resized(left)
        Motion.edit(play, who, height=height, rounds_fallen=(motion.rounds_fallen or 0) + 1)
        play.announce("{} falls to {}.", who, str(height))
    else:
        touch_down(play, who)
        play.announce("{} hits the ground.", who)
        play.say(_collision(who, first_round))


@command("fall", "Fall for a round", "fall 2", subject())
def fall(play: Play, who: Rows) -> None:
    for one in who:
        _fall(play, one)


def falling_dues(play: Play) -> Iterator[Due]:
    for who in play.table.combatants.values():
        if Motion.slot in who.sheets and (motion := Motion.of(who)).rounds_fallen is not None and who.place == "out":
            text = f"{who.name} is falling at {motion.height}, unless it makes a Controlled Fall"
            yield Due("falling", who, text, (f"fly {who.number}", f"fall {who.number}"), str(motion.rounds_fallen))


def _class_rows(play: Play) -> Iterator[Sequence[str]]:
    yield "Class", "From (lb)", "From (kg)"
    for rank, floors in enumerate(zip(*_CLASS_FLOORS.values(), strict=True), 1):
        yield str(rank), *map(str, floors)


WEIGHT_CLASSES = HelpTopic(
    "weight",
    "Weight Class",
    _class_rows,
    (
        f"A weight on a boundary is in the higher class{RULING}. Each weight is read in its own unit.",
        f"A fall is {FIRST_ROUND} m in its first round, then {TERMINAL} m a round for each Speed Tier: "
        "1 for Mini and Tiny, 2 for Small and Medium, 3 for Large and Huge, 4 above.",
        f"Collision damage: Speed Tier (1 in the first round) × size (Mini 1 to Gigantic 8{RULING}) × Weight Class.",
    ),
)
