"""What runs add up to. The margins are those of Wilson's interval, worked out by hand."""

from itertools import cycle
from math import comb

import pytest

from rules.tactics.danger import danger_of
from rules.tactics.rehearsal import Run
from rules.tactics.summary import Tally


def run(won=True, rounds=3, hp_lost=0.0, fainted=(), used=None, left=()):
    return Run(won, rounds, 2 * rounds, hp_lost, fainted, used or {}, left)


def summary_of(runs):
    tally = Tally()
    return [tally.add(one) for one in runs][-1]


def when_it_stops(pattern):
    return next(summary for summary in map(Tally().add, cycle(pattern)) if summary.is_enough)


@pytest.mark.parametrize(
    ("lost", "hp_lost", "danger"),
    [
        *[(0.25, 0, "deadly"), (0.249, 1, "high"), (0.05, 0, "high"), (0, 0.35, "high")],
        *[(0.049, 0.349, "moderate"), (0, 0.15, "moderate"), (0.049, 0.149, "low")],
    ],
)
def test_the_danger_table(lost, hp_lost, danger):
    assert danger_of(lost, hp_lost) == danger


def test_five_losses_in_a_hundred_are_high():
    assert summary_of([run(False)] * 5 + [run()] * 95).danger == "high"


def test_it_counts():
    summary = summary_of(
        [
            run(rounds=9, hp_lost=0.5, fainted=(2,), used={"potion": 2}, left=((5, "It hums."),)),
            run(False, rounds=2, hp_lost=1, fainted=(2, 4), left=((5, "It hums."),)),
            run(rounds=4),
            run(rounds=4, used={"potion": 1}),
        ]
    )
    assert (summary.runs, summary.turns, summary.win, summary.rounds, summary.hp_lost) == (4, 38, 0.75, 4, 0.375)
    assert (summary.faints, summary.used) == ({2: 0.5, 4: 0.25}, {"potion": 0.75})
    assert (list(summary.lengths.items()), summary.left_to_the_gm) == ([(2, 1), (4, 2), (9, 1)], ((5, "It hums."),))


@pytest.mark.parametrize(("wins", "margin"), [(0, 0.0370), (100, 0.0370), (50, 0.0962), (90, 0.0744)])
def test_the_margin_of_a_hundred_runs(wins, margin):
    assert summary_of([run()] * wins + [run(False)] * (100 - wins)).margin == pytest.approx(margin, abs=1e-4)


@pytest.mark.parametrize("chance", [0.01, 0.05, 0.3, 0.5, 0.97])
def test_the_margin_holds_the_true_chance_about_19_times_in_20(chance):
    summaries = (summary_of([run()] * wins + [run(False)] * (75 - wins)) for wins in range(76))
    held = [one.wins for one in summaries if abs(one.win - chance) <= one.margin]
    assert sum(comb(75, wins) * chance**wins * (1 - chance) ** (75 - wins) for wins in held) > 0.93


@pytest.mark.parametrize(
    ("pattern", "runs", "danger"),
    [
        ([run()], 75, "low"),  # No loss in 73 runs puts the chance of one under 5%.
        ([run(False, hp_lost=1)], 75, "deadly"),
        ([run(), run(False)], 400, "deadly"),  # A half takes 381.
        ([run(), run(), run(), run(False)], 1000, "deadly"),  # It is on the line.
        ([run(hp_lost=0), run(hp_lost=0.302)], 1000, "moderate"),
    ],
)
def test_it_stops_once_the_win_is_known_and_the_danger_settled(pattern, runs, danger):
    summary = when_it_stops(pattern)
    assert (summary.runs, summary.danger) == (runs, danger)
