"""Medicines, berries and held items, with the real texts."""

import pytest


@pytest.fixture
def fight(duel):
    """V is Ann's, who is row 3."""
    duel("trainer Ann lv=5 init=1; set 2 owner=ann; set 1,2 moves=pound,ember,water-gun,thunder-wave")
    return duel


def test_a_medicine_is_counted_and_costs_its_trainers_action(fight):
    fight("bag ann potion 1; use ann potion damage=5")

    assert (fight.row(2, "hp"), fight.row(3, "bag"), fight.row(3, "spent")) == (107, {"potion": 0}, ("action",))
    assert "no Potion left" in fight.refusal("use ann potion")


def test_only_a_revive_raises_the_fainted(fight):
    assert "has not fainted" in fight.refusal("use ann revive 2")
    fight("hit 2 100")
    assert "needs a Revive" in fight.refusal("use ann potion 2")

    fight("use ann revive 2 damage=3")
    assert fight.row(2, "hp", "fainted") == (5, False)


def test_a_max_potion_takes_ten_minutes(fight):
    fight("use ann max-potion 2; next; next")
    assert fight.row(2, "hp") == 100
    fight("end")
    assert fight.row(2, "hp") == 170


def test_an_ether_asks_which_move_only_when_several_lack_pp(fight):
    fight("set 2 pp.ember=1; use ann ether 2")
    assert fight.row(2, "pp")["ember"] == 6
    fight("set 2 pp.pound=18")
    assert "pound or ember" in fight.refusal("use ann ether 2")
    fight("use ann ether 2 pick=po")
    assert fight.row(2, "pp")["pound"] == 20


def test_x_accuracy_lasts_three_attacks(fight):
    fight("use ann x-accuracy 2")

    chances = [fight.result("use 2 pound 1", "chance") for _ in range(4)]
    assert chances == pytest.approx([0.91, 0.91, 0.91, 0.7])


def test_one_candy_at_a_time(fight):
    fight("use ann tough-candy 2")
    assert fight.row(2, "ac") == 13
    fight("use ann health-candy 2")
    assert fight.row(2, "ac", "temp_hp") == (12, 20)


def test_three_vitamins_in_a_life(fight):
    fight("use ann protein 2; use ann protein 2; rest; use ann iron 2")

    assert (fight.row(2, "scores")["str"], fight.row(2, "scores")["dex"]) == (16, 15)
    assert "three vitamins" in fight.refusal("use ann zinc 2")


def test_a_berry_halves_a_blow_even_one_that_felled_its_holder(fight):
    fight("set 2 item=occa-berry hp=8/200")

    assert "use 2 occa-berry" in fight("use 1 ember 2 roll=15 damage=9").text
    fight("use 2 occa-berry")
    assert fight.row(2, "hp", "fainted", "item") == (8 - 11 // 2, False, None)
    assert fight.row(1, "pp")["ember"] == 14
    fight("undo")
    assert fight.row(2, "hp", "item") == (0, "occa-berry")


def test_a_later_line_ends_the_chance_to_react(fight):
    fight("set 2 item=occa-berry; use 1 ember 2 roll=15 damage=9; note hm; hit 2 1")

    assert "no move just now" in fight.refusal("use 2 occa-berry")


def test_a_sleeper_can_eat_its_chesto_berry(fight):
    fight("set 2 item=chesto-berry; status 2 asleep; use 2 chesto-berry")

    assert fight.statuses(2) == []


@pytest.mark.parametrize(
    ("item", "move", "bonus"),
    [("charcoal", "ember", 5), ("charcoal", "pound", 2), ("muscle-band", "pound", 5), ("choice-band", "ember", 4)],
)
def test_held_items_add_to_damage(fight, item, move, bonus):
    fight(f"set 1 item={item}")

    assert fight.preview(f"use 1 {move} 2", "damage_bonus") == bonus


def test_a_choice_item_keeps_its_holder_to_one_move_through_its_next_turn(fight):
    fight("set 1 item=choice-band; use 1 pound 2; next; next; next")
    assert "kept to pound" in fight.refusal("use 1 ember 2")
    fight("next; next; next; use 1 ember 2")


def test_a_life_orb_costs_what_it_adds(fight):
    fight("set 1 item=life-orb")

    assert (fight.result("use 1 ember 2 roll=15 damage=6", "dealt"), fight.row(1, "hp")) == (11, 97)


def test_a_focus_sash_works_once_a_day(fight):
    fight("set 2 item=focus-sash hp=3/200")
    assert fight.preview("use 1 pound 2", "faint_chance") == 0

    fight("use 1 pound 2 roll=15")
    assert fight.row(2, "hp") == 1
    assert fight.preview("use 1 pound 2", "faint_chance") == pytest.approx(0.7)


def test_an_air_balloon_pops_and_is_mended_by_a_short_rest(fight):
    fight("set 2 item=air-balloon; hit 2 10 ground; hit 2 1; hit 2 10 ground")
    assert fight.row(2, "hp") == 89
    fight("rest short; hit 2 10 ground")
    assert fight.row(2, "hp") == 89


def test_leftovers_have_ten_charges_and_must_be_held(fight):
    assert "holds it" in fight.refusal("use ann leftovers 2")
    fight("set 2 item=leftovers", *["use 2 leftovers"] * 10)

    assert fight.row(2, "hp") == 130
    assert "no use" in fight.refusal("use 2 leftovers")


def test_an_assault_vest_forbids_moves_that_deal_no_damage(fight):
    fight("set 1 item=assault-vest")

    assert fight.row(1, "ac") == 13
    assert "only damaging moves" in fight.refusal("use 1 thunder-wave 2")


def test_a_foes_item_and_effects_of_it_are_not_shown_to_players(fight):
    fight("set 1 item=choice-band; use 1 pound 2 roll=15")

    assert "Choice" not in str(fight.players())


def test_a_stone_that_is_held_leaves_nothing_to_the_gm(fight):
    assert fight.result("set 1 item=fire-stone; use 1 pound 2", "manual") == ()


def test_a_medicine_that_we_have_no_rule_for_is_spent_and_left_to_the_gm(with_current_data):
    with_current_data("trainer Ann bag=fizz-tonic:2; add pebblit owner=ann")
    assert with_current_data.result("use ann fizz-tonic 2", "manual")
    assert with_current_data.row(1, "bag") == {"fizz-tonic": 1}


@pytest.mark.parametrize("item", ["revive", "ether", "protein", "oran-berry"])
def test_one_medicine_is_for_one_pokemon(fight, item):
    assert "enough for 1" in fight.refusal(f"use ann {item} 1,2")


def test_a_cure_with_nothing_to_cure_says_so(fight):
    assert "nothing that it cures" in fight("status 2 burned; use ann antidote 2").text
    assert fight.statuses(2) == ["burned"]


def test_a_trainer_drinks_as_a_bonus_action(fight):
    fight("set ann hp=5/20; use ann soda-pop ann")

    assert fight.row(3, "hp", "spent") == (15, ("bonus action",))


def test_a_revive_does_not_raise_the_dead(fight):
    fight("hit 2 100; hit 2 1; hit 2 1; hit 2 1")

    assert "is dead" in fight.refusal("use ann revive 2")


def test_an_ability_capsule_is_not_for_a_fight(fight):
    assert "long rest" in fight.refusal("use ann ability-capsule 2 pick=guts")


@pytest.mark.parametrize(
    ("berry", "line"),
    [("sitrus-berry", "hit 2 1"), ("rawst-berry", "status 2 burned"), ("rawst-berry", "use 1 ember 2 roll=19")],
)
def test_a_berry_is_offered_once_whatever_brings_its_moment(fight, berry, line):
    assert fight(f"set 2 item={berry}; {line}").text.count(f"use 2 {berry}") == 1


def test_a_leppa_berry_is_for_the_move_that_ran_out(fight):
    fight("set 1 item=leppa-berry pp.pound=3 pp.ember=1; use 1 ember 2; use 1 leppa-berry")

    assert (fight.row(1, "pp")["ember"], fight.row(1, "pp")["pound"]) == (10, 3)


def test_a_life_orb_counts_on_each_attack_and_not_on_struggle(fight):
    fight("set 1 item=life-orb moves=double-hit")

    assert fight.result("use 1 double-hit 2 roll=10,10 damage=8", "dealt") == 8 + 2 * (2 + 3)
    fight("use 1 struggle 2 roll=10")
    assert fight.row(1, "hp") == 100 - 2 * 3


@pytest.mark.parametrize(("item", "change"), [("life-orb", -3), ("shell-bell", 3)])
def test_an_item_acts_once_on_a_move_however_many_players_save(fight, item, change):
    fight(f"trainer Bo lv=5; add rattata owner=bo lv=5 hp=100; set 1 item={item} moves=dazzling-gleam")

    for uses in (1, 2):
        fight("use 1 dazzling-gleam 2,5 damage=8; check 2 2; check 5 2")
        assert fight.row(1, "hp") == 100 + uses * change


def test_a_big_root_adds_a_d12_to_a_drain(fight):
    fight("set 1 item=big-root moves=absorb; use 1 absorb 2 roll=10 damage=6 dice=7")

    assert fight.row(1, "hp") == 100 + 8 // 2 + 7


@pytest.mark.parametrize(("rolls", "damage", "dealt"), [("10,10", "4,4", 12 + 9), ("2,10", "4", 12)])
def test_a_bonus_for_once_a_move_goes_to_the_first_target_that_is_hit(fight, rolls, damage, dealt):
    """Each needle is 4 + 2 MOVE + 3 STAB."""
    fight("add rattata lv=5 hp=100 ac=12 ability=; set 1 item=silver-powder moves=twineedle")

    assert fight.result(f"use 1 twineedle 2,4 roll={rolls} damage={damage}", "dealt") == dealt


def test_typed_damage_by_hand_meets_held_items(fight):
    fight("set 2 item=eviolite; hit 2 10 fire")
    assert fight.row(2, "hp") == 93
    fight("set 2 item=focus-sash; hit 2 500 fire")
    assert fight.row(2, "hp") == 1


@pytest.mark.parametrize(("face", "statuses"), [(9, ["flinched"]), (10, [])])
def test_a_focus_band_stops_a_flinch_from_10(fight, face, statuses):
    fight(f"set 2 item=focus-band; set 1 moves=bite; use 1 bite 2 roll=19 dice={face}")

    assert fight.statuses(2) == statuses


def test_a_focus_band_never_refuses_the_gms_flinch(fight):
    fight("set 2 item=focus-band")

    for _ in range(8):
        assert "Focus Band" in fight("status 2 flinched").text
        fight("undo")


def test_a_smoke_ball_lets_a_trapped_holder_flee_but_not_be_recalled(fight):
    fight("set 2 item=smoke-ball; set 1 moves=mean-look; use 1 mean-look 2 theirs=1")

    assert "from leaving" in fight.refusal("recall 2")
    fight("flee 2")


def test_an_eject_button_is_not_offered_with_nobody_to_come_out(fight):
    assert "eject-button" not in fight("set 2 item=eject-button; use 1 pound 2 roll=15").text


@pytest.mark.parametrize(
    ("species", "item", "becomes"),
    [
        ("shaymin", "gracidea-flower", "Shaymin-Sky"),
        ("landorus-therian", "reveal-glass", "Landorus"),
        ("kyogre", "blue-orb", "Kyogre-Primal"),
        ("groudon", "red-orb", "Groudon-Primal"),
        ("giratina-altered-forme", "griseous-orb", "Giratina Origin Forme"),
        ("oricorio-baile-style", "pink-nectar", "Oricorio Pa'u Style"),
    ],
)
def test_an_item_changes_the_form_of_its_own_species(fight, species, item, becomes):
    fight(f"set 1 item={item}")
    assert "does nothing for U" in fight.refusal(f"use 1 {item}")

    assert fight.result(f"add {species} item={item}; use 4 {item}", "manual") == ()
    assert fight.row(4, "species") == becomes


def test_a_mirror_herb_copies_what_another_has_just_raised(fight):
    fight("set 2 item=mirror-herb; set 1 moves=hone-claws; use 1 hone-claws; use 2 mirror-herb")

    assert fight.preview("use 2 pound 1", "to_hit", "damage_bonus") == (5 + 1, 2 + 3)
    assert fight.row(2, "item") is None
