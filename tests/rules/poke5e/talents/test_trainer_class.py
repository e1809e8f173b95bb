import pytest

from rules.poke5e.engine.effects.talents import every_talent


def test_from_level_10_the_trainer_alone_cannot_be_frightened(coached):
    coached("set 1 lv=9; status 1 frightened; cure 1; set 1 lv=10; status 2 frightened")
    assert "Trainer's Resolve" in coached.refusal("status 1 frightened")


def test_a_tracker_has_expertise_in_2024(coached):
    coached("set 1 lv=13 skills=handling")
    assert coached.result("check 1 handling", "bonus") == 12  # 2 WIS + 2 × 5 PB.
    assert "learns which wild species" in coached("use 1 pokemon-tracker").text
    assert "no use" in coached.refusal("use 1 pokemon-tracker")


def test_in_2018_tracking_takes_a_wis_check(coached_2018):
    gm = coached_2018
    gm("set 1 lv=13 skills=handling")
    assert gm.result("check 1 handling", "bonus") == 7
    said = gm("use 1 pokemon-tracker roll=12").text
    assert "WIS check: natural 12 + 2 WIS = 14" in said
    assert "learns" not in said
    gm("undo")
    assert "picks one" not in gm("use 1 pokemon-tracker dis roll=20,16").text
    gm("undo")
    assert "picks one" in gm("use 1 pokemon-tracker roll=20").text


def test_auto_can_weigh_tracking_with_no_dice(coached_2018):
    coached_2018("set 1 lv=13")
    assert "use 2 " in coached_2018("auto 1").result["turns"][-1]["lines"][0]


def test_a_master_trainer_passes_two_failed_saves(coached):
    coached("set 1 lv=20; next")
    assert "master-trainer" not in coached("use 3 gale 2 theirs=11 damage=8").text
    assert "use 1 master-trainer 2" in coached("use 3 gale 2 theirs=1 damage=8").text
    coached("use 1 master-trainer")
    assert coached.row(2, "hp") == 90
    coached("save 1 con 2 dc=20")
    assert coached.result("use 1 master-trainer", "success") is True
    assert "master-trainer" not in coached("save 1 con 2 dc=20").text


def test_of_a_save_with_no_dc_the_gm_says_whether_it_failed(coached):
    assert "master-trainer" not in coached("set 1 lv=20; save 2 con 2").text
    assert "Master Trainer makes it pass" in coached("use 1 master-trainer 2").text
    coached("save 2 con 19 dc=10")
    assert "Nothing has just happened" in coached.refusal("use 1 master-trainer 2")


@pytest.mark.parametrize("year", ["2024", "2018"])
def test_help_can_say_how_many_uses_every_limited_talent_has(year):
    limited = [one for one in every_talent(year) if one.uses]
    assert len(limited) > 15
    assert [one.id for one in limited if not (isinstance(one.uses.count, int) or one.uses.in_words)] == []


def test_help_gives_the_uses(gm):
    assert "1 + DEX, and at least 1; back after a long rest" in gm.page("help battle-master")
    assert "the trainer's PB" in gm.page("help pokechef")
