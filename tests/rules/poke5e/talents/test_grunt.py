def test_sabotage_takes_the_fewest_points_that_make_a_miss_and_no_fewer(coached):
    coached("set 1 path=grunt; next")
    assert "use 1 sabotage 2" in coached("use 3 jab 2 roll=9 damage=6").text  # 14 against AC 12.
    assert "It takes 3 points" in coached.refusal("use 1 sabotage 2 pick=2")
    assert "costs 6 points, and Ann has 5" in coached.refusal("use 1 sabotage 2 pick=6")
    assert "Ann has 2 points left" in coached("use 1 sabotage").text
    assert (coached.row(2, "hp"), coached.row(1, "spent")) == (100, ("reaction",))
    assert "sabotage" not in coached("use 3 jab 2 roll=7 damage=6").text  # Her reaction is spent.


def test_sabotage_cannot_touch_a_natural_20_or_a_miss(coached):
    coached("set 1 path=grunt lv=20; next")
    for face in (20, 2):
        assert "sabotage" not in coached(f"use 3 jab 2 roll={face}").text
        assert "cannot turn that roll" in coached.refusal("use 1 sabotage")
    coached("next")
    assert "Nothing has just happened" in coached.refusal("use 1 sabotage 2 pick=1")


def test_dark_advantage_gives_a_failed_save_a_second_die(coached):
    coached("set 1 path=grunt; next; use 3 gale 2 damage=8")
    assert "use 1 dark-advantage 2" in coached("check 2 5").text
    assert coached.row(2, "hp") == 90  # 8 + 2 MOVE.
    coached("use 1 dark-advantage 2 dice=11")
    assert coached.row(2, "hp") == 95
    assert "costs 3 points, and Ann has 2" in coached.refusal("use 1 dark-advantage 2")


def test_bought_at_another_time_it_waits_for_the_next_roll(coached):
    coached("set 1 path=grunt lv=9; check 1 stealth 15 dc=10; use 1 dark-advantage 1")
    assert coached.result("check 1 stealth 3,15 dc=10", "success") is True
    assert "1d20" in coached.refusal("check 1 stealth 3,15 dc=10")
    coached("use 1 dark-advantage")
    assert coached.result("use 2 jab 3 roll=2,15", "success") is True
    assert "does not roll 2 d20s" in coached.refusal("use 2 jab 3 roll=2,15")


def test_a_roll_can_be_turned_only_straight_away(coached):
    coached("set 1 path=grunt")
    assert "(use 1 dark-advantage)" in coached("check 1 stealth 3 dc=10").text
    assert coached.result("use 1 dark-advantage 1 dice=8", "success", "total") == (True, 10)
    coached("undo; set 3 ac=13")
    assert "settled again" not in coached("use 1 dark-advantage 1").text


def test_sinister_dodge_is_one_step_of_resistance(coached):
    coached("set 1 path=grunt lv=12; next")
    for types, left in (("grass", 90), ("normal", 95), ("rock", 100)):
        coached(f"set 2 hp=100 types={types}; use 3 gale 2 damage=8 theirs=2; use 1 sinister-dodge")
        assert coached.row(2, "hp") == left


def test_nefarious_stagger_stuns_for_as_long_as_the_flinch(coached):
    coached("define move scare type=dark power=str attack=melee damage=1d4 status=flinched on=15")
    coached("set 1 path=grunt lv=15; set 2 moves=scare")
    assert "nefarious" not in coached("use 2 scare 3 roll=14").text
    assert "use 1 nefarious-stagger 3" in coached("use 2 scare 3 roll=15").text
    coached("use 1 nefarious-stagger; next")
    assert coached.statuses(3) == ["stunned"]
    coached("next")
    assert coached.statuses(3) == []


def test_copy_meowth_has_the_target_go_first(site_2018):
    gm = site_2018
    body = "moves=pound lv=5 hp=100/200 ac=12 str=14 dex=14 ability="
    gm(f"trainer Ann lv=15 hp=30 path=grunt; add rattata name=U owner=ann {body}; add rattata name=V {body}")
    assert "use 1 copy-meowth 2" in gm("use 3 pound 2 roll=10 damage=4").text
    reply = gm("use 1 copy-meowth 2 roll=15 damage=8")
    assert "Ann has 10 points left" in reply.text
    assert gm.row(3, "hp") < 100


def test_an_effect_on_the_natural_die_stands_through_sabotage(coached):
    coached("define move singe type=fire power=str attack=melee damage=1d4 status=burned on=10")
    coached("set 1 path=grunt lv=20; set 3 moves=singe; next")
    coached("use 3 singe 2 roll=9; use 1 sabotage")
    assert (coached.row(2, "hp"), coached.statuses(2)) == (100, [])
    coached("use 3 singe 2 roll=10; use 1 sabotage")
    assert (coached.row(2, "hp"), coached.statuses(2)) == (100, ["burned"])
    coached("cure 2; set 2 ac=20; use 3 singe 2 roll=10")  # A plain miss brings nothing.
    assert coached.statuses(2) == []


def test_a_roll_with_no_dc_takes_a_second_die_only_where_one_is_given(coached):
    coached("set 1 path=grunt lv=9")
    assert "dark-advantage" not in coached("check 2 stealth 3").text
    assert coached.result("use 1 dark-advantage 2 dice=15", "total") == 17
    assert "advantage on its next roll" in coached("check 2 stealth 3; use 1 dark-advantage 2").text
    assert "U already has Dark Advantage waiting" in coached.refusal("use 1 dark-advantage 2")
    assert coached.row(1, "uses")["grunt"] == 3
