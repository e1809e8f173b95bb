from tests.rules.poke5e.talents.conftest import BODY


def test_points_add_d4s_to_healing(coached):
    coached("set 1 path=tactician")
    assert "use 1 tactician 2" in coached("use 1 potion 2 damage=4").text
    assert "Ann has 2 points left" in coached("use 1 tactician pick=3 dice=1,2,4").text
    assert coached.row(2, "hp") == 113  # 4 + 2, and 7.
    coached("heal 2")
    assert "no HP to regain" in coached.refusal("use 1 tactician")


def test_directed_strike_keeps_the_higher_of_two_damage_rolls(coached):
    coached("set 1 path=tactician lv=6")
    coached("use 2 jab 3 roll=10 damage=4; use 1 directed-strike dice=9")
    assert coached.row(3, "hp") == 86  # 9 + 5.
    coached("use 2 jab 3 roll=10 damage=4; use 1 directed-strike dice=3")
    assert coached.row(3, "hp") == 77
    coached("next; set 1 lv=8; use 1 directed-strike 2")
    assert "already has Directed Strike waiting" in coached.refusal("use 1 directed-strike 2")
    assert "the higher of two for Directed Strike" in coached("use 2 jab 3 roll=10").text
    assert "Directed Strike" not in coached("use 2 jab 3 roll=10").text


def test_raise_your_defenses_turns_an_attack_or_a_save_by_up_to_5(coached):
    coached("set 1 path=tactician lv=12; next")
    assert "raise-your" not in coached("use 3 jab 2 roll=12 damage=1").text  # 17 would need AC 18.
    coached("undo; use 3 jab 2 roll=11 damage=1")
    assert "Ann has 7 points left" in coached("use 1 raise-your-defenses").text
    assert coached.row(2, "hp") == 100
    coached("next; next; use 3 gale 2 damage=8; check 2 9")  # 11 against DC 13.
    assert "Ann has 5 points left" in coached("use 1 raise-your-defenses 2").text
    assert coached.row(2, "hp") == 95


def test_a_later_save_that_it_cannot_turn_leaves_its_offer_for_the_attack_open(coached):
    coached("set 1 path=tactician lv=12; next; use 3 jab 2 roll=11 damage=1; save 2 cha 20 dc=14")
    assert "Ann has 7 points left" in coached("use 1 raise-your-defenses 2").text  # 16 needed AC 17, from 12.
    assert coached.row(2, "hp") == 100


def test_in_2018_it_is_for_ac_alone_and_up_to_3(coached_2018):
    gm = coached_2018
    gm("set 1 path=tactician lv=9; next")
    assert "raise-your" not in gm("use 3 jab 2 roll=10").text
    assert "raise-your" not in gm("use 3 gale 2 theirs=10").text
    assert "raise-your" in gm("use 3 jab 2 roll=9").text


def test_not_this_time_raises_the_dc_past_the_save(coached):
    coached("set 1 path=tactician lv=15")
    assert "not-this-time" not in coached("use 2 gale 3 theirs=16 damage=8").text  # 18 needs DC 19.
    coached("undo; use 2 gale 3 theirs=15 damage=8")
    assert coached.row(3, "hp") == 95
    assert "17 against DC 18" in coached("use 1 not-this-time").text
    assert coached.row(3, "hp") == 90


def test_the_line_may_name_either_party_to_the_roll_but_nobody_else(coached):
    coached(f"set 1 path=tactician lv=15; add rattata name=W {BODY}; use 2 gale 3 theirs=11 damage=8")
    assert "Nothing has just happened" in coached.refusal("use 1 not-this-time 4")
    assert "Ann has 14 points left" in coached("use 1 not-this-time 3").text  # 13 fails DC 14.
    assert coached.row(3, "hp") == 90


def test_points_follow_only_an_item_or_a_move_that_has_just_healed(coached):
    coached("set 1 path=tactician")
    assert "No item or move has just healed U" in coached.refusal("use 1 tactician 2")
    assert "answered" not in coached("use 1 potion 2 damage=4; use 1 tactician dice=1").text.split("from Tactician")[1]
    coached("next; use 1 tactician 2 dice=3 !")
    assert coached.row(2, "hp") == 110  # 4 + 2, 1 and 3.


def test_a_second_roll_of_damage_that_was_bought_beforehand_is_given_in_dice(coached):
    coached("set 1 path=tactician lv=6")
    for dice, dealt in (("damage=4 dice=9", 14), ("damage=4 dice=3", 9), ("dice=2,7", 12)):
        coached("next; use 1 directed-strike 2")
        assert coached.result(f"use 2 jab 3 roll=10 {dice}", "dealt") == dealt  # With 2 MOVE and 3 STAB.
