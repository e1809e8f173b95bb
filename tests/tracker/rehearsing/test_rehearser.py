"""Runs made by real worker processes."""

from itertools import islice

import pytest

from rules.tactics.rehearsal import Rehearsal
from rules.tactics.summary import Tally
from rules.text.refusal import Refusal
from tracker.rehearsing.rehearser import Rehearser


def made_here(play, seed, runs):
    rehearsal, tally = Rehearsal(play), Tally()
    return [tally.add(rehearsal.run(seed, number)) for number in range(runs)]


@pytest.mark.parametrize("workers", [1, 3])
def test_one_seed_gives_one_series_on_any_number_of_cores(duel, workers):
    play = duel.workspace.draft()
    with Rehearser(duel.home, workers) as rehearser:
        assert list(rehearser.summaries(play, 4, 70)) == made_here(play, 4, 70)


def test_workers_have_the_installed_data(site_2024):
    site_2024("trainer Ann lv=8; add charmeleon owner=ann lv=8; add ivysaur owner=ann lv=8; send 3 !")
    site_2024("add golbat lv=7; add haunter lv=7 tactics=sharp; add 2 beedrill lv=5")
    play = site_2024.workspace.draft()
    with Rehearser(site_2024.home, 2) as rehearser:
        assert list(rehearser.summaries(play, 1, 20)) == made_here(play, 1, 20)


def test_a_series_that_is_broken_off_leaves_nothing_in_the_next(duel):
    with Rehearser(duel.home, 2) as rehearser:
        list(islice(rehearser.summaries(duel.workspace.draft(), 1, 10_000), 5))
        duel("hit 3 15")
        play = duel.workspace.draft()
        assert list(rehearser.summaries(play, 1, 30)) == made_here(play, 1, 30)


def test_it_stops(duel):
    with Rehearser(duel.home, 2) as rehearser:
        for summary in rehearser.summaries(duel.workspace.draft(), 1, 10_000):
            if summary.runs == 7:
                rehearser.stop()
        assert summary.runs == 7
        assert list(rehearser.summaries(duel.workspace.draft(), 1)) == []


@pytest.mark.parametrize("runs", [1, 500])
def test_a_missing_figure_is_named_whichever_process_meets_it(duel, runs):
    duel("set 3 ac=")
    with Rehearser(duel.home) as rehearser, pytest.raises(Refusal, match="U has no ac: set 3 ac=") as refused:
        list(rehearser.summaries(duel.workspace.draft(), 1, runs))
    assert refused.value.fix == "set 3 ac="
