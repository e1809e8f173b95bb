"""Saves that an effect calls for: a wild Pokémon's are rolled, and a player's are asked for. Each is +2 against 13."""

import pytest

from rules.poke5e.engine import on
from rules.poke5e.engine.changes.damage import hurts
from rules.poke5e.engine.changes.saves import ask_save
from rules.poke5e.engine.effects.effect import Effect
from tests.rules.poke5e.battle.inventing import JAB, give_to_ann, hp, load

FUMES = Effect(
    on.turn_start(lambda me: ask_save(me, me.who, "con", me.state.dc, ("poisoned",)))
    | on.save(lambda me, who, margin: hurts(me, who, 9 if margin <= -5 else 4 if margin < 0 else 0))
)
BOLD = Effect(on.testing(lambda me, test: "poisoned" in test.against and test.add(5)))
VINES = Effect(holds_status="restrained", repeat_save=("str", "end"))


@pytest.fixture
def fumes(gm, invent):
    invent.charm("Fumes", FUMES)
    gm("use 1 fumes 2")
    return gm


@pytest.mark.parametrize(("face", "left"), [(11, 100), (10, 96), (7, 96), (6, 91)])
def test_a_wild_pokemon_saves_at_once(fumes, face, left):
    load(fumes)
    fumes(f"next roll={face}")

    assert (hp(fumes, 2), fumes.dues()) == ([left], [])


@pytest.mark.parametrize(("face", "left"), [(11, 100), (10, 96), (6, 91)])
def test_the_tracker_never_rolls_a_players_save_against_an_effect(fumes, face, left):
    give_to_ann(fumes, 2)
    fumes("next")
    assert (hp(fumes, 2), fumes.dues()) == ([100], ["save:2"])
    assert "V must save against Fumes, CON 13" in fumes.refusal("next")

    assert fumes.result(f"check 2 {face}", "success", "dice") == (left == 100, (face,))
    assert (hp(fumes, 2), fumes.dues()) == ([left], [])


@pytest.mark.parametrize("party", [False, True])
def test_the_save_knows_what_it_is_against(fumes, invent, party):
    invent.put(2, BOLD)
    if party:
        give_to_ann(fumes, 2)
    fumes("next; check 2 6" if party else "next roll=6")

    assert hp(fumes, 2) == [100]


def test_a_save_that_lacks_a_score_is_asked_for(fumes):
    fumes("add rattata name=W hp=20 init=15; use 1 fumes 3; next")
    assert fumes.dues() == ["save:3"]

    fumes("check 3 total=12")
    assert hp(fumes, 3) == [16]


@pytest.mark.parametrize(
    ("sure", "left"), [(lambda me, test: test.pass_at_once(), 100), (lambda me, test: test.fail_at_once(), 96)]
)
def test_a_players_save_that_is_certain_is_not_asked_for(fumes, invent, sure, left):
    invent.put(2, Effect(on.testing(sure)))
    give_to_ann(fumes, 2)
    fumes("next")

    assert (hp(fumes, 2), fumes.dues()) == ([left], [])


def test_a_save_still_counts_when_the_effect_that_asked_has_ended(fumes):
    give_to_ann(fumes, 2)
    fumes("next; cure 2 fumes; check 2 10")

    assert hp(fumes, 2) == [96]


@pytest.mark.parametrize(("face", "statuses"), [(10, ["restrained"]), (11, [])])
def test_a_repeated_save_ends_an_effect_with_its_status(gm, invent, face, statuses):
    invent.charm("Vines", VINES)
    load(gm)
    gm(f"use 1 vines 2; next; next roll={face}")

    assert gm.statuses(2) == statuses


def test_a_players_repeated_save_holds_nothing_up_and_does_not_pile_up(gm, invent):
    invent.charm("Vines", VINES)
    give_to_ann(gm, 2)
    gm("use 1 vines 2; next; next; next; next")
    assert gm.state("due") == {"check:2": "V must save to end Vines, STR 13: check 2"}

    gm("check 2 10")
    assert (gm.statuses(2), gm.dues()) == (["restrained"], [])
    gm("next; next; check 2 11")
    assert (gm.statuses(2), gm.dues()) == ([], [])


def test_a_repeated_save_is_against_the_status_that_it_would_end(gm, invent):
    invent.put(2, BOLD)
    invent.charm("Venom", Effect(holds_status="poisoned", repeat_save=("con", "start")))
    gm("use 1 venom 2; next roll=6")

    assert gm.statuses(2) == []


def test_dice_for_a_save_that_a_hit_sets_off(gm, invent):
    def sting(me, outcome):
        ask_save(me, outcome.user, "con", 13)

    invent.put(2, Effect(on.struck(sting) | on.save(FUMES.hooks[on.save])))
    load(gm)
    gm(f"{JAB} theirs=10")

    assert hp(gm, 1, 2) == [96, 92]


def test_what_a_turn_brings_is_settled_when_it_passes_because_its_holder_left(gm, invent):
    """The line has had its reactions by then, so this needs a second pass of them."""
    invent.put(2, Effect(on.turn_start(lambda me: hurts(me, me.who, 100))))
    gm("add rattata name=W hp=9 init=1; status 2 burned; remove 1")

    assert (gm.row(2, "fainted"), gm.statuses(2)) == (True, [])


def test_a_players_save_is_told_with_its_cause(fumes):
    give_to_ann(fumes, 2)

    assert "V fails its save against Fumes (12 against DC 13)." in fumes("next; check 2 10").text
    assert "V fails its save against U's Fumes: 10 + 2 = 12." in fumes.players()[0]["log"]


def test_what_a_players_save_leaves_to_the_gm_is_due_for_its_source(gm, invent):
    invent.charm(
        "Gust", Effect(on.turn_start(FUMES.hooks[on.turn_start]) | on.save(lambda me, *_: me.battle.leave("Move it.")))
    )
    give_to_ann(gm, 2)

    assert "Left to you: Move it." in gm("use 1 gust 2; next; check 2 1").text
    assert gm.dues() == ["manual:1"]


@pytest.mark.parametrize(("faces", "ends"), [("18,3", False), ("3,18", False), ("18,17", True), ("18", True)])
def test_a_repeated_save_with_disadvantage_takes_both_faces(gm, invent, faces, ends):
    """+2 against DC 13 needs an 11."""
    invent.charm("Snare", Effect(ac=-1, save_edge="disadvantage", repeat_save=("wis", "end")))
    gm(f"use 1 snare 2; next; next roll={faces}")

    assert gm.row(2, "ac") == (12 if ends else 11)
