"""Taking off, landing and stalling."""

from collections.abc import Iterator
from math import ceil

from rules.capabilities.collisions import ask_for_bulk, bulk_lines
from rules.capabilities.maneuvers import handling, has_flight
from rules.capabilities.power import bearing, carriers_of, lifters, passengers
from rules.capabilities.sheet import GROUND, Body, Mode, Motion
from rules.capabilities.speed import allowance, cannot_act, own_rules
from rules.common.dues import mark, marked, unmark
from rules.common.reach import rise
from rules.common.roster.who import Rows, names, subject
from rules.common.targets import out_of_the_fight
from rules.common.turns.spent import spent
from rules.game.display import Due
from rules.game.play import Play
from rules.grammar.commands import command, optional
from rules.grammar.kinds import HEIGHT
from rules.grammar.proposals import Proposal, call_for, propose
from rules.model.measures import Distance, exact, figure
from rules.model.state import Combatant, Mark
from rules.text.refusal import Refusal


def need_up_and_out(play: Play, who: Combatant) -> None:
    if cause := out_of_the_fight(who):
        play.forbid(cause)


def need_free(play: Play, who: Combatant) -> None:
    """Forbid moving to one who is down, away or being carried."""
    need_up_and_out(play, who)
    if carriers := carriers_of(play.table, who):
        carrier = carriers[0]
        raise Refusal(f"{who.name} is carried by {carrier.name}: move the carrier, or drop {carrier.number} first.")


def need_capability(play: Play, who: Combatant, mode: Mode) -> None:
    if Body.of(who).capability(mode) == 0:
        play.forbid(f"{who.name}'s {mode.title()} is 0", f"set {who.number} {mode}=")


def need_headroom(play: Play, who: Combatant, height: Distance) -> None:
    body = Body.of(who)
    levitating = Motion.of(who).mode == "levitate" or not body.sky
    if levitating and body.levitate and height.metres > body.levitate:
        play.forbid(f"{who.name} can levitate no higher than {body.levitate} m", "go lower")


def _flight_mode(who: Combatant) -> Mode:
    body, motion = Body.of(who), Motion.of(who)
    if motion.flying:
        return motion.mode
    return "levitate" if body.levitate and not body.sky else "sky"


def _leave_the_ground(play: Play, who: Combatant, height: Distance) -> None:
    flier = handling(who)
    is_standard = has_flight(who) and not flier.hovers
    if is_standard and (reason := cannot_act(play, who)):
        play.forbid(f"{who.name} has no Standard Action {reason}, and needs one to take off")
    play.announce("{} takes off{}.", who, f", to {height}" if height.amount else "")
    if has_flight(who):
        play.say(f"That takes {flier.take_off}; moving still takes its Shift Action.")
        ask_for_bulk(play, [who, *passengers(play.table, who)])
    if is_standard:
        play.game.mechanics.take_action(play, who, "Standard")


def take_off(play: Play, who: Combatant, mode: Mode | None, height: Distance | None) -> None:
    need_free(play, who)
    was, mode = Motion.of(who), mode or _flight_mode(who)
    need_capability(play, who, mode)
    if bearing(play.table, who).band == "dragging":
        play.forbid(f"{who.name} is dragging a load, and nothing Airborne can drag", f"drop {who.number}")
    travel = play.game.mechanics.travel
    if travel and (cause := travel.cannot_fly(play, who)):
        play.forbid(f"{who.name} has no flying speed ({cause})")
    height = height or was.height
    who = Motion.edit(play, who, mode=mode, height=height, rounds_fallen=None)
    need_headroom(play, who, height)
    at = f" at {height}" if height.amount else ""
    if was.falling:
        play.announce("{} pulls out of its fall{}.", who, at)
    elif was.airborne:
        play.announce("{} is in the air{}.", who, at)
    else:
        _leave_the_ground(play, who, height)
    if travel:
        travel.on_move(play, who)


def _tried(play: Play, line: Proposal) -> Play | None:
    """Return a draft on which a line has run, if it would."""
    trial = Play(play.game, play.table, play.data)
    try:
        call = call_for(trial, line)
        call.command.run(trial, **call.arguments)
    except Refusal:
        return None
    return trial


def _could_stay_up(play: Play, who: Combatant) -> bool:
    """Whether it has the means to fly, or the GM has marked it as flying; and would not fall at once."""
    travel = play.game.mechanics.travel
    has_means = has_flight(who) or Motion.of(who).mode in ("sky", "levitate")
    if travel is None:
        return has_means
    return (has_means or travel.has_wings(play, who)) and not travel.cannot_stay_up(play, who)


def can_take_off(play: Play, who: Combatant) -> bool:
    """Whether to offer `fly`."""
    return _could_stay_up(play, who) and _tried(play, propose("fly", [who])) is not None


def can_only_fall(who: Combatant) -> bool:
    """Whether it has no soft way down: it is falling already, or is a flier that has fainted aloft."""
    motion = Motion.of(who)
    return motion.falling or (who.fainted and motion.height.amount > 0 and has_flight(who))


def need_control(play: Play, who: Combatant) -> None:
    if can_only_fall(who) and not play.game.mechanics.travel:
        state = "is falling" if Motion.of(who).falling else "has fainted in the air"
        play.forbid(f"{who.name} {state}, and cannot come down softly", f"fall {who.number}", f"fall {who.number}")


@command(
    "fly",
    "Take off, set the height, or recover from a fall",
    "fly 2 10",
    subject(),
    optional("height", HEIGHT),
)
def fly(play: Play, who: Rows, height: Distance | None = None) -> None:
    for one in who:
        take_off(play, one, None, height)


def touch_down(play: Play, who: Combatant, mode: Mode = "overland") -> None:
    Motion.edit(play, who, mode=mode, height=GROUND, rounds_fallen=None, level_owed=0)


@command("land", "Come down to the ground", "land 2", subject(), answers_dues=True)
def land(play: Play, who: Rows) -> None:
    aloft = [one for one in who if Motion.of(one).airborne]
    if not aloft:
        raise Refusal(f"There is no flight to end for {names(who)}: name a row that is in the air.")
    for one in aloft:
        need_control(play, one)
        touch_down(play, one)
        play.announce("{} lands.", one)


def is_airborne(play: Play, who: Combatant) -> bool:
    """A passenger is, if its carrier is."""
    if not carriers_of(play.table, who):
        return Motion.slot in who.sheets and Motion.of(who).airborne
    return any(Motion.of(one).airborne for one in lifters(play.table, who).values() or [who])


def _as_a_word(distance: Distance) -> str:
    return f"{round(distance.amount, 2):.10g}{distance.unit}"


def to_height(play: Play, who: Combatant, height: Distance) -> Proposal | None:
    """Return the line that would place it there, if that would run. One that is to fall has only that."""
    if Motion.of(who).falling or not _could_stay_up(play, who):
        return None
    line = propose("fly", [who], _as_a_word(height)) if height.amount else propose("land", [who])
    return line if _tried(play, line) else None


def _rounded_up(distance: Distance) -> Distance:
    return Distance(ceil(distance.amount), distance.unit)


def _level_run(play: Play, who: Combatant, climb: Distance) -> str | int:
    """The level distance that must go with a change of height, so that it is neither too steep nor too slow."""
    least = shortfall(play, who)
    if own_rules(play, who) or not has_flight(who) or (handling(who).steep and climb.metres >= least):
        return 0
    return _as_a_word(climb if climb.metres >= least else _rounded_up(climb.resized(least)))


def approach(play: Play, who: Combatant, target: Combatant, reach: Distance) -> Proposal | None:
    """Return the `move` by which a flier climbs or dives until a target is just within a reach, if that would run."""
    above = rise(play, who, target)
    if Motion.of(who).falling or not above or not _could_stay_up(play, who):
        return None
    way = _rounded_up(reach.resized(abs(above) - reach.metres))
    line = propose("move", [who], _level_run(play, who, way), **{"up" if above > 0 else "down": _as_a_word(way)})
    trial = _tried(play, line)  # A take-off may spend the action that the attack needs.
    return line if trial and set(spent(trial, who)).isdisjoint(play.game.mechanics.turn_actions[:1]) else None


def least_flight(play: Play, who: Combatant) -> float | None:
    """The metres that it must fly each round to stay up, if it must."""
    motion = Motion.of(who)
    staged = allowance(play, who).staged if motion.flying and not handling(who).hovers else None
    return staged / 2 if staged else None


def shortfall(play: Play, who: Combatant) -> float:
    """The metres that it has yet to travel this round, to stay up."""
    return max(exact((least_flight(play, who) or 0) - Motion.of(who).travelled), 0)


def would_stall(play: Play, who: Combatant) -> bool:
    """Were its turn to end now. A GM who moves figures on a map types no `move`, and is not nagged."""
    short = shortfall(play, who)
    return bool(short and (Motion.of(who).moves or (bearing(play.table, who).pinned and short > 1)))


def check_stall(play: Play, who: Combatant) -> None:
    if would_stall(play, who):
        mark(play, Mark("stall", who.key))
        play.say(f"{who.name} is {figure(shortfall(play, who))} m short of staying up, and stalls.")


def forget_stall(play: Play, who: Combatant) -> None:
    unmark(play, "stall", who)


def with_passengers(play: Play, who: Combatant) -> str:
    """Return "Pidgeot", or "Pidgeot, carrying Red,"."""
    aboard = passengers(play.table, who)
    return f"{who.name}, carrying {names(aboard)}," if aboard else who.name


def fall_lines(play: Play, who: Combatant) -> tuple[Proposal, ...]:
    """The line that drops it, and those that give what its collision, and its passengers', will need."""
    return (propose("fall", [who]), *bulk_lines(play, [who, *passengers(play.table, who)]))


def stall_dues(play: Play) -> Iterator[Due]:
    slow = {who.key for _, who in marked(play, "stall")}
    for who in play.table.combatants.values():
        if Motion.slot not in who.sheets or not (who.fainted or who.key in slow) or who.place != "out":
            continue
        motion = Motion.of(who)
        if motion.falling or not motion.airborne or not has_flight(who):
            continue
        name = with_passengers(play, who)
        if who.fainted:
            if not play.game.mechanics.travel:  # Such a game has it fall.
                yield Due("stall", who, f"{name} has fainted in the air", fall_lines(play, who), "fainted")
        elif shortfall(play, who):
            yield Due(
                "stall", who, f"{name} flew too slowly to stay up", (propose("land", [who]), *fall_lines(play, who))
            )
