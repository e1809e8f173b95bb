"""What a phone says of a request, from when it is sent until it is done, withdrawn or has lapsed."""

import pytest

from tests.web.browser.pages import button, expect, fill_in, send, submit


@pytest.fixture
def phone(with_current_data, phone_of):
    with_current_data(
        "trainer Ash lv=5 init=20; add voltmoth name=Sparky owner=ash lv=6 moves=zap hp=90",
        "add pebblit lv=2 hp=90 init=10 moves=gale,hum; next",
    )
    return phone_of("Ash")


def test_a_die_is_for_its_own_save_and_waits_beside_a_move(gm, phone):
    waiting, lapsed = phone.locator(".waiting"), phone.locator(".lapsed")
    gm("next; use pebblit gale sparky")
    fill_in(phone, "Roll")
    for line, refusal in (("undo", "Sparky owes no roll just now: name a skill, for a check."), ("redo", "")):
        gm(line)
        expect(phone.locator("#refusal")).to_have_text(refusal)
    button(phone, "Cancel").tap()

    send(phone, "Roll", roll="20")
    expect(waiting).to_contain_text("Sparky makes a DEX save (rolled 20).")

    gm("check sparky 2; use pebblit hum sparky !")
    expect(lapsed).to_contain_text("Lapsed, as what it was for is no longer due")
    assert "No request" in gm.refusal("yes")

    send(phone, "Zap", roll="15")
    fill_in(phone, "Roll")
    expect(phone.locator("[name=roll]")).to_have_value("")
    phone.locator("[name=roll]").fill("7")
    submit(phone)
    expect(waiting).to_have_count(2)
    assert "natural 7" in gm("yes").text
    expect(waiting).to_have_count(1)
    expect(waiting).to_contain_text("Sparky uses Zap on Pebblit (Attack 15).")

    gm("next; use sparky zap pebblit roll=2")
    expect(lapsed).to_contain_text("the GM has played it another way")


def test_a_request_is_withdrawn_done_undone_ended_or_trusted(gm, phone):
    asked = phone.locator(".asked")
    send(phone, "Zap", roll="15")
    button(phone, "Withdraw").tap()
    expect(asked).to_have_count(0)
    assert "ask:1" not in gm.dues()

    send(phone, "Zap", roll="2")
    for line, word in (("yes", "✓ Done"), ("undo", "Undone"), ("redo", "✓ Done")):
        gm(line)
        expect(asked.locator("b")).to_have_text(word)
    gm("next; next")
    expect(asked).to_have_count(0)

    send(phone, "Zap")
    gm("end")
    expect(asked).to_contain_text("Lapsed, as that encounter is over")
    button(phone, "OK").tap()
    expect(asked).to_have_count(0)

    gm("add mossback lv=5 hp=90 init=1; set ash init=20; next; players ash trusted")
    expect(phone.locator(".where")).to_contain_text("Ash, trusted")
    fill_in(phone, "Zap", "Mossback", roll="15", damage="6")
    expect(phone.locator("#send")).to_have_text("Send")
    submit(phone)
    expect(asked.locator("b")).to_have_text("✓ Done")
    assert (gm.row("mossback", "hp") < 90, "ask:1" in gm.dues()) == (True, False)


def test_a_request_whose_answer_is_lost_is_not_made_twice(gm, phone):
    def lose_the_answer(route):
        route.fetch()
        route.abort()

    phone.route("**/ask", lose_the_answer, times=1)
    fill_in(phone, "Zap", roll="1")
    button(phone, "Ask the GM").tap()
    expect(phone.get_by_role("dialog")).to_contain_text("No answer came")
    gm("yes")

    submit(phone)

    assert "ask:1" not in gm.dues()
