"""Ann (row 1) with her U (row 2), against the wild V (row 3). It is Ann's turn, in round 1.

Ann is level 5, with every score 14. U and V are Normal: level 5, 100/200 HP, AC 12, every score 14, and no ability.
So MOVE is +2, PB 3, attacks +5 and the DC 13. STAB is 3 in 2024 and 1 in 2018.
These need no data. Both know Jab, a Normal 1d12 attack, and Gale, 2d6 Flying with a DEX save for half. Saves are +2.
"""

import pytest

SCORES = "str=14 dex=14 con=14 int=14 wis=14 cha=14"
BODY = f"types=normal moves=jab,gale lv=5 hp=100/200 ac=12 {SCORES} ability="


def coach(gm):
    gm("define move jab type=normal power=str attack=melee damage=1d12 pp=20")
    gm("define move gale type=flying power=dex save=dex damage=2d6 pp=20")
    gm(f"trainer Ann lv=5 hp=30 ac=12 init=20 {SCORES}")
    gm(f"add rattata name=U owner=ann {BODY}; add rattata name=V init=10 {BODY}; next")
    return gm


@pytest.fixture
def coached(gm):
    return coach(gm)


@pytest.fixture
def coached_2018(gm):
    gm("new older 5e-2018")
    return coach(gm)
