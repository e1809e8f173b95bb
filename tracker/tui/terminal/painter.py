"""Sending the terminal only the cells that differ from what it shows.

Textual resends a changed line from its widget's left edge, with both colours spelt out for each piece of it.
"""

from collections.abc import Iterable
from functools import lru_cache
from typing import NamedTuple

from rich.cells import split_graphemes
from rich.color import Color, ColorSystem
from rich.style import Style

from rules.text.words import clean
from tracker.tui.terminal.glyphs import in_ascii


class Pen(NamedTuple):
    """Each part is as an SGR sequence has it. A blank needs no ink, and so has None."""

    effects: str
    ink: str | None
    paper: str


Cell = tuple[str, Pen]  # The second cell of a wide character has no text.
_PLAIN = Pen("", "39", "49")
_UNKNOWN: Cell = ("\0", _PLAIN)
_SHORT_GAP = 3  # Cells that are cheaper to send again than to jump.


@lru_cache(maxsize=1024)
def _change(old: Pen, new: Pen) -> tuple[str, Pen]:
    """Return the shortest sequence after which `new` can be drawn, and the pen that is then in hand."""
    codes = []
    if new.ink is None:
        if "7" not in old.effects and "4" not in old.effects:
            new = Pen(old.effects, old.ink, new.paper)
        else:
            new = Pen("", "39", new.paper)
    if old.effects != new.effects:
        if old.effects == "1" and not new.effects:
            codes.append("22")
        elif old.effects:
            codes.append("0")
            old = _PLAIN
        codes.append(new.effects)
    if old.ink != new.ink:
        codes.append(new.ink or "")
    if old.paper != new.paper:
        codes.append(new.paper)
    sequence = ";".join(filter(None, codes))
    return f"\x1b[{sequence}m" if sequence else "", new


class Painter:
    def __init__(self, colours: ColorSystem, utf8: bool) -> None:
        self._colours, self._utf8 = colours, utf8
        self._shown: list[list[Cell]] = []
        self._unsent: list[str] = []
        self._pen = _PLAIN
        self._cursor = (-1, -1)
        self._cells = lru_cache(maxsize=2048)(self._cut_into_cells)
        self._pen_of = lru_cache(maxsize=512)(self._make_pen)

    def forget(self, width: int, height: int) -> None:
        """Take it that the terminal, of this size, could be showing anything."""
        self._shown = [[_UNKNOWN] * width for _ in range(height)]

    def _code(self, colour: Color | None, is_ink: bool) -> str:
        return ";".join((colour or Color.default()).downgrade(self._colours).get_ansi_codes(is_ink))

    def _make_pen(self, style: Style | None) -> Pen:
        if not style:
            return _PLAIN
        effects = {"1": style.bold, "2": style.dim, "4": style.underline, "7": style.reverse}
        used = ";".join(code for code, is_on in effects.items() if is_on)
        return Pen(used, self._code(style.color, True), self._code(style.bgcolor, False))

    def _cut_into_cells(self, text: str, style: Style | None) -> list[Cell]:
        pen = self._pen_of(style)
        if not text.isprintable():  # Text is cleaned where it enters. This catches what was put into a save file.
            text = clean(text)
        if not self._utf8:
            text = in_ascii(text)
        blank = (" ", pen if style and (style.reverse or style.underline) else Pen("", None, pen.paper))
        if max(text, default="") < "\u0300" or all(char < "\u0300" or "\u2010" <= char < "\u25fd" for char in text):
            return [blank if char == " " else (char, pen) for char in text]
        cells: list[Cell] = []
        for start, end, width in split_graphemes(text)[0]:
            cells += [(text[start:end], pen), ("", pen)][:width]
        return cells

    def put(self, x: int, y: int, width: int, pieces: Iterable[tuple[str, Style | None]]) -> None:
        """Draw part of a line. In the midst of a resize, a pane's place may be off the screen."""
        if x < 0 or not 0 <= y < len(self._shown):
            return
        row = self._shown[y]
        old = row[x : x + width]
        new: list[Cell] = []
        for text, style in pieces:
            new += self._cells(text, style)
        del new[len(old) :]
        if new != old:
            row[x : x + len(new)] = new
            self._send(row, y, [at for at, (now, was) in enumerate(zip(new, old, strict=False), x) if now != was])

    def _send(self, row: list[Cell], y: int, changed: list[int]) -> None:
        send, pen, last = self._unsent.append, self._pen, None
        cursor = self._cursor[0] if self._cursor[1] == y else -1
        for x in changed:
            text, wanted = row[x]
            if not text:
                continue
            if x != cursor:
                gap = row[cursor:x]
                if not 0 <= cursor < x:
                    send(f"\x1b[{y + 1};{x + 1}H")
                elif len(gap) <= _SHORT_GAP and all(own and not _change(pen, its)[0] for own, its in gap):
                    send("".join(own for own, _ in gap))
                else:
                    send(f"\x1b[{len(gap)}C")
            if wanted is not last:
                sequence, pen = _change(pen, wanted)
                last = wanted
                send(sequence)
            send(text)
            cursor = x + 1 if text < "\u25fd" and len(text) == 1 else -1  # Terminals differ on the width of the rest.
        self._pen, self._cursor = pen, (cursor, y)

    def frame(self) -> str:
        """Return what to send for all that has been drawn since the last frame."""
        sequences = "".join(self._unsent)
        if self._pen != _PLAIN:
            sequences += "\x1b[m"
        self._unsent, self._pen, self._cursor = [], _PLAIN, (-1, -1)
        return sequences
