"""Talents that raise an ability score. A listed Rattata has STR 10, DEX 14 and CON 11, and walks 30 ft."""


def scores(gm, who, *names):
    return tuple(gm.row(who, "scores")[name] for name in names)


def test_tactical_mastery_moves_the_datas_scores_and_follows_the_choice_the_level_and_the_owner(site_2024):
    gm = site_2024
    gm("trainer Ann lv=9 path=ace-trainer; add rattata owner=ann lv=5; add rattata lv=5")
    listed = gm.row(2, "max_hp")
    assert "DEX 15" in gm("set 1 choice.tactical-mastery=dex").text
    assert (scores(gm, 2, "dex"), scores(gm, 3, "dex")) == ((15,), (14,))
    gm("set 1 choice.tactical-mastery=con !")
    assert (scores(gm, 2, "dex", "con"), gm.row(2, "max_hp")) == ((14, 12), listed + 5)
    gm("ball 3 master; add rattata owner=ann lv=5")
    assert [(scores(gm, who, "con"), gm.row(who, "max_hp")) for who in (3, 4)] == [((12,), listed + 5)] * 2
    gm("set 2 species=sentret; set 2 species=rattata")
    assert scores(gm, 2, "con") == (12,)
    gm("set 1 lv=8")
    assert (scores(gm, 2, "con"), gm.row(2, "max_hp")) == ((11,), listed)


def test_a_rise_of_con_moves_hp_that_was_typed_earlier(site_2024):
    gm = site_2024
    gm("trainer Ann lv=9 path=ace-trainer; add rattata owner=ann lv=5 hp=60")
    gm("set 1 choice.tactical-mastery=con; add rattata owner=ann lv=5 hp=60")
    assert [gm.row(who, "max_hp") for who in (2, 3)] == [65, 60]
    gm("write ann ann.md; set 1 lv=8")
    assert [gm.row(who, "max_hp") for who in (2, 3)] == [60, 55]
    gm("new other 5e; load ann.md")
    assert [gm.row(who, "max_hp") for who in (2, 3)] == [65, 60]


def test_a_written_team_counts_its_rise_once(site_2024):
    gm = site_2024
    gm("trainer Ann lv=9 path=ace-trainer choice.tactical-mastery=con; add rattata owner=ann lv=5")
    had = gm.row(2, "scores", "max_hp")
    gm("write ann ann.md; new other 5e; load ann.md")
    assert gm.row(2, "scores", "max_hp") == had
    assert scores(gm, 2, "con") == (12,)


def test_a_typed_score_already_counts_it_and_the_gm_is_told(coached):
    assert "set 2 dex=+1" in coached("set 1 lv=9 path=ace-trainer choice.tactical-mastery=dex").text
    assert "set 1 cha=+2 int=+1" in coached("set 1 origin=kalosian").text
    assert (scores(coached, 1, "cha", "int"), scores(coached, 2, "dex")) == ((14, 14), (14,))
    assert "taken to count" not in coached("set 1 specializations=hiker con=15").text
    assert "taken to count" not in coached("set 1 str=20; set 1 specializations=+worker").text


def test_max_potential_gives_speed_or_a_score(site_2018):
    gm = site_2018
    gm("trainer Ann lv=9 path=ace-trainer choice.max-potential=speed; add rattata owner=ann lv=5")
    assert ("walking 40 ft" in gm.page("show 2"), scores(gm, 2, "str")) == (True, (10,))
    gm("set 1 choice.max-potential=str !")
    assert ("walking 30 ft" in gm.page("show 2"), scores(gm, 2, "str")) == (True, (11,))


def test_the_gm_is_not_told_to_pay_a_point_for_a_rise(coached):
    said = coached("set 2 lv=12 points=3; set 2 feats=+gifted choice.gifted=str").text
    assert "spend the points that are due, and then type set 2 str=+1" in said


def test_gifted_lets_points_pass_20_and_a_boon_does_not(coached):
    gm = coached
    gm("set 1 lv=19 str=20 feats=boon-of-fate choice.boon-of-fate=str")
    gm("set 2 lv=12 str=20 feats=gifted choice.gifted=str; set 1,2 points=2; set 2 str=+2")
    assert scores(gm, 2, "str") == (22,)
    assert "above 20" in gm.refusal("set 1 str=+1")
