"""Abilities and items apply with no data installed, and their uses are not moves. V is Ann's, who is row 3."""

import pytest

from rules.poke5e.engine import on
from rules.poke5e.engine.effects.effect import Effect
from tests.rules.poke5e.battle.inventing import JAB, give_to_ann, hp


@pytest.fixture
def party(gm, invent):
    give_to_ann(gm, 2)
    return gm


def test_a_potion_is_2d4_and_2_whatever_bears_on_moves(party, invent):
    invent.put(2, Effect(on.attacking(lambda me, one: one.add_healing(50)) | on.attacked(lambda me, one: one.block())))
    party("bag ann potion 1; use ann potion damage=5")

    assert (hp(party, 2), party.row(3, "bag")) == ([107], {"potion": 0})


def test_a_berry_is_offered_and_eaten_and_only_what_bears_on_items_changes_it(party, invent):
    invent.put(
        2, Effect(on.attacking(lambda me, one: one.add_healing(50)) | on.treated(lambda me, one: one.add_healing(1)))
    )
    assert "use 2 oran-berry" in party(f"set 2 item=oran-berry; {JAB}").text

    assert "+ 1 Charm" in party("use 2 oran-berry damage=5").text
    assert (hp(party, 2), party.row(2, "item")) == ([92 + 5 + 2 + 1], None)


def test_an_effect_may_bear_on_medicine_too(party, invent):
    invent.put(2, Effect(on.treated(lambda me, strike: strike.multiply(2))))
    party("bag ann potion 1; use ann potion damage=5")

    assert hp(party, 2) == [114]


def test_an_ability_acts_on_entering_and_on_a_recall(party):
    party("set 1 ability=drizzle; set 2 ability=natural-cure; status 2 burned; recall 2")

    assert (party.state("scene"), party.statuses("V")) == (("rain",), [])


def test_a_limited_ability_comes_back_with_a_short_rest(party):
    party(f"set 2 ability=intimidate; {JAB}; use 2 intimidate roll=2")
    assert hp(party, 2) == [100]
    assert "short rest" in party.refusal("use 2 intimidate 1")

    party("end; rest short; add rattata name=W")
    assert "V uses Intimidate on W" in party("use V intimidate W").text


@pytest.mark.parametrize(
    ("status", "figures"),
    [
        ("mega", (7, 15, "1d12", 4 + 3)),
        ("z-move", (5, 18, "2d12", 4 + 3)),
        ("tera type=water", (5, 13, "1d12", 2 + 2 * 3)),
        ("tera type=fire", (5, 13, "1d12", 2 + 3)),
    ],
)
def test_a_transformation_changes_a_water_types_water_move(gm, invent, status, figures):
    gm(f"set 1 types=water; status 1 {status}")
    to_hit, dice, bonus = gm.preview("use 1 jab 2", "to_hit", "damage_dice", "damage_bonus")

    assert (to_hit, gm.preview("use 1 gale 2", "save_dc"), dice, bonus) == figures


@pytest.mark.parametrize(("item", "named"), [("wide-lens", False), ("lucky-pin", True)])
def test_an_item_with_no_rule_is_left_to_the_gm(gm, invent, item, named):
    gm(f"set 2 item={item}")

    assert bool(gm.result(JAB, "manual")) is named
