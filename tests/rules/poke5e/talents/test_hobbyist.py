def test_a_skill_die_turns_a_check_or_a_save_of_the_team(coached):
    coached("set 1 path=hobbyist")
    assert "versatile" not in coached("check 1 stealth 5 dc=10").text
    assert "versatile" not in coached("check 2 str 5 dc=10").text
    assert "use 1 versatile 2" in coached("check 2 stealth 5 dc=10").text
    assert coached.result("use 1 versatile dice=3", "total", "success") == (10, True)
    coached("check 2 stealth 5")  # With no DC it is allowed, and not offered.
    assert coached.result("use 1 versatile 2 dice=6", "total") == 13


def test_it_frees_one_that_is_frozen(coached):
    coached("set 1 path=hobbyist; status 2 frozen dc=13; next; check 2 8")
    assert coached.statuses(2) == ["frozen"]
    coached("use 1 versatile dice=3")
    assert coached.statuses(2) == []


def test_a_generalist_adds_half_the_trainers_pb_to_other_skills(coached):
    coached("set 1 path=hobbyist lv=9; set 2 skills=stealth arcana=7")
    bonuses = {line: coached.result(line, "bonus") for line in ("check 2 athletics", "check 1 history", "check 2 str")}
    assert bonuses == {"check 2 athletics": 4, "check 1 history": 4, "check 2 str": 2}
    assert (coached.result("check 2 stealth", "bonus"), coached.result("check 2 arcana", "bonus")) == (5, 7)


def test_many_faces_gives_another_paths_feature(coached_2018):
    gm = coached_2018
    gm("set 1 path=hobbyist lv=9; set 1 choice.many-faces=ace-trainer")
    assert gm.preview("use 2 jab 3", "to_hit") == 6
    gm("set 1 choice.many-faces=grunt !")
    assert gm.preview("use 2 jab 3", "to_hit") == 5
    assert "use 1 sabotage 2" in gm("use 3 jab 2 roll=9").text


def test_skill_switch_lends_a_pokemon_feat_and_none_of_dnds(coached_2018):
    gm = coached_2018
    gm("set 1 path=hobbyist lv=15")
    assert "not a choice for Skill Switch" in gm.refusal("set 1 choice.skill-switch=tough")
    gm("set 1 choice.skill-switch=ac-up")
    assert gm.row(2, "ac") == 13


def test_only_in_2024_must_the_further_specialization_be_new(gm):
    assert "a new specialization" in gm.page("help hobbyist")
    gm("new older 5e-2018")
    assert "one more specialization" in gm.page("help hobbyist")
