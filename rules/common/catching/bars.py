"""The rules that forbid a throw or a befriending, in every game."""

from collections.abc import Iterator

from rules.common.catching.balls import ball_name
from rules.game.capture import Bar, Capture, Throw
from rules.game.play import Play
from rules.model.measures import exact
from rules.model.state import Combatant
from rules.text.words import a, listed


def not_takeable(who: Combatant) -> Iterator[Bar]:
    """Yield what bars every trainer from it."""
    if who.owner is not None:
        yield Bar("owned", f"{who.name} already has a trainer")
    if who.fainted:
        yield Bar("fainted", f"{who.name} has fainted and cannot be caught", f"revive {who.number}")


def not_free(who: Combatant, by: Combatant) -> Iterator[Bar]:
    yield from not_takeable(who)
    if by.fainted:
        yield Bar(f"{by.name} is down", f"{by.name} has fainted", "name another trainer with by=")
    if by.place == "fled":
        yield Bar(f"{by.name} fled", f"{by.name} has fled", "name another trainer with by=")


def rise(play: Play, throw: Throw) -> float:
    """Return how many metres the target is above the thrower. Below is negative."""
    height = play.game.mechanics.height
    return exact(height(play, throw.who) - height(play, throw.by))


def _out_of_range(play: Play, capture: Capture, throw: Throw) -> Iterator[Bar]:
    metres = rise(play, throw)
    if not (throw.dist or metres):
        return
    reach = capture.reach(play, throw.by)
    if reach is None:
        return
    past = f"past {throw.by.name}'s range of {reach}"
    if abs(metres) > reach.metres:
        short, side = ("too high", "above") if metres > 0 else ("too far down", "below")
        yield Bar(short, f"{throw.who.name} is {reach.resized(abs(metres))} {side}, {past}", "get nearer its height")
    elif throw.dist and throw.dist.metres > reach.metres:
        yield Bar("too far", f"{throw.dist} is {past}", "move closer")


def bars(play: Play, capture: Capture, throw: Throw) -> Iterator[Bar]:
    """Yield each rule that forbids a throw, but for an empty bag."""
    who, by = throw.who, throw.by
    yield from not_free(who, by)
    if who.place == "fled" and throw.ball not in capture.chases_fled:
        yield Bar("fled", f"{who.name} has fled", listed(f"throw {a(ball_name(b))}" for b in capture.chases_fled))
    if reason := play.game.mechanics.cannot_act(play, by):
        yield Bar("no action", f"{by.name} has no Standard Action {reason}")
    yield from capture.bars(play, throw)
    yield from _out_of_range(play, capture, throw)
