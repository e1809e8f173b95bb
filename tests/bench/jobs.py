"""The shell's commands, and the longest jobs that a GM can ask for."""

from contextlib import ExitStack
from statistics import median

import openpyxl

from tests.bench import lines
from tests.bench.long_sessions import long_session, old_session
from tests.bench.rig import entered, in_a_terminal, pidgeys, real_fight, shell, started
from tests.places import SITE_DATA

_SESSION_COMMANDS = (("copy", "Back", "Twin"), ("rename", "Twin", "Other"), ("recover", "Other"), ("delete", "Other"))
_BOOSTS = ("defense-curl", "hone-claws", "howl", "iron-defense", "work-up", "rock-polish", "acid-armor")
_HEXES = [f"hex-{letter}" for letter in "abcdefghijklm"]
_TWENTY_EFFECTS = (
    *(f"use 2 {move} !" for move in _BOOSTS),
    *(f"define status {name} tick=1 ac=1 attack=1" for name in _HEXES),
    *(f"status 2 {name} 9" for name in _HEXES),
)


def _every_line(rig):
    """Each line in a process of its own, with the data, among 120 rows."""
    table, played, looks = lines.for_5e(120, True)
    home = rig.home(table, data=True)
    times = {line: shell(home, "do", line, "undo") for line in played} | {one: shell(home, "do", one) for one in looks}
    slowest = max(times, key=times.get)
    yield f"`do` of each of {len(times)} lines among 120 rows, the median", median(times.values())
    yield f"The slowest of them, `{slowest}`", times[slowest]


def in_the_shell(rig):
    yield "In the shell", "ms"
    yield from _every_line(rig)
    year = long_session(rig, 10_000)
    many = rig.home([f"new Table{n}" for n in range(200)])
    yield "`do 2-7`", median(shell(year, "do", "2-7") for _ in range(5))
    yield "`do`, 1,000 undos across sealed history", shell(rig.copy(year), "do", lines=["undo"] * 1_000)
    yield "`do show`, 500 rows", shell(rig.home(pidgeys(500)), "do", "show")
    yield "`do new`, among 200 sessions", shell(many, "do", "new Another")
    yield "`do demo`", shell(many, "do", "demo")
    yield "`sessions`, 200 of them", shell(many, "sessions")


def _file(rig, suffix, text):
    path = rig.path(suffix)
    path.write_text(text)
    return path


def _workbook(rig, rows):
    book = openpyxl.Workbook()
    for row in rows:
        book.active.append(row)
    book.save(path := rig.path(".xlsx"))
    return path


def _history(rig):
    long, old = long_session(rig, 100_000), old_session(rig, 100_000)
    for line in ("log", "recap", "undo nowhere"):
        yield f"`{line}`, 100,000 steps", *in_a_terminal(long, "do", line)
    yield "`undo WORDS` refused from under 100,000 steps", *in_a_terminal(long, "do", "undo hit 3 11")
    yield "Upgrading 100,000 steps of 1.0.0", *in_a_terminal(old, "--session", "Short", "do", "note upgraded")
    export = rig.path(".tallgrass")
    for arguments in (("export", "Campaign", export), ("import", export, "Back"), *_SESSION_COMMANDS):
        yield f"`sessions {arguments[0]}`, 100,000 steps", *in_a_terminal(long, "sessions", *arguments)


def _imports(rig):
    party = rig.home(["trainer Ash lv=20"])
    yield "`data import`", *in_a_terminal(party, "data", "import", SITE_DATA / "2024")
    yield "`data`", *in_a_terminal(party, "data")
    boxed = [("species", "name", "lv", "owner", "place"), *(("eevee", f"E{n}", 5, "Ash", "pc") for n in range(5_000))]
    wild = [("species", "lv"), *[("pidgey", 3)] * 5_000]
    line = 'set 1 lv=4 note="A line of the usual length for a prepared file"\n'
    files = {
        "a workbook of 5,000 rows, into the PC": _workbook(rig, boxed),
        "a workbook of 5,000 wild rows, past the limit": _workbook(rig, wild),
        "a CSV of 490 rows": _file(rig, ".csv", "".join(f"{name},{level}\n" for name, level in wild[:491])),
        "2 MB of lines": _file(rig, ".txt", line * (2 * 2**20 // len(line))),
    }
    for name, path in files.items():
        yield f"`load` of {name}", *in_a_terminal(rig.copy(party), "do", f"load {path}")
    team = _file(rig, ".txt", "Eevee @ Leftovers\nAbility: Run Away\nLevel: 5\n- Tackle\n\n" * 6)
    yield "`load` of a Showdown team", *in_a_terminal(party, "do", f"load {team} owner=ash")
    for suffix in (".md", ".csv"):
        yield f"`write` of that trainer as {suffix}", *in_a_terminal(party, "do", f"write ash {rig.path(suffix)}")
    crowd = rig.home([line.replace("hp=900", "hp=99999") for line in pidgeys(100)])
    hits = _file(rig, ".txt", "hit wild 1\n" * 10_000)
    yield "`load` of 10,000 `hit wild 1` over 100 rows", *in_a_terminal(crowd, "do", f"load {hits}")


def _in_the_app(rig, name, table, *played):
    with ExitStack() as stack:
        term = started(stack, rig.app(rig.home(table, data=True)))
        for line in played:
            yield f"In the app, `{line}` {name}", entered(term, line), None, None, ""


def _crowds(rig):
    area = ("use 2 earthquake wild !", "next", "faint wild", "end", "award")
    yield from _in_the_app(rig, "among 100 rows", real_fight(100), *area)
    auras = [*real_fight(100), "set wild ability=pickup !"]
    yield from _in_the_app(rig, "among 100 rows that each have an aura", auras, *area[:2])
    laden = [*real_fight(), *_TWENTY_EFFECTS]
    yield from _in_the_app(rig, "with 20 effects on row 2", laden, "use 2 ember 3 !", "2-7", "show 2", "next")


def long_jobs(rig):
    """Anything over a second must show progress, so the longest wait with nothing new to see is given too."""
    yield "Long jobs", "ms", "longest silence, ms", "peak MB", ""
    for jobs in (_crowds, _history, _imports):
        yield from jobs(rig)
