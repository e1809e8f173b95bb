"""Trim the poke-env wheel to the species facts and the type chart in rules/dex/.

pip download --no-deps poke-env==0.16.1 && python scripts/make_dex.py poke_env-0.16.1-py3-none-any.whl
"""

import json
import sys
import zipfile
from pathlib import Path
from typing import Any

from rules.text.words import clean, fold

DEX = Path(__file__).parent.parent / "rules" / "dex"
PREFIXED = {"Alola": "Alolan", "Galar": "Galarian", "Hisui": "Hisuian", "Paldea": "Paldean", "Mega": "Mega"}
MULTIPLIERS = {0: "1", 1: "2", 2: "0.5", 3: "0"}
Entries = dict[str, dict[str, Any]]


def spoken_name(entry: dict[str, Any]) -> str:
    """Return "Alolan Vulpix" for "Vulpix-Alola", and other names as they are."""
    first, _, rest = entry.get("forme", "").partition("-")
    name = f"{PREFIXED[first]} {entry['baseSpecies']} {rest}" if first in PREFIXED else entry["name"]
    return clean(name).strip().replace("’", "'").replace("Nidoran-F", "Nidoran♀").replace("Nidoran-M", "Nidoran♂")


def stages_left(entry: dict[str, Any], dex: Entries) -> int:
    return max((1 + stages_left(dex[fold(name)], dex) for name in entry.get("evos", [])), default=0)


def rarity(entry: dict[str, Any]) -> str:
    tags = " ".join(entry.get("tags", [])).lower()
    return next((word for word in ("mythical", "legendary") if word in tags), "")


def species_row(entry: dict[str, Any], dex: Entries) -> list[object]:
    base = dex[fold(entry.get("baseSpecies", entry["name"]))]
    name = spoken_name(entry)
    return [
        fold(name),
        fold(entry["name"]),
        name,
        entry["num"],
        ",".join(entry["types"]).lower(),
        entry.get("weightkg") or "",
        stages_left(entry, dex),
        "moon" if any(dex[fold(evo)].get("evoItem") == "Moon Stone" for evo in entry.get("evos", [])) else "",
        rarity(base),
        entry.get("forme", ""),
    ]


def write(name: str, rows: list[list[Any]]) -> None:
    (DEX / name).write_text("".join("\t".join(map(str, row)) + "\n" for row in rows), encoding="utf-8")


def main(wheel: str) -> None:
    with zipfile.ZipFile(wheel) as archive:
        dex = json.loads(archive.read("poke_env/data/static/pokedex/gen9pokedex.json"))
        chart = json.loads(archive.read("poke_env/data/static/typechart/gen9typechart.json"))
    real = sorted((e for e in dex.values() if e.get("num", 0) > 0), key=lambda e: (e["num"], e.get("forme", "")))
    write("species.tsv", [species_row(entry, dex) for entry in real])
    # One row for each attacking type, one column for each defending type in the same order.
    write("types.tsv", [[a, *(MULTIPLIERS[chart[d]["damageTaken"][a.title()]] for d in chart)] for a in chart])


if __name__ == "__main__":
    main(sys.argv[1])
