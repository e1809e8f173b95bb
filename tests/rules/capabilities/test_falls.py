"""Fliers that faint, and what becomes of those whom they carry."""

import pytest


@pytest.fixture
def aloft(pte):
    pte("add pidgeot lv=12 hp=60 speed=24 sky=12 power=4 size=medium")  # 39.5 kg: Weight Class 3.
    pte("trainer Red lv=3 hp=40 speed=9 weight=110 size=medium; fly 1 50; lift 1 red")
    return pte


def offered(gm, number):
    play = gm.workspace.draft()
    who = next(one for one in play.table.out if one.number == number)
    lines = [line for ruleset in play.game.rulesets for line in ruleset.suggests(play, who)]
    lines += [line for ruleset in play.game.rulesets for note in ruleset.notes(play, who) for line in note.lines]
    lines += [line for ruleset in play.game.rulesets for due in ruleset.dues(play) for line in due.lines]
    return {line.verb for line in lines if line.placed[:1] == ((who,),)} & {"fly", "land", "fall", "move"}


def test_a_passenger_falls_with_its_carrier_and_has_its_own_collision(aloft):
    aloft("faint 1")
    assert aloft.state("due")["stall:1"] == "Pidgeot, carrying Red, has fainted in the air: fall 1"

    said = aloft("fall 1").text

    assert "hit 1 12." in said
    assert "hit 2 16." in said
    assert aloft.row(2, "height", "carried_by") == (0, None)
    assert (aloft.row(1, "load_lb"), aloft.dues()) == (0, [])


def test_passengers_of_passengers_fall_too(aloft):
    aloft("add pichu size=tiny; lift 2 pichu; fly 1 100")

    assert "Red falls with Pidgeot. Pichu falls with Pidgeot." in aloft("fall 1,2").text
    assert aloft.row(3, "height") == 40
    assert "hit 3 2." in aloft("fall 1").text
    assert aloft.row(3, "carried_by") is None


@pytest.mark.parametrize("line", ["faint 1", "fall 1"])
def test_a_second_carrier_keeps_the_passenger(aloft, line):
    aloft("add fearow sky=9 power=4; fly 3 50; lift 3 red")

    assert "Pidgeot lets go of Red." in aloft(line).text
    assert aloft.row(2, "height", "carried_by") == (50, [3])
    assert aloft.row(3, "load_lb") == 110


def test_two_carriers_that_fall_together_take_the_passenger_down(aloft):
    aloft("add fearow sky=9 power=4; fly 3 50; lift 3 red")

    assert aloft("fall 1,3").text.count("hit 2 16.") == 1
    assert aloft.row(2, "height", "carried_by") == (0, None)


def test_a_carrier_that_faints_on_the_ground_lets_go(aloft):
    aloft("land 1")

    assert "Pidgeot lets go of Red." in aloft("hit 1 60").text
    assert (aloft.row(2, "carried_by"), aloft.dues()) == (None, [])


@pytest.mark.parametrize(("setup", "row"), [("faint 1", 1), ("drop 1", 2), ("fly 1 90; fall 1", 1)])
@pytest.mark.parametrize("line", ["land {}", "mode {} overland", "mode {} teleporter"])
def test_there_is_no_soft_way_down_from_a_faint_or_a_fall(aloft, setup, row, line):
    aloft(setup)

    assert "add ! to overrule" in aloft.refusal(line.format(row))


@pytest.mark.parametrize(
    ("setup", "row", "verbs"),
    [
        ("show", 1, {"move", "land"}),
        ("faint 1", 1, {"fall"}),
        ("fly 1 90; fall 1", 1, {"fly", "fall"}),
        ("fly 1 90; faint 1; fall 1", 1, {"fall"}),
        ("drop 1", 2, {"fall"}),
        ("set 2 sky=5", 2, set()),
        ("land 1; lift 1 200", 1, set()),
        ("land 1", 1, {"fly"}),
    ],
)
def test_only_what_would_work_is_offered(aloft, setup, row, verbs):
    aloft(setup)

    assert offered(aloft, row) == verbs


def test_a_missing_size_is_asked_for_before_any_crash(pte):
    pte("add pidgey sky=8 power=4; trainer Red weight=50")

    assert "set 1 size=" in pte("fly 1 30").text
    assert "set 2 size=" in pte("lift 1 red").text
    assert "set 1 size=" in pte.page("show 1")
    pte("faint 1")
    assert "set 2 size=" in pte.state("due")["stall:1"]
    assert "put down. Collision damage goes by its size†: mini 2, tiny 4, small 6," in pte("fall 1").text


@pytest.mark.parametrize(("moves", "stalls"), [("0 turn=360", True), ("3 turn=360", True), ("4 turn=720", False)])
def test_turning_in_place_is_not_forward_speed(pte, moves, stalls):
    pte(f"add pidgey sky=8 speed=9; add rattata speed=5; fly 1 10; next; move 1 {moves}; next")

    assert (pte.dues() == ["stall:1"]) == stalls


def test_a_rescuer_bears_it_all_and_the_passenger_comes_to_its_height(aloft):
    aloft("faint 1; add fearow sky=9 power=3; fly 3 40")

    said = aloft("lift 3 red").text

    assert "Pidgeot lets go of Red. Fearow lifts Red. Load 110 lb, staggering" in said
    assert "Red is now 40 m up." in said
    assert (aloft.row(1, "load_lb"), aloft.row(2, "height", "carried_by")) == (0, (40, [3]))
    assert "Red" not in aloft("fall 1").text


@pytest.mark.parametrize("load", ["red", "110"])
def test_one_who_has_fainted_bears_none_of_a_load_that_it_still_holds(pte, load):
    pte(f"add machop power=4; add machoke power=4; trainer Red weight=110; faint 1; lift 1,2 {load} !")

    assert (pte.row(1, "load_lb"), pte.row(2, "load_lb")) == (0, 110)


@pytest.mark.parametrize("line", ["fall 1", "drop 1", "faint 1", "flee 1"])
def test_the_reply_says_what_is_left_to_the_other_carrier(aloft, line):
    aloft("add fearow sky=9 power=3; fly 3 40")
    assert "Pidgeot's load is 55 lb, light" in aloft("lift 3 red").text

    said = aloft(line).text

    assert said.count("Fearow's load is 110 lb, staggering") == 1
    assert "Red is now 40 m up." in said


def test_what_a_passenger_lifts_weighs_on_its_carrier(aloft):
    assert "Pidgeot's load is 160 lb, heavy" in aloft("lift 2 50").text
    assert "Pidgeot cannot drag in the air" in aloft.refusal("lift 2 300")


def test_a_crash_says_that_the_load_is_gone(aloft):
    aloft("set 1 power=3")

    assert "Pidgeot bears no load now." in aloft("fall 1").text
