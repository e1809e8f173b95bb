"""The feats that move a row's own AC and PP."""


def test_a_later_ac_up_moves_a_typed_ac_and_is_a_term(coached):
    assert "AC 13 → 14" in coached("set 2 feats=+ac-up; set 2 feats=+ac-up").text
    reply = coached("use 3 jab 2 roll=8")
    assert reply.result["success"] is False
    assert "2 AC Up" in reply.text
    coached("set 2 ac=16")  # It counts both.
    assert coached.row(2, "ac") == 16
    coached("set 2 feats=")
    assert coached.row(2, "ac") == 14


def test_figures_typed_with_a_feat_count_it_in_either_order(coached):
    coached("add rattata ac=13 feats=ac-up,tireless moves=jab,gale pp.jab=5/22; add rattata feats=ac-up ac=13")
    assert (coached.row(4, "ac", "pp"), coached.row(5, "ac")) == ((13, {"jab": 5, "gale": 21}), 13)
    coached("set 4 owner=ann; rest")
    assert coached.row(4, "pp")["jab"] == 22


def test_tireless_serves_moves_learnt_later_and_goes_with_the_feat(coached):
    coached("use 2 jab 3; set 2 moves=-gale feats=+tireless; set 2 moves=+gale")
    assert coached.row(2, "pp") == {"jab": 20, "gale": 21}
    coached("set 2 feats=-tireless; rest")
    assert coached.row(2, "pp") == {"jab": 20, "gale": 20}


def test_ac_up_adds_to_the_datas_ac_through_a_correction_and_an_evolution(site_2024):
    gm = site_2024
    gm("trainer Ann lv=9; add rattata owner=ann lv=9; add raticate; add pidgey")
    rattata, raticate, pidgey = (gm.row(number, "ac") for number in (2, 3, 4))
    gm("add rattata feats=ac-up")
    assert gm.row(5, "ac") == rattata + 1
    gm("set 5 species=pidgey; set 2 feats=+ac-up; evolve 2")
    assert (gm.row(5, "ac"), gm.row(2, "ac")) == (pidgey + 1, raticate + 1)


def test_a_feat_lent_to_the_team_comes_and_goes(coached_2018):
    gm = coached_2018
    gm("set 1 lv=15 path=hobbyist")
    assert "U now has AC 13." in gm("set 1 choice.skill-switch=ac-up").text
    gm("set 3 owner=ann")
    assert gm.row(3, "ac") == 13
    gm("set 3 owner=; set 1 choice.skill-switch=tireless !")
    assert [(gm.row(who, "ac"), gm.row(who, "pp")["jab"]) for who in (2, 3)] == [(12, 21), (12, 20)]
    gm("set 1 lv=14")
    assert gm.row(2, "pp")["jab"] == 20


def test_a_sheet_that_is_written_and_loaded_counts_each_once(coached_2018, tmp_path):
    gm, sheet = coached_2018, tmp_path / "ann.csv"
    gm("set 1 lv=15 path=hobbyist; set 1 choice.skill-switch=ac-up; set 2 feats=ac-up,tireless; use 2 jab 3")
    gm(f"write 1 {sheet}; remove 1 !; load {sheet}")
    assert gm.row("U", "ac", "pp") == (14, {"jab": 20, "gale": 21})
