"""At yes, a player's dice are fitted to the true table, which they may not have known."""

import re

import pytest


def asked_line(gm):
    return re.search(r"asks for (.*?)\. ", gm.state("due")["ask:1"])[1]


def test_both_faces_of_an_edge_that_the_player_knew_reach_the_gm(table, ash):
    table("status sparky poisoned")
    ash.ask("use sparky zap pidgey-a roll=19,2")

    assert asked_line(table) == "use 2 zap 7 roll=19,2"
    assert table.result("yes", "success") is False


def test_an_edge_that_came_later_gets_a_second_die_and_it_is_the_one_that_the_gm_read(table, ash):
    ash.ask("use sparky zap pidgey-a roll=19")
    table("status sparky poisoned")

    first, second = map(int, asked_line(table).partition("roll=")[2].split(","))

    assert "rolled a second die, for disadvantage" in table.state("due")["ask:1"]
    assert (first, table.result("yes", "dice")) == (19, (19, second))


def test_with_the_edge_gone_only_the_first_die_counts(table, ash):
    table("status sparky poisoned")
    ash.ask("use sparky zap pidgey-a roll=19,2")

    table("cure sparky poisoned")

    assert (asked_line(table), table.result("yes", "success")) == ("use 2 zap 7 roll=19", True)


@pytest.mark.parametrize(("change", "dice"), [("set sparky lv=10", "roll=19"), ("sparky-1", "roll=19 damage=6")])
def test_a_sum_is_dropped_only_if_its_dice_are_no_longer_the_moves(table, ash, change, dice):
    ash.ask("use sparky zap pidgey-a roll=19 damage=6")

    table(change)

    assert asked_line(table) == f"use 2 zap 7 {dice}"


@pytest.mark.parametrize(
    ("line", "bar"), [("level sparky", "Sparky has not the XP"), ("use ash fizz-tonic sparky", "Ash has no Fizz Tonic")]
)
def test_the_gm_is_told_of_a_bar_that_their_own_line_would_not_meet(camp, ash, line, bar):
    ash.ask(line)

    assert bar in camp.state("due")["ask:1"]
