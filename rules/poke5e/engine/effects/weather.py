"""The kinds of weather and terrain. What each does is the effect `TAG.field`, in moves/field/weather.py."""

from rules.poke5e.engine.records.battle import Battle
from rules.text.words import listed

WEATHER = ("sun", "rain", "snow", "hail", "sandstorm", "fog", "cloudy", "strong-winds")
TERRAIN = ("electric-terrain", "grassy-terrain", "misty-terrain", "psychic-terrain")
TERRAIN_TYPES = dict(zip(TERRAIN, ("electric", "grass", "fairy", "psychic"), strict=True))
GROUPS = dict.fromkeys(WEATHER, "weather") | dict.fromkeys(TERRAIN, "terrain")
LANDS = ("arctic", "coastal", "desert", "forest", "grassland", "hill", "mountain", "swamp")
SURROUNDINGS = dict.fromkeys(("indoors", *LANDS), "place") | {"windy": "wind"}
"""Tags of the scene that only abilities and feats ask about."""
ALIASES = {"sunny": "sun", "sunlight": "sun", "raining": "rain", "rainy": "rain", "snowing": "snow", "foggy": "fog"}
ALIASES |= {"grass": "grassy-terrain", "hills": "hill", "mountains": "mountain"}
AC_BONUS = 1

OPTIONAL_2018 = {
    "sun": ("grass", "ground", "fire"),
    "rain": ("water", "electric", "bug"),
    "snow": ("ice", "steel"),
    "fog": ("dark", "ghost"),
}
"""The types that the 2018 game may let roll their damage twice. That rule is optional, so it is only a reminder."""


def in_scene(battle: Battle, *tags: str) -> bool:
    return any(tag in battle.play.encounter.scene for tag in tags)


_IN_2024 = {
    "sun": "Fire moves roll their damage twice and keep the higher. Water moves keep the lower.",
    "rain": "Water moves roll their damage twice and keep the higher. Fire moves keep the lower.",
    "snow": f"Ice types have +{AC_BONUS} AC.",
    "sandstorm": f"Rock types have +{AC_BONUS} AC.",
}


def by_itself(tag: str, year: str) -> str:
    if year == "2018" and tag in OPTIONAL_2018:
        return f"By an optional rule, {listed(OPTIONAL_2018[tag])} moves may roll their damage twice."
    return _IN_2024.get(tag, "") if year == "2024" else ""


def summary(tag: str, year: str) -> str:
    """Say what a kind of weather does. It is empty for any other tag."""
    return f"{by_itself(tag, year)} Moves and abilities that name it follow it.".strip() if tag in WEATHER else ""
