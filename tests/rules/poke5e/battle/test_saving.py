"""Saves: the tracker's, and those that players owe."""

import pytest


@pytest.fixture
def fight(house_duel):
    house_duel("define move Gale damage=2d6 save=dex status=prone; set 1 moves=gale")
    return house_duel


@pytest.fixture
def party(fight):
    """V is Ann's. W, row 4, is wild and has no bonus."""
    fight("trainer Ann lv=5 hp=9 init=1; set 2 owner=ann; add rattata name=W hp=50 lv=1 dex=10 init=0")
    return fight


@pytest.mark.parametrize(("saved", "dealt"), [("half", 4), ("none", 0), ("all", 9)])
def test_a_save_leaves_half_none_or_all(fight, saved, dealt):
    fight(f"define move Gale damage=2d6 save=dex saved={saved}")

    assert fight.result("use 1 gale 2 theirs=11 damage=7", "success", "dealt") == (False, dealt)


def test_a_target_uses_its_best_save(fight):
    fight("define move Gale damage=2d6 save=str,dex,wis; set 2 str=6 dex=20")

    assert fight.preview("use 1 gale 2", "chance") == pytest.approx(7 / 20)  # +5 fails DC 13 on 1-7.


def test_the_chance_of_a_faint_counts_the_half_on_a_save(fight):
    fight("set 2 hp=7/200")

    # A failure needs 5 on 2d6, which is 30 ways in 36. A success needs 14, which is only a 12.
    assert fight.preview("use 1 gale 2", "faint_chance") == pytest.approx((30 + 1) / 36 / 2)


def test_the_tracker_never_rolls_a_players_save(party):
    party("use 1 gale 2,4 roll=1 damage=7")

    assert (party.row(2, "hp"), party.row(4, "hp"), party.dues()) == (100, 41, ["save:2"])


@pytest.mark.parametrize("line", ["next", "end", "dismiss"])
def test_play_waits_for_it_unless_the_gm_drops_it(party, line):
    party("use 1 gale 2 damage=7")
    assert "check 2" in party.refusal(line)

    party(f"{line} !")
    assert (party.row(2, "hp"), party.dues()) == (100, [])


@pytest.mark.parametrize(
    ("line", "hp", "statuses"),
    [
        ("check 2 10", 91, ["prone"]),
        ("check 2 11", 96, []),
        ("save 2 dex 11", 96, []),
        ("check 2 total=12", 91, ["prone"]),
    ],
)
def test_the_move_goes_on_with_its_own_dice_after_a_restart(party, line, hp, statuses):
    party("use 1 gale 2 damage=7")
    party.restart()
    party(line)

    assert (party.row(2, "hp"), party.statuses(2), party.dues()) == (hp, statuses, [])


def test_a_waiting_move_keeps_the_figures_that_its_user_had(party):
    party("status 1 mighty damage=+5; use 1 gale 2 damage=7; cure 1; faint 1; check 2 1")

    assert party.row(2, "hp") == 100 - (7 + 2 + 5)


def test_waiting_saves_queue(party):
    party("use 1 gale 2 damage=2; use 1 gale 2 damage=12; check 2 1")
    assert (party.row(2, "hp"), party.dues()) == (96, ["save:2"])
    party("check 2 1")
    assert party.row(2, "hp") == 96 - 14


def test_those_not_named_in_saved_fail_by_1(party):
    party("use 1 gale 2,4 saved=4 damage=7")

    assert (party.row(2, "hp"), party.row(4, "hp"), party.dues()) == (91, 46, [])


def test_a_save_that_cannot_pass_is_not_asked_for(party):
    party("status 2 stunned; use 1 gale 2 damage=7")

    assert (party.row(2, "hp"), party.dues()) == (91, [])


def test_an_attacks_damage_does_not_wait_for_the_save_against_its_side_effect(party):
    party("define move Gale damage=2d6 attack=melee save=con status=poisoned; use 1 gale 2 roll=15 damage=7")
    assert (party.row(2, "hp"), party.statuses(2), party.dues()) == (91, [], ["save:2"])

    party("check 2 10")
    assert (party.row(2, "hp"), party.statuses(2)) == (91, ["poisoned"])


@pytest.mark.parametrize(
    ("status", "chance"), [("paralyzed", 0.75), ("restrained", 0.75), ("asleep", 0.75), ("prone", 0.5)]
)
def test_statuses_hamper_a_dex_save(fight, status, chance):
    fight(f"status 2 {status}")

    assert fight.preview("use 1 gale 2", "chance") == pytest.approx(chance)


def test_a_flinched_users_targets_save_with_advantage(fight):
    fight("status 1 flinched")

    assert fight.preview("use 1 gale 2", "chance") == pytest.approx(0.25)


def test_a_poisoned_pokemon_checks_with_disadvantage_and_saves_without(fight):
    fight("status 2 poisoned")

    assert fight.preview("check 2 stealth dc=13", "chance") == pytest.approx(0.25)
    assert fight.preview("save 2 dex dc=13", "chance") == pytest.approx(0.5)


def test_legendary_grit_passes_a_failed_save_and_resistance_halves_what_is_left(fight):
    fight("set 2 legendary=2; use 1 gale 2 theirs=1 damage=10; use 2 grit")
    assert (fight.row(2, "hp"), fight.statuses(2)) == (94, [])

    fight("use 2 resistance")
    assert fight.row(2, "hp") == 97
    fight("use 1 gale 2 theirs=1")
    assert "no use" in fight.refusal("use 2 grit")
    assert "egendary" not in str(fight.players())


@pytest.fixture
def down(party):
    party("hit 2 100; next; next")
    return party


def death_save(gm, face):
    while "dying:2" not in gm.dues():
        gm("next")
    return gm(f"check 2 {face}").text


@pytest.mark.parametrize(
    ("faces", "told"),
    [((10, 9, 10, 19), "is stable"), ((9, 9, 9), "is dead"), ((1, 2), "is dead"), ((20,), "is back up")],
)
def test_death_saves(down, faces, told):
    assert told in [death_save(down, face) for face in faces][-1]


def test_damage_to_the_dying_is_a_failure(down):
    assert "0 passed, 1 failed" in down("hit 2 1").text


def test_there_is_no_death_save_while_a_foe_trainer_is_present(down):
    down("trainer Gary foe init=-5", *["next"] * 8)

    assert down.dues() == []


def test_no_save_is_asked_of_a_target_in_its_ball(party):
    party("recall 2")

    assert "V is not out" in party.refusal("use 1 gale 2")


def test_a_reaction_that_asks_for_a_save_gives_its_dc_with_no_move_to_answer(duel):
    duel("set 1 moves=stun-spore,protect")

    assert duel.preview("use 1 stun-spore", "save_dc") == 13
    assert "no move just now" in duel.refusal("use 1 protect")


def test_a_save_move_at_a_target_that_is_immune_has_no_chance_and_no_success(house_duel):
    house_duel("define move Quake type=ground damage=2d6 save=dex; set 1 moves=quake; set 2 types=flying")

    assert house_duel("preview use 1 quake 2").text.endswith("on V: no damage: it is immune.")
    assert house_duel.preview("use 1 quake 2", "chance") == 0
    assert house_duel.result("use 1 quake 2", "success", "dealt") == (False, 0)
