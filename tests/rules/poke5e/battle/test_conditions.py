"""Statuses and D&D's conditions, as they change rolls. +5 hits AC 12 on 14 faces of 20, and +2 fails DC 13 on 10."""

import pytest

from tests.rules.poke5e.battle.conftest import begin

PLAIN, ADVANTAGE, DISADVANTAGE = 0.7, 0.91, 0.49
MOVES = (
    "define move Jab type=normal damage=1d8 attack=melee",
    "define move Dart type=normal damage=1d8 attack=ranged",
    "define move Sweep type=normal damage=1d8 save=dex",
    "define move Focus type=normal damage=1d8 save=wis",
    "set 1,2 moves=jab,dart,sweep,focus",
)


@pytest.fixture
def fight(house_duel):
    house_duel(*MOVES)
    return house_duel


@pytest.fixture
def fight_2018(gm):
    gm("new Classic 5e-2018")
    begin(gm)(*MOVES)
    return gm


@pytest.mark.parametrize(
    ("status", "its_attack", "melee", "ranged", "fails_dex", "fails_wis"),
    [
        ("blinded", DISADVANTAGE, ADVANTAGE, ADVANTAGE, 0.5, 0.5),
        ("frightened", DISADVANTAGE, PLAIN, PLAIN, 0.5, 0.5),
        ("grappled", DISADVANTAGE, PLAIN, PLAIN, 0.5, 0.5),
        ("invisible", ADVANTAGE, DISADVANTAGE, DISADVANTAGE, 0.5, 0.5),
        ("prone", DISADVANTAGE, ADVANTAGE, DISADVANTAGE, 0.5, 0.5),
        ("restrained", DISADVANTAGE, ADVANTAGE, ADVANTAGE, 0.75, 0.5),
        ("incapacitated", None, PLAIN, PLAIN, 0.5, 0.5),
        ("stunned", None, ADVANTAGE, ADVANTAGE, 1, 0.5),
        ("unconscious", None, ADVANTAGE, ADVANTAGE, 1, 0.5),
        ("asleep", None, ADVANTAGE, ADVANTAGE, 0.75, 0.75),
        ("frozen", None, ADVANTAGE, ADVANTAGE, 0.75, 0.5),
        ("paralyzed", PLAIN, PLAIN, PLAIN, 0.75, 0.5),
        ("poisoned", DISADVANTAGE, PLAIN, PLAIN, 0.5, 0.5),
        ("badly-poisoned", DISADVANTAGE, PLAIN, PLAIN, 0.5, 0.5),
        ("flinched", DISADVANTAGE, PLAIN, PLAIN, 0.75, 0.75),
    ],
)
def test_what_each_changes(fight, status, its_attack, melee, ranged, fails_dex, fails_wis):
    fight(f"status 2 {status}")

    chances = [fight.preview(f"use 1 {move} 2", "chance") for move in ("jab", "dart", "sweep", "focus")]
    assert chances == pytest.approx([melee, ranged, fails_dex, fails_wis])
    if its_attack is None:
        assert "cannot act" in fight.refusal("use 2 jab 1")
    else:
        assert fight.preview("use 2 jab 1", "chance") == pytest.approx(its_attack)


def test_any_advantage_cancels_any_number_of_disadvantages(fight):
    fight("status 1 poisoned; status 1 frightened; status 2 restrained")

    assert fight.preview("use 1 jab 2", "chance") == pytest.approx(PLAIN)


def test_the_targets_of_one_that_flinched_save_with_advantage(fight):
    assert fight.result("status 1 flinched; preview use 1 focus 2", "chance") == pytest.approx(0.25)


def test_a_grapple_hampers_no_attack_in_2018(fight_2018):
    assert fight_2018.result("status 1 grappled; preview use 1 jab 2", "chance") == pytest.approx(PLAIN)


def test_a_burn_keeps_the_lower_damage_roll(fight):
    """Only an 8 on the d8, + 2, deals 10. A critical's 2d8 reach 8 in 43 ways of 64."""
    fight("set 2 hp=10/200; status 1 burned")

    expected = 13 / 20 * (1 / 8) ** 2 + 1 / 20 * (43 / 64) ** 2
    assert fight.preview("use 1 jab 2", "faint_chance") == pytest.approx(expected)


def test_a_turn_lost_to_paralysis_leaves_it_open_until_its_next(fight):
    fight("status 2 paralyzed; next roll=1")
    assert "cannot act" in fight.refusal("use 2 jab 1")
    assert fight.result("next; preview use 1 jab 2", "chance") == pytest.approx(ADVANTAGE)

    assert "ends" not in fight("next roll=2").text
    assert fight.preview("use 1 jab 2", "chance") == pytest.approx(PLAIN)


@pytest.mark.parametrize(("face", "target"), [(1, 2), (2, 1)])
def test_the_struggle_that_confusion_brings_is_the_whole_turn_and_settles_its_due(fight, face, target):
    fight(f"status 2 confused; next roll={face}")
    assert f"use 2 struggle {target}" in fight.state("due")["struggle:2"]
    assert "must Struggle" in fight.refusal("use 2 jab 1")

    assert fight.result(f"use 2 struggle {target} roll=15", "dealt") == 2 + 2
    assert fight.dues() == []
    assert "lost this turn" in fight.refusal("use 2 jab 1")


@pytest.mark.parametrize("status", ["asleep", "frozen dc=30", "stunned"])
def test_confusion_compels_no_struggle_from_a_row_that_cannot_act(fight, status):
    fight(f"status 2 confused; next roll=1; status 2 {status}")

    assert "struggle:2" not in fight.dues()


def test_a_struggle_against_itself_cannot_miss_or_go_elsewhere(fight):
    fight("status 2 confused; next roll=1")

    assert "against itself" in fight.refusal("use 2 struggle 1")
    assert fight.preview("use 2 struggle 2", "chance") == 1


@pytest.mark.parametrize("ending", ["next; next roll=5", "cure 2 confused"])
def test_a_turn_lost_to_confusion_is_lost_and_no_other(fight, ending):
    fight("status 2 confused; next roll=3")
    for move in ("jab", "struggle"):
        assert "lost this turn to confusion" in fight.refusal(f"use 2 {move} 1")

    assert fight.result(f"{ending}; use 2 jab 1 roll=15", "success")


def test_the_charmed_cannot_struggle_against_their_charmer(fight):
    fight("status 2 charmed by=1")

    assert "charmed by U" in fight.refusal("use 2 struggle 1")


@pytest.mark.parametrize("move", ["jab", "sweep", "struggle"])
def test_a_move_at_the_fainted_is_refused(fight, move):
    fight("faint 2")

    assert "V has fainted" in fight.refusal(f"use 1 {move} 2")


def test_a_thaw_is_a_recovery_like_any_other(fight):
    fight("status 2 frozen by=1; hit 2 1 fire")

    assert "just recovered" in fight.refusal("status 2 frozen by=1")


def test_struggle_may_be_ranged(fight):
    fight("status 2 prone")

    assert fight.preview("use 1 struggle 2", "chance") == pytest.approx(ADVANTAGE)
    assert fight.preview("use 1 struggle 2 pick=ranged", "chance") == pytest.approx(DISADVANTAGE)


def test_a_preview_gives_the_save_that_follows_a_hit(fight):
    fight("define move Trip damage=1d8 attack=melee save=str status=prone; set 1 moves=trip")

    assert "prone unless it passes STR DC 13 (50%)" in fight("preview use 1 trip 2").text


def test_tera_changes_what_it_is_immune_to_and_keeps_its_old_stab(fight):
    fight("status 2 tera type=fire")

    assert "immune" in fight.refusal("status 2 burned")
    assert fight.preview("use 2 jab 1", "damage_bonus") == 2 + 3


def test_tera_doubles_stab_where_the_types_match(fight):
    assert fight.result("status 2 tera type=normal; preview use 2 jab 1", "damage_bonus") == 2 + 2 * 3


def test_a_z_move_is_one_move(fight):
    fight("status 1 z-move")
    assert fight.preview("use 1 jab 2", "chance", "damage_dice", "damage_bonus") == (1, "2d8", 4)
    assert fight.preview("use 1 focus 2", "save_dc") == 18

    assert fight.result("use 1 jab 2 roll=1 damage=9", "dealt") == 13
    assert fight.statuses(1) == []
    assert "long rest" in fight.refusal("status 1 z-move")


@pytest.mark.parametrize("ending", ["end", "cure 2 dynamax"])
def test_dynamax_takes_its_temporary_hp_with_it(fight, ending):
    fight("trainer Ann lv=5 init=1; set 2 owner=ann; status 2 dynamax")
    assert fight.row(2, "temp_hp") == 100

    fight(ending)
    assert (fight.row(2, "temp_hp"), fight.statuses(2)) == (0, [])


def test_mega_in_2018_lasts_five_rounds(fight_2018):
    fight_2018("status 2 mega", *["next; next"] * 4)
    assert fight_2018.row(2, "ac", "temp_hp") == (15, 10)

    fight_2018("next; next")
    assert fight_2018.row(2, "ac", "temp_hp") == (12, 0)


def test_legendary_options_share_a_count_that_players_do_not_see(fight):
    fight("set 2 legendary=2; use 1 focus 2 theirs=1 damage=8; use 2 grit")
    assert fight.row(2, "hp") == 100 - 10 // 2
    fight("use 2 resistance")
    assert fight.row(2, "hp") == 100 - 10 // 2 // 2

    fight("use 1 jab 2 roll=15")
    assert "no use" in fight.refusal("use 2 resistance")
    assert "legendary" not in str(fight.players()).lower()


def test_the_card_names_the_type_that_tera_gave(fight):
    assert "Fire for now, and not Normal" in fight.page("status 2 tera type=fire; show 2")


def test_typed_damage_by_hand_is_absorbed(fight):
    fight("set 2 ability=volt-absorb; hit 2 10 electric")

    assert fight.row(2, "hp") == 105


def test_a_status_by_hand_goes_by_the_types_that_a_row_has_now(house_duel):
    house_duel("set 2 types=fire; status 2 tera type=electric")

    assert "Electric type" in house_duel.refusal("status 2 paralyzed")
    assert "is burned" in house_duel("status 2 burned").text
    assert "Electric" in house_duel.page("show 2").splitlines()[0]


def test_a_card_gives_the_scores_that_count_now(duel):
    assert "STR 24 DEX 14" in duel.page("set 1 hp=200/200 moves=belly-drum; use 1 belly-drum; show 1")


def test_a_stunned_row_cannot_break_out_of_ice(house_duel):
    house_duel("status 2 frozen dc=5; status 2 stunned")

    assert house_duel.preview("check 2 !", "chance") == 0
    assert house_duel.result("check 2 20 !", "success") is False
    assert "frozen" in house_duel.statuses(2)


def test_json_gives_the_types_that_count_now(fight):
    fight("status 2 tera type=fire")
    assert list(fight.row(2, "types")) == ["fire"]

    fight("cure 2 tera")
    assert list(fight.row(2, "types")) == ["normal"]


def test_a_word_for_many_passes_over_the_fainted(fight):
    fight("add rattata name=W hp=9; faint w; trainer Ann; set 1 owner=ann")

    assert "uses Sweep on V." in fight("use 1 sweep wild").text
