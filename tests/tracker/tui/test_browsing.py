"""The list that `find` opens."""

import pytest


@pytest.fixture
def screen(screen_of, with_current_data):
    with_current_data("trainer Ash lv=5")
    return screen_of(with_current_data)


def test_typing_narrows_it_and_enter_adds(screen, with_current_data):
    assert "1 of 3" in screen("find lv=2-6{enter}")
    text = screen("fog wat")
    assert ("1 of 1" in text, "Voltmoth" in text, "Grass/Water" in text) == (True, False, True)

    screen("{enter}")
    assert screen.prompt == "add mossback lv=5 "
    screen("{enter}")
    assert with_current_data.row(2, "species", "lv") == ("Mossback", 5)


def test_the_arrows_choose_and_read(screen):
    assert "▸ Husk" in screen("find{enter}{down}{down}{down}")
    assert "Level 6" not in screen("{up}{up}")
    assert "Level 6" in screen("{right}{right}")
    assert "Number" in screen("{left}")


def test_one_click_reads_and_a_second_takes(screen):
    screen("find{enter}")

    assert "▸ Husk" in screen.click("Husk")
    assert screen.prompt == ""
    screen.click("▸ Husk")
    assert screen.prompt == "add husk "


def test_escape_clears_the_search_and_then_closes(screen):
    assert "Nothing in the list" in screen("find{enter}zzz")
    assert "1 of 3" in screen("{escape}")
    assert "1 of 3" not in screen("{escape}")


def test_a_line_that_finds_nothing_still_runs(screen, with_current_data):
    assert "Nothing in the list" not in screen("find{enter}trainer Misty{enter}")
    assert with_current_data.row(2, "name") == "Misty"


def test_it_fits_a_phone(screen_of, with_current_data):
    text = screen_of(with_current_data, (40, 20))("find{enter}")

    assert "▸ Voltmoth" in text
    assert "Bug/Electric" in text
