"""The damage of declared attacks, on the real data. The dice are those of level 5."""

from fractions import Fraction

import pytest

from tests.rules.poke5e.battle.conftest import BODY


def figures(gm, move, setup="", extra=""):
    gm(f"set 1 moves={move}", *filter(None, [setup]))
    return gm.preview(f"use 1 {move} 2 {extra}", "damage_dice", "damage_bonus")


@pytest.mark.parametrize(
    ("move", "setup", "extra", "expected"),
    [
        ("flail", "", "", ("1d10", 2)),
        ("flail", "set 1 hp=99/200", "", ("2d10", 2)),
        ("flail", "set 1 hp=20/200", "", ("3d10", 2)),
        ("brine", "", "", ("2d8", 2)),
        ("brine", "hit 2 1", "", ("4d8", 2)),
        ("wring-out", "", "", ("5d6", 4)),
        ("hard-press", "", "", ("2d8", 2)),
        ("hard-press", "heal 2 1", "", ("2d8", 2 + 3)),
        ("venoshock", "status 2 badly-poisoned", "", ("4d8", 2)),
        ("facade", "status 1 paralyzed", "", ("4d8", 2)),
        ("foul-play", "set 2 lv=9", "", ("2d10", 9)),
        ("rage-fist", "set 1 hp=171/200", "", ("2d6", 2 + 2)),
        ("dragon-energy", "set 1 hp=59/200", "", ("3d6", 2)),
        ("heavy-slam", "set 1 size=large; set 2 size=small", "", ("2d6", 2 + 2 * 2)),
        ("heavy-slam", "set 1 size=small; set 2 size=large", "", ("2d6", 2)),
        ("grass-knot", "set 2 size=large", "", ("4d8", 2)),
        ("gyro-ball", "set 2 dex=15", "", ("2d12", 2)),
        ("electro-ball", "status 2 paralyzed", "", ("2d8", 2)),
        ("electro-ball", "status 2 paralyzed; set 1 lv=17", "", ("8d6", 2)),
        ("return", "", "pick=3", ("1d12", 2 + 3)),
        ("weather-ball", "scene hail", "", ("4d6", 2)),
        ("snipe-shot", "", "adv", ("4d8", 2)),
        ("snipe-shot", "status 1 poisoned", "adv", ("2d8", 2)),
        ("skitter-smack", "", "pick=flanking", ("1d10+3d6", 2 + 3)),
        ("collision-course", "", "", ("2d12", 4)),
        ("stored-power", "status 1 blessed attack=+1 ac=+1", "", ("4d6", 2)),
        ("lash-out", "status 1 cursed ac=-1", "", ("2d8", 4)),
        ("last-respects", "add rattata; hit 3 999", "", ("3d6", 2)),
        ("flying-press", "set 1 types=flying", "type=flying", ("2d12", 2)),
        ("flying-press", "set 1 types=fighting", "type=flying", ("2d12", 2 + 3)),
        ("revelation-dance", "", "", ("2d10", 2 + 3)),
        ("natural-gift", "set 1 item=tanga-berry", "", ("2d8", 2 + 3)),
    ],
)
def test_the_dice_and_bonus_follow_the_condition(duel, move, setup, extra, expected):
    assert figures(duel, move, setup, extra) == expected


def test_in_2018_the_whole_sum_is_doubled_and_not_the_dice(duel_2018):
    duel_2018("set 1 moves=brine; hit 2 1")

    assert duel_2018.result("use 1 brine 2 roll=10 damage=9", "dealt") == (9 + 2) * 2


def test_assurance_counts_any_damage_since_the_users_last_turn(duel):
    duel("set 1 moves=assurance; use 1 assurance 2 roll=10; next; next")
    assert figures(duel, "assurance") == ("2d8", 2)

    duel("next; hit 2 1; next")
    assert figures(duel, "assurance") == ("4d8", 2)


def test_payback_answers_only_the_one_that_hurt_it(duel):
    duel("set 1 moves=payback; set 2 moves=pound; next; use 2 pound 1 roll=10; next")
    assert duel.result("use 1 payback 2 roll=10 damage=5", "dealt") == (5 + 2) * 2

    duel("next; hit 1 5; next")
    assert duel.result("use 1 payback 2 roll=10 damage=5", "dealt") == 5 + 2


def test_a_last_turn_is_remembered_for_one_turn(duel):
    duel("set 1,2 moves=pound; use 1 pound 2 roll=2; next; use 2 pound 1 roll=2; next")
    assert (figures(duel, "temper-flare"), figures(duel, "bolt-beak")) == (("4d6", 2), ("2d8", 2))

    duel("next; next")
    assert (figures(duel, "temper-flare"), figures(duel, "bolt-beak")) == (("3d6", 2), ("2d8", 4))


@pytest.mark.parametrize(
    ("move", "dice"),
    [
        ("rollout", ["1d8", "2d8", "4d8", "8d8", "16d8", "1d8"]),
        ("fury-cutter", ["1d6", "2d6", "4d6", "8d6", "8d6"]),
        ("power-up-punch", ["2d6", "3d6", "4d6", "4d6"]),
    ],
)
def test_a_run_of_hits_grows_to_its_limit(duel, move, dice):
    duel(f"set 1 moves={move}; set 2 hp=900/900")
    seen = []
    for _ in dice:
        seen.append(duel.result(f"use 1 {move} 2 roll=10", "damage_dice"))
        duel("next; next")

    assert seen == dice


@pytest.mark.parametrize("lapse", ["use 1 rollout 2 roll=2", "status 1 grappled; cure 1", "next; next"])
def test_rollout_starts_again_after_a_miss_a_hold_or_a_pause(duel, lapse):
    duel("set 1 moves=rollout; use 1 rollout 2 roll=10; next; next", lapse)

    assert duel.preview("use 1 rollout 2", "damage_dice") == "1d8"


def test_an_echo_doubles_for_another_and_a_miss_ends_it(duel):
    duel("set 1,2 moves=echoed-voice; use 1 echoed-voice 2 roll=10; next")
    assert duel.result("use 2 echoed-voice 1 roll=10", "damage_dice") == "2d12"

    duel("next")
    assert duel.result("use 1 echoed-voice 2 roll=2", "damage_dice") == "4d12"
    assert duel.preview("use 1 echoed-voice 2", "damage_dice") == "1d12"


def test_a_pledge_cannot_miss_after_an_allys_until_the_round_ends(duel):
    duel("set 1 moves=fire-pledge; set 2 moves=water-pledge; use 1 fire-pledge 2 roll=10; next")
    assert duel.preview("use 2 water-pledge 1", "chance") == 1

    duel("next")
    assert duel.preview("use 2 water-pledge 1", "chance") == pytest.approx(0.7)


def test_charge_beam_doubles_its_own_move_from_a_10(duel):
    duel("set 1 moves=charge-beam; set 2 hp=16/200")

    # A plain hit needs a 12 on 2d6 and the second MOVE, so 10-19. A critical needs 12 on 4d6: 1 - 310/1296.
    exact = Fraction(10, 20) * Fraction(1, 36) + Fraction(1, 20) * Fraction(986, 1296)
    assert duel.preview("use 1 charge-beam 2", "faint_chance") == pytest.approx(float(exact))
    assert duel.result("use 1 charge-beam 2 roll=9 damage=2", "dealt") == 2 + 2
    assert duel.result("use 1 charge-beam 2 roll=10 damage=2", "dealt") == 2 + 4


@pytest.mark.parametrize(("hp", "dealt"), [(41, 20), (100, 25)])
def test_super_fangs_critical_may_take_half_up_to_five_a_level(duel, hp, dealt):
    duel(f"set 1 moves=super-fang; set 2 hp={hp}/200")

    assert duel.result("use 1 super-fang 2 roll=20 pick=half", "dealt") == dealt


def test_barrage_rolls_its_number_of_hits(duel):
    duel("set 1 moves=barrage lv=1; set 2 hp=16/200")

    # At +4 it hits from 8. Four hits make 16 on 4d4 one way; a critical's 4d4 or 5d4 makes it in 1 way or 121.
    exact = (Fraction(12, 20) * Fraction(1, 256) + Fraction(1, 20) * (Fraction(1, 256) + Fraction(121, 1024))) / 4
    assert duel.preview("use 1 barrage 2", "faint_chance") == pytest.approx(float(exact))
    assert duel.result("use 1 barrage 2 roll=10 dice=3", "hits") == 3


def test_present_heals_on_a_2_that_would_have_hit(duel):
    duel("set 1 moves=present; set 2 ac=5; use 1 present 2 roll=2 damage=6")

    assert duel.row(2, "hp") == 100 + 6 + 2


def test_hidden_power_takes_its_type_from_a_d20(duel):
    duel("set 1 moves=hidden-power")

    assert duel.result("use 1 hidden-power 2 roll=10 damage=5 dice=7", "dealt") == (5 + 2) * 2
    assert duel.result("use 1 hidden-power 2 roll=10 damage=5 type=ghost", "dealt") == 0


@pytest.mark.parametrize(("types", "dealt"), [("water", 14), ("water,ice", 7)])
def test_freeze_dry_is_strong_against_water(duel, types, dealt):
    duel(f"set 1 moves=freeze-dry; set 2 types={types}")

    assert duel.result("use 1 freeze-dry 2 roll=10 damage=5", "dealt") == dealt


@pytest.mark.parametrize(
    ("move", "face", "hp"),
    [("dragon-hammer", 2, 88), ("dragon-hammer", 19, 100), ("dragon-ascent", 19, 94), ("glacial-lance", 2, 96)],
)
def test_those_around_the_target_save_even_if_it_is_missed(duel, move, face, hp):
    duel(f"set 1 moves={move}; add rattata init=1 {BODY}", f"use 1 {move} 2,3 roll=2 theirs={face} damage=10")

    assert (duel.row(2, "hp"), duel.row(3, "hp")) == (100, hp)


def test_a_players_save_against_a_splash_is_waited_for(duel):
    duel(f"set 1 moves=dragon-hammer; trainer Ann lv=5 init=1; add rattata owner=ann name=W {BODY}")
    duel("use 1 dragon-hammer 2,W roll=10 damage=10")
    assert (duel.row(2, "hp"), duel.row("W", "hp")) == (88, 100)

    duel("check W 2")
    assert duel.row("W", "hp") == 88


def test_chip_away_ignores_a_raised_ac_and_not_a_lowered_one(duel):
    duel("set 1 moves=chip-away; status 2 braced ac=+4; status 2 cracked ac=-1")

    assert duel.preview("use 1 chip-away 2", "chance") == pytest.approx(15 / 20)


def test_scale_shot_adds_move_once(duel):
    duel("set 1 moves=scale-shot")

    assert duel.result("use 1 scale-shot 2 roll=10,10,10,2,2 damage=9", "dealt") == 9 + 2
    assert duel.row(1, "ac") == 10


def test_hidden_powers_odds_cover_every_face_of_its_d20(duel):
    duel("set 1 moves=hidden-power; set 2 hp=68/200")

    # Only a critical of Fighting type, on a 7 or by choice on a 20, reaches 68: (32 on 4d8 + 2 MOVE) x 2.
    assert duel.preview("use 1 hidden-power 2", "faint_chance") == pytest.approx(2 / 20 * 1 / 20 / 8**4)
    assert "0-36 damage" in duel("preview use 1 hidden-power 2").text
