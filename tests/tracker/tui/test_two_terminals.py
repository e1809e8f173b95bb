"""A line does what its preview said, whatever another terminal has done since."""

import pytest

from tests.gm import Gm

CHANGED = "Another terminal has changed what this line means"


@pytest.fixture
def other(gm, home):
    gm("trainer Ash lv=5 handling=2 init=20; add 3 pidgey lv=3 sr=1/4 hp=20 init=9; next; hit 2 1")
    return Gm(home)


@pytest.mark.parametrize("seen", [True, False], ids=["polled", "not yet polled"])
@pytest.mark.parametrize(
    ("typed", "meanwhile"),
    [
        ("ball", "hit 3 1"),
        ("hit wild 5", "add onix hp=9"),
        ("hit wild 5", "encounter Cave; add 3 zubat hp=9"),
        ("undo", "hit 3 1"),
        ("next", "next"),
    ],
)
def test_a_line_whose_meaning_has_changed_is_stopped_once(gm, other, screen_of, typed, meanwhile, seen):
    screen = screen_of(gm)
    screen(typed)
    other(meanwhile)
    files = gm.files()
    if seen:
        screen.poll()

    assert CHANGED in screen("{enter}")
    assert (gm.files(), screen.prompt) == (files, typed)
    screen("{enter}")
    assert gm.files() != files


@pytest.mark.parametrize("key", ["<", " "])
def test_a_key_is_stopped_too_if_the_screen_has_not_yet_shown_the_change(gm, other, screen_of, key):
    screen = screen_of(gm)
    other("next")
    files = gm.files()

    assert CHANGED in screen(key)
    assert gm.files() == files


def test_a_line_that_means_the_same_runs(gm, other, screen_of):
    screen = screen_of(gm)
    screen("2-7")
    other("hit 2 3; add onix")

    screen("{enter}")

    assert gm.row(2, "hp") == 9


def test_a_change_that_comes_while_the_line_is_being_saved_stops_it(gm, other, screen_of, monkeypatch):
    screen, locked = screen_of(gm), gm.home.locked
    screen("hit wild 5")

    def after_the_other():
        monkeypatch.setattr(gm.home, "locked", locked)
        other("add onix hp=9")
        return locked()

    monkeypatch.setattr(gm.home, "locked", after_the_other)

    assert CHANGED in screen("{enter}")
    assert gm.row("onix", "hp") == 9


def test_the_selection_follows_another_terminals_turn_only_while_nothing_is_typed(gm, other, screen_of):
    screen = screen_of(gm)
    other("next")
    screen.poll()
    screen("-5")
    other("next")
    screen.poll()

    screen("{enter}")

    assert (gm.row(2, "hp"), gm.row(3, "hp")) == (14, 20)
