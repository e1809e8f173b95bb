"""What a move costs its user is said before it is used."""

import pytest

from rules.common.suggestions import actions_of
from tracker.views.actions import best, card_of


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

    actions = list(map(card_of, actions_of(play, *play.table.out[:2])))

    assert actions[best(actions)].name == "Tackle"
