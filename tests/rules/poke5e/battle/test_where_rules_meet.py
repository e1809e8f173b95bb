"""Whose rule comes first, and whom it reaches, where two meet. All is typed, and no real data is needed."""

import re

import pytest

from tests import stand_ins
from tests.invented import write_data
from tracker.files.data.installing import import_data

BODY = "lv=5 hp=100 ac=12 str=10 con=10 int=10 wis=10 cha=10"


@pytest.fixture(params=["5e", "5e-2018"])
def game(request):
    return request.param


def test_hiding_a_trainer_hides_the_old_lines_about_their_pokemon(gm):
    gm(f"trainer Gary foe lv=5; add rattata name=Lurker owner=gary {BODY}; add pidgey name=Plain {BODY}")
    gm("hit lurker,plain 5; status lurker poisoned; faint lurker; faint plain")
    assert all("Lurker" in str(shown) for shown in gm.players())
    gm("hide gary")
    for shown in gm.players():
        assert "Plain" in str(shown)
        assert "Lurker" not in str(shown)
    gm("reveal gary")
    assert "Lurker" in gm("recap").text


@pytest.mark.parametrize("quick_row", [1, 2])
@pytest.mark.parametrize("quick_init", [1, 20])
def test_entry_abilities_act_from_the_lowest_dex_up_so_the_quickest_has_the_last_word(gm, game, quick_row, quick_init):
    gm(f"new Entry {game}")
    rows = [f"name=Quick dex=18 init={quick_init} ability=drought", "name=Slow dex=8 init=10 ability=drizzle"]
    for fields in rows if quick_row == 1 else reversed(rows):
        gm(f"add rattata {BODY} {fields}")
    assert re.findall(r"\b(rain|sun)\b", gm("next").text) == ["rain", "sun"]
    assert gm.state("scene") == ("sun",)


@pytest.fixture
def held_rain(gm, game):
    """Row 1 concentrates on rain, and row 2 on a boost of its own."""
    held = {"duration": {"value": 5, "unit": "round", "concentration": True}}
    stand_ins.install(gm.home, {"rain-dance": held, "agility": held, "harden": held})
    gm(f"new Rain {game}; add waterling {BODY} moves=rain-dance init=20")
    gm(f"add fireling {BODY} moves=agility,harden init=10; next; use 1 rain-dance; next; use 2 agility")
    assert [gm.row(row, "concentrating") for row in (1, 2)] == ["rain-dance", "agility"]
    return gm


LOSSES = ("cure {0} concentration", "faint {0}", "status {0} asleep", "flee {0}", "hit {0} 60")
"""The last asks for a save against DC 30, which no d20 makes at these scores."""


@pytest.mark.parametrize("loss", [*LOSSES, "use {0} harden"])
def test_weather_outlasts_anothers_concentration(held_rain, loss):
    held_rain(loss.format(2))
    assert held_rain.row(2, "concentrating") != "agility"
    assert (held_rain.state("scene"), held_rain.row(1, "concentrating")) == (("rain",), "rain-dance")


@pytest.mark.parametrize("loss", LOSSES)
def test_weather_ends_with_its_summoners_concentration(held_rain, loss):
    held_rain(loss.format(1))
    assert not held_rain.state("scene")
    assert held_rain.row(2, "concentrating") == "agility"


@pytest.mark.parametrize(
    ("lines", "feet"),
    [
        ("status 1 paralyzed", 40 // 2),
        ("use ann x-speed 1", 40 + 10),
        ("use ann x-speed 1; status 1 paralyzed", (40 + 10) // 2),
        ("status 1 paralyzed; use ann x-speed 1", (40 + 10) // 2),
        ("use ann x-speed 1; set 1 ability=swift-swim; scene rain", (40 + 10) * 2),
        ("use ann x-speed 1; status 1 restrained", 0),
        ("status 1 grappled; use ann x-speed 1", 0),
    ],
)
def test_speed_is_added_to_before_it_is_multiplied(gm, game, tmp_path, lines, feet):
    import_data(gm.home, [write_data(tmp_path / "data", current=False)], None)
    gm(f"new Speed {game}; add voltmoth {BODY} types=bug ability=; trainer Ann lv=5; {lines}")
    assert f"flying {feet} ft" in gm.page("show 1")
