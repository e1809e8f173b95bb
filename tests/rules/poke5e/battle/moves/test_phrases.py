"""What the phrase reader must not take for a regular rule, and the published moves that only look regular."""

import pytest

ATTACK = "Make a melee attack, dealing 1d8 normal damage on a hit."


@pytest.mark.parametrize(
    "text",
    [
        f"{ATTACK} On a natural attack roll of 1, the target is prone.",
        f"{ATTACK} On a natural attack roll of 10 or 20, the target is prone.",
        f"{ATTACK} This move scores a critical hit on 10 and 20.",
        f"{ATTACK} You are confused on a hit.",
        f"{ATTACK} The user falls asleep on a hit.",
        f"You swing, ignoring whatever shields the target. {ATTACK}",
    ],
)
def test_a_sentence_that_is_nearly_regular_is_left_to_the_gm(house_duel, text):
    house_duel(f'define move Swing text="{text}"', "set 1 moves=swing")

    result = house_duel.result("use 1 swing 2 roll=15 damage=4")
    assert (result["dealt"], len(result["manual"]), house_duel.statuses(2)) == (4, 1, [])


def test_zing_zap_attacks_each_target_once(duel):
    duel("add rattata lv=5 hp=100 ac=12 ability=; set 1 moves=zing-zap")

    assert duel.result("use 1 zing-zap 2 roll=18 damage=8", "hits", "dealt") == (1, 10)
    assert duel.result("use 1 zing-zap 2,3 roll=15,15", "hits") == 2


def test_darkest_lariat_ignores_a_raised_ac(duel):
    duel("set 1 moves=darkest-lariat; set 2 moves=bulk-up; use 2 bulk-up")

    assert (duel.row(2, "ac"), duel.preview("use 1 darkest-lariat 2", "chance")) == (14, pytest.approx(0.7))
