"""Reactions, on the published moves. V's Tackle is 1d12 + 2 MOVE + 3 STAB."""

import pytest

from tests.rules.poke5e.battle.conftest import BODY

TACKLE = "use 2 tackle 1 roll=10 damage=6"


@pytest.fixture
def fight(duel):
    duel("set 2 moves=tackle,ember,thunder-wave,double-kick,flamethrower,synthesis,acid-armor !")
    return duel


@pytest.fixture
def three(fight):
    fight(f"add rattata name=W init=5 types=bug {BODY}")
    return fight


def give_to_ann(gm, rows):
    gm(f"trainer Ann lv=5 init=1; set {rows} owner=ann")


def hp(gm, *rows):
    return [gm.row(row, "hp") for row in rows]


def pp(gm, row, move):
    return gm.row(row, "pp")[move]


def test_protect_is_sure_once_and_then_needs_16(fight):
    fight(f"set 1 moves=protect; {TACKLE}; use 1 protect")
    assert hp(fight, 1) == [100]

    fight(TACKLE)
    assert fight.preview("use 1 protect", "chance") == 0.25
    fight("use 1 protect roll=15")
    assert hp(fight, 1) == [89]

    fight(f"{TACKLE}; use 1 protect roll=16")
    assert hp(fight, 1) == [89]


def test_protect_cannot_stop_a_natural_20_but_stops_the_attack_beside_it(fight):
    fight("set 1 moves=protect types=water; use 2 tackle 1 roll=20 damage=6")
    assert "natural 20" in fight.refusal("use 1 protect")

    fight("set 1 hp=100; use 2 double-kick 1 roll=10,20 damage=3,7; use 1 protect")
    assert hp(fight, 1) == [100 - (7 + 2)]


def test_protect_takes_back_a_status_and_a_save_that_waits(fight):
    fight("set 1 moves=protect,detect; use 2 thunder-wave 1 theirs=1; use 1 protect")
    assert fight.statuses(1) == []

    give_to_ann(fight, 1)
    fight("use 2 flamethrower 1; use 1 detect")
    assert (hp(fight, 1), fight.dues()) == ([100], [])


def test_undo_takes_back_a_reaction_and_leaves_the_move_open(fight):
    fight(f"set 1 moves=protect,shelter; {TACKLE}; use 1 protect; undo")
    assert hp(fight, 1) == [89]

    fight("use 1 shelter")
    assert fight.row(1, "hp", "ac") == (100, 17)


def test_endure_undoes_a_faint(fight):
    fight(f"set 1 moves=endure hp=5; status 1 poisoned; {TACKLE}; use 1 endure")

    assert (hp(fight, 1), fight.statuses(1)) == ([1], ["poisoned"])


def test_withdraw_is_only_for_a_hit_that_it_would_turn(fight):
    fight("set 1 moves=withdraw; use 2 tackle 1 roll=9 damage=6")

    assert "would not" in fight.refusal("use 1 withdraw")


def test_two_reactions_in_a_row_both_count(three):
    three("set 1 moves=withdraw; set 3 moves=baby-doll-eyes; use 2 tackle 1 roll=15 damage=6")
    three("use 3 baby-doll-eyes roll=8")
    assert hp(three, 1) == [89]

    three("use 1 withdraw")
    assert hp(three, 1) == [100]
    assert three.refusal("use 3 baby-doll-eyes")


def test_lucky_chant_asks_for_the_plain_dice(three):
    three("set 3 moves=lucky-chant; use 2 tackle 1 roll=20 damage=20")
    assert "1d12" in three.refusal("use 3 lucky-chant")

    three("use 3 lucky-chant damage=9")
    assert hp(three, 1) == [100 - (9 + 5)]


def test_wide_guard_halves_damage_whose_saves_still_wait(three):
    three("set 1 moves=wide-guard; set 1,3 types=normal")
    give_to_ann(three, "1,3")
    three("send 3")
    three("use 2 flamethrower 1,3 damage=10; use 1 wide-guard; check 1 7; check 3 8")

    assert hp(three, 1, 3) == [100 - 12 // 2, 100 - 12 // 2 // 2]
    assert three.row(3, "effects") == {}


def test_quick_guard_is_for_the_first_turn(fight):
    fight(f"set 1 moves=quick-guard; {TACKLE}; use 1 quick-guard; next; {TACKLE}")

    assert hp(fight, 1) == [89]
    assert "first turn" in fight.refusal("use 1 quick-guard")


def test_shields_that_answer_a_melee_attacker(fight):
    fight(f"set 1 moves=spiky-shield,obstruct,silk-trap,baneful-bunker; {TACKLE}; use 1 spiky-shield")
    fight(f"{TACKLE}; use 1 baneful-bunker; {TACKLE}; use 1 obstruct theirs=10; {TACKLE}; use 1 silk-trap theirs=1")

    assert hp(fight, 1, 2) == [100, 97]
    assert set(fight.statuses(2)) == {"poisoned", "flinched", "restrained"}


def test_kings_shield_lasts_until_its_turn(fight):
    fight(f"set 1 moves=kings-shield; next; {TACKLE}; use 1 kings-shield; {TACKLE}; next; {TACKLE}")

    assert hp(fight, 1) == [89]


def test_a_sucker_punch_that_faints_stops_the_attack(fight):
    fight(f"set 1 moves=sucker-punch; set 2 hp=3; {TACKLE}; use 1 sucker-punch roll=12 damage=5")

    assert hp(fight, 1, 2) == [100, 0]


def test_revenge_keeps_its_amount_when_it_is_answered_in_turn(fight):
    fight(f"set 1 moves=revenge; set 2 moves=tackle,noble-roar; {TACKLE}; use 1 revenge roll=15,15")
    assert hp(fight, 2) == [100 - 11 * 2]

    fight("use 2 noble-roar")
    assert hp(fight, 2) == [100 - 11 * 2]


def test_captivate_waits_for_a_players_save(fight):
    give_to_ann(fight, 2)
    fight(f"set 1 moves=captivate gender=female; set 2 gender=male; {TACKLE}; use 1 captivate")
    assert (hp(fight, 1), fight.dues()) == ([89], ["save:2"])

    fight("check 2 10")
    assert (hp(fight, 1), fight.dues()) == ([100], [])


def test_torment_and_encore_remember_the_move_through_a_players_save(fight):
    give_to_ann(fight, 2)
    fight(f"set 1 moves=torment,encore; next; {TACKLE}; use 1 torment; check 2 1")
    assert "tormented" in fight.refusal(TACKLE)

    fight("use 2 ember 1 roll=2; use 1 encore theirs=1")
    assert "Encore" in fight.refusal("use 2 synthesis")


def test_spite_and_grudge_drain_pp(fight):
    fight(f"set 1 moves=spite,grudge; set 2 pp.tackle=10; {TACKLE}; use 1 spite theirs=1 dice=6")
    assert pp(fight, 2, "tackle") == 10 - 1 - 6

    fight(f"set 1 hp=1; {TACKLE}; use 1 grudge theirs=1")
    assert (pp(fight, 2, "tackle"), hp(fight, 1)) == (0, [0])


def test_mirror_coat_softens_or_sends_back(fight):
    fight("set 1 moves=mirror-coat types=normal; use 2 ember 1 roll=10 damage=6; use 1 mirror-coat damage=5")
    assert hp(fight, 1, 2) == [100 - (8 - 7), 100]

    fight("use 2 ember 1 roll=10 damage=6; use 1 mirror-coat damage=7,4 roll=10")
    assert hp(fight, 1, 2) == [99, 100 - (4 + 2)]


def test_follow_me_draws_the_move(three):
    three(f"set 3 moves=follow-me; {TACKLE}; use 3 follow-me theirs=1")

    assert hp(three, 1, 3) == [100, 89]


def test_me_first_copies_with_twice_the_dice_and_spends_only_its_own_pp(fight):
    fight(f"set 1 moves=me-first,shelter pp.me-first=3; {TACKLE}; use 1 me-first roll=12,12 damage=20; use 1 shelter")

    assert (hp(fight, 1, 2), pp(fight, 1, "me-first")) == ([100, 100 - 22], 2)


def test_healing_can_be_snatched_or_blocked(fight):
    fight("set 1 moves=snatch,heal-block; use 2 synthesis damage=9; use 1 snatch theirs=1")
    assert hp(fight, 1, 2) == [111, 100]

    fight("use 2 synthesis damage=9; use 1 heal-block")
    assert hp(fight, 2) == [100]


def test_strength_sap_turns_a_boost_into_healing(fight):
    fight("set 1 moves=strength-sap; use 2 acid-armor; use 1 strength-sap damage=7")

    assert (hp(fight, 1), fight.row(2, "ac")) == ([109], 12)


def test_a_status_can_be_reflected_or_shaken_off(fight):
    fight("set 1 moves=magic-coat,take-heart; use 2 thunder-wave 1 theirs=1; use 1 magic-coat; use 1 take-heart")

    assert (fight.statuses(1), fight.statuses(2)) == ([], ["paralyzed"])


def test_a_trap_is_offered_when_a_pokemon_comes_in(three):
    three("set 1 moves=toxic-spikes")
    give_to_ann(three, "2,3")
    assert "use 1 toxic-spikes" in three("send w").text

    three("use 1 toxic-spikes w theirs=6")
    assert three.statuses("w") == ["badly-poisoned"]


def test_swords_are_spent_after_a_hit_that_they_helped(fight):
    fight("set 1 moves=swords-dance,tackle; use 1 swords-dance; use 1 tackle 2 roll=4 damage=6")
    fight("use 1 swords-dance pick=2")

    assert hp(fight, 2) == [100 - (6 + 2 + 2 * 2)]
    assert fight.preview("use 1 tackle 2", "to_hit") == 6


def test_a_shell_trap_is_set_once_and_spent(fight):
    fight("set 1 moves=shell-trap; use 1 shell-trap")
    assert "already set" in fight.refusal("use 1 shell-trap")

    fight(f"{TACKLE}; use 1 shell-trap theirs=20,1 damage=10")
    assert (hp(fight, 2), fight.row(1, "effects")) == ([88], {})


def test_an_ally_adds_a_die_to_round(three):
    three("set 1,3 moves=round; use 1 round 2 theirs=1 damage=10; use 3 round damage=25")

    assert hp(three, 2) == [100 - 27]


def test_block_stops_a_switch_and_a_move_that_switches(three):
    give_to_ann(three, "2,3")
    three("set 1 moves=block; set 2 moves=u-turn; use 1 block 2")
    assert "Block" in three.refusal("send 3 for=2")

    three("use 2 u-turn 1 roll=15")
    assert three.row(2, "place") == "out"


def test_shed_tail_takes_its_own_damage_and_switches(three):
    give_to_ann(three, "1,3")
    three(f"set 1 moves=shed-tail; {TACKLE}; use 1 shed-tail dice=1,2")

    assert (hp(three, 1), three.row(3, "place")) == ([97], "out")


def test_no_guard_answers_hyperspace_fury(fight):
    fight("set 1 moves=protect; set 2 moves=hyperspace-fury; use 2 hyperspace-fury 1")

    assert "cannot be used against" in fight.refusal("use 1 protect")


def test_a_reaction_outlasts_a_restart_and_a_players_save(fight):
    give_to_ann(fight, 1)
    fight("set 1 moves=endure hp=3; use 2 flamethrower 1 damage=10; check 1 9")
    fight.restart()
    fight("use 1 endure")

    assert hp(fight, 1) == [1]
