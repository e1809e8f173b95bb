def test_her_intelligence_is_spent_on_a_team_skill_check_once_seen(coached):
    coached("set 1 path=researcher int=16")
    for line in ("check 2 stealth 4 dc=10", "check 2 str 5 dc=10", "save 2 dex 5 dc=10", "check 1 stealth 5 dc=10"):
        assert "researcher" not in coached(line).text
    assert "use 1 researcher 2" in coached("check 2 stealth 5 dc=10").text
    assert coached.result("use 1 researcher 2", "total", "success") == (10, True)
    assert coached.row(1, "uses")["researcher"] == 2  # PB 3 - 1.
    coached("set 1 int=8; check 2 stealth 5")
    assert coached.result("use 1 researcher", "total") == 8


def test_in_2018_every_team_skill_check_adds_the_chosen_score(coached_2018):
    gm = coached_2018
    gm("set 1 path=researcher wis=18")
    assert "choice.researcher=" in gm("check 2 stealth 5").text
    gm("set 1 choice.researcher=wis")
    lines = "check 2 stealth 5", "check 2 dex 5", "save 2 dex 5", "check 1 stealth 5"
    assert [gm.result(line, "bonus") for line in lines] == [6, 2, 2, 2]
    gm("trainer Bob lv=2 path=researcher choice.researcher=int; add rattata owner=bob lv=1 dex=10")
    assert "int" in gm.refusal("check 5 stealth 5").lower()
    gm("set 4 int=6")
    assert gm.result("check 5 stealth 5", "bonus") == 1


def test_an_analysis_is_a_contest_and_a_professor_learns_more_and_sooner(coached):
    coached("set 1 path=researcher; set 3 ability=guts")
    assert "learns" not in coached("use 1 analyst 3 roll=10 theirs=10").text
    text = coached("use 1 analyst 3 roll=11 theirs=10").text
    assert ("V has Guts" in text, ("Jab" in text) + ("Gale" in text), coached.row(1, "spent")) == (True, 1, ("action",))
    assert "is for one Pokémon" in coached.refusal("use 1 analyst")
    text = coached("set 1 lv=15; next; next; use 1 analyst 3 roll=11 theirs=10").text
    assert (("Jab" in text) + ("Gale" in text), coached.row(1, "spent")) == (2, ("bonus action",))


def test_in_2018_a_professor_lists_its_moves_and_guides_attacks_through_her_next_turn(coached_2018):
    gm = coached_2018
    gm("set 1 path=researcher lv=15")
    assert "learns" not in gm("use 1 analyst 3 roll=9").text
    assert "V is level 5" in gm("use 1 analyst 3 roll=10").text  # 10 + 2 INT reaches 12.
    assert "V knows Jab and Gale" in gm("use 1 professor 3").text
    assert gm.row(1, "uses")["professor"] == 2
    gm("next; next")
    assert (gm.preview("use 2 jab 3", "to_hit"), gm.preview("use 3 jab 2", "to_hit")) == (7, 5)
    gm("next")
    assert gm.preview("use 2 jab 3", "to_hit") == 5
