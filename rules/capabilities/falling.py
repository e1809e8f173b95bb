"""Falling, for a flier and for whoever it carries."""

from collections.abc import Iterator, Sequence

from msgspec.structs import replace

from rules.capabilities.collisions import FIRST_ROUND, TERMINAL, speed_tier, suggest_collision
from rules.capabilities.flight import can_take_off, fall_lines, touch_down, with_passengers
from rules.capabilities.power import carriers_of, lifters, passengers, release
from rules.capabilities.sheet import Motion
from rules.capabilities.telling import say_knock_ons
from rules.common.roster.who import Rows, subject
from rules.engine.needs import Needs
from rules.game.display import Due
from rules.game.play import Play
from rules.game.travel import Fall
from rules.grammar.commands import command, keyed
from rules.grammar.kinds import SUMS
from rules.grammar.proposals import propose
from rules.model.measures import Distance, exact
from rules.model.state import Combatant, Table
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


def _hit_the_ground(play: Play, who: Combatant) -> Iterator[Combatant]:
    """Yield it and then each passenger, as they are told of."""
    aboard = passengers(play.table, who)
    touch_down(play, who)
    play.announce("{} hits the ground.", who)
    yield who
    for one in aboard:
        for carrier in carriers_of(play.table, one):
            release(play, carrier, {one.key})
        play.announce("{} hits the ground too, and is put down.", one)
        yield one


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
        for one in _hit_the_ground(play, who):  # Ruling: a passenger strikes it at the Speed Tier of its own size.
            suggest_collision(play, one, None if motion.rounds_fallen else 1)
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


def _going_down(play: Play, who: Rows) -> list[Combatant]:
    """Return those named who fall of themselves. The rest go with their carriers."""
    named = {one.key for one in who}
    falling = [one for one in who if not named & lifters(play.table, one).keys()]
    for one in falling:
        _need_aloft(play, one)
        _leave_to_others(play, one, falling)
    return falling


@command("fall", "Fall for a round, with whoever it carries", "fall 2", subject(), answers_dues=True)
def fall(play: Play, who: Rows) -> None:
    held, falling = play.table, _going_down(play, who)
    aboard = [passenger for one in falling for passenger in passengers(play.table, play.now(one))]
    for one in falling:
        _fall(play, play.now(one))
    say_knock_ons(play, held, but=aboard)


@command(
    "fall",
    "Fall to the ground, with whoever it carries",
    "fall 2",
    subject(),
    keyed("damage", replace(SUMS, is_dice=False)),
    answers_dues=True,
)
def fall_at_once(play: Play, who: Rows, damage: Sequence[int] = ()) -> None:
    """For a game that has its own falls."""
    held, travel = play.table, play.game.mechanics.travel
    assert travel
    falls = [Fall(Motion.of(one).height, tuple(_hit_the_ground(play, play.now(one)))) for one in _going_down(play, who)]
    say_knock_ons(play, held, but=[one for each in falls for one in each.rows[1:]])
    travel.crash(play, falls, damage)


def what_fells(play: Play, who: Combatant) -> str | None:
    """Name what keeps a row that is in the air from staying there, by the game's own rules."""
    travel = play.game.mechanics.travel
    return travel.cannot_stay_up(play, who) if travel and who.place == "out" and Motion.of(who).airborne else None


def come_down(play: Play, before: Table, changed: Sequence[int]) -> None:
    """One that was given no height has no fall to make, so nothing is due."""
    for who in filter(None, map(play.table.get, changed)):
        if Motion.slot in who.sheets and not Motion.of(who).height.amount and what_fells(play, who):
            touch_down(play, who)
            play.announce("{} comes down.", who)


def falling_dues(play: Play) -> Iterator[Due]:
    for who in play.table.combatants.values():
        if Motion.slot not in who.sheets or who.place != "out":
            continue
        motion = Motion.of(who)
        if motion.falling:
            text, lines = f"{with_passengers(play, who)} is falling at {motion.height}", fall_lines(play, who)
            if can_take_off(play, who):
                how = "flies" if play.game.mechanics.travel else "makes a Controlled Fall"
                text, lines = f"{text}, unless it {how}", (propose("fly", [who]), *lines)
            yield Due("falling", who, text, lines, str(motion.rounds_fallen))
        elif motion.height.amount and (cause := what_fells(play, who)):
            text = f"{with_passengers(play, who)} falls from {motion.height} ({cause})"
            yield Due("falling", who, text, fall_lines(play, who), cause)
