"""Fights that release 2.0.0 saved halfway, with the invented data that it had installed.

In each, Ann's Voltmoth (2, Normal) faces a wild one (3, Ice). Both are of level 1, with 40 HP, AC 12 and a flying speed
of 40 ft. They have +3 DEX, +1 CON and +0 WIS, and so +5 to hit and on DEX saves, and a DC of 13.
"""

import shutil
from pathlib import Path

import pytest

from rules.model.state import Combatant
from rules.poke5e.format_2.dice import new_dice
from rules.poke5e.format_2.sheets import Use2
from saves import exchange

MADE = Path(__file__).parent / "from-2.0.0"
FIGHTS = sorted(path.parent.name for path in MADE.glob("*/current.json"))


@pytest.fixture
def resume(gm):
    def resume(name):
        shutil.copytree(MADE / "data", gm.home.data)
        shutil.copytree(MADE / name, gm.home.sessions / name)
        gm.restart()

    return resume


def flies(gm, who, feet):
    return f"flying {feet} ft" in gm.page(f"show {who}")


def test_an_effect_stacks_on_up_to_its_limit(gm, resume):
    resume("Stacks")  # Autotomize twice: +10 ft each, up to +30.
    assert flies(gm, 2, 60)

    for _ in range(2):
        gm("next; next; use 2 autotomize")
        assert flies(gm, 2, 70)


def test_weather_still_counts_and_ends_on_time(gm, resume):
    resume("Weather")  # Three rounds of rain began a round ago.
    gm("hit 3 31")  # Squirt's 1d6 + 3 now needs a 6, and rain rolls its dice twice for the higher.

    on_a_hit, on_a_critical = 1 - (5 / 6) ** 2, 1 - (10 / 36) ** 2
    assert gm.preview("use 2 squirt 3", "faint_chance") == pytest.approx(0.65 * on_a_hit + 0.05 * on_a_critical, 1e-3)
    gm("next; next; next")
    assert gm.state("scene") == ("rain",)
    gm("next")
    assert gm.state("round", "scene") == (4, ())


@pytest.mark.parametrize(("roll", "held", "feet"), [(9, "agility", 60), (8, None, 40)])
def test_concentration_rests_on_the_save_that_was_owed(gm, resume, roll, held, feet):
    resume("Concentration")  # Agility gives +20 ft. A hit for 6 asks for DC 10.

    gm(f"check 2 roll={roll}")

    assert (gm.row(2, "concentrating"), flies(gm, 2, feet), gm.dues()) == (held, True, [])


def test_a_substitute_keeps_what_is_left_of_it(gm, resume):
    resume("Substitute")  # It cost 10 HP, and has lost 4.

    gm("use 3 jab 2 roll=15 damage=2 !; check 2 roll=20")
    assert (gm.row(2, "hp", "temp_hp"), list(gm.row(2, "effects"))) == ((30, 1), ["substitute"])
    gm("use 3 jab 2 roll=15 damage=2 !")
    assert gm.row(2, "hp", "temp_hp", "effects") == (26, 0, {})


@pytest.mark.parametrize(("fight", "hp"), [("Waiting", 40), ("Overtaken", 35), ("Resumed", 35)])
@pytest.mark.parametrize(("roll", "dealt"), [(7, 11), (8, 5)])
def test_a_move_that_waited_lands_with_its_own_dice(gm, resume, fight, hp, roll, dealt):
    resume(fight)  # Gale has rolled 8, +3, and a save halves it. Then two had `hit 2 5`, one of them while parked.
    assert gm.dues() == ["save:2"]

    gm(f"check 2 roll={roll}")

    assert (gm.row(2, "hp"), gm.row(3, "pp"), gm.dues()) == (hp - dealt, {"gale": 4}, [])


def test_a_save_that_was_dropped_is_not_taken_for_a_later_one(gm, resume):
    resume("Overtaken")

    gm("next !; next; use 3 gale 2 damage=2; check 2 roll=1")

    assert gm.row(2, "hp") == 35 - 5


def test_a_retort_that_waited_still_knows_what_it_answered(gm, resume):
    resume("Retort")  # Spite answers the one use of Jab, and takes a d4 of its PP.

    gm("check 2 roll=12 dice=3")

    assert gm.row(2, "pp") == {"jab": 1}


def test_an_open_reaction_can_still_turn_the_hit(gm, resume):
    resume("Reaction")  # An attack of 15 has dealt 7, and Shelter gives +5 AC.
    assert gm.row(2, "hp") == 33

    gm("use 2 shelter")

    assert (gm.row(2, "hp", "ac"), gm.row(3, "pp")) == ((40, 17), {"jab": 4})


def test_a_hit_that_stands_keeps_the_die_of_the_effect_that_cut_it(gm, resume):
    resume("Hardened")  # An attack of 24 has dealt 7, less Harden's 3 and the 2 on its d8.

    gm("use 2 shelter")

    assert gm.row(2, "hp", "ac") == (38, 17)


def test_a_parked_fight_and_the_pc_come_back_whole(gm, resume):
    resume("Away")  # The wild one has used Autotomize, and Boxed is in the PC.

    gm("withdraw boxed; encounter Encounter 1")

    assert (flies(gm, 3, 50), flies(gm, "boxed", 40)) == (True, True)


@pytest.mark.parametrize("fight", FIGHTS)
def test_undo_and_redo_cross_the_upgrade_and_so_does_an_export(gm, resume, fight):
    resume(fight)
    saved = gm.table
    gm("hit 2 1")
    played, steps = gm.table, len(list(gm.workspace.session.chain()))
    Path("fight.tallgrass").write_bytes(exchange.export(gm.home, fight))
    exchange.import_(gm.home, Path("fight.tallgrass"), "Twin")

    gm("open Twin", *["undo"] * steps)
    assert not gm.table.combatants
    gm(*["redo"] * (steps - 1))
    assert gm.table == saved
    gm("redo")
    assert gm.table == played


def test_a_die_that_a_move_rolled_for_its_target_is_found_under_that_target():
    old = Use2(
        Combatant(3, 3, "wild"), "spite", (2,), dice={"save 2 0 of": (1,), "save 2 0 d20": (9,), "spite 1 d4": (3,)}
    )

    assert new_dice(old) == {"save 2 0 d20": (9,), "spite 1 d4": (3,), "spite 2 1 d4": (3,)}
