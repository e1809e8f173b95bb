"""Whole screens, kept as text under screens/. After a change that you have looked at: UPDATE_SCREENS=1 pytest"""

import os
from pathlib import Path

import pytest

from tests.places import ROOT

SIZES = ((80, 24), (120, 40), (200, 50), (40, 24), (40, 12))
CROWD = (
    'new Crowd; trainer "Professor Sycamore-Juniper the Third" lv=12 handling=4 hp=70 init=20; '
    "add 11 crabominable lv=9 sr=8 hp=120 ac=14 init=9; add 8 fletchinder lv=5 sr=5 hp=52 ac=14 init=12; "
    "status 2,3,4,13,14 prone; status 2,4,14 restrained 3; 3,4 burned; 13,14 confused; fly 13,15 30ft; 4-119; next"
)
# What is played, and then the keys that are left typed.
SCENES = {
    "empty": ("new Kanto", ""),
    "5e": (
        f"new Kanto; load {ROOT}/examples/5e.txt; next; 9-8; 9 asleep; 4 paralyzed; next; next",
        "9b net",
    ),
    "5e-2018": (f"new Kanto 5e-2018; load {ROOT}/examples/5e.txt; next; 11-9", "11{enter}"),
    "pte": (f"new Cliffs pte; load {ROOT}/examples/pte.txt; next; 4-30; 4 singed; move 3 1; next", ""),
    "rocket": (f"new Heist rocket; load {ROOT}/examples/rocket.txt; battle 3 with=4 roll=6,2", "3{enter}"),
    "crowd": (CROWD, ""),
    "demo": ("demo", "{enter}"),
}


def matches(name, screens):
    path = Path(__file__).with_name("screens") / f"{name}.txt"
    text = "".join(f"=== {width}x{height}\n{screens((width, height))}\n" for width, height in SIZES)
    if os.environ.get("UPDATE_SCREENS"):
        path.write_text(text, encoding="utf-8")
    assert text == path.read_text(encoding="utf-8")


@pytest.mark.parametrize("scene", SCENES)
def test_the_gms_screen(gm, screen_of, scene):
    lines, keys = SCENES[scene]
    gm(lines)
    screen = screen_of(gm)
    screen(keys)

    matches(scene, screen.resize)


@pytest.mark.parametrize("scene", ["5e", "pte", "rocket", "crowd"])
def test_the_players_screen(gm, players_screen_of, scene):
    gm(SCENES[scene][0])

    matches(f"players-{scene}", players_screen_of(gm).resize)
