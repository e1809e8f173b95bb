"""The kinds of weather and terrain. What each does is the effect `TAG.field`, in moves/declared/weather.py."""

from rules.poke5e.effects.battle import Battle

WEATHER = ("sun", "rain", "snow", "hail", "sandstorm", "fog", "strong-winds")
TERRAIN = ("electric-terrain", "grassy-terrain", "misty-terrain", "psychic-terrain")
GROUPS = dict.fromkeys(WEATHER, "weather") | dict.fromkeys(TERRAIN, "terrain")
SURROUNDINGS = dict.fromkeys(("indoors", "desert", "arctic"), "place") | {"windy": "wind"}
"""Tags of the scene that only abilities ask about."""
ALIASES = {"sunny": "sun", "sunlight": "sun", "raining": "rain", "rainy": "rain", "snowing": "snow", "foggy": "fog"}

OPTIONAL_2018 = {
    "sun": ("grass", "ground", "fire"),
    "rain": ("water", "electric", "bug"),
    "snow": ("ice", "steel"),
    "fog": ("dark", "ghost"),
}
"""The types that the 2018 game may let roll their damage twice. That rule is optional, so it is only a reminder."""


def in_scene(battle: Battle, *tags: str) -> bool:
    return any(tag in battle.play.encounter.scene for tag in tags)
