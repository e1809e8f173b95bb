"""What an action and an open reaction tell a form or a bot. U attacks at +5 against AC 12."""

from fractions import Fraction

import pytest

from rules.common.suggestions import actions_of, open_reactions
from rules.game.actions import Aim, Amount
from rules.poke5e.display import actions
from tests import stand_ins
from tests.rules.poke5e.battle.conftest import BODY, begin


@pytest.fixture
def duel(gm):
    stand_ins.install(gm.home, {"protect": {"time": "1 reaction", "duration": "instantaneous"}})
    begin(gm)("define move Jab type=fire damage=1d6 attack=melee; define move Flurry damage=1d4 attacks=4")
    gm("define move Gale type=fire damage=2d6 save=dex; define move Mend healing=1d8")
    return gm


def action(gm, move):
    gm(f"set 1 moves={move}")
    play = gm.workspace.draft()
    return actions_of(play, *play.table.out[:2])[0]


def reactions(gm):
    return [(one.who.name, str(one.line), one.first) for one in open_reactions(gm.workspace.draft())]


@pytest.mark.parametrize(
    ("move", "aim", "dice", "line"),
    [
        ("jab", Aim("opponent", 1, 1), ["d20", "1d6"], "use 1 jab 2"),
        ("flurry", Aim("opponent", 1, 4, shared=True), ["d20"] * 4 + ["1d4"] * 4, "use 1 flurry 2"),
        ("mend", Aim("ally", 0, 1), ["1d8"], "use 1 mend 2"),
        ("swords-dance", Aim("self", 0, 0), [], "use 1 swords-dance"),
        ("gale", Aim("opponent", 1, None), ["2d6"], "use 1 gale 2"),
    ],
)
def test_it_says_whom_it_takes_and_what_its_user_rolls(duel, move, aim, dice, line):
    one = action(duel, move)

    assert (one.aim, [roll.dice for roll in one.outlook().rolls(())], str(one.line)) == (aim, dice, line)


def test_its_figures_are_numbers(duel):
    """It hits on 7 or more for 1d6+2, and a 20 doubles the dice."""
    duel("set 2 hp=8/200")

    outlook = action(duel, "jab").outlook()

    assert (outlook.lands, outlook.chance, outlook.amount) == ("attack", Fraction(14, 20), Amount(3, 8))
    assert outlook.mean == pytest.approx(13 / 20 * 5.5 + 1 / 20 * 9)
    assert outlook.faints == Fraction(13, 20) * Fraction(1, 6) + Fraction(1, 20) * Fraction(26, 36)


@pytest.mark.parametrize(("status", "edge"), [("2 restrained", "advantage"), ("1 poisoned", "disadvantage")])
def test_its_d20_has_its_edge(duel, status, edge):
    duel(f"status {status}")

    assert action(duel, "jab").outlook().rolls(())[0].edge == edge


def test_listing_plans_nothing_and_figures_word_nothing(duel, monkeypatch):
    for name in ("effects_text", "text_at"):
        monkeypatch.delattr(actions, name)
    assert action(duel, "jab").outlook().chance == Fraction(14, 20)

    monkeypatch.delattr(actions, "plan")
    duel("status 1 stunned")
    assert (action(duel, "jab").spends, action(duel, "jab").barred) == ("action", "U is stunned and cannot act")


def test_an_open_reaction_says_whose_it_is_and_whether_it_comes_first(duel):
    duel("set 1 moves=jab; set 2 moves=protect item=oran-berry hp=101/200; use 1 jab 2 roll=15")
    assert reactions(duel) == [("V", "use 2 protect", True), ("V", "use 2 oran-berry", False)]

    duel("next")
    assert reactions(duel) == []


def test_a_reaction_to_a_switch_is_open_until_the_next_line(duel):
    duel(f"set 1 moves=spikes; trainer Ann lv=9 init=1; add 2 rattata owner=ann {BODY}")

    assert "U's Spikes (use 1 spikes 5)" in duel("send 5 for=4").text
    duel.restart()
    assert reactions(duel) == [("U", "use 1 spikes 5", False)]

    duel("use 1 spikes 5")
    assert reactions(duel) == []
