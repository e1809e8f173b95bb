"""The games that a session can use. This is the only module that imports them, and each only when it is needed."""

from collections.abc import Callable
from functools import cache

from rules.capabilities.ruleset import capabilities
from rules.common.ruleset import COMMON
from rules.engine.sheet import SHAPES, Sheet
from rules.game.ruleset import Game
from rules.poke5e.published import PUBLISHED
from rules.rocket.ruleset import rocket
from rules.tactics.ruleset import TACTICS

DEFAULT = "5e"
DATA = PUBLISHED  # Only 5e has data to install.


def _poke5e(id: str, year: str) -> Game:
    from rules.poke5e.editions import EDITIONS
    from rules.poke5e.ruleset import poke5e

    starters = ("trainer Ash lv=5 handling=3", "add 3 pidgey lv=3 sr=1/4 hp=20")
    moving = capabilities(always_shown=False, falls_at_once=True)
    rulesets = (*COMMON, TACTICS, *poke5e(EDITIONS[year]), moving, rocket(whole_game=False))
    return Game(id, f"5e {year}", rulesets, starters, year)


def _pte() -> Game:
    from rules.pte.ruleset import PTE

    starters = ("trainer Red lv=3 hp=40 speed=10", "add 2 caterpie lv=2 rarity=common hp=20 speed=8")
    return Game(
        "pte", "PTE", (*COMMON, TACTICS, PTE, capabilities(always_shown=True), rocket(whole_game=False)), starters
    )


def _rocket() -> Game:
    starters = ("trainer Jessie", "add ekans owner=jessie")
    return Game("rocket", "Rocket", (*COMMON, capabilities(always_shown=False), rocket(whole_game=True)), starters)


GAMES: dict[str, tuple[str, Callable[[], Game]]] = {
    "5e": ("Pokémon 5e, 2024 edition", lambda: _poke5e("5e", "2024")),
    "5e-2018": ("Pokémon 5e, 2018 edition", lambda: _poke5e("5e-2018", "2018")),
    "pte": ("Pokémon Tabletop Evolution", _pte),
    "rocket": ("Rocket partners", _rocket),
}


@cache
def game(id: str) -> Game:
    return GAMES[id][1]()


def sheet_shape(slot: str) -> type[Sheet] | None:
    """A slot's name starts with its game's id, unless it is common to all."""
    if slot not in SHAPES and (id := slot.partition("-")[0]) in GAMES:
        game(id)
    return SHAPES.get(slot)
