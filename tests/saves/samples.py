"""Write the samples of today's save format: `python -m tests.saves.samples`. A release's then never change."""

import json
import shutil
import tempfile
from contextlib import chdir, suppress
from pathlib import Path
from random import Random

from rules.text.refusal import Refusal
from saves.disk.folder import copy_files
from saves.format.records import FORMAT
from tests.gm import Gm
from tests.invented import write_data
from tests.lines import LONG_NOTE, opening, sensible
from tracker.files.data.installing import import_data

FOLDER = Path(__file__).absolute().parent / f"format-{FORMAT}"
GAMES = {"Kanto": "5e", "Older": "5e-2018", "Cliffs": "pte", "Heist": "rocket"}
LINES = 80


def play(gm, game):
    """Random lines reach whatever the verbs save, with no list here to fall behind them."""
    rng = Random(game)
    roster = gm.home.path.parent / "roster.csv"
    roster.write_text("species,hp,ball,status\nonix,9,great,fainted\n")
    gm(opening(game), "hit 3 4", "hit 3 2", f"load {roster.name}", "next", "undo hit 3 4")
    while gm.workspace.session.head.steps_made < LINES:
        with suppress(Refusal):
            gm(sensible(rng, gm.workspace))
    gm(LONG_NOTE, "note undone", "undo")


def write_sample(name, game, scratch):
    gm = Gm(scratch / "played")
    import_data(gm.home, [write_data(scratch / "data", True)], None)
    play(gm, game)
    (FOLDER / name).mkdir(parents=True)
    copy_files(gm.workspace.session.folder, FOLDER / name)

    reader = Gm(scratch / "read")  # With no data installed, as in the test.
    shutil.copytree(FOLDER / name, reader.home.sessions / name)
    expected = {"show": reader.state(), "lines": [step.line for step in reader.workspace.session.chain()]}
    (FOLDER / f"{name}.expected").write_text(json.dumps(expected, ensure_ascii=False) + "\n", encoding="utf-8")


if __name__ == "__main__":
    shutil.rmtree(FOLDER, ignore_errors=True)
    for name, game in GAMES.items():
        with tempfile.TemporaryDirectory() as scratch, chdir(scratch):
            write_sample(name, game, Path(scratch))
