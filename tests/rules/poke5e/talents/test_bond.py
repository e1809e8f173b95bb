"""A bond's figure, its points in 2024, its saves and HP in 2018, and what else goes by it."""


def test_a_sign_moves_a_bond_as_far_as_three_and_a_mood_sets_it(coached):
    typed = ("-1", "-1", "-9", "+4", "2", "+2", "upset", "0")
    assert [coached(f"set 2 bond={text}; show 2").result["bond"] for text in typed] == [-1, -2, -3, 1, 2, 3, -1, 0]
    assert "0 to 3" in coached.refusal("set 2 bond=4")
    assert "is a trainer" in coached.refusal("set 1 loyalty=1")


def test_a_point_turns_a_miss_a_hit_on_it_and_a_save_and_only_a_long_rest_returns_it(coached):
    gm = coached
    gm("set 2 bond=3")
    assert "use 1 bond" not in gm("use 2 jab 3 roll=15 damage=1").text  # 1 + 2 + 3.
    assert "use 1 bond 2" in gm("use 2 jab 3 roll=3").text
    gm("use 1 bond 2 dice=15 damage=4")
    assert gm.row(3, "hp") == 100 - 6 - 9
    assert "use 1 bond 2" in gm("use 3 jab 2 roll=15 damage=4").text
    gm("use 1 bond 2 dice=2")
    assert gm.row(2, "hp") == 100
    gm("use 3 gale 2 theirs=2 damage=8; use 1 bond 2 dice=19")
    assert gm.row(2, "hp", "uses") == (100 - (8 + 2) // 2, {"bond": 0})
    assert "use 1 bond" not in gm("use 2 jab 3 roll=3").text
    assert "no point" in gm.refusal("use 1 bond 2 dice=15")
    gm("end; rest center; rest short")
    assert gm.row(2, "uses") == {"bond": 0}
    gm("rest")
    assert gm.row(2, "uses") == {"bond": 3}


def test_a_point_bought_early_waits_for_the_next_roll_that_it_serves(coached):
    gm = coached
    gm("set 2 bond=3; use 1 bond 2")
    assert "waiting" in gm.refusal("use 1 bond 2")
    assert (gm.preview("use 2 jab 3", "chance"), gm.preview("use 3 jab 2", "chance")) == (0.91, 0.49)
    gm("use 3 jab 2 roll=15,2; use 1 bond 2 pick=advantage")
    assert (gm.preview("use 2 jab 3", "chance"), gm.preview("use 3 jab 2", "chance")) == (0.91, 0.7)
    assert gm.result("check 2 athletics 3,14", "total") == 16
    assert gm.preview("use 2 jab 3", "chance") == 0.7


def test_loyalty_moves_saves_and_follows_the_level_in_hp(coached_2018):
    gm, seen = coached_2018, []
    for mood in ("disloyal", "upset", "neutral", "content", "pleased", "loyal"):
        gm(f"set 2 loyalty={mood}")
        seen.append((gm.preview("save 2 wis", "bonus"), gm.row(2, "max_hp")))
    assert seen == [(1, 200), (1, 200), (2, 200), (3, 200), (3, 203), (3, 205)]
    gm("set 2 lv=7")
    assert gm.row(2, "max_hp") == 207
    assert "loses expertise" in gm("set 2 loyalty=-1").text
    assert gm.row(2, "max_hp") == 204
    gm("add rattata lv=5 hp=40 loyalty=2; set 4 loyalty=+1")  # The 40 counted 3.
    assert gm.row(4, "max_hp") == 42
    gm.refusal("use 1 bond 2")


def test_a_bitter_herb_costs_a_step_on_a_1(site_2024):
    gm = site_2024
    gm("trainer Ann lv=5; add rattata owner=ann lv=5 hp=1/99 bond=1")
    gm("use 1 energy-powder 2 damage=3 dice=2")
    assert gm.row(2, "bond") == 1
    gm("use 1 energy-root 2 damage=4 dice=1; status 2 poisoned; use 1 heal-powder 2 dice=1")
    gm("hit 2 99; use 1 revival-herb 2 damage=4 dice=1")
    assert gm.row(2, "bond") == -2


def test_return_and_frustration_go_by_a_bond_once_it_is_typed(site_2024):
    gm = site_2024
    gm("trainer Ann lv=5; add golbat owner=ann lv=5 str=10 dex=10 moves=return,frustration; add rattata ac=12")

    def both(more=""):
        return [gm.preview(f"use 2 {id} 3 {more}", "to_hit", "damage_bonus") for id in ("return", "frustration")]

    assert both("pick=2") == [(5, 2), (5, 2)]
    gm("set 2 bond=1")
    assert both() == [(4, 1), (3, 0)]
    assert "leave out pick=" in gm.refusal("use 2 return 3 pick=2")
    gm("set 1 lv=20; set 2 bond=disloyal")
    assert both() == [(3, 0), (6, 3)]
    assert gm.preview("use 2 frustration 3", "chance") == 0.75
    gm("set 1 lv=1")  # It is now over Max SR, and so must roll.
    assert gm.preview("use 2 frustration 3", "chance") == 0.375


def test_evolving_needs_a_bond_of_two_once_one_is_typed(site_2018):
    gm = site_2018
    gm("trainer Ann lv=9; add pichu owner=ann lv=9 hp=50 bond=1; add pichu owner=ann lv=9")
    assert "needs loyalty +2" in gm.refusal("evolve 2")
    assert "Yours to judge: loyalty +2" in gm("evolve 3").text
    assert "Yours to judge" not in gm("set 2 bond=+1; evolve 2").text
    assert gm.row(2, "max_hp", "bond") == (50 + 5 + 2 * 9, 2)


def test_two_waiting_points_serve_a_roll_each(coached):
    gm = coached
    for edge, line in (("disadvantage", "use 3 jab 2"), ("advantage", "use 2 jab 3"), ("advantage", "save 2 wis")):
        gm(f"rest; set 2 bond=2; use 1 bond 2; use 1 bond 2 pick={edge}")
        assert [f"with {edge} (Bond)" in gm(line).text for _ in range(3)] == [True, True, False]


def test_a_levels_hp_counts_loyalty_at_once(coached_2018):
    coached_2018("set 2 loyalty=3 hit-dice=d6")
    said = coached_2018("level 2").text
    assert "7 more HP (4 for a d6, +2 CON, +1 loyalty). HP 105/205 → 112/212" in said
    assert "now has" not in said
