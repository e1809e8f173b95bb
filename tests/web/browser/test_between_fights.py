"""A player keeps their own sheet from the phone."""

from tests.web.browser.pages import button, expect, fill_in, send, submit


def choose(phone, label, option):
    phone.get_by_role("dialog").get_by_label(label).select_option(option)


def test_a_level_an_evolution_and_the_points_and_move_that_they_bring(with_current_data, phone_of):
    gm = with_current_data
    gm("trainer Ash lv=9; add pebblit name=Rocky owner=ash lv=4 moves=jab,hum,zap,gale")
    gm("set rocky xp=12000")
    phone = phone_of("Ash")
    form, ready = phone.get_by_role("dialog"), phone.locator("#ready")

    send(phone, "Level up")
    expect(ready).to_be_empty()
    gm("yes")
    expect(ready).to_contain_text("Rocky can evolve")
    send(phone, "Evolve")
    gm("yes")
    expect(ready).to_contain_text("Rocky has 6 points")
    before = gm.row("rocky", "max_hp")
    send(phone, "Level up", roll="7")
    gm("yes")
    assert gm.row("rocky", "species", "lv", "max_hp") == ("Cobblit", 6, before + 7 + 1)  # CON 12.

    expect(phone.locator("#latest")).to_contain_text("level 6")
    fill_in(phone, "Choose")
    choose(phone, "STR 8", "+4")
    expect(form.locator("[name=dex] option")).to_have_text(["–", "+1", "+2"])
    choose(phone, "DEX 16", "+2")
    form.get_by_label("Mend").check()
    expect(form).to_contain_text("Mend does as Mend does.")
    form.get_by_label("Hum").check()
    submit(phone)
    expect(phone.locator(".waiting")).to_contain_text("Rocky grows: STR +4, DEX +2, learning Mend, forgetting Hum.")
    gm("yes")
    phone.locator("#team summary", has_text="Rocky").tap()
    expect(phone.locator("#team [open]")).to_contain_text("STR12 +1DEX18 +4")
    expect(button(phone, "Mend")).to_be_visible()


def test_a_purchase_a_sale_and_hit_dice(site_2024, phone_of):
    gm = site_2024
    gm("trainer Ash lv=5 money=1000; add pikachu owner=ash lv=5 con=10 hp=10/30")
    phone = phone_of("Ash")

    fill_in(phone, "Buy")
    choose(phone, "What", "potion")
    expect(phone.get_by_role("dialog")).to_contain_text("3 · ₽600")
    choose(phone, "How many", "3")
    submit(phone)
    gm("yes")
    expect(phone.locator("#purse b")).to_have_text("₽400")
    expect(button(phone, "Potion")).to_contain_text("×3")

    send(phone, "Sell")
    gm("yes")
    expect(phone.locator("#purse b")).to_have_text("₽500")

    phone.locator("#team summary", has_text="Pikachu").tap()
    send(phone, "Spend hit dice", damage="4")
    gm("yes")
    expect(phone.locator("#team [open] .hp")).to_contain_text("14/30")
