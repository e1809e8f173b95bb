"""Attacks. Machop is Tier 2, so a stage and STAB are each 6; Rattata's Speed of 20 is Evasion 2."""

import pytest
from icepool import d6, d20

from rules.common.suggestions import actions_of
from rules.model.state import Definition
from rules.pte.moves import move_of
from tracker.views.actions import card_of


@pytest.fixture
def duel(pte):
    pte("add machop lv=6 hp=60 attack=14 special-attack=5 defense=7 speed=10 power=4")
    pte("add rattata lv=6 hp=200 attack=9 defense=8 special-defense=3 speed=20 power=4")
    pte("define move chop ac=2 damage=2d6+4 type=fighting; define move tap ac=2 damage=2d6+4")
    return pte


@pytest.mark.parametrize(
    ("setup", "line", "dealt"),
    [
        ("", "tap 2 roll=9", 7 + 4 + 14 - 8),
        ("", "chop 2 roll=9", (7 + 4 + 14 + 6 - 8) * 3 // 2),
        ("", "chop 2 roll=20", (7 + 4 + 14 + 6 - 8) * 2 * 3 // 2),
        ("", "tap 2 roll=9 crit", 34),
        ("", "tap 2 total=4", 17),
        ("stage 1 attack +2; stage 2 defense +1", "tap 2 roll=9", 17 + 12 - 6),
        ("stage 2 defense -2", "tap 2 roll=9", 7 + 4 + 14),  # 8 − 12 stops at 0.
        ("set 2 dr=5", "tap 2 roll=9", 12),
        ("set 2 dr=50", "tap 2 roll=20", 0),
        ("set 2 types=ghost", "chop 2 roll=9", 0),
        ("set 2 types=rock,normal", "chop 2 roll=9", 46),
        ("set 2 types=bug,flying", "chop 2 roll=9", 23 // 4),
        ("define move beam ac=2 damage=2d6 special; stage 1 attack +4", "beam 2 roll=9", 7 + 5 - 3),
    ],
)
def test_damage(duel, setup, line, dealt):
    duel(setup or "show")

    assert duel.result(f"use 1 {line} damage=7", "dealt", "hits") == (dealt, 1)
    assert duel.row(2, "hp") == 200 - dealt


@pytest.mark.parametrize(
    ("setup", "least"),
    [
        *(("show", 4), ("lift 1 150", 6), ("set 1 accuracy=1", 3), ("set 2 evasion=3", 7), ("stage 2 speed +2", 5)),
        ("lift 2 150", 2),  # Speed 8 is Evasion 0, and the load makes that −2. A 1 still misses.
        ("set 2 evasion=40", 20),
    ],
)
def test_the_least_roll_that_hits(duel, setup, least):
    duel(setup)

    assert duel.preview("use 1 tap 2", "chance") == (21 - least) / 20
    assert duel.result(f"use 1 tap 2 roll={least - 1}", "success", "dealt") == (False, 0)
    assert duel.result(f"use 1 tap 2 roll={least}", "success", "critical") == (True, least == 20)


@pytest.mark.parametrize(("types", "top", "bottom"), [("normal", 3, 2), ("fire", 1, 1), ("bug,flying", 1, 4)])
@pytest.mark.parametrize(("hp", "temp"), [(5, 0), (22, 0), (20, 14), (47, 0), (70, 0), (99, 0)])
def test_the_odds_are_icepools(duel, types, top, bottom, hp, temp):
    duel(f"set 2 hp={hp} types={types} evasion=4 dr=1; temp 2 {temp}; lift 1 150")

    def dealt(face, dice):
        hits = face == 20 or (face != 1 and face - 2 >= 2 + 2 + 4)
        return (dice + 4 + 14 + 6 - 8 - 1) * (2 if face == 20 else 1) * top // bottom if hits else 0

    damage = d20.map(lambda face: (2 @ d6).map(lambda dice: dealt(face, dice)))
    assert duel.preview("use 1 chop 2", "chance") == float((damage > 0).probability(True))
    assert duel.preview("use 1 chop 2", "faint_chance") == float((damage >= hp + temp).probability(True))


def test_the_preview_and_the_working_name_every_term(duel):
    duel("lift 1 150; stage 1 attack +1; set 2 hp=40/90")

    # 40 HP takes 5 or more on the dice, or a critical: 14/20 × 30/36 + 1/20.
    assert "Rattata: −2 against 4, 75%, 36-51 damage (×1.5), faints 63%." in duel("preview use 1 chop 2").text
    assert duel.preview("use 1 chop 2", "to_hit", "damage_dice", "damage_bonus") == (-2, "2d6", 22)
    assert "Machop's Chop hits Rattata (natural 6 −2 = 4 against 4)." in duel("use 1 chop 2 roll=6 damage=7").text
    log = duel.page("log", 999)
    assert "To hit: d20 − 2 load against 2 AC + 2 Evasion from Speed 20." in log
    assert "Damage 29 = 7 on 2d6 + 4 base + 14 Attack + 6 Atk stage +1 + 6 STAB − 8 Defense" in log


def test_an_attack_injures_and_aims_the_next_ball(duel):
    duel("trainer Red lv=1; set 2 hp=30/30 rarity=common; use 1 tap 2 roll=9 damage=7")

    assert duel.row(2, "injuries") == 2  # A hit of half its HP, and the 50% mark.
    assert "at Rattata" in duel("preview ball").text


def test_targets_share_a_roll_unless_each_is_given_one(duel):
    duel("add pidgey hp=90 defense=0 speed=90")

    assert duel.result("use 1 tap 2,3 roll=10 damage=2", "hits", "dealt", "dice") == (1, 12, (10,))
    assert duel.result("use 1 tap 2,3 roll=4,11 damage=2", "hits", "dealt", "dice") == (2, 12 + 20, (4, 11))


def test_a_move_gives_a_tiered_status_which_rises(duel):
    duel("define move scorch ac=2 status=singed; use 1 scorch 2 roll=3")
    assert duel.statuses(2) == []

    duel("use 1 scorch 2 roll=4; use 1 scorch 2 roll=4")
    assert duel.row(2, "statuses")["burn"]["tier"] == 2
    assert duel.row(2, "hp") == 200


def test_an_effect_can_need_a_high_roll(duel):
    duel("define move gash ac=2 damage=1d6 type=fighting status=bleed tier=2 stage=def-1,speed-2 on=18")

    duel("use 1 gash 2 roll=17")
    assert (duel.statuses(2), duel.row(2, "stages")) == ([], {})
    assert "Rattata has Bleed 2." in duel("use 1 gash 2 roll=18").text
    assert duel.row(2, "stages") == {"defense": -1, "speed": -2}
    duel("cure 2; set 2 types=ghost; use 1 gash 2 roll=19")
    assert duel.statuses(2) == []


def test_an_immune_target_is_hit_without_the_status(duel):
    duel("define move kiss ac=2 damage=3 status=charm; set 2 types=fairy")

    assert "immune to Charm 1" in duel("use 1 kiss 2 roll=9").text
    assert (duel.statuses(2), duel.row(2, "hp")) == ([], 200 - 9)


def test_a_move_can_raise_its_users_stage_with_no_roll(duel):
    duel("define move War Dance ac=none self-stage=attack+2")

    assert duel.result("use 1 war dance", "success", "dice", "chance") == (True, (), 1)
    duel("use 1 wardance; use 1 war-dance")
    assert duel.row(1, "stages") == {"attack": 4}


def test_a_moves_text_is_left_to_the_gm(duel):
    duel('define move shove ac=2 text="Pushes it 2 m"')

    assert duel.result("use 1 shove 2 roll=9", "manual") == ("Pushes it 2 m.",)
    assert duel.dues() == ["manual:1"]
    assert "Pushes it 2 m" in duel.page("help shove")


def test_a_trainer_means_their_pokemon_but_for_their_own_moves(duel):
    duel("trainer Red lv=1 attack=10 moves=tap; set 1 owner=red moves=chop")

    assert duel.result("use red chop 2 roll=9 damage=2", "dealt") == 27
    assert duel.result("use red tap 2 roll=9 damage=2", "dealt") == 8
    assert duel.result("3 tap 2 roll=9 damage=2", "dealt") == 8


def test_known_moves_change_one_at_a_time_and_show_on_the_card(duel):
    duel("set 1 moves=tap")
    assert "does not know Chop: set 1 moves=+chop" in duel.refusal("use 1 chop 2")

    duel("set 1 moves=-tap,+chop; set 2 hp=25")
    play = duel.workspace.draft()
    machop, rattata = play.table.out
    [action] = map(card_of, actions_of(play, machop, rattata))
    assert (action.line, action.odds, action.outcome, action.faints) == ("use 1 chop 2", "+0, 85%", "27-42", "85%")


def test_actions_are_shown_as_spent_until_its_next_turn(duel):
    duel("trainer Red lv=1 speed=30; set 1 owner=red sky=9; set 2 rarity=1; next")

    duel("recall 1; send 1; ball 2 miss; next; use 2 tap 1 roll=1; use 2 tap 1 roll=1; next; fly 1; move 1 5")
    assert [duel.row(n, "spent") for n in (3, 2, 1)] == [("Shift", "Standard"), ("Standard",), ("Standard", "Shift")]
    assert "Standard, Shift" in duel.page("show 1")
    duel("next")
    assert [duel.row(n, "spent") for n in (3, 2)] == [(), ("Standard",)]


def test_setting_the_scene_spends_nothing_of_round_1(duel):
    duel("set 1 sky=9; fly 1 10; next")

    assert duel.row(1, "spent") == ()


@pytest.mark.parametrize("line", ["use 1 tap 2 roll=1", "sprint 1", "fly 1"])
def test_a_standard_action_offers_the_toll_of_heavy_injuries(duel, line):
    duel("set 1 injuries=5 sky=6")

    assert "hit 1 5 direct" in duel(line).text


def test_players_see_the_hit_but_no_figure_of_the_target(duel):
    duel("trainer Red; set 1 owner=red; use 1 chop 2 roll=20 damage=7")

    assert duel.players()[0]["log"][-2:] == [
        "Machop's Chop hits Rattata, a critical hit: 20.",
        f"Rattata is hit for {7 + 4 + 14 + 6} fighting, before defenses: super effective!",
    ]


@pytest.mark.parametrize(
    ("setup", "line", "why"),
    [
        ("add onix", "use 3 chop 2", "Onix has no attack"),
        ("add onix", "use 1 chop 3", "Onix has no speed, hp or defense"),
        ("show", "add onix ac=12", "belongs to 5e"),
        ("lift 1 300", "use 1 chop 2", "no Standard Action"),
        ("faint 1", "use 1 chop 2", "has fainted"),
        ("flee 2", "use 1 chop 2", "is not out"),
        ("show", "use 1 ember 2", "define move"),
        ("show", "use 1 chop 2 damage=13", "2d6 cannot make 13"),
        ("show", "use 1 chop 2 roll=21", "cannot show 21"),
        ("show", "use 1 chop 2 roll=3,4", "one d20 for all"),
        ("show", "define move slam damage=1d6", "needs its AC"),
        ("show", "define move slam ac=2 damage=4d6kh3", "not a Damage Base"),
        ("show", "define move slam ac=2 damage=51d6", "limit"),
        ("show", "define move slam ac=2 status=hexed", "add tier="),
        ("show", "define move slam ac=2 stage=attack", "attack-1"),
        ("show", "define move slam ac=2 on=18", "add status="),
        ("show", "define move 9 ac=2", "starts with a letter"),
    ],
)
def test_refusals(duel, setup, line, why):
    duel(setup)

    assert why in duel.refusal(line)


def test_an_older_attack_can_be_taken_back_whatever_was_spent_since(duel):
    duel("next; use 1 chop 2 roll=9 damage=7; next; next; use 1 tap 2 roll=9 damage=7")

    duel("undo chop")

    assert duel.row(2, "hp") == 200 - 17


@pytest.mark.parametrize("cause", ["stage 1 attack +1", "stage 2 defense -1"])
def test_an_attack_is_worked_out_again_without_a_stage_that_it_counted(duel, cause):
    duel(cause, "use 1 tap 2 roll=9 damage=7")

    duel(f"undo {cause}")

    assert duel.row(2, "hp") == 200 - 17


def test_each_target_keeps_its_own_face_when_another_is_no_longer_there(duel):
    duel("trainer Red; set 1 owner=red; add onix lv=6 hp=200 defense=8 speed=20 types=normal")
    duel("use 1 tap wild roll=1,19 damage=7")

    duel("undo add onix")

    assert duel.row(2, "hp") == 200


@pytest.mark.parametrize("fields", [{}, {"ac": "2", "stage": "luck-1"}, {"ac": "2", "damage": "lots"}])
def test_a_move_that_was_spoilt_by_hand_is_not_in_the_book(duel, fields):
    play = duel.workspace.draft()
    play.edit_table(definitions={"move:chop": Definition("Chop", fields)})

    assert move_of(play, "chop") is None


@pytest.fixture
def brawl(pte):
    pte("define move jab ac=none damage=5; trainer Red; add machop owner=red lv=1 hp=30 attack=0")
    pte("add 2 rattata lv=1 hp=30 defense=0 speed=5; faint 3")
    return pte


@pytest.mark.parametrize("targets", ["3", "3,4", "4,3"])
def test_an_attack_on_a_fainted_row_is_refused_unless_overruled(brawl, targets):
    assert "Rattata A has fainted: name another target" in brawl.refusal(f"use 2 jab {targets}")
    brawl(f"use 2 jab {targets} !")
    assert brawl.row(3, "hp") == 25


def test_a_group_means_those_who_are_still_up(brawl):
    brawl("use 2 jab wild")
    assert (brawl.row(3, "hp"), brawl.row(4, "hp")) == (30, 25)
    brawl("faint 4")
    assert "has fainted" in brawl.refusal("use 2 jab wild")


def test_a_benched_row_cannot_be_attacked(brawl):
    brawl("set 4 attack=0; recall 2")

    assert "Machop is not out" in brawl.refusal("use 4 jab 2")
