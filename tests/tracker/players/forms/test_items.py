"""The forms for what is in the bag."""

import pytest

from tests.tracker.players.forms.reading_forms import chosen, dice_in, granted, offered


def test_a_potion_names_its_dice_and_an_antidote_has_none(real):
    real.gm("set ash bag=potion,antidote; status hero poisoned")

    assert (dice_in(real.form("use ash potion")), dice_in(real.form("use ash antidote"))) == (["Healing 2d4"], [])
    granted(real, "use ash potion pal damage=5")
    granted(real, real.filled_in("use ash antidote"))
    assert (real.gm.row("pal", "hp"), real.gm.statuses("hero")) == (10 + 5 + 2, [])


def test_an_item_to_hold_takes_the_place_of_the_one_held(ash):
    ash.gm("set ash bag=lucky-pin; set sparky item=dew-berry")
    (pin,) = (item for item in ash.hand.bag if item.count)
    granted(ash, ash.filled_in(pin.line, "Sparky"))

    assert ash.gm.row("sparky", "item") == "lucky-pin"
    assert [(item.word, item.count) for item in ash.hand.bag if item.count] == [("dew-berry", 1)]


@pytest.mark.parametrize("item", ["oran-berry", "leppa-berry", "mirror-herb"])
def test_one_that_can_be_used_at_once_can_be_held_instead(real, item):
    real.gm(f"set ash bag={item}")
    granted(real, real.filled_in(f"use ash {item}", "Give it to hold", "Pal"))

    assert real.gm.row("pal", "item") == item


def test_only_its_own_team_is_given_an_item(ash):
    ash.gm("set ash bag=lucky-pin")

    assert "Moss cannot be chosen" in ash.why_not("use ash lucky-pin moss pick=hold")


@pytest.mark.parametrize("item", ["fizz-tonic", "lucky-pin", "gloom-stone", "tm-24"])
def test_what_is_not_in_the_bag_is_barred(ash, item):
    assert ash.form(f"use ash {item} sparky").barred.startswith("Ash has no ")


def test_a_tm_is_for_those_that_can_learn_it_and_asks_what_to_forget(real):
    real.gm("set ash bag=tm-35; set hero moves=pound,swift,growl,leer")
    learners, forget = real.form("use ash tm-35").picks

    assert (chosen(learners), offered(forget)) == (["Hero"], ["Pound", "Swift", "Growl", "Leer"])
    assert "say which" in real.why_not("use ash tm-35 hero")
    granted(real, real.filled_in("use ash tm-35", "Growl"))
    assert set(real.gm.row("hero", "pp")) == {"pound", "swift", "flamethrower", "leer"}


def test_a_stone_is_for_one_that_is_ready(ash):
    ash.gm("set ash bag=gloom-stone; add cobblit name=Cob owner=ash lv=9")
    assert ash.form("use ash gloom-stone").barred == "The team cannot evolve by it just now"
    ash.gm("set cob lv=10")
    granted(ash, ash.filled_in("use ash gloom-stone"))

    assert ash.gm.row("cob", "species") == "Cragmaw"
