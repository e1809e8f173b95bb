"""Moving and falling by 5e's own rules. U walks 30 ft. W, a Pidgeot, is row 3."""

import re

import pytest

from tests.rules.poke5e.battle.conftest import BODY

_PTE_WORDS = re.compile(r"Standard|Shift|ollision|flier|Controlled|Evasion|would need|jog|stall")


@pytest.fixture
def aloft(duel):
    duel(f"add pidgeot name=W init=5 types=normal {BODY}; fly 3 35")
    return duel


def roster_line(gm, name):
    return next(line for line in gm.page("show").splitlines() if f" {name} " in line and "/" in line)


@pytest.mark.parametrize(
    ("lines", "feet"),
    [
        *(("show", 30), ("1 dash", 60), ("1 dash; use 1 dash !", 90), ("status 1 exhaustion tier=2; 1 dash", 40)),
        *(("mode 1 swim", 15), ("status 1 slowed", 15), ("status 1 escaping", 60), ("set 1 power=3; lift 1 80", 30)),
        ("status 1 paralyzed", 15),
    ],
)
def test_a_move_counts_against_the_speed_as_it_is_now(duel, lines, feet):
    duel(lines)

    assert duel.row(1, "movement") == pytest.approx(feet * 0.3048)
    duel(f"move 1 {feet - 5}")
    assert "5 ft left" in roster_line(duel, "U")
    assert f"That takes 10 ft, and U has 5 ft left of {feet} ft" in duel.refusal("move 1 10")
    duel("move 1 5")


def test_a_bare_distance_is_in_feet_and_json_in_metres(duel):
    duel("move 1 10; move 1 2m; fly 2 10")

    assert (duel.row(1, "moved"), duel.row(2, "height")) == pytest.approx((5.048, 3.048))


def test_the_next_turn_has_the_speed_afresh_and_no_dash(duel):
    duel("1 dash; move 1 60; next; next")

    assert "left" not in roster_line(duel, "U")
    assert duel.refusal("move 1 35")


def test_a_change_of_height_costs_its_length_either_way(aloft):
    aloft("move 3 5 up=10; move 3 5 down=5 turn=360 back")

    assert aloft.row(3, "moved", "height") == pytest.approx((25 * 0.3048, 40 * 0.3048))


def test_a_climb_takes_a_flier_off_the_ground_and_no_other(aloft):
    aloft("land 3; move 3 5 up=10")

    assert aloft.row(3, "mode", "height") == ("sky", 3.048)
    assert "U is not in the air" in aloft.refusal("move 1 0 up=10")


def test_a_prone_flier_on_the_ground_is_not_told_to_fall(aloft):
    aloft("land 3; status 3 prone")

    assert aloft.refusal("move 3 5 up=5").endswith("cannot stay up (prone): add ! to overrule.")


@pytest.mark.parametrize(("mode", "speed"), [("sky", "flying"), ("burrow", "burrowing")])
def test_a_mode_for_which_it_has_no_speed(duel, mode, speed):
    duel(f"mode 1 {mode}")

    assert f"(no {speed} speed)" in duel.refusal("move 1 5")


def test_one_that_cannot_walk_crosses_the_ground_by_its_other_speed(duel):
    duel(f"add magnemite name=W {BODY}; move 3 5")

    assert duel.row(3, "mode") == "overland"
    assert "(hover " in duel.refusal("move 3 500")


def test_no_known_speed_is_not_policed_and_a_capability_is_in_metres(house_duel):
    house_duel("move 1 500; set 2 overland=6; move 2 6m")

    assert "has 0 m left of 6 m (Overland 6)" in house_duel.refusal("move 2 1")


@pytest.mark.parametrize("status", ["grappled", "restrained", "asleep", "stunned"])
@pytest.mark.parametrize("fields", ["note=none", "overland=6"])
def test_speed_0_stops_even_one_whose_speed_is_not_known(house_duel, status, fields):
    house_duel(f"set 1 {fields}; status 1 {status}")

    assert f"U cannot move ({status})" in house_duel.refusal("move 1 5")
    assert f"U has no flying speed ({status})" in house_duel.refusal("fly 1 5")


def test_surprise_of_2018_stops_a_move_until_its_first_turn_has_ended(duel_2018):
    duel_2018("status 1 surprised")

    assert "U cannot move (surprised)" in duel_2018.refusal("move 1 5")
    duel_2018("next; next; move 1 30")


def test_a_sprint_is_for_a_capability(duel):
    assert "help dash" in duel.refusal("sprint 1")
    assert duel.result("set 1 overland=6; sprint 1; show 1", "movement") == 12


@pytest.mark.parametrize(
    "line",
    [
        *(f"status 3 {id}" for id in ("prone", "restrained", "incapacitated", "grappled", "asleep", "stunned")),
        *("faint 3", "hit 3 100", "set 3 sky=9; faint 3"),
    ],
)
def test_what_makes_a_flier_fall(aloft, line):
    aloft(line)

    assert aloft.dues() == ["falling:3"]
    assert aloft.refusal("move 3 5")
    aloft("fall 3")
    assert (aloft.row(3, "airborne", "height"), aloft.dues()) == ((False, 0), [])


@pytest.mark.parametrize("line", ["cure 3 restrained", "land 3"])
def test_the_due_goes_with_its_cause(aloft, line):
    aloft(f"status 3 restrained; {line}")

    assert (aloft.dues(), aloft.row(3, "hp")) == ([], 100)


def test_one_with_no_height_comes_down_and_nothing_is_due(aloft):
    assert "W comes down." in aloft("land 3; fly 3; status 3 asleep").text
    assert (aloft.row(3, "airborne"), aloft.dues()) == (False, [])


@pytest.mark.parametrize(("feet", "dice"), [(10, 1), (19, 1), (35, 3), (200, 20), (900, 20)])
def test_a_fall_is_1d6_for_each_whole_10_feet(aloft, feet, dice):
    aloft(f"set 3 hp=200; fly 3 {feet}")

    assert f"{dice}d6" in aloft("preview fall 3").text
    assert f"{dice}d6" in aloft.refusal(f"fall 3 damage={dice * 6 + 1}")
    assert f"{dice}d6" in aloft.refusal(f"fall 3 damage={dice - 1}")
    assert aloft.result(f"fall 3 damage={dice * 6}", "dealt") == dice * 6
    assert (aloft.row(3, "hp"), aloft.statuses(3)) == (200 - dice * 6, ["prone"])
    assert dice <= aloft.result("undo; fall 3", "dealt") <= dice * 6


@pytest.mark.parametrize("line", ["fly 3 9; fall 3", f"remove 3; add magnemite name=W {BODY}; fly W 90; fall W"])
def test_a_short_fall_and_a_hoverer_take_nothing(aloft, line):
    assert aloft.result(line, "dealt") == 0
    assert (aloft.row("W", "hp", "height"), aloft.statuses("W")) == ((100, 0), [])


@pytest.mark.parametrize(("first", "dealt"), [("show", 11 + 11), ("faint 3", 11)])
def test_a_passenger_takes_the_same_roll(aloft, first, dealt):
    aloft(f"set 3 power=4; lift 3 u; {first}")

    assert aloft.result("fall 3 damage=11", "dealt") == dealt
    assert (aloft.row(1, "hp", "height", "carried_by"), aloft.statuses(1)) == ((89, 0, None), ["prone"])


def test_each_of_several_falls_has_its_own_sum(aloft):
    aloft("fly 1 10")

    assert "2 sums, for 1d6 and 3d6" in aloft.refusal("fall 1,3 damage=4")
    aloft("fall 1,3 damage=4,15")
    assert (aloft.row(1, "hp"), aloft.row(3, "hp")) == (96, 85)


def test_a_fall_is_damage_like_any_other(aloft):
    aloft("trainer Ann hp=0/30; fly ann 10 !; fall ann damage=3")

    assert "1 failed" in aloft.page("show ann")


def test_a_fall_keeps_its_roll_when_an_older_line_is_taken_back(aloft):
    aloft("hit 3 5; move 1 25; fall 3 damage=11; undo hit")

    assert (aloft.row(3, "hp"), aloft.row(1, "moved")) == (89, 7.62)


@pytest.mark.parametrize(
    ("lines", "mend"),
    [
        ("show", "land 3 first"),
        ("add zubat moves=tackle; fly 3 9m", "fly 4 29.53ft first"),
        ("status 3 prone", None),
    ],
)
def test_the_line_that_mends_a_reach_runs(aloft, lines, mend):
    aloft(f"set 1 moves=tackle; {lines}")
    line = f"use {4 if 'zubat' in lines else 1} tackle 3"
    refusal = aloft.refusal(line)

    assert mend in refusal if mend else "first" not in refusal
    if mend:
        aloft(mend.removesuffix(" first"), line)


def test_no_word_of_pte_shows(aloft):
    aloft("trainer Ann hp=30 weight=100 init=1; set 3 power=4")
    lines = "next; next; move 3 5; lift 3 ann; next; drop 3; fall ann; lift ann 90; mode 1 burrow; next; next; faint 3"

    for line in (*lines.split("; "), "fall 3"):
        shown = [aloft(line).text, *(aloft.page(f"show {who}") for who in ("", 1, 3, "ann"))]
        assert not _PTE_WORDS.findall("\n".join(shown)), line
