"""The screens' glyphs as plain ASCII, for a terminal that has nothing else."""

import os
import sys
import unicodedata

from tracker.views.text import cells

_STAND_INS = {
    "#": "█▀▄▅▆▇",
    "_": "▁▂▃",
    "=": "━",
    "-": "─−–—",
    "|": "│▌·",
    ":": "╎",
    "!": "┃",
    "+": "╭╮╰╯├┤†",
    "`": "└",
    ">": "▶▸›→╸",
    "<": "◂‹←",
    "^": "↑",
    "v": "↓✓",
    "x": "×",
    "*": "●★◆■",
    "o": "○°□",
    "@": "◎",
    ".": "░",
    "~": "…±",
    "f": "♀",
    "m": "♂",
    "'": "’‘",
    '"': "“”",
}
_ASCII = {ord(glyph): stand_in for stand_in, glyphs in _STAND_INS.items() for glyph in glyphs}


def speaks_utf8() -> bool:
    """Go by the locale that the terminal named. Python overwrites LC_CTYPE when that one is not installed here."""
    own = None if sys.flags.utf8_mode else os.environ.get("LC_CTYPE")
    return "utf" in (os.environ.get("LC_ALL") or own or os.environ.get("LANG") or "").lower()


def in_ascii(text: str) -> str:
    """Return text of the same width in ASCII."""
    if text.isascii():
        return text
    bare = ((char, unicodedata.normalize("NFD", char)[0]) for char in text.translate(_ASCII))
    return "".join(base if base.isascii() else "?" * cells(char) for char, base in bare)
