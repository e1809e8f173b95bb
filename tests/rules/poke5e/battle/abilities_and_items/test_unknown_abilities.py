"""What is said where an ability is not known, or is passed over."""

import pytest


@pytest.fixture
def fight(duel):
    duel("trainer Ann lv=5; set 1 moves=pound,mud-slap,thunder-wave")
    return duel


def test_guts_is_named_only_once_it_would_count(fight):
    fight("add rattata name=X lv=5 owner=ann moves=pound")
    assert "unknown" not in fight("preview use X pound 1").text
    fight("status X burned")
    assert "X's ability is unknown, and Guts could change this" in fight("preview use X pound 1").text


def test_a_targets_possible_immunity_is_named_for_its_own_type_of_move(fight):
    fight("add bronzor name=X lv=5 owner=ann")
    assert "Levitate could" in fight("preview use 1 mud-slap X").text
    assert "unknown" not in fight("preview use 1 pound X").text


def test_a_possible_answer_to_a_status_is_named(fight):
    fight("add abra name=X lv=5 owner=ann")
    assert "Synchronize could" in fight("preview use 1 thunder-wave X").text


def test_exact_damage_names_the_ability_that_it_passed_over(duel):
    assert "Multiscale did not act" in duel("set 2 ability=multiscale hp=200; hit 2 20").text
    assert duel.row(2, "hp") == 180


def test_ogerpon_embodies_its_aspect_while_it_has_tera(duel):
    duel("add ogerpon lv=5 moves=pound")
    before = duel("preview save 3 dex").result["bonus"]
    duel("status 3 tera type=grass")
    assert duel("preview save 3 dex").result["bonus"] == before + 2  # DEX 19 becomes 23.
    duel("cure 3 tera")
    assert duel("preview save 3 dex").result["bonus"] == before


def test_overgrow_doubles_the_stab_of_damage_over_time(duel):
    duel("set 1 types=grass moves=leech-seed ability=overgrow hp=50; use 1 leech-seed 2 roll=15; next; next dice=1,1")
    assert duel.row(2, "hp") == 100 - 2 - 2 * 3
