"""Pictures of a real pty, as SVG: one frame, or several played in a loop."""

import re
from html import escape
from itertools import groupby

from tests.terminal.ptydrive import Term

_WIDTH, _HEIGHT, _MARGIN = 9, 18, 12  # Pixels: of a cell, and round the picture.
# What a terminal with a dark ground makes of its own colours.
_OWN = {
    "black": "121212",
    "red": "f07178",
    "green": "8cc86e",
    "brown": "e5c064",
    "blue": "61afef",
    "magenta": "d087e2",
    "cyan": "56c0cc",
    "white": "dadada",
}
# Lines and blocks are drawn and not set in type, so that they join whatever the reader's font.
_STROKES = {
    "─": ("M0 9h9", 1),
    "│": ("M4.5 0v18", 1),
    "╭": ("M4.5 18v-5q0-4 4.5-4", 1),
    "╮": ("M4.5 18v-5q0-4-4.5-4", 1),
    "╰": ("M4.5 0v5q0 4 4.5 4", 1),
    "╯": ("M4.5 0v5q0 4-4.5 4", 1),
    "├": ("M4.5 0v18m0-9h4.5", 1),
    "┤": ("M4.5 0v18m0-9h-4.5", 1),
    "━": ("M0 9h9", 4),
    "╸": ("M0 9h4.5", 4),
    "▌": ("M2 0v18", 4),
    **{block: (f"M0 {18 - 1.125 * eighths:g}h9", 2.25 * eighths) for eighths, block in enumerate("▁▂▃▄▅▆▇█", 1)},
    "▀": ("M0 4.5h9", 9),
}
_STYLE = (
    'text{font:15px "DejaVu Sans Mono",Menlo,Consolas,monospace;white-space:pre}.b{font-weight:bold}path{fill:none}'
)


def _colours(cell):
    ink = _OWN["white"] if cell.fg == "default" else _OWN.get(cell.fg, cell.fg)
    paper = _OWN["black"] if cell.bg == "default" else _OWN.get(cell.bg, cell.bg)
    if cell.italics:
        ink += "88"
    return (paper, ink) if cell.reverse else (ink, paper)


def _look(cell):
    kind = cell.data if cell.data in _STROKES else cell.data.isascii()
    return _colours(cell)[0], cell.bold, cell.underscore, kind


def _runs(cells, key):
    x = 0
    for look, run in groupby(cells, key):
        run = list(run)
        yield x * _WIDTH, look, run
        x += len(run)


def _line(cells, ground):
    parts = [
        f'<rect x="{x}" width="{len(run) * _WIDTH}" height="{_HEIGHT}" fill="#{paper}"/>'
        for x, paper, run in _runs(cells, lambda cell: _colours(cell)[1])
        if paper != ground
    ]
    for x, (ink, bold, underlined, kind), run in _runs(cells, _look):
        text = "".join(cell.data for cell in run)
        if kind in _STROKES:
            path, thickness = _STROKES[kind]
            places = [x] if "h9" in path else range(x, x + len(run) * _WIDTH, _WIDTH)
            path = path.replace("h9", f"h{len(run) * _WIDTH}")
            looks = f'd="{path}" stroke="#{ink}" stroke-width="{thickness:g}"'
            parts += [f'<path transform="translate({place})" {looks}/>' for place in places]
        elif text.strip():
            looks = (' class="b"' if bold else "") + (' text-decoration="underline"' if underlined else "")
            parts.append(
                f'<text x="{x}" y="14" textLength="{len(run) * _WIDTH}" fill="#{ink}"{looks}>{escape(text)}</text>'
            )
    return "".join(parts)


def _animation(seconds):
    """Yield the styles that show each frame in turn, for its share of the loop."""
    whole, start = sum(seconds), 0
    for at, own in enumerate(seconds):
        shown, gone = 100 * start / whole, 100 * (start + own) / whole
        yield f"#f{at}{{opacity:{0 if at else 1};animation:k{at} {whole:g}s step-end infinite}}"
        yield f"@keyframes k{at}{{0%{{opacity:0}}{shown:.2f}%{{opacity:1}}{gone:.2f}%,100%{{opacity:0}}}}"
        start += own


def _frame(at, lines, ids):
    uses = "".join(f'<use href="#l{ids[line]}" y="{y * _HEIGHT}"/>' for y, line in enumerate(lines) if line)
    return f'<g id="f{at}">{uses}</g>'


class Camera(Term):
    def __init__(self, *arguments, **more):
        super().__init__(*arguments, **more)
        self._frames = []

    def _feed(self, chunk):
        """pyte does not keep "dim", so it is passed as italic, which the app never uses."""
        super()._feed(re.sub(rb"(\x1b\[(?:0;)?(?:1;)?)2((?:;\d+)*m)", rb"\g<1>3\2", chunk))

    def shoot(self, seconds=1.0):
        """Take a frame, to be shown for that long."""
        screen = self.screen
        self._ground = _colours(screen.buffer[0][0])[1]
        rows = ([screen.buffer[y][x] for x in range(screen.columns)] for y in range(screen.lines))
        self._frames.append(([_line(cells, self._ground) for cells in rows], seconds))

    def save(self, path):
        """Write the frames taken so far, or else the screen as it is. A line that frames share is written once."""
        if not self._frames:
            self.shoot()
        frames, self._frames = self._frames, []
        ids = {line: at for at, line in enumerate(dict.fromkeys(line for lines, _ in frames for line in lines))}
        styles = [_STYLE]
        if len(frames) > 1:
            styles += _animation([seconds for _, seconds in frames])
        width, height = self.screen.columns * _WIDTH + 2 * _MARGIN, self.screen.lines * _HEIGHT + 2 * _MARGIN
        lines = [
            f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 {width} {height}" xml:space="preserve">',
            f"<style>{''.join(styles)}</style><defs>",
            *(f'<g id="l{at}">{line}</g>' for line, at in ids.items()),
            f'</defs><rect width="{width}" height="{height}" rx="8" fill="#{self._ground}"/>',
            f'<g transform="translate({_MARGIN} {_MARGIN})">',
            *(_frame(at, lines, ids) for at, (lines, _) in enumerate(frames)),
            "</g></svg>\n",
        ]
        path.write_text("\n".join(lines), encoding="utf-8")
