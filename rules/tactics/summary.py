"""What a rehearsal's runs add up to, and when there have been enough."""

from collections import Counter
from itertools import accumulate
from math import sqrt

from msgspec import Struct

from rules.tactics.danger import Danger, danger_of
from rules.tactics.rehearsal import Run

MARGIN = 0.05
MOST_UNASKED = 1_000  # Runs.
_BETWEEN_LOOKS = 25  # Runs. Each look is one more chance to stop on a lucky streak.
_Z = 1.96  # Standard errors in a 95% interval.

Interval = tuple[float, float]


def _wilson(count: int, runs: int) -> Interval:
    """Unlike the usual interval, this one does not shrink to nothing when every run ends alike."""
    middle = count + _Z**2 / 2
    reach = _Z * sqrt(count * (runs - count) / runs + _Z**2 / 4)
    return max((middle - reach) / (runs + _Z**2), 0), min((middle + reach) / (runs + _Z**2), 1)


class Summary(Struct, frozen=True):
    """Of at least one run."""

    runs: int
    wins: int
    turns: int  # The Pokémon's, in all runs.
    lengths: dict[int, int]  # How many runs took each number of rounds, the shortest first.
    hp_lost: float  # On average, of all the party's Pokémon's maximum.
    hp_lost_margin: float
    faints: dict[int, float]  # By key, for those of the party that ever did.
    used: dict[str, float]  # From the party's bags in a run, on average, by id.
    left_to_the_gm: tuple[tuple[int, str], ...]  # Each with the key of the row that it was for.
    unfinished: float = 0  # The share of runs that were lost only to the limit on rounds.

    @property
    def win(self) -> float:
        return self.wins / self.runs

    @property
    def lost(self) -> float:
        return (self.runs - self.wins) / self.runs

    @property
    def margin(self) -> float:
        """How far the true chance of a win may lie from `win`, 19 times in 20."""
        least, most = _wilson(self.wins, self.runs)
        return max(self.win - least, most - self.win)

    def rounds_within(self, share: float) -> int:
        """Return the fewest in which that share of the runs ended."""
        so_far = accumulate(self.lengths.values())
        return next(rounds for rounds, runs in zip(self.lengths, so_far, strict=True) if runs >= share * self.runs)

    @property
    def rounds(self) -> int:
        return self.rounds_within(0.5)

    @property
    def danger(self) -> Danger:
        return danger_of(self.lost, self.hp_lost)

    @property
    def dangers(self) -> tuple[Danger, Danger]:
        """The least and the most that it may truly be."""
        least, most = _wilson(self.runs - self.wins, self.runs)
        hp_lost, margin = self.hp_lost, self.hp_lost_margin
        return danger_of(least, hp_lost - margin), danger_of(most, hp_lost + margin)

    @property
    def is_sure(self) -> bool:
        """Of its danger."""
        least, most = self.dangers
        return least == most

    @property
    def is_settled(self) -> bool:
        return self.margin <= MARGIN and self.is_sure

    @property
    def is_enough(self) -> bool:
        """Whether a rehearsal that was given no number of runs stops here."""
        return self.runs >= MOST_UNASKED or (self.runs % _BETWEEN_LOOKS == 0 and self.is_settled)


class Tally:
    """Add runs in the order of their numbers, and one seed gives one series of summaries."""

    def __init__(self) -> None:
        self._runs = self._wins = self._turns = self._unfinished = 0
        self._hp_lost = self._hp_lost_squared = 0.0
        self._lengths, self._faints, self._used = Counter[int](), Counter[int](), Counter[str]()
        self._left: dict[tuple[int, str], None] = {}

    def _hp_lost_margin(self) -> float:
        if self._runs < 2:
            return 1
        variance = max(self._hp_lost_squared - self._hp_lost**2 / self._runs, 0) / (self._runs - 1)
        return _Z * sqrt(variance / self._runs)

    def add(self, run: Run) -> Summary:
        """Return the summary so far."""
        self._runs += 1
        self._wins += run.won
        self._turns += run.turns
        self._unfinished += run.is_unfinished
        self._hp_lost += run.hp_lost
        self._hp_lost_squared += run.hp_lost**2
        self._lengths[run.rounds] += 1
        self._faints.update(run.fainted)
        self._used.update(run.used)
        self._left |= dict.fromkeys(run.left_to_the_gm)
        return Summary(
            runs=self._runs,
            wins=self._wins,
            turns=self._turns,
            lengths=dict(sorted(self._lengths.items())),
            hp_lost=self._hp_lost / self._runs,
            hp_lost_margin=self._hp_lost_margin(),
            faints={key: count / self._runs for key, count in self._faints.items()},
            used={id: count / self._runs for id, count in self._used.items()},
            left_to_the_gm=tuple(self._left),
            unfinished=self._unfinished / self._runs,
        )
