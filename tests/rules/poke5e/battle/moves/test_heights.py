"""Moves that bring a row down from the height that `fly` gave it."""

import pytest


def test_roost_lands_its_user_and_ends_when_it_flies_again(duel):
    duel("set 1 types=flying moves=roost; set 2 moves=mud-shot; fly 1 5; use 1 roost damage=10")

    assert duel.row("U", "height") == 0
    duel("use 2 mud-shot 1 roll=10 damage=4; next; next; fly 1 3; use 2 mud-shot 1 roll=10 damage=4")
    assert duel.row("U", "hp") == 100 + (10 + 2) - (4 + 2)


def test_roost_of_2018_heals_only_one_that_stays_down(duel_2018):
    duel_2018("set 1 moves=roost; use 1 roost damage=10; fly 1 3; next; next")

    assert duel_2018.row("U", "hp") == 100


@pytest.mark.parametrize(
    ("before", "said", "lost"),
    [
        ("set 1 ability=levitate", "dice=6,5", 6 + 5),
        ("set 1 ability=levitate", "pick=aloft", 0),
        ("fly 1 30ft", "dice=6,5,4", 6 + 5 + 4),
        ("fly 1 2", "", 0),
    ],
)
def test_steel_beam_costs_2d6_or_the_fall(duel, before, said, lost):
    duel(f"set 1 moves=steel-beam; {before}; use 1 steel-beam 2 theirs=1 {said}")

    assert [duel.row("U", "hp"), duel.row("U", "height"), list(duel.row("U", "statuses"))] == [100 - lost, 0, ["prone"]]


@pytest.mark.parametrize("line", ["smack-down 2 roll=10", "thousand-arrows 2 theirs=1"])
def test_a_flier_is_shot_down(duel, line):
    duel(f"set 1 moves={line.split()[0]}; set 2 types=flying; fly 2 5; use 1 {line}")

    assert duel.row("V", "height") == 0


def test_thousand_arrows_ends_when_its_target_flies_again(duel):
    duel("set 1 moves=thousand-arrows; set 2 types=flying; use 1 thousand-arrows 2 theirs=1; fly 2 5")

    assert duel.row("V", "effects") == {}
