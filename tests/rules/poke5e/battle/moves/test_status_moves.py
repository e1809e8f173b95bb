"""Moves that deal no damage, where they meet other rules. Tackle is +5 for 1d12 + 2, and V's has 3 STAB."""

import pytest

from tests.rules.poke5e.battle.conftest import BODY


@pytest.fixture
def sides(duel):
    """V is Ann's, and so is W, which is in its ball."""
    duel(f"trainer Ann lv=5 hp=9 init=10; set 2 owner=ann; add rattata name=W {BODY} owner=ann")
    return duel


def test_concentrating_on_the_same_move_again_lets_the_first_target_go(duel):
    duel(f"add rattata name=W {BODY}; set 1 moves=growth; use 1 growth 2; use 1 growth 3")

    assert [list(duel.row(who, "effects")) for who in "VW"] == [[], ["growth"]]


@pytest.mark.parametrize("move", ["reflect", "growth"])
def test_a_copied_favor_is_not_given_to_the_foe_that_was_its_model(sides, move):
    sides(f"set 1 moves=copycat; set 2 moves={move}; use 2 {move}; cure 2 {move}; use 1 copycat 2")

    assert [list(sides.row(who, "effects")) for who in "UV"] == [[move], []]


def test_sleep_talk_does_not_shield_the_foe_that_it_was_aimed_at(sides):
    sides("set 1 moves=sleep-talk,water-sport; status 1 asleep; use 1 sleep-talk 2")

    assert [list(sides.row(who, "effects")) for who in "UV"] == [["water-sport"], []]


@pytest.mark.parametrize(("edition", "chance"), [("duel", 0.7), ("duel_2018", 0.35)])
def test_blindsight_sees_through_duplicates_only_in_2024(request, edition, chance):
    duel = request.getfixturevalue(edition)
    duel(f"add zubat name=Z {BODY} moves=tackle; set 1 moves=double-team; use 1 double-team")

    assert duel.preview("use Z tackle 1", "chance") == pytest.approx(chance)


@pytest.mark.parametrize(
    ("line", "left"), [("hit 1 6 fire", (75, 25 - 6)), ("use 1 take-down 2 roll=15 damage=10 dice=20", (75 - 3, 25))]
)
def test_a_substitute_takes_a_typed_hit_as_typeless_and_no_recoil(duel, line, left):
    duel("set 1 moves=substitute,take-down con=30; temp 1 40; use 1 substitute", line)

    assert duel.row(1, "hp", "temp_hp") == left


def test_psych_up_keeps_a_belly_drum_at_any_hp(duel):
    duel("set 1 moves=psych-up,tackle hp=200/200; set 2 moves=belly-drum hp=200/200")
    duel("use 2 belly-drum; use 1 psych-up 2")

    assert duel.preview("use 1 tackle 2", "to_hit") == 5 + 5


def test_charm_is_a_change_that_can_be_turned_round(duel):
    duel("set 1 moves=charm,topsy-turvy; set 2 moves=tackle; use 1 charm 2 theirs=2; use 1 topsy-turvy 2 theirs=2")

    assert duel.preview("use 2 tackle 1", "to_hit") == 5 + 3


def test_mist_does_not_keep_transform_from_a_lower_ac(duel):
    duel("set 1 moves=mist,transform; set 2 ac=9; use 1 mist; use 1 transform 2")

    assert duel.row(1, "ac") == 9


def test_mean_look_holds_against_a_move_that_switches(sides):
    sides("set 1 moves=mean-look; set 2 moves=u-turn,baton-pass; use 1 mean-look 2; check 2 2; use 2 u-turn 1 roll=15")

    assert sides.row("V", "place") == "out"
    assert "Mean Look" in sides.refusal("use 2 baton-pass")


def test_a_named_target_of_perish_song_takes_the_first_die(duel):
    duel("set 1 moves=perish-song; use 1 perish-song 2 theirs=2,20")
    duel(*["next"] * 5)
    assert duel.row(2, "hp") == 100

    duel("next")
    assert [duel.row(who, "hp") for who in "UV"] == [100, 0]


def test_conversion_2_answers_the_blow_and_not_a_later_move(duel):
    duel("set 1 moves=conversion-2; set 2 moves=ember,agility; next; use 2 ember 1 roll=15; use 2 agility; next")

    assert "water" in duel.refusal("use 1 conversion-2 type=dark")


def test_teatime_costs_an_action_even_for_a_berry_that_would_do_nothing(duel):
    duel("set 1 moves=teatime; set 2 item=occa-berry moves=tackle; use 1 teatime 2 theirs=2; next")
    assert duel.dues() == ["eat:2"]

    duel("use 2 eat-berry")
    assert (duel.row(2, "item", "effects", "spent"), duel.dues()) == ((None, {}, ("action",)), [])


def test_clangorous_soul_takes_the_real_dice(duel):
    duel("set 1 moves=clangorous-soul; use 1 clangorous-soul damage=9")

    assert duel.row(1, "hp", "ac") == (91, 13)


def test_happy_hour_doubles_the_prize(sides):
    sides("trainer Joe lv=3 hp=9 foe; set 1 owner=joe; set 2 moves=happy-hour; hit 1 200")
    assert "× ₽100" in sides("end").text

    sides("undo; use 2 happy-hour")
    assert "× ₽200" in sides("end").text


@pytest.mark.parametrize(
    ("line", "words"),
    [
        ("preview use 1 sing 2", "7d8 HP fall asleep, V 0%"),
        ("preview use 1 memento 2", "its user faints"),
        ("preview use 1 substitute", "25 HP"),
        ("use 1 spider-web 2 roll=15", "STR save, DC 13"),
    ],
)
def test_the_gm_is_told_the_odds_the_cost_and_the_way_out(duel, line, words):
    duel("set 1 moves=sing,memento,substitute,spider-web")

    assert words in duel(line).text


def test_an_effect_that_needs_a_choice_is_not_given_by_hand(duel):
    assert "choice" in duel.refusal("status 1 camouflage")


def test_rest_heals_its_user_whoever_is_named(duel):
    duel("set 1 moves=rest; use 1 rest 2 damage=20")

    assert [duel.row(who, "hp") for who in "UV"] == [100 + 20 + 2, 100]


def test_acid_armor_costs_its_user_nothing(duel):
    duel("set 1 moves=acid-armor; use 1 acid-armor")

    assert duel.row(1, "hp", "ac") == (100, 14)


def test_bad_poison_takes_what_its_due_says(duel):
    duel("set 1 lv=; status 1 badly-poisoned; next; next; next; set 1 lv=5")
    assert "loses 6 HP" in duel.page("show")

    duel("check 1")
    assert duel.row(1, "hp") == 100 - 6


def test_a_moves_text_has_the_dice_of_its_users_level(duel):
    duel("set 1 moves=ember")
    duel.workspace.selected = 1
    text = duel.page("help ember")

    assert duel.preview("use 1 ember 2", "damage_dice") == "1d12"
    assert ("1d12 + MOVE" in text, "1d6 + MOVE" in text) == (True, False)


def test_heart_swap_takes_a_doubled_stab(duel):
    duel("set 1 moves=heart-swap,tackle types=normal; set 2 moves=calm-mind,tackle")
    duel("use 2 calm-mind; use 1 heart-swap 2 theirs=2")

    assert [duel.preview(line, "damage_bonus") for line in ("use 1 tackle 2", "use 2 tackle 1")] == [2 + 6, 2 + 3]
