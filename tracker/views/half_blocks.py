"""Pictures made of square dots, two to a cell."""

from collections.abc import Sequence
from itertools import zip_longest

_CELLS = {(False, False): " ", (True, False): "▀", (False, True): "▄", (True, True): "█"}


def half_blocks(dots: Sequence[Sequence[int]]) -> list[str]:
    """Return a line for each two rows of dots, with those that are not 0 drawn."""
    pairs = zip_longest(dots[::2], dots[1::2], fillvalue=[0] * len(dots[0]))
    return [
        "".join(_CELLS[bool(top), bool(bottom)] for top, bottom in zip(upper, lower, strict=True))
        for upper, lower in pairs
    ]
