import pytest


def test_a_level_adds_the_average_or_the_real_die_with_con_and_keeps_the_damage(ann):
    ann("hit 2 4; level 2")
    assert ann.row(2, "lv", "hp", "max_hp", "hit_dice") == (6, 35, 39, 6)
    assert "d6" in ann.refusal("level 2 roll=7")
    assert "HP 35/39 → 37/41" in ann("level 2 roll=1").text


def test_a_rolled_level_outlasts_later_corrections(ann):
    ann("level 2 roll=6; set 2 note=x; set 2 lv=7")

    assert ann.row(2, "max_hp") == 34 + 7 + 5


def test_a_level_gives_at_least_1_hp_and_nothing_to_one_that_stays_at_1(ann):
    ann("set 2 hp=20/20 con=2; add husk owner=ann; level 2,3")

    assert (ann.row(2, "max_hp"), ann.row(3, "max_hp")) == (21, 1)


@pytest.mark.parametrize(("rules", "gain"), [("5e", 4 + 2), ("5e-2018", 5 + 2)])
def test_a_trainer_gains_the_editions_die_and_is_told_of_new_limits(gm, rules, gain):
    reply = gm(f"new T {rules}; trainer Ann lv=4 hp=20 con=14; level 1")

    assert gm.row(1, "max_hp", "points") == (20 + gain, 0)
    assert "PB +2 → +3, Pokéslots 3 → 4" in reply.text


def test_without_the_data_a_level_asks_for_what_it_lacks(gm):
    gm("trainer Ann; add pidgey owner=ann lv=3 hp=20")
    assert "hit-dice=d" in gm.refusal("level 2")
    gm("set 2 hit-dice=d8")
    assert "con=" in gm.refusal("level 2")

    assert "points=+N" in gm("set 2 con=10; level 2").text
    assert gm.row(2, "max_hp") == 25


def test_new_moves_are_named_with_the_line_that_learns_one(ann):
    assert "Hum: set 3 moves=+hum." in ann("add pebblit owner=ann lv=1 moves=jab; level 3").text
    assert "Hum" in ann.page("show 3")
    assert "Hum" not in ann("level 3").text + ann.page("show 3")


@pytest.mark.parametrize(("species", "points"), [("voltmoth", 4), ("pebblit", 2)])
def test_points_go_by_the_length_of_the_line(ann, species, points):
    ann(f"add {species} owner=ann lv=3; level 3")

    assert (ann.row(3, "points"), "points:3" in ann.dues()) == (points, True)


def test_setting_the_level_is_only_a_correction(ann):
    ann("set 2 lv=8")

    assert (ann.row(2, "points"), ann.dues()) == (0, [])


def test_points_are_spent_by_a_rise_within_their_limits_or_given_up_for_a_feat(ann):
    ann("add voltmoth owner=ann lv=3 dex=19; level 3")
    assert "above 20" in ann.refusal("set 3 dex=+2")
    assert "more points than" in ann.refusal("set 3 str=+3 wis=+2")
    ann("set 3 str=9; set 3 cha=-1; set 3 points=-2")
    assert ann.row(3, "points") == 1
    ann("set 3 dex=+2 !")

    assert (ann.row(3, "scores")["dex"], ann.dues()) == (21, [])


def test_a_line_that_spends_the_last_points_gets_no_further_rise_free(ann):
    ann("add pebblit owner=ann lv=3; level 3")
    assert "more points than" in ann.refusal("set 3 str=+2 dex=+2")
    ann("set 3 str=+2; set 3 dex=+2")

    assert [ann.row(3, "scores")[name] for name in ("str", "dex")] == [10, 18]


@pytest.mark.parametrize(("rules", "sr", "cap"), [("5e", 14, 22), ("5e", 15, 30), ("5e-2018", 15, 20)])
def test_the_cap_at_level_20(with_current_data, rules, sr, cap):
    with_current_data(f"new T {rules}; trainer Ann; add voltmoth owner=ann lv=19 sr={sr} dex={cap - 1}; level 2")
    with_current_data("set 2 dex=+1")

    assert f"above {cap}" in with_current_data.refusal("set 2 dex=+1")


def test_each_due_offers_a_line_that_settles_it(ann):
    ann("bag ann gloom-stone 1; add voltmoth lv=20 sr=15; faint 3; end")
    while due := ann.state("due"):
        ann(next(iter(due.values())).rpartition(": ")[2])

    # 6,000 + 60,000 XP is level 10. The points are 6 and 9 for evolving, and 2 for level 8.
    assert ann.row(2, "species", "lv", "xp") == ("Cragmaw", 10, 66_000)
    assert sum(ann.row(2, "scores").values()) == 66 + 17
