from tests.rules.poke5e.talents.conftest import SCORES, coach


def test_wisdom_is_added_to_what_she_heals_a_pokemon_by(coached):
    coached("set 1 path=nurse wis=16 hp=10/30 bag=potion:5,max-potion:2")
    assert coached.result("check 1 medicine 10", "bonus") == 6  # 3 WIS + 3 PB.
    reply = coached("use 1 potion 2 damage=4")
    assert (reply.result["healed"], "+ 3 Nurse" in reply.text) == (9, True)
    assert coached.result("use 1 potion 1 damage=4", "healed") == 6  # She is no Pokémon.
    coached("set 1 wis=6; set 2 hp=100")
    assert coached.result("use 1 potion 3 damage=4", "healed") == 7  # At least 1, for anyone's.
    assert "Nurse adds 1" in coached("use 1 max-potion 2").text
    coached("set 1 wis=20; end")
    assert coached.row(2, "hp") == 171
    coached("set 2 hp=100; use 1 max-potion 2")
    assert coached.row(2, "hp") == 175


def test_her_wisdom_is_asked_for_and_never_guessed(coached):
    coached("trainer Bob lv=5 path=nurse bag=potion:1,max-potion:1")
    for item in ("potion", "max-potion", "pokechef"):
        assert "wis" in coached.refusal(f"use bob {item} 2").lower()


def test_a_treat_is_her_bonus_action_and_grows_with_her_level(coached):
    coached("set 1 path=nurse")
    assert coached.result("use 1 pokechef dice=3,4", "healed") == 11  # 7 + 2 + 2 WIS, for her own Pokémon.
    assert (coached.row(1, "spent"), coached.row(1, "uses")["pokechef"]) == (("bonus action",), 2)
    assert "cannot show 5" in coached.refusal("use 1 pokechef 2 dice=5,1")
    for level, figures in ((8, ("2d4", 4)), (9, ("3d10", 8)), (15, ("4d12", 12))):
        coached(f"set 1 lv={level}")
        assert coached.preview("use 1 pokechef 2", "damage_dice", "damage_bonus") == figures
    coached("hit 2 200")
    assert "needs a Revive" in coached.refusal("use 1 pokechef 2")


def test_an_ally_gives_one_of_her_treats_as_an_action(coached):
    coached(f"set 1 path=nurse lv=9; trainer Bob lv=1 hp=5/30 init=5 {SCORES}")
    assert coached.result("use 4 pokechef 2 dice=1,2,3", "healed") == 12  # 6 + 6, and Bob is no Nurse.
    assert (coached.row(4, "spent"), coached.row(1, "uses")["pokechef"]) == (("action",), 3)
    assert "does not have Pokéchef" in coached.refusal("use 3 pokechef 3")


def test_first_aid_cures_one_lasting_status_on_a_medicine_check(coached):
    coached("set 1 path=nurse lv=9; status 2 confused")
    assert "no status that Field Medic cures" in coached.refusal("use 1 field-medic 2")
    coached("status 2 burned; use 1 field-medic 2 roll=5")  # 5 + 2 WIS + 4 PB is short of 12.
    assert set(coached.statuses(2)) == {"confused", "burned"}
    coached("use 1 field-medic roll=6")
    assert coached.statuses(2) == ["confused"]


def test_the_team_has_advantage_against_gaining_a_status_and_no_other_save(site_2024):
    gm = coach(site_2024)
    gm("set 1 path=nurse lv=15; set 3 moves=+hypnosis")
    assert "advantage (Tip-top Shape)" in gm("preview use 3 hypnosis 2").text
    assert "advantage" not in gm("preview use 3 gale 2").text
    assert "Tip-top Shape gives advantage" in gm("save 2 con 10").text
    gm("status 2 frozen dc=13; next")
    assert "1d20" in gm.refusal("check 2 3,15")


def test_in_2018_a_night_or_a_centre_gives_temporary_hp(coached_2018):
    gm = coached_2018
    gm("set 1 path=nurse bag=potion:1")
    assert gm.result("use 1 potion 2 damage=4", "healed") == 6
    gm("end; rest short")
    assert not gm.row(2, "temp_hp")
    gm("rest center")
    assert gm.row(2, "temp_hp") == 5
    gm("set 1 lv=7; rest")
    assert (gm.row(2, "temp_hp"), bool(gm.row(1, "temp_hp"))) == (7, False)


def test_pure_heart_is_a_pool_of_five_hp_a_level(coached_2018):
    gm = coached_2018
    gm("set 1 path=nurse hp=27/30")
    assert gm.result("use 1 pure-heart 2 pick=10", "healed") == 10
    assert "costs 16 points, and Ann has 15" in gm.refusal("use 1 pure-heart 2 pick=16")
    assert gm.result("use 1 pure-heart 1", "healed") == 3
    assert "full HP" in gm.refusal("use 1 pure-heart 1")
    assert gm.result("use 1 pure-heart", "healed") == 12
    assert "no point of Pure Heart" in gm.refusal("use 1 pure-heart 2 pick=1")
    gm("rest")
    assert gm.row(1, "uses")["pure-heart"] == 25


def test_healing_spirit_rolls_twice(site_2018):
    gm = coach(site_2018)
    gm("set 1 path=nurse lv=9 bag=potion:2; set 2 moves=recover,wish,ingrain,jab; trainer Bob lv=1 bag=potion:1")
    for line in ("use 1 potion 2", "use 2 recover"):
        assert "the higher of two for Healing Spirit" in gm(line).text
    for line in ("use 1 potion 3", "use 4 potion 2", "use 2 jab 3 roll=15", "use 2 wish damage=9"):
        assert "Healing Spirit" not in gm(line).text
    for line in ("use 2 wish", "use 2 ingrain; next"):
        assert "Healing Spirit keeps the higher" in gm(line).text


def test_joy_restores_the_team_between_fights(coached_2018):
    gm = coached_2018
    gm("set 1 path=nurse lv=15; add rattata name=W owner=ann hp=20; hit 4 20; status 2 burned")
    assert "takes an hour" in gm.refusal("use 1 joy")
    gm("end")
    assert "up to 6 Pokémon" in gm.refusal("use 1 joy 1")
    gm("use 1 joy")
    assert (gm.row(2, "hp"), gm.row(4, "hp"), gm.statuses(2)) == (200, 20, [])
    assert "no use of Joy" in gm.refusal("use 1 joy 2")


def test_both_of_healing_spirits_rolls_can_be_given(coached_2018):
    gm = coached_2018
    gm("set 1 path=nurse lv=9")
    given = ("dice=1,1,4,3", "damage=2 dice=4,3", "damage=7 dice=1,1", "damage=7")
    assert [gm.result(f"use 1 potion 2 {dice}", "healed") for dice in given] == [9] * 4  # 7 + 2.
