"""Looking for a fight of some danger: a few runs rule most out, and each tells where to look next."""

from collections.abc import Callable, Iterable, Sequence
from typing import Generic, TypeVar

from msgspec import Struct

from rules.game.play import Play
from rules.tactics.danger import Danger
from rules.tactics.ratings import basis_of
from rules.tactics.sides import sides
from rules.tactics.sizing.judging import MOST_RUNS, drags, fails, off_by, passes, usual_lead, weight_to_add
from rules.tactics.sizing.weight import as_fighter, weight_of
from rules.tactics.summary import Summary

T = TypeVar("T")

_ALL_RUNS = 480
_TO_SET_UP = 8  # What a new fight costs, in runs, since nothing has been planned for it.
_MOST_LADDERS = 8
_TO_RATE = 100  # Runs, for the nearest fight where none has passed.

Rehearse = Callable[[Play, int, int], Iterable[Summary]]
"""Given a draft, a seed and the most runs, it yields a summary after each."""


class Rung(Struct, Generic[T], frozen=True):
    weight: float  # Of all the opponents.
    fight: T


class Trial(Struct, Generic[T], frozen=True):
    fight: T
    summary: Summary


class Search(Struct, Generic[T], frozen=True):
    """All that it does is to throw-away drafts, so it may be run at any time and in any thread."""

    order: object  # All that its line asked for.
    start: Play
    danger: Danger
    seed: int
    # Given a weight to aim at and how many ladders have been tried: fights of one kind, the easiest first.
    ladder: Callable[[float, int], Sequence[Rung[T]]]
    staged: Callable[[T], Play]

    @property
    def first_aim(self) -> float:
        return weight_of(map(as_fighter, sides(self.start.table)[True].able)) + usual_lead(self.danger)

    def run(self, rehearse: Rehearse) -> Trial[T]:
        """Return a fight of that danger, or else the nearest that was found."""
        return _Climb(self, rehearse).best()


class _Climb(Generic[T]):
    def __init__(self, search: Search[T], rehearse: Rehearse) -> None:
        self._search, self._rehearse, self._danger = search, rehearse, search.danger
        self._aim, self._runs_left = search.first_aim, _ALL_RUNS
        self._trials: list[Trial[T]] = []
        self._bases: list[object] = []

    @property
    def _is_over(self) -> bool:
        summaries = (trial.summary for trial in self._trials)
        return self._runs_left <= 0 or any(passes(one, self._danger) and not drags(one) for one in summaries)

    def _try(self, fight: T) -> Summary:
        """Two ladders may share a fight, which is rehearsed only once."""
        staged = self._search.staged(fight)
        if (basis := basis_of(staged.table)) in self._bases:
            return self._trials[self._bases.index(basis)].summary
        self._bases.append(basis)
        for summary in self._rehearse(staged, self._search.seed, MOST_RUNS):
            if passes(summary, self._danger) or fails(summary, self._danger):
                break
        self._runs_left -= summary.runs + _TO_SET_UP
        self._trials.append(Trial(fight, summary))
        return summary

    def _next_rung(self, rungs: Sequence[Rung[T]], easy: int, hard: int) -> int:
        """Between two that have been tried it keeps away from both, so that a poor guess still closes in."""
        aside = (hard - easy - 1) // 4 if easy >= 0 and hard < len(rungs) else 0
        return min(range(easy + 1 + aside, hard - aside), key=lambda at: abs(rungs[at].weight - self._aim))

    def _climb(self, rungs: Sequence[Rung[T]]) -> None:
        easy, hard = -1, len(rungs)
        while hard - easy > 1 and not self._is_over:
            at = self._next_rung(rungs, easy, hard)
            summary = self._try(rungs[at].fight)
            if passes(summary, self._danger):  # If it drags, so would the rest of its kind.
                return
            self._aim = rungs[at].weight + weight_to_add(summary, self._danger)
            easy, hard = (easy, at) if off_by(summary, self._danger) > 0 else (at, hard)

    def _doubt(self, trial: Trial[T]) -> tuple[bool, bool, bool, float]:
        summary = trial.summary
        is_another, distance = summary.danger != self._danger, abs(off_by(summary, self._danger))
        distance += 0 if is_another else summary.runs**-0.5
        return not passes(summary, self._danger), is_another, drags(summary), distance

    def best(self) -> Trial[T]:
        for tried in range(_MOST_LADDERS):
            if not self._is_over:
                self._climb(self._search.ladder(self._aim, tried))
        best = min(reversed(self._trials), key=self._doubt)
        if best.summary.runs >= _TO_RATE or best.summary.is_sure:
            return best
        *_, summary = self._rehearse(self._search.staged(best.fight), self._search.seed + 1, _TO_RATE)
        return Trial(best.fight, summary)
