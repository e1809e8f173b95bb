"""The heading, the rows and the result that every players' view shares."""

from pathlib import Path

import pytest

from tests.gm import players_screen
from tracker.views.public.table import table_view

PARTY = "trainer Ash hp=30 init=20; add eevee owner=ash hp=30 lv=3; add abra owner=ash hp=9 lv=3"
WILD = "add pidgey lv=2 sr=1 hp=9 init=9; add zubat lv=2 sr=1 hp=9 init=5; next"


def view_of(gm):
    return table_view(gm.workspace.session, gm.workspace.draft())


def test_a_fainted_trainers_turn_goes_by_their_pokemon(gm):
    gm(PARTY, "add pidgey hp=9 init=25; faint ash; next")
    before = view_of(gm)

    gm("next")
    state, screen, *_ = gm.players()

    assert (before.next, [row.name for row in before.rows if row.next]) == ("Eevee", ["Eevee"])
    assert (state["turn"], [row["name"] for row in state["combatants"] if row["turn"]]) == ("Eevee", ["Eevee"])
    assert "▶ Eevee to act" in screen


@pytest.mark.parametrize(
    ("lines", "name", "marks"),
    [
        ("new Heist rocket; trainer Dawn; harm dawn +2", "Dawn", ["Harm 2/3"]),
        ("new Heist rocket; trainer Dawn; add ekans owner=dawn", "Ekans", ["Affection ●●○○○○"]),
        ("new Cliffs pte; trainer Ash hp=40; set ash injuries=2", "Ash", ["Injuries 2"]),
        ("new Cliffs pte; add onix hp=40; set onix injuries=2", "Onix", []),
        ("new Cliffs pte; trainer Ash power=4; lift ash 150", "Ash", ["heavy 150 lb", "Load penalty −2"]),
        ("add pidgey hp=9; status pidgey poisoned; fly pidgey 6m", "Pidgey", ["↑6 m", "poisoned"]),
    ],
)
def test_a_row_labels_what_the_players_may_know_of_it(gm, lines, name, marks):
    gm(lines)
    view = view_of(gm)

    assert [mark.text for row in view.rows if row.name == name for mark in view.marks(row)] == marks
    assert all(mark in players_screen(view, 78, 24) for mark in marks)


@pytest.mark.parametrize(
    ("lines", "verdict", "headline"),
    [
        ("faint wild", "won", "Victory!"),
        ("faint pidgey; flee zubat", "won", "Victory!"),
        ("faint wild; add gastly hidden hp=9", "won", "Victory!"),
        (
            "trainer Gary foe; add onix owner=gary lv=1 sr=1; add mew owner=gary; faint 4,5,onix",
            "won",
            "Victory!",
        ),
        ("flee wild; add gastly hidden lv=1 sr=1; faint gastly", "fled", "They fled"),
        ("faint eevee,abra", "lost", "Defeat"),
        ("flee ash", "escaped", "Got away"),
        ("befriend pidgey; befriend zubat", None, "Gotcha!"),
        ("faint eevee", None, "The encounter is over"),
        ("faint pidgey", None, "The encounter is over"),
        ("faint eevee,abra,pidgey,zubat", None, "The encounter is over"),
    ],
)
def test_an_encounter_ends_with_its_result(gm, lines, verdict, headline):
    gm(PARTY, WILD, lines, "end")
    state, screen, *_ = gm.players()

    assert (state["result"]["verdict"], headline in screen) == (verdict, True)


def test_the_result_has_the_catches_the_xp_and_the_title_and_the_log_the_last_blow(gm):
    gm(PARTY, "add rattata; befriend rattata; end", WILD, "befriend pidgey; hit zubat 9")
    xp = gm.result('end title="Mt. Moon"', "xp")
    state = gm.players()[0]

    assert state["result"] == {"verdict": "won", "caught": ("Pidgey",), "xp": xp, "title": "Mt. Moon"}
    assert state["log"] == [
        *("Pidgey joins Ash!", "Zubat is hit.", "Zubat faints."),
        *("The encounter ends.", f"The party earns {xp} XP."),
    ]


@pytest.mark.parametrize(
    ("lines", "stays"),
    [
        ("award; rest; add gastly hidden", True),
        ("undo; redo", True),
        ("undo", False),
        ("add onix", False),
        ("add onix; befriend onix", False),
        ("add onix hp=9; hit onix 1; remove onix", False),
        ("next", False),
        ("scene night", False),
        ("encounter Cave", False),
    ],
)
def test_the_result_stays_until_something_takes_its_place(gm, lines, stays):
    gm(PARTY, WILD, "faint wild; end", lines)

    assert ("result" in gm.players()[0]) == stays


def test_a_file_gives_no_verdict_on_rows_that_the_players_never_saw(gm):
    Path("prep.txt").write_text("add mewtwo\nflee mewtwo\nend")

    gm(PARTY, "load prep.txt")

    assert gm.players()[0]["result"]["verdict"] is None
