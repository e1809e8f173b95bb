"""A rehearsal's runs, against odds that can be worked out."""

from fractions import Fraction
from math import sqrt

import pytest

from rules.tactics.rehearsal import Rehearsal
from tests.rules.tactics.conftest import pokemon


def runs(gm, count):
    rehearsal = Rehearsal(gm.workspace.draft())
    return [rehearsal.run(1, number) for number in range(count)]


def is_near(share, chance, count):
    """Within three standard errors."""
    return abs(share - chance) <= 3 * sqrt(chance * (1 - chance) / count)


@pytest.fixture
def duel(book):
    """Any hit faints."""
    book("trainer Ann lv=5", pokemon("Ace", hp=1, owner="ann"), pokemon("U", hp=1))
    return book


def test_a_duel_from_where_it_stands(duel):
    duel("init ann 30; next")
    hit = Fraction(7, 10)
    wins = hit / (1 - (1 - hit) ** 2)  # It strikes first: 10/13.
    assert is_near(sum(run.won for run in runs(duel, 600)) / 600, wins, 600)


def test_before_round_1_initiative_is_rolled_afresh(duel):
    duel("init ann 30; init 3 1")
    first = Fraction(21, 40)  # Ann has the ties, having come first.
    wins = first * Fraction(10, 13) + (1 - first) * Fraction(3, 13)
    assert is_near(sum(run.won for run in runs(duel, 600)) / 600, wins, 600)


def test_a_run_counts_what_the_party_lost(duel):
    for run in runs(duel, 20):
        assert (run.hp_lost, run.fainted) == ((0, ()) if run.won else (1, (2,)))
        assert run.turns in (2 * run.rounds - 1, 2 * run.rounds)


def test_the_hidden_fight_and_watchers_do_not(duel):
    duel("hide 3; trainer Bo lv=5", pokemon("Bud", "maul", owner="bo"), "status bo watching")
    assert {run.won for run in runs(duel, 30)} == {True, False}


def test_a_fight_that_nobody_can_win_is_lost_after_30_rounds(book):
    book("trainer Ann lv=5", pokemon("Ace", hp=9000, owner="ann"), pokemon("U", hp=9000))
    assert [(run.won, run.rounds, run.turns) for run in runs(book, 1)] == [(False, 30, 60)]


def test_the_bench_and_the_bag_are_used(book):
    book("trainer Ann lv=5 bag=hyper-potion:2", pokemon("Ace", hp="5/60", owner="ann"))
    book(pokemon("Bud", hp=1, owner="ann"), pokemon("U", "maul", hp=900), "init ann 30; next")
    for run in runs(book, 5):
        assert (run.won, run.fainted) == (False, (2, 3))
        assert run.used["hyper-potion"] >= 1


def test_a_run_is_the_same_whatever_was_run_before_it(site_2024):
    site_2024("trainer Ann lv=8; add charmeleon owner=ann lv=8; add ivysaur owner=ann lv=8")
    site_2024("add golbat lv=7; add haunter lv=7 tactics=sharp")
    assert runs(site_2024, 6)[3:] == [Rehearsal(site_2024.workspace.draft()).run(1, number) for number in (3, 4, 5)]
