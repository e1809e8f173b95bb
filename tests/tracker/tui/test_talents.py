"""A trainer's features, from the screen."""

from tests.rules.poke5e.talents.conftest import coach


def test_an_offer_to_turn_a_roll_is_first_in_the_list_and_enter_alone_never_spends_it(gm, screen_of):
    coach(gm)("set 1 path=ace-trainer; use 2 jab 3 roll=3")
    screen = screen_of(gm)

    assert "│ React" in screen("{enter}" * 4)
    assert gm.row(1, "uses") == {"battle-master": 3}
    screen("{tab}{enter}")
    assert screen.prompt.strip() == "use 1 battle-master 2 pick=attack"


def test_a_trainers_feature_is_under_the_moves(gm, screen_of):
    coach(gm)("set 1 path=nurse")
    screen = screen_of(gm)

    assert "Pokéchef" in screen("{enter}{up}").partition("moves, at")[2]
    assert screen.prompt == "use 1 pokechef 2"
