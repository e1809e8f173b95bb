"""Falling, for a flier and for whoever it carries."""

from collections.abc import Iterator

from rules.capabilities.collisions import FIRST_ROUND, TERMINAL, speed_tier, suggest_collision
from rules.capabilities.flight import can_take_off, fall_lines, touch_down, with_passengers
from rules.capabilities.maneuvers import has_flight
from rules.capabilities.power import carriers_of, lifters, passengers, release
from rules.capabilities.sheet import Motion
from rules.capabilities.telling import say_knock_ons
from rules.common.roster.who import Rows, subject
from rules.engine.needs import Needs
from rules.game.display import Due
from rules.game.play import Play
from rules.grammar.commands import command
from rules.grammar.proposals import propose
from rules.model.measures import Distance, exact
from rules.model.state import Combatant
from rules.text.refusal import Refusal


def begin_fall(play: Play, who: Combatant, height: Distance) -> None:
    Motion.edit(play, who, height=height, rounds_fallen=0)
    play.announce("{} is falling from {}.", who, str(height))


def _leave_to_others(play: Play, who: Combatant, falling: Rows) -> None:
    """Ruling: a passenger stays with any other carrier who is still up."""
    going_down = {one.key for one in falling}
    for one in passengers(play.table, who):
        holders = carriers_of(play.table, one)
        staying = [other for other in holders if other.key not in going_down and Motion.of(other).airborne]
        if staying and any(other.key == who.key for other in holders):
            release(play, who, {one.key})
            play.announce("{} lets go of {}.", who, one)


def _crash(play: Play, who: Combatant, first_round: bool) -> None:
    """Ruling: passengers strike the ground at the Speed Tier of their own size."""
    aboard = passengers(play.table, who)
    touch_down(play, who)
    play.announce("{} hits the ground.", who)
    suggest_collision(play, who, 1 if first_round else None)
    for one in aboard:
        for carrier in carriers_of(play.table, one):
            release(play, carrier, {one.key})
        play.announce("{} hits the ground too, and is put down.", one)
        suggest_collision(play, one, 1 if first_round else None)


def _metres_a_round(play: Play, who: Combatant) -> int:
    motion = Motion.of(who)
    if not motion.rounds_fallen:
        return FIRST_ROUND
    if motion.height.metres <= TERMINAL:  # Even the smallest falls that far, so its size cannot matter.
        return TERMINAL
    need = Needs(play)
    size = need(who, "size", who.size, "mini")
    need.met()
    return TERMINAL * speed_tier(size)


def _fall(play: Play, who: Combatant) -> None:
    motion = Motion.of(who)
    left = exact(motion.height.metres - _metres_a_round(play, who))
    if left <= 0:
        _crash(play, who, not motion.rounds_fallen)
        return
    height = motion.height.resized(left)
    Motion.edit(play, who, height=height, rounds_fallen=(motion.rounds_fallen or 0) + 1)
    play.announce("{} falls to {}.", who, str(height))
    for one in passengers(play.table, who):
        play.announce("{} falls with {}.", one, who)


def _need_aloft(play: Play, who: Combatant) -> None:
    if carriers := carriers_of(play.table, who):
        carrier = carriers[0]
        with_it = f"fall {carrier.number}, or " if Motion.of(carrier).airborne else ""
        raise Refusal(f"{who.name} is carried by {carrier.name}: {with_it}drop {carrier.number} first.")
    if not Motion.of(who).airborne:
        raise Refusal(f"{who.name} is not in the air: name a row that is, or first give it a height with fly.")


@command("fall", "Fall for a round, with whoever it carries", "fall 2", subject(), answers_dues=True)
def fall(play: Play, who: Rows) -> None:
    named = {one.key for one in who}
    falling = [one for one in who if not named & lifters(play.table, one).keys()]  # The rest go with their carriers.
    held = play.table
    for one in falling:
        _need_aloft(play, one)
        _leave_to_others(play, one, falling)
    aboard = [passenger for one in falling for passenger in passengers(play.table, play.now(one))]
    for one in falling:
        _fall(play, play.now(one))
    say_knock_ons(play, held, but=aboard)


def can_recover(play: Play, who: Combatant) -> bool:
    """Whether to offer a Controlled Fall: to a flier, or to one whom the GM had marked as flying."""
    if has_flight(who):
        return can_take_off(play, who)
    return not who.fainted and Motion.of(who).mode == "sky"


def falling_dues(play: Play) -> Iterator[Due]:
    for who in play.table.combatants.values():
        if Motion.slot in who.sheets and who.place == "out" and (motion := Motion.of(who)).falling:
            text, lines = f"{with_passengers(play, who)} is falling at {motion.height}", fall_lines(play, who)
            if can_recover(play, who):
                text, lines = f"{text}, unless it makes a Controlled Fall", (propose("fly", [who]), *lines)
            yield Due("falling", who, text, lines, str(motion.rounds_fallen))
