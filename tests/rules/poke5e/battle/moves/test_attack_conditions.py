"""Attacks as they meet other effects, on the real data."""

import pytest

from tests.rules.poke5e.battle.conftest import BODY


def test_fire_lash_helps_only_its_users_allies(duel):
    duel(f"trainer Ann lv=5 init=1; add rattata name=W owner=ann moves=tackle {BODY}")
    duel("set 1 moves=fire-lash; use 1 fire-lash 2 roll=10 theirs=1")

    assert duel.preview("use 1 fire-lash 2", "to_hit") == 5 + 1
    assert duel.preview("use W tackle 2", "to_hit") == 5


def test_thief_robs_a_target_that_it_knocks_out(duel):
    duel("set 1 moves=thief; set 2 item=leek hp=1/200; use 1 thief 2 roll=10")

    assert (duel.row(1, "item"), duel.row(2, "item")) == ("leek", None)


def test_sheer_force_trades_away_a_chance_of_poison_but_not_a_theft(duel):
    duel("set 1 moves=sludge-bomb,thief ability=sheer-force; set 2 item=leek")

    assert duel.result("use 1 sludge-bomb 2 roll=10 damage=10", "dealt") == 10 + 2 * 2
    assert not duel.row(2, "effects")
    assert duel.result("use 1 thief 2 roll=10 theirs=1 damage=10", "dealt") == 10 + 2
    assert duel.row(1, "item") == "leek"


@pytest.mark.parametrize("move", ["dig", "dive", "fly", "bounce"])
def test_nobody_vanishes_with_no_speed_left(duel, move):
    duel(f"set 1 moves=mud-shot; set 2 moves={move}; use 1 mud-shot 2 roll=16; next")

    assert "cannot move" in duel.refusal(f"use 2 {move}")


def test_one_that_has_vanished_is_safe_from_a_lingering_move_but_not_from_its_burn(duel):
    duel("set 1 moves=leech-seed; set 2 moves=dig; use 1 leech-seed 2 roll=10; status 2 burned")
    duel("next; use 2 dig; next")

    assert (duel.row(1, "hp"), duel.row(2, "hp")) == (100, 100 - 3)


def test_a_doubled_stab_is_a_stat_change(duel):
    duel("set 1 moves=punishment,spectral-thief; set 2 types=water moves=calm-mind,clear-smog; use 2 calm-mind")
    assert duel.preview("use 1 punishment 2", "damage_dice", "manual") == ("3d10", ())

    duel("use 1 spectral-thief 2 roll=10")
    assert (list(duel.row(1, "effects")), duel.row(2, "effects")) == (["calm-mind"], {})

    duel("use 2 clear-smog 1 roll=10")
    assert not duel.row(1, "effects")


def test_stored_power_counts_a_bonus_to_hit_from_mystical_power(duel):
    duel("set 1 moves=mystical-power,stored-power; use 1 mystical-power 2 roll=10")

    assert duel.preview("use 1 stored-power 2", "damage_dice") == "3d6"


def test_clear_smog_does_not_undo_a_transformation(duel):
    duel("set 1 moves=clear-smog str=20 ac=15; set 2 moves=transform; use 2 transform 1; use 1 clear-smog 2 roll=19")

    assert "transform" in duel.row(2, "effects")


def test_draco_powers_preview_claims_no_figure_for_half_of_it(duel):
    duel("set 1 moves=draco-power; set 2 types=fairy hp=8/200")
    line = "use 1 draco-power 2 type=fire"

    assert duel.preview(line, "faint_chance") is None
    assert "immune" not in duel(f"preview {line}").text
    assert duel.result(f"{line} roll=10 dice=6", "dealt") == 6 + 2


def test_two_attacks_cannot_reach_three_targets(duel):
    duel(f"set 1 moves=zing-zap; add rattata name=W {BODY}; add rattata name=X {BODY}")

    assert "cannot reach 3 targets" in duel.refusal("use 1 zing-zap 2,3,4")


def test_weather_ball_doubles_its_dice_under_cloud(duel):
    duel("set 1 moves=weather-ball; scene sun; scene cloudy")

    assert duel.result("use 1 weather-ball 2 roll=10 damage=24", "dealt") == 24 + 2


def test_a_preview_says_that_an_effect_is_for_one_attack(duel):
    duel("set 1 moves=moonblast,energy-ball")

    assert "(next attack) on 15+" in duel("preview use 1 moonblast 2").text
    assert "(next attack on it) on 19+" in duel("preview use 1 energy-ball 2").text


def test_a_preview_names_thiefs_save_only_if_there_can_be_a_theft(duel):
    duel("set 1 moves=thief")
    assert "DEX" not in duel("preview use 1 thief 2").text

    duel("set 2 item=leek")
    assert "unless it passes DEX DC 13" in duel("preview use 1 thief 2").text


def test_poltergeist_ends_when_the_item_is_gone(duel):
    duel("set 1 moves=poltergeist,knock-off; set 2 types=water item=leek; use 1 poltergeist 2 theirs=1")
    assert duel.row(1, "concentrating") == "poltergeist"

    duel("use 1 knock-off 2 roll=10")
    assert duel.row(1, "concentrating") is None


def test_fire_spin_at_another_lets_go_of_the_first(duel):
    duel(f"set 1 moves=fire-spin; add rattata name=W {BODY}; use 1 fire-spin 2 roll=10; use 1 fire-spin 3 roll=10")

    assert (list(duel.row(2, "effects")), list(duel.row(3, "effects"))) == ([], ["fire-spin"])
