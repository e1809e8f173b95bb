"""The best expected result, over all moves and targets."""

from collections.abc import Iterable, Iterator, Sequence
from operator import attrgetter, itemgetter

from rules.model.state import Table
from rules.tactics.choice import Choice
from rules.tactics.options import Picked
from rules.tactics.sides import Side, fallen
from rules.tactics.weighing import Scales, Weighed, choice_of, held, worth_of
from rules.tactics.worth import LEAST

_by_worth = attrgetter("worth")
_Aimed = tuple[float, Sequence[Weighed], list[Weighed], int]
"""A move's worth at its best targets, its weighings for those and for all, and how many of their side are out."""


def _at_its_best(same: list[Weighed], out: int) -> _Aimed:
    same.sort(key=_by_worth, reverse=True)
    targets = held(same, out)
    return worth_of(targets), targets, same, out


def _by_move(weighed: Iterable[Weighed], out: int) -> list[_Aimed]:
    by_move: dict[Picked, list[Weighed]] = {}
    for one in weighed:
        by_move.setdefault(one.option.picked, []).append(one)
    return [_at_its_best(same, out) for same in by_move.values()]


def choices(table: Table, scales: Scales, own: Side, other: Side) -> Iterator[Choice]:
    """Yield those that are worth anything, the best first."""
    who = scales.who
    hostile = [one for rival in other.standing for one in scales.at_rival(rival)]
    rival = (hostile and max(hostile, key=_by_worth).target) or other.standing[0]
    helpful = scales.for_itself(rival)
    if scales.spends in scales.repertoire.helps_with:
        allies = (*own.standing, *fallen(table, who))
        helpful += [one for ally in allies if ally.key != who.key for one in scales.for_ally(ally, rival)]

    moves = _by_move(hostile, len(other.standing)) + _by_move(helpful, len(own.standing))
    while moves:
        worth, targets, same, out = best = max(moves, key=itemgetter(0))
        if worth <= LEAST:
            return
        if rough := [one for one in targets if one.is_rough]:
            checked = [scales.checked(one) if one in rough else one for one in same]
            moves[moves.index(best)] = _at_its_best(checked, out)
            continue
        yield choice_of(who, targets)
        moves.remove(best)
        if same[1:]:
            moves.append(_at_its_best(same[1:], out))
