"""The dice of a use that format 2 kept, under the names by which the engine now asks for them."""

import re
from collections.abc import Iterator

from rules.model.played import Faces
from rules.poke5e.format_2.sheets import Use2
from rules.text.words import slug

_TITLE = r"^[A-Z]\D*(?= \d)|[A-Z]\D*(?= d\d+$)"  # An effect's, as in "Harden 6 1 d6" and "attack 0 Growth d4".
_NUMBERED = r"(?!attack|hit|further hit)(\D+) (\d+) (d\d+)"  # A move's own, as in "spite 1 d4".


def _names(old: Use2, name: str) -> Iterator[str]:
    if name.endswith(" of"):  # Every d20 roll had its count. Now only one whose single face stands for two does.
        if old.dice[name][:1] > (len(old.dice.get(f"{name.removesuffix('of')}d20", ())),):
            yield name
        return
    yield re.sub(_TITLE, lambda title: slug(title[0]), name)
    if own := re.fullmatch(_NUMBERED, name):  # Most of these are now numbered for each target.
        keys = old.targets or (0,)
        turn, place = divmod(int(own[2]) - 1, len(keys))
        yield f"{own[1]} {keys[place]} {turn + 1} {own[3]}"


def new_dice(old: Use2) -> dict[str, Faces]:
    return {new: faces for name, faces in old.dice.items() for new in _names(old, name)}
