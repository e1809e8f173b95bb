import pytest


@pytest.fixture(params=["add pidgey", "trainer Ash"])
def one(request, gm):
    gm(f"{request.param} hp=20")
    return gm


def test_it_faints_at_0_and_is_back_up_above_it(one):
    one("1-19")
    assert one.row(1, "hp", "fainted") == (1, False)
    one("1-9")
    assert one.row(1, "hp", "fainted") == (0, True)
    one("1+3")
    assert one.row(1, "hp", "fainted") == (3, False)
    one("1+99")
    assert one.row(1, "hp") == 20


def test_temporary_hp_goes_first_and_the_larger_amount_stands(one):
    one("temp 1 7; temp 1 5; 1-9")

    assert one.row(1, "hp", "temp_hp") == (18, 0)


def test_faint_and_revive_by_hand(one):
    one("faint 1; revive 1")
    assert one.row(1, "hp", "fainted") == (20, False)
    one("1-20; revive 1")
    assert one.row(1, "hp", "fainted") == (1, False)


def test_dice_are_rolled_once_for_all_targets(gm):
    gm("add 5 pidgey hp=900; hit wild 10d20")

    (left,) = {row["hp"] for row in gm.state("combatants")}
    assert 700 <= left <= 890


@pytest.mark.parametrize(
    ("type", "in_5e", "in_pte"),
    [("rock", 22, 22), ("fire", 22, 16), ("water", 11, 11), ("bug", 5, 5), ("grass", 5, 2), ("ground", 0, 0)],
)
def test_typed_damage_to_a_bug_and_flying_type(gm, type, in_5e, in_pte):
    for game, dealt in (("5e", in_5e), ("pte", in_pte)):
        gm(f"new {game}-game {game}; add butterfree hp=99; hit 1 11 {type}")
        assert gm.row(1, "hp") == 99 - dealt


def test_one_refusal_names_every_missing_number(gm):
    gm("add 2 pidgey; add zubat hp=9")

    assert "Pidgey A has no hp and Pidgey B has no hp" in gm.refusal("hit wild 3")


def test_an_amount_takes_real_dice(one):
    one("hit 1 2d6 + 3 roll=3,4; heal 1 d6 roll=2; temp 1 d4 roll=4")

    assert (one.row(1, "hp", "temp_hp"), one.result("roll 4d6kh3 roll=1,6,5,4", "total")) == ((12, 4), 15)
    assert "needs 2 faces" in one.refusal("hit 1 2d6 roll=7")
