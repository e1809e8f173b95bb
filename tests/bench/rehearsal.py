"""A rehearsal's targets, on the real data, 4 against 4. Each is given as a cost, so that lower is better here too."""

import gc
import re
import subprocess
import sys
from contextlib import ExitStack
from statistics import median
from time import perf_counter, process_time

from rules.tactics.danger import DANGERS
from rules.tactics.rehearsal import Rehearsal
from saves.home import Home
from tests.bench.rig import shell, started, to_the_last_byte
from tests.places import SHOWDOWN_RATE
from tests.terminal.ptydrive import ESC
from tracker.rehearsing.pool import GC_THRESHOLDS
from tracker.rehearsing.rehearser import Rehearser
from tracker.workspace import Workspace

# The teams that the peer's script has.
_PARTY = {
    "Ann": "charmeleon moves=ember,scratch,growl,smokescreen",
    "Bo": "wartortle moves=water-gun,tackle,tail-whip,withdraw",
    "Cy": "ivysaur moves=vine-whip,tackle,leech-seed,growl",
    "Di": "pikachu moves=thunder-shock,quick-attack,thunder-wave,growl",
}
_WILD = (
    "raticate moves=tackle,quick-attack,bite,focus-energy",
    "golbat moves=absorb,supersonic,bite,wing-attack",
    "machoke moves=low-kick,leer,karate-chop,focus-energy",
    "haunter moves=lick,hypnosis,night-shade,spite",
)
FIGHT = [
    *(line for name, one in _PARTY.items() for line in (f"trainer {name} lv=8 hp=50", f"add {one} lv=8 owner={name}")),
    *(f"add {one} lv=8" for one in _WILD),
]
# Those are too strong at their lowest levels. These start at level 1, and their moves follow their levels.
_TUNABLE = [f"add {one} lv=8" for one in ("rattata", "zubat", "machop", "gastly")]
_WARMING, _TIMED = 100, 300  # Battles, as in that script.
_RUNS = 1_000
_ROUNDS, _LINES = 3, 10
_CLEAR = "\x03"


def _turns_a_second(play):
    usual, rehearsal = gc.get_threshold(), Rehearsal(play)
    gc.set_threshold(*GC_THRESHOLDS)
    for number in range(_WARMING):
        rehearsal.run(1, number)
    start = process_time()
    turns = sum(rehearsal.run(1, _WARMING + number).turns for number in range(_TIMED))
    gc.set_threshold(*usual)
    return turns / (process_time() - start)


def _moves_a_second():
    try:
        return int(subprocess.run(["node", SHOWDOWN_RATE], capture_output=True, check=True).stdout)
    except (OSError, subprocess.CalledProcessError):
        sys.exit("The part `rehearsal` needs node, and NODE_PATH set to a node_modules that has @pkmn/sim.")


def _seconds(home, play, workers):
    """With the start of the pool."""
    start = perf_counter()
    with Rehearser(home, workers) as rehearser:
        assert len(list(rehearser.summaries(play, 1, _RUNS))) == _RUNS
    return perf_counter() - start


def _keys(term):
    for _ in range(_LINES):
        yield from (term.press(key, f"> {'2-7'[: at + 1]}").ms for at, key in enumerate("2-7"))
        term.press(_CLEAR, lambda term: "> 2-7" not in term.text())


def _keys_with_and_without(rig, home):
    busy, idle = [], []
    with ExitStack() as stack:
        term = started(stack, rig.app(home))
        for _ in range(_ROUNDS):
            idle += _keys(term)
            term.press("rehearse 10000\r", lambda term: re.search(r"[1-9]\d* of 10,000", term.text()), timeout=60)
            busy += _keys(term)
            term.press(ESC, "stopped at")
            to_the_last_byte(term, ESC, lambda text: "stopped at" not in text)
    return median(busy), median(idle)


def measure(rig):
    path = rig.home(FIGHT, data=True)
    home = Home(path)
    play, theirs = Workspace(home).draft(), _moves_a_second()
    ours = _turns_a_second(play)
    yield "A rehearsed turn's CPU time / a move's in Showdown", 1e6 / ours, 1e6 / theirs, "µs", 1 / 0.4, 1 / 2
    two, one = (_seconds(home, play, workers) for workers in (2, 1))
    yield f"{_RUNS:,} runs on two cores / on one", two, one, "s", 1 / 1.7, 1 / 1.9
    yield "A key while a rehearsal runs / with none", *_keys_with_and_without(rig, path), "ms", 1.5, 1.1


def _sizing(rig, lines, line):
    """Return the seconds for a line, and for 400 runs of the fight that it leaves."""
    home = rig.home(lines, data=True)
    return shell(home, "do", line) / 1e3, shell(home, "do", "rehearse 400") / 1e3


def measure_sizing(rig):
    party = FIGHT[: -len(_WILD)]
    for verb, lines in (("generate", party), ("tune", [*party, *_TUNABLE])):
        times = [_sizing(rig, lines, f"{verb} {danger}") for danger in DANGERS[1:]]
        yield f"`{verb}` / 400 runs of its fight, over three dangers", *map(sum, zip(*times, strict=True)), "s", 2, 1
