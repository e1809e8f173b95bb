"""Sessions of 100,000 steps, written as files: to play them would take minutes."""

import json
import shutil

from saves.disk.folder import CURRENT, format_1_name, sealed_name
from saves.format.records import MARKS
from tests.bench.rig import pidgeys, steps
from tests.places import ROOT

_STEPS_A_FILE = 80


def _lengthen(folder, repeated, number):
    """Repeat some steps that together change nothing, until a session with no sealed history has that many."""
    file = json.loads((folder / CURRENT).read_text())
    head, held = file["session"]["1"], file["steps"]
    is_old = head["format"] == 1
    for made in range(head["steps_made"] + 1, number + 1):
        if len(held) >= _STEPS_A_FILE:
            name = format_1_name(min(map(int, held))) if is_old else sealed_name(head["step"])
            (folder / name).write_text(_as_saved(head, held))
            held = {}
        id = made if is_old else made * MARKS + 1
        held[str(id)] = repeated[(number - made + 1) % len(repeated)] | {"id": id, "parent": head["step"]}
        head |= {"step": id, "steps_made": made, "undone": []}
    (folder / CURRENT).write_text(_as_saved(head, held))


def _as_saved(head, held):
    return json.dumps({"session": {"1": head}, "steps": held}, separators=(",", ":"), ensure_ascii=False)


def _steps_of(folder):
    return list(json.loads((folder / CURRENT).read_text())["steps"].values())


def long_session(rig, number):
    """Twelve rows, the line `hit 3 11`, and then hits and heals on that row, all in one encounter."""
    home = rig.home([*pidgeys(12), "hit 3 11", *steps(4)])
    (folder,) = (path.parent for path in home.rglob(CURRENT))
    made = _steps_of(folder)
    _lengthen(folder, made[-2:], number + (number - len(made)) % 2)
    return home


def old_session(rig, number):
    """A session called Short, as release 1.0.0 saved it, whose last line is repeated."""
    home = rig.path()
    folder = shutil.copytree(ROOT / "tests/saves/from-1.0.0/Short", home / "sessions/Short")
    last = _steps_of(folder)[-1]
    _lengthen(folder, [last | {"before": last["after"]}], number)
    return home
