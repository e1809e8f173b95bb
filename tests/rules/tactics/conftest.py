"""Fights on defined moves. Everyone is level 5 with AC 12 and every score 14: +5 to hit, which is 7/10, and DC 13."""

import pytest

BODY = "lv=5 ac=12 str=14 dex=14 con=14 int=14 wis=14 cha=14 ability= size=small"
MOVES = (
    "Jab type=normal damage=1d6 attack=melee pp=99",
    "Maul type=normal damage=3d6 attack=melee pp=99",
    "Splashy type=water damage=1d6 attack=ranged pp=99",
    "Gale type=flying damage=2d6 save=dex pp=99",
    "Lull type=normal save=wis status=asleep pp=99",
    "Mend type=normal healing=4d6 pp=99",
)


def pokemon(name, moves="jab", hp="200", **fields):
    """It is Bug unless told, so that none of these moves has STAB."""
    more = " ".join(f"{key}={value}" for key, value in {"types": "bug", **fields}.items())
    return f"add rattata name={name} {BODY} hp={hp} moves={moves} {more} !"


@pytest.fixture
def book(gm):
    gm(*(f"define move {move}" for move in MOVES))
    return gm


@pytest.fixture
def party(book):
    """Ann (1) with Ace (2), and Bo (3) with Bud (4). They go last."""
    book("trainer Ann lv=5 hp=30 init=2", pokemon("Ace", owner="ann"))
    book("trainer Bo lv=5 hp=30 init=1", pokemon("Bud", owner="bo"))
    return book


def lines(gm, line="preview auto"):
    return [one for turn in gm.result(line, "turns") for one in turn["lines"]]
