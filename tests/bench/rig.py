"""Homes to measure in, and ways to time the installed program from outside."""

import shutil
import subprocess
import sys
import time
from itertools import count
from pathlib import Path
from statistics import median

from tests.places import DATA, STOCK_APP, TALLGRASS
from tests.terminal.ptydrive import Hit, Term

SIZE = {"cols": 80, "rows": 24}
FOOTER = "Space next"


def middle(hits):
    return Hit(*(median(getattr(hit, figure) for hit in hits) for figure in ("ms", "nbytes", "cpu_ms")))


def shell(home, *arguments, lines=()):
    """Run a shell command to its end, and return the milliseconds that it took."""
    start = time.perf_counter()
    text = "".join(f"{line}\n" for line in lines)
    done = subprocess.run([TALLGRASS, "--home", home, *arguments], input=text, text=True, capture_output=True)
    assert done.returncode == 0, done.stderr
    return (time.perf_counter() - start) * 1e3


def pidgeys(rows):
    """Lines for a trainer and enough wild Pidgey of 900 HP to make that many rows, in the order of their numbers."""
    adds = [f"add {min(100, rows - done)} pidgey lv=3 sr=1/4 hp=900 init=10" for done in range(1, rows, 100)]
    return ["trainer Ash lv=5 handling=3 hp=900 init=20", *adds, "next"]


def steps(number):
    return [("3-7", "3+7")[step % 2] for step in range(number)]


class Rig:
    def __init__(self, folder):
        self.folder, self._names = Path(folder), count()
        self.folder.mkdir()

    def path(self, suffix=""):
        return self.folder / f"{next(self._names)}{suffix}"

    def home(self, lines, data=False):
        home = self.path()
        if data:
            shell(home, "data", "import", DATA)
        shell(home, "do", lines=lines)
        return home

    def copy(self, home):
        return shutil.copytree(home, self.path())

    def app(self, home, *arguments):
        return Term([TALLGRASS, *arguments], env={"TALLGRASS_HOME": str(home)}, **SIZE)

    def stock(self, *arguments):
        return Term([sys.executable, str(STOCK_APP), *map(str, arguments)], **SIZE)


def peak_megabytes(term):
    status = Path(f"/proc/{term.proc.pid}/status").read_text()
    return int(status.partition("VmHWM:")[2].split()[0]) / 1024


def hit_and_keys(term, hp, prompt):
    """Type 2-7 a key at a time, and then Enter. Return the figures of each key, and of the Enter."""
    keys = [term.press(key, f"{prompt}{'2-7'[: at + 1]}") for at, key in enumerate("2-7")]
    return keys, term.press("\r", f"{hp - 7}/900")
