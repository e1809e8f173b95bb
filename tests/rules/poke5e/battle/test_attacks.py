"""Attack rolls and damage, with moves that each test defines."""

from fractions import Fraction

import pytest

from tests.rules.poke5e.battle.inventing import load


@pytest.fixture
def fight(house_duel):
    house_duel(
        "define move Jab type=water damage=1d12 attack=melee; define move Spit type=water damage=1d12 attack=ranged"
    )
    house_duel("set 1,2 moves=jab,spit")
    return house_duel


def learn(gm, definition):
    gm(f"define move Trick {definition}", "set 1 moves=trick")


@pytest.mark.parametrize(("face", "critical"), [(19, False), (20, True)])
def test_only_a_20_is_critical_unless_the_move_says_so(fight, face, critical):
    assert fight.result(f"use 1 jab 2 roll={face}", "critical") is critical


def test_a_wider_critical_range_hits_whatever_the_ac(fight):
    learn(fight, "damage=1d12 critical=18")
    fight("set 2 ac=40")

    assert fight.preview("use 1 trick 2", "chance") == pytest.approx(3 / 20)
    assert fight.result("use 1 trick 2 roll=18 damage=24", "critical", "dealt") == (True, 24 + 2)


def test_the_gm_can_call_a_critical(fight):
    assert fight.result("use 1 jab 2 roll=2 crit damage=20", "critical", "dealt") == (True, 22)


def test_a_burn_keeps_the_lower_of_two_damage_rolls(fight):
    fight("status 1 burned; set 2 hp=14/200")

    # Only a 12 fells it with a plain hit, which needs both rolls; a critical needs both of 2d12 to reach 12: 89/144.
    plain, critical = Fraction(13, 20) * Fraction(1, 12) ** 2, Fraction(1, 20) * Fraction(89, 144) ** 2
    assert fight.preview("use 1 jab 2", "faint_chance") == pytest.approx(float(plain + critical))


def test_a_burn_rolls_twice_and_deals_the_lower(fight):
    fight("status 1 burned")
    load(fight, 9, 4)

    assert fight.result("use 1 jab 2 roll=15", "dealt") == 4 + 2


def test_separate_attacks_each_add_move_and_share_one_stab(fight):
    learn(fight, "type=bug damage=1d6 attacks=3")

    assert fight.result("use 1 trick 2 roll=10,3,12 damage=7", "hits", "dealt") == (2, 7 + 2 * 2 + 3)
    assert fight.result("use 1 trick 2 roll=10,20,12 damage=1,12,6", "hits", "dealt") == (3, 19 + 3 * 2 + 3)


def test_separate_attacks_at_two_targets_need_a_sum_for_each(fight):
    learn(fight, "damage=1d6 attacks=2")
    fight("add rattata name=W hp=50 ac=12")

    assert "2 sums" in fight.refusal("use 1 trick 2,3 roll=10,10 damage=7")
    fight("use 1 trick 2,3 roll=10,10 damage=6,1")
    assert (fight.row(2, "hp"), fight.row(3, "hp")) == (92, 47)


CHAIN = (
    'damage=1d6 text="Make a melee attack, doing 1d6 + MOVE damage on a hit.'
    " After a hit, roll a d4."
    ' On a 3 or 4, hit again for 1d4 damage."'
)


@pytest.mark.parametrize(("d4s", "hits"), [("2", 1), ("3,2", 2), ("4,3,4,3", 5)])
def test_a_chain_goes_on_from_3_and_stops_after_four_more(fight, d4s, hits):
    learn(fight, CHAIN)

    assert fight.result(f"use 1 trick 2 roll=10 dice={d4s} damage={hits}", "hits", "dealt") == (hits, hits + 2)


def test_a_chains_further_hits_are_never_critical(fight):
    learn(fight, CHAIN)

    assert "2d6+1d4 cannot make 17" in fight.refusal("use 1 trick 2 roll=20 hits=2 damage=17")


@pytest.mark.parametrize(
    ("line", "chance"),
    [
        ("status 2 blinded", 0.91),
        ("status 1 blinded", 0.49),
        ("status 1 invisible", 0.91),
        ("status 2 invisible", 0.49),
        ("status 1 frightened", 0.49),
        ("status 1 poisoned", 0.49),
        ("status 1 flinched", 0.49),
        ("status 2 restrained", 0.91),
        ("status 2 frozen", 0.91),
        ("status 1,2 blinded", 0.7),
        ("status 1 poisoned; status 1 frightened; status 2 prone", 0.7),
        ("status 1 grappled by=2", 0.7),
        ("status 1 grappled", 0.49),
        ("status 1 blessed attack=+2", 0.8),
        ("status 2 shielded ac=+4", 0.5),
    ],
)
def test_conditions_change_the_chance_to_hit(fight, line, chance):
    fight(line)

    assert fight.preview("use 1 jab 2", "chance") == pytest.approx(chance)


def test_a_modifier_by_hand_is_a_labelled_term_that_ends_with_its_status(fight):
    fight("define status blessed attack=+1 damage=+2; status 1 blessed 1")

    reply = fight("use 1 jab 2 roll=6 damage=5")
    assert reply.result["dealt"] == 5 + 2 + 2
    assert "+ 1 blessed" in reply.text
    fight("next; next; next")
    assert fight.preview("use 1 jab 2", "to_hit", "damage_bonus") == (5, 2)


@pytest.mark.parametrize(("weather", "keeps"), [("rain", "the higher of two"), ("sun", "the lower of two")])
def test_weather_rolls_water_damage_twice(fight, weather, keeps):
    assert keeps in fight(f"scene {weather}; use 1 jab 2 roll=15").text


def test_keeping_the_higher_and_the_lower_cancel(fight):
    assert "of two" not in fight("scene rain; status 1 burned; use 1 jab 2 roll=15").text


def test_a_type_immunity_blocks_the_side_effect_too(fight):
    learn(fight, "type=normal damage=1d6 status=confused on=15")
    fight("set 2 types=ghost; use 1 trick 2 roll=19")

    assert (fight.row(2, "hp"), fight.statuses(2)) == (100, [])


def test_a_status_that_cannot_take_hold_is_skipped_with_its_reason(fight):
    learn(fight, "damage=1d6 status=burned")
    fight("status 2 poisoned")

    assert "not burned: it is already poisoned" in fight("use 1 trick 2 roll=19 damage=1").text
    assert fight.row(2, "hp") == 97


def test_a_freeze_has_its_freezers_dc(fight):
    learn(fight, "attack=ranged status=frozen")
    fight("use 1 trick 2 roll=19; next; next roll=10")
    assert fight.statuses(2) == ["frozen"]

    fight("next; next roll=11")  # 11 + 2 STR reaches 10 + 3 PB.
    assert fight.statuses(2) == []


def test_a_lost_turn_leaves_a_paralyzed_pokemon_helpless_until_its_next(fight):
    fight("status 2 paralyzed; next roll=1")
    assert "cannot act" in fight.refusal("use 2 jab 1")
    fight("next")
    assert fight.preview("use 1 jab 2", "chance") == pytest.approx(0.91)
    fight("next roll=2")
    assert fight.preview("use 1 jab 2", "chance") == pytest.approx(0.7)


def test_a_bare_ball_goes_at_the_last_wild_pokemon_that_a_move_hit(fight):
    fight("trainer Ash lv=9 handling=0; set 1,2 sr=1; use 1 jab 2 roll=15")

    assert "at V" in fight("preview ball").text


def test_what_a_text_says_beyond_its_phrases_is_left_to_the_gm_until_the_turn_ends(fight):
    learn(fight, 'text="Make a melee attack, doing 2d6 + MOVE damage on a hit. The target cannot sing until dawn."')

    assert fight.result("use 1 trick 2 roll=15 damage=7", "dealt", "manual") == (
        9,
        ("The target cannot sing until dawn.",),
    )
    assert fight.dues() == ["manual:1"]
    fight("next")
    assert fight.dues() == []


@pytest.mark.parametrize(
    ("sentence", "hp"),
    [
        ("Half the damage is recovered by the user.", 100 + 4),
        ("You take 1/4 of the damage in recoil.", 100 - 2),
    ],
)
def test_drain_and_recoil_are_shares_of_the_damage_whatever_hp_was_left(fight, sentence, hp):
    learn(fight, f'text="Make a melee attack, doing 2d6 + MOVE damage on a hit. {sentence}"')
    fight("set 2 hp=1/200; use 1 trick 2 roll=15 damage=7")

    assert fight.row(1, "hp") == hp


def test_mega_is_once_a_long_rest_and_ends_with_a_faint(fight):
    fight("status 1 mega; faint 1; revive 1")

    assert fight.row(1, "ac") == 12
    assert "already used mega" in fight.refusal("status 1 mega")


@pytest.mark.parametrize(
    ("tera", "move_type", "bonus"), [("bug", "bug", 8), ("water", "bug", 5), ("water", "water", 5)]
)
def test_tera_keeps_its_old_stab_and_doubles_a_match(fight, tera, move_type, bonus):
    learn(fight, f"type={move_type} damage=1d6")
    fight(f"status 1 tera type={tera}")

    assert fight.preview("use 1 trick 2", "damage_bonus") == bonus


def test_a_z_move_cannot_miss_and_is_then_spent(fight):
    fight("status 1 z-move")

    assert fight.result("use 1 jab 2 roll=1 damage=24", "dealt") == 24 + 2 * 2
    assert fight.statuses(1) == []


def test_dynamax_gives_its_hp_again(fight):
    fight("status 1 dynamax")

    assert fight.row(1, "temp_hp") == 100


def test_nothing_raises_struggle(fight):
    fight("status 1 mighty damage=+5")

    assert fight.result("use 1 struggle 2 roll=20", "dealt") == 2 + 2
