"""A real browser, as a phone."""

import pytest

from tests.web.browser.pages import expect, fits_across, row, send
from tests.web.rig import PHONE, TV, Served


@pytest.mark.parametrize("with_data", [True], indirect=True)
def test_a_round_with_a_request_a_save_a_restart_and_a_catch(with_data, home, visit):
    gm = with_data
    gm("trainer Ash lv=5 handling=2 init=20 bag=great:2; add voltmoth name=Sparky owner=ash lv=6 moves=zap hp=60")
    gm("add husk hidden init=15; add pebblit lv=2 hp=40 init=10 moves=gale; add mossback lv=5 init=5; next")
    with Served(home, "--port", "0") as served:
        tv, phone = visit(served.table, TV), visit(served.trainers["Ash"], PHONE)
        expect(phone.get_by_role("heading", level=1)).to_have_text("Your turn")

        send(phone, "Zap", "Pebblit", roll="19", damage="12")
        expect(phone.locator("#due")).to_contain_text("Waiting for the GM")
        assert "use 2 zap 4 damage=12 roll=19" in gm.state("due")["ask:1"]
        gm("yes")
        expect(phone.get_by_role("button", name="Zap")).to_contain_text("1 PP")
        expect(tv.locator("#log")).to_contain_text("Sparky uses Zap")

        expect(phone.locator("#latest")).to_contain_text("Pebblit")

        gm("next; next; use pebblit gale sparky")
        expect(tv.get_by_role("heading", level=1)).to_have_text("Pebblit’s turn")
        send(phone, "Roll", roll="20")
        expect(phone.locator("#due")).to_contain_text("check sparky roll=20")
        gm("yes")
        expect(phone.locator(".owed")).to_have_count(0)

    expect(phone.get_by_role("alert").first).to_contain_text("Out of date")
    gm("next; next; set pebblit hp=1")
    with Served(home):
        expect(row(tv, "Pebblit")).to_contain_text("weak")
        expect(phone.get_by_role("heading", level=1)).to_have_text("Your turn")
        expect(phone.locator("#link")).to_be_hidden()

        send(phone, "Great Ball", "Pebblit", roll="20")
        expect(phone.locator("#due")).to_contain_text("ball pebblit great")
        gm("yes")
        expect(tv.locator("#caught")).to_be_visible()
        expect(tv.locator("#spoken")).to_contain_text("Ash catches Pebblit!")
        expect(phone.locator("#team")).to_contain_text("Pebblit")
    assert not any("Husk" in page.content() for page in (tv, phone))
    assert fits_across(phone)


def test_a_pte_throw_takes_both_of_its_dice(pte, home, visit):
    pte("define throw ac=6; trainer Red lv=6 bag=poke:2; add tauros lv=1 rarity=rare hp=40 speed=20")
    with Served(home, "--port", "0") as served:
        phone = visit(served.trainers["Red"], PHONE)

        send(phone, "Poké Ball", aim="8", roll="13")

        expect(phone.locator("#due")).to_contain_text("Waiting for the GM")
        assert pte.result("yes", "aim", "dice", "success") == (8, (13,), True)


def test_a_request_whose_answer_is_lost_is_not_made_twice(served, fight, visit):
    def lose_the_answer(route):
        route.fetch()
        route.abort()

    phone = visit(served.trainers["Ash"], PHONE)
    phone.route("**/ask", lose_the_answer, times=1)
    send(phone, "Poké Ball", roll="1")
    expect(phone.get_by_role("dialog")).to_contain_text("No answer came")
    fight("yes")

    phone.get_by_role("button", name="Ask the GM").tap()

    expect(phone.get_by_role("dialog")).to_be_hidden()
    assert fight.dues() == []


def test_a_refusal_is_shown_and_a_replaced_link_says_so(served, fight, visit):
    phone = visit(served.trainers["Ash"], PHONE)

    send(phone, "Poké Ball", roll="25")
    expect(phone.get_by_role("dialog").get_by_role("alert")).to_contain_text("A d20 cannot show 25")
    fight("players ash new")
    expect(phone.locator("#link")).to_contain_text("no longer works")


@pytest.mark.parametrize("with_data", [True], indirect=True)
def test_a_sum_that_the_dice_cannot_make_is_stopped_on_the_phone(with_data, home, visit):
    gm = with_data
    gm("trainer Ash lv=5; add voltmoth owner=ash lv=6 moves=zap; add pebblit lv=2 hp=40")
    with Served(home, "--port", "0") as served:
        phone = visit(served.trainers["Ash"], PHONE)
        alert, ask = phone.get_by_role("dialog").get_by_role("alert"), phone.get_by_role("button", name="Ask the GM")

        send(phone, "Zap", "Pebblit", roll="20", damage="0")
        expect(alert).to_contain_text("1d12 cannot make 0")
        phone.locator("[name=damage]").fill("13")
        ask.tap()
        expect(alert).to_contain_text("1d12 cannot make 13")
        assert gm.dues() == []

        ask.tap()  # It is right after all, since a critical has 2d12.
        expect(phone.locator("#due")).to_contain_text("Waiting for the GM")
        assert gm.result("yes", "critical", "success") == (True, True)


def test_a_name_that_arrives_as_markup_stays_text_and_can_be_asked_for(served, fight, visit):
    name = "<img src=x onerror=a()>'{{7}}"
    phone = visit(served.trainers["Ash"], PHONE)

    fight(f'set pidgey name="{name}"; add zubat name=🦇')
    expect(row(phone, name)).to_be_visible()
    for target in (name, "🦇"):
        send(phone, "Great Ball", target)
        expect(phone.get_by_role("dialog")).to_be_hidden()
        assert target in fight.state("due")["ask:1"]

    assert phone.locator("img").count() == 0
    assert fits_across(phone)


@pytest.mark.parametrize(
    ("game", "lines", "button", "asked"),
    [
        ("pte", "define move Nip ac=2 damage=1d6 type=normal; set eevee moves=nip attack=5", "Nip", "use 2 nip 3"),
        ("rocket", "affection eevee +1", "Recall", "recall 2"),
    ],
)
def test_the_other_games_have_pages_too(gm, home, visit, game, lines, button, asked):
    gm(f"new Other {game}; trainer Red; add eevee owner=red hp=20; add zubat hp=9; {lines}; clock Alarm 1/4")
    gm("clock Ambush 3/4 hidden")
    with Served(home, "--port", "0") as served:
        phone = visit(served.trainers["Red"], PHONE)
        send(phone, button)

        expect(phone.locator("#due")).to_contain_text("Waiting for the GM")
        expect(phone.get_by_role("img", name="1 of 4")).to_be_visible()
        assert asked in gm.state("due")["ask:1"]
        assert "Ambush" not in phone.content()
