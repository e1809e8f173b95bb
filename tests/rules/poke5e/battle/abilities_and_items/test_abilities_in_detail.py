"""The finer points of abilities, with the real texts. V is Ann's, who is row 3."""

import pytest

from tests.rules.poke5e.battle.conftest import BODY

HIT = "use 1 pound 2 roll=15 damage=6"


@pytest.fixture
def fight(duel):
    duel("trainer Ann lv=5 init=1; set 2 owner=ann; set 1,2 moves=pound,double-kick,thunder-shock,thunder-wave")
    return duel


@pytest.mark.parametrize("ability", ["intimidate", "light-metal"])
def test_disadvantage_falls_on_the_attack_that_hit(fight, ability):
    fight(f"set 2 ability={ability}; use 1 double-kick 2 roll=2,15 damage=3; use 2 {ability} roll=2")
    assert fight.row(2, "hp") == 100


def test_heavy_metal_turns_one_attack_of_two(fight):
    fight("set 2 ability=heavy-metal; use 1 double-kick 2 roll=8,8 damage=3,4; use 2 heavy-metal")
    assert fight.row(2, "hp") == 100 - (4 + 2) * 2


def test_merciless_doubles_damage_dice_and_not_healing(fight):
    fight("set 1 ability=merciless moves=pound,heal-pulse")
    healing = fight.preview("use 1 heal-pulse 2", "damage_dice")
    fight("status 2 poisoned")
    assert fight.preview("use 1 heal-pulse 2", "damage_dice") == healing
    assert fight.preview("use 1 pound 2", "damage_dice") == "2d12"


def test_sheer_force_leaves_an_effect_that_is_no_status_or_stat_change(fight):
    fight("set 2 ability=sheer-force moves=salt-cure; use 2 salt-cure 1 theirs=1 damage=6")
    assert "salt-cure" in fight.row(1, "effects")
    assert fight.row(1, "hp") == 100 - (6 + 2) * 2


def test_electromorphosis_waits_for_a_move_that_deals_damage(fight):
    fight(f"set 2 ability=electromorphosis; {HIT}; use 2 thunder-wave 1 theirs=20")
    assert fight.preview("use 2 thunder-shock 1", "damage_bonus") == 4


def test_motor_drive_does_nothing_for_one_that_is_immune(fight):
    fight("set 1 ability=motor-drive types=ground; use 2 thunder-wave 1 theirs=1")
    assert fight.row(1, "effects") == {}


def test_hustle_hampers_only_the_further_action(fight):
    fight("set 1 ability=hustle moves=pound,quick-attack; use 1 quick-attack 2 roll=20")
    assert fight.preview("use 1 pound 2", "chance") == 0.7
    fight("use 1 pound 2 roll=15")
    assert fight.preview("use 1 pound 2", "chance") == pytest.approx(0.49)


def test_mold_breaker_keeps_the_help_of_an_allys_syrup(fight):
    fight(f"add rattata name=X {BODY}; set X ability=supersweet-syrup; set 1 ability=mold-breaker")
    assert fight.preview("use 1 pound 2", "chance") == pytest.approx(0.7 + 2.5 / 20)


def test_unaware_takes_off_only_a_bonus_that_was_added(fight):
    fight("set 1 moves=pound,leer; set 2 ability=unaware; status 1 leer by=2")
    assert fight.preview("use 2 pound 1", "to_hit") == 5
    fight(f"add rattata name=X {BODY} moves=pound; set X ability=unaware")
    assert fight.preview("use X pound 1", "to_hit") == 5


def test_truant_remembers_every_move_of_the_last_round(fight):
    fight(f"set 1 ability=truant; {HIT}; use 1 thunder-shock 2 roll=2; next; next; next")
    assert "Truant" in fight.refusal(HIT)
    fight("use 1 double-kick 2 roll=2,2")
    assert "Truant" in fight.refusal("use 1 thunder-shock 2")
    fight(f"next; next; next; {HIT}")
    assert fight.row(2, "hp") == 84


def test_parental_bond_previews_half_the_bare_dice(fight):
    fight(f"add rattata name=X {BODY}; set X ability=battery; set 1 ability=parental-bond")
    dice = fight.preview("use 1 thunder-shock 2", "damage_dice")
    fight("use 1 thunder-shock 2 roll=15")
    assert (dice, fight.preview("use 1 parental-bond", "damage_dice", "damage_bonus")) == ("2d12", ("1d12", 0))
    assert fight.preview("use 1 parental-bond", "chance") == 0.7


def test_stakeout_doubles_damage_to_a_replacement_and_stays_secret(fight):
    fight(f"add rattata name=X {BODY} owner=ann; set 1 ability=stakeout; send X for=2")
    assert "stakeout" not in str(fight.players()).lower()
    fight("use 1 pound X roll=15 damage=6")
    assert fight.row("X", "hp") == 84
    fight(*["next"] * 6, "use 1 pound X roll=15 damage=6")
    assert fight.row("X", "hp") == 76


def test_shield_dust_answers_a_sleep_that_comes_later(fight):
    reply = fight("set 1 moves=yawn; set 2 ability=shield-dust; use 1 yawn 2; next; next")
    assert fight.statuses(2) == ["asleep"]
    assert "use 2 shield-dust" in reply.text
    fight("use 2 shield-dust")
    assert fight.statuses(2) == []
    fight("status 2 burned")
    assert "long rest" in fight.refusal("use 2 shield-dust")


def test_magic_bounce_returns_a_burn_from_an_ability(fight):
    reply = fight("set 1 ability=flame-body; set 2 ability=magic-bounce; use 2 pound 1 roll=15 dice=10")
    assert "use 2 magic-bounce WHO" in reply.text
    assert "named" in fight.refusal("use 2 magic-bounce")
    fight("use 2 magic-bounce 1")
    assert (fight.statuses(1), fight.statuses(2)) == (["burned"], [])


def test_steadfast_answers_a_failed_save_against_an_ability(fight):
    fight(f"set 1 ability=toxic-chain; set 2 ability=steadfast; {HIT}")
    assert "use 2 steadfast" in fight("check 2 2").text
    fight("use 2 steadfast")
    assert fight.statuses(2) == []


def test_illusion_changes_the_name_that_players_see_until_it_is_hit(fight):
    fight("add pidgey name=Bird; add zorua lv=5 ability=illusion hp=50/50 ac=10; use zorua illusion bird")
    assert "Zorua" not in fight.players()[1]
    assert "Illusion" not in str(fight.players())
    fight("use 2 thunder-shock zorua roll=15")
    assert "Zorua" in fight.players()[1]


def test_multitype_takes_the_type_of_its_plate(fight):
    fight("set 2 ability=multitype item=earth-plate; use 1 thunder-shock 2 roll=15")
    assert fight.row(2, "hp") == 100


def test_a_shedinja_always_has_wonder_guard(duel):
    duel(*["add shedinja"] * 6)
    assert {duel.row(row, "ability") for row in range(3, 9)} == {"wonder-guard"}


@pytest.mark.parametrize(("ability", "hp"), [("wonder-guard", 200), ("multiscale", 190)])
def test_typed_damage_by_hand_meets_an_ability(fight, ability, hp):
    fight(f"set 2 ability={ability} hp=200; hit 2 20 fire")
    assert fight.row(2, "hp") == hp


@pytest.mark.parametrize("edition", ["duel", "duel_2018"])
def test_trace_asks_for_an_unknown_ability_and_then_copies_it(request, edition):
    gm = request.getfixturevalue(edition)
    gm("trainer Ann lv=5; add rattata name=X lv=5 owner=ann")
    assert "needs to know X's ability" in gm("set 1 ability=trace").text
    gm("set X ability=levitate; set X moves=mud-slap; use X mud-slap 1 roll=15")
    assert gm.row(1, "hp") == 100


@pytest.mark.parametrize("ability", ["heavy-metal", "fur-coat", "friend-guard", "storm-drain"])
def test_a_guard_is_not_spent_with_no_move_to_answer(fight, ability):
    fight(f"set 2 ability={ability}")
    assert "no move" in fight.refusal(f"use 2 {ability} 1")
