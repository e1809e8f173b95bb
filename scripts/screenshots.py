"""Make the manual's pictures from the real app in a real pty: python -m scripts.screenshots"""

import tempfile

from scripts.camera import Camera
from tests.bench.rig import shell
from tests.places import ROOT, TALLGRASS
from tracker.verbs.demo import SCRIPT

PICTURES = ROOT / "docs" / "pictures"
DOWN = "\x1b[B"
AMBUSH = (
    *("new Kanto", *(line for line in SCRIPT if line.startswith("define")), "encounter Viridian Forest"),
    *("trainer Ash lv=7 bag=super-potion:2", "add pikachu owner=ash lv=7 hp=46", "add pidgey owner=ash lv=5 hp=31"),
    *("add butterfree owner=ash name=Flutter lv=6 hp=40", "trainer Misty lv=7 bag=super-potion:1"),
    *("add diglett owner=misty lv=6 hp=12/33", "add pidgey owner=misty name=Gale lv=6 hp=36"),
    *("add pikachu owner=misty name=Volt lv=5 hp=33", "trainer Brock lv=6"),
    *("add diglett owner=brock name=Pebble lv=7 hp=41", "add butterfree owner=brock name=Dusty lv=5 hp=35"),
    *("add 3 butterfree lv=9 hp=62", "add 3 pidgey lv=4 hp=25"),
)


def _press(gm, keys, shows, seconds):
    gm.press(keys, shows, quiet=0.15)
    gm.shoot(seconds)


def _type(gm, text):
    for key in text:
        gm.send(key)
        gm.idle(0.1)
        gm.shoot(0.12)


def record_a_turn(gm):
    """Ash's turn in the demo: a move that cannot faint its target, a throw, and the wild side's turns."""
    gm.shoot(3)
    _press(gm, "\r", "> use 3 storm-lash 4", 2.5)
    _press(gm, DOWN, "> use 3 dart-volley 4", 2)
    _type(gm, " roll=14,9 damage=8")
    gm.shoot(1)
    _press(gm, "\r", "Butterfree takes", 3)
    _type(gm, "4b dusk")
    gm.shoot(2.5)
    _type(gm, " 6,12")
    _press(gm, "\r", "catches Butterfree", 3)
    _press(gm, " ", "Beedrill A's moves", 2)
    _press(gm, ".", "Misty and Staryu to act", 5)
    gm.save(PICTURES / "fight.svg")


def rehearse_an_ambush(home):
    """The demo's invented moves and species, for a larger party."""
    shell(home, "do", lines=AMBUSH)
    with _camera(home, (116, 31)) as gm:
        gm.press("rehearse seed=7\r", "Esc close", timeout=300, quiet=0.3)
        gm.save(PICTURES / "rehearsal.svg")


def _camera(home, size, *arguments):
    camera = Camera([TALLGRASS, "--home", home, *arguments], *size)
    camera.wait_for("Butterfree", quiet=0.3)
    return camera


def main():
    with tempfile.TemporaryDirectory() as home:
        with _camera(home, (80, 24), "demo") as gm:
            gm.press("\t", "Pick", quiet=0.15)
            gm.save(PICTURES / "picker.svg")
        with _camera(home, (100, 28), "--session", "Demo", "players") as players:
            players.save(PICTURES / "players.svg")
        with _camera(home, (124, 34), "demo") as gm:
            record_a_turn(gm)
        rehearse_an_ambush(home)


if __name__ == "__main__":
    main()
