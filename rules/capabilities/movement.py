"""Moving: modes, `move`, sprinting, and what the ends of a turn do to them."""

from collections.abc import Iterator, Sequence

from rules.capabilities import maneuvers
from rules.capabilities.flight import (
    check_stall,
    forget_stall,
    need_capability,
    need_control,
    need_free,
    need_headroom,
    shortfall,
    take_off,
    touch_down,
)
from rules.capabilities.maneuvers import Leg, handling, has_flight
from rules.capabilities.sheet import GROUND, MODES, Mode, Motion
from rules.capabilities.speed import allowance, cannot_act, in_its_unit, left_to_move, moves_by, own_rules, pace
from rules.common.dues import mark, marked
from rules.common.roster.who import Rows, subject
from rules.game.display import Due
from rules.game.play import Play
from rules.grammar.commands import command, flag, keyed, required
from rules.grammar.kinds import DISTANCE, one_of, whole
from rules.grammar.proposals import propose
from rules.model.log import public
from rules.model.measures import Distance, exact, figure
from rules.model.state import Combatant, Mark, Table
from rules.text.refusal import Refusal

_DOING = {"overland": "is on the ground", "swim": "swims", "burrow": "burrows", "teleporter": "teleports"}
_MODE = one_of("MODE", "a way to move", MODES, {"walk": "overland", "fly": "sky"})


def _take_to(play: Play, who: Combatant, mode: Mode) -> None:
    if mode in ("sky", "levitate"):
        take_off(play, who, mode, None)
        return
    need_free(play, who)
    need_capability(play, who, mode)
    need_control(play, who)
    if mode == "teleporter" and has_flight(who) and not Motion.of(who).falling:
        Motion.edit(play, who, mode=mode)
    else:
        touch_down(play, who, mode)
    play.announce("{} {}.", who, _DOING[mode])


@command("mode", "Change how it moves", "mode 2 burrow", subject(), required("mode", _MODE))
def mode_(play: Play, who: Rows, mode: Mode) -> None:
    for one in who:
        _take_to(play, one, mode)
        Motion.edit(play, one, told_to_walk=mode == "overland")


def _cost(play: Play, who: Combatant, leg: Leg) -> float:
    """Return what a leg takes from the round's movement, forbidding what the mode does not allow."""
    motion = Motion.of(who)
    if motion.falling:
        play.forbid(f"{who.name} is falling", f"fly {who.number} first")
    if travel := play.game.mechanics.travel:
        if cause := travel.cannot_move(play, who):
            play.forbid(f"{who.name} cannot move ({cause})")
        elif motion.flying and (cause := travel.cannot_stay_up(play, who)):
            play.forbid(f"{who.name} cannot stay up ({cause})", f"fall {who.number}" if motion.height.amount else "")
    if own_rules(play, who):
        if motion.mode == "overland" and (leg.up or leg.down) and not motion.airborne:
            play.forbid(f"{who.name} is not in the air", f"fly {who.number} first")
    elif motion.flying:
        flier = handling(who)
        if has_flight(who):
            for fault in maneuvers.faults(flier, leg, motion.level_owed):
                play.forbid(f"With {flier.name} maneuverability {who.name} {fault}")
        return maneuvers.cost(flier, leg)
    elif motion.mode == "teleporter":
        if motion.teleported:
            play.forbid(f"{who.name} has already teleported this round")
        if leg.up > leg.down and not has_flight(who):
            play.forbid(f"{who.name} must end a teleport on a surface, having no Sky or Levitate", "leave out up=")
    elif motion.mode == "overland" and (leg.up or leg.down):
        play.forbid(f"{who.name} is not Airborne", f"fly {who.number} first")
    return leg.level + leg.up + leg.down


def _height_after(play: Play, who: Combatant, leg: Leg, climb: Distance) -> Distance:
    motion = Motion.of(who)
    if not (motion.airborne or (motion.mode == "teleporter" and has_flight(who))):
        return motion.height
    metres = exact(motion.height.metres + leg.up - leg.down)
    if metres < 0:
        landing = f", or land {who.number}" if motion.height.amount else ""
        raise Refusal(f"{who.name} is only {motion.height} up: descend less{landing}.")
    height = (climb if climb.amount and not motion.height.amount else motion.height).resized(metres)
    need_headroom(play, who, height)
    return height


def _say_moved(play: Play, who: Combatant, distance: Distance, was: Motion, to_turn: int) -> None:
    motion, most = Motion.of(who), allowance(play, who).metres
    what = f"moves {distance}"
    if motion.height != was.height:
        what += f", now {motion.height} up"
    parts = [f"{motion.moved} of {distance.resized(most)} used" if most else f"{motion.moved} used"]
    if to_turn:
        parts.append(f"{to_turn} m of it to turn")
    if not own_rules(play, who) and (its_pace := pace(play, who)):
        parts.append(its_pace)
    if short := shortfall(play, who):
        parts.append(f"{figure(short)} m short of staying up")
    play.say(f"{who.name} {what}: {', '.join(parts)}.", public("{} {}.", who, what))


def _mode_for(play: Play, who: Combatant, leg: Leg) -> Mode:
    """Where taking off costs nothing, a climb from the ground does it."""
    mode, travel = moves_by(play, who), own_rules(play, who)
    return "sky" if travel and mode == "overland" and leg.up and travel.has_wings(play, who) else mode


def _move(play: Play, who: Combatant, leg: Leg, distance: Distance, climb: Distance) -> None:
    need_free(play, who)
    if (mode := _mode_for(play, who, leg)) != Motion.of(who).mode:
        _take_to(play, who, mode)
        who = play.now(who)
    was = Motion.of(who)
    cost, most = _cost(play, who, leg), allowance(play, who)
    moved = exact(was.moved.metres + cost)
    if most.metres is not None and moved > most.metres:
        takes, left = in_its_unit(play, who, cost), left_to_move(play, who)
        play.forbid(f"That takes {takes}, and {who.name} has {left} left of {most.working}", "move less")
    flier, maneuvering = handling(who), was.flying and not own_rules(play, who)
    who = Motion.edit(
        play,
        who,
        height=_height_after(play, who, leg, climb),
        moved=distance.resized(moved),
        overhead=exact(was.overhead + cost - leg.travels) if maneuvering else was.overhead,
        moves=was.moves + 1,
        level_owed=maneuvers.level_owed_after(flier, leg, was.level_owed) if maneuvering else 0,
        teleported=was.teleported or was.mode == "teleporter",
    )
    _say_moved(play, who, distance, was, maneuvers.turning_cost(flier, leg) if maneuvering else 0)
    if travel := play.game.mechanics.travel:
        travel.on_move(play, who)
    play.game.mechanics.take_action(play, who, "Shift")


@command(
    "move",
    "Move a level distance, with any climb, dive or turn",
    "move 2 5",
    subject(),
    required("distance", DISTANCE),
    keyed("up", DISTANCE),
    keyed("down", DISTANCE),
    keyed("turn", whole(0, 3_600)),
    flag("back"),
)
def move(
    play: Play,
    who: Rows,
    distance: Distance,
    up: Distance = GROUND,
    down: Distance = GROUND,
    turn: int = 0,
    back: bool = False,
) -> None:
    for one in who:
        _move(play, one, Leg(distance.metres, up.metres, down.metres, turn, back), distance, up)


@command("sprint", "Sprint this turn, for twice the movement", "sprint 2", subject())
def sprint(play: Play, who: Rows) -> None:
    for one in who:
        need_free(play, one)
        if own_rules(play, one):
            raise Refusal(f"{one.name} has no capability for a Sprint, but can Dash: help dash says how.", "help dash")
        if reason := cannot_act(play, one):
            play.forbid(f"{one.name} has no Standard Action {reason}, and needs one to Sprint")
        sprinter = Motion.edit(play, one, sprinting=True)
        play.announce("{} sprints.", sprinter)
        if working := allowance(play, sprinter).working:
            play.say(f"It can move {working}.")
        play.game.mechanics.take_action(play, sprinter, "Standard")


def new_round(play: Play, who: Combatant) -> None:
    if Motion.slot in who.sheets:
        Motion.edit(play, who, moved=GROUND, overhead=0.0, moves=0, teleported=False, sprinting=False)
        forget_stall(play, who)


def turn_end(play: Play, who: Combatant) -> None:
    if Motion.slot in who.sheets:
        motion = Motion.of(who)
        underground = motion.mode == "burrow" and not own_rules(play, who)
        Motion.edit(play, who, forfeits_action=underground and motion.sprinting)
        if underground:
            mark(play, Mark("burrow", who.key))
        check_stall(play, who)


def forget_the_round(play: Play) -> None:
    """Nothing of a round outlasts its encounter."""
    for who in play.table.combatants.values():
        new_round(play, who)
        Motion.edit(play, who, forfeits_action=False, told_to_walk=False)


def put_away(play: Play, before: Table, changed: Sequence[int]) -> None:
    """A Pokémon that goes into a ball comes out on the ground."""
    for key in changed:
        who = play.table.get_here_or_in_pc(key)
        if who and who.place in ("benched", "pc") and Motion.slot in who.sheets:
            play.edit(who, sheets=who.sheets.without(Motion.slot))


def burrow_dues(play: Play) -> Iterator[Due]:
    for _, who in marked(play, "burrow"):
        motion = Motion.of(who)
        if motion.mode == "burrow" and who.place == "out" and not who.fainted and not own_rules(play, who):
            which = "its next Standard Action" if motion.forfeits_action else "a Standard Action, or its next if spent"
            lines = (propose("mode", [who], "overland"), propose("dismiss", [who]))
            yield Due("burrow", who, f"{who.name} stays underground at the cost of {which}", lines)
