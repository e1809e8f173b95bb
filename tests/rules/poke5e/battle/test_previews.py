"""A move's previewed chances, beside icepool's and beside what seeded play does. The figures are the duel's."""

from math import sqrt
from random import Random

import pytest
from icepool import Die, d4, d6, d8, d20

from tracker import running
from tracker.language.parser import parse

BEST, WORST = d20.highest(2), d20.lowest(2)
NOTHING = Die([0])


def attack(dice, bonus, die=d20, crit_from=20, on_hit=NOTHING):
    """At +5 against AC 12, a 7 hits."""
    hit, critical = dice + bonus + on_hit, dice + dice + bonus + on_hit
    return die.map(lambda face: critical if face >= crit_from else hit if face >= 7 else 0)


def save(damage, bonus, passed):
    return d20.map(lambda face: passed if face + bonus >= 13 else damage)


def chain(links):
    """Each further hit needs a 3 or a 4 on a d4."""
    return d4.map(lambda face: d4 + chain(links - 1) if face >= 3 else 0) if links else NOTHING


JAB = "define move Jab type=fire power=str attack=melee damage=2d6"
BLAST = "define move Blast type=fire power=str save=con damage=3d8"
HOUSE = [
    (JAB, "jab 2", attack(2 @ d6, 2)),
    (JAB, "jab 2 adv", attack(2 @ d6, 2, BEST)),
    (f"{JAB}; status 1 poisoned", "jab 2", attack(2 @ d6, 2, WORST)),
    (f"{JAB}; status 2 asleep", "jab 2", attack(2 @ d6, 2, BEST)),
    (f"{JAB}; set 1 types=fire", "jab 2", attack(2 @ d6, 2 + 3)),
    (f"{JAB}; set 2 types=grass", "jab 2", attack(2 @ d6, 2) * 2),
    (f"{JAB}; set 2 types=water", "jab 2", attack(2 @ d6, 2) // 2),
    (
        f"{JAB}; status 1 burned",
        "jab 2",
        d20.map(lambda f: ((4 if f == 20 else 2) @ d6).lowest(2) + 2 if f >= 7 else 0),
    ),
    (f"{JAB}; scene sun", "jab 2", d20.map(lambda f: ((4 if f == 20 else 2) @ d6).highest(2) + 2 if f >= 7 else 0)),
    (f"{BLAST} saved=half", "blast 2", save(3 @ d8 + 2, 2, (3 @ d8 + 2) // 2)),
    (f"{BLAST} saved=none", "blast 2", save(3 @ d8 + 2, 2, 0)),
]


def faint_chances(gm, line):
    """At every third HP from 1 to 40."""
    return [gm(f"set 2 hp={hp}/200") and gm.preview(f"use 1 {line} !", "faint_chance") for hp in range(1, 41, 3)]


def by_icepool(damage):
    return pytest.approx([float(damage.probability(">=", hp)) for hp in range(1, 41, 3)], abs=1e-12)


@pytest.mark.parametrize(("table", "line", "damage"), HOUSE, ids=[f"{table} {line}"[12:] for table, line, _ in HOUSE])
def test_a_house_moves_chance_of_a_faint_is_icepools(house_duel, table, line, damage):
    house_duel(table)
    assert faint_chances(house_duel, line) == by_icepool(damage)


def dice_of(gm, move):
    count, sides = map(int, gm.preview(f"use 1 {move} 2 !", "damage_dice").split("d"))
    return count @ Die(range(1, sides + 1))


REAL = {
    "slash": lambda dice: attack(dice, 2, crit_from=19),
    "double-kick": lambda dice: 2 @ (attack(dice, 2) * 2),  # Fighting, against Normal.
    "fury-attack": lambda dice: attack(dice, 2, on_hit=chain(4)),
    "false-swipe": lambda dice: NOTHING,
    "discharge": lambda dice: save(dice + 2, 5, 0),
    "earthquake": lambda dice: save(dice + 2, 2, (dice + 2) // 2),
}


@pytest.mark.parametrize("move", REAL)
def test_a_published_moves_chance_of_a_faint_is_icepools(duel, move):
    assert faint_chances(duel, f"{move} 2") == by_icepool(REAL[move](dice_of(duel, move)))


@pytest.mark.parametrize("move", ["slash", "double-kick", "fury-attack", "discharge"])
def test_seeded_play_faints_the_target_as_often_as_the_preview_says(duel, move):
    duel("set 2 hp=11/200")
    chance, workspace, tries = duel.preview(f"use 1 {move} 2 !", "faint_chance"), duel.workspace, 600
    workspace.rng, faints = Random(1), 0
    for _ in range(tries):
        play = workspace.draft(dice=True)
        running.perform(workspace, play, parse(workspace.vocabulary, play, f"use 1 {move} 2 !"))
        faints += any(who.fainted for who in play.table.combatants.values())

    assert 0.05 < chance < 0.95
    assert abs(faints / tries - chance) < 3.5 * sqrt(chance * (1 - chance) / tries)
