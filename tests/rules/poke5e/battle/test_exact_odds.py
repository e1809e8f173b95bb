"""The preview of each shape of move, beside icepool's odds. Attacks are +5 against AC 12, and saves +2 against 13."""

import re
from fractions import Fraction

import pytest
from icepool import Die, d4, d6, d8, d12, d20

from rules.poke5e.engine.effects.effect import Effect
from rules.poke5e.engine.effects.rule import Rule
from rules.poke5e.engine.records.strike import Chain, Strike
from rules.poke5e.vocabulary.plans import all_of

NOTHING = Die([0])
ATTACK, SAVE = "damage=1d6", "damage=1d6 save=con"


def sets(**figures):
    return lambda strike: [setattr(strike, name, value) for name, value in figures.items()]


def attack(hit=d6 + 2, critical=2 @ d6 + 2, hits_on=7, crit_from=20):
    return d20.map(lambda face: critical if face >= crit_from else hit if face >= hits_on else 0)


def save(failed, passed, badly=None):
    return d20.map(lambda face: passed if face >= 11 else badly if badly is not None and face <= 6 else failed)


def chain(links, goes_on=3):
    return d4.map(lambda face: d4 + chain(links - 1, goes_on) if face >= goes_on else 0) if links else NOTHING


def chained(further):
    return attack(d6 + 2 + further, 2 @ d6 + 2 + further)


def until_a_miss(count):
    rest = until_a_miss(count - 1) if count > 1 else 0
    return attack(d6 + 2 + rest, 2 @ d6 + 2 + rest)


def keen(strike, natural, critical):
    """From 15 on the die it adds 3, and 1 once; a critical adds 1 more."""
    if natural >= 15:
        strike.add_damage(3 + critical)
        strike.add_damage(1, once=True)


def harms(change):
    return Rule(plan=lambda strike: change(strike.harm))


def must_fail(by):
    def plan(strike):
        strike.save.fail_at_once(by)
        strike.bad_fail_bonus = 4

    return plan


def through(change):
    return attack((d6 + 2).map(change), (2 @ d6 + 2).map(change))


SMALL, BIG = Rule(dice="1d4"), Rule(dice="2d8+1")
TABLE = ((Fraction(1, 4), 2, 4), (Fraction(3, 4), 1, 8))
SHAPES = {
    "three attacks": (ATTACK, Rule(attacks=3), 3 @ attack()),
    "until a miss": (ATTACK, Rule(attacks=3, plan=sets(stops_on_miss=True)), until_a_miss(3)),
    "a chain": (ATTACK, Rule(chain="1d4"), chained(chain(4))),
    "a short chain": (ATTACK, Rule(plan=sets(chain=Chain((1, 4), most=2, goes_on_from=2))), chained(chain(2, 2))),
    "a sure second hit": (ATTACK, Rule(plan=sets(chain=Chain((1, 4), least=1))), chained(d4 + chain(3))),
    "rolled hits": (ATTACK, Rule(plan=sets(chain=Chain((1, 4), rolled=(1, 4)))), chained((d4 - 1) @ d4)),
    "three sure hits": ("damage=1d6 attack=none", Rule(attacks=3, adds_move=False), 3 @ d6),
    "a sure hit": (ATTACK, Rule(plan=Strike.cannot_miss), attack(hits_on=1)),
    "a clumsy sure hit": (ATTACK, Rule(plan=all_of(Strike.cannot_miss, sets(misses_up_to=3))), attack(hits_on=4)),
    "a 1 misses": (ATTACK, Rule(plan=lambda strike: strike.add_to_hit(20)), attack(hits_on=2)),
    "a 20 hits": (ATTACK, Rule(critical_from=21, plan=lambda one: one.add_ac(30)), attack(hits_on=20, crit_from=21)),
    "never critical": (ATTACK, Rule(plan=Strike.never_critical), attack(crit_from=21)),
    "always critical": (ATTACK, Rule(plan=Strike.always_critical), attack(crit_from=7)),
    "critical with no roll": ("damage=1d6 attack=none", Rule(plan=Strike.always_critical), 2 @ d6 + 2),
    "a triple critical": (
        ATTACK,
        Rule(plan=lambda strike: strike.modifiers.add("critical sets", "set", 3)),
        attack(critical=3 @ d6 + 2),
    ),
    "a d4 to hit": (ATTACK, Rule(plan=lambda one: one.attack.add_die(4)), d4.map(lambda n: attack(hits_on=7 - n))),
    "a d4 off": (ATTACK, Rule(plan=lambda one: one.attack.add_die(-4)), d4.map(lambda n: attack(hits_on=7 + n))),
    "other dice": (ATTACK, Rule(plan=lambda one: one.add_dice(1, 4)), attack(d6 + d4 + 2, 2 @ (d6 + d4) + 2)),
    "three dice": (
        "damage=1d6 attack=none",
        Rule(plan=lambda one: (one.add_dice(1, 4), one.add_dice(1, 8), one.add_dice(1, 6))),
        2 @ d6 + d4 + d8 + 2,
    ),
    "by the die": (
        f"{ATTACK} type=bug",
        Rule(plan=sets(by_roll=keen)),
        d20.map(lambda f: 2 @ d6 + 10 if f == 20 else d6 + 9 if f >= 15 else d6 + 5 if f >= 7 else 0),
    ),
    "by a table": (
        "damage=2d6",
        Rule(plan=sets(dice_table=TABLE)),
        d4.map(lambda n: attack(4 @ d4 + 2, 8 @ d4 + 2) if n == 1 else attack(2 @ d8 + 2, 4 @ d8 + 2)),
    ),
    "one of two rules": (
        ATTACK,
        Rule(decides=lambda use: SMALL, may_be=lambda use: (SMALL, BIG)),
        Die([attack(d4, 2 @ d4), attack(2 @ d8 + 1, 4 @ d8 + 1)]),
    ),
    "half get past": (ATTACK, Rule(plan=sets(gets_past=Fraction(1, 2))), Die([attack(), NOTHING])),
    "never under 0": (ATTACK, Rule(plan=lambda one: one.add_damage(-5)), through(lambda n: max(n - 5, 0))),
    "multiplied": (
        f"{ATTACK} type=bug",
        Rule(plan=lambda strike: strike.multiply(Fraction(3, 2))),
        through(lambda n: (n + 3) * 3 // 2),
    ),
    "reduced by a die": (
        ATTACK,
        harms(lambda harm: harm.reduce(1, (1, 4))),
        through(lambda n: (n - 1 - d4).clip(0, None)),
    ),
    "halved by a die": (
        ATTACK,
        harms(lambda harm: harm.halve_on(4, 4, lambda amount: amount > 5)),
        through(lambda n: Die([n, n, n, n // 2]) if n > 5 else n),
    ),
    "two saves": (SAVE, Rule(attacks=2), 2 @ save(d6 + 2, (d6 + 2) // 2)),
    "all on a save": (SAVE, Rule(on_save="all"), d6 + 2),
    "a save with STAB": (f"{SAVE} type=bug", Rule(), save(d6 + 5, (d6 + 5) // 2)),
    "failing by 5": (SAVE, Rule(plan=sets(bad_fail_bonus=4)), save(d6 + 2, (d6 + 2) // 2, d6 + 6)),
    "a save that must fail": (SAVE, Rule(plan=lambda one: one.save.fail_at_once()), d6 + 2),
    "one that must fail by 1": (SAVE, Rule(plan=must_fail(1)), d6 + 2),
    "one that must fail by 5": (SAVE, Rule(plan=must_fail(5)), d6 + 6),
    "a save that must pass": (SAVE, Rule(plan=lambda one: one.save.pass_at_once()), (d6 + 2) // 2),
}


def faint_chances(gm, line, hps):
    return [gm(f"set 2 hp={hp}/200") and gm.preview(line, "faint_chance") for hp in hps]


@pytest.mark.parametrize("shape", SHAPES)
def test_the_chance_of_a_faint_is_icepools(gm, invent, shape):
    fields, rule, damage = SHAPES[shape]
    invent.move("Trick", fields, rule)
    hps = (1, 3, 4, 8, 9, 14, damage.max_outcome(), damage.max_outcome() + 1)

    expected = [float(damage.probability(">=", hp)) for hp in hps]
    assert faint_chances(gm, "use 1 trick 2", hps) == pytest.approx(expected, abs=1e-12)


@pytest.mark.parametrize(
    ("shape", "chance", "span"),
    [
        ("three attacks", 0.7, "3-24"),
        ("a chain", 0.7, "3-24"),
        ("a sure second hit", 0.7, "4-24"),
        ("always critical", 0.7, "4-14"),
        ("by the die", 0.7, "6-15"),
        ("one of two rules", 0.7, "1-17"),
        ("half get past", 0.35, "3-8"),
        ("never under 0", 0.7, "0-3"),
        ("reduced by a die", 0.7, "0-6"),
        ("two saves", 0.5, "3-16"),
        ("failing by 5", 0.5, "3-12"),
        ("a save that must pass", 0, "3-8"),
    ],
)
def test_the_range_is_of_a_use_that_lands_with_no_critical(gm, invent, shape, chance, span):
    invent.move("Trick", *SHAPES[shape][:2])
    reply = gm("preview use 1 trick 2")

    assert (reply.result["chance"], re.search(r"(\S+) damage", reply.text)[1]) == (pytest.approx(chance), span)


@pytest.mark.parametrize(
    ("shape", "said", "damage"),
    [
        ("a chain", "hits=3", chained(2 @ d4)),
        ("failing by 5", "saved=2", (d6 + 2) // 2),
        ("failing by 5", "", save(d6 + 2, (d6 + 2) // 2, d6 + 6)),
        ("three attacks", "crit", 2 @ d6 + 2 + 2 @ attack()),
        ("three attacks", "mod=2", 3 @ attack(hits_on=5)),
    ],
)
def test_what_the_line_says_counts(gm, invent, shape, said, damage):
    invent.move("Trick", *SHAPES[shape][:2])

    expected = [float(damage.probability(">=", hp)) for hp in (4, 12)]
    assert faint_chances(gm, f"use 1 trick 2 {said}", (4, 12)) == pytest.approx(expected)


def test_temporary_hp_must_go_first(gm, invent):
    gm("set 2 hp=5/200 temp=5")

    expected = attack(d12 + 2, 2 @ d12 + 2).probability(">=", 10)
    assert gm.preview("use 1 jab 2", "faint_chance") == pytest.approx(float(expected))


def test_a_move_with_no_damage_may_faint_outright(gm, invent):
    invent.move("Doom", rule=Rule(plan=sets(outright=Fraction(1, 20))))

    assert gm.preview("use 1 doom 2", "faint_chance") == 0.05


def test_one_that_is_out_of_reach_or_already_down_cannot_be_felled(gm, invent):
    invent.put(2, Effect(out_of_reach="sky"))
    assert gm.preview("use 1 jab 2", "chance", "faint_chance") == (0, 0)

    gm("hit 2 100")
    assert gm.preview("use 1 jab 2 !", "faint_chance") == 0


@pytest.mark.parametrize(("line", "span"), [("balm 2", "3-10 healing"), ("jab", "3-14 damage")])
def test_the_range_of_healing_and_of_a_move_with_no_target(gm, invent, line, span):
    invent.move("Balm", "healing=1d8")

    assert span in gm(f"preview use 1 {line}").text


def test_damage_by_the_die_with_a_d4_to_hit(gm, invent):
    invent.move("Trick", ATTACK, Rule(plan=lambda strike: (strike.attack.add_die(4), sets(by_roll=keen)(strike))))
    hit = {face: 2 @ d6 + 7 if face == 20 else d6 + 6 if face >= 15 else d6 + 2 for face in range(1, 21)}
    damage = d4.map(lambda extra: d20.map(lambda face: hit[face] if face + extra >= 7 else 0))

    assert faint_chances(gm, "use 1 trick 2", [8]) == pytest.approx([float(damage.probability(">=", 8))])
