"""Make the manual's pictures of the players' page, in a real browser: python -m scripts.page_pictures"""

import tempfile
from pathlib import Path

from tests.gm import Gm
from tests.places import ROOT
from tests.web.rig import PHONE, Served, chromium

PICTURES = ROOT / "docs" / "pictures"
_SCORES = "str=12 dex=16 con=12 int=8 wis=12 cha=12"
# Every figure and move here is invented.
_FIGHT = f"""
new Kanto
define move "Static Snap" type=electric damage=1d8 attack=ranged pp=15 text="A spark leaps from its cheeks."
define move "Tail Flick" type=normal damage=1d6 attack=melee pp=20 text="It darts in and lashes out."
define move "Dazzle" type=fairy save=wis status=confused pp=5 text="A flash leaves the target reeling."
define move "Brine Jet" type=water damage=1d8 attack=ranged pp=10
define move "Wing Dust" type=bug save=con status=poisoned pp=10
trainer Misty lv=8 hp=52 handling=2 init=19
add staryu owner=misty lv=6 hp=36 ac=14 moves=brine-jet {_SCORES}
trainer Ash lv=8 hp=40/48 handling=5 init=12 bag=poke:7,great:2
add pikachu owner=ash lv=7 hp=33/48 ac=13 moves=static-snap,tail-flick,dazzle {_SCORES}
add bulbasaur owner=ash lv=5 hp=34
add butterfree lv=8 sr=6 hp=66 ac=14 init=14 moves=wing-dust {_SCORES}
add 3 pidgey lv=3 sr=1/4 hp=21 ac=12 init=9
add diglett hp=23 init=4 hidden
scene rain
clock Nightfall 3/6
next
use staryu brine-jet butterfree roll=17 damage=8
hit butterfree 25
ball pidgey-c by=misty roll=19
next
fly butterfree 6 !
hit pidgey-b 20
status pidgey-b asleep
use butterfree wing-dust pikachu
check pikachu 3
next
""".strip().splitlines()


def main():
    with tempfile.TemporaryDirectory() as home:
        Gm(Path(home))(*_FIGHT)
        with Served(home, "--port", "0") as served, chromium() as browser:
            tv = browser.new_page(viewport={"width": 1280, "height": 720})
            tv.goto(served.table)
            tv.screenshot(path=PICTURES / "page-tv.png")
            phone = browser.new_page(**PHONE, device_scale_factor=1.5)
            phone.goto(served.trainers["Ash"])
            phone.screenshot(path=PICTURES / "page-phone.png")


if __name__ == "__main__":
    main()
