"""Where two rules meet on one move: a reaction and what the move took away, or a save that waits and a recall."""

import pytest

from tests.rules.poke5e.battle.inventing import GALE, give_to_ann


def test_one_that_a_move_drove_off_can_still_guard_against_it(gm, duel):
    gm("set 1 moves=dragon-tail lv=6; set 2 moves=protect; use 1 dragon-tail 2 roll=10 damage=5")
    assert gm.row(2, "place") == "fled"

    gm("use 2 protect")

    assert (gm.row(2, "place"), gm.row(2, "hp")) == ("out", 100)


def test_one_that_a_move_switched_out_can_still_guard_against_it(gm, duel):
    give_to_ann(gm, 2)
    gm("add pidgey owner=ann lv=5; set 1 moves=dragon-tail; set 2 moves=protect; use 1 dragon-tail 2 roll=10 damage=5")
    assert gm.row(2, "place") == "benched"

    gm("use 2 protect")

    assert (gm.row(2, "place"), gm.row(2, "hp"), gm.row(4, "place")) == ("out", 100, "benched")


def test_a_berry_is_eaten_before_it_is_knocked_away(gm, duel):
    give_to_ann(gm, 2)
    gm("set 1 moves=knock-off; set 2 types=psychic item=colbur-berry; use 1 knock-off 2 roll=10 damage=5")

    gm("use 2 colbur-berry", "end")

    assert (gm.row(2, "hp"), gm.row(2, "item")) == (100 - (5 + 2) * 2 // 2, None)


@pytest.mark.parametrize("sums", ["6,4", "4"])
def test_a_sum_is_split_when_a_reaction_turns_one_hit_into_a_miss(gm, duel, sums):
    gm("set 1 moves=double-kick; set 2 moves=withdraw; use 1 double-kick 2 roll=7,15 damage=10")

    gm(f"use 2 withdraw damage={sums}")

    assert gm.row(2, "hp") == 100 - (4 + 2) * 2


def test_a_split_must_add_up(gm, duel):
    gm("set 1 moves=double-kick; set 2 moves=withdraw; use 1 double-kick 2 roll=7,15 damage=10")

    assert "came to 10" in gm.refusal("use 2 withdraw damage=6,5")


def test_the_real_die_of_harden_counts_for_every_hit(gm, duel):
    gm("set 1 moves=harden; set 2 moves=ember; use 1 harden damage=3")

    assert [gm.result("use 2 ember 1 roll=10 damage=6", "dealt") for _ in range(2)] == [(6 + 2) * 2 - (3 + 2)] * 2


def test_a_recall_says_that_it_drops_a_waiting_save(gm, invent):
    give_to_ann(gm, 2)
    gm(GALE)

    assert "save against Gale is dropped" in gm("recall 2").text


def test_a_counted_option_says_how_many_are_left(gm, house_duel):
    assert "2 uses left" in gm("set 2 legendary=3", "use 2 legendary-action").text


def test_the_stab_of_a_storm_is_explained(gm, duel):
    gm("set 1 moves=sandstorm types=rock; use 1 sandstorm")

    assert "3 + 3 STAB = 6" in gm("next").text


def test_players_do_not_hear_the_name_of_what_a_hidden_row_hurts_them_with(gm, duel):
    give_to_ann(gm, 2)
    gm("hide 1; set 1 moves=leech-seed; use 1 leech-seed 2 roll=15; next")

    told = gm("next dice=2,2").text

    assert (gm.row(2, "hp"), "Leech Seed" in told, "Leech Seed" in str(gm.players())) == (96, True, False)


@pytest.mark.parametrize(
    ("move", "then", "now"), [("solar-beam", "sun", "rain"), ("discharge", "electric-terrain", "fog")]
)
def test_a_waiting_move_keeps_the_weather_in_which_it_was_made(gm, duel, move, then, now):
    give_to_ann(gm, 2)
    gm(f"set 1 moves={move}; scene {then}; use 1 {move} 2 damage=10; scene none; scene {now}")
    gm.restart()

    gm("check 2 7")

    assert (gm.row(2, "hp"), list(gm.state("scene"))) == (100 - (10 + 2 * 2), [now])


def test_2018_reminds_a_trainer_who_has_two_out(gm, duel_2018):
    give_to_ann(gm, 2)
    gm("add pidgey owner=ann lv=5")

    assert "recall 2" in gm("send 4").text
    assert "at once" not in gm("recall 4", "send 4 for=2").text
