"""`undo WORDS` from under a later line whose numbers rest on it. Each row starts with 100 HP."""

import pytest

from rules.poke5e.engine import on
from rules.poke5e.engine.changes.consequences import faints, summons
from rules.poke5e.engine.changes.damage import hurts
from rules.poke5e.engine.changes.hit_points import give_temp_hp, heals
from rules.poke5e.engine.effects.effect import Effect
from rules.poke5e.engine.effects.rule import Rule
from tests.rules.poke5e.battle.inventing import JAB, hp

STING = Effect(on.turn_start(lambda me: hurts(me, me.who, 3)))
SOOTHE = Effect(on.turn_start(lambda me: heals(me, me.who, 3)))


@pytest.mark.parametrize("effect", [STING, SOOTHE])
@pytest.mark.parametrize("line", ["use 1 spell 2", "use 1 spell"], ids=["on a row", "on the field"])
def test_an_effect_that_has_since_hurt_or_healed(gm, invent, effect, line):
    if line.endswith("2"):
        invent.charm("Spell", effect)
    else:
        invent.move("Spell", rule=Rule(aims="field", then=summons("fog", effect)))
    gm(f"{line}; next")
    assert hp(gm, 2) != [100]

    gm("undo use 1 spell")

    assert hp(gm, 2) == [100]


@pytest.mark.parametrize("status", ["burned", "asleep"])
def test_a_status_that_has_since_had_its_upkeep(gm, invent, status):
    gm(f"status 1 {status}; next roll=1" if status == "asleep" else f"status 1 {status}; next")

    gm(f"undo {status}")

    assert (hp(gm, 1), gm.statuses(1)) == ([100], [])


@pytest.mark.parametrize(
    "rule", [Rule(on_hit=faints("target"), does=""), Rule(plan=lambda one: one.harm.leave_at_least(95))]
)
def test_damage_before_a_move_that_left_a_fixed_hp(gm, invent, rule):
    invent.move("Trick", "damage=1d12", rule)
    gm("hit 2 1; use 1 trick 2 roll=15" + (" damage=12" if rule.plan else ""))

    assert "use 1 trick" in gm.refusal("undo hit 2 1")


def test_damage_before_a_plain_hit_comes_back(gm, invent):
    gm(f"hit 2 1; {JAB}; undo hit 2 1")

    assert hp(gm, 2) == [92]


def test_healing_that_filled_it_before_an_effect_had_nothing_to_heal(gm, invent):
    invent.put(2, SOOTHE)
    gm("heal 2 100; next")

    gm("undo heal")

    assert hp(gm, 2) == [103]


def test_temporary_hp_before_more_that_replaced_it(gm, invent):
    invent.move("Ward", rule=Rule(on_hit=lambda outcome: give_temp_hp(outcome.battle, outcome.target, 9)))
    gm("set 2 temp=4; use 1 ward 2")

    assert "use 1 ward" in gm.refusal("undo temp=4")
