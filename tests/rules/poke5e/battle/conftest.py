"""A duel. U (row 1) is Bug and V (row 2) Normal: level 5, 100/200 HP, AC 12, every score 14, and no ability.

So MOVE is +2, PB 3, attacks +5 and the DC 13. STAB is 3 in 2024 and 1 in 2018. It is U's turn, in round 1.
With the real data they are Rattata, which saves at +5 for DEX and +2 otherwise.
"""

import pytest

from rules.poke5e.engine.planning.move_rules import rule_for
from tests.rules.poke5e.battle.inventing import Inventor

BODY = "lv=5 hp=100/200 ac=12 str=14 dex=14 con=14 int=14 wis=14 cha=14 ability="


def begin(gm):
    gm(f"add rattata name=U init=20 types=bug {BODY}; add rattata name=V init=10 types=normal {BODY}; next")
    return gm


def knows(gm, move, theirs="tackle,ember"):
    gm(f"set 1 moves={move},tackle; set 2 moves={theirs}")


@pytest.fixture
def duel(site_2024):
    return begin(site_2024)


@pytest.fixture
def duel_2018(site_2018):
    return begin(site_2018)


@pytest.fixture
def house_duel(gm):
    """With no data, for moves that a test defines. Every save is +2."""
    return begin(gm)


@pytest.fixture
def invent(house_duel, monkeypatch):
    """The same, for moves with rules of their own. Both know Jab, a 1d12 attack, and Gale, 2d6 with a DEX save."""
    yield Inventor(house_duel, monkeypatch)
    rule_for.cache_clear()
