"""A phone's forms: each asks for what its move or item needs, and no more."""

from tests.web.browser.pages import button, expect, fill_in, send, submit


def test_a_move_takes_one_target_and_the_dice_of_a_critical_or_of_advantage(with_current_data, phone_of):
    gm = with_current_data
    gm("trainer Ash lv=5 init=20; add voltmoth name=Sparky owner=ash lv=6 moves=zap")
    gm("add pebblit lv=2 hp=90 init=5; add mossback lv=5 hp=90 init=4; next")
    phone = phone_of("Ash")
    form, damage = phone.get_by_role("dialog"), phone.locator("[name=damage]")

    fill_in(phone, "Zap", "Pebblit", "Mossback", roll="19", damage="13")
    expect(form.get_by_role("radio", name="Pebblit")).not_to_be_checked()
    assert damage.evaluate("one => one.validity.rangeOverflow")
    phone.locator("[name=roll]").fill("20")
    expect(form).to_contain_text("Damage (critical) 2d12")
    submit(phone)
    assert "use 2 zap 4 roll=20 damage=13" in gm.state("due")["ask:1"]

    gm("status pebblit restrained")
    fill_in(phone, "Zap", "Pebblit")
    expect(form).to_contain_text("with advantage")
    form.get_by_label("Attack, die 1").fill("3")
    button(phone, "Ask the GM").tap()
    expect(form.get_by_role("alert")).to_contain_text("Attack, die 2 is missing")
    form.get_by_label("Attack, die 2").fill("17")
    submit(phone)
    assert "use 2 zap 3 roll=3,17" in gm.state("due")["ask:1"]
    assert gm.result("yes", "success")


def test_healing_two_attacks_a_pick_and_medicine_each_have_their_own_form(site_2024, phone_of):
    gm = site_2024
    gm("trainer Ash lv=7 init=20 bag=potion:1,antidote:1; trainer Misty lv=5 init=15")
    gm("add pikachu owner=ash lv=7 str=10 dex=16 hp=10/40 moves=thunder-shock,double-kick,heal-pulse,amnesia")
    gm("add staryu owner=misty lv=5 hp=1/90; add pidgey lv=3 hp=90 init=5; next")
    phone = phone_of("Ash")
    form = phone.get_by_role("dialog")

    expect(button(phone, "Thunder Shock")).to_contain_text("15/15 PP")
    expect(button(phone, "Thunder Shock")).to_contain_text("Action · 20 ft · +6 to hit")  # DEX +3 and PB +3.

    send(phone, "Heal Pulse", "Staryu", damage="10")
    gm("yes")
    assert (gm.row("staryu", "hp") > 10, gm.row("pikachu", "hp")) == (True, 10)

    send(phone, "Double Kick", "Pidgey", roll="4 18")
    assert "use 3 double-kick 5 roll=4,18" in gm.state("due")["ask:1"]

    fill_in(phone, "Amnesia")
    button(phone, "Ask the GM").tap()
    expect(form.get_by_role("alert")).to_contain_text("Nothing is chosen")
    form.get_by_label("Double Kick").check()
    submit(phone)
    assert "use 3 amnesia pick=double-kick" in gm.state("due")["ask:1"]

    fill_in(phone, "Antidote", "Pikachu")
    expect(form.get_by_role("spinbutton")).to_have_count(0)
    button(phone, "Cancel").tap()

    fill_in(phone, "Potion", "Pikachu", damage="5")
    expect(form.locator(".dice")).to_have_text("Healing 2d4")
    submit(phone)
    gm("yes")
    assert gm.row("pikachu", "hp") == 10 + 5 + 2


def test_a_pte_throw_takes_both_of_its_dice(pte, phone_of):
    pte("define throw ac=6; trainer Red lv=6 bag=poke:2; add tauros lv=1 rarity=rare hp=40 speed=20")

    send(phone_of("Red"), "Poké Ball", aim="8", roll="13")

    assert pte.result("yes", "aim", "dice", "success") == (8, (13,), True)
