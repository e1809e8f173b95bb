import pytest

WILD = "add tauros lv=1 rarity=rare hp=40"  # It cannot evolve, so its Rate is 17.


@pytest.fixture
def field(pte):
    pte("trainer Red lv=6", WILD)
    return pte


def test_the_pages_three_examples(pte):
    pte("add caterpie tier=1 rarity=common hp=10/20; status 1 singed")
    pte("add pikachu tier=2 rarity=uncommon shiny hp=1/30")
    pte("add lugia tier=4 hp=1/200 injuries=5; status 3 lethally-poisoned")

    assert [pte.row(number, "catch_target") for number in (1, 2, 3)] == [-1, 13, 19]
    assert "Rate -1 = 5 Common + 2 Tier − 2 Bloodied† − 2 singed − 4 can evolve" in pte.page("show 1")


@pytest.mark.parametrize(
    ("change", "rate"),
    [
        *(("2 rarity=1", 7), ("2 rarity=uncommon", 12), ("2 rarity=unique", 22), ("2 rarity=5", 27)),
        *(("2 rarity=mythical", 27), ("set 2 rarity=legendary shiny", 32)),
        *(("2 lv=5", 17), ("2 lv=6", 19), ("2 lv=10", 19), ("2 lv=11", 21), ("2 lv=15", 21), ("2 lv=16", 23)),
        *(("2 hp=21", 17), ("2 hp=20", 15), ("2 hp=2", 15), ("2 hp=1", 13)),
        *(("2 injuries=4", 17), ("2 injuries=5", 13)),  # Five hold it to half its HP, which is Bloodied too.
        *(("2 marked", 15), ("2 escaping", 15), ("2 marked; 2 escaping", 15), ("2 slowed", 17)),
        *(("2 poison", 15), ("2 on-fire; 2 poison tier=2", 11), ("2 sleep tier=4", 9)),
        *(("2 evolutions=1", 15), ("2 species=bulbasaur", 13), ("2 species=venusaur", 17)),
    ],
)
def test_the_checklist(field, change, rate):
    field(change)

    assert field.row(2, "catch_target") == rate


def test_the_explanation_names_a_status_that_ticked_no_box(field):
    field("2 on-fire; 2 poison")

    assert "No box for Poison 1" in field.page("show 2")


def test_the_roll(field):
    assert "define ball great" in field.refusal("ball 2 great")
    field("define ball great 2")

    lines = ("2b", "2b aim=19", "2b aim=20", "2b great mod=3")
    assert [field.preview(line, "bonus") for line in lines] == [4, 4, 6, 9]
    assert [field.result(f"ball 2 {face}", "success") for face in (12, 13)] == [False, True]


@pytest.mark.parametrize(
    ("fields", "caught"), [("rarity=unique shiny", True), ("rarity=legendary", False), ("species=mew", False)]
)
def test_a_natural_20_catches_all_but_a_legendary_or_mythical(field, fields, caught):
    field(f"set 2 {fields}")

    assert field.result("ball 2 20", "success") == caught


def test_a_natural_1_means_nothing_and_a_legendary_can_be_caught_on_the_total(field):
    field("set 2 species=lugia")

    assert field.result("ball 2 1 mod=22", "success")


def test_the_preview_has_what_the_gm_needs_to_judge_the_hit(field):
    field("set 2 speed=25; lift red 80")

    assert "Accuracy −2, range 16 m, Evasion 2" in field("preview ball 2 dist=16").text
    assert "16 m" in field.refusal("ball 2 dist=16.5")


def test_there_is_no_level_limit_slot_limit_or_xp_and_the_catch_keeps_its_state(field):
    field("add 9 eevee owner=red; set 2 lv=20 hp=9 injuries=2; 2 singed")

    assert field.result("ball 2 20", "xp") is None
    assert (field.row(2, "side", "hp", "injuries"), field.statuses(2), field.dues()) == (("party", 9, 2), ["burn"], [])


@pytest.mark.parametrize("word", ["paralysis", "paralyzed", "paralysed", "PAR", "confusion", "confused"])
def test_paralysis_and_confusion_tick_boxes(pte, word):
    pte(f"add tauros tier=1 rarity=common hp=30; status 1 {word}; status 1 {word}")

    assert pte.row(1, "catch_target") == 7 - 4


@pytest.mark.parametrize(
    ("heights", "short"),
    [("fly 2 8", None), ("fly 2 9", "too high"), ("fly 1 9", "too far down"), ("fly 1,2 50", None)],
)
def test_a_difference_in_height_counts_against_throwing_range(pte, heights, short):
    pte("trainer Red tier=1; add pidgey tier=1 rarity=common hp=30", heights)  # Its range is 8 m.

    if short:
        assert "past Red's range of 8 m" in pte.refusal("ball 2 dist=1")
        assert short in pte.page("show")
        assert "%" not in pte.page("show")
    else:
        assert pte.result("ball 2 20", "success")


def test_a_throw_is_worked_out_again_without_a_status_that_it_counted(pte):
    pte("trainer Red tier=1; add tauros tier=1 rarity=common hp=30")
    awake = pte.row(2, "catch_target")
    pte("status 2 sleep")
    assert pte.result(f"ball 2 total={awake - 1}", "success")

    assert "Tauros is no longer caught" in pte("undo sleep").text
    assert pte.row(2, "side") == "wild"
