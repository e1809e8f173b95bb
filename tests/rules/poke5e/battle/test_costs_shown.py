"""What a move costs its user is said before it is used."""

import pytest

from rules.tactics.offering import offer_for


@pytest.mark.parametrize(
    ("move", "words"),
    [
        ("self-destruct", "its user faints"),
        ("final-gambit", "its user faints"),
        ("memento", "its user faints"),
        ("take-down", "recoil"),
        ("mind-blown", "recoil"),
        ("blast-burn", "recharges"),
    ],
)
def test_the_preview_names_the_cost(duel, move, words):
    duel(f"set 1 moves={move}")

    assert words in duel(f"preview use 1 {move} 2").text


def test_a_move_that_faints_its_user_is_not_the_one_offered(duel):
    duel("set 1 moves=self-destruct,tackle tactics=sharp; trainer Ann init=1; add rattata owner=ann lv=5 hp=200")
    play = duel.workspace.draft()

    assert offer_for(play, play.row(1), None).action == "tackle"
