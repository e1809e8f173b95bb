"""Moves that strengthen, shield, weaken and restrict. Tackle is +5 for 1d12 + 2."""

import pytest

from tests.rules.poke5e.battle.conftest import knows


def test_leer_helps_only_its_users_side(duel):
    knows(duel, "leer")
    duel("trainer Ann lv=5 hp=9 init=1; add rattata name=W lv=5 str=14 dex=14 moves=tackle owner=ann")
    duel("use 1 leer 2 theirs=2")

    assert [duel.preview(f"use {who} tackle 2", "to_hit") for who in ("U", "W")] == [6, 5]


def test_charm_counts_only_against_the_charmer(duel):
    knows(duel, "charm")
    duel("add rattata name=W; use 1 charm 2 theirs=2")

    assert [duel.preview(f"use 2 tackle {who}", "to_hit") for who in ("U", "W")] == [2, 5]


def test_mist_keeps_a_figure_from_being_lowered(duel):
    knows(duel, "mist", "growl,charm")
    duel("use 1 mist; use 2 growl 1 theirs=2; use 2 charm 1 theirs=2")

    assert duel.preview("use 1 tackle 2", "to_hit") == 5


def test_harden_takes_its_dice_and_move_off_each_blow(duel):
    knows(duel, "harden")
    duel("use 1 harden; next")

    assert duel.result("use 2 tackle 1 roll=15 damage=8 dice=4", "dealt") == (8 + 2 + 3) - (4 + 2)


def test_bulk_up_stacks_its_first_choice_to_five_in_2018(duel_2018):
    knows(duel_2018, "bulk-up")
    duel_2018("use 1 bulk-up pick=ac; use 1 bulk-up")
    assert duel_2018.row(1, "ac") == 16

    duel_2018("use 1 bulk-up")
    assert (duel_2018.row(1, "ac"), duel_2018.preview("use 1 tackle 2", "to_hit")) == (17, 5)


@pytest.mark.parametrize(("line", "bonus"), [("use 1 tackle 2 roll=2", 4), ("show", 2)])
def test_rage_lasts_only_while_its_user_fights(duel, line, bonus):
    knows(duel, "rage")
    duel(f"use 1 rage; {line}; next")

    assert duel.preview("use 1 tackle 2", "damage_bonus") == bonus


def test_laser_focus_waits_for_the_next_turn_and_counts_once(duel):
    knows(duel, "laser-focus")
    duel("use 1 laser-focus")
    assert duel.preview("use 1 tackle 2", "chance") == pytest.approx(0.7)

    duel("next; next")
    assert [duel.result("use 1 tackle 2 roll=2", "critical") for _ in range(2)] == [True, False]


def test_a_duplicate_takes_a_hit_on_any_high_die(duel):
    knows(duel, "double-team")
    duel("use 1 double-team")
    assert duel.preview("use 2 tackle 1", "chance") == pytest.approx(0.7 / 4)

    assert duel.result("use 2 tackle 1 roll=15 dice=1,4", "dealt") == 0
    assert duel.preview("use 2 tackle 1", "chance") == pytest.approx(0.7 / 2)


def test_a_substitute_is_typeless_keeps_statuses_off_and_lets_poison_by(duel):
    knows(duel, "substitute", "ember,scary-face")
    duel("status 1 poisoned; use 1 substitute; next dice=20")
    duel("use 2 scary-face 1 theirs=2; use 2 ember 1 roll=10 damage=6 dice=20")

    assert (duel.row(1, "hp", "temp_hp"), duel.statuses(1)) == ((100 - 25 - 3, 25 - 8), ["poisoned"])


def test_a_sound_passes_a_substitute(duel):
    knows(duel, "substitute", "roar")
    duel("use 1 substitute; use 2 roar 1 theirs=2")

    assert duel.statuses(1) == ["frightened"]


def test_a_helping_die_is_offered_after_a_miss_and_spent_once(duel):
    knows(duel, "helping-hand")
    duel("use 1 helping-hand 2")
    assert "helping-die" in duel("use 2 tackle 1 roll=5").text

    duel("use 2 helping-die dice=2")
    assert duel.row(1, "hp") < 100
    assert duel.row(2, "effects") == {}


def test_a_helping_die_can_pass_a_save(duel):
    knows(duel, "helping-hand,scary-face")
    duel("use 1 helping-hand 2; use 1 scary-face 2 theirs=8; use 2 helping-die dice=3")

    assert duel.statuses(2) == []


def test_a_helping_die_can_add_to_damage(duel):
    knows(duel, "helping-hand")
    duel("use 1 helping-hand 2; use 2 tackle 1 roll=15 damage=4; use 2 helping-die dice=8")

    assert duel.row(1, "hp") == 100 - (4 + 2 + 3 + 8)


def test_sing_takes_the_weakest_first(duel):
    knows(duel, "sing")
    duel("set 2 hp=20/200; add rattata name=W hp=10 ability=")
    assert duel.preview("use 1 sing 2,3", "chance") < duel.preview("use 1 sing 2", "chance")

    duel("use 1 sing 2,3 damage=29")
    assert (duel.statuses(2), duel.statuses(3)) == ([], ["asleep"])


def test_a_song_that_reaches_nobody_is_no_success(duel):
    knows(duel, "sing")

    assert duel.result("use 1 sing 2", "chance", "success") == (0, False)


def test_yawn_works_as_the_targets_turn_ends(duel):
    knows(duel, "yawn")
    duel("use 1 yawn 2; next")
    assert duel.statuses(2) == []

    duel("next")
    assert duel.row(2, "statuses")["asleep"]["rounds"] == 3


def test_venom_drench_worsens_poison_with_no_save(duel):
    knows(duel, "venom-drench")
    duel("use 1 venom-drench 2 theirs=2; use 1 venom-drench 2")

    assert duel.statuses(2) == ["badly-poisoned"]


def test_taunt_and_disable_refuse_moves(duel):
    knows(duel, "taunt,disable", "tackle,growl")
    duel("use 1 taunt 2 theirs=2; use 2 tackle 1 roll=2")
    assert "Taunt" in duel.refusal("use 2 growl 1")

    duel("use 1 disable 2 theirs=2; use 2 growl 1")
    assert "disabled" in duel.refusal("use 2 tackle 1")


def test_string_restrains_at_no_speed_until_it_is_cured(duel):
    knows(duel, "string-shot")
    duel("use 1 string-shot 2 roll=15; use 1 string-shot 2 roll=15")
    assert duel.statuses(2) == []

    duel("use 1 string-shot 2 roll=15")
    assert duel.statuses(2) == ["restrained"]

    duel("cure 2 string-shot")
    assert duel.statuses(2) == []


def test_octolock_tightens_on_each_of_its_users_turns(duel):
    knows(duel, "octolock")
    duel("use 1 octolock 2 theirs=2; next; next")
    assert duel.row(2, "ac") == 10

    duel("cure 2 grappled")
    assert duel.row(2, "ac") == 12


def test_odor_sleuth_ends_and_forbids_a_rise_in_ac(duel):
    knows(duel, "odor-sleuth", "minimize")
    duel("set 2 types=ghost; use 2 minimize; use 1 odor-sleuth 2")

    assert "AC" in duel.refusal("use 2 minimize")
    assert duel.result("use 1 tackle 2 roll=7 damage=6", "dealt") == 8


def test_gravity_brings_a_flier_within_reach_of_the_ground(duel):
    knows(duel, "gravity,mud-slap")
    duel("set 2 types=flying ability=levitate; use 1 gravity")

    assert duel.result("use 1 mud-slap 2 roll=15 damage=3", "dealt") == 5


def test_wonder_room_swaps_two_saves(duel):
    knows(duel, "wonder-room,growl")
    duel("set 2 con=20; use 1 wonder-room")

    assert duel.preview("use 1 growl 2", "chance") == pytest.approx(7 / 20)


def test_tidy_up_can_stop_a_substitute(duel):
    knows(duel, "tidy-up", "substitute")
    duel("use 1 tidy-up; use 2 substitute; use 1 tidy-away theirs=2")

    assert duel.row(2, "hp", "temp_hp") == (100, 0)


def test_tickle_follows_a_melee_attack(duel):
    knows(duel, "tickle")
    assert "melee" in duel.refusal("use 1 tickle 2")

    duel("use 1 tackle 2 roll=2; use 1 tickle 2 theirs=2")
    assert duel.statuses(2) == ["flinched"]


def test_aurora_veil_halves_damage_and_needs_hail(duel):
    knows(duel, "aurora-veil")
    assert "hail" in duel.refusal("use 1 aurora-veil")

    duel("scene hail; use 1 aurora-veil")
    assert duel.result("use 2 tackle 1 roll=15 damage=6", "dealt") == (6 + 2 + 3) // 2


def test_the_grapple_contest_of_2018_is_left_to_the_gm(duel_2018):
    knows(duel_2018, "octolock")

    assert "contest" in duel_2018.result("use 1 octolock 2", "manual")[0]
