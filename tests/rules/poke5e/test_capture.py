import pytest

from rules.common.catching import odds

ASH = "trainer Ash lv=9 handling=2 init=20 hp=30"
PIDGEY = "add pidgey lv=6 sr=2 hp=100 init=10"  # DC 18 in 2024, and 28 in 2018.


@pytest.fixture
def field(gm):
    gm(ASH, PIDGEY)
    return gm


def test_the_pages_three_examples(gm):
    gm("trainer A lv=2 handling=0; trainer B lv=10 handling=0; trainer C lv=6 handling=0 int=16 skills=nature")
    gm("add caterpie lv=2 sr=1/8 hp=18; add butterfree lv=10 sr=6 hp=33/68; add orthworm lv=5 sr=9 hp=59")

    assert [gm.preview(line, "target") for line in ("4b by=a", "5b great by=b", "6b safari by=c")] == [12, 16, 18]
    assert "DC 21 = 10 base + 6 SR + 10 level − 5 under half" in gm.page("show 5")


@pytest.mark.parametrize(("hp", "dc", "dc_2018"), [(50, 18, 23), (49, 13, 22), (10, 13, 19), (9, 8, 18), (1, 8, 18)])
def test_hp_counts_and_temporary_hp_does_not(gm, hp, dc, dc_2018):
    for game, wanted in (("5e", dc), ("5e-2018", dc_2018)):
        gm(f"new {game} {game}", ASH, PIDGEY, f"set 2 hp={hp}; temp 2 60")
        assert gm.row(2, "catch_target") == sum(term.value for term in gm.preview("ball 2", "terms")) == wanted


def test_it_is_caught_on_reaching_the_dc_and_a_natural_1_or_20_means_nothing(field):
    assert not field.result("ball 2 15", "success")
    assert not field.result("ball 2 20 mod=-5", "success")
    assert not field.result("ball 2 total=17", "success")
    for line in ("ball 2 16", "ball 2 1 mod=15", "ball 2 total=18"):
        assert field.result(line, "success")
        field("undo")


@pytest.mark.parametrize(
    "status", ["poisoned", "badly-poisoned", "restrained", "asleep", "burning", "confused", "paralysed", "frozen"]
)
def test_these_statuses_give_advantage(field, status):
    field(f"status 2 {status}")

    assert field.preview("ball 2", "chance") == 1 - (15 / 20) ** 2
    assert field.result("ball 2 roll=3,16", "success")


def test_being_held_by_a_move_gives_advantage_until_it_ends(site_2024):
    gm = site_2024
    gm("trainer Ash lv=9 handling=0; add diglett owner=ash lv=5 moves=sand-tomb; add rattata lv=5 sr=1 hp=900 ability=")
    gm("use 2 sand-tomb 3 roll=19 theirs=1")

    assert gm.preview("ball 3", "chance") == 1 - (15 / 20) ** 2
    gm("cure 3 sand-tomb")
    assert gm.preview("ball 3", "chance") == 5 / 20


@pytest.mark.parametrize(
    ("statuses", "chance"), [("2 prone", 1 / 4), ("2 flinched", 1 / 4), ("1po", 1 / 16), ("1 flinched", 1 / 16)]
)
def test_other_statuses(field, statuses, chance):
    field(statuses)

    assert field.preview("ball 2", "chance") == chance


def test_any_advantage_and_disadvantage_cancel(field):
    field("2po; 2 confused; 1po")

    assert field.preview("ball 2 adv", "chance") == 1 / 4


@pytest.mark.parametrize(
    ("setup", "more", "cause"),
    [
        ("faint 2", "", "fainted"),
        ("flee 2", "", "fled"),
        ("trainer Gary foe; set 2 owner=gary", "", "has a trainer"),
        ("set 2 lv=10", "", "level"),
        ("note far", "dist=61", "60 ft"),
        ("note far", "dist=19m", "60 ft"),
        ("bag ash master 0", "", "no Master Ball"),
        ("faint 1", "", "Ash has fainted"),
        ("lift ash 101", "", "staggering"),
    ],
)
def test_what_refuses_even_a_master_ball_and_how_it_is_overruled(field, setup, more, cause):
    field(f"bag ash master 1; {setup}")

    assert cause in field.refusal(f"ball 2 master {more}")
    assert "Overruled" in field(f"ball 2 master {more} !").text


def test_an_equal_level_60_feet_and_any_sr_are_allowed(field):
    field("set 2 lv=9 sr=15")

    assert "over Ash's Max SR" in field("ball 2 master dist=60").text


# The ball, what is done first, and its number in 2024 and in 2018.
BALLS = [
    *(("poke", "", 0, 0), ("premier", "", 0, 0), ("fast", "", 0, 0), ("great", "", 5, 5), ("ultra", "", 10, 10)),
    *(("luxury", "", 0, 5), ("heal", "", 0, 5)),
    ("safari", "set 1 int=16 skills=nature", 7, 7),
    ("friend", "set 1 cha=7", -2, -2),
    ("sport", "set 1 athletics=4 str=20", 4, 4),
    ("level", "add eevee owner=ash lv=6", 5, 0),
    ("level", "set 1 lv=6; add eevee owner=ash lv=7", 0, 5),
    *(("lure", "scene fishing", 10, 10), ("lure", "scene underwater", 0, 0)),
    *(("heavy", "set 2 size=medium", 10, 15), ("heavy", "set 2 size=small", 0, 0)),
    ("love", "set 2 gender=male; add eevee owner=ash cha=17 gender=female", 6, 15),
    ("love", "set 2 gender=male; add eevee owner=ash cha=8 gender=male", -2, 0),
    *(("moon", "set 2 species=munna", 10, 10), ("moon", "set 2 species=clefable", 0, 0)),
    *(("net", "set 2 types=bug", 10, 10), ("net", "set 2 types=ice,water", 10, 10), ("net", "", 0, 0)),
    *(("dive", "scene underwater", 10, 10), ("dive", "scene fishing", 0, 10), ("dive", "", 0, 0)),
    *(("nest", "set 2 lv=5", 5, 5), ("nest", "", 0, 0)),
    *(("repeat", "set 1 caught=pidgey", 10, 10), ("repeat", "set 1 caught=pidgeot", 0, 0)),
    ("repeat", "add pidgey lv=1 sr=1 hp=1; ball 3 master", 10, 10),
    *(("dusk", "scene night", 10, 10), ("dusk", "scene dark", 10, 10), ("dusk", "", 0, 0)),
    *(("quick", "", 15, 15), ("quick", "next; next", 15, 15), ("quick", "next; next; next", 0, 0)),
    *(("dream", "2 asleep", 5, 5), ("dream", "2 frozen", 0, 0)),
    *(("timer", "next; next; next", 0, 1), ("timer", "; ".join(["next"] * 25), 0, 10)),
    ("beast", "define ball beast 7", 7, 7),
]


@pytest.mark.parametrize(("ball", "setup", "number", "number_2018"), BALLS)
def test_each_ball_comes_off_the_dc_in_2024_and_adds_to_the_roll_in_2018(gm, ball, setup, number, number_2018):
    gm("new Now 5e", ASH, PIDGEY, setup)
    assert gm.preview(f"ball 2 {ball}", "target", "bonus") == (gm.row(2, "catch_target") - number, 2)

    gm("new Old 5e-2018", ASH, PIDGEY, setup)
    assert gm.preview(f"ball 2 {ball}", "target", "bonus") == (gm.row(2, "catch_target"), 2 + number_2018)


def test_only_2018_has_the_hyper_ball_and_a_heal_ball_that_heals(field):
    assert field.refusal("ball 2 hyper")
    field("new Old 5e-2018", ASH, PIDGEY, "2-90; 2po")

    assert field.preview("ball 2 hyper", "bonus") == 22
    field("ball 2 heal 20")
    assert field.row(2, "hp", "statuses") == (100, {})


def test_the_timer_ball_counts_rounds_since_hold_up_to_10_and_any_throw_ends_it(field):
    field("next; hold ash; next; next")
    field.restart()
    assert field.preview("ball 2 timer", "target") == 17
    field(*["next"] * 22)
    assert field.preview("ball 2 timer", "target") == 8
    field("ball 2 1")
    assert field.preview("ball 2 timer", "target") == 18


def test_only_a_fast_ball_follows_one_that_has_fled(field):
    field("flee 2")

    assert "Fast Ball" in field.refusal("ball 2 ultra")
    assert field.result("ball 2 fast 16", "success")


def test_what_a_catch_leaves_behind(field):
    field("bag ash luxury 2; 2-60; 2po; ball 2 luxury 1")
    caught = field("ball 2 luxury 20")

    assert (caught.result["xp"], "hit die" in caught.text) == (200 * 6 * 2 // 5, True)
    assert field.row(2, "side", "place", "owner", "lv", "hp", "xp", "ball") == (
        "party",
        "benched",
        1,
        6,
        40,
        12000,
        "luxury",
    )
    assert (field.statuses(2), field.row(1, "bag")) == (["poisoned"], {"luxury": 0})


def test_befriending_ignores_the_level_limit_and_earns_nothing(field):
    field("set 2 lv=20; befriend 2")

    assert (field.row(2, "side", "xp", "ball"), field.result("end", "xp")) == (("party", 450000, None), 0)


@pytest.mark.parametrize(("level", "slots"), [(4, 3), (5, 4), (9, 4), (10, 5), (14, 5), (15, 6)])
def test_pc_is_due_past_the_pokeslots(gm, level, slots):
    gm(f"trainer Ash lv={level}; add {slots} eevee owner=ash; add pidgey")
    assert gm.dues() == []
    gm("befriend pidgey")
    assert gm.dues() == ["pc:1"]
    gm("pc 2")
    assert gm.dues() == []


@pytest.mark.parametrize(("level", "most"), [(2, 2), (3, 5), (5, 5), (6, 8), (7, 8), (8, 10), (13, 12), (16, 14)])
def test_it_will_not_obey_over_the_max_sr(gm, level, most):
    gm(f"trainer Ash lv={level}; add eevee sr={most}; add onix sr={most + 1}")

    gm("befriend 2; befriend 3")

    assert [gm.row(number, "bond") for number in (2, 3)] == [0, -3]


@pytest.mark.parametrize(("game", "xp"), [("5e", 150 + 2400 + 25 // 5), ("5e-2018", 150 + 2200 + 20 // 5)])
def test_end_totals_the_fainted_the_removed_and_the_catches(gm, game, xp):
    gm(f"new Xp {game}", ASH, PIDGEY, "add rattata lv=3 sr=1/4; add zubat lv=1 sr=1/8; add onix lv=9 sr=9")
    gm("add eevee owner=ash lv=5 sr=1; faint 2,3,6; remove 3; ball 4 master")

    assert gm.result("end", "xp") == xp


def test_one_refusal_names_all_that_a_throw_lacks_and_that_the_data_has_it(gm):
    gm("trainer Ash; add pidgey")
    refusal = gm.refusal("ball 2")

    assert all(word in refusal for word in ("set 2 lv= sr= hp=", "set 1 lv= handling=", "fetch"))


def test_the_detail_says_what_would_make_it_easier(field):
    field("bag ash poke 3; bag ash dusk 1; scene night")

    assert "Dusk ×1 DC 8 75% · Poké ×3 DC 18 25%" in field.page("show 2")
    assert "DC 13 at 49 HP · DC 8 at 9 HP" in field.page("show 2")


THROWER = "trainer Ash lv=5 handling=0 weight=90; add pidgey lv=3 sr=1/4 hp=20 power=4"  # DC 13.


@pytest.mark.parametrize("line", ["ball 2", "ball 2 master", "ball 2 dist=5", "ball 2 total=30"])
def test_a_ball_does_not_reach_a_pokemon_far_overhead(gm, line):
    gm(THROWER, "fly 2 61ft")

    assert "Pidgey is 61 ft above, past Ash's range of 60 ft" in gm.refusal(line)
    assert "too high" in gm.page("show")
    assert "%" not in gm.page("show") + gm.page("show 2")


@pytest.mark.parametrize("heights", ["fly 2 60ft", "fly 2 100; fly 1 90", "fly 2 100; lift 2 ash"])
def test_only_the_difference_in_height_counts(gm, heights):
    gm(THROWER, heights)

    assert gm.preview("ball 2", "chance") == 8 / 20


@pytest.mark.parametrize("status", ["poisoned", "flinched", "frightened"])
def test_the_throwers_condition_gives_disadvantage(gm, status):
    gm(THROWER, f"set 1 hp=20; status 1 {status}")

    assert gm.preview("ball 2", "chance") == 64 / 400


@pytest.mark.parametrize("status", ["asleep", "frozen", "stunned", "incapacitated", "unconscious"])
@pytest.mark.parametrize("line", ["ball 2", "hold 1"])
def test_an_incapacitated_trainer_throws_nothing(gm, status, line):
    gm(THROWER, f"status 1 {status}")

    assert "Ash is incapacitated and can take no action" in gm.refusal(line)


@pytest.mark.parametrize(
    ("lines", "spent"), [("ball 2 1", "action"), ("hold 1", "action"), ("flee 2; ball 2 fast 1", "reaction")]
)
def test_a_ball_spends_the_trainers_action(gm, lines, spent):
    gm(THROWER, lines)

    assert gm.row(1, "spent") == (spent,)


def test_the_cards_ball_is_thrown_by_the_trainer_whose_odds_it_shows(gm):
    gm(THROWER, "set 1 init=20; set 2 init=5; trainer Misty lv=5 handling=4 init=1; next; next")
    play = gm.workspace.draft()

    lines = [str(line) for note in odds.notes(play, play.table.out[1]) for line in note.lines]

    assert "ball 2 poke by=1" in lines


@pytest.mark.parametrize("verb", ["ball", "befriend"])
def test_nobody_is_asked_for_where_nobody_could_catch_it(gm, verb):
    gm(THROWER, "trainer Misty; faint 2")

    assert "has fainted" in gm.refusal(f"{verb} 2")
