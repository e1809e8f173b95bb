"""What follows from declared attacks, on the real data."""

import pytest

from tests.rules.poke5e.battle.conftest import BODY


def give_team(gm, who):
    gm(f"trainer Ann lv=5 init=1; set {who} owner=ann; add rattata name=W owner=ann {BODY}")


def test_a_grapple_is_followed_up_on_a_later_turn_and_escaped_by_a_save(duel):
    duel("set 1 moves=wrap; use 1 wrap 2 roll=10; next roll=10; next")
    assert duel.preview("use 1 wrap 2 pick=anew", "damage_dice", "damage_bonus") == ("1d6", 2)
    assert duel.result("use 1 wrap damage=3", "dealt") == 3

    duel("next roll=11")
    assert duel.statuses(2) == []


def test_a_grapple_ends_when_the_grappler_cannot_act(duel):
    duel("set 1 moves=bind; use 1 bind 2 roll=10; status 1 stunned")

    assert duel.statuses(2) == []


def test_leech_seed_feeds_whoever_is_out_for_its_trainer(duel):
    give_team(duel, 1)
    duel("set 1 moves=leech-seed; use 1 leech-seed 2 roll=10; send W for=1; next; next dice=3,4")

    assert (duel.row(2, "hp"), duel.row("W", "hp")) == (100 - 7, 100 + 3)


def test_leech_seed_holds_one_target_and_never_a_grass_type(duel):
    duel(f"set 1 moves=leech-seed; add rattata init=5 {BODY}; add rattata init=4 types=grass {BODY}")
    duel("use 1 leech-seed 2 roll=10; use 1 leech-seed 3 roll=10; use 1 leech-seed 4 roll=10")
    duel("next; next; next dice=1,1; next")

    assert [duel.row(who, "hp") for who in (2, 3, 4)] == [100, 98, 100]


def test_a_knocked_off_item_is_back_when_the_fight_ends(duel):
    give_team(duel, 2)
    duel("set 1 moves=knock-off; set 2 item=eviolite; use 1 knock-off 2 roll=10; send W for=2")
    assert not duel.row(2, "item")

    duel("end")
    assert duel.row("V", "item") == "eviolite"


def test_thief_needs_empty_hands_and_a_failed_save(duel):
    duel("set 1 moves=thief; set 2 item=eviolite; use 1 thief 2 roll=10 theirs=8")
    assert not duel.row(1, "item")

    duel("use 1 thief 2 roll=10 theirs=7; set 2 item=leek; use 1 thief 2 roll=10 theirs=1")
    assert (duel.row(1, "item"), duel.row(2, "item")) == ("eviolite", "leek")


@pytest.mark.parametrize(("berry", "hp", "statuses"), [("sitrus", 130, ["burned"]), ("lum", 100, [])])
def test_a_plucked_berry_works_on_the_attacker(duel, berry, hp, statuses):
    duel(f"set 1 moves=pluck; status 1 burned; set 2 item={berry}-berry; use 1 pluck 2 roll=10")

    assert (duel.row(1, "hp"), duel.statuses(1), bool(duel.row(2, "item"))) == (hp, statuses, False)


def test_dragon_tail_drives_off_only_a_lower_level(duel):
    duel("set 1 moves=dragon-tail; use 1 dragon-tail 2 roll=10")
    assert len(duel.table.out) == 2

    duel("set 2 lv=4; use 1 dragon-tail 2 roll=10")
    assert [who.name for who in duel.table.out] == ["U"]


@pytest.mark.parametrize(("move", "owned", "roll"), [("u-turn", 1, 2), ("dragon-tail", 2, 10)])
def test_a_trainers_pokemon_is_switched(duel, move, owned, roll):
    give_team(duel, owned)
    duel(f"set 1 moves={move}; use 1 {move} 2 roll={roll}")

    assert [who.name for who in duel.table.out if who.owner] == ["W"]


def test_smack_down_reaches_a_flier_and_opens_it_to_ground(duel):
    duel("set 1 moves=smack-down,mud-slap; set 2 moves=fly types=flying; use 2 fly 1; use 1 smack-down 2 roll=10")

    assert duel.statuses(2) == ["prone"]
    assert duel.result("use 1 mud-slap 2 roll=15 damage=4", "dealt") == 4 + 2


def test_future_sight_can_be_kept_and_costs_one_pp(duel):
    duel("set 1 moves=future-sight pp.future-sight=1; use 1 future-sight pick=later; next")

    assert duel.result("use 1 future-sight 2 roll=10 damage=10", "dealt") == 12
    assert "no PP" in duel.refusal("use 1 future-sight 2")


def test_doom_desire_falls_as_the_third_round_after_begins(duel):
    duel("set 1 moves=doom-desire; use 1 doom-desire 2 roll=10", *["next"] * 5)
    assert duel.row(2, "hp") == 100

    duel("next dice=4,5,6")
    assert duel.row(2, "hp") == 100 - 15 - 2


def test_sky_drop_does_not_hurt_a_flying_type(duel):
    duel("set 1 moves=sky-drop; set 2 types=flying; use 1 sky-drop 2 roll=10; next; next; use 1 sky-drop")

    assert (duel.row(2, "hp"), duel.statuses(2)) == (100, [])


def test_poltergeist_takes_the_items_use_and_attacks_with_it(duel):
    duel("set 1 moves=poltergeist; set 2 types=water item=eviolite; use 1 poltergeist 2 theirs=2")

    assert duel.result("use 1 poltergeist roll=10 damage=7", "dealt") == 7 + 2


@pytest.mark.parametrize(
    "ending",
    [
        "use 1 raging-fury 2 roll=2",
        "next",
        "use 1 raging-fury 2 roll=10; next; next; use 1 raging-fury 2 roll=10; next",
    ],
)
def test_raging_fury_confuses_after_a_miss_a_pause_or_three_turns(duel, ending):
    duel("set 1 moves=raging-fury,pound; use 1 raging-fury 2 roll=10; next; hit 1 60; next")
    assert "Raging Fury" in duel.refusal("use 1 pound 2")
    assert duel.statuses(1) == []

    duel(ending)
    assert duel.statuses(1) == ["confused"]


def test_last_resort_waits_for_the_other_moves(duel):
    duel("set 1 moves=last-resort,pound")
    assert "Pound" in duel.refusal("use 1 last-resort 2")

    duel("use 1 pound 2")
    assert duel.result("use 1 last-resort 2 roll=10 damage=10", "dealt") == 12


def test_flare_blitz_thaws_its_user_and_is_not_hampered(duel):
    duel("set 1 moves=flare-blitz; status 1 frozen dc=13")

    assert duel.result("use 1 flare-blitz 2 roll=10", "chance") == pytest.approx(0.7)
    assert duel.statuses(1) == []


def test_each_of_the_triple_arrows_has_its_own_effect(duel):
    duel("set 1 moves=triple-arrows; use 1 triple-arrows 2 roll=2,19,2")

    assert (duel.row(2, "ac"), duel.statuses(2)) == (11, [])


def test_webs_restrain_at_no_speed_until_they_are_torn_off(duel):
    duel("set 1 moves=electroweb; set 2 hp=900/900", *["use 1 electroweb 2 roll=10"] * 5)
    assert duel.statuses(2) == []

    duel("use 1 electroweb 2 roll=10")
    assert duel.statuses(2) == ["restrained"]

    duel("cure 2 electroweb")
    assert duel.statuses(2) == []


def test_spectral_thief_takes_the_good_half_of_an_effect(duel):
    duel("set 1 moves=spectral-thief; set 2 types=water moves=scale-shot,psyshield-bash")
    duel("use 2 scale-shot 1 roll=2,2,2,2,2; use 2 psyshield-bash 1 roll=2; use 1 spectral-thief 2 roll=15")

    assert (duel.row(1, "ac"), duel.row(2, "ac")) == (12 + 1, 12 - 2)


def test_clear_smog_resets_gains_and_losses(duel):
    duel("set 1 moves=crunch,clear-smog; use 1 crunch 2 roll=18; status 2 braced ac=+3; use 1 clear-smog 2 roll=15")

    assert duel.row(2, "ac") == 12


def test_mystical_powers_two_bonuses_share_a_limit_of_five(duel):
    duel("set 1 moves=mystical-power; set 2 hp=900/900", *["use 1 mystical-power 2 roll=1"] * 3)
    duel(*["use 1 mystical-power 2 roll=15 !"] * 3)

    assert (duel.row(1, "ac"), duel.preview("use 1 mystical-power 2 !", "to_hit")) == (12 + 3, 5 + 2)


def test_spikes_catch_those_named_without_attacking_them(duel):
    duel(f"set 1 moves=stone-axe; add rattata init=1 {BODY}; use 1 stone-axe 2,3 roll=10 damage=5 theirs=19,2 dice=6")

    assert (duel.row(2, "hp"), duel.row(3, "hp")) == (100 - 7, 100 - 6)


def test_a_horn_topples_only_after_a_run_up(duel):
    duel("set 1 moves=horn-attack")
    assert "pick=run-up" in duel("use 1 horn-attack 2 roll=10").text
    assert duel.statuses(2) == []

    duel("use 1 horn-attack 2 roll=10 theirs=2 pick=run-up")
    assert duel.statuses(2) == ["prone"]


def test_double_shock_spends_the_type_until_a_rest(duel):
    give_team(duel, 1)
    duel("set 1 types=electric moves=double-shock; use 1 double-shock 2 roll=2; end")
    assert "not Electric" in duel.refusal("use U double-shock")

    duel("rest short")
    assert duel.preview("use U double-shock", "damage_bonus") == 2 + 3


def test_brick_break_ignores_a_move_that_lessens_damage_and_not_an_item(duel):
    duel("set 1 moves=brick-break; set 2 moves=harden types=water item=eviolite; use 2 harden")

    assert duel.result("use 1 brick-break 2 roll=10 damage=9", "dealt") == 9 + 2 - 3


@pytest.mark.parametrize("move", ["feint", "hyper-drill", "hyperspace-hole", "mighty-cleave", "phantom-force"])
def test_protect_cannot_answer_a_move_that_goes_through_it(duel, move):
    duel(f"set 1 moves={move}; set 2 moves=protect types=water")
    if move == "phantom-force":
        duel("use 1 phantom-force 2; next; next")
    duel(f"use 1 {move} 2 roll=15 damage=9")

    assert "Protect" in duel.refusal("use 2 protect")
    assert duel.row(2, "hp") == 100 - 11


def test_spit_up_spends_the_stockpile(duel):
    duel("set 1 moves=stockpile,spit-up", *["use 1 stockpile"] * 3)

    assert duel.result("use 1 spit-up 2 roll=10", "damage_dice") == "3d12"
    assert duel.row(1, "ac") == 12


def test_storm_throw_is_halved_against_armor_that_stops_criticals(duel):
    duel("set 1 moves=storm-throw; set 2 types=water ability=shell-armor")

    assert duel.result("use 1 storm-throw 2 roll=10 damage=9", "dealt") == (9 + 2) // 2


def test_sunsteel_strike_ignores_an_ability_that_defends(duel):
    duel("set 1 moves=sunsteel-strike; set 2 ability=sand-veil; scene sandstorm")

    assert duel.preview("use 1 sunsteel-strike 2", "chance") == pytest.approx(0.7)


def test_grav_apple_doubles_its_dice_under_gravity(duel):
    duel("set 1 moves=grav-apple; set 2 moves=gravity; use 2 gravity")

    assert duel.preview("use 1 grav-apple 2", "damage_dice") == "4d8"
