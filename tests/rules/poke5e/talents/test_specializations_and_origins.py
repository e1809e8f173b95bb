import pytest

from rules.poke5e.engine.effects.talents import every_talent

TYPES = (
    "normal fighting flying poison ground rock bug ghost steel fire water grass electric psychic ice dragon dark fairy"
)


def bonus(gm, line):
    return gm.preview(line, "bonus")


@pytest.mark.parametrize("year", ["2024", "2018"])
def test_each_type_has_one_specialization_and_there_are_eight_origins(year):
    assert sorted(one.type for one in every_talent(year, "specialization")) == sorted(TYPES.split())
    assert len(every_talent(year, "origin")) == 8


def test_each_pick_adds_1_to_the_skill_checks_of_the_teams_pokemon_of_its_type(coached):
    coached("set 1 specializations=kindler,camper; set 1 specializations=+kindler; set 2,3 types=fire")
    assert [bonus(coached, line) for line in ("check 2 stealth", "check 2 dex", "save 2 dex")] == [4, 2, 2]
    assert bonus(coached, "check 3 stealth") == 2
    coached("set 2 types=fire,ground arcana=7")
    assert "natural 10 + 2 DEX + 1 Camper + 2 Kindler = 15" in coached("check 2 stealth 10").text
    assert bonus(coached, "check 2 arcana") == 7


def test_a_skill_is_given_once_and_a_second_time_is_expertise(coached):
    coached("set 1 specializations=kindler skills=intimidation")
    assert bonus(coached, "check 1 intimidation") == 2 + 3
    coached("set 1 origin=galarian")
    assert bonus(coached, "check 1 intimidation") == 2 + 6
    coached("set 1 specializations=+kindler origin=sinnoan")
    assert [bonus(coached, f"{roll} 1 {what}") for roll, what in (("check", "intimidation"), ("save", "con"))] == [8, 5]
    assert bonus(coached, "save 2 con") == 2


def test_the_editions_differ_and_talking_is_once_a_long_rest(coached_2018):
    gm = coached_2018
    gm("set 1 specializations=mystic,psychic origin=alolan")
    assert (bonus(gm, "check 1 arcana"), bonus(gm, "check 1 religion")) == (5, 2)
    gm("use 1 psychic 2; use 1 alolan; rest short")
    assert gm.refusal("use 1 psychic 2")
    assert gm.refusal("use 1 alolan")
    gm("rest; use 1 psychic 2; use 1 alolan")


def test_a_galarian_takes_a_d12_and_con_off_their_own_damage(coached):
    coached("set 1 origin=galarian")
    assert "galarian" not in coached("hit 2 20").text
    assert "use 1 galarian" in coached("hit 1 20").text
    coached("use 1 galarian dice=7")
    assert coached.row(1, "hp") == 30 - (20 - 7 - 2)
    assert "galarian" not in coached("next; next; hit 1 1").text
    coached("rest short; set 1 hp=30; use 3 jab 1 roll=15 damage=6 !; use 1 galarian dice=12")
    assert coached.row(1, "hp") == 30  # 6 + 2 MOVE + 3 STAB is less than 12 + 2.


def test_a_kalosian_rolls_their_own_natural_1_again_and_keeps_the_new_die(coached):
    coached("set 1 origin=kalosian")
    assert "kalosian" not in coached("save 2 dex 1 dc=10").text + coached("save 1 dex 2 dc=10").text
    assert "use 1 kalosian" in coached("save 1 dex 1 dc=10").text
    assert coached.result("use 1 kalosian dice=8", "success", "total") == (True, 10)
    coached("check 1 stealth 1; use 1 kalosian dice=1")
    assert coached.refusal("use 1 kalosian dice=20")


def test_the_card_lists_a_skill_that_a_talent_gives(coached):
    assert "Intimidation" not in coached.page("show 1")
    coached("set 1 specializations=kindler")
    assert "Intimidation +5" in coached.page("show 1")
