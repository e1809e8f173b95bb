"""The themes. Each gives the stylesheet its variables, and each tone of a `Span` its style."""

import os
from contextlib import suppress
from functools import cache

from rich.style import Style
from textual.theme import Theme

from saves.home import Home

# Each colour in the dark theme, in the light one, and among a terminal's own 16. The first two are of the 256 that
# every terminal has, since SSH does not pass on whether it has more.
_COLOURS = {
    "background": ("#121212", "#ffffff", "default"),
    "foreground": ("#dadada", "#262626", "default"),
    "surface": ("#262626", "#eeeeee", "default"),
    "frame": ("#4e4e4e", "#b2b2b2", "default"),
    "muted": ("#949494", "#6c6c6c", "default"),
    "bright": ("#ffffff", "#000000", "default"),
    "lit": ("#005f5f", "#afffd7", "default"),
    "accent": ("#5fd7af", "#00875f", "green"),
    "command": ("#5fd7ff", "#005faf", "cyan"),
    "good": ("#87d75f", "#008700", "green"),
    "warn": ("#ffd75f", "#af5f00", "yellow"),
    "bad": ("#ff8787", "#d70000", "red"),
    "status": ("#d7afff", "#8700af", "magenta"),
    "motion": ("#87d7d7", "#005f87", "cyan"),
    "bond": ("#ffafd7", "#d70087", "magenta"),
    "party": ("#87afff", "#005fd7", "blue"),
    "wild": ("#afd75f", "#5f8700", "green"),
    "foe": ("#ff875f", "#d70000", "red"),
    "normal": ("#d7d7af", "#5f5f5f", "default"),
    "fire": ("#ff875f", "#d75f00", "red"),
    "water": ("#5fafff", "#005fd7", "blue"),
    "electric": ("#ffd700", "#878700", "yellow"),
    "grass": ("#5fd75f", "#008700", "green"),
    "ice": ("#87ffff", "#008787", "cyan"),
    "fighting": ("#ff8787", "#af0000", "red"),
    "poison": ("#d787ff", "#8700af", "magenta"),
    "ground": ("#d7af5f", "#875f00", "yellow"),
    "flying": ("#afafff", "#5f5fd7", "cyan"),
    "psychic": ("#ff87af", "#d7005f", "magenta"),
    "bug": ("#afd700", "#5f8700", "green"),
    "rock": ("#d7af87", "#875f5f", "yellow"),
    "ghost": ("#d7afd7", "#5f0087", "magenta"),
    "dragon": ("#87afff", "#5f00ff", "blue"),
    "dark": ("#d7afaf", "#5f0000", "default"),
    "steel": ("#afafd7", "#5f5f87", "cyan"),
    "fairy": ("#ffafff", "#af00af", "magenta"),
}
# The tones that are more than a colour: with 256 colours, and without.
_TONES = {
    "dim": ("{muted}", "dim"),
    "rule": ("{frame}", "dim"),
    "strong": ("bold", "bold"),
    "name": ("bold {bright}", "bold"),
    "key": ("{accent}", "bold"),
    "turn": ("on {lit}", "bold reverse default"),
    "chosen": ("on {surface}", "none"),
    "selected": ("reverse", "reverse"),
}
_QR = Style(color="color(16)", bgcolor="color(231)")  # Whatever the theme, or a phone could not read it.

DARK, LIGHT, TERMINAL, COLOURLESS = "dark", "light", "terminal", "colourless"


def _colours(theme: str) -> dict[str, str]:
    if theme == COLOURLESS:
        return dict.fromkeys(_COLOURS, "default")
    column = (DARK, LIGHT, TERMINAL).index(theme)
    return {name: choices[column] for name, choices in _COLOURS.items()}


def textual_theme(name: str) -> Theme:
    variables = {key: value if value[0] == "#" else f"ansi_{value}" for key, value in _colours(name).items()}
    return Theme(name, variables["accent"], dark=name != LIGHT, variables=variables)


@cache
def _looks(theme: str) -> dict[str, str]:
    colours = _colours(theme)
    if theme in (DARK, LIGHT):
        return colours | {tone: rich.format_map(colours) for tone, (rich, _) in _TONES.items()}
    return colours | {tone: plain for tone, (_, plain) in _TONES.items()}


@cache
def style(tones: str, theme: str) -> Style:
    """Return the style of some tones, of which the later win. One may be a colour that the stylesheet gave."""
    if tones == "qr":
        return _QR
    looks = _looks(theme)
    whole = Style(color=looks["foreground"], bgcolor=looks["background"])
    for tone in tones.split():
        whole += Style.parse(looks.get(tone) or (tone if tone[0] == "#" else "none"))
    if "turn" in tones and theme in (DARK, LIGHT) and tones.split()[0] in ("dim", "rule"):
        return whole + Style(color=looks["foreground"])  # Grey would be lost on that ground.
    return whole + Style(dim=False) if whole.reverse else whole


def first_theme(home: Home, colours: int) -> str:
    """The one last chosen; else the one that suits the terminal, as far as it says."""
    if colours < 256:
        return TERMINAL if colours else COLOURLESS
    with suppress(OSError, ValueError):
        if (chosen := (home.path / "theme").read_text().strip()) in (DARK, LIGHT, TERMINAL):
            return chosen
    return LIGHT if os.environ.get("COLORFGBG", "").endswith((";7", ";15")) else DARK


def next_theme(theme: str) -> str:
    return {DARK: LIGHT, LIGHT: TERMINAL, TERMINAL: DARK}[theme]


def remember_theme(home: Home, theme: str) -> None:
    with suppress(OSError):
        (home.path / "theme").write_text(theme)
