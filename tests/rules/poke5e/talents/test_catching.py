"""The Collector and the Ranger. V has SR 1, so its DC is 10 + 1 + level 5 = 16 at full HP."""

import pytest


def ready(gm, trainer):
    gm(f"set 3 sr=1 hp=200; set 1 bag=poke:3,great:1,safari:1 {trainer}")
    return gm


@pytest.fixture
def collector(coached):
    """She throws at 2 WIS + 3 PB + 3 more, and so needs an 8."""
    return ready(coached, "path=pokemon-collector")


def test_a_throw_counts_expertise_once_and_a_typed_modifier_is_the_whole(collector):
    assert collector.preview("ball 3", "target", "bonus") == (16, 8)
    assert "2 WIS + 3 PB + 3 Pokémon Collector" in collector.page("show 3")
    assert "natural 1 + 2 WIS + 3 PB + 3 Pokémon Collector = 9" in collector("ball 3 poke 1").text
    collector("set 1 lv=13")
    assert collector.preview("ball 3", "bonus") == 2 + 5 + 5
    collector("set 1 handling=4")
    assert collector.preview("ball 3", "bonus") == 4


def test_a_second_die_settles_a_failed_throw_again_with_the_same_ball(collector):
    assert "use 1 gotta-catch-em-all" in collector("ball 3 poke 7").text
    assert collector.result("use 1 gotta-catch-em-all dice=8", "success", "dice") == (True, (7, 8))
    assert (collector.row(3, "side"), collector.row(1, "bag")["poke"]) == ("party", 2)
    assert collector.row(1, "uses")["gotta-catch-em-all"] == 0
    collector("undo; use 1 gotta-catch-em-all 3 dice=2")
    assert (collector.row(3, "side"), collector.row(1, "bag")["poke"]) == ("wild", 2)
    assert "gotta" not in collector("next; next; ball 3 poke 7").text


def test_a_finished_total_is_set_against_the_second_die_and_a_sleeper_needs_none(collector):
    collector("ball 3 poke total=15; use 1 gotta-catch-em-all dice=8")
    assert collector.row(3, "side") == "party"
    assert "gotta" not in collector("undo; undo; status 3 asleep; ball 3 poke 2,3").text


def test_advantage_that_is_bought_first_shows_in_the_odds_and_serves_one_throw(collector):
    collector("use 1 gotta-catch-em-all; check 1 stealth 5")
    assert collector.preview("ball 3", "chance") == pytest.approx(1 - (7 / 20) ** 2)
    assert "88%" in collector.page("show 3")
    collector("ball 3 poke 2,3")
    assert collector.preview("ball 3", "chance") == pytest.approx(13 / 20)


def test_a_kalosian_grunt_rolls_a_1_again_and_then_buys_a_second_die(coached):
    gm = ready(coached, "path=grunt origin=kalosian")
    assert "use 1 kalosian" in gm("ball 3 poke 1").text
    assert "use 1 dark-advantage" in gm("use 1 kalosian dice=13").text
    assert gm.result("use 1 dark-advantage dice=14", "success", "dice") == (True, (13, 14))
    assert (gm.row(3, "side"), gm.row(1, "bag")["poke"]) == ("party", 2)


def test_a_catching_expert_adds_charisma_to_a_throw_alone_and_heals_the_catch(coached_2018):
    gm = ready(coached_2018, "path=pokemon-collector lv=9 handling=5 cha=16")
    assert (gm.preview("ball 3", "bonus"), gm.preview("check 1 handling", "bonus")) == (8, 5)
    gm("set 3 hp=9; status 3 poisoned; ball 3 poke 1")
    assert gm.row(3, "hp") == 9
    gm("ball 3 poke 20")
    assert (gm.row(3, "hp"), gm.statuses(3)) == (200, [])
    gm("set 1 cha=; add pidgey lv=1 sr=1 hp=5")
    assert "cha=" in gm.refusal("ball 4")


def test_disciplined_strikes_leaves_1_hp_only_when_asked(collector):
    gm = collector
    gm("set 1 lv=9; set 3 hp=5")
    assert "use 1 disciplined-strikes 3" in gm("use 2 jab 3 roll=15 damage=6").text
    assert gm.row(3, "hp") == 0
    gm("use 1 disciplined-strikes")
    assert gm.row(3, "hp", "fainted") == (1, False)
    assert "disciplined" in gm("hit 3 9").text
    gm("use 1 disciplined-strikes 3")
    assert gm.row(3, "hp") == 1
    assert "disciplined" not in gm("next; set 2 hp=1; use 3 jab 2 roll=15 damage=6").text
    assert gm.refusal("use 1 disciplined-strikes 2")


def test_disciplined_strikes_may_spare_each_target_of_a_move(collector):
    gm = collector
    gm("set 1 lv=9; set 3 hp=2; add pidgey hp=2 dex=10 types=normal; use 2 gale 3,4 damage=12")
    assert "use 1 disciplined-strikes 4" in gm("use 1 disciplined-strikes").text
    assert [gm.row(who, "hp") for who in (3, 4)] == [1, 0]
    assert "could be answered" not in gm("use 1 disciplined-strikes 4").text
    assert [gm.row(who, "hp") for who in (3, 4)] == [1, 1]
    assert gm.refusal("use 1 disciplined-strikes 3")


def test_a_second_die_stands_when_an_older_line_is_taken_back(collector):
    collector("hit 2 1; ball 3 poke 7; use 1 gotta-catch-em-all dice=8; undo hit 2")
    assert (collector.row(2, "hp"), collector.row(3, "side"), collector.row(1, "bag")["poke"]) == (100, "party", 2)


def test_disciplined_strikes_serves_the_teams_lingering_damage(site_2024):
    gm = site_2024
    gm("trainer Ann lv=9 path=pokemon-collector init=20; add bulbasaur owner=ann lv=9 moves=leech-seed")
    gm("add rattata lv=3 hp=200 ac=5 init=10 ability=; next; use 2 leech-seed 3 roll=15; set 3 hp=1")
    assert "use 1 disciplined-strikes 3" in gm("next").text + gm("next").text
    gm("use 1 disciplined-strikes")
    assert gm.row(3, "hp", "fainted") == (1, False)


def test_a_rangers_loop_is_for_the_next_throw_at_that_one(coached):
    gm = ready(coached, "path=ranger")
    gm("add pidgey lv=5 sr=1 hp=9; add zubat lv=5 sr=1 hp=9; use 1 capture-styler 3; use 1 capture-styler 4")
    gm("use 1 capture-styler 3")
    assert [gm.preview(f"ball {who}", "bonus") for who in (3, 4, 5)] == [12, 12, 2]
    assert gm.preview("ball 5 safari", "target") == 16 - (2 + 3)  # Her Nature.
    gm("ball 3 poke 1")
    assert [gm.preview(f"ball {who}", "bonus") for who in (3, 4)] == [2, 12]
    assert "wild" in gm.refusal("use 1 capture-styler 2")


def test_a_partner_adds_wisdom_and_is_chosen_once_a_long_rest(coached):
    gm = ready(coached, "path=ranger lv=9 wis=18")
    gm("add pidgey name=W owner=ann lv=5 dex=10; trainer Rex foe; add zubat owner=rex ac=12 hp=9")
    assert "choice:1" in gm.dues()
    assert "not one of Ann's" in gm.refusal("set 1 choice.partners=3")
    gm("set 1 choice.partners=u")
    assert [gm.preview(f"check {who} stealth", "bonus") for who in (2, 4)] == [6, 0]
    assert [gm.preview(f"use 2 jab {who}", "to_hit") for who in (3, 6)] == [9, 5]
    assert "long rest" in gm.refusal("set 1 choice.partners=4")
    gm("end; rest; set 1 choice.partners=4")
    assert [gm.preview(f"check {who} stealth", "bonus") for who in ("u", "w")] == [2, 4]
    gm("write ann ann.md; write ann ann.csv")
    for form in ("md", "csv"):
        gm(f"new {form} 5e; add zubat; load ann.{form}")
        assert [gm.preview(f"check {who} stealth", "bonus") for who in ("u", "w")] == [2, 4]


def test_poke_assist_goes_by_the_partners_types(coached):
    gm = ready(coached, "path=ranger lv=15 handling=5")
    gm("add pidgey name=W types=flying,normal owner=ann; add zubat types=poison lv=5 sr=1 hp=9")
    plain = gm.preview("use 2 jab 3", "chance")
    gm("set 1 choice.partners=w")
    assert (plain, gm.preview("use 2 jab 3", "chance")) == pytest.approx((0.7, 0.91))
    assert [gm.preview(f"ball {who}", "chance") for who in (3, 5)] == pytest.approx([0.75, 0.5])


def test_the_older_ranger_is_an_expert_in_a_skill_twice_given_and_talks_by_the_better_score(coached_2018):
    gm = coached_2018
    gm("set 1 path=ranger specializations=camper cha=16")
    assert [gm.preview(f"check 1 {skill}", "bonus") for skill in ("nature", "survival")] == [5, 8]
    gm("use 1 deep-connection 3")
    assert gm.row(1, "uses")["deep-connection"] == 2


def test_a_ranger_walks_further_and_swims_at_half_of_that(coached):
    coached("set 1 path=ranger")
    assert "walking 40 ft, climbing 20 ft, swimming 20 ft" in coached.page("show 1")
    assert "40 ft left" in coached.refusal("move 1 45")


def test_in_2018_a_ranger_and_a_swimmer_swim_as_fast_as_they_walk(coached_2018):
    coached_2018("set 1 specializations=swimmer; mode 1 swim")
    assert "30 ft left" in coached_2018.refusal("move 1 35")
    coached_2018("set 1 path=ranger")
    assert "35 ft left" in coached_2018.refusal("move 1 40")


def test_best_friends_may_both_be_out(coached_2018):
    gm = coached_2018
    gm("set 1 path=ranger lv=15; add rattata name=W owner=ann lv=5; add rattata name=X owner=ann lv=5")
    assert "at once" not in gm("send 4").text
    assert "two Pokémon out at once" in gm("send 5").text


def test_an_expert_tracker_is_told_of_the_check_that_finds_one(coached):
    assert "DC 11" not in coached("set 1 path=pokemon-collector lv=14; use 1 pokemon-tracker").text.split("learns")[1]
    assert "check 1 investigation dc=11" in coached("set 1 lv=15; use 1 pokemon-tracker").text


def test_one_line_spares_every_target_that_it_names(coached):
    coached("set 1 path=pokemon-collector lv=9; add rattata name=W types=normal lv=5 hp=3 dex=10; set 3 hp=3")
    coached("use 2 gale 3,4 theirs=1,1 damage=10; use 1 disciplined-strikes 3,4")
    assert (coached.row(3, "hp"), coached.row(4, "hp")) == (1, 1)
