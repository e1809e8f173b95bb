"""Every verb of every game as a line that runs, with the table that it runs on. Row 1 is Ash; the wild start at 2."""

from rules import catalog
from tests.bench.rig import pidgeys
from tracker.verbs import own_verbs

_PARTY = (
    *("add pikachu owner=ash name=Sparky lv=5 hp=30 power=3 sky=8", "add eevee owner=ash name=Fluff hp=20 lv=4"),
    *("add ditto owner=ash name=Blob", "pc blob", "bag ash poke 99", "bag ash timer 1", "status 4 asleep"),
    *("faint 5", "hide 6", "fly sparky 9", "lift ash 80", "battle 7 with=8 roll=6", "clock alarm 0/4"),
    *("define move Zap type=electric damage=1d8 attack=ranged status=paralyzed on=19", "set 2 ac=12"),
    *("set sparky moves=zap ac=13 str=10 dex=14 con=10 int=8 wis=10 cha=10 !", "set 3 dex=12 wis=10"),
    "set ash money=90000",
)
_5E = (
    *("2-7", "2+7", "add pidgey", "trainer Dawn", "set 2 lv=4", "temp 2 5", "faint 2", "revive 5", "2po", "cure 4"),
    *("init 2", "next", "flee 2", "remove 2", "hide 2", "reveal 6", "stage 2 speed +1", "scene rain", "roll 4d6kh3"),
    *("note hello", "ball 2", "ball 2 20", "hold ash", "befriend 2", "bag ash great 3", "send fluff", "recall sparky"),
    *("pc fluff", "withdraw blob", "rest", "encounter Cave", "end !", "clock alarm +1", "battle sparky"),
    *("action sparky 2", "affection sparky +1", "score sparky !", "lift ash 10", "drop ash", "mode 2 swim", "fly 2 3"),
    *("land sparky", "fall sparky", "move sparky 4", "sprint sparky", "define ball beast 7", "define status cursed"),
    *("define species Voltmoth hp=9", "define move Jab damage=1d6 attack=melee", "hit wild 1", "dismiss"),
    *(
        "use sparky zap 2 roll=19",
        "buy ash great 2 price=500",
        "sell ash poke price=125",
        "check 3 wis dc=12",
        "save 3 dex dc=12",
        "sparky uses zap on 2",
        "hit pidgey b for 7",
    ),
)
_5E_WITH_DATA = (
    *("use sparky thunderbolt 2,3,7 !", "use sparky rain-dance !", "use ash potion sparky !"),
    *("level sparky !", "evolve sparky raichu !", "set sparky item=leftovers nature=brave"),
    *("buy ash thunderbolt", "sell ash timer", "use ash tm-24 sparky"),
)
_LOOKS = (
    *("toss ash 5", "show", "show 2", "show party", "show pc", "preview 2-7", "help", "help power", "help fire"),
    *("help how do i catch", "log", "recap", "open", "save", "book"),
)
_LOOKS_WITH_DATA = (
    "help thunderbolt",
    "help static",
    "help potion",
    "help tm-24",
    "help pikachu",
    "find",
    "find forest move=tackle",
)
_PTE = (
    *("use sparky chop 2 roll=15", "define move Peck ac=2 damage=1d8", "status 2 bleed", "ease 4", "ball 2 !"),
    *("auto sparky", "next", "rest", "hit wild 1", "define throw ac=6", "check sparky athletics dc=8"),
)
_ROCKET = ("harm ash +1", "debt +2", "resist ash 2", "battle sparky", "action sparky 2")
# These are timed with the long jobs, on the page, or in a part of their own.
# `fetch` waits on the network, and `quit` draws nothing.
_ELSEWHERE = {"undo", "redo", "load", "write", "new", "demo", "award", "rehearse", "players", "yes", "fetch", "quit"}
_ELSEWHERE |= {"generate", "tune"}


def for_5e(rows, data):
    """Return the lines that make the table, those that are each a step on it, and those that only look."""
    if data:
        return [*pidgeys(rows), *_PARTY], (*_5E, *_5E_WITH_DATA), (*_LOOKS, *_LOOKS_WITH_DATA)
    return [*pidgeys(rows), *_PARTY], _5E, _LOOKS


def _added(rows, fields):
    return [f"add {min(100, rows - done)} pidgey {fields}" for done in range(1, rows, 100)]


def for_pte(rows):
    table = [
        *("new Cliffs pte", "define move Chop ac=2 damage=2d6+4 type=fighting", "trainer Ash lv=7 hp=60 speed=12"),
        *_added(rows, "lv=3 rarity=common hp=900 defense=8 speed=8"),
        *("add machop owner=ash name=Sparky lv=9 hp=50 attack=14 speed=20 moves=chop", "status 4 bleed tier=2", "next"),
    ]
    return table, _PTE, ("show", "show 2")


def for_rocket(rows):
    table = ["new Heist rocket", "trainer Ash", *_added(rows, ""), "add ekans owner=ash name=Sparky"]
    return table, _ROCKET, ("show",)


def untimed_verbs():
    lines = (*_5E, *_5E_WITH_DATA, *_LOOKS, *_LOOKS_WITH_DATA, *_PTE, *_ROCKET, "heal")  # That one is typed as 2+7.
    names = {one.name for one in own_verbs()} | {one.name for id in catalog.GAMES for one in catalog.game(id).commands}
    return {name for name in names - _ELSEWHERE if not any(f"{line} ".startswith(f"{name} ") for line in lines)}
