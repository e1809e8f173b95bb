import pytest

WORN = "set 1 hp=5/30; set 2 pp.jab=0 hit-dice=2; hit 2 30; status 2 poisoned; add husk owner=ann; faint 3"


@pytest.mark.parametrize(
    ("table", "line", "pebblit", "trainer_hp", "still_fainted"),
    [
        ("ann", "rest", (34, 2, 5), 30, False),
        ("ann", "rest short", (4, 0, 2), 5, True),
        ("ann", "rest center", (34, 0, 2), 5, False),
        ("ann_2018", "rest center", (34, 2, 5), 5, False),
    ],
)
def test_what_each_rest_gives_back(request, table, line, pebblit, trainer_hp, still_fainted):
    gm = request.getfixturevalue(table)
    gm(WORN, line)

    assert (gm.row(2, "hp"), gm.row(2, "pp")["jab"], gm.row(2, "hit_dice")) == pebblit
    assert (gm.row(1, "hp"), gm.row(3, "fainted"), gm.statuses(2)) == (trainer_hp, still_fainted, [])


def test_hit_dice_heal_their_sum_and_con_for_each(ann):
    reply = ann(WORN, "rest short 2 2 damage=7")

    assert ann.row(2, "hp", "hit_dice") == (4 + 7 + 2, 0)
    assert "HP 4/34 → 13/34, hit dice 2d6 → 0d6, no longer poisoned" in reply.text


@pytest.mark.parametrize(
    ("line", "word"),
    [
        ("rest short 2 3", "2 hit dice left"),
        ("rest short 2 2 damage=13", "from 2 to 12"),
        ("rest short 3 1", "fainted"),
        ("rest short 1 1", "con="),
        ("rest short damage=4", "one row"),
        ("rest center 2", "whole party"),
    ],
)
def test_hit_dice_that_cannot_be_spent(ann, line, word):
    ann(WORN)

    assert word in ann.refusal(line)


def test_a_luxury_ball_adds_a_hit_die_and_a_heal_ball_keeps_the_higher_of_two(ann):
    ann("add 2 voltmoth lv=12; ball 3 luxury total=99; ball 4 heal total=99")
    assert (ann.row(3, "hit_dice"), ann.row(4, "hit_dice")) == (13, 12)
    healed = 0
    for _ in range(20):
        ann("set 4 hp=1/200 hit-dice=12 con=10; rest short 4 12")
        healed += ann.row(4, "hp") - 1

    # The higher of two d6 averages 161/36, about 4.47, where one d6 averages 3.5.
    assert healed / 240 == pytest.approx(161 / 36, abs=0.3)
