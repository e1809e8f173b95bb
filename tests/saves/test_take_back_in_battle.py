"""`undo WORDS` across the 5e battle. U and V have 100/200 HP, AC 12 and +2 MOVE, and no STAB on these moves."""

import pytest

BODY = "lv=5 hp=100/200 ac=12 str=14 dex=14 con=14 int=14 wis=14 cha=14 types=bug ability= moves=tackle,cotton-guard"


@pytest.fixture
def duel(site_2024):
    site_2024(f"trainer Ann lv=9 init=20; add rattata name=U owner=ann {BODY}; add rattata name=V init=9 {BODY}; next")
    return site_2024


def test_a_move_stays_while_a_reaction_to_it_does(duel):
    duel("set 3 ability=spicy-spray; use 2 tackle 3 roll=15 damage=4; use 3 spicy-spray theirs=1")

    assert '"use 3 spicy-spray theirs=1" answered it' in duel.refusal("undo tackle")

    duel("undo theirs=1; undo tackle")
    assert (duel.row(3, "hp"), duel.statuses(2)) == (100, [])


def test_a_reaction_holds_only_the_move_that_it_answered(duel):
    duel("set 3 ability=spicy-spray; use 2 tackle 3 roll=15 damage=4; use 2 tackle 3 roll=15 damage=9 !")
    duel("use 3 spicy-spray theirs=1")

    duel("undo damage=4")

    assert (duel.row(3, "hp"), duel.statuses(2)) == (100 - (9 + 2), ["burned"])


def test_no_concentration_save_is_owed_for_a_move_that_was_taken_back(duel):
    duel("use 2 cotton-guard; hit 2 5")
    assert "concentration:2" in duel.dues()

    duel("undo cotton")

    assert "concentration:2" not in duel.dues()


def test_death_saves_go_with_the_faint_that_called_for_them(duel):
    duel("set 1 hp=9; hit 1 9; next; next; check 1 2")

    duel("undo hit 1 9; hit 1 9; next; next")

    assert "0 passed, 0 failed" in duel.state("due")["dying:1"]


def test_the_hit_that_a_revive_made_good_stays(duel):
    duel("hit 2 100; use 1 revive 2 damage=5")

    assert "use 1 revive 2" in duel.refusal("undo hit 2")
