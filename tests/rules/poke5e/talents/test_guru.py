from tests.rules.poke5e.talents.conftest import BODY, coach


def test_mind_gives_wisdom_saves_and_a_second_die_against_confusion(coached):
    coached("set 1 path=guru")
    assert [coached.result(f"save {who} wis 10", "bonus") for who in (1, 2, 3)] == [2, 5, 2]
    assert coached.result("check 1 persuasion 10", "bonus") == 2
    coached("status 2 confused; next; next")
    assert "acts as it likes" in coached("check 2 1,5").text


def test_in_2018_confusion_takes_the_higher_of_two_d20s(coached_2018):
    gm = coached_2018
    gm("set 1 path=guru; status 2 confused")
    assert gm.result("check 1 persuasion 10", "bonus") == 5
    assert gm.result("use 2 jab 3 dice=2,12 roll=10 damage=4", "dealt") == 7  # 4 + 2 MOVE + 1 STAB.
    assert "it is confused" in gm("use 2 jab 3 dice=10,3").text


def test_spirit_is_for_her_own_team_and_takes_no_action(coached):
    coached(f"set 1 path=guru lv=15 wis=18; trainer Bob lv=1 init=30; add rattata name=W owner=bob {BODY}")
    coached("use 1 spirit pick=damage")
    assert (coached.row(1, "uses")["spirit"], bool(coached.row(1, "spent"))) == (4, False)
    assert [coached.preview(f"use {who} jab 3", "damage_bonus") for who in (2, 5)] == [9, 5]
    assert "attack or damage" in coached.refusal("use 1 spirit pick=ac !")
    coached("next; next; next; use 1 spirit pick=attack")
    assert coached.preview("use 2 jab 3", "to_hit", "damage_bonus") == (9, 5)


def test_body_gives_a_second_ability_that_stands_while_she_has_the_feature(site_2024):
    gm = coach(site_2024)
    gm("set 1 path=guru lv=8; add bronzor name=W owner=ann lv=5 ability=heatproof; send 4 for=2; set 3 moves=+mud-slap")
    assert "immune" not in gm("preview use 3 mud-slap 4").text
    gm("set 1 lv=9")
    assert "immune (Levitate)" in gm("preview use 3 mud-slap 4").text
    assert gm.row(4, "ability", "further_abilities") == ("heatproof", ("levitate",))
    assert all(name in gm.page("show 4") for name in ("Heatproof", "Levitate"))
    gm("add pikachu owner=ann; add bronzor owner=ann")
    assert gm.row(5, "ability", "further_abilities") == ("static", ("lightning-rod",))  # Its hidden one.
    assert set(gm.row(6, "further_abilities")) == {"levitate", "heatproof"}
    assert "not yet chosen" not in gm.page("show 6")
    assert not gm.row(2, "further_abilities")  # It was given no ability.


def test_in_2018_body_gives_no_hidden_ability_and_the_second_can_be_used(site_2018):
    gm = coach(site_2018)
    gm("set 1 path=guru lv=8; add pikachu owner=ann; add stantler name=W owner=ann lv=5 ability=frisk; send 5 for=2")
    assert "does not have Intimidate" in gm.refusal("use 5 intimidate 3")
    gm("set 1 lv=9")
    assert not gm.row(4, "further_abilities")
    assert "use 5 intimidate" in gm("next; use 3 jab 5 roll=15").text


def test_spirits_pick_cannot_change_within_the_round(coached):
    coached("set 1 path=guru lv=15; use 1 spirit pick=damage")
    assert "until Ann's next turn" in coached.refusal("use 1 spirit pick=attack")
    coached("next; next; use 1 spirit pick=attack")
    assert coached.preview("use 2 jab 3", "to_hit") == 7
