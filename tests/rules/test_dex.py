import pytest

from rules.dex import species
from rules.dex.types import effectiveness
from rules.text.words import fold

EVERY = [species.lookup(fold(name)) for name in species.names()]


def test_every_national_number_is_there():
    assert {one.number for one in EVERY} == set(range(1, 1026))


def test_the_moon_stone_species():
    moon = {"Nidorina", "Nidorino", "Clefairy", "Jigglypuff", "Skitty", "Munna"}

    assert {one.name for one in EVERY if one.moon_stone} == moon


@pytest.mark.parametrize(
    ("name", "stages", "rank"),
    [("caterpie", 2, ""), ("eevee", 1, ""), ("charizard", 0, ""), ("lugia", 0, "legendary"), ("mew", 0, "mythical")],
)
def test_stages_left_and_rank(name, stages, rank):
    assert (species.lookup(name).stages_left, species.lookup(name).rank) == (stages, rank)


@pytest.mark.parametrize(
    ("attack", "defenders", "steps"),
    [("rock", "bug flying", 2), ("fire", "grass water", 0), ("grass", "fire flying", -2), ("ground", "flying", None)],
)
def test_the_type_chart(attack, defenders, steps):
    assert effectiveness(attack, defenders.split()) == steps
