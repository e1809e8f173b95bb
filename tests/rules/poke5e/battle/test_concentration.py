"""Concentration: on damage, a CON save against 10 or half of it. U holds Hex on V, and saves at +2."""

import pytest

from rules.poke5e.engine import on
from rules.poke5e.engine.changes.consequences import summons
from rules.poke5e.engine.effects.effect import Effect
from rules.poke5e.engine.effects.rule import Rule
from tests.rules.poke5e.battle.inventing import give_to_ann, load


@pytest.fixture
def hexed(gm, invent):
    invent.charm("Hex", Effect(ac=-2), concentration=True, rounds=10)
    gm("use 1 hex 2")
    return gm


def holds(gm):
    return gm.row(2, "ac") == 10


@pytest.mark.parametrize(("damage", "needed"), [(1, 8), (21, 8), (23, 9), (40, 18)])
def test_the_dc_is_10_or_half_the_damage(hexed, damage, needed):
    load(hexed, needed, needed - 1)

    hexed(f"hit 1 {damage}")
    assert holds(hexed)
    hexed(f"hit 1 {damage}")
    assert not holds(hexed)


def test_the_dc_stops_at_30(hexed):
    give_to_ann(hexed, 1)
    hexed("hit 1 90")

    assert hexed.result("check 1 total=30", "success") is True
    assert holds(hexed)


def test_the_tracker_never_rolls_a_players_save_and_play_goes_on(hexed):
    give_to_ann(hexed, 1)
    hexed("use 2 jab 1 roll=15 damage=6; next")
    assert (holds(hexed), hexed.dues()) == (True, ["concentration:1"])

    hexed("check 1 7")
    assert (holds(hexed), hexed.dues()) == (False, [])


def test_the_hits_on_one_target_cost_one_save_and_a_miss_none(hexed, invent):
    invent.move("Flurry", "damage=1d6 attacks=2")
    load(hexed)

    hexed("use 2 jab 1 roll=2; use 2 flurry 1 roll=15,15 damage=4 dice=8")
    assert holds(hexed)
    hexed("use 2 flurry 1 roll=15,15 damage=4 dice=7")
    assert not holds(hexed)


def test_damage_over_time_calls_for_it_too(hexed):
    hexed("status 1 burned; next dice=7")

    assert not holds(hexed)


def test_a_bonus_to_concentration_counts(hexed, invent):
    invent.put(1, Effect(on.testing(lambda me, test: "concentration" in test.against and test.add(3))))
    hexed("use 2 jab 1 roll=15 damage=6 dice=5")

    assert holds(hexed)


@pytest.mark.parametrize("line", ["status 1 asleep", "faint 1", "cure 1 concentration", "use 1 drizzle"])
def test_it_ends_with_no_save(hexed, invent, line):
    invent.move("Drizzle", rule=Rule(aims="field", then=summons("rain")), concentration=True)
    hexed(line)

    assert not holds(hexed)


def test_weather_that_is_concentrated_on_ends_with_the_concentration(gm, invent):
    invent.move("Drizzle", rule=Rule(aims="field", then=summons("rain")), concentration=True)
    gm("use 1 drizzle; use 2 jab 1 roll=15 damage=6 dice=8")
    assert gm.state("scene") == ("rain",)

    gm("use 2 jab 1 roll=15 damage=6 dice=7")
    assert gm.state("scene") == ()
