"""A real browser, as a phone."""

import pytest

from tests.web.browser.pages import button, expect, fill_in, fits_across, row, send
from tests.web.rig import PHONE, TV, Served


def test_a_round_with_a_request_a_save_a_restart_and_a_catch(with_current_data, home, visit):
    gm = with_current_data
    gm("trainer Ash lv=5 handling=2 init=20 bag=great:2; add voltmoth name=Sparky owner=ash lv=6 moves=zap hp=60")
    gm("add husk hidden init=15; add pebblit lv=2 hp=40 init=10 moves=gale; add mossback lv=5 init=5; next")
    with Served(home, "--port", "0") as served:
        tv, phone = visit(served.table, TV), visit(served.trainers["Ash"], PHONE)
        expect(phone.get_by_role("heading", level=1)).to_have_text("Your turn")

        send(phone, "Zap", "Pebblit", roll="19", damage="12")
        expect(phone.locator("#due")).to_contain_text("Waiting for the GM")
        assert "use 2 zap 4 roll=19 damage=12" in gm.state("due")["ask:1"]
        gm("yes")
        expect(phone.get_by_role("button", name="Zap")).to_contain_text("1/2 PP")
        expect(tv.locator("#log")).to_contain_text("Sparky uses Zap")

        expect(phone.locator("#latest")).to_contain_text("Sparky rolls 19 + 6 = 25")

        gm("next; next; use pebblit gale sparky")
        expect(tv.get_by_role("heading", level=1)).to_have_text("Pebblit’s turn")
        send(phone, "Roll", roll="20")
        expect(phone.locator("#due")).to_contain_text("Sparky makes a DEX save (rolled 20).")
        gm("yes")
        expect(phone.locator(".owed")).to_have_count(0)
        expect(phone.locator("#latest")).to_contain_text("Pebblit's Gale")
        expect(phone.locator("#latest")).not_to_contain_text("Zap")

    expect(phone.get_by_role("alert").first).to_contain_text("Out of date")
    gm("next; next; set pebblit hp=1")
    with Served(home):
        expect(row(tv, "Pebblit")).to_contain_text("weak")
        expect(phone.get_by_role("heading", level=1)).to_have_text("Your turn")
        expect(phone.locator("#link")).to_be_hidden()

        send(phone, "Great Ball", "Pebblit", roll="20")
        expect(phone.locator("#due")).to_contain_text("Ash throws a Great Ball at Pebblit")
        gm("yes")
        expect(tv.locator("#caught")).to_be_visible()
        expect(tv.locator("#spoken")).to_contain_text("Ash catches Pebblit!")
        expect(phone.locator("#team")).to_contain_text("Pebblit")
    assert not any("Husk" in page.content() for page in (tv, phone))
    assert fits_across(phone)


def test_the_result_stays_in_sight_back_closes_a_form_and_a_replaced_link_says_so(served, fight, visit):
    phone = visit(served.trainers["Ash"], PHONE)
    fight("add 12 zubat hp=9 init=1; hit eevee 4")
    expect(phone.locator("#latest")).to_contain_text("Eevee takes 4")

    phone.get_by_role("link", name="Log").tap()
    expect(phone.locator("#log li").last).to_be_in_viewport(ratio=0.99)
    expect(phone.locator("#latest")).to_be_in_viewport(ratio=0.99)
    header = phone.locator("header").bounding_box()
    assert phone.locator("#log").bounding_box()["y"] >= header["y"] + header["height"]

    for close in (button(phone, "Cancel").tap, phone.go_back, phone.go_back):
        fill_in(phone, "Poké Ball")
        close()
        expect(phone.get_by_role("dialog")).to_be_hidden()
        assert phone.url == f"{served.trainers['Ash']}#story"

    fight("faint ash")
    expect(phone.locator("[aria-current]")).to_contain_text("Eevee")
    expect(phone.locator("h1")).to_have_text("Your turn")
    expect(visit(served.trainers["Misty"], PHONE).locator("h1")).to_have_text("Eevee’s turn")

    phone.set_viewport_size({"width": 1366, "height": 768})
    for part in ("#out .card", "#order li", "#team .card", "#bag .item", "#log li"):
        expect(phone.locator(part).first).to_be_in_viewport(ratio=0.99)

    fight("players ash new")
    expect(phone.locator("#link")).to_contain_text("no longer works")


def test_a_name_that_arrives_as_markup_stays_text_and_can_be_asked_for(served, fight, visit):
    name = "<img src=x onerror=a()>'{{7}}"
    phone = visit(served.trainers["Ash"], PHONE)

    fight(f'set pidgey name="{name}"; add zubat name=🦇')
    expect(row(phone, name)).to_be_visible()
    for target in (name, "🦇"):
        send(phone, "Great Ball", target)
        assert target in fight.state("due")["ask:1"]

    assert phone.locator("img").count() == 0
    assert fits_across(phone)


@pytest.mark.parametrize(
    ("game", "lines", "taps", "asked"),
    [
        (
            "pte",
            "define move Nip ac=2 damage=1d6 type=normal; set eevee moves=nip attack=5",
            ["Nip", "Zubat"],
            "use 2 nip 3",
        ),
        ("rocket", "affection eevee +1", ["Recall"], "recall 2"),
    ],
)
def test_the_other_games_have_pages_too(gm, phone_of, game, lines, taps, asked):
    gm(f"new Other {game}; trainer Red; add eevee owner=red hp=20; add zubat hp=9; {lines}; clock Alarm 1/4")
    gm("clock Ambush 3/4 hidden")
    phone = phone_of("Red")

    send(phone, *taps)

    expect(phone.locator("#due")).to_contain_text("Waiting for the GM")
    expect(phone.get_by_role("img", name="1 of 4")).to_be_visible()
    assert asked in gm.state("due")["ask:1"]
    assert "Ambush" not in phone.content()
