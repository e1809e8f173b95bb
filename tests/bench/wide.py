"""Every verb in the app and every shell command, at several sizes, with and without the 5e data."""

import time
from statistics import median

from tests.bench.rig import FOOTER, pidgeys, shell, steps
from tests.places import DATA

ROWS = (12, 120, 500)
_ROUNDS = 3
# Row 1 is Ash, and the wild Pidgey start at 2. Each line runs against the same table, and is undone.
_SETUP = (
    *("add pikachu owner=ash name=Sparky lv=5 hp=30 power=3 sky=8", "add eevee owner=ash name=Fluff hp=20"),
    *("add ditto owner=ash name=Blob", "pc blob", "bag ash poke 99", "bag ash timer 1", "status 4 asleep"),
    *("faint 5", "hide 6", "fly sparky 9", "lift ash 80", "battle 7 with=8 roll=6"),
)
_STEPS = (
    *("2-7", "2+7", "add pidgey", "trainer Dawn", "set 2 lv=4", "temp 2 5", "faint 2", "revive 5", "2po", "cure 4"),
    *("check 4 !", "dismiss", "init 2", "next", "flee 2", "remove 2", "hide 2", "reveal 6", "stage 2 speed +1"),
    *("scene night", "roll 4d6kh3", "note hello", "ball 2", "ball 2 20", "hold ash", "befriend 2", "bag ash great 3"),
    *("send fluff", "recall sparky", "pc fluff", "withdraw blob", "rest", "encounter Cave", "end !", "battle sparky"),
    *("action sparky 2", "affection sparky +1", "score sparky", "lift ash 10", "drop ash", "mode 2 swim", "fly 2 3"),
    *("land sparky", "fall sparky", "move sparky 4", "sprint 2", "define ball beast 7", "define status cursed"),
    *("define species Voltmoth hp=9", "hit wild 1"),
)
_DATA_STEPS = ("use sparky struggle 2 !", "generate")
_LOOKS = (
    "toss ash 5",
    "show",
    "show 2",
    "show pc",
    "preview 2-7",
    "help",
    "help power",
    "log",
    "recap",
    "open",
    "save",
)


def _answer(term, keys):
    """Return the milliseconds from some keys to the end of the first frame that they cause."""
    before = len(term.raw)
    return term.press(keys, lambda term: len(term.raw) > before, quiet=0.015).ms


def _enter(term, line):
    term.press(line, f"> {line}", quiet=0.015)
    took = _answer(term, "\r")
    term.idle(0.02)
    assert f"> {line}" not in term.text() or line.startswith("preview"), term.text()
    return took


def _in_the_app(rig, rows, data):
    times = {}
    home = rig.home([*pidgeys(rows - (25 if rows == max(ROWS) else 2)), *_SETUP, *steps(200)], data)
    with rig.app(home) as term:
        term.wait_for(FOOTER)
        term.idle(0.5)
        for _ in range(_ROUNDS):
            for line in (*_STEPS, *_DATA_STEPS * data):
                times.setdefault(line, []).append(_enter(term, line))
                times.setdefault("undo", []).append(_answer(term, "<"))
            times.setdefault("redo", []).append(_answer(term, ">"))
            _answer(term, "<")
            for line in _LOOKS:
                times.setdefault(line, []).append(_enter(term, line))
                _answer(term, "\x03")
            for name, typed, key in (
                ("Tab", "", "\t"),
                ("Tab after hit", "hit ", "\t"),
                ("add pigdey", "add pigde", "y"),
            ):
                if typed:
                    term.press(typed, f"> {typed.strip()}")
                times.setdefault(name, []).append(_answer(term, key))
                _answer(term, "\x03")
            times.setdefault("↓ or ↑", []).extend(_answer(term, key) for key in ("\x1b[B", "\x1b[A"))
    return times


def verbs(rig):
    """Return the headings, and for each line its median time at each size, and the slowest first time."""
    cases = [(rows, data) for data in (False, True) for rows in ROWS]
    times = [_in_the_app(rig, *case) for case in cases]
    headings = [*(f"{rows} rows{', data' * data}" for rows, data in cases), "first time, 12 rows, data"]
    medians = {line: [median(one[line]) if line in one else None for one in times] for line in times[-1]}
    return headings, {line: [*figures, times[len(ROWS)][line][0]] for line, figures in medians.items()}


def commands(rig):
    """Yield each shell command, or long job in the app, with its milliseconds."""
    year, crowd = rig.home([*pidgeys(12), *steps(10_000)]), rig.home(pidgeys(500))
    many, export = rig.home([f"new Table{n}" for n in range(200)]), rig.path(".tallgrass")
    yield "do 2-7", median(shell(year, "do", "2-7") for _ in range(5))
    for line in ("show", "log", "recap"):
        yield f"do {line}, 10,000 steps", shell(year, "do", line)
    yield "do, 1,000 undos across sealed history", shell(rig.copy(year), "do", lines=["undo"] * 1_000)
    yield "do show, 500 rows", shell(crowd, "do", "show")
    yield "players --json, 500 rows", shell(crowd, "players", "--json")
    yield "sessions, 200 of them", shell(many, "sessions")
    yield "sessions export, 10,000 steps", shell(year, "sessions", "export", "Campaign", export)
    yield "sessions import, 10,000 steps", shell(year, "sessions", "import", export, "Back")
    for arguments in (("copy", "Back", "Twin"), ("rename", "Twin", "Other"), ("recover", "Other"), ("delete", "Other")):
        yield f"sessions {arguments[0]}, 10,000 steps", shell(year, "sessions", *arguments)
    yield "data import", shell(many, "data", "import", DATA)
    yield "data", shell(many, "data")

    prep, line = rig.path(".txt"), 'set 2 lv=4 note="A line of the usual length for a prepared file"\n'
    prep.write_text(line * (2 * 2**20 // len(line)))
    yield f"do load, 2 MB ({2 * 2**20 // len(line):,} lines)", shell(rig.home(pidgeys(12)), "do", f"load {prep}")
    with rig.app(year) as term, rig.app(year, "players") as players:
        term.wait_for(FOOTER)
        yield "log in the app, 10,000 steps", _enter(term, "log")
        players.wait_for("Ash")
        waits = []
        for hp in range(10):
            term.send(f"set 1 hp={500 + hp}\r")
            start = time.perf_counter()
            players.wait_for(f"{500 + hp}/900", quiet=0.005)
            waits.append((time.perf_counter() - start) * 1e3)
        yield "a line reaches the players' screen, slowest of 10", max(waits)
