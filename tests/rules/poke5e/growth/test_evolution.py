import shutil
from pathlib import Path

import pytest

from rules.poke5e.data.lineage import can_evolve


@pytest.mark.parametrize("line", ["evolve 2", "evolve 2 cobb", "set 2 species=cobblit"])
def test_evolving_keeps_the_sheet_and_says_what_changed(ann, line):
    ann("set 2 dex=18 ac=15 name=Rocky item=lucky-pin xp=6100 saves=+wis pp.jab=1; hit 2 4")
    reply = ann(line).text

    assert ann.row(2, "hp", "max_hp", "ac", "sr", "size", "points") == (40, 44, 17, 3, "medium", 6)
    assert ann.row(2, "name", "item", "xp", "pp") == ("Rocky", "lucky-pin", 6100, {"jab": 1, "hum": 2})
    assert (ann.row(2, "scores")["dex"], ann.row(2, "saves")) == (18, ("dex", "wis"))
    assert "AC 15 → 17, hit dice 5d6 → 5d8, size Small → Medium, SR 1/2 → 3, points 0 → 6" in reply


def test_typed_hp_grows_too_and_a_level_on_the_same_line_comes_first(ann):
    ann("add pebblit owner=ann lv=5 hp=50; evolve 3; set 2 species=cobblit lv=7")

    assert (ann.row(3, "max_hp"), ann.row(2, "max_hp")) == (50 + 10, 34 + 2 * 5 + 14)


def test_a_type_that_the_gm_changed_stays_and_one_that_only_repeats_the_data_follows(ann):
    ann("add cobblit owner=ann lv=10 types=ice sr=4; add cobblit owner=ann lv=10 types=rock sr=3")
    assert "keeps the types and SR" in ann("evolve 3 !").text
    ann("evolve 4 !")

    assert (ann.row(3, "types", "sr"), ann.row(4, "types", "sr")) == ((("ice",), 4), (("rock", "dark"), 9))
    assert ann.row(4, "saves", "skills") == (("dex", "str"), ("stealth", "athletics"))


@pytest.mark.parametrize(
    ("had", "has"),
    [
        ("gritty", "gritty"),
        ("stony-stare", "looming"),
        ("night-owl", "night-owl"),
        ("soft-glow", "soft-glow"),
        ("", None),
    ],
)
def test_an_ability_stays_or_gives_way_to_the_one_in_its_slot(ann, had, has):
    ann(f"add cobblit owner=ann ability={had}; set 3 species=cragmaw")

    assert ann.row(3, "ability") == has


def test_conditions_are_rules_and_a_stone_is_spent(ann):
    ann("evolve 2")
    assert "level 10 and a Gloom Stone" in ann.refusal("evolve 2")
    ann("set 2 lv=10")
    assert "bag 1 gloom-stone +1" in ann.refusal("evolve 2")
    ann("bag ann gloom-stone 2; evolve 2")

    assert (ann.row(2, "species"), ann.row(1, "bag")) == ("Cragmaw", {"gloom-stone": 1})
    assert "does not evolve" in ann.refusal("evolve 2")


def test_a_stone_that_was_never_counted_can_be_used_on_the_right_species(ann):
    ann("add cobblit owner=ann lv=10")
    assert "does not evolve by a Gloom Stone" in ann.refusal("use 1 gloom-stone 2")
    ann("use 1 gloom-stone 3")

    assert (ann.row(3, "species"), ann.row(1, "bag")) == ("Cragmaw", None)
    play = ann.workspace.draft()
    assert [can_evolve(play, who) for who in play.table.combatants.values()] == [False, True, False]


def test_using_a_stone_spends_exactly_one(ann):
    ann("add cobblit owner=ann lv=10; bag ann gloom-stone 3; use 1 gloom-stone 3")

    assert ann.row(1, "bag") == {"gloom-stone": 2}


def test_evolving_is_due_only_on_a_level_gained_and_can_be_put_off_until_the_next(ann):
    assert ann.dues() == []
    ann("level 2")
    assert ann.dues() == ["evolve:2"]
    ann("dismiss; encounter Cave")
    assert ann.dues() == []
    ann("level 2")
    assert ann.dues() == ["evolve:2"]


def test_2024_puts_at_most_4_of_an_evolutions_points_into_a_score_but_a_levels_may_follow(ann):
    ann("evolve 2; set 2 str=+3")
    assert "At most 4" in ann.refusal("set 2 str=+2")
    ann("set 2 lv=7; level 2; set 2 str=+3")

    assert (ann.row(2, "scores")["str"], ann.row(2, "points")) == (14, 2)


def test_a_correction_follows_the_data_and_keeps_what_was_typed_and_the_letter(ann):
    ann("add 2 voltmoth lv=5 ac=12 nature=adamant cha=+1 skills=arcana; hit 4 4; set 4 species=cragmaw")

    # 110 at level 10, less 5 levels of 7 + 1. The typed AC stays, although it was the old species' own.
    assert ann.row(4, "name", "hp", "max_hp", "ac", "sr", "points") == ("Cragmaw B", 66, 70, 12, 9, 0)
    assert ann.row(4, "saves", "skills") == (("str",), ("arcana",))
    assert list(ann.row(4, "scores").values()) == [9, 16, 12, 6, 9, 15]


def test_correcting_one_that_has_evolved_leaves_what_it_has_grown(ann):
    ann("evolve 2; set 2 con=+2; set 2 species=cragmaw; set 2 species=cobblit")

    assert (ann.row(2, "scores")["con"], ann.row(2, "max_hp")) == (14, 34 + 10 + 5 + 10)


def test_a_house_rule_replaces_no_typed_figure_and_its_own_follow_a_correction(ann):
    ann("define species voltmoth dex=20 ac=19; define species mossback str=18 wis=18; add voltmoth wis=5")
    ann("set 3 species=mossback")

    assert (list(ann.row(3, "scores").values()), ann.row(3, "ac")) == ([18, 16, 12, 6, 5, 14], 12)


def test_figures_typed_without_the_data_stay_when_it_comes(gm, request):
    gm("add Voltmoth lv=3 dex=11 hp=9 !")
    request.getfixturevalue("with_current_data").restart()
    gm("set 1 species=voltmoth")

    assert (gm.row(1, "scores")["dex"], gm.row(1, "scores")["cha"], *gm.row(1, "ac", "max_hp")) == (11, 14, 12, 9)


@pytest.fixture
def old_session(with_current_data):
    """Made by release 1.0.0. Ann has a Pebblit (2) with dex=18 ac=15, another (3) with con=16, and a Voltmoth (4)."""
    shutil.copytree(Path(__file__).with_name("release-1"), with_current_data.home.sessions, dirs_exist_ok=True)
    with_current_data("open Quarry")
    return with_current_data


def test_an_old_row_keeps_its_figures_through_an_edit_and_gains_its_skills(old_session):
    old_session("set 3 note=x")

    assert old_session.row(3, "max_hp", "skills") == (14 + 4 * 7, ("stealth",))
    assert old_session.row(4, "ability") == "soft-glow"


def test_what_was_typed_on_an_old_row_is_worked_out_from_the_data(old_session):
    old_session("set 2 nature=brave; set 2 nature=timid; set 2,4 species=mossback")
    scores = old_session.row(2, "scores")

    assert (scores["str"], scores["dex"], *old_session.row(2, "ac", "sr")) == (7, 18, 15, 2)
    assert old_session.row(4, "types") == ("bug", "fire")


def test_an_old_row_evolves_with_nothing_lost(old_session):
    old_session("evolve 2")

    assert (old_session.row(2, "scores")["dex"], *old_session.row(2, "ac", "hp", "max_hp")) == (18, 17, 40, 44)


def test_scores_are_kept_on_evolving_into_a_species_with_a_house_rule(ann):
    ann("define species cobblit str=18 ac=20; set 2 str=+2; evolve 2")

    assert (ann.row(2, "scores")["str"], ann.row(2, "ac")) == (10, 20)


# Pebblit has 34 HP at level 5, and gains 4 + 1 a level. Cobblit's d8 gives 1 more, and evolving at level 6 gives 12.
@pytest.mark.parametrize(
    ("lines", "hp"),
    [
        ("level 2", 34 + 5 + 1 + 12),
        ("level 2; dismiss; rest; encounter Cave; add mossback", 34 + 5 + 1 + 12),
        ("level 2; end", 34 + 5 + 1 + 12),
        ("level 2 roll=2", 34 + 3 + 12),
        ("level 2; level 2", 34 + 5 + 5 + 1 + 14),
        ("level 2; level 2 roll=6", 34 + 5 + 7 + 14),
        ("level 2; add mossback; next", 34 + 5 + 12),
        ("level 2; add mossback; 2 jab 3 roll=2", 34 + 5 + 12),
        ("level 2; add mossback; faint 3; end", 34 + 5 + 12),
        ("level 2; set 2 lv=7", 34 + 5 + 5 + 14),
        ("set 2 hit-dice=d10; level 2", 34 + 7 + 12),
    ],
)
@pytest.mark.parametrize("evolving", ["evolve 2", "set 2 species=cobblit"])
def test_the_level_of_an_evolution_has_the_new_hit_die_unless_it_was_rolled_or_fought_at(ann, lines, hp, evolving):
    ann(lines)
    ann.restart()
    ann(evolving)

    assert ann.row(2, "hp", "max_hp") == (hp, hp)


def test_the_moves_that_the_level_of_an_evolution_opens_are_the_new_forms(ann):
    ann("level 2")
    reply = ann("evolve 2").text

    assert "+1 HP for gaining level 6 with its new hit die. It can now learn Mend: set 2 moves=+mend." in reply


def test_2018_stops_a_score_4_over_the_new_forms_with_its_nature_and_its_levels_points(ann_2018):
    """Each form lists STR 8, WIS 10 and CHA 14. Brave is +2 STR and -2 WIS."""
    gm = ann_2018
    gm("set 2 nature=brave lv=3; level 2; set 2 cha=+1 str=+1; level 2; evolve 2")

    assert "cannot raise STR above 15" in gm.refusal("set 2 str=+5")
    assert "cannot raise WIS above 12" in gm.refusal("set 2 wis=+5")
    gm("set 2 str=+4 cha=+2; set 2 lv=7; level 2; set 2 str=+2; set 2 lv=10; evolve 2 !")

    assert "cannot raise STR above 17" in gm.refusal("set 2 str=+1")
    assert "cannot raise CHA above 19" in gm.refusal("set 2 cha=+3")
    assert gm.result("set 2 cha=+2; set 2 str=+1 !; show 2", "points") == 9 - 3


def test_2018_takes_a_typed_score_to_hold_no_more_points_than_its_levels_gave(ann_2018):
    ann_2018("set 2 str=13; evolve 2")

    assert "cannot raise STR above 14" in ann_2018.refusal("set 2 str=+2")  # 8 + 4, and level 4's 2.


def test_the_other_abilities_are_named_only_when_it_loses_its_own(ann):
    ann("add cobblit owner=ann ability=stony-stare; add cobblit owner=ann ability=gritty")

    assert "It may have Gritty or Night Owl instead: set 3 ability=gritty." in ann("evolve 3 !").text
    assert "instead" not in ann("evolve 4 !").text


def test_points_are_offered_only_for_a_score_that_is_known(gm):
    gm("trainer Ann; add pidgey owner=ann wis=9 points=2")

    assert "set 2 wis=+1" in gm.state("due")["points:2"]


def test_a_trainers_stone_evolves_one_whose_partner_holds_another(with_current_data):
    gm = with_current_data
    gm("trainer Ann lv=15; add pebblit owner=ann item=gloom-stone; add cobblit lv=10 owner=ann; use 1 gloom-stone 3")

    assert (gm.row(3, "species"), gm.row(2, "item")) == ("Cragmaw", "gloom-stone")
