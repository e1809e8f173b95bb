"""Talents that meet one another, other reactions, and lines with several rolls."""

import pytest

from rules.common.suggestions import open_reactions


@pytest.fixture
def flurry(coached):
    coached("define move flurry type=flying power=str attack=melee damage=1d4 attacks=2 pp=20; set 2,3 moves=+flurry")
    return coached


def offered(gm):
    return [str(one.line) for one in open_reactions(gm.workspace.draft())]


def test_a_second_die_goes_on_the_miss_that_has_not_had_one(flurry):
    flurry("set ann path=ace-trainer; use 2 flurry 3 roll=2,3; use ann battle-master dice=1")
    assert offered(flurry) == ["use 1 battle-master 2 pick=attack"]
    assert "+ 3 Battle Master = 12" in flurry("use 1 battle-master dice=3").text


def test_points_go_on_the_hit_that_they_can_turn(flurry):
    """The first needs 9 points, of Ann's 5, and the second 2."""
    flurry("set ann path=grunt; use 3 flurry 2 roll=15,8")
    assert offered(flurry) == ["use 1 sabotage 2"]
    flurry("use 1 sabotage 2")
    assert flurry.row(1, "uses")["grunt"] == 3
    flurry("undo; undo; use 3 flurry 2 roll=10,8; use 1 sabotage 2 pick=2")
    assert flurry.row(1, "uses")["grunt"] == 3


def test_a_guard_is_no_longer_offered_against_a_blow_that_a_talent_has_turned(site_2024):
    gm = site_2024
    gm("trainer Ann lv=9 path=grunt init=1; add rattata owner=ann ac=12 moves=protect; add rattata moves=tackle; next")
    gm("use 3 tackle 2 total=13")
    assert set(offered(gm)) >= {"use 2 protect", "use 1 sabotage 2"}
    gm("use 1 sabotage 2")
    assert offered(gm) == []
    gm("undo; use 2 protect")
    assert offered(gm) == []


def test_nothing_is_offered_against_a_hit_on_one_that_is_immune(coached):
    coached("set ann path=grunt; set 2 types=ghost; use 3 jab 2 roll=7")
    assert offered(coached) == []


def test_no_talent_is_for_the_target_of_a_move_that_has_none(coached):
    coached("define move snag type=normal power=dex attack=melee damage=1d4; set 2 moves=snag feats=wrangler")
    coached("use 2 snag 3 roll=15")
    assert offered(coached) == ["use 2 wrangler 3"]
    coached("undo; use 2 snag roll=15")
    assert offered(coached) == []


def test_a_talent_is_played_again_when_an_older_line_is_taken_back(coached):
    """Against AC 12 the attack needs one point more to miss."""
    coached("set ann path=grunt; set 2 ac=13; use 3 jab 2 roll=9; use ann sabotage")
    assert coached.row(1, "uses")["grunt"] == 3
    coached("undo ac=13")
    assert (coached.row(1, "uses")["grunt"], coached.row(2, "hp")) == (2, 100)


def test_a_death_save_goes_with_the_turn_that_called_for_it(coached):
    coached("next; hit 2 100; next; check 2 4")
    assert "1 failed" in coached.page("show 2")
    coached("undo next")
    assert "1 failed" not in coached.page("show 2")
