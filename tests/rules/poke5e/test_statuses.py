import pytest


@pytest.fixture(params=["add rattata", "trainer Gary foe"])
def foe(request, gm):
    """Row 1 acts first, has PB 3, and the tracker rolls for it."""
    gm(f"{request.param} lv=5 hp=40 str=14 init=20; add zubat init=1")
    return gm


@pytest.mark.parametrize(("status", "loss"), [("burned", 3), ("poisoned", 3), ("badly-poisoned", 6)])
def test_it_loses_hp_at_each_end_of_its_turn_until_it_faints(foe, status, loss):
    foe(f"status 1 {status}; next")
    assert foe.row(1, "hp") == 40
    foe("next; next; next")
    assert foe.row(1, "hp") == 40 - 2 * loss
    foe("1-99")
    assert foe.statuses(1) == []


@pytest.mark.parametrize(("level", "bonus"), [(4, 2), (5, 3), (8, 3), (9, 4), (16, 5), (17, 6)])
def test_the_loss_is_the_bearers_proficiency_bonus(gm, level, bonus):
    gm(f"add rattata lv={level} hp=40; 1po; next; next")

    assert gm.row(1, "hp") == 40 - bonus


@pytest.mark.parametrize(
    ("status", "type"),
    [("brn", "fire"), ("frozen", "ice"), ("paralysed", "electric"), ("psn", "poison"), ("tox", "steel")],
)
def test_immunities(gm, status, type):
    gm(f"add rattata types=normal,{type}")

    assert "immune" in gm.refusal(f"status 1 {status}")


def test_one_lasting_status_at_a_time(foe):
    foe("1po; 1 confused; 1 flinched; 1 prone")
    assert "already poisoned" in foe.refusal("status 1 asleep")
    foe("status 1 badly poisoned")
    assert foe.statuses(1) == ["confused", "flinched", "prone", "badly-poisoned"]


def test_sleep_is_volatile_in_2018(gm):
    gm("new Old 5e-2018; trainer Ash; add eevee owner=ash; 2po; 2 sleep; end")

    assert gm.statuses(2) == ["poisoned"]


@pytest.mark.parametrize(("status", "stays", "ends"), [("asleep", 10, 11), ("frozen dc=13", 10, 11)])
def test_the_roll_at_its_turns_end(foe, status, stays, ends):
    foe(f"status 1 {status}; next; next roll={stays}")
    assert len(foe.statuses(1)) == 1
    foe(f"next; next roll={ends}")
    assert foe.statuses(1) == []


def test_sleep_lasts_3_rounds_and_cannot_return_until_its_next_turn_has_ended(foe):
    foe("1 asleep; next", *["next roll=1; next"] * 2)
    assert foe.statuses(1) == ["asleep"]
    foe("next roll=1; next")
    assert "just recovered" in foe.refusal("1 asleep")
    foe("next; 1 asleep")
    assert foe.statuses(1) == ["asleep"]


def test_fire_damage_thaws(foe):
    foe("1 frozen; hit 1 1 water")
    assert foe.statuses(1) == ["frozen"]
    foe("hit 1 1 fire")
    assert foe.statuses(1) == []


@pytest.mark.parametrize(
    ("status", "face", "told"),
    [
        *(("paralyzed", 1, "loses its turn"), ("paralyzed", 2, "can act"), ("confused", 1, "against itself")),
        *(("confused", 2, "nearest"), ("confused", 3, "does nothing"), ("confused", 4, "acts")),
        *(("confused", 7, "acts"), ("confused", 8, "snaps out")),
    ],
)
def test_the_roll_at_its_turns_start(foe, status, face, told):
    assert told in foe(f"status 1 {status}; next roll={face}").text
    assert foe.statuses(1) == [status] * (face != 8)


@pytest.mark.parametrize(("face", "hp", "confused"), [(10, 37, 1), (11, 40, 1), (15, 40, 1), (16, 40, 0)])
def test_confusion_in_2018(gm, face, hp, confused):
    gm("new Old 5e-2018; add rattata lv=5 hp=40; 1 confused; set 1 str=10 dex=10")
    gm(f"use 1 struggle dice={face}")

    assert (gm.row(1, "hp"), len(gm.statuses(1))) == (hp, confused)


def test_a_flinch_lasts_a_round_and_keeps_the_turn(foe):
    foe("1 flinched; next")
    assert (foe.state("turn"), foe.statuses(1)) == (1, ["flinched"])
    foe("next")
    assert foe.statuses(1) == []


@pytest.mark.parametrize("bearer", [1, 2])
def test_the_party_rolls_its_own_and_an_unmade_check_lapses(gm, bearer):
    gm(f"trainer Ash; add eevee owner=ash; status {bearer} asleep; next; next; next")
    assert gm.dues() == [f"check:{bearer}"]
    assert not gm.result(f"check {bearer} 10", "success")
    assert gm.dues() == []
    assert "No status roll is due" in gm.refusal(f"check {bearer}")


def test_upkeep_that_lacks_a_number_is_a_due_that_asks_for_it(gm):
    gm("add rattata hp=20; 1po; next; next")
    assert "set 1 lv=" in gm.state("due")["check:1"]
    gm("set 1 lv=1; check 1")
    assert (gm.row(1, "hp"), gm.dues()) == (18, [])


@pytest.mark.parametrize(
    ("game", "hurt", "due"), [("5e", 2, ["dying:2"]), ("5e-2018", 2, []), ("5e-2018", 1, ["dying:1"])]
)
def test_trainers_make_death_saves_and_in_2024_their_pokemon_too(gm, game, hurt, due):
    gm(f"new Saves {game}; trainer Ash hp=5 init=1; add eevee owner=ash hp=5; add onix init=9; next; {hurt}-5; next")

    assert gm.dues() == due


def test_the_detail_reminds_the_gm(foe):
    foe("1 paralyzed")

    assert "half speed, disadvantage on STR and DEX saves" in foe.page("show 1")
