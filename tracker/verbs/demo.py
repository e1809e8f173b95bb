"""The sample fight. Its moves and figures are invented."""

from random import Random

from rules import catalog
from rules.game.play import Play
from saves.library import building
from saves.session import Session
from tracker.running import parse, perform
from tracker.workspace import Workspace

NAME = "Demo"
TIPS = "Enter, Enter attacks. Space passes. Then . plays the wild. Or type rehearse."
_MOVES = (
    "Static Jab type=electric damage=2d8 attack=melee power=str,dex pp=15 status=paralyzed on=19",
    "Storm Lash type=electric damage=4d8 save=dex saved=half power=dex pp=5",
    "Dart Volley type=normal damage=1d6 attack=ranged attacks=2 power=dex pp=10",
    "Catnap type=normal healing=2d6 power=con pp=5",
    "Wing Buffet type=flying damage=2d6 attack=ranged power=dex pp=15",
    "Mind Mote type=psychic damage=3d6 attack=ranged power=wis,dex pp=10 status=confused on=18",
    "Dozing Dust type=grass save=con power=wis,dex pp=5 status=asleep",
    "Sting Swarm type=bug damage=2d8 save=con saved=half power=dex pp=5",
    "Beak Jab type=flying damage=1d8 attack=melee power=str,dex pp=20",
    "Needle Rush type=bug damage=1d8 attack=melee attacks=2 power=str,dex pp=15",
    "Venom Barb type=poison damage=2d8 attack=ranged power=dex pp=10 status=poisoned on=17",
    "Brine Jet type=water damage=3d6 attack=ranged power=dex pp=15",
    "Star Shard type=rock damage=2d8 attack=ranged power=dex pp=10",
    "Burrow Bump type=ground damage=1d10 attack=melee power=str,dex pp=15",
)
_SPECIES = (
    "pikachu ac=14 str=11 dex=17 con=13 int=8 wis=12 cha=12 moves=static-jab,storm-lash,dart-volley,catnap",
    "butterfree sr=6 ac=15 str=9 dex=16 con=12 int=8 wis=14 cha=11 moves=wing-buffet,mind-mote,dozing-dust,sting-swarm",
    "pidgey sr=1/4 ac=12 str=9 dex=14 con=11 int=5 wis=11 cha=9 moves=beak-jab,wing-buffet",
    "staryu ac=15 str=10 dex=16 con=13 int=8 wis=12 cha=10 moves=brine-jet,star-shard,catnap",
    "beedrill sr=4 ac=14 str=14 dex=16 con=12 int=6 wis=11 cha=8 moves=needle-rush,venom-barb",
    "diglett sr=1/2 ac=13 str=11 dex=15 con=9 int=5 wis=11 cha=9 moves=burrow-bump",
)
_FIGHT = """
encounter Viridian Forest
scene night
trainer Misty lv=10 hp=52 handling=2 init=19
trainer Ash lv=10 hp=40/48 handling=5 init=17
add pikachu owner=ash lv=9 hp=45/58 affection=3
add butterfree lv=10 hp=66 init=14
add 3 pidgey lv=3 hp=21 init=12 tactics=timid
add diglett lv=4 hp=23 init=9 hidden
add staryu owner=misty lv=10 hp=70
bag ash poke 7
bag ash great 2
bag ash dusk 1
mode diglett burrow
hit pidgey-b 20
next
ball pidgey-c roll=14
next
use pikachu static-jab butterfree roll=19 damage=10
status pidgey-b asleep
next roll=3
use butterfree wing-buffet pikachu roll=12 damage=9
fly butterfree 20
next
use pidgey-a beak-jab pikachu roll=4
next
next roll=6
next
add 2 beedrill lv=4 hp=30 init=13
use staryu brine-jet beedrill-a roll=13 damage=9
next
""".strip().splitlines()
SCRIPT = [*(f"define move {move}" for move in _MOVES), *(f"define species {one}" for one in _SPECIES), *_FIGHT]


def open_demo(workspace: Workspace) -> bool:
    """Open the demo, making it on first use, and return whether it is still as it was made."""
    home, game = workspace.home, catalog.game(catalog.DEFAULT)
    with home.locked():
        if not home.has(NAME):
            home.keep_last()
            with building(home, home.free_folder(NAME)) as folder:
                session = Session(NAME, folder, game.id)
                for line in SCRIPT:
                    play = Play(game, session.table, rng=Random(0))
                    perform(workspace, play, parse(workspace, play, line))
                    session.record(line, play)
    workspace.switch_to(home.open(NAME))
    head = workspace.session.head
    return head.steps_made == len(SCRIPT) and not head.undone
