"""A real browser, as a TV."""

from tests.web.browser.pages import expect, row
from tests.web.rig import TV, Served


def test_a_tv_shows_fourteen_rows_whole_in_large_letters(gm, home, visit):
    gm("add 14 pidgey hp=9; status wild poisoned")
    with Served(home, "--port", "0") as served:
        tv = visit(served.table, TV)

        expect(row(tv, "Pidgey N")).to_be_in_viewport(ratio=0.99)
        assert row(tv, "Pidgey N").locator("em").evaluate("one => parseFloat(getComputedStyle(one).fontSize)") > 24


def test_a_tv_keeps_the_turn_in_sight_in_a_crowd(served, fight, visit):
    tv = visit(served.table, TV)

    fight("add 40 rattata hp=9 init=10", *["next"] * 35)

    expect(tv.locator("[aria-current]")).to_contain_text("Rattata AH")
    expect(tv.locator("[aria-current]")).to_be_in_viewport(ratio=1)
