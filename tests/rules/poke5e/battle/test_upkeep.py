"""The rolls that statuses call for, with what bears on them. V is Ann's, and it is V's turn."""

import pytest

from rules.poke5e.engine import on
from rules.poke5e.engine.effects.effect import Effect
from tests.rules.poke5e.battle.inventing import give_to_ann, hp, load

KEEN = Effect(on.testing(lambda me, test: test.advantage()))
DULL = Effect(on.testing(lambda me, test: test.disadvantage()))
WARM = Effect(on.testing(lambda me, test: "frozen" in test.against and test.add(3)))


def owes(gm, status):
    """Pass the turns until V owes a roll, and return the words of that due for the GM."""
    give_to_ann(gm, 2)
    gm(f"status 2 {status}; next")
    if not gm.dues():
        gm("next")
    return gm("preview check 2").text


@pytest.mark.parametrize(
    ("status", "effect", "roll", "chance"),
    [
        ("asleep", Effect(), "d20, wakes on 11+", 0.5),
        ("asleep", KEEN, "d20 with advantage, wakes on 11+", 0.75),
        ("asleep", DULL, "d20 with disadvantage, wakes on 11+", 0.25),
        ("frozen dc=13", Effect(), "d20, breaks free on 11+", 0.5),
        ("frozen dc=13", KEEN, "d20 with advantage, breaks free on 11+", 0.75),
        ("frozen dc=13", DULL, "d20 with disadvantage, breaks free on 11+", 0.25),
        ("frozen dc=13", WARM, "d20, breaks free on 8+", 0.65),
        ("frozen dc=2", WARM, "d20, breaks free on 1+", 1),
        ("paralyzed", Effect(), "d4, can act on 2+", 0.75),
        ("confused", Effect(), "d8, acts as it likes on 4+", 5 / 8),
    ],
)
def test_the_roll_and_its_chance(gm, invent, status, effect, roll, chance):
    invent.put(2, effect)

    assert roll in owes(gm, status)
    assert gm.preview("check 2", "chance") == pytest.approx(chance)
    assert f"V is {status.split()[0]} ({roll})" in gm.page("show")


@pytest.mark.parametrize(
    ("said", "frees"), [("8 dice=3", True), ("8 dice=2", False), ("total=13", True), ("total=12", False)]
)
def test_a_die_added_to_saves_helps_to_thaw(gm, invent, said, frees):
    invent.put(2, Effect(save_die=4))
    owes(gm, "frozen dc=13")

    assert gm.result(f"check 2 {said}", "success") is frees
    assert gm.statuses(2) == ([] if frees else ["frozen"])


def test_the_working_of_a_thaw_has_all_that_was_added(gm, invent):
    invent.put(2, Effect(save_die=4))
    owes(gm, "frozen dc=13")

    assert "V is frozen and rolls 8 +5: it breaks free." in gm("check 2 8 dice=3").text
    assert "V rolls 8 + 5 = 13 and breaks free." in gm.players()[0]["log"]


def test_a_freeze_with_no_dc_asks_for_one(gm, invent):
    gm("status 1 frozen; next")

    assert gm.state("due") == {"check:1": "U is frozen, and its upkeep needs a DC: status 1 frozen dc="}
    assert "10 + the freezer's PB" in gm.refusal("check 1")


@pytest.mark.parametrize(
    ("roll", "loaded", "wakes"), [("", (3, 11), True), ("roll=3,11", (), True), ("roll=3", (), False)]
)
def test_the_tracker_rolls_both_dice_of_an_advantage_unless_one_is_given(gm, invent, roll, loaded, wakes):
    invent.put(1, KEEN)
    load(gm, *loaded)
    gm(f"status 1 asleep; next {roll}")

    assert gm.statuses(1) == ([] if wakes else ["asleep"])


def test_one_that_wakes_cannot_sleep_again_until_its_next_turn_has_ended(gm, invent):
    gm("status 1 asleep; next roll=11; next")
    assert "just recovered" in gm.refusal("status 1 asleep")

    gm("next; status 1 asleep")
    assert gm.statuses(1) == ["asleep"]


def test_a_paralyzed_pokemon_that_loses_its_turn_is_held_until_its_next(gm, invent):
    gm("status 2 paralyzed; next roll=1")
    assert "cannot act" in gm.refusal("use 2 jab 1")
    assert (gm("next") and gm.preview("use 1 jab 2", "chance")) == pytest.approx(0.91)

    gm("next roll=2")
    assert gm.preview("use 1 jab 2", "chance") == 0.7


def test_statuses_that_are_suspended_do_nothing(gm, invent):
    invent.put(1, Effect(on.suppresses(lambda me, other: other.kind == "status")))
    load(gm)
    gm("status 1 poisoned; status 1 confused; next; next")

    assert (hp(gm, 1), gm.preview("use 1 jab 2", "chance")) == ([100], 0.7)


def test_a_loss_is_known_by_its_status(gm, invent):
    invent.put(1, Effect(on.defending(lambda me, harm: (harm.cause, harm.type) == ("burned", "") and harm.reduce(1))))

    assert "U takes 2 from its burn" in gm("status 1 burned; next").text


def test_a_loss_that_waited_says_what_it_will_take(gm):
    gm("add rattata name=W hp=20; status 1 badly-poisoned; next; next")
    assert "W is badly poisoned, and its upkeep needs" in gm.page("show")

    assert "W is badly poisoned (loses 6 HP)" in (gm("set 1 lv=5") and gm.page("show"))
    assert (gm("check 1") and hp(gm, 1)) == [14]


@pytest.mark.parametrize("line", ["recall 2", "faint 2", "cure 2 asleep"])
def test_a_roll_that_is_owed_lapses(gm, invent, line):
    owes(gm, "asleep")
    gm(line)

    assert "check:2" not in gm.dues()


def test_in_2018_confusion_is_rolled_on_a_move_and_not_as_the_turn_starts(gm):
    gm("new Old 5e-2018; add rattata name=U lv=5 hp=40 str=10 dex=10 init=1; status 1 confused")
    load(gm)
    gm("next")

    text = gm("use 1 struggle dice=10").text
    assert "U takes 3 from its confusion" in text
    assert "Struggle fails: it is confused." in text


def test_in_2018_paralysis_is_still_rolled_as_the_turn_starts(gm):
    gm("new Old 5e-2018; add rattata name=U init=1; status 1 paralyzed")

    assert "loses its turn" in gm("next roll=1").text
