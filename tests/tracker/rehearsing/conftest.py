import pytest

from tests.rules.tactics.conftest import MOVES, pokemon


@pytest.fixture
def duel(gm):
    """Ann (1) with Ace (2), against U (3). Either faints after a few hits."""
    gm(*(f"define move {move}" for move in MOVES))
    gm("trainer Ann lv=5", pokemon("Ace", "jab,maul", hp=20, owner="ann"), pokemon("U", "maul", hp=20))
    return gm
