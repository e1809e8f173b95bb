"""The Commander's features, in each edition."""

from tests.rules.poke5e.talents.conftest import BODY

SHOW_ME = "use 1 show-me-what-youve-got"


def test_a_bond_above_0_has_a_point_more_and_a_catch_a_step_up_to_two(coached):
    gm = coached
    gm(f"set 1 path=commander; add rattata name=W {BODY} bond=2; befriend 3; befriend 4")
    assert [gm.row(name, "bond", "uses") for name in "UVW"] == [(0, {}), (1, {"bond": 2}), (2, {"bond": 3})]


def test_in_2018_a_loyalty_above_0_counts_twice(coached_2018):
    gm = coached_2018
    gm("set 2 loyalty=2; set 1 path=commander; set 3 sr=1; ball 3 luxury total=99")
    assert (gm.preview("save 2 wis", "bonus"), gm.row(2, "max_hp")) == (2 + 2, 200 + 2 * 3)
    assert gm.row(3, "bond", "max_hp") == (2, 206)
    gm("set 2 loyalty=upset")
    assert (gm.preview("save 2 wis", "bonus"), gm.row(2, "max_hp")) == (2 - 1, 200)


def test_a_point_lends_a_move_of_the_next_tier_once(site_2024):
    gm = site_2024
    gm("trainer Ann lv=9 path=commander; add bulbasaur owner=ann lv=4 moves=tackle; add rattata")
    assert "no bond point" in gm.refusal(f"{SHOW_ME} 2 pick=sleep-powder")
    gm("set 2 bond=1")
    assert "not a pick" in gm.refusal(f"{SHOW_ME} 2 pick=solar-beam")
    gm(f"{SHOW_ME} 2 pick=sleep-powder; use 2 sleep-powder 3")
    assert gm.row(2, "uses") == {"bond": 1, "show-me-what-youve-got": 0}
    assert "does not know" in gm.refusal("use 2 sleep-powder 3")
    assert "long rest" in gm.refusal(f"{SHOW_ME} 2 pick=growl")


def test_in_2018_the_move_is_of_the_next_tier_alone_but_at_the_top(site_2018):
    gm = site_2018
    gm("trainer Ann lv=9 path=commander; add bulbasaur owner=ann lv=4 moves=tackle; add rattata")
    assert "not a pick" in gm.refusal(f"{SHOW_ME} 2 pick=growl")
    gm(f"{SHOW_ME} 2 pick=sleep-powder; use 2 sleep-powder 3; rest short")
    gm(f"set 2 lv=18; {SHOW_ME} 2 pick=growl; use 2 growl 3")
    assert gm.row(1, "uses")["show-me-what-youve-got"] == 0


def test_in_2018_damage_dice_double_after_the_roll_or_before(coached_2018):
    gm = coached_2018
    gm(f"set 1 lv=9 path=commander; add rattata name=W {BODY}; use 2 jab 3 roll=20 damage=10")
    assert "face by face" in gm.refusal(f"{SHOW_ME} 2 damage=20")
    gm(f"{SHOW_ME} 2 dice=3,4")
    assert gm.row(3, "hp") == 100 - (10 + 3 + 4 + 2 + 1)
    gm(f"rest short; use 2 gale 3,4 theirs=2,19 damage=7; {SHOW_ME} 2 dice=5,6")
    assert (gm.row(3, "hp"), gm.row(4, "hp")) == (80 - 20, 100 - 10)  # 7 + 11 + 2, and half of it.
    gm(f"rest short; {SHOW_ME} 2 pick=damage")
    assert gm.result("use 2 jab 3 roll=15 damage=20", "dealt") == 23
    assert gm.preview("use 2 jab 3", "damage_dice") == "1d12"


def test_a_point_serves_an_ally_for_the_trainers_reaction(coached):
    gm = coached
    gm(f"set 1 lv=15 path=commander; set 2 bond=2; trainer Bob init=5; add rattata name=W owner=bob {BODY}")
    assert "were-a-team" not in gm("use 2 jab 3 roll=2").text
    assert "use 1 were-a-team 5" in gm("use 3 jab 5 roll=15 damage=4").text
    gm("use 1 were-a-team 5 dice=2")
    assert (gm.row(5, "hp"), gm.row(2, "uses")["bond"]) == (100, 2)
    assert "were-a-team" not in gm("use 5 jab 3 roll=2").text
    assert "allied" in gm.refusal("use 1 were-a-team 3")


def test_in_2018_allies_have_advantage_through_the_trainers_next_turn(coached_2018):
    gm = coached_2018
    gm("set 1 lv=15 path=commander; use 1 were-a-team")
    assert (gm.row(1, "uses")["were-a-team"], gm.preview("use 3 jab 2", "chance")) == (2, 0.7)
    assert [gm("next; preview use 2 jab 3").result["chance"] for _ in range(3)] == [0.91, 0.91, 0.7]
