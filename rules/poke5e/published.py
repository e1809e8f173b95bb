"""Where the 5e data comes from. Every start imports this, so the code that reads the data waits until it is called."""

from collections.abc import Mapping

from rules.model.game_data import Coverage, DataSource, GameData, Reading
from rules.poke5e.data.version import READER
from rules.text.words import counted, listed

_FILES = {
    "species": "pokemon",
    "moves": "moves",
    "evolutions": "evolutions",
    "abilities": "abilities",
    "items": "items",
    "TMs": "tms",
}


def _kind_of(name: str, content: bytes) -> str | None:
    from rules.poke5e.data.files import kind_of

    return kind_of(name, content)


def _read(files: Mapping[str, bytes]) -> Reading:
    from rules.poke5e.data.files import read

    return read(files)


def _coverage(edition: str, data: GameData) -> Coverage:
    from rules.poke5e.coverage import coverage

    return coverage(edition, data)


def _counts(data: GameData) -> dict[str, int]:
    from rules.poke5e.data.lookup import every_tm

    return {
        "species": data.get("habitats", "count", int) or 0,
        "moves": len(data.ids("move-index")),
        "evolutions": data.get("evolution-index", "count", int) or 0,
        "abilities": len(data.ids("ability-index")),
        "items": len(data.ids("item-index")),
        "TMs": len(every_tm(data)),
    }


def _summary(data: GameData) -> str:
    singular = {"species": "species", "abilities": "ability"}
    amounts = [
        counted(1, singular.get(kind, kind.removesuffix("s"))) if count == 1 else f"{count:,} {kind}"
        for kind, count in _counts(data).items()
        if count
    ]
    return listed(amounts) or "nothing usable"


def _lacks(data: GameData) -> list[str]:
    return [kind for kind, count in _counts(data).items() if not count]


PUBLISHED = DataSource(
    title="Pokémon 5e data",
    url="https://poke5e.app",
    editions=("2024", "2018"),
    paths={kind: f"srd/v1/{{edition}}/{stem}.json" for kind, stem in _FILES.items()},
    essential=("species", "moves"),
    reader=READER,
    kind_of=_kind_of,
    read=_read,
    summary=_summary,
    lacks=_lacks,
    coverage=_coverage,
)
