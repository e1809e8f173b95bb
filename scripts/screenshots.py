"""Make the manual's pictures from the real app in a real pty: python -m scripts.screenshots"""

import io
import re
import tempfile
from itertools import groupby

from rich.console import Console
from rich.style import Style
from rich.terminal_theme import TerminalTheme
from rich.text import Text

from tests.places import ROOT, TALLGRASS
from tests.terminal.ptydrive import Term

PICTURES = ROOT / "docs" / "pictures"
_COLOURS = [(40, 44, 52), (240, 113, 120), (140, 200, 110), (229, 192, 100), (97, 175, 239), (208, 135, 226)]
DARK = TerminalTheme((22, 25, 30), (218, 222, 228), [*_COLOURS, (86, 192, 204), (218, 222, 228)])
_SVG = """<svg viewBox="0 0 {width} {height}" xmlns="http://www.w3.org/2000/svg" xml:space="preserve">
<style>text {{ font: {char_height}px "DejaVu Sans Mono", Menlo, Consolas, monospace; white-space: pre }}
{styles}</style>
{chrome}<g transform="translate({terminal_x}, {terminal_y})">{backgrounds}{matrix}</g><defs>{lines}</defs></svg>
"""


class Camera(Term):
    def _feed(self, chunk):
        """pyte does not keep "dim", so it is passed as italic, which the app never uses."""
        super()._feed(re.sub(rb"\x1b\[2((;\d+)*m)", rb"\033[3\1", chunk))

    def save(self, path, title, theme=DARK):
        def style(cell):
            colour = {"brown": "yellow"}.get(cell.fg, cell.fg if cell.fg.isalpha() else f"#{cell.fg}")
            return Style(color=colour, bold=cell.bold, dim=cell.italics, reverse=cell.reverse)

        console = Console(record=True, width=self.screen.columns, file=io.StringIO())
        for y in range(self.screen.lines):
            runs = groupby((self.screen.buffer[y][x] for x in range(self.screen.columns)), style)
            console.print(Text.assemble(*(("".join(cell.data for cell in run), look) for look, run in runs)))
        console.save_svg(path, title=title, theme=theme, code_format=_SVG, font_aspect_ratio=0.602, unique_id="t")


def main():
    with tempfile.TemporaryDirectory() as home:
        with Camera([TALLGRASS, "--home", home, "demo"], 80, 24) as gm:
            gm.wait_for("Butterfree")
            gm.press("4b g", "Enter rolls")
            gm.save(PICTURES / "fight.svg", "tallgrass demo")
            gm.press("\x03\t", "Pick")
            gm.save(PICTURES / "picker.svg", "Tab")
        with Camera([TALLGRASS, "--home", home, "players"], 80, 24) as players:
            players.wait_for("Butterfree")
            players.save(PICTURES / "players.svg", "tallgrass players")


if __name__ == "__main__":
    main()
