"""What the players read of their own rolls. U is Ann's, and V is wild."""

import pytest

from rules.common.dues import dues
from rules.poke5e.engine.effects.effect import Effect
from tests.rules.poke5e.battle.inventing import GALE, JAB, Loaded, give_to_ann

HIT = "U rolls 15 + 5 = 20 at V: a hit."


def heard(gm, line):
    """Return what the last of some lines adds to the players' log, but for the move's name."""
    *earlier, last = line.split("; ")
    for one in earlier:
        gm(one)
    before = len(gm.players()[0]["log"])
    gm(last)
    return [text for text in gm.players()[0]["log"][before:] if " uses " not in text]


@pytest.fixture
def party(gm, invent):
    invent.move("Flurry", "damage=1d6 attacks=2 type=water")
    give_to_ann(gm, 1)
    return gm


@pytest.mark.parametrize(
    ("line", "lines"),
    [
        (JAB, [HIT, "V is hit for 8 water."]),
        ("use 1 jab 2 roll=6", ["U rolls 6 + 5 = 11 at V: a miss."]),
        ("use 1 jab 2 total=11", ["U rolls 11 at V: a miss."]),
        ("use 1 jab 2 roll=2,6 adv", ["U rolls 6 (of 2, 6) + 5 = 11 at V: a miss."]),
        ("use 1 jab 2 roll=20 damage=9", ["U rolls 20 + 5 = 25 at V: a critical hit!", "V is hit for 11 water."]),
        ("use 1 jab roll=15 damage=6", ["U rolls 15 + 5 = 20 to hit.", "U rolls 8 damage."]),
        ("use 1 flurry 2 roll=15,2 damage=4", [HIT, "U rolls 2 + 5 = 7 at V: a miss.", "V is hit for 6 water."]),
        (f"set 2 types=fire; {JAB}", [HIT, "V is hit for 16 water: super effective!"]),
        (f"set 2 types=grass; {JAB}", [HIT, "V is hit for 4 water: not very effective."]),
        (f"set 2 types=fire shown=Oddish; {JAB}", [HIT.replace("V", "Oddish"), "Oddish is hit for 8 water."]),
        (f"set 2 hp=3; {JAB}", [HIT, "V is hit for 8 water.", "V faints."]),
        (f"{GALE} theirs=11", ["V saves against U's Gale.", "V is hit for 4 flying."]),
        ("hit 2 7 fighting", ["V is hit: super effective!"]),
        ("use 2 jab 1 roll=15 damage=6 !", ["U takes 8 water (100 → 92)."]),
        (
            "use 2 gale 1 damage=7 !; check 1 10",
            ["U fails its save against V's Gale: 10 + 2 = 12.", "U takes 18 flying (9 ×2, 100 → 82): super effective!"],
        ),
        (
            "hide 2; use 2 gale 1 damage=7 !; check 1 11",
            ["U saves: 11 + 2 = 13.", "U takes 8 flying (4 ×2, 100 → 92): super effective!"],
        ),
        ("hit 1 100; check 1 9 !", ["U's death save: 9, a failure.", "U's death saves: 0 passed, 1 failed."]),
        ("status 1 paralyzed; check 1 3 !", ["U rolls 3 and can act."]),
        ("heal 1; heal 1 5", ["U has no HP to regain."]),
    ],
)
def test_the_party_hears(party, line, lines):
    assert heard(party, line) == lines


def test_a_concentration_save_is_told_with_its_roll(party, invent):
    invent.charm("Hex", Effect(ac=-2), concentration=True)

    assert heard(party, "use 1 hex 2; hit 1 4; check 1 8") == ["U saves against losing concentration: 8 + 2 = 10."]


def test_a_hidden_rows_move_is_not_named_in_the_save_that_is_owed(party):
    party("hide 2; use 2 gale 1 damage=7 !")

    assert [due.public for due in dues(party.workspace.draft())] == ["U owes a DEX save"]


def test_a_foes_ability_is_not_named_by_a_save_against_it(duel):
    give_to_ann(duel, 1)
    duel("set 1 moves=tackle; set 2 ability=toxic-chain moves=tackle; use 2 tackle 1 roll=19 !")

    assert [due.public for due in dues(duel.workspace.draft()) if due.public] == ["U owes a CON save"]
    assert heard(duel, "check 1 19") == ["U saves against V: 19 + 2 = 21."]


@pytest.mark.parametrize(
    "how",
    [
        "super-fang 2 roll=20 pick=half",
        "endeavor 2 theirs=1",
        "natures-madness 2 theirs=1",
        "ruination 2 theirs=1",
        "foul-play 2 roll=19",
    ],
)
def test_damage_that_goes_by_a_foes_figures_has_no_amount(duel, how):
    give_to_ann(duel, 1)

    assert "V is hit." in heard(duel, f"set 2 hp=200; use 1 {how} !")


def test_what_a_partys_move_deals_later_is_told(duel):
    give_to_ann(duel, 1)
    duel("use 1 leech-seed 2 roll=19 !; next")
    duel.workspace.rng = Loaded(1, 2)

    assert "V is hurt by Leech Seed for 3 grass." in heard(duel, "next")


def test_a_knock_out_moves_die_is_told(duel):
    give_to_ann(duel, 1)

    assert heard(duel, "use 1 guillotine 2 roll=7 !") == ["U rolls 7 on a d20, needing 20.", "U fails to use it."]


@pytest.mark.parametrize(("ball", "roll"), [("great", "2 + 8 = 10"), ("nest", "2 + 3 = 5")])
def test_a_throw_counts_its_ball_unless_that_goes_by_the_target(gm, ball, roll):
    gm("new older 5e-2018; trainer Ann lv=5 handling=3; add rattata name=V lv=5 sr=9 hp=20")

    assert heard(gm, f"ball 2 {ball} 2")[0] == f"Ann throws a {ball.title()} Ball at V: {roll}."
