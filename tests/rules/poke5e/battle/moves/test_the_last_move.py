"""Moves that ask what a row has used. Counter is 1d6 + MOVE Fighting, and Fury Swipes 1d6 + MOVE and then 1d4."""

import pytest


@pytest.mark.parametrize("line", ["counter roll=2", "protect", "copycat 2 roll=2"])
def test_last_resort_counts_reactions_and_moves_that_call_another(duel, line):
    duel(f"set 1 moves=last-resort,{line.split()[0]}; set 2 moves=tackle; use 2 tackle 1 roll=10 damage=6")
    duel(f"use 1 {line}; use 1 last-resort 2 roll=10 damage=6")

    assert duel.row("V", "hp") == 100 - (6 + 2)


@pytest.fixture
def countered(duel):
    """V has used Ember, and then Counter."""
    duel("set 1 moves=tackle,disable,copycat,instruct; set 2 moves=ember,counter; use 2 ember 1 roll=2")
    duel("use 1 tackle 2 roll=10 damage=6; use 2 counter roll=2")
    return duel


def test_disable_takes_a_reaction(countered):
    countered("use 1 disable 2 theirs=1; use 2 ember 1 roll=2")

    assert "Counter disabled" in countered.refusal("use 2 counter 1")


def test_copycat_copies_a_reaction(countered):
    countered("use 1 copycat 2 roll=10 damage=6")

    assert countered.row("V", "hp") == 100 - 8 - 2 * (6 + 2)


def test_instruct_passes_over_a_reaction(countered):
    assert "repeats Ember" in countered("use 1 instruct 2").text


def test_a_called_chain_takes_its_real_length(duel):
    duel("set 1 moves=copycat; set 2 moves=fury-swipes; use 2 fury-swipes 1 roll=2")
    duel("use 1 copycat 2 roll=10 hits=2 damage=6,4")

    assert duel.row("V", "hp") == 100 - (6 + 2 + 4)
