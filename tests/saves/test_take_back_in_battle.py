"""`undo WORDS` across the 5e battle. U and V have 100/200 HP, AC 12 and +2 MOVE, and no STAB on these moves."""

import pytest

BODY = "lv=5 hp=100/200 ac=12 str=14 dex=14 con=14 int=14 wis=14 cha=14 types=bug ability= moves=tackle,cotton-guard"


@pytest.fixture
def duel(site_2024):
    site_2024(f"trainer Ann lv=9 init=20; add rattata name=U owner=ann {BODY}; add rattata name=V init=9 {BODY}; next")
    return site_2024


def test_a_reaction_goes_with_its_move(duel):
    duel("set 3 ability=spicy-spray; use 2 tackle 3 roll=15 damage=4; use 3 spicy-spray theirs=1")

    assert '"use 3 spicy-spray theirs=1" goes with it' in duel("undo tackle").text
    assert (duel.row(3, "hp"), duel.statuses(2)) == (100, [])


def test_a_reaction_stays_with_the_move_that_it_answered(duel):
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


def test_a_move_entered_twice_goes_three_turns_later_and_the_burn_from_the_first_stays(with_real_data):
    gm = with_real_data
    gm("add charmander lv=5 init=20 moves=ember,scratch ability=; add rattata lv=8 hp=200 init=10 ability=; next")
    gm("use 1 ember 2 roll=19 damage=5")
    once, pp = gm.row(2, "hp"), gm.row(1, "pp")["ember"]
    gm("use 1 ember 2 roll=19 damage=4 !", *["next"] * 4, "use 1 ember 2 roll=1")

    gm("undo damage=4")

    burn = 3  # Its proficiency bonus, on each of two turns.
    assert (gm.row(2, "hp"), gm.statuses(2), gm.row(1, "pp")["ember"]) == (once - 2 * burn, ["burned"], pp - 1)
    assert (gm.result("undo damage=5; show 2", "hp"), gm.statuses(2)) == (200, [])


def test_pp_comes_back_and_a_forgotten_move_returns_to_its_place(with_data):
    gm = with_data
    gm("add voltmoth lv=6 moves=zap,jab,gale; add mossback hp=500")
    full = gm.row(1, "pp")
    gm("use 1 zap 2 roll=1; use 1 zap 2 roll=2 !; set 1 moves=-jab; hit 2 1")

    gm("undo -jab; undo roll=1")

    assert list(gm.row(1, "pp").items()) == list((full | {"zap": full["zap"] - 1}).items())
