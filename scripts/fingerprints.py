"""Record which texts the declarations were written for, and which module each is in.

    python -m scripts.fingerprints FOLDER [ID...]
    python -m scripts.fingerprints --also FILE ID[:EDITION]...

FOLDER holds a folder of the site's JSON files for each edition. A declaration with no fingerprint gets those of its
texts there. One that has some is renewed only if you name it, after reading it against its new text.

With --also, the named moves' declarations serve their texts in FILE too: another moves.json, which you have read,
and which states the same rules in other words.
"""

import sys
from pathlib import Path

from rules.poke5e.data.files import read
from rules.poke5e.data.fingerprint import fingerprint
from rules.poke5e.editions import EDITIONS
from rules.poke5e.engine.effects.index import INDEX
from rules.poke5e.engine.effects.registry import ABILITIES, FINGERPRINTS, ITEMS, MOVES
from rules.text.words import fold
from scripts.index import import_everything


def _prints(folder: Path) -> dict[tuple[str, str], str]:
    """Each record's fingerprint, by its kind and folded id."""
    sections = read(
        {name: (folder / name).read_bytes() for name in ("moves.json", "abilities.json", "items.json")}
    ).sections
    found = {("moves", id): move.fingerprint for id, move in sections["moves"].items()}
    for kind in ("abilities", "items"):
        found |= {(kind, id): fingerprint(one.text, flavoured=False) for id, one in sections[kind].items()}
    return found


def main(folder: str, *renewed: str) -> None:
    INDEX.write_text(import_everything(), encoding="utf-8")
    prints = {year: _prints(Path(folder, year)) for year in EDITIONS}
    rows = (line.split("\t") for line in FINGERPRINTS.read_text(encoding="utf-8").splitlines())
    old = {(kind, id, edition): marks for kind, id, edition, marks in rows if id not in map(fold, renewed)}
    lines = []
    for declarations in (MOVES, ABILITIES, ITEMS):
        for id, editions in declarations.imported.items():
            if not any((declarations.kind, id) in own for own in prints.values()):
                sys.exit(f"The data has no {id} among its {declarations.kind}.")
            for edition in editions:
                years = [edition] if edition else [year for year in EDITIONS if year not in editions]
                marks = " ".join(sorted({prints[year][declarations.kind, id] for year in years}))
                lines.append(
                    "\t".join((declarations.kind, id, edition, old.get((declarations.kind, id, edition), marks)))
                )
    FINGERPRINTS.write_text("".join(f"{line}\n" for line in sorted(lines)), encoding="utf-8")


def also(file: str, *named: str) -> None:
    moves = read({"moves.json": Path(file).read_bytes()}).sections["moves"]
    rows = (line.split("\t") for line in FINGERPRINTS.read_text(encoding="utf-8").splitlines())
    marks = {(kind, id, edition): set(prints.split()) for kind, id, edition, prints in rows}
    for name in named:
        id, _, edition = name.partition(":")
        marks["moves", fold(id), edition].add(moves[fold(id)].fingerprint)
    lines = ("\t".join((*key, " ".join(sorted(prints)))) for key, prints in marks.items())
    FINGERPRINTS.write_text("".join(f"{line}\n" for line in lines), encoding="utf-8")


if __name__ == "__main__":
    if sys.argv[1] == "--also":
        also(*sys.argv[2:])
    else:
        main(*sys.argv[1:])
