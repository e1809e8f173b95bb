"""What a feat costs, and who can take it."""


def test_a_feat_spends_two_points_while_any_are_due(coached):
    coached("set 2 feats=+tireless")  # None is due, so it is given.
    coached("set 2 points=5")
    assert "5 points for its scores or a feat" in coached.page("show")
    coached("set 2 feats=+ac-up,+lucky")  # One that is kept by its name costs the same.
    assert coached.row(2, "points", "ac") == (1, 13)
    assert "AC Up costs 2 points, and U has 1" in coached.refusal("set 2 feats=+ac-up")
    coached("set 2 feats=+ac-up !")
    assert (coached.row(2, "ac"), coached.dues()) == (14, [])


def test_one_line_cannot_spend_its_points_twice(coached):
    coached("set 2 points=2; set 1 points=2")
    assert "U has 0" in coached.refusal("set 2 str=+2 feats=+ac-up")
    coached("set 1 feats=+alert; add rattata points=2 feats=ac-up")  # A sheet's points are those that it has left.
    assert coached.dues() == ["points:2", "points:4"]


def test_the_feat_of_two_points_leaves_them_to_spend(coached):
    coached("set 1 points=2; set 1 feats=+ability-score-improvement; set 1 dex=+2")
    assert (coached.row(1, "scores")["dex"], coached.dues()) == (16, [])


def test_an_evolutions_points_buy_a_feat_only_for_an_evolution_expert(site_2024):
    gm = site_2024
    gm("trainer Ann lv=9; add rattata owner=ann lv=9; evolve 2")
    points = gm.row(2, "points")
    assert "2 points of a level's, and Raticate has 0" in gm.refusal("set 2 feats=+ac-up")
    gm("set 1 path=researcher; set 2 feats=+ac-up")
    assert gm.row(2, "points") == points - 2


def test_a_cheaper_feat_gives_its_point_back_once(coached):
    coached("set 1 lv=4 path=poke-mentor; set 2 feats=extra-move,tireless")
    assert "U has 1 point back" in coached("level 1").text
    coached("set 2 feats=+extra-move; set 1 lv=4; set 1 lv=5")
    assert not coached.row(2, "points")
    coached("set 2 feats=+tireless; set 1 path=guru lv=9")
    assert coached.row(2, "points") == 2
    coached("set 2 feats=+tireless")
    assert coached.row(2, "points") == 1


def test_who_can_take_which(coached):
    assert "trainer" in coached.refusal("set 1 feats=+wrangler")
    assert "that a Pokémon can take" in coached.refusal("set 2 feats=+grappler")
    assert "only once" in coached.refusal("set 2 feats=ambidextrous,ambidextrous")
    assert "only 2 times" in coached.refusal("set 2 feats=extra-move,extra-move,extra-move")
    assert "level 10" in coached.refusal("set 2 feats=+gifted")
    assert "level 19" in coached.refusal("set 1 feats=+boon-of-fate")
    assert "STR or DEX 13" in coached.refusal("set 1 feats=+grappler str=12 dex=12")
