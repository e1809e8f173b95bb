"""Buying and selling, at the listed prices."""

import pytest

from tests.tracker.players.forms.reading_forms import granted


def test_as_many_are_offered_as_the_money_buys(ash):
    _, counts = ash.form("buy ash fizz-tonic").picks

    assert [one.note for one in counts.options] == ["₽150", "₽300", "₽450", "₽600", "₽750", "₽900"]
    assert ash.form("buy ash fizz-tonic 7").barred == "That costs ₽1,050"
    granted(ash, "buy ash fizz-tonic 2")
    assert ash.gm.row("ash", "money", "bag") == (700, {"fizz-tonic": 2})


def test_a_sale_brings_half(ash):
    ash.gm("set ash bag=lucky-pin")
    assert ash.form("sell ash lucky-pin 2").barred == "Ash has 1"
    granted(ash, ash.filled_in(ash.buttons("bag")["Sell"]))

    assert ash.gm.row("ash", "money") == 1450


def test_what_has_no_price_is_barred(ash):
    assert ash.form("buy ash dew-berry").barred == "It has no listed price"


@pytest.mark.parametrize("line", ["buy ash lucky-pin price=1", "sell ash lucky-pin 1 price=9000"])
def test_no_player_names_a_price(ash, line):
    assert ash.why_not(line) == "Only the GM can give price: leave it out."


def test_the_shop_opens_from_the_bag_between_fights(ash):
    assert "Fizz Tonic" in [one.label for one in ash.form(ash.buttons("bag")["Buy"]).picks[0].options]
    ash.gm("next")

    assert ash.buttons("bag") == {}
