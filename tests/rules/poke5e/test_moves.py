"""With the invented data of tests/invented.py. A Voltmoth's MOVE is +3, from DEX 16."""

import pytest


@pytest.fixture
def fight(with_data):
    """At level 5 its PB is 3. The Mossback has 40 HP, AC 12 and a DEX save of +6."""
    with_data("add voltmoth lv=5 moves=zap,gale,mend,riddle; add 2 mossback")
    return with_data


@pytest.mark.parametrize(
    ("line", "level", "hp"), [("voltmoth", 1, 14), ("voltmoth lv=4", 4, 29), ("husk lv=20", 20, 1)]
)
def test_a_name_is_enough(with_data, line, level, hp):
    with_data(f"add {line}")

    assert with_data.row(1, "lv", "hp", "ac", "sr", "movement") == (level, hp, 12, 0.5, pytest.approx(40 * 0.3048))
    assert 4 <= with_data.row(1, "init") <= 23
    assert "flying 40 ft" in with_data.page("show 1")


def test_hp_from_the_data_follows_the_level_and_typed_hp_stays(with_data):
    with_data("add mossback; add mossback hp=7; add mossback lv=1 con=2; 1-4; set 1,2 lv=7")

    assert [with_data.row(number, "hp", "max_hp") for number in (1, 2, 3)] == [(50, 54), (7, 7), (8, 8)]


def test_evolving_keeps_its_nickname_owner_xp_moves_and_damage(with_data):
    with_data("trainer Ash; add voltmoth lv=5 owner=ash name=Bo xp=6100 moves=zap; 2-4; set 2 species=mossback xp=+200")

    assert with_data.row(2, "name", "owner", "xp", "pp", "hp", "max_hp") == ("Bo", 1, 6300, {"zap": 2}, 36, 40)


def test_the_draw_is_up_to_four_open_moves_with_one_that_damages(with_data):
    with_data("add voltmoth lv=5; add 30 voltmoth lv=6")
    first, *rest = (set(row["pp"]) for row in sorted(with_data.state("combatants"), key=lambda row: row["id"]))

    assert first == {"zap", "hum"}
    assert all(len(moves) == 4 and moves & {"zap", "gale", "jab", "riddle"} for moves in rest)


@pytest.mark.parametrize(
    ("level", "dice", "bonus", "stab_2018"),
    [(2, "1d6", 2, 0), (4, "1d6", 2, 1), (5, "1d12", 3, 1), (9, "1d12", 4, 2), (10, "2d8", 4, 2), (17, "4d6", 6, 4)],
)
def test_figures_by_level(with_data, level, dice, bonus, stab_2018):
    keys = ("to_hit", "save_dc", "damage_dice", "damage_bonus")
    with_data(f"add voltmoth lv={level} moves=zap,gale")
    assert with_data.preview("use 1 zap", *keys) == (3 + bonus, None, dice, 3 + bonus)
    assert with_data.preview("use 1 gale", "to_hit", "save_dc", "damage_bonus") == (None, 11 + bonus, 3)

    with_data(f"new Old 5e-2018; add voltmoth lv={level} moves=zap")
    assert with_data.preview("use 1 zap", "damage_bonus") == 3 + stab_2018


@pytest.mark.parametrize(
    ("more", "dealt"),
    [
        ("roll=5", 0),
        ("roll=6 damage=4", 10),
        ("roll=1 mod=30", 0),
        ("roll=20 mod=-30 damage=24", 30),
        ("total=12 damage=1", 7),
    ],
)
def test_an_attack(fight, more, dealt):
    assert fight.result(f"use 1 zap 2 {more}", "success", "dealt") == (bool(dealt), dealt)
    assert (fight.row(2, "hp"), fight.row(1, "pp")["zap"]) == (40 - dealt, 1)


def test_a_save_move_shares_one_damage_roll_and_halves_it_for_those_that_save(fight):
    fight("use 1 gale 2,3 roll=7,8 damage=8")  # 11, doubled against Grass.
    assert (fight.row(2, "hp"), fight.row(3, "hp")) == (18, 30)

    fight("undo; use 1 gale 2,3 saved=2 damage=8")
    assert (fight.row(2, "hp"), fight.row(3, "hp")) == (30, 18)


def test_healing_has_no_stab(fight):
    fight("1-20")

    assert fight.result("use 1 mend damage=2", "damage_bonus") == 3
    assert fight.row(1, "hp") == 34 - 20 + 5


def test_dice_that_are_not_plain_are_left_to_the_text(fight):
    assert "Riddle does as Riddle does." in fight("use 1 riddle 2").text
    assert (fight.row(2, "hp"), fight.row(1, "pp")["riddle"]) == (40, 1)


def test_pp_runs_out_struggle_is_free_and_rest_refills(fight):
    fight("trainer Ash; set 1 owner=ash pp.zap=0")
    assert "no PP" in fight.refusal("use 1 zap 2")
    assert fight.result("use ash struggle 2 roll=15", "dealt") == 5
    fight("rest")
    assert fight.row(1, "pp")["zap"] == 2


def test_the_users_statuses_apply(fight):
    assert len(fight.result("1po; use 1 zap 2", "dice")) == 2
    assert "the lower of two" in fight("cure 1; 1 burned; use 1 zap 2 roll=19").text
    fight("cure 1; 1 asleep")
    assert "asleep" in fight.refusal("use 1 gale 2")


def test_real_dice_must_be_possible(fight):
    assert "cannot make 13" in fight.refusal("use 1 zap 2 roll=15 damage=13 !")


def test_without_the_data_use_and_generate_point_to_fetch(gm):
    gm("trainer Ash lv=5; add pidgey")

    assert "fetch" in gm.refusal("use 2 gust")
    assert "fetch" in gm.refusal("generate")
