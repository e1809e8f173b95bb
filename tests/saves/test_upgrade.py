"""A long session that release 1.0.0 played at random, with undone branches, and with three lines left to redo.

Beside its export is a digest of each table that 1.0.0 saved, from the empty one on.
"""

import hashlib
import json
import lzma
import os
import shutil
import subprocess
import sys
from itertools import count
from pathlib import Path

import msgspec
import pytest

from rules.text.refusal import Refusal
from saves import exchange, library
from saves.format.changes import as_json
from saves.format.records import FORMAT
from tests.gm import Gm
from tests.lines import LONG_NOTE

MADE = Path(__file__).parent / "from-1.0.0"
EXPORT = lzma.decompress((MADE / "Long.tallgrass.xz").read_bytes())
TABLES = (MADE / "Long.expected").read_text().split()
UNDONE = 3
# It is killed just before its Nth call that changes the disk for good.
KILLED_AT = """
import os, sys
from tracker.launch import main
left = int(sys.argv.pop(1))
def counted(call):
    def or_die(*arguments, **more):
        global left
        if not (left := left - 1):
            os.kill(os.getpid(), 9)
        return call(*arguments, **more)
    return or_die
os.fsync, os.replace, os.rename, os.unlink = map(counted, (os.fsync, os.replace, os.rename, os.unlink))
sys.exit(main())
"""


def digest(gm):
    table = gm.workspace.session.head.table
    return hashlib.sha256(json.dumps(as_json(table), sort_keys=True).encode()).hexdigest()[:12]


def contents(folder):
    return {path.name: path.read_bytes() for path in folder.glob("*.json")}


@pytest.fixture
def old(gm):
    """The session's folder, byte for byte as 1.0.0 left it."""
    folder = gm.home.sessions / "Long"
    folder.mkdir(parents=True)
    for name, raw in msgspec.json.decode(EXPORT, type=exchange.Export).files.items():
        (folder / name).write_bytes(raw)
    return folder


def test_killed_at_every_point_of_the_upgrade_it_still_goes_back_to_its_first_line_and_forward_again(gm, old):
    before, kills = contents(old), 0
    for call in count(1):
        done = subprocess.run([sys.executable, "-c", KILLED_AT, str(call), "do", "redo"], capture_output=True)
        gm.restart()
        if gm.workspace.session.head.format == FORMAT:
            break
        kills += 1
        assert (done.returncode, digest(gm)) == (-9, TABLES[-1 - UNDONE])

    assert kills >= 5
    assert contents(old / "format-1") == before
    for expected in reversed(TABLES[:-UNDONE]):
        gm("undo")
        assert digest(gm) == expected
    assert "nothing to undo" in gm.refusal("undo")
    gm.restart()
    for expected in TABLES[1:]:
        gm("redo")
        assert digest(gm) == expected
    del before["current.json"]
    assert before.items() <= contents(old).items()


def test_looking_upgrades_nothing(gm, old):
    before = gm.files()

    gm("show; log; recap; preview undo")

    assert gm.files() == before


def test_an_export_a_trashed_folder_and_the_kept_copy_all_import_with_their_undo(gm, old):
    Path("Long.tallgrass").write_bytes(EXPORT)
    library.copy(gm.home, "Long", "Doomed")
    gm("open Long", *[LONG_NOTE] * 20, *["undo"] * 20)
    Path("mixed").write_bytes(exchange.export(gm.home, "Long"))
    sources = Path("Long.tallgrass"), library.delete(gm.home, "Doomed"), old / "format-1", Path("mixed")

    for number, source in enumerate(sources):
        exchange.import_(gm.home, source, f"Twin{number}")
        gm(f"open Twin{number}", *["undo"] * 40)
        assert digest(gm) == TABLES[-1 - UNDONE - 40]
        assert len(list(gm.workspace.session.chain())) == len(TABLES) - 1 - UNDONE - 40


def test_history_that_a_restored_file_abandoned_under_1_0_0_is_passed_over(gm, old):
    lines = [step.line for step in gm.workspace.session.chain()]
    for path in list(old.glob("history-*")):
        stale = json.loads(path.read_bytes())
        first, last = (end(map(int, stale["steps"])) for end in (min, max))
        step = stale["steps"][str(first)] | {"line": "abandoned"}
        stale["steps"] = {id: step | {"id": id, "parent": id - 1} for id in range(first + 1, last + 3)}
        if last > first:
            (old / f"history-{first + 1:08}.json").write_text(json.dumps(stale))
    gm.restart()

    assert [step.line for step in gm.workspace.session.chain()] == lines


def test_no_line_is_taken_back_across_one_of_format_1_but_the_last_of_them_can_go(home):
    shutil.copytree(MADE / "Short", home / "sessions" / "Short")
    gm = Gm(home)
    assert 'later "next" was saved by an older release' in gm.refusal("undo hit 1 7")
    gm("undo")
    before = gm.table
    gm("redo; note kept")

    gm("undo next")

    assert gm.table == before


@pytest.mark.parametrize("call", ["fsync", "replace"])
def test_whichever_disk_call_of_an_upgrade_fails_the_refusal_says_truly_whether_the_line_was_saved(
    old, tmp_path, monkeypatch, call
):
    real, told = getattr(os, call), set()
    for nth in count(1):
        shutil.copytree(old, tmp_path / str(nth) / "sessions" / "Long")
        gm, calls = Gm(tmp_path / str(nth)), count(1)

        def full(*arguments, calls=calls, nth=nth):
            if next(calls) == nth:
                raise OSError(28, "No space left on device")
            return real(*arguments)

        with monkeypatch.context() as patch:
            patch.setattr(os, call, full)
            try:
                gm("trainer Newcomer")
                break
            except Refusal as refusal:
                said = str(refusal).split(" (no space")[0]
        gm.restart()
        saved = any(who.name == "Newcomer" for who in gm.table.combatants.values())
        assert said == (
            "That line was saved, but the disk did not confirm it" if saved else "Nothing was saved or changed"
        )
        assert not list(gm.workspace.session.folder.glob(".*draft"))
        told.add(saved)

    assert told == ({True, False} if call == "fsync" else {False})
