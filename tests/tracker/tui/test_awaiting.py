"""`generate` and `tune` in the app, which stays live while they rehearse."""

from pathlib import Path
from threading import Event

import pytest

from tests.gm import Gm
from tracker.rehearsing import rehearser
from tracker.rehearsing.searching import Searches


@pytest.fixture
def gate(monkeypatch):
    """Each search waits until it is set."""
    opened, make = Event(), Searches.make
    monkeypatch.setattr(rehearser, "_NOT_WORTH_A_POOL", 10**9)
    monkeypatch.setattr(Searches, "make", lambda *arguments: opened.wait(60) and make(*arguments))
    yield opened
    opened.set()


@pytest.fixture
def ann(with_current_data):
    with_current_data("trainer Ann lv=5 hp=30; add mossback owner=ann lv=5 hp=60 moves=jab,gale pp.gale=50/50")
    return with_current_data


def wild(gm):
    return [who for who in gm.table.combatants.values() if who.side == "wild"]


def test_lines_run_meanwhile_and_what_is_being_typed_stays(ann, gate, screen_of):
    screen = screen_of(ann)
    assert "Rehearsing" in screen("generate high{enter}")
    assert "still rehearsing" in screen("generate low{enter}")
    screen("{escape}1-4{enter}reveal wi")
    assert (ann.row(1, "hp"), wild(ann)) == (26, [])

    gate.set()
    screen.wait_for_search()

    assert ann.workspace.ratings.of(ann.table) == "high"
    assert screen.prompt == "reveal wi"
    screen("ld{enter}")
    assert {who.hidden for who in wild(ann)} == {False}


@pytest.mark.parametrize("line", ["generate", "load a.txt"])
def test_escape_stops_it(ann, gate, screen_of, line):
    Path("a.txt").write_text("add husk\ngenerate")
    screen, files = screen_of(ann), ann.files()
    assert "Esc stop" in screen(line + "{enter}")

    assert "was stopped, and changed nothing" in screen("{escape}")
    gate.set()
    screen.wait_for_search()
    assert ann.files() == files


def test_it_never_lands_in_another_encounter(ann, gate, screen_of):
    screen = screen_of(ann)
    screen("generate{enter}")
    Gm(ann.home.path)("encounter Cave")

    gate.set()

    assert "no longer open" in screen.wait_for_search()
    assert wild(ann) == []


def test_pasted_lines_wait_their_turn(ann, gate, screen_of):
    screen = screen_of(ann)
    gate.set()

    screen.paste("generate meadow\nreveal wild\ntune deadly\nnote done")
    screen.wait_for_search()

    assert [step.line for step in ann.workspace.session.steps_back()][:3] == ["note done", "tune deadly", "reveal wild"]
