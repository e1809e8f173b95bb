"""What a move costs its user is said before it is used."""

import pytest

from tracker.views.actions import actions_of, best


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
    duel("set 1 moves=self-destruct,tackle")
    play = duel.workspace.draft()

    actions = actions_of(play, *play.table.out[:2])

    assert actions[best(actions)].name == "Tackle"
