"""How often an effect acts, how long a cost lasts, and entering the zone that a move has left."""

import pytest

from tests.rules.poke5e.battle.conftest import BODY


def test_aqua_ring_heals_ten_times_in_its_minute(duel):
    duel("set 1 moves=aqua-ring; use 1 aqua-ring", *["next"] * 24)

    assert duel.row("U", "hp") == 100 + 10 * 3


def test_fire_spin_hurts_three_times_though_made_in_its_targets_turn(duel):
    duel("set 1 moves=fire-spin; next; use 1 fire-spin 2 roll=10 damage=6", *["next dice=1; next"] * 4)

    assert duel.row("V", "hp") == 100 - (6 + 2) - 3


def test_meteor_beams_dc_lasts_to_the_end_of_its_turn(duel):
    duel("set 1 moves=meteor-beam,growl; use 1 meteor-beam; next; next; use 1 meteor-beam 2 theirs=1")

    assert duel.preview("use 1 growl 2", "save_dc") == 13 + 3
    duel("next")
    assert duel.preview("use 1 growl 2", "save_dc") == 13


def test_burn_up_outlasts_a_recall_but_not_the_fight(duel):
    duel(f"trainer Ann lv=5 hp=9 init=1; set 1 owner=ann types=fire moves=burn-up,ember; add rattata {BODY} owner=ann")
    duel("use 1 burn-up 2 theirs=1; send 4 for=1; send 1 for=4")

    assert duel.preview("use 1 ember 2", "damage_bonus") == 2
    duel("end")
    assert duel.row("U", "effects") == {}


def test_teatime_gives_a_hit_die_once_a_rest(duel):
    duel(f"trainer Ann lv=5 hp=9 init=1; set 1 owner=ann moves=teatime; add rattata name=X {BODY} owner=ann; end")
    duel("use 1 teatime dice=4,6")

    assert [duel.row("U", "hp"), duel.row("X", "hp")] == [100 + 4 + 2, 100 + 6 + 2]
    assert "served tea" in duel.refusal("use 1 teatime")
    duel("rest short; use 1 teatime")


@pytest.mark.parametrize(
    ("begun", "said", "key", "expected"),
    [
        ("stone-axe 2 roll=10 theirs=20", "theirs=1 dice=5", "hp", 95),
        ("ceaseless-edge 2 roll=10 theirs=20", "theirs=1 dice=5", "hp", 95),
        ("sludge-bomb 2 roll=10", "theirs=1", "statuses", {"poisoned": {"rounds": None, "tier": None}}),
        ("corrosive-gas 2", "", "item", None),
    ],
)
def test_a_row_enters_the_zone(duel, begun, said, key, expected):
    move = begun.split()[0]
    duel(f"add rattata name=W init=5 item=oran-berry {BODY}; set 1 moves={move}; use 1 {begun}")
    pp = duel.row("U", "pp")
    duel(f"use 1 {move} 3 pick=enters {said}")

    assert [duel.row("W", key), duel.row("U", "pp")] == [expected, pp]


def test_nobody_enters_a_zone_that_defog_has_cleared(duel):
    duel("set 1 moves=smog; set 2 moves=defog; use 1 smog 2; use 2 defog")

    assert "no Smog to enter" in duel.refusal("use 1 smog 2 pick=enters")
