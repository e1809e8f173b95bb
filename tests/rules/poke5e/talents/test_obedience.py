"""The d20 of a poor bond, and the bond of a catch that is over Max SR."""

import pytest

from rules.common.suggestions import actions_of


def prospect(gm):
    play = gm.workspace.draft()
    rows = {who.number: who for who in play.table.combatants.values()}
    return next(one for one in actions_of(play, rows[2], rows[3]) if one.id == "jab").prospect()


def test_at_minus_two_a_low_d20_gives_disadvantage(coached):
    gm = coached
    plain = prospect(gm).damage.mean
    gm("set 2 bond=-2")
    assert gm.preview("use 2 jab 3", "chance") == pytest.approx((0.7 + 0.7**2) / 2)
    assert prospect(gm).damage.mean < plain
    assert gm.result("use 2 jab 3 dice=10 roll=15,3", "success") is False
    assert gm.result("use 2 jab 3 dice=11 roll=15 damage=4", "dealt") == 9
    assert gm.result("use 2 gale 3 dice=1 theirs=2 damage=8", "dealt") == 10
    assert "disadvantage" in gm("use 2 hide dice=10 roll=15,3").text
    assert "If that was an order" in gm("check 2 athletics").text
    assert gm.row(2, "pp") == {"jab": 18, "gale": 19}


def test_at_minus_three_it_disobeys_for_no_pp_and_the_players_hear_no_figure(coached):
    gm = coached
    gm("set 2 bond=-3; set 3 bond=-3")
    assert "11 or more" in gm("preview use 2 jab 3").text
    assert (gm.preview("use 2 jab 3", "chance"), prospect(gm).goes_ahead) == (0.35, 0.5)
    assert gm.result("use 2 jab 3 dice=10 roll=15", "success", "dealt") == (False, 0)
    assert gm.row(2, "pp")["jab"] == 20
    assert "disobeys" in gm("use 2 dodge dice=3").text
    assert "U disobeys." in gm.players()[1]
    assert "needing" not in str(gm.players())
    assert gm.preview("use 3 jab 2", "chance") == 0.7  # A wild one takes no orders.


def test_in_2018_a_move_needs_11_or_16_and_an_action_nothing(coached_2018):
    gm = coached_2018
    for bond, needs in ((-2, 11), (-1, 16)):
        gm(f"set 2 loyalty={bond}")
        assert [gm.result(f"use 2 jab 3 dice={face} roll=15 damage=4", "dealt") for face in (needs - 1, needs)] == [
            0,
            7,
        ]
    assert (gm.row(2, "pp")["jab"], prospect(gm).goes_ahead) == (18, 0.25)
    assert "d20" not in gm("use 2 dodge").text
    gm("status 2 confused")
    assert gm.result("use 2 jab 3 dice=16,12 roll=15 damage=4", "dealt") == 7


def test_one_d20_serves_a_charged_move_and_a_move_that_becomes_another(site_2024):
    gm = site_2024
    gm("trainer Ann lv=5 init=20; add rattata owner=ann lv=5 bond=-2 moves=dig,metronome")
    gm("add snorlax hp=999 init=1; next")
    gm("use 2 dig 3 dice=5; next; next")
    second = gm("use 2 dig 3").text
    assert "hesitation" in second
    assert "needing" not in second
    assert gm("use 2 metronome 3 dice=15").text.count("bond −2") == 1


def test_a_catch_waits_for_max_sr_even_in_the_pc_and_through_a_file(coached):
    gm = coached
    gm("set 1 path=commander; set 3 sr=6")
    assert "would have bond −3" in gm("preview ball 3 poke").text
    gm("ball 3 master; end; set 2 bond=-2; write 1 ann.csv; pc 3")
    assert "can now control V" in gm("level 1").text
    assert [one.sheets["5e-training"].bond for one in gm.table.pc.values()] == [1]  # By Follow Me.
    gm("new next 5e; load ann.csv")
    assert [gm.row(name, "bond") for name in "UV"] == [-2, -3]
    gm("set 1 lv=6")
    assert [gm.row(name, "bond") for name in "UV"] == [-2, 1]


def test_the_gms_word_ends_the_wait_and_a_new_trainer_may(coached):
    gm = coached
    gm("add rattata name=W sr=6; set 3 sr=6; befriend 3; befriend 4; add rattata name=X sr=6 owner=ann")
    assert [gm.row(name, "bond") for name in "VWX"] == [-3, -3, 0]
    assert "no longer waits" in gm("set 3 bond=+1").text
    gm("trainer Bob lv=6; set 3,4 owner=bob")
    assert [gm.row(name, "bond") for name in "VW"] == [-2, 0]


def test_a_guru_controls_one_more_in_2024(coached):
    coached("set 3 sr=6; befriend 3")
    assert "Max SR 5 → 6" in coached("set 1 path=guru").text
    assert coached.row(3, "bond") == 0


def test_in_2018_a_guru_has_minus_two_and_a_luxury_ball_counts_later(coached_2018):
    gm = coached_2018
    gm("set 3 sr=6; ball 3 luxury total=99")
    assert [gm(f"set 1 {field}; show 3").result["bond"] for field in ("lv=4", "path=guru", "lv=6")] == [-3, -2, 1]


def test_a_check_with_dice_was_ordered(coached):
    gm = coached
    gm("set 2 bond=-2")
    # At +2 against DC 13 a d20 passes half the time, and the lower of two a quarter.
    assert gm.preview("check 2 athletics dc=13", "chance") == 0.5
    assert gm.preview("check 2 athletics dc=13 dice=5", "chance") == 0.375
    assert gm.preview("check 2 athletics dc=13 dice=5 adv", "chance") == 0.625
    assert gm.result("check 2 athletics 15,3 dc=13 dice=10", "total", "success") == (5, False)
    obeyed = gm("check 2 athletics 15 dice=11")
    assert (obeyed.result["total"], "If that was" in obeyed.text, "hesitat" in obeyed.text) == (17, False, False)
    assert "d20" not in gm("save 2 wis 15 dice=1").text
    assert "cannot show 21" in gm.refusal("check 2 athletics dice=21")
    gm("set 2 bond=-1")
    assert gm.preview("check 2 athletics dc=13 dice=5", "chance") == 0.25
    assert gm.result("check 2 athletics 20 dc=13 dice=10", "dice", "success") == ((), False)
    assert gm.result("check 1,2,3 athletics 20,20,1 dc=13 dice=10", "passed", "success") == ((1,), False)
    assert gm.result("check 1,2,3 athletics 20,20,1 dc=13 dice=11", "passed", "success") == ((1, 2), True)


def test_a_check_that_is_settled_again_keeps_its_order_and_gains_none(coached):
    gm = coached
    gm("set 1 path=grunt; set 2 bond=-3; check 2 athletics 3 dc=12")
    assert "natural 10 (of 3, 10)" in gm("use 1 dark-advantage 2 dice=10").text
    gm("rest; check 2 athletics 3 dc=12 dice=11")
    assert "natural 10 (of 3, 10)" in gm("use 1 dark-advantage 2 dice=10").text


def test_a_luxury_ball_promises_no_loyalty_that_the_catch_does_not_have(coached_2018):
    assert "starts at +1" not in coached_2018("set 3 sr=6; ball 3 luxury total=99").text
    assert coached_2018("add rattata name=W lv=1 hp=9 sr=1; ball 4 luxury total=99").text.count("+1") == 1


def test_evolving_past_max_sr_is_said_once(site_2024):
    gm = site_2024
    gm("trainer Ann lv=2; add 2 squirtle owner=ann lv=6")
    for line in ("evolve 2", "set 3 species=wartortle"):
        assert gm(line).text.count("SR 5 is over Ann's Max SR of 2") == 1
    assert "Max SR" not in gm("set 2 hp=5").text
