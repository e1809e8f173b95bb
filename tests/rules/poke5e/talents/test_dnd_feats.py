"""The feats of D&D's SRD."""


def test_alert_adds_one_pb_to_the_roll_of_a_trainer_and_their_pokemon(coached):
    coached("set 1 lv=9 feats=alert; set 3 feats=alert; init 1 roll=10; init 3 roll=10")
    assert [coached.row(who, "init") for who in (1, 3)] == [10 + 2 + 4, 10 + 2 + 3]
    coached("set 2 feats=alert; init 1 roll=10")
    assert coached.row(1, "init") == 10 + 2 + 3


def test_one_that_is_not_in_an_editions_srd_changes_nothing(coached_2018):
    coached_2018("set 3 feats=alert,tough; init 3 roll=10")
    assert coached_2018.row(3, "init", "max_hp") == (12, 200)


def test_a_savage_attacker_rolls_twice_for_one_hit_a_turn(coached):
    coached("set 2 feats=savage-attacker; use 2 jab 3 roll=2")
    lines = ("use 2 jab 3 roll=15", "use 2 jab 3 roll=15", "next; next; use 2 jab 3 roll=15")
    assert ["higher of two for Savage Attacker" in coached(line).text for line in lines] == [True, False, True]


def test_a_grappler_pins_in_2018(coached_2018):
    coached_2018("set 1 feats=grappler; use 1 grapple 3 roll=15 theirs=5; use 1 grappler 3 roll=15 theirs=5")
    assert (coached_2018.statuses(1), coached_2018.statuses(3)) == (["restrained"], ["grappled", "restrained"])


def test_fate_adds_to_an_allys_roll_and_takes_from_an_opponents(coached):
    coached("set 1 lv=19 feats=boon-of-fate")
    assert "use 1 boon-of-fate 2" in coached("use 2 jab 3 roll=2").text
    assert coached.result("use 1 boon-of-fate dice=2,3", "success") is True  # 2 + 5 + 5 reaches 12.
    assert "boon-of-fate" not in coached("use 3 jab 2 roll=9").text
    coached("rest short; set 2 hp=100; use 3 jab 2 roll=9; use 1 boon-of-fate 3 dice=1,2")
    assert coached.row(2, "hp") == 100


def test_a_night_spirit_resists_and_hides_in_the_dark(coached):
    coached("set 1 lv=19 feats=boon-of-the-night-spirit; hit 1 4 fire")
    assert "scene dark" in coached.refusal("use 1 boon-of-the-night-spirit")
    coached("scene dark; hit 1 4 fire; hit 1 4 psychic; use 1 boon-of-the-night-spirit")
    assert (coached.row(1, "hp"), coached.statuses(1)) == (30 - 4 - 2 - 4, ["invisible"])
    coached("use 1 dash")
    assert coached.statuses(1) == []
