"""Tones as colours, and glyphs as plain ASCII, for whatever terminal there is."""

import os
import sys
import unicodedata
from functools import cache

from rich.style import Style

from tracker.views.text import cells

# The terminal's own colours on its own background, which its owner has already made readable, dark or light.
_TONES = {
    "good": "green",
    "warn": "yellow",
    "bad": "red",
    "dim": "dim",
    "rule": "dim",
    "strong": "bold",
    "accent": "bold cyan",
    "selected": "reverse",
    "command": "cyan",
    "status": "magenta",
    "motion": "cyan",
    "bond": "magenta",
    "party": "bold",
    "foe": "red",
}
# Each type under the one of 16 colours nearest to it, with its own of 256: a middle shade that shows on any ground.
_TYPES = {
    "red": {"fire": 202, "fighting": 160},
    "green": {"grass": 34, "bug": 106},
    "yellow": {"electric": 178, "ground": 136, "rock": 137},
    "blue": {"water": 33, "dragon": 63},
    "magenta": {"poison": 133, "psychic": 198, "ghost": 97, "fairy": 170},
    "cyan": {"ice": 38, "flying": 69, "steel": 67},
    "default": {"normal": 101, "dark": 95},
}
_ASCII = str.maketrans("█▏▎▍▌▋▊▉░▶─·→↑↓−×●○†…°♀♂★’", "#=======.>-|>^v-x*o+~ofm*'")


@cache
def style(tone: str, colours: int) -> Style:
    """Return the style of some tones, on a terminal of 256 colours, 16 or none."""
    types = {name: f"color({own})" if colours > 16 else near for near in _TYPES for name, own in _TYPES[near].items()}
    whole = Style.parse(" ".join((_TONES | types).get(name, "") for name in tone.split()).strip() or "none")
    return whole if colours else whole.without_color


def speaks_utf8() -> bool:
    """Go by the locale that the terminal named. Python overwrites LC_CTYPE when that one is not installed here."""
    own = None if sys.flags.utf8_mode else os.environ.get("LC_CTYPE")
    return "utf" in (os.environ.get("LC_ALL") or own or os.environ.get("LANG") or "").lower()


def in_ascii(text: str) -> str:
    """Return text of the same width in ASCII."""
    bare = ((char, unicodedata.normalize("NFD", char)[0]) for char in text.translate(_ASCII))
    return text if text.isascii() else "".join(base if base.isascii() else "?" * cells(char) for char, base in bare)
