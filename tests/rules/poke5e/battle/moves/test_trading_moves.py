"""Moves that trade HP, figures, items, moves and places in the order. Tackle is +5 for 1d12 + 2."""

import pytest

from tests.rules.poke5e.battle.conftest import knows


@pytest.fixture
def team(duel):
    """U is Ann's, and W is in its ball."""
    duel("trainer Ann lv=5 hp=9 init=1; set 1 owner=ann; add rattata name=W lv=5 hp=10/150 ac=12 ability= owner=ann")
    if duel.row("W", "place") == "out":
        duel("recall W")
    return duel


def test_bide_returns_twice_what_it_took(duel):
    knows(duel, "bide")
    duel("use 1 bide 2; next; use 2 tackle 1 roll=15 damage=4; next")

    assert duel.result("use 1 bide roll=15", "dealt") == 2 * (4 + 2 + 3)


def test_bide_can_be_held_once_from_level_ten(duel):
    knows(duel, "bide")
    duel("set 1 lv=10; use 1 bide 2; next; hit 1 5; next; use 1 bide pick=hold; next; hit 1 7; next")
    assert "strike" in duel.refusal("use 1 bide 2 pick=hold")

    assert duel.result("use 1 bide 2 roll=15", "dealt") == 24


@pytest.mark.parametrize(("line", "hp"), [("roll=20", 0), ("roll=19", 100)])
def test_a_knock_out_needs_a_twenty(duel, line, hp):
    knows(duel, "guillotine")
    assert duel.preview("use 1 guillotine 2", "faint_chance") == pytest.approx(0.05)

    duel(f"use 1 guillotine 2 {line}")
    assert duel.row(2, "hp") == hp


def test_a_knock_out_fails_ten_levels_up(duel):
    knows(duel, "guillotine")
    duel("set 2 lv=15")

    assert duel.preview("use 1 guillotine 2", "faint_chance") == 0


def test_ruination_lowers_the_maximum_until_a_long_rest(team):
    knows(team, "tackle", "ruination")
    team("use 2 ruination 1 theirs=2; end")
    assert team.row("U", "hp", "max_hp") == (50, 150)

    team("rest")
    assert team.row("U", "hp", "max_hp") == (200, 200)


def test_belly_drum_lasts_until_its_user_is_healed(duel):
    knows(duel, "belly-drum")
    duel("set 1 hp=25/25; use 1 belly-drum")
    assert (duel.row(1, "hp"), duel.preview("use 1 tackle 2", "to_hit")) == (13, 10)

    duel("heal 1 1")
    assert duel.preview("use 1 tackle 2", "to_hit") == 5


def test_destiny_bond_shares_half(duel):
    knows(duel, "destiny-bond")
    duel("use 1 destiny-bond 2 theirs=2; use 2 tackle 1 roll=15 damage=6 dice=20")

    assert duel.row(2, "hp") == 100 - 11 // 2


def test_a_healing_wish_waits_for_the_next_one_sent(team):
    knows(team, "healing-wish")
    team("status W poisoned; use 1 healing-wish; send W")

    assert (team.row("W", "hp"), team.statuses("W")) == (110, [])


def test_baton_pass_hands_on_effects_statuses_and_concentration(team):
    knows(team, "baton-pass,minimize")
    team("status 1 burned; use 1 minimize; use 1 baton-pass")

    assert team.row("W", "place", "ac", "concentrating") == ("out", 14, "minimize")
    assert (team.statuses("W"), team.statuses("U")) == (["burned"], [])


def test_haze_clears_statuses_and_effects(duel):
    knows(duel, "haze", "coil")
    duel("use 2 coil; status 2 poisoned; use 1 haze 2")

    assert (duel.row(2, "ac", "concentrating"), duel.statuses(2)) == ((12, None), [])


@pytest.mark.parametrize(("move", "acs"), [("psych-up", (16, 16)), ("heart-swap", (16, 12)), ("topsy-turvy", (12, 8))])
def test_changes_are_copied_swapped_or_turned_round(duel, move, acs):
    knows(duel, move, "defense-curl")
    duel(f"use 2 defense-curl; use 1 {move} 2 theirs=2")

    assert (duel.row(1, "ac"), duel.row(2, "ac")) == acs


def test_a_die_that_is_turned_round_is_taken_off(duel):
    knows(duel, "topsy-turvy", "sharpen,tackle")
    duel("use 2 sharpen; use 1 topsy-turvy 2 theirs=2")

    assert duel.preview("use 2 tackle 1", "chance") == pytest.approx((14 - 2.5) / 20)


def test_swapping_guards_again_changes_nothing(duel):
    knows(duel, "guard-swap")
    duel("set 2 ac=17; use 1 guard-swap 2 theirs=2; use 1 guard-swap 2 theirs=2")

    assert (duel.row(1, "ac"), duel.row(2, "ac")) == (17, 12)


def test_a_swapped_score_counts_for_attack_and_damage(duel):
    knows(duel, "power-swap")
    duel("set 2 str=20; use 1 power-swap 2 pick=str theirs=2")

    assert duel.preview("use 1 tackle 2", "to_hit", "damage_bonus") == (8, 5)


def test_transform_copies_all_but_hp_and_outlasts_a_restart(duel):
    knows(duel, "transform", "ember")
    duel("set 2 types=fire ac=15 str=18 dex=18; use 1 transform 2")
    duel.restart()

    assert (duel.row(1, "ac", "hp"), duel.preview("use 1 ember 2", "damage_bonus")) == ((15, 100), 4 + 3)
    assert "transformed" in duel.refusal("use 1 tackle 2")


def test_a_mimicked_move_spends_mimics_pp(duel):
    knows(duel, "mimic")
    before = duel.row(1, "pp")["mimic"]
    duel("use 1 mimic 2 pick=ember; use 1 ember 2 roll=2; cure 1 concentration")

    assert duel.row(1, "pp")["mimic"] == before - 2


def test_copycat_uses_the_targets_last_move(duel):
    knows(duel, "copycat")
    duel("use 2 ember 1 roll=2")

    assert duel.preview("use 1 copycat 2", "to_hit", "chance") == (5, pytest.approx(0.7))
    assert duel.result("use 1 copycat 2 roll=15 damage=6", "dealt") == 8


def test_sleep_talk_uses_another_move_while_asleep(duel):
    knows(duel, "sleep-talk")
    assert "asleep" in duel.refusal("use 1 sleep-talk 2")

    duel("status 1 asleep")
    assert duel.result("use 1 sleep-talk 2 roll=15 damage=6", "dealt") == 8


def test_an_instructed_move_costs_no_pp(duel):
    knows(duel, "instruct")
    duel("use 2 ember 1 roll=2")
    before = duel.row(2, "pp")

    duel("use 1 instruct 2; use 2 ember 1 roll=2")
    assert (duel.row(2, "pp"), duel.dues()) == (before, [])


def test_fling_deals_a_hundredth_of_the_price(duel):
    knows(duel, "fling")
    duel("set 1 item=light-ball; use 1 fling 2 roll=15")

    assert (duel.row(2, "hp"), duel.statuses(2), duel.row(1, "item")) == (100 - 14, ["paralyzed"], None)


def test_recycle_works_once_from_the_next_round(duel):
    knows(duel, "recycle")
    duel("set 1 item=sitrus-berry; use 1 sitrus-berry")
    assert "round" in duel.refusal("use 1 recycle")

    duel("next; next; use 1 recycle")
    assert duel.row(1, "hp") == 160
    assert "no held item" in duel.refusal("use 1 recycle")


@pytest.mark.parametrize("line", ["use 1 quash 2 theirs=2", "use 1 after-you 3"])
def test_the_order_changes_for_one_round(duel, line):
    knows(duel, "quash,after-you")
    duel("next; add rattata name=W init=5; next; next")
    assert duel.state("round", "turn") == (2, 1)

    duel(line)
    order = []
    for _ in range(5):
        duel("next")
        order.append(duel.state("turn"))
    assert order == [3, 2, 1, 2, 3]


def test_lunar_dance_heals_the_next_one_in_full(team):
    knows(team, "lunar-dance")
    team("use 1 lunar-dance; send W")

    assert team.row("W", "hp") == 150


def test_psycho_shift_moves_a_status(duel):
    knows(duel, "psycho-shift")
    duel("status 1 burned; use 1 psycho-shift 2 theirs=2")

    assert (duel.statuses(1), duel.statuses(2)) == ([], ["burned"])


def test_revival_blessing_brings_back_half(duel):
    knows(duel, "revival-blessing")
    duel("hit 2 100; use 1 revival-blessing 2")

    assert duel.row(2, "hp", "fainted") == (100, False)


def test_conversion_2_resists_what_has_just_hurt(duel):
    knows(duel, "conversion-2")
    duel("next; use 2 ember 1 roll=15 damage=6; next; use 1 conversion-2 type=water")

    assert duel.result("use 2 ember 1 roll=15 damage=6", "dealt") == 4


def test_reflect_type_copies_having_no_type(duel):
    knows(duel, "reflect-type", theirs="burn-up,ember")
    duel("set 2 types=fire; use 2 burn-up 1; use 1 reflect-type 2")

    assert duel.result("use 2 ember 1 roll=15 damage=6", "dealt") == 6 + 2


def test_conversion_2_overruled_with_no_type_to_take_leaves_its_user_typeless(duel):
    knows(duel, "conversion-2")
    duel("use 1 conversion-2 !")

    assert duel.result("use 2 ember 1 roll=15 damage=6", "dealt") == 6 + 2
