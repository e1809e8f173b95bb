"""A name in letters three lines tall, to be read across a room."""

import unicodedata

from tracker.views.half_blocks import half_blocks

# Five rows of dots for each character, with a slash between rows.
_DOTS = {
    "A": ".##./#..#/####/#..#/#..#",
    "B": "###./#..#/###./#..#/###.",
    "C": ".###/#.../#.../#.../.###",
    "D": "###./#..#/#..#/#..#/###.",
    "E": "####/#.../###./#.../####",
    "F": "####/#.../###./#.../#...",
    "G": ".###/#.../#.##/#..#/.###",
    "H": "#..#/#..#/####/#..#/#..#",
    "I": "###/.#./.#./.#./###",
    "J": "...#/...#/...#/#..#/.##.",
    "K": "#..#/#.#./##../#.#./#..#",
    "L": "#.../#.../#.../#.../####",
    "M": "#...#/##.##/#.#.#/#...#/#...#",
    "N": "#..#/##.#/#.##/#..#/#..#",
    "O": ".##./#..#/#..#/#..#/.##.",
    "P": "###./#..#/###./#.../#...",
    "Q": ".##./#..#/#..#/#.#./.#.#",
    "R": "###./#..#/###./#.#./#..#",
    "S": ".###/#.../.##./...#/###.",
    "T": "#####/..#../..#../..#../..#..",
    "U": "#..#/#..#/#..#/#..#/.##.",
    "V": "#...#/#...#/#...#/.#.#./..#..",
    "W": "#...#/#...#/#.#.#/##.##/#...#",
    "X": "#...#/.#.#./..#../.#.#./#...#",
    "Y": "#...#/.#.#./..#../..#../..#..",
    "Z": "####/...#/.##./#.../####",
    " ": "../../../../..",
    "-": ".../.../###/.../...",
    ".": "././././#",
    "'": "#/#/././.",
}


def big_letters(text: str, scale: int = 1) -> list[str] | None:
    """Return the lines, or None for a text with a character that has no big form."""
    bare = [char for char in unicodedata.normalize("NFD", text.upper()) if not unicodedata.combining(char)]
    if any(char not in _DOTS for char in bare):
        return None
    rows = [".".join(dots) for dots in zip(*(_DOTS[char].split("/") for char in bare), strict=True)]
    rows = ["".join(dot * scale for dot in row) for row in rows for _ in range(scale)]
    if len(rows) % 2:
        rows.insert(0, "." * len(rows[0]))
    return half_blocks([[dot == "#" for dot in row] for row in rows])
