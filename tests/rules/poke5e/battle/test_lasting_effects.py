"""Effects that last: their figures, stacks and durations, what keeps them off, and weather that is summoned."""

import pytest

from rules.poke5e.engine import on
from rules.poke5e.engine.changes.consequences import summons, target_gets
from rules.poke5e.engine.changes.damage import hurts
from rules.poke5e.engine.changes.giving import (
    THIS_TURN,
    THROUGH_ITS_NEXT_TURN,
    THROUGH_USERS_NEXT_TURN,
    UNTIL_ITS_TURN,
    UNTIL_USERS_TURN,
    Lasts,
    give,
)
from rules.poke5e.engine.effects.effect import Effect
from rules.poke5e.engine.effects.memos import InRound
from rules.poke5e.engine.effects.registry import lasting
from rules.poke5e.engine.effects.rule import Rule
from rules.poke5e.vocabulary.consequences import ticks
from tests.rules.poke5e.battle.conftest import BODY
from tests.rules.poke5e.battle.inventing import GALE, JAB, give_to_ann, hp

BRACED = Effect(ac=1)


def turns_while(gm, holds):
    """Count the `next`s until something no longer holds."""
    return next(turns for turns in range(1, 12) if gm("next") and not holds())


@pytest.mark.parametrize(
    ("lasts", "row", "turns", "told"),
    [
        (THIS_TURN, 1, 1, "this turn"),
        (UNTIL_ITS_TURN, 2, 1, "until its next turn"),
        (UNTIL_ITS_TURN, 1, 3, "until its next turn"),
        (THROUGH_ITS_NEXT_TURN, 2, 2, "through its next turn"),
        (THROUGH_ITS_NEXT_TURN, 1, 4, "through its next turn"),
        (UNTIL_USERS_TURN, 2, 3, "until U's next turn"),
        (THROUGH_USERS_NEXT_TURN, 2, 4, "through U's next turn"),
        (Lasts(3), 2, 8, "3 rounds"),
    ],
)
def test_how_long_it_lasts_in_a_fight_of_three(gm, invent, lasts, row, turns, told):
    gm("add rattata name=W init=1")
    invent.charm("Brace", BRACED, lasts)

    assert f"has Brace (+1 AC; {told})." in gm(f"use 1 brace {row}").text
    assert turns_while(gm, lambda: gm.row(row, "ac") == 13) == turns


def test_stacks_stop_at_their_cap_and_restart_the_duration(gm, invent):
    invent.charm("Brace", Effect(ac=1, most_stacks=3), rounds=2)
    assert [gm("use 1 brace 2") and gm.row(2, "ac") for _ in range(4)] == [13, 14, 15, 15]

    assert "V has Brace ×3 (+3 AC; 2 rounds)." in gm("next; next; use 1 brace 2").text
    assert turns_while(gm, lambda: gm.row(2, "ac") == 15) == 4


def test_one_that_does_not_stack_is_renewed_and_different_ones_add_up(gm, invent):
    invent.put("2,2", BRACED)
    invent.put(2, Effect(ac=2), "Shell")

    assert gm.row(2, "ac") == 15


@pytest.mark.parametrize("line", ["recall 2; send 2", "faint 2; heal 2 5", "end", "cure 2 charm"])
def test_what_ends_it(gm, invent, line):
    give_to_ann(gm, 2)
    invent.put(2, BRACED)
    gm(line)

    assert gm.row("V", "ac") == 12


@pytest.mark.parametrize(
    ("row", "effect", "line", "figure", "value"),
    [
        (1, Effect(dc=2), "use 1 gale 2", "save_dc", 15),
        (1, Effect(scores={"dex": 4}), "use 1 jab 2", "to_hit", 7),
        (1, Effect(attack_die=4), "use 1 jab 2", "chance", (14 + 2.5) / 20),
        (1, Effect(attack_edge="advantage"), "use 1 jab 2", "chance", 0.91),
        (1, Effect(damage_once=4), "use 1 jab 2", "damage_bonus", 6),
        (1, Effect(on.move_type(lambda me, use, type: "bug" if type == "water" else type)), JAB, "damage_bonus", 5),
        (1, Effect(on.types(lambda me, types: ("water",))), "use 1 jab 2", "damage_bonus", 5),
        (1, Effect(on.review(lambda me, strike: strike.add_damage(me.pb))), "use 1 jab 2", "damage_bonus", 5),
        (1, Effect(targets_save_edge="disadvantage"), "use 1 gale 2", "chance", 0.75),
        (2, Effect(to_be_hit=2), "use 1 jab 2", "to_hit", 7),
        (2, Effect(to_be_hit_edge="disadvantage"), "use 1 jab 2", "chance", 0.49),
        (2, Effect(save_die=4), "use 1 gale 2", "chance", (10 - 2.5) / 20),
        (2, Effect(saves=3), "save 2 wis", "bonus", 5),
    ],
)
def test_what_it_changes(gm, invent, row, effect, line, figure, value):
    invent.put(row, effect)

    assert gm.preview(line, figure) == pytest.approx(value)


def test_stab_is_doubled_once_however_many_causes_there_are(gm, invent):
    for name in ("Pride", "Spite"):
        invent.put(1, Effect(on.attacking(lambda me, strike: strike.double_stab())), name)
    gm("set 1 types=water")

    assert gm.result(JAB, "dealt") == 6 + 2 + 2 * 3


def test_a_wider_critical_range_is_for_its_bearer(gm, invent):
    invent.put(1, Effect(critical_range=2))

    assert [gm.result(f"use 1 jab 2 roll={face}", "critical") for face in (17, 18)] == [False, True]


@pytest.mark.parametrize(("sides", "face", "hit"), [(4, 4, True), (4, 3, False), (-4, 10, True), (-4, 9, False)])
def test_a_die_is_added_to_the_roll_or_taken_off(gm, invent, sides, face, hit):
    invent.put(1, Effect(attack_die=sides))

    assert gm.result(f"use 1 jab 2 roll={face} dice=3", "success") is hit


def test_a_mark_helps_only_the_side_that_made_it(gm, invent):
    gm(f"add rattata name=W {BODY}; add rattata name=X {BODY}")
    give_to_ann(gm, 4)
    invent.charm("Mark", Effect(to_be_hit=2, tags=("for-allies",)))
    gm("use 1 mark 2")
    assert [gm.preview(f"use {who} struggle 2", "to_hit") for who in "UWX"] == [7, 7, 5]

    gm("use 2 mark 2")
    assert gm.preview("use X struggle 2", "to_hit") == 7


@pytest.mark.parametrize(
    ("spent_by", "spared", "spends"),
    [
        ("attack", "use 1 gale 2", JAB),
        ("roll", "use 1 hum 2", GALE),
        ("roll", "use 1 hum 2", JAB),
        ("damage", "use 1 hum 2", GALE),
        ("move", "use 2 jab 1", "use 1 hum 2"),
        ("attacked", "use 2 gale 1", "use 2 jab 1"),
    ],
)
def test_what_uses_it_up(gm, invent, spent_by, spared, spends):
    invent.move("Hum")
    invent.put(1, Effect(ac=1, spent_by=spent_by))

    assert [gm(line) and gm.row(1, "ac") for line in (spared, spends)] == [13, 12]


@pytest.mark.parametrize(
    ("row", "effect"), [(1, Effect(attack=5, spent_by="attack")), (2, Effect(to_be_hit=5, spent_by="attacked"))]
)
def test_each_of_separate_attacks_spends_a_stack(gm, invent, row, effect):
    invent.move("Flurry", "damage=1d6 attacks=3")
    invent.put(row, effect, stacks=2)

    assert gm.result("use 1 flurry 2 roll=2,2,2", "hits") == 2
    assert gm.row(row, "effects") == {}


def test_one_that_a_move_spends_counts_on_all_of_its_attacks(gm, invent):
    invent.move("Flurry", "damage=1d6 attacks=2")
    invent.put(1, Effect(damage=5, spent_by="damage"), stacks=1)

    assert gm.result("use 1 flurry 2 roll=15,15 damage=2", "dealt") == 2 + 2 * (2 + 5)
    assert gm.preview("use 1 flurry 2", "damage_bonus") == 2


@pytest.mark.parametrize(
    ("verdict", "ac", "to_hit", "told"),
    [
        (None, 10, 4, "V has Sap"),
        ("block", 12, 5, "Ward keeps Sap off V."),
        ("invert", 14, 6, "V has Sap (+1 to hit, +2 AC)."),
        (("ac",), 12, 4, "Ward keeps Sap from changing V's figures."),
        (("ac", "attack"), 12, 5, "Ward keeps Sap off V."),
    ],
)
def test_another_effect_may_keep_it_off_or_turn_it_round(gm, invent, verdict, ac, to_hit, told):
    invent.put(2, Effect(on.receiving(lambda me, new: verdict if me.name != new.name else None)), "Ward")
    invent.charm("Sap", Effect(ac=-2, attack=-1))

    assert told in gm("use 1 sap 2").text
    assert (gm.row(2, "ac"), gm.preview("use 2 jab 1", "to_hit")) == (ac, to_hit)


def test_one_that_holds_a_status_takes_only_if_that_does(gm, invent):
    invent.charm("Venom", Effect(ac=-2, holds_status="poisoned"))
    gm("set 1 types=steel; use 1 venom 1,2")
    assert [(gm.row(row, "ac"), gm.statuses(row)) for row in (1, 2)] == [(12, []), (10, ["poisoned"])]

    gm("cure 2 poisoned")
    assert gm.row(2, "ac") == 12


def test_a_ward_against_its_status_can_be_pierced(gm, invent):
    venom = Effect(holds_status="poisoned")
    invent.put(2, Effect(never=("poisoned",)))
    invent.charm("Venom", venom)
    invent.move("Fang", rule=Rule(on_hit=target_gets(venom), pierces=lambda other: True))

    assert [gm(f"use 1 {move} 2") and gm.statuses(2) for move in ("venom", "fang")] == [[], ["poisoned"]]


def test_gaining_one_sets_off_itself_and_the_others(gm, invent):
    invent.put(2, Effect(on.received(lambda me, new: hurts(me, new.source, 1))))
    invent.charm("Thorn", Effect(on.gain(lambda me: hurts(me, me.who, 5))))
    gm("use 1 thorn 2")

    assert hp(gm, 1, 2) == [99, 95]


def test_one_effect_hands_another_its_sources_figures(gm, invent):
    def sting(me):
        hurts(me, me.source, me.level + me.state.power + me.state.dc + me.recall(InRound).round)

    later = lasting("*.later", Effect(on.expire(sting)))
    invent.charm("Seed", Effect(on.gain(lambda me: give(me, me.who, later, UNTIL_ITS_TURN, InRound(30)))))
    gm("use 1 seed 2; next")

    assert hp(gm, 1, 2) == [100 - (5 + 2 + 13 + 30), 100]


def test_only_the_first_damage_over_time_has_stab(gm, invent):
    swarm = Effect(on.turn_end(ticks("bug", adds_move=True)))
    invent.move("Swarm", "damage=1d6 type=bug attack=none", Rule(does="", on_hit=target_gets(swarm)))
    gm("use 1 swarm 2; next; next dice=4")
    assert hp(gm, 2) == [100 - (4 + 2 + 3)]

    gm("next; next dice=4")
    assert hp(gm, 2) == [91 - (4 + 2)]


def test_an_aura_counts_on_those_it_reaches_while_its_bearer_is_up(gm, invent):
    invent.put(1, Effect(spreads=BRACED, reaches=lambda me, who: who.key != me.who.key))
    assert [gm.row(row, "ac") for row in (1, 2)] == [12, 13]

    gm("faint 1")
    assert gm.row(2, "ac") == 12


@pytest.fixture
def drizzle(gm, invent):
    invent.move("Drizzle", rule=Rule(aims="field", then=summons("rain", BRACED)), rounds=2)
    return gm


@pytest.mark.parametrize(("longer", "rounds"), [({}, 2), ({"rain": 1}, 3), ({"sun": 1}, 2)])
def test_weather_counts_down_at_its_summoners_place(drizzle, invent, longer, rounds):
    invent.put(1, Effect(on.summoning(lambda me, tag: longer.get(tag, 0))))
    assert f"The weather is rain for {rounds} rounds." in drizzle("use 1 drizzle").text
    assert drizzle.row(2, "ac") == 13

    assert turns_while(drizzle, lambda: drizzle.state("scene") == ("rain",)) == 2 * rounds
    assert drizzle.row(2, "ac") == 12


def test_weather_still_counts_down_there_when_its_summoner_has_gone(drizzle):
    drizzle("add rattata name=W init=1; next; use 2 drizzle; next; remove 2")

    assert turns_while(drizzle, lambda: drizzle.state("scene") == ("rain",)) == 4


def test_weather_that_is_held_cannot_be_changed(drizzle, invent):
    invent.put(2, Effect(traits=("fixes-weather",)))
    assert "Charm keeps the weather as it is." in drizzle("scene sun; use 1 drizzle").text
    assert drizzle.state("scene") == ("sun",)

    drizzle("faint 2; use 1 drizzle")
    assert drizzle.state("scene") == ("rain",)


def test_a_terrain_and_a_weather_stand_together(drizzle, invent):
    invent.move("Lawn", rule=Rule(aims="field", then=summons("grassy-terrain")), rounds=5)
    drizzle("use 1 drizzle; use 2 lawn")
    assert set(drizzle.state("scene")) == {"rain", "grassy-terrain"}

    drizzle(*["next"] * 4)
    assert drizzle.state("scene") == ("grassy-terrain",)


def test_the_gm_can_give_a_moves_effect_by_its_name(gm, invent):
    invent.charm("Brace", BRACED, rounds=5)
    gm("status 2 brace 1")

    assert turns_while(gm, lambda: gm.row(2, "ac") == 13) == 2


def test_weather_brought_before_the_first_round_still_lasts_all_its_rounds(drizzle):
    drizzle(f"end; add rattata name=W init=20 moves=drizzle {BODY}; add rattata name=X init=1; use W drizzle; next")

    assert turns_while(drizzle, lambda: drizzle.state("scene") == ("rain",)) == 2 * 2


def test_a_move_of_two_attacks_spends_one_stack_of_an_effect_for_moves(gm, invent):
    invent.move("Flurry", "damage=1d6 attacks=2")
    invent.put(1, Effect(ac=1, spent_by="move"), stacks=3)
    gm("use 1 flurry 2")

    assert gm.row(1, "ac") == 12 + 2
