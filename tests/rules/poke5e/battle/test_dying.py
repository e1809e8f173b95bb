"""Death saves. V is Ann's, and the order is U, then the two of them."""

import pytest


@pytest.fixture
def down(house_duel):
    house_duel("trainer Ann lv=5 init=1 hp=10; set 2 owner=ann; hit 2 100; next")
    return house_duel


def roll(gm, *faces):
    """Make one save in each round, and return what the last said."""
    for face in faces[:-1]:
        gm(f"check 2 {face}; next; next")
    return gm(f"check 2 {faces[-1]}").text


@pytest.mark.parametrize(
    ("faces", "state"), [((10, 9, 10, 9, 10), "stable"), ((9, 10, 9, 10, 9), "dead"), ((1, 9), "dead")]
)
def test_three_decide_it_and_a_1_counts_twice(down, faces, state):
    assert f"V is {state}" in roll(down, *faces)

    down("next; next")
    assert "dying:2" not in down.dues()


def test_a_20_is_1_hp_and_starts_the_count_again(down):
    roll(down, 9, 9, 20)
    assert down.row(2, "hp", "fainted") == (1, False)

    assert "0 passed, 1 failed" in down("hit 2 1; next; next; check 2 9").text


def test_damage_is_a_failure_even_for_one_that_was_stable(down):
    roll(down, 10, 10, 10)

    assert "0 passed, 1 failed" in down("hit 2 1").text


def test_they_pause_in_a_ball(down):
    down("check 2 9; recall 2; next; next")

    assert "dying:2" not in down.dues()


def test_there_are_none_while_a_foe_trainer_is_present(down):
    assert "dying:2" in down.dues()
    down("trainer Rex foe init=30")
    assert "dying:2" not in down.dues()


def test_healing_the_dead_says_so(down):
    roll(down, 1, 1)

    assert "was dead" in down("heal 2 5").text
