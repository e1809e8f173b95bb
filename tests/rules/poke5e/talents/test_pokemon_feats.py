"""Each Pokémon feat at work. test_gains.py has AC Up and Tireless."""

import pytest

BOLT = "define move bolt type=fire power=dex attack=ranged damage=1d12 pp=20; set 2 moves=+bolt"


def test_able_bodied_keeps_a_status_off_for_two_more_turns(coached):
    coached("next; set 2 feats=able-bodied; status 2,3 poisoned; cure 2,3; next; next; next")
    coached("status 3 poisoned")  # Each has had a turn.
    assert "2 more of its turns" in coached.refusal("status 2 poisoned")
    coached("next; cure 3; next")
    assert "its next turn" in coached.refusal("status 2 poisoned")
    coached("next; status 2 poisoned")


def test_two_held_items_both_work_and_are_spent_apart(coached):
    assert "Ambidextrous" in coached.refusal("set 2 item=leftovers,oran-berry")
    coached("set 2 item=leftovers,oran-berry feats=ambidextrous hp=50")
    assert "item=leftovers" in coached.refusal("set 2 feats=")
    assert coached.result("use 2 oran-berry damage=4", "healed") == 6  # 2d4 + 2
    assert coached.row(2, "item", "second_item") == ("leftovers", None)
    coached("set 2 item=leftovers,black-belt")
    coached("define move chop type=fighting power=str attack=melee damage=1d6 pp=5; set 2 moves=+chop")
    assert "Black Belt" in coached("use 2 chop 3 roll=15").text


def test_moves_take_the_first_item_or_the_berry(site_2024, tmp_path):
    gm = site_2024
    gm("trainer Ann lv=5; add snorlax name=U owner=ann lv=10 ability= moves=thief feats=ambidextrous")
    gm("add pidgey ability= moves=pluck,trick hp=500 item=black-belt; set 2 item=leftovers,oran-berry")
    gm(f"write 1 {tmp_path}/ann.md; use 3 pluck 2 crit")
    assert gm.row(2, "item", "second_item") == ("leftovers", None)
    gm("use 2 thief 3 roll=19 theirs=1")
    assert gm.row(2, "item", "second_item") == ("leftovers", "black-belt")
    gm("set 3 item=charcoal; use 3 trick 2 crit")
    assert (gm.row(2, "item", "second_item"), gm.row(3, "item")) == (("black-belt", "charcoal"), "leftovers")
    gm(f"remove 1 !; load {tmp_path}/ann.md")
    assert gm.row("U", "item", "second_item") == ("leftovers", "oran-berry")


def test_extra_move_makes_room_wherever_its_line_names_it(coached):
    coached(*(f"define move {id} type=normal pp=5" for id in ("aa", "bb", "cc", "dd")))
    coached("set 2 moves=+aa,+bb,+cc feats=+extra-move")
    assert "at most 5 moves" in coached.refusal("set 2 moves=+dd")
    coached("set 2 feats=+extra-move; set 2 moves=+dd")
    assert "moves=-dd" in coached.refusal("set 2 feats=-extra-move")


def test_gifted_and_a_hidden_ability(site_2024):
    gm = site_2024
    gm("trainer Ann lv=5; add rattata owner=ann lv=10 ability=guts moves=tackle")
    dex = gm.row(2, "scores")["dex"]
    gm("set 2 feats=gifted,hidden-ability choice.gifted=dex")
    assert (gm.row(2, "scores")["dex"], list(gm.row(2, "further_abilities"))) == (dex + 1, ["hustle"])
    gm("set 2 dex=21 str=20; set 2 points=3; set 2 dex=+1")
    assert "above 22" in gm.refusal("set 2 dex=+1")
    assert "above 20" in gm.refusal("set 2 str=+1")


def test_a_combo_masters_second_hit_needs_no_die(site_2018):
    gm = site_2018
    gm("add meowth lv=5 ability= moves=fury-swipes feats=combo-master; add snorlax ability=")
    assert gm.result("use 1 fury-swipes 2 roll=18 dice=1", "hits") == 2
    assert gm.result("use 1 fury-swipes 2 roll=18 dice=3,3,3", "hits") == 5


def test_a_melee_master_adds_pb_to_its_own_action_by_strength(coached):
    coached(BOLT, "define move swipe type=fire power=str,dex attack=melee damage=1d6 pp=5")
    coached("set 2 feats=melee-master moves=+swipe")
    bonuses = [coached.preview(f"use 2 {move} 3", "damage_bonus") for move in ("jab", "swipe", "bolt")]
    assert bonuses == [2 + 3 + 3, 2 + 3, 2]
    coached("set 2 dex=16")
    assert coached.preview("use 2 swipe 3", "damage_bonus") == 3
    assert coached.result("use 2 jab 3 opportunity roll=1,10 damage=4", "dealt") == 4 + 2 + 3


def test_in_2018_a_master_may_trade_five_for_ten(coached_2018):
    gm = coached_2018
    gm(BOLT)
    assert "no pick" in gm.refusal("use 2 jab 3 pick=melee-master")
    gm("set 2 feats=melee-master,ranged-master")
    assert gm.preview("use 2 jab 3", "to_hit", "damage_bonus") == (5, 3)
    assert gm.preview("use 2 bolt 3 pick=ranged-master", "to_hit", "damage_bonus") == (0, 12)
    assert gm.result("use 2 jab 3 pick=melee-master roll=12 damage=4", "dealt") == 4 + 2 + 1 + 10
    assert "melee attack" in gm.refusal("use 2 bolt 3 pick=melee-master")
    assert "ranged attack" in gm.refusal("use 2 gale 3 pick=ranged-master")


def test_a_ranged_master_ignores_cover_only_at_range(coached):
    coached(BOLT, "set 2 feats=ranged-master; status 3 three-quarters-cover")
    assert [coached.result(f"use 2 {move} 3 roll=7", "success") for move in ("bolt", "jab")] == [True, False]


def test_a_power_sculpter_spares_one_ally_more_than_move(coached):
    coached("add 3 rattata types=normal hp=50 dex=10; set 3 feats=power-sculpter dex=12")
    coached("use 3 gale 4,5,6,2 saved=2 damage=7")
    assert [coached.row(who, "hp") for who in (4, 5, 6, 2)] == [50, 50, 50 - 8, 100 - 4]


@pytest.mark.parametrize(("fixture", "bonus"), [("coached", 3), ("coached_2018", 2)])
def test_a_terrain_adept_is_surer_in_each_of_its_terrains(request, fixture, bonus):
    gm = request.getfixturevalue(fixture)
    gm("set 2 feats=terrain-adept,terrain-adept choice.terrain-adept=forest,underwater")
    scenes = ("coastal", "swamp", "arctic", "desert", "grassland", "mountain", "forest", "hill", "underwater")
    found = {scene: gm(f"scene {scene}") and gm.preview("use 2 jab 3", "to_hit") for scene in scenes}
    assert found == dict.fromkeys(scenes, 5) | dict.fromkeys(("forest", "underwater"), 5 + bonus)


def test_a_wrangler_grapples_as_it_hits_once_a_turn(coached):
    coached("define move nip type=fire power=dex attack=melee damage=1d4 pp=9; set 2 feats=wrangler moves=+nip")
    assert "wrangler" not in coached("use 2 jab 3 roll=15").text
    assert "use 2 wrangler 3" in coached("use 2 nip 3 roll=15").text
    coached("use 2 wrangler 3 saved")
    assert "wrangler" not in coached("use 2 nip 3 roll=15").text
    coached("next; next; use 2 nip 3 roll=15; use 2 wrangler theirs=10")  # 10 + 2 against 8 + 2 + 3
    assert coached.statuses(3) == ["grappled"]
    assert coached.result("use 2 jab 3 roll=1,10", "success") is True


def test_in_2018_a_wrangler_pins_until_the_grapple_ends(coached_2018):
    gm = coached_2018
    assert "opportunity attack" in gm.refusal("use 2 grapple 3 opportunity")
    gm("set 2 feats=wrangler")
    assert "not grappling" in gm.refusal("use 2 wrangler 3")
    gm("use 2 grapple 3 opportunity roll=15 theirs=5; use 2 wrangler 3 roll=15 theirs=5")
    assert (gm.statuses(2), gm.statuses(3)) == (["restrained"], ["grappled", "restrained"])
    gm("cure 3 grappled")
    assert (gm.statuses(2), gm.statuses(3)) == ([], [])


def test_a_wrangler_grapples_only_on_a_hit_that_took_move_from_dex(coached):
    gm = coached
    gm("define move swipe type=normal power=str,dex attack=melee damage=1d4 pp=20; set 2 moves=swipe feats=wrangler")
    assert "use 2 wrangler" in gm("use 2 swipe 3 roll=15").text
    assert "use 2 wrangler" not in gm("set 2 str=16; use 2 swipe 3 roll=15").text
