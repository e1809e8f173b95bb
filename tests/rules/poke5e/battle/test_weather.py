"""Weather and terrain, and the concentration that holds some of it."""

import pytest


@pytest.mark.parametrize(("weather", "type"), [("snow", "ice"), ("sandstorm", "rock")])
def test_some_weather_is_armour_for_a_type(house_duel, weather, type):
    house_duel(f"set 2 types={type}; scene {weather}")

    assert (house_duel.row(1, "ac"), house_duel.row(2, "ac")) == (12, 13)


@pytest.mark.parametrize(("weather", "chance"), [("sun", 15 / 64), ("rain", 1 / 64), ("fog", 1 / 8)])
def test_sun_and_rain_choose_between_two_fire_rolls(house_duel, weather, chance):
    """Only an 8 on the d8, + 2, deals 10."""
    house_duel(f"define move Flare type=fire damage=1d8 attack=none; set 1 moves=flare; set 2 hp=10; scene {weather}")

    assert house_duel.preview("use 1 flare 2", "faint_chance") == pytest.approx(chance)


def test_hail_has_stab_only_the_first_time_that_it_hurts_a_row(duel):
    duel("set 1 types=ice moves=hail; use 1 hail; next")
    assert duel.row(2, "hp") == 100 - 3 - 3

    duel("next; next")
    assert (duel.row(1, "hp"), duel.row(2, "hp")) == (100, 94 - 3)


def test_other_weather_ends_the_concentration_on_a_storm(duel):
    duel("set 1 moves=sandstorm; use 1 sandstorm; scene rain")

    assert duel.row(1, "concentrating") is None


@pytest.mark.parametrize(("damage", "needs"), [(21, 8), (22, 9), (70, 28)])
def test_the_dc_to_keep_concentrating_is_half_the_damage_from_10_to_30(duel, damage, needs):
    duel(f"trainer Ann lv=5 init=1; set 2 owner=ann moves=hail; use 2 hail; hit 2 {damage}")

    assert f"CON {needs + 2}" in duel.state("due")["concentration:2"]
    duel(f"check 2 {min(needs - 1, 20)}")
    assert duel.state("scene") == ()


def test_psychic_terrain_takes_bonus_actions_once_its_users_turn_is_over(duel):
    duel("set 1 moves=psychic-terrain,quick-attack item=leftovers; use 1 psychic-terrain; use 1 quick-attack 2")
    duel("next; next")

    assert "no bonus action" in duel.refusal("use 1 quick-attack 2")
    assert "no bonus action" in duel.refusal("use 1 leftovers")


def test_a_storm_that_an_earlier_blow_of_the_same_moment_ends_deals_nothing(duel):
    duel("set 1 moves=uproar; set 2 moves=hail; use 2 hail; use 1 uproar 2; status 2 doomed saves=-20")
    duel("next")

    assert "hail" not in duel.state("scene")
    assert "from Hail" not in duel.page("log")
