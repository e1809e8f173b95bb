from tests.rules.poke5e.talents.conftest import BODY


def test_a_cheer_serves_every_allied_pokemon_until_her_next_turn(coached):
    coached(f"set 1 path=poke-mentor lv=9 cha=16; trainer Bob lv=1 init=5; add rattata name=W owner=bob {BODY}")
    coached(f"add rattata name=X owner=ann {BODY}")
    assert "needs pick=" in coached.refusal("use 1 cheerleader")
    assert "+3 to hit for allied Pokémon" in coached("use 1 cheerleader pick=attack").text
    assert coached.row(1, "spent") == ("bonus action",)
    assert [coached.preview(f"use {who} jab 3", "to_hit") for who in (2, 5)] == [8, 8]
    assert coached.preview("use 3 jab 2", "to_hit") == 5
    coached("send 6 for=2; next; next")
    assert coached.preview("use 6 jab 3", "to_hit", "damage_bonus") == (8, 5)
    coached("next")
    assert coached.preview("use 6 jab 3", "to_hit") == 5
    assert "until a short rest" in coached.refusal("use 1 cheerleader pick=ac")


def test_it_may_go_to_damage_or_to_ac_and_is_at_least_one(coached):
    coached("set 1 path=poke-mentor lv=9 cha=8; use 1 cheerleader pick=damage")
    assert "+ 1 Cheerleader" in coached("use 2 jab 3 roll=10 damage=4").text
    assert (coached.row(3, "hp"), coached.row(2, "ac")) == (90, 12)
    coached("rest short; use 1 cheerleader pick=ac")
    assert [coached.row(who, "ac") for who in (1, 2, 3)] == [12, 13, 12]
    assert coached.result("use 3 jab 2 roll=7", "success") is False
    coached("trainer Bob lv=9 path=poke-mentor")
    assert "cha" in coached.refusal("use bob cheerleader pick=ac").lower()


def test_in_2018_the_treats_are_hers_and_take_an_action(coached_2018):
    gm = coached_2018
    gm("set 1 path=poke-mentor")
    assert gm.result("use 1 pokechef 2 dice=3,4", "healed") == 9
    assert (gm.row(1, "spent"), gm.row(1, "uses")["pokechef"]) == (("action",), 2)  # 1 + 2 WIS - 1.
    assert "is for a Pokémon" in gm.refusal("use 1 pokechef 1")
    for level, figures in ((9, ("3d10", 6)), (15, ("4d12", 10))):
        gm(f"set 1 lv={level}")
        assert gm.preview("use 1 pokechef 2", "damage_dice", "damage_bonus") == figures
    gm("set 1 path=hobbyist choice.many-faces=pokechef")  # The larger treats come with features that she lacks.
    assert gm.preview("use 1 pokechef 2", "damage_dice") == "2d4"
