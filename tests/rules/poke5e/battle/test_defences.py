"""Types, then halving, then flat reductions, then limits, each rounded down. Jab is Water, and V is Normal."""

from fractions import Fraction

import pytest

from rules.poke5e.engine import on
from rules.poke5e.engine.changes.consequences import faints
from rules.poke5e.engine.changes.damage import hurts
from rules.poke5e.engine.changes.hit_points import give_temp_hp, heals
from rules.poke5e.engine.effects.effect import Effect
from rules.poke5e.engine.effects.rule import Rule
from rules.poke5e.engine.planning.move_rules import unraised
from rules.poke5e.vocabulary.consequences import regains, takes
from rules.poke5e.vocabulary.plans import exact
from tests.rules.poke5e.battle.inventing import GALE, JAB, hp

FOR_11 = "use 1 jab 2 roll=15 damage=9"
WATER = ("water",)


def defending(*changes):
    return Effect(on.defending(lambda me, harm: [change(harm) for change in changes]))


@pytest.mark.parametrize(
    ("types", "effect", "dealt"),
    [
        ("normal", Effect(resists=WATER), 5),
        ("grass", Effect(resists=WATER), 5),
        ("fire", Effect(resists=WATER), 11),
        ("fire,rock", Effect(resists=WATER), 11),
        ("normal", Effect(resists_further=WATER), 5),
        ("grass", Effect(resists_further=WATER), 0),
        ("normal", Effect(vulnerable_to=WATER), 22),
        ("fire", Effect(vulnerable_to=WATER), 22),
        ("grass", Effect(vulnerable_to=WATER), 11),
        ("grass", Effect(halves=WATER), 2),
        ("fire", Effect(immune_to=WATER), 0),
        ("normal", Effect(on.types(lambda me, types: ("fire",))), 22),
        ("fire", defending(lambda harm: harm.reduce(3), lambda harm: harm.halve()), 11 * 2 // 2 - 3),
        ("normal", defending(lambda harm: harm.at_most(7), lambda harm: harm.reduce(3)), 7),
        ("normal", defending(lambda harm: harm.reduce(20)), 0),
        ("normal", defending(lambda harm: harm.reduce(-2)), 11),
        ("normal", defending(lambda harm: harm.leave_at_least(95)), 5),
        ("normal", defending(lambda harm: harm.leave_at_least(101)), 0),
        ("normal", defending(lambda harm: harm.scope == "melee" and harm.source.name == "U" and harm.halve()), 5),
    ],
)
def test_what_a_defence_leaves_of_11(gm, invent, types, effect, dealt):
    gm(f"set 2 types={types}")
    invent.put(2, effect)

    assert (gm.result(FOR_11, "dealt"), hp(gm, 2)) == (dealt, [100 - dealt])


@pytest.mark.parametrize(("face", "dealt"), [(2, 11), (3, 5)])
def test_a_die_may_halve_it(gm, invent, face, dealt):
    invent.put(2, defending(lambda harm: harm.halve_on(3, 4)))

    assert gm.result(f"{FOR_11} dice={face}", "dealt") == dealt


def test_a_rolled_reduction_comes_off_and_shows_in_the_working(gm, invent):
    gm("set 2 types=fire")
    invent.put(2, defending(lambda harm: harm.reduce(1, (2, 4))))

    assert "11 ×2, 22 → 16 by Charm (5 on 2d4)" in gm(f"{FOR_11} dice=2,3").text
    assert hp(gm, 2) == [84]


def test_a_step_that_does_not_apply_leaves_the_later_ones(gm, invent):
    invent.put(2, defending(lambda harm: harm.halve_on(1, 4, lambda amount: amount > 11), lambda harm: harm.reduce(1)))

    assert gm.result(FOR_11, "dealt") == 10


def test_a_reduction_takes_even_the_last_point(gm, invent):
    invent.put(2, defending(lambda harm: harm.reduce(1)))
    gm("status 1 weak damage=-2; use 1 jab 2 roll=15 damage=1")

    assert hp(gm, 2) == [100]


def test_a_limit_is_spent_only_when_it_changes_the_damage(gm, invent):
    spent = []
    invent.put(2, defending(lambda harm: harm.leave_at_least(90, then=lambda: spent.append(True))))

    gm(JAB)
    assert spent == []
    gm(JAB)
    assert (spent, hp(gm, 2)) == ([True], [90])


@pytest.mark.parametrize(("types", "healed"), [("normal", 5), ("fire", 11), ("grass", 2)])
def test_absorbing_heals_half_of_the_damage_after_types(gm, invent, types, healed):
    gm(f"set 2 types={types}")
    invent.put(2, Effect(absorbs=WATER))
    gm(FOR_11)

    assert hp(gm, 2) == [100 + healed]


@pytest.mark.parametrize(("face", "healed"), [(10, 4), (11, 2)])
def test_one_that_absorbs_still_saves(gm, invent, face, healed):
    invent.put(2, Effect(absorbs=("flying",)))
    gm(f"{GALE} theirs={face}")

    assert hp(gm, 2) == [100 + healed]


def test_a_move_that_leaves_1_hp_counts_temporary_hp(gm, invent):
    invent.move("Tap", "damage=1d12", Rule(plan=lambda strike: strike.harm.leave_at_least(1)))
    invent.move("Ward", rule=Rule(on_hit=lambda outcome: give_temp_hp(outcome.battle, outcome.target, 4)))
    gm("set 2 hp=3/200; use 2 ward 2; use 1 tap 2 roll=15 damage=12")

    assert gm.row(2, "hp", "temp_hp") == (1, 0)


def test_damage_that_goes_past_temporary_hp_leaves_them(gm, invent):
    invent.move("Ward", rule=Rule(on_hit=lambda outcome: give_temp_hp(outcome.battle, outcome.target, 4)))
    invent.move("Seep", "damage=1d12", Rule(plan=lambda strike: strike.harm.pass_temp_hp()))
    gm("use 2 ward 2; use 2 ward 2; use 1 seep 2 roll=15 damage=6")

    assert gm.row(2, "hp", "temp_hp") == (92, 4)


@pytest.mark.parametrize("types", ["fire", "grass"])
def test_nothing_changes_exact_damage(gm, invent, types):
    invent.move("Toll", "damage=1d12 type=water", Rule(plan=exact))
    invent.put(2, Effect(halves=WATER))
    invent.put(
        1, Effect(on.attacking(lambda me, strike: strike.multiply(Fraction(1, 2))), damage=-1, damage_once=-1), "Sap"
    )
    gm(f"set 1 types=water; set 2 types={types}; status 1 mighty damage=+5")

    assert gm.result("use 1 toll 2 roll=15 damage=6", "dealt") == 6 + 2


def test_what_nothing_raises_is_still_lowered(gm, invent):
    def change(me, strike):
        strike.multiply_dice()
        strike.add_dice(1, 6)
        strike.multiply(3)
        strike.multiply(Fraction(1, 2))

    invent.move("Flail", "damage=1d12 type=bug", Rule(plan=unraised))
    invent.put(1, Effect(on.attacking(change), damage=1, damage_once=1))
    invent.put(1, Effect(damage=-1, damage_once=-3), "Sap")

    assert gm.result("use 1 flail 2 roll=15 damage=12", "damage_dice", "dealt") == ("1d12", (12 + 2 - 1 - 3) // 2)


def test_a_move_or_its_user_can_ignore_one_defence(gm, invent):
    invent.put(2, Effect(on.struck(lambda me, outcome: hurts(me, outcome.user, 5)), halves=WATER), "Shell")
    invent.put(2, defending(lambda harm: harm.reduce(1)), "Hide")
    invent.move("Drill", "damage=1d12 type=water", Rule(pierces=lambda other: other.name == "Shell"))
    assert gm.result("use 1 drill 2 roll=15 damage=9", "dealt") == 10

    invent.put(1, Effect(on.pierces(lambda me, strike, other: strike.melee and me.name != other.name == "Shell")))
    assert (gm.result(FOR_11, "dealt"), hp(gm, 1)) == (10, [100])


def test_damage_over_time_meets_the_same_defences_and_tells_its_cause(gm, invent):
    felt = []
    invent.charm("Drip", Effect(on.turn_start(lambda me: hurts(me, me.who, 9, "water"))))
    invent.put(2, Effect(on.hurt(lambda me, harm, dealt: felt.append((harm, dealt))), halves=WATER))
    gm("set 2 types=fire; use 1 drip 2; next")

    assert hp(gm, 2) == [100 - 9 * 2 // 2]
    assert [(harm.source.name, harm.cause, dealt) for harm, dealt in felt] == [("U", "drip", 9)]


def test_one_point_is_dealt_and_healed(gm, invent):
    invent.move("Leech", rule=Rule(on_hit=(takes("target", 1), regains("user", 1))))

    assert (gm.result("use 1 leech 2", "healed"), hp(gm, 1, 2)) == (1, [101, 99])


def test_a_row_with_no_hp_is_left_to_the_gm(gm, invent):
    invent.move("Swap", rule=Rule(on_hit=(takes("target", 3), regains("target", 4))))

    assert gm.result("add rattata name=W; use 1 swap 3", "healed", "manual") == (
        0,
        ("W has no hp=, so it did not take 3 from Swap.", "W has no hp=, so it did not regain 4."),
    )


def test_healing_stops_at_the_maximum_and_can_be_forbidden(gm, invent):
    invent.move("Balm", "healing=1d8")
    invent.put(1, Effect(traits=("unhealable",)))
    gm("set 2 hp=197/200")

    assert gm.result("use 1 balm 1,2 damage=6", "healed") == 3
    assert hp(gm, 1, 2) == [100, 200]


def test_only_a_move_that_revives_heals_the_fainted(gm, invent):
    invent.move("Balm", "healing=1d8")
    invent.move("Wake", "healing=1d8", Rule(traits=("revives",)))
    invent.move("Doom", rule=Rule(on_hit=(faints("target"), regains("target", 5))))

    assert gm.result("use 1 doom 2", "healed") == 0
    assert "V has fainted" in gm.refusal("use 1 balm 2 damage=6")
    assert gm.result("use 1 balm 2 damage=6 !", "healed") == 0
    assert gm.row(2, "hp", "temp_hp", "fainted") == (0, 0, True)
    gm("use 1 wake 2 damage=6")
    assert gm.row(2, "hp", "fainted") == (8, False)


def test_an_effect_heals_and_says_nothing_at_full_hp(gm, invent):
    invent.put(2, Effect(on.turn_start(lambda me: heals(me, me.who, 7))))
    gm("next")
    assert hp(gm, 2) == [107]

    assert "Charm" not in gm("set 2 hp=200/200; next; next").text
    assert hp(gm, 2) == [200]


def test_fainting_outright_takes_temporary_hp_too(gm, invent):
    invent.move("Doom", rule=Rule(on_hit=faints("target")))
    gm("set 2 temp=5; use 1 doom 2")

    assert gm.row(2, "hp", "temp_hp") == (0, 0)


def test_a_halving_is_named_in_the_working(gm, invent):
    invent.put(2, defending(lambda harm: harm.halve()))

    assert "V takes 5 water (11 → 5 by Charm, 100 → 95)." in gm(FOR_11).text
