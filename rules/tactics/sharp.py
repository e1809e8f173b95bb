"""The best expected result, over all moves and targets."""

from collections.abc import Iterator
from operator import attrgetter

from rules.tactics.choice import Choice
from rules.tactics.sides import Side
from rules.tactics.weighing import Scales, Weighed, with_all_targets
from rules.tactics.worth import LEAST

_by_worth = attrgetter("worth")


def choices(scales: Scales, own: Side, other: Side) -> Iterator[Choice]:
    """Yield those that are worth anything, the best first."""
    who = scales.who
    hostile = [one for rival in other.standing for one in scales.at_rival(rival)]
    hostile.sort(key=_by_worth, reverse=True)
    rival = next((one.target for one in hostile if one.target), other.standing[0])
    helpful = scales.for_itself(rival)
    if scales.can_help(rival):
        helpful += [one for ally in own.standing if ally.key != who.key for one in scales.for_ally(ally, rival)]
    helpful.sort(key=_by_worth, reverse=True)

    found = []
    for weighed, side in ((hostile, other), (helpful, own)):
        by_move: dict[str, list[Weighed]] = {}
        for one in weighed:
            by_move.setdefault(one.option.id, []).append(one)
        found += [with_all_targets(who, same, len(side.standing)) for same in by_move.values()]
    found.sort(key=_by_worth, reverse=True)
    return (choice for choice in found if choice.worth > LEAST)
