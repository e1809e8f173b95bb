"""One move from two users, or at two targets, and moves that undo each other. Tackle is +5, and hits AC 12 on 70%."""

import pytest

from tests.rules.poke5e.battle.conftest import BODY


@pytest.fixture
def trio(duel):
    """W (row 3) is Bug, as U is, and acts last."""
    duel(f"add rattata name=W init=5 types=bug {BODY}; set 2 moves=tackle,ember,u-turn")
    return duel


@pytest.fixture
def reserve(trio):
    """V is Ann's (row 4), and so is X (row 5), which is in its ball."""
    trio(f"trainer Ann lv=5 hp=9 init=1; set 2 owner=ann; add rattata name=X {BODY} owner=ann")
    return trio


def test_charm_spares_each_of_two_charmers(trio):
    trio("set 1,3 moves=charm; use 1 charm 2 theirs=1; use 3 charm 2 theirs=1; use 3 charm 2 theirs=1")

    assert [trio.preview(f"use 2 tackle {who}", "to_hit") for who in "UW"] == [5 - 3, 5 - 3]


def test_cure_ends_every_users_copy(trio):
    trio("set 1,3 moves=charm; use 1 charm 2 theirs=1; use 3 charm 2 theirs=1; cure 2 charm")

    assert trio.row("V", "effects") == {}


def test_each_user_of_disable_holds_its_own_move(trio):
    trio("set 1,3 moves=disable; use 2 ember 1 roll=2; use 1 disable 2 theirs=1")
    trio("use 2 tackle 1 roll=2; use 3 disable 2 theirs=1; cure 3 concentration; use 2 tackle 1 roll=2")

    assert "Ember disabled" in trio.refusal("use 2 ember 1")
    assert trio.row("U", "concentrating") == "disable"


@pytest.mark.parametrize("gone", ["U", "W"])
def test_two_rows_barriers_count_once_and_outlast_each_other(trio, gone):
    trio("set 1,3 moves=barrier; use 1 barrier 2; use 3 barrier 2")

    assert [trio.row("V", "ac"), *(trio.row(who, "concentrating") for who in "UW")] == [12 + 2, "barrier", "barrier"]
    trio(f"cure {gone} concentration")
    assert trio.row("V", "ac") == 12 + 2


@pytest.mark.parametrize("move", ["clear-smog 2 roll=10", "miracle-eye 2 theirs=1"])
def test_a_reset_takes_both_barriers(trio, move):
    trio(f"set 1,3 moves=barrier,{move.split()[0]}; use 1 barrier 2; use 3 barrier 2; use 1 {move}")

    assert trio.row("V", "ac") == 12


def test_two_zones_hurt_once_and_the_first_outlasts_the_second(trio):
    trio("set 1,3 moves=smog; use 1 smog 2; use 3 smog 2; next roll=10 dice=4")
    assert trio.row("V", "hp") == 100 - (4 + 2)

    trio("cure 3 concentration; next; next; next roll=10 dice=5")
    assert trio.row("V", "hp") == 100 - (4 + 2) - (5 + 2)


def test_a_second_wish_does_not_cancel_the_first(duel):
    duel("set 1 moves=wish; use 1 wish damage=10; next; next; use 1 wish damage=20; next")
    assert duel.row("U", "hp") == 100 + (10 + 2)

    duel("next; next")
    assert duel.row("U", "hp") == 100 + (10 + 2) + (20 + 2)


@pytest.mark.parametrize("move", ["tail-whip 2 theirs=1", "fire-lash 2 roll=10 theirs=1"])
def test_each_side_has_its_own_stacks(trio, move):
    trio(f"trainer Ann lv=5 hp=9 init=1; set 1 owner=ann; set 1,3 moves={move.split()[0]},tackle")
    trio(f"use 1 {move}; use 1 {move}; use 3 {move}")

    assert [trio.preview(f"use {who} tackle 2", "to_hit") for who in "UW"] == [5 + 2, 5 + 1]


def test_sweet_scent_counts_for_each_target(trio):
    trio("set 1 moves=sweet-scent,tackle; use 1 sweet-scent 2 theirs=1; use 1 sweet-scent 3 theirs=1")
    trio("use 1 tackle 3 roll=2; use 1 tackle 3 roll=2")

    assert [trio.preview(f"use 1 tackle {who}", "chance") for who in "VW"] == pytest.approx([1 - 0.3 * 0.3, 0.7])


@pytest.mark.parametrize("second", ["wrap", "constrict"])
@pytest.mark.parametrize(("gone", "left"), [("U", "W"), ("W", "U")])
def test_a_grapple_holds_when_another_grappler_faints(trio, second, gone, left):
    trio(f"set 1 moves=wrap; set 3 moves={second}; use 1 wrap 2 roll=10; use 3 {second} 2 roll=10; faint {gone}")

    assert list(trio.row("V", "statuses")) == ["grappled"]
    assert trio.preview(f"use 2 tackle {left}", "chance") == pytest.approx(0.7)  # No disadvantage on its grappler.
    trio(f"faint {left}")
    assert trio.row("V", "statuses") == {}


def test_a_stack_after_topsy_turvy_counts_the_usual_way(trio):
    trio("set 1 moves=growl,topsy-turvy; use 1 growl 2 theirs=1; use 1 growl 2 theirs=1")
    trio("use 1 topsy-turvy 2 theirs=1; use 1 growl 2 theirs=1")

    assert trio.preview("use 2 tackle 1", "to_hit") == 5 + 2 - 1


def test_psych_up_twice_copies_the_stacks_once(trio):
    trio("set 1 moves=growl,psych-up,tackle; use 1 growl 2 theirs=1; use 1 psych-up 2; use 1 psych-up 2")

    assert trio.preview("use 1 tackle 2", "to_hit") == 5 - 1


def test_the_latest_change_of_type_counts(trio):
    trio("set 1 moves=soak,forests-curse,ember")
    trio("use 1 soak 2 theirs=1; use 1 forests-curse 2 theirs=1; use 1 soak 2 theirs=1")
    trio("use 1 ember 2 roll=10 damage=4")

    assert trio.row("V", "hp") == 100 - (4 + 2) // 2


def test_the_latest_change_of_ability_counts(trio):
    trio("set 1 moves=worry-seed,simple-beam,sleep-powder")
    trio("use 1 worry-seed 2 theirs=1; use 1 simple-beam 2 theirs=1; use 1 worry-seed 2 theirs=1")
    trio("use 1 sleep-powder 2 theirs=1")

    assert trio.row("V", "statuses") == {}


@pytest.mark.parametrize(
    ("trap", "place"),
    [
        ("thousand-waves 2 theirs=1", "out"),
        ("spirit-shackle 2 roll=10", "out"),
        ("anchor-shot 2 roll=10", "out"),
        ("spider-web 2 roll=10", "benched"),
    ],
)
def test_a_trap_stops_u_turn_unless_it_excepts_moves(reserve, trap, place):
    reserve(f"set 2 types=water; set 1 moves={trap.split()[0]}; use 1 {trap}; use 2 u-turn 1 roll=2")

    assert reserve.row("V", "place") == place


def test_ingrain_gives_way_only_to_an_opponents_move(reserve):
    reserve("set 1 moves=dragon-tail; set 2 moves=ingrain,u-turn,baton-pass; use 2 ingrain; use 2 u-turn 1 roll=2")

    assert "Ingrain keeps V" in reserve.refusal("use 2 baton-pass")
    reserve("use 1 dragon-tail 2 roll=10")
    assert reserve.row("V", "place") == "benched"


def test_baton_pass_goes_to_the_reserve_that_is_named(reserve):
    reserve(f"add rattata name=Y {BODY} owner=ann; set 2 moves=bulk-up,baton-pass; use 2 bulk-up; use 2 baton-pass Y")

    assert [reserve.row("Y", key) for key in ("place", "ac")] == ["out", 12 + 2]
    assert reserve.row(2, "place") == "benched"


def test_curse_keeps_its_real_dice_while_a_save_waits(reserve):
    reserve("set 1 types=ghost moves=curse; use 1 curse 2 damage=8; check 2 1")

    assert reserve.row("U", "hp") == 100 - 8


def test_parabolic_charge_halves_the_total_though_a_save_waits(reserve):
    reserve("set 1 moves=parabolic-charge; use 1 parabolic-charge 3,2 theirs=1 damage=5; check 2 1")

    assert reserve.row("U", "hp") == 100 + ((5 + 2) + (5 + 2)) // 2


@pytest.mark.parametrize(
    ("before", "lost"),
    [
        ("use 1 iron-defense", (4 + 2) // 2),  # A Bug is weak to fire, so two steps make it resist.
        ("set 1 types=normal; use 1 iron-defense", 0),
        ("set 1 types=normal ability=water-bubble", 0),
    ],
)
def test_water_sport_builds_on_any_resistance(trio, before, lost):
    trio(f"set 1 moves=water-sport,iron-defense; {before}; use 1 water-sport; use 2 ember 1 roll=18 damage=4")

    assert trio.row("U", "hp") == 100 - lost


def test_two_copies_are_told_apart(trio):
    trio("set 1,3 moves=charm; use 1 charm 2 theirs=1; next; next; use 3 charm 2 theirs=1")

    assert "Charm by U" in trio.page("show 2")
    assert "Charm by W" in trio.page("show 2")
    assert trio.row("V", "effects")["charm"] == {"stacks": 1, "rounds": 10}


def test_a_screen_ends_only_with_its_last_copy(trio):
    trio("set 1,3 moves=reflect; use 1 reflect 3; use 3 reflect 1")

    assert trio("cure 1 reflect").text.count("Reflect ends on U") == 1


def test_either_of_two_grapplers_is_attacked_as_usual(trio):
    trio("set 1,3 moves=wrap; use 1 wrap 2 roll=10; use 3 wrap 2 roll=10")

    assert [trio.preview(f"use 2 tackle {who}", "chance") for who in "UW"] == [0.7, 0.7]


def test_a_later_hold_stays_when_an_earlier_is_taken_back(trio):
    trio("set 1,3 moves=wrap; use 1 wrap 2 roll=10; use 3 wrap 2 roll=10")

    trio("undo use 1 wrap")

    assert trio.statuses(2) == ["grappled"]
    assert trio("faint 3; show 2").result["statuses"] == {}


def test_crush_claw_opens_each_of_two_targets(trio):
    trio("set 1 moves=crush-claw,tackle; use 1 crush-claw 2 roll=15; use 1 crush-claw 3 roll=15")

    assert [trio.preview(f"use 1 tackle {who}", "chance") for who in "VW"] == [0.91, 0.91]


def test_each_snap_trap_holds_until_its_own_user_cannot(trio):
    trio("set 1,3 moves=snap-trap; use 1 snap-trap 2 theirs=1; use 3 snap-trap 2 theirs=1; faint 3")

    assert list(trio.row("V", "statuses")) == ["grappled"]
    trio("status 1 asleep")
    assert trio.row("V", "statuses") == {}


@pytest.mark.parametrize(
    ("move", "times", "stays"), [("fire-spin", 1, True), ("spirit-shackle", 1, True), ("string-shot", 3, False)]
)
def test_rapid_spin_ends_only_what_holds_its_user(duel, move, times, stays):
    duel(f"set 1 moves=rapid-spin; set 2 moves={move}", *[f"use 2 {move} 1 roll=19"] * times)
    duel("use 1 rapid-spin 2 theirs=1 damage=6 dice=20")

    assert list(duel.row("U", "effects")) == [move] * stays


def test_hyperspace_hole_is_a_melee_attack(duel):
    duel("set 1 moves=hyperspace-hole; set 2 moves=reflect; use 2 reflect; use 1 hyperspace-hole 2 roll=1 damage=6")

    assert duel.row("V", "hp") == 100 - (6 + 2) // 2


def test_core_enforcer_leaves_an_allys_aura(trio):
    trio("set 1 moves=core-enforcer,sleep-powder; set 3 ability=sweet-veil; use 1 core-enforcer 2 roll=10 theirs=1")
    trio("use 1 sleep-powder 2 theirs=1")

    assert trio.row("V", "statuses") == {}
