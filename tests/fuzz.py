"""Throw random lines at the prompt, looking for faults: python -m tests.fuzz SECONDS [SEED]"""

import sys
import tempfile
import time
from contextlib import suppress
from itertools import count
from pathlib import Path
from random import Random

from rules.dice.notation import parse_dice
from rules.text.refusal import Refusal
from rules.text.words import clean
from tests import lines
from tests.gm import Gm
from tests.invented import write_data
from tracker.files.data import import_data
from tracker.tui.controller import Controller
from tracker.tui.frame import Frame
from tracker.views.text import plain, width_of


def play_at_random(gm, seed, length):
    """Type and enter lines, drawing every screen. Raises on a fault, or on a save that does not read back."""
    rng = Random(seed)
    gm(lines.opening(rng.choice(sorted(lines.TABLES))))
    gm.workspace.rng = Random(seed)
    controller = Controller(gm.workspace)
    frame, typed = Frame(controller), []
    for _ in range(length):
        line = rng.choice((lines.sensible, lines.sensible, lines.mangled))(rng, gm.workspace)
        if not lines.stays_inside(gm.workspace, clean(line)):
            continue
        typed.append(line)
        with suppress(Refusal):
            parse_dice("".join(rng.choices("0123456789ddkhl+-% ", k=rng.randint(0, 9)))).roll(
                lambda n, sides: [sides] * n
            )
        width, height = rng.choice(((80, 24), (40, 12), (120, 40), (rng.randint(14, 200), rng.randint(4, 60))))
        controller.prompt.put(clean(line[: rng.randint(0, len(line))]))
        controller.press(rng.choice(("tab", "ctrl+p", "down", "pageup", "left", "ctrl+r")))
        drawn = [frame.lines(width, height)]
        controller.prompt.clear()
        controller.paste(line)
        controller.press("enter")
        if controller.slow:
            controller.slow, _ = None, controller.slow()
        drawn.append(frame.lines(width, height))
        assert not gm.home.error_log.exists(), (typed, gm.home.error_log.read_text())
        for screen in drawn:
            assert len(screen) == height
            assert all(width_of(row) < width and clean(plain(row)).isprintable() for row in screen), typed
    gm.players()
    assert Gm(gm.home.path).table == gm.table, typed
    return len(typed)


def main(seconds, first_seed=0):
    end, total = time.monotonic() + seconds, 0
    for seed in count(first_seed):
        if time.monotonic() > end:
            break
        with tempfile.TemporaryDirectory() as folder:
            gm = Gm(Path(folder, "home"))
            if seed % 2:
                import_data(gm.home, [write_data(Path(folder, "data"))], None)
            try:
                total += play_at_random(gm, seed, 150)
            except Exception as fault:
                print(f"Seed {seed}: {fault!r:.60}…{str(fault)[-700:]}", flush=True)
    print(f"{total:,} lines")


if __name__ == "__main__":
    main(*map(int, sys.argv[1:]))
