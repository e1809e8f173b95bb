"""The species table. scripts/make_dex.py makes it; NOTICE credits it."""

from functools import cache
from pathlib import Path

from msgspec import Struct


class Species(Struct, frozen=True):
    name: str
    number: int = 0
    types: tuple[str, ...] = ()
    weight_kg: float | None = None
    stages_left: int | None = None
    moon_stone: bool = False
    rank: str = ""  # "legendary", "mythical" or nothing.
    form: str = ""


@cache
def rows() -> dict[str, str]:
    """Return the unparsed row of each folded name. A form has two: `alolanvulpix` and `vulpixalola`."""
    lines = Path(__file__).with_name("species.tsv").read_text(encoding="utf-8").splitlines()
    return {id: row for first, second, row in (line.split("\t", 2) for line in lines) for id in (first, second)}


@cache
def names() -> list[str]:
    return list(dict.fromkeys(row.partition("\t")[0] for row in rows().values()))


@cache
def lookup(id: str) -> Species | None:
    if id not in rows():
        return None
    name, number, types, weight, stages, moon, rank, form = rows()[id].split("\t")
    return Species(
        name,
        int(number),
        tuple(types.split(",")),
        float(weight) if weight else None,
        int(stages),
        bool(moon),
        rank,
        form,
    )
