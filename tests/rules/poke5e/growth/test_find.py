"""Voltmoth (SR 1/2) and Mossback (SR 2, from level 5) live in meadows, and Husk (SR 1/2) in ruins."""

import msgspec
import pytest

from rules.poke5e.data.records import Habitat
from rules.text.refusal import Refusal


@pytest.mark.parametrize(
    ("filters", "species"),
    [
        ("", "Voltmoth Mossback Husk"),
        ("meadow", "Voltmoth Mossback"),
        ("type=water", "Mossback"),
        ("region=isle", "Voltmoth Mossback"),
        ("ruin region=northmark", "Husk"),
        ("sr=2", "Mossback"),
        ("sr=1/4-1", "Voltmoth Husk"),
        ("sr=2-1/2", "Voltmoth Mossback Husk"),
        ("lv=4", "Voltmoth Husk"),
        ("lv=3-5", "Voltmoth Mossback Husk"),
        ("move=jab", "Voltmoth Mossback"),
        ("move=jab lv=5", "Mossback"),  # Voltmoth learns it at 6.
        ("ability=night-owl meadow", "Voltmoth Mossback"),
        ("ability=gritty", ""),
    ],
)
def test_each_filter_narrows_the_list(with_current_data, filters, species):
    assert with_current_data.result(f"find {filters}", "species") == species.split()


def test_it_is_a_table_and_no_step(with_current_data):
    gm = with_current_data
    gm("trainer Ash")
    files = gm.files()

    assert gm.page("find sr=2").splitlines() == [
        "Species   SR  Lv  Type         Biomes",
        "Mossback  2   5+  grass/water  meadow",
    ]
    assert gm("preview find meadow").text == "2 species: Meadow."
    assert gm("find ruin sr=2").text == "No species fits Ruin, SR 2: leave one of those out."
    assert gm.files() == files


@pytest.mark.parametrize("filters", ["moon", "region=moon", "sr=1/3", "sr=1-", "sr=1-2-3", "lv=21", "move=nothing"])
def test_a_bad_filter_is_refused(with_current_data, filters):
    assert with_current_data.refusal(f"find {filters}")


def test_it_needs_the_data(gm):
    assert "fetch" in gm.refusal("find")
    assert "fetch" in gm.refusal("find forest")


def test_a_trainer_still_finds_things(with_current_data):
    with_current_data("trainer Ash; Ash finds 2 fizz tonics; Ash find 1 fizz tonic")

    assert with_current_data.row(1, "bag") == {"fizz-tonic": 3}


def test_help_gives_the_habitat(with_current_data):
    lines = [" ".join(line.split()) for line in with_current_data.page("help voltmoth").splitlines()]

    assert {"Biomes meadow", "Regions Northmark, Isle of Fog"} <= set(lines)


def test_a_habitat_that_was_installed_with_no_regions_still_reads():
    old = msgspec.msgpack.encode(["Husk", 0.5, 1, ["ghost"], ["ruin"]])

    assert msgspec.msgpack.decode(old, type=Habitat).regions == ()


@pytest.mark.parametrize(
    ("line", "meant"),
    [
        ("find water", "type=water"),
        ("find meadow northmark", "region=northmark"),
        ("find jab lv=5", "move=jab"),
        ("generate ghost high", "type=ghost"),
        ("generate high gary", "owner=gary"),
        ("rehearse cave", "encounter=cave"),
    ],
)
def test_a_value_with_no_key_is_offered_with_it(with_current_data, line, meant):
    gm = with_current_data
    gm("trainer Ash lv=5; add voltmoth owner=ash; encounter Cave; add husk; encounter Gym; trainer Gary foe")

    with pytest.raises(Refusal, match=f"did you mean {meant}") as refused:
        gm(line)

    assert refused.value.fix == line.replace(meant.partition("=")[2], meant)
