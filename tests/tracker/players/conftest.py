import pytest

from tests.player import Player


@pytest.fixture
def camp(with_current_data):
    """Ash, row 1, has Sparky out and Mossback benched. Misty, row 4, has Pebblit."""
    with_current_data(
        "trainer Ash lv=5 handling=2 init=20 bag=poke:3,great:1 money=1000",
        "add voltmoth name=Sparky owner=ash lv=6 moves=zap,gale",
        "add mossback owner=ash lv=5; trainer Misty lv=5 init=15; add pebblit owner=misty lv=3 moves=jab",
    )
    return with_current_data


@pytest.fixture
def table(camp):
    """It is Ash's turn, against a hidden Lurker, row 6, and two Pidgey."""
    camp("add husk name=Lurker hidden lv=3 init=1; add 2 pidgey lv=2 sr=1 hp=40 ac=10 dex=10 init=5; next")
    return camp


@pytest.fixture
def ash(with_current_data):
    return Player(with_current_data)
