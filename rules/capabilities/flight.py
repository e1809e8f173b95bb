"""Taking off, landing and stalling."""

from collections.abc import Iterator

from rules.capabilities.maneuvers import handling, is_policed
from rules.capabilities.power import bearing, carriers_of
from rules.capabilities.sheet import GROUND, Body, Mode, Motion
from rules.capabilities.speed import allowance, cannot_act
from rules.common.dues import mark, marked, unmark
from rules.common.roster.who import Rows, names, subject
from rules.game.display import Due
from rules.game.play import Play
from rules.grammar.commands import command, optional
from rules.grammar.kinds import distance
from rules.model.measures import Length
from rules.model.state import Combatant, Mark
from rules.text.refusal import Refusal


def need_free(play: Play, who: Combatant) -> None:
    """Forbid moving to one who is down, away or being carried."""
    if who.fainted or who.place != "out":
        play.forbid(f"{who.name} {'has fainted' if who.fainted else 'is not out'}")
    for carrier in carriers_of(play.table, who):
        raise Refusal(f"{who.name} is carried by {carrier.name}: move the carrier, or drop {carrier.number} first.")


def need_capability(play: Play, who: Combatant, mode: Mode) -> None:
    if Body.of(who).capability(mode) == 0:
        play.forbid(f"{who.name}'s {mode.title()} is 0", f"set {who.number} {mode}=")


def need_headroom(play: Play, who: Combatant, height: Length) -> None:
    body = Body.of(who)
    levitating = Motion.of(who).mode == "levitate" or not body.sky
    if levitating and body.levitate and height.metres > body.levitate:
        play.forbid(f"{who.name} can levitate no higher than {body.levitate} m", "go lower")


def take_off(play: Play, who: Combatant, mode: Mode | None, height: Length | None) -> None:
    need_free(play, who)
    body, was = Body.of(who), Motion.of(who)
    mode = mode or (was.mode if was.flying else "levitate" if body.levitate and not body.sky else "sky")
    need_capability(play, who, mode)
    if bearing(play.table, who).band == "dragging":
        play.forbid(f"{who.name} is dragging a load, and nothing Airborne can drag", f"drop {who.number}")
    height = height or was.height
    who = Motion.edit(play, who, mode=mode, height=height, rounds_fallen=None)
    need_headroom(play, who, height)
    at = f" at {height}" if height.amount else ""
    if was.rounds_fallen is not None:
        play.announce("{} pulls out of its fall{}.", who, at)
    elif was.airborne:
        play.announce("{} is in the air{}.", who, at)
    else:
        flier, reason = handling(who), cannot_act(play, who)
        if reason and is_policed(who) and not flier.hovers:
            play.forbid(f"{who.name} has no Standard Action {reason}, and needs one to take off")
        play.announce("{} takes off{}.", who, f", to {height}" if height.amount else "")
        if is_policed(who):
            play.say(f"That takes {flier.take_off}; moving still takes its Shift Action.")


@command(
    "fly",
    "Take off, set the height, or recover from a fall",
    "fly 2 6",
    subject(),
    optional("height", distance("m", "HEIGHT")),
)
def fly(play: Play, who: Rows, height: Length | None = None) -> None:
    for one in who:
        take_off(play, one, None, height)


def touch_down(play: Play, who: Combatant, mode: Mode = "overland") -> None:
    Motion.edit(play, who, mode=mode, height=GROUND, rounds_fallen=None, level_owed=0)


@command("land", "Come down to the ground", "land 2", subject())
def land(play: Play, who: Rows) -> None:
    aloft = [one for one in who if Motion.of(one).airborne]
    if not aloft:
        raise Refusal(f"There is no flight to end for {names(who)}: fly {who[0].number} takes off.")
    for one in aloft:
        touch_down(play, one)
        play.announce("{} lands.", one)


def least_flight(play: Play, who: Combatant) -> float | None:
    """The metres that it must fly each round to stay up, if it must."""
    motion = Motion.of(who)
    staged = allowance(play, who).staged if motion.flying and not handling(who).hovers else None
    return staged / 2 if staged else None


def check_stall(play: Play, who: Combatant) -> None:
    """At its turn's end. A GM who moves figures on a map types no `move`, and is not nagged."""
    least, motion = least_flight(play, who), Motion.of(who)
    if least and motion.moved.metres < least and (motion.moves or (bearing(play.table, who).pinned and least > 1)):
        mark(play, Mark("stall", who.key))


def forget_stall(play: Play, who: Combatant) -> None:
    unmark(play, "stall", who)


def stall_dues(play: Play) -> Iterator[Due]:
    slow = {who.key for _, who in marked(play, "stall")}
    for who in play.table.combatants.values():
        if (who.fainted or who.key in slow) and who.place == "out" and Motion.of(who).flying and is_policed(who):
            lines = (f"land {who.number}", f"fall {who.number}")
            if who.fainted:
                yield Due("stall", who, f"{who.name} has fainted in the air", lines, "fainted")
            elif Motion.of(who).moved.metres < (least_flight(play, who) or 0):
                yield Due("stall", who, f"{who.name} flew too slowly to stay up", lines)
