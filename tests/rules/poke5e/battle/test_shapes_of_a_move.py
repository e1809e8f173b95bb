"""Each shape that a move's rule can take: whom it is for, how it lands, what follows, and moves of two turns."""

from fractions import Fraction

import pytest

from rules.model.measures import in_feet
from rules.poke5e.data.move_record import Range
from rules.poke5e.engine import on
from rules.poke5e.engine.changes.consequences import only_if, target_gets, target_is, user_is
from rules.poke5e.engine.effects.effect import Effect
from rules.poke5e.engine.effects.registry import MOVES
from rules.poke5e.engine.effects.rule import Charge, Rule
from rules.poke5e.engine.records.harm import Origin
from rules.poke5e.vocabulary.consequences import switches_out, takes
from tests.rules.poke5e.battle.conftest import BODY
from tests.rules.poke5e.battle.inventing import GALE, JAB, give_to_ann, hp, load


@pytest.fixture
def three(gm, invent):
    gm(f"add rattata name=W init=5 types=normal {BODY}")
    return gm


@pytest.mark.parametrize(
    ("aims", "named", "reached"),
    [
        ("named", "2", [2]),
        ("self", "2", [1]),
        ("one", "2", [2]),
        ("one", "", [1]),
        ("allies", "3", [1, 3]),
        ("allies", "1,3", [1, 3]),
        ("field", "2", []),
    ],
)
def test_whom_it_is_for_with_no_roll_and_no_damage(three, invent, aims, named, reached):
    fields = "" if aims == "named" else "damage=1d6 attack=melee"
    invent.move("Cheer", fields, Rule(aims=aims, on_hit=target_gets(Effect(ac=1, most_stacks=2))))
    load(three)
    three(f"use 1 cheer {named}")

    assert [three.row(row, "ac", "hp") for row in (1, 2, 3)] == [
        (13 if row in reached else 12, 100) for row in (1, 2, 3)
    ]


def test_healing_is_for_its_user_unless_another_is_named_and_has_no_stab(gm, invent):
    invent.move("Balm", "healing=1d8 type=bug", Rule())
    gm("use 1 balm damage=5; use 1 balm 2 damage=1")

    assert hp(gm, 1, 2) == [107, 103]


@pytest.mark.parametrize(
    ("rule", "record", "dice", "bonus"),
    [
        (Rule(dice="2d4+1"), {}, "2d4", 1),
        (Rule(dice=("1d4", "1d8", "2d8", "3d8"), adds_move=True), {}, "1d8", 2),
        (Rule(adds_move=False), {}, "1d6", 0),
        (Rule(), {"power": ("con",)}, "1d6", 4),
        (Rule(), {"power": ()}, "1d6", 0),
        (Rule(type="bug"), {}, "1d6", 2 + 3),
        (Rule(type=lambda use: use.user.types[0]), {}, "1d6", 2 + 3),
        (Rule(), {"modifier": "LEVEL"}, "1d6", 5),
        (Rule(), {"modifier": "MOVE + 10"}, "1d6", 12),
        (Rule(), {"modifier": "MOVE + STAB"}, "1d6", 2 + 3),
    ],
)
def test_its_dice_and_bonus(gm, invent, rule, record, dice, bonus):
    invent.move("Trick", "damage=1d6 type=fire", rule, **record)
    gm("set 1 con=18")

    assert gm.preview("use 1 trick 2", "damage_dice", "damage_bonus") == (dice, bonus)


def test_a_type_that_the_line_chooses(gm, invent):
    invent.move("Shift", "damage=1d6", Rule(types=("fighting", "ghost")))

    assert "fighting or ghost" in gm.refusal("use 1 shift 2")
    assert gm.result("use 1 shift 2 type=fighting roll=15 damage=4", "dealt") == 12


def test_a_dc_and_a_save_of_its_own(gm, invent):
    invent.move("Trick", "damage=1d6", Rule(lands="save", save=("wis",), dc=lambda use: 10 + use.level))
    gm("set 2 wis=10")

    assert gm.preview("use 1 trick 2", "save_dc", "to_hit", "chance") == (15, None, 0.7)


def test_the_best_save_counts_disadvantage(gm, invent):
    invent.move("Trick", "damage=1d6 save=dex,wis")
    gm("set 2 dex=16; status 2 restrained")

    assert gm.preview("use 1 trick 2", "chance") == 0.5


def test_the_others_may_save_in_place_of_being_attacked_or_be_spared(three, invent):
    invent.move("Burst", "damage=1d6 attack=ranged save=dex", Rule(others="save"))
    invent.move("Dart", "damage=1d6", Rule(others="spared"))
    three("use 1 burst 2,3 roll=15 theirs=11 damage=6; use 1 dart 2,3 roll=15 damage=1")

    assert hp(three, 2, 3) == [100 - 8 - 3, 100 - 4]


@pytest.mark.parametrize(("rolls", "sums", "left"), [("15,15", "1,1", [89, 94]), ("2,15", "1", [100, 89])])
def test_a_bonus_for_once_a_move_goes_to_the_first_hit_and_stab_to_each_target(three, invent, rolls, sums, left):
    invent.move("Flurry", "damage=1d6 type=bug attacks=2")
    invent.put(1, Effect(damage_once=5))
    three(f"use 1 flurry 2,3 roll={rolls} damage={sums}")

    assert hp(three, 2, 3) == left


def test_some_attacks_stop_at_the_first_miss(gm, invent):
    invent.move(
        "Combo",
        "damage=1d6",
        Rule(attacks=lambda use: use.level - 2, plan=lambda one: setattr(one, "stops_on_miss", True)),
    )

    assert gm.result("use 1 combo 2 roll=15,2,15 damage=4", "hits", "dealt") == (1, 6)


def test_damage_may_depend_on_the_die(gm, invent):
    def by_roll(strike, natural, critical):
        strike.set_dice(natural - 10, 6 if critical else 4)

    invent.move("Keen", "damage=1d6 attacks=2", Rule(attacks=2, plan=lambda one: setattr(one, "by_roll", by_roll)))

    assert "for 2d4, 3d4" in gm.refusal("use 1 keen 2 roll=12,13 damage=1,1,1")
    assert "20d6 cannot make 1" in gm.refusal("use 1 keen 2 roll=20,2 damage=1")


@pytest.mark.parametrize(
    ("face", "left", "statuses"),
    [(11, 96, ["blinded"]), (10, 91, ["prone"]), (7, 91, ["prone"]), (6, 87, ["prone", "flinched"])],
)
def test_what_follows_from_passing_failing_and_failing_by_5(gm, invent, face, left, statuses):
    follows = {"on_failed_save": target_is("prone"), "on_bad_fail": target_is("flinched")}
    worse = Rule(on_passed_save=target_is("blinded"), plan=lambda one: setattr(one, "bad_fail_bonus", 4), **follows)
    invent.move("Quake", "damage=2d6 save=dex", worse)
    gm(f"use 1 quake 2 theirs={face} damage=7")

    assert (hp(gm, 2), gm.statuses(2)) == ([left], statuses)


@pytest.mark.parametrize("when", ["on_failed_save", "on_bad_fail", "on_passed_save"])
def test_a_save_may_follow_a_hit(gm, invent, when):
    invent.move("Slam", "damage=1d6 attack=melee save=str", Rule(**{when: target_is("prone")}))
    gm(f"use 1 slam 2 roll=15 theirs={11 if when == 'on_passed_save' else 6}")

    assert gm.statuses(2) == ["prone"]


def test_what_follows_from_a_miss_does_not_from_an_immunity(gm, invent):
    invent.move("Leap", "damage=1d6 type=normal", Rule(on_miss=takes("user", 5), on_hit=target_is("prone")))
    gm("use 1 leap 2 roll=6; set 2 types=ghost; use 1 leap 2 roll=7")

    assert (hp(gm, 1, 2), gm.statuses(2)) == ([95, 100], [])


def test_an_immunity_needs_no_save_and_blocks_its_side_effect(gm, invent):
    invent.move("Quake", "damage=2d6 save=dex type=ground status=prone")
    give_to_ann(gm, 2)
    gm("set 2 types=flying; use 1 quake 2")

    assert (hp(gm, 2), gm.statuses(2), gm.dues()) == ([100], [], [])


@pytest.mark.parametrize(
    ("fields", "rule", "has_one"),
    [
        ("damage=1d6", Rule(on_natural=((15, target_is("prone")),)), True),
        ("damage=1d6 save=dex", Rule(on_failed_save=target_is("prone")), True),
        ("damage=1d6 save=dex", Rule(on_bad_fail=target_is("prone")), True),
        ("damage=1d6", Rule(on_natural=((15, target_is("prone")),), has_side_effect=False), False),
        ("save=dex", Rule(on_failed_save=target_is("prone")), False),
        ("damage=1d6", Rule(on_hit=target_is("prone")), False),
    ],
)
def test_only_a_damaging_moves_chance_effect_can_be_given_up(gm, invent, fields, rule, has_one):
    invent.move("Trick", fields, rule)
    invent.put(1, Effect(on.attacking(lambda me, strike: setattr(strike, "side_effects", not strike.has_side_effect))))
    gm(f"use 1 trick 2 roll={1 if 'save' in fields else 15}")

    assert gm.statuses(2) == ([] if has_one else ["prone"])


@pytest.mark.parametrize(
    ("following", "thaws"),
    [
        (target_is("burned"), True),
        (only_if(lambda outcome: False, target_is("burned")), True),
        (only_if(lambda outcome: False, target_is("prone"), target_is("burned")), True),
        (target_gets(Effect(holds_status="burned")), True),
        (user_is("burned"), False),
    ],
)
def test_damage_from_a_move_that_can_burn_thaws(gm, invent, following, thaws):
    invent.move("Steam", "damage=1d6 type=water", Rule(on_natural=((20, following),)))
    gm("status 2 frozen dc=13; use 1 steam 2 roll=15")

    assert gm.statuses(2) == ([] if thaws else ["frozen"])


def test_a_finished_total_leaves_the_natural_dies_effect_to_the_gm(gm, invent):
    invent.move("Spark", "damage=1d6 status=paralyzed on=19")

    assert "effect on 19+ was not judged" in gm.result("use 1 spark 2 total=25 damage=4", "manual")[0]
    assert (hp(gm, 2), gm.statuses(2), gm.dues()) == ([94], [], ["manual:1"])


def test_drain_and_recoil_are_shares_of_all_its_damage_after_types(three, invent):
    invent.move("Sap", "damage=2d6 save=con type=fighting", Rule(drain=Fraction(1, 2), recoil=Fraction(1, 4)))
    three("set 2 hp=1/200")

    assert three.result("use 1 sap 2,3 theirs=1,20 damage=7", "dealt", "healed") == (18 + 8, 13)
    assert hp(three, 1) == [100 + 13 - 6]


def test_recoil_has_no_type_and_is_known_for_what_it_is(gm, invent):
    invent.move("Ram", "damage=1d12", Rule(recoil=Fraction(1, 2)))
    invent.put(
        1, Effect(on.defending(lambda me, harm: (harm.origin, harm.type) == (Origin.RECOIL, "") and harm.reduce(1)))
    )
    gm("use 1 ram 2 roll=15 damage=6")

    assert hp(gm, 1) == [100 - (4 - 1)]


def test_drain_waits_for_a_players_save(gm, invent):
    invent.move("Sap", "damage=2d6 save=con", Rule(drain=Fraction(1, 2)))
    give_to_ann(gm, 2)
    gm("use 1 sap 2 damage=7; check 2 10")

    assert hp(gm, 1, 2) == [104, 91]


def test_backlash_is_of_the_whole_roll_whatever_the_target_made_of_it(gm, invent):
    invent.move("Blast", "damage=2d6 save=dex type=bug", MOVES.for_edition("light-of-ruin", "2024"))
    gm("use 1 blast 2 theirs=20 damage=7")

    assert hp(gm, 1, 2) == [94, 94]


@pytest.mark.parametrize("line", [JAB, f"{GALE} theirs=10", f"{GALE} theirs=11"])
def test_whatever_gets_through_can_be_intercepted(gm, invent, line):
    invent.put(2, Effect(on.intercepts(lambda me, strike: strike.block())))

    assert "It does nothing to V: Charm." in gm(line).text
    assert hp(gm, 2) == [100]


def test_the_effects_on_both_sides_learn_what_a_move_did(gm, invent):
    seen = []

    def note(me, outcome):
        seen.append((me.who.name, outcome.hit_with, outcome.totals, outcome.misses, outcome.rolled, outcome.fainted))

    invent.move("Flurry", "damage=1d6 attacks=2")
    invent.put("1,2", Effect(on.striking(note) | on.struck(note)))
    seen.clear()
    gm("set 2 hp=7/200; use 1 flurry 2 roll=2,15 damage=4; use 1 flurry 2 roll=7,3 damage=1")

    first, second = ([1], [20], [2], 6, False), ([0], [12], [3], 3, True)
    assert seen == [("U", *first), ("V", *first), ("U", *second), ("V", *second)]


@pytest.fixture
def soar(gm, invent):
    invent.move("Soar", "damage=1d12", Rule(charge=Charge(Effect(out_of_reach="sky"))))
    gm("use 1 soar 2")
    return gm


def test_a_move_that_charges_pays_when_begun_and_is_due_on_the_next_turn(soar):
    assert (soar.row(1, "pp")["soar"], hp(soar, 2), soar.dues()) == (9, [100], [])
    assert "next turn" in soar.refusal("use 1 soar 2")

    assert (soar("next; next") and soar.state("due")) == {"charge:1": "U is ready to finish Soar: use 1 soar 2"}
    soar("use 1 soar roll=15 damage=6")
    assert (soar.row(1, "pp")["soar"], hp(soar, 2), soar.dues()) == (9, [92], [])


def test_an_attack_on_one_out_of_reach_is_made_and_does_nothing(soar, invent):
    invent.move("Updraft", "damage=1d6", Rule(reaches=("sky",)))
    assert "it is out of reach, by Soar" in soar("use 2 jab 1 roll=20").text
    soar("use 2 gale 1; use 2 updraft 1 roll=15 damage=4")

    assert (hp(soar, 1), soar.row(2, "pp")["jab"]) == ([94], 98)


def test_a_move_that_recharges_is_refused_on_the_next_turn_alone(gm, invent):
    invent.move("Beam", "damage=1d12", Rule(recharges=True))
    gm("use 1 beam 2; next; next")

    assert "cannot yet again" in gm.refusal("use 1 beam 2")
    assert gm.result("next; next; use 1 beam 2 roll=15 damage=6", "dealt") == 8


def test_a_move_may_become_another_at_its_own_cost(gm, invent):
    invent.move("Mime", rule=Rule(becomes=lambda use: "jab", traits=("foreseen",)))

    assert gm.result("use 1 mime 2 roll=15 damage=6", "chance", "dealt") == (0.7, 8)
    assert (gm.row(1, "pp")["mime"], gm.row(1, "pp")["jab"]) == (9, 99)


def test_a_rule_that_the_dice_chose_stands_through_a_players_save(gm, invent):
    invent.move("Tremor", "damage=1d6 save=dex", Rule(decides=lambda use: Rule(dice=str(use.roll("it", 1, 20)))))
    give_to_ann(gm, 2)
    gm("use 1 tremor 2 dice=17")
    load(gm)
    gm("check 2 1")

    assert hp(gm, 2) == [83]


@pytest.mark.parametrize(("reserves", "out", "dues"), [("W", "W", []), ("WX", "V", ["switch:2"])])
def test_a_forced_switch_is_made_at_once_unless_there_is_a_choice(gm, invent, reserves, out, dues):
    invent.move("Bellow", rule=Rule(on_hit=switches_out("target")))
    give_to_ann(gm, 2)
    gm(*(f"add rattata name={name} owner=ann {BODY}" for name in reserves), "use 1 bellow 2")

    assert (gm.row(out, "place"), gm.dues()) == ("out", dues)


def test_one_that_is_anchored_stays_and_one_that_is_trapped_cannot_leave(gm, invent):
    invent.move("Bellow", rule=Rule(on_hit=switches_out("target")))
    give_to_ann(gm, 2)
    invent.put(2, Effect(traits=("anchored", "trapped")))

    assert "Charm keeps V in the fight" in gm(f"add rattata name=W owner=ann {BODY}; use 1 bellow 2").text
    assert "Charm keeps V from leaving" in gm.refusal("send w for=2")


def test_a_rule_can_make_a_move_heal(gm, invent):
    invent.move("Balm", "damage=1d8", Rule(does="healing"))
    gm("use 1 balm damage=5")

    assert hp(gm, 1) == [107]


def test_nothing_gives_a_typeless_move_a_type(gm, invent):
    invent.put(1, Effect(on.move_type(lambda me, use, type: "fighting")))

    assert [gm.result(line, "dealt") for line in (JAB, "use 1 struggle 2 roll=15")] == [16, 4]


@pytest.mark.parametrize(("reach", "chance"), [(Range("melee"), 0.91), (Range("distance", in_feet(30)), 0.49)])
def test_a_record_with_no_scope_goes_by_its_range(gm, invent, reach, chance):
    invent.move("Poke", "damage=1d6", scope="", range=reach)
    gm("status 2 prone")

    assert gm.preview("use 1 poke 2", "chance") == pytest.approx(chance)


def test_one_that_is_immune_by_absorbing_is_dealt_nothing_to_drain(gm, invent):
    invent.move("Sap", "damage=1d12 type=water", Rule(drain=Fraction(1)))
    invent.put(2, Effect(absorbs=("water",)))

    assert (gm.result("use 1 sap 2 roll=15 damage=6", "dealt"), hp(gm, 1, 2)) == (0, [100, 104])


def test_absorbing_a_move_keeps_off_its_side_effect(gm, invent):
    invent.move("Wave", "damage=2d6 save=dex type=water status=prone")
    invent.put(2, Effect(absorbs=("water",)))
    gm("use 1 wave 2 theirs=1 damage=7")

    assert (hp(gm, 2), gm.statuses(2)) == ([104], [])


@pytest.mark.parametrize("fields", ["save=wis status=prone", "damage=1d6 save=wis saved=none"])
def test_nothing_is_intercepted_when_a_save_leaves_nothing(gm, invent, fields):
    intercepted = []
    invent.move("Wail", fields)
    invent.put(2, Effect(on.intercepts(lambda me, strike: intercepted.append(strike))))
    gm("use 1 wail 2 theirs=11")

    assert intercepted == []


def test_only_the_blow_that_fells_counts_as_a_knockout(gm, invent):
    felled = []
    invent.move("Maul", "damage=1d12", Rule(then=lambda outcome: felled.append(outcome.fainted)))
    gm("set 2 hp=9/200", *["use 1 maul 2 roll=15 damage=6 !"] * 3)

    assert felled == [False, True, False]


def test_with_no_target_it_gives_the_save_and_the_damage_to_apply(gm, invent):
    invent.move("Wail", "damage=1d6 save=wis,cha")

    assert "WIS/CHA save DC 13" in gm("preview use 1 wail").text
    assert "Damage 6 = 4 on 1d6 + 2 MOVE." in gm("use 1 wail damage=4").text


def test_dice_that_reduce_damage_are_not_dealt(gm, invent):
    invent.move("Brace", "damage=1d6 attack=none", Rule(), effect="reduction")

    assert gm.result("use 1 brace 2", "damage_dice", "dealt", "healed") == (None, 0, 0)
