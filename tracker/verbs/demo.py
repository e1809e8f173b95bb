"""The sample fight. Its figures are invented."""

from random import Random

from rules import catalog
from rules.game.play import Play
from saves.library import building
from saves.session import Session
from tracker.language.parser import parse
from tracker.running import perform
from tracker.workspace import Workspace

NAME = "Demo"
TIPS = "Type 4b g to throw a Great Ball, 5-7 to hit row 5 for 7, or < to undo."
SCRIPT = """
encounter Viridian Forest
scene night
trainer Misty lv=10 hp=52 handling=2 init=19 overland=6
trainer Ash lv=10 hp=40/48 handling=5 init=17
add pikachu owner=ash lv=9 hp=33/58 affection=3
add butterfree lv=10 sr=6 hp=42/66 init=14 sky=10
add 3 pidgey lv=3 sr=1/4 hp=21 init=12
add diglett lv=4 sr=1/2 hp=23 init=9 hidden
bag ash poke 7
bag ash great 2
bag ash dusk 1
mode diglett burrow
fly butterfree 6
fly pidgey-a 3
hit pidgey-b 20
next
ball pidgey-c roll=14
next
battle pikachu vs=pidgey-a roll=2,6
status butterfree paralyzed
status pidgey-b asleep
next roll=3
next
next
next roll=6
next
dismiss
lift misty 90 backpack
next
hit butterfree 12
""".strip().splitlines()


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
                    perform(workspace, play, parse(workspace.vocabulary_of(game), play, line))
                    session.record(line, play.table, play.entries, play.overruled)
    workspace.switch_to(home.open(NAME))
    workspace.selected = workspace.session.table.encounter.last_hit
    head = workspace.session.head
    return head.steps_made == len(SCRIPT) and not head.undone
