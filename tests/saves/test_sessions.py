import json
import os
import shutil
import stat
from pathlib import Path

import pytest
from tinydb import TinyDB

from rules.refusal import Refusal
from saves import exchange, library, recovery
from saves.formats import FORMAT
from tests.gm import Gm

LONG_NOTE = "note " + "x" * 1_900


@pytest.fixture
def long(gm):
    """A session with sealed history, whose Pidgey has lost 1 HP forty times."""
    gm("new Kanto; add pidgey hp=99", *[f"1-1; {LONG_NOTE}"] * 40)
    assert len(list(gm.desk.session.folder.glob("history-*.json"))) > 1
    return gm


def test_undo_and_redo_cross_sealed_history_and_restarts(long):
    sealed = {path: content for path, content in long.files().items() if "history" in path.name}
    long.restart()
    assert long.result("; ".join(["undo"] * 80) + "; show 1", "hp") == 99
    long.restart()
    assert long.result("; ".join(["redo"] * 80) + "; show 1", "hp") == 59
    assert "nothing to redo" in long.refusal("redo")
    assert sealed.items() <= long.files().items()


def test_stock_tinydb_opens_every_file_and_finds_every_step(long):
    steps = set()
    for path in long.desk.session.folder.glob("*.json"):
        with TinyDB(path, access_mode="r", encoding="utf-8") as db:
            assert db.table("session").all()[0]["table"]["combatants"]["1"]["species"] == "Pidgey"
            steps |= {step.doc_id for step in db.table("steps")}

    assert steps == set(range(1, 82))


def test_only_the_owner_can_read_the_saves(long):
    paths = [long.home.path, *long.home.path.rglob("*")]

    assert {stat.S_IMODE(path.stat().st_mode) for path in paths} == {0o600, 0o700}


def test_a_line_is_one_file_write_and_two_fsyncs(gm, monkeypatch):
    gm("add pidgey hp=9")
    synced, real = [], os.fsync
    monkeypatch.setattr(os, "fsync", lambda file: (synced.append(stat.S_ISDIR(os.fstat(file).st_mode)), real(file)))

    gm("1-1")

    assert synced == [False, True]


def test_a_line_is_judged_against_the_latest_state(gm, home):
    gm("add pidgey hp=20")
    stale = Gm(home)
    stale("show")

    gm("1-5")
    assert "15 → 12" in stale("1-3").text
    gm("remove 1")
    with pytest.raises(Refusal, match="No row"):
        stale("1-3")


def test_abandoning_ten_undone_steps_first_copies_the_session(gm):
    gm("add pidgey hp=99", *["1-1"] * 10, *["undo"] * 9)
    assert "copied" not in gm("1-1").text
    gm(*["1-1"] * 9, *["undo"] * 10)

    assert "copied" in gm("1-50").text
    exchange.import_(gm.home, next(gm.home.trash.iterdir()), "Back", len)
    assert gm.result("open Back; " + "redo; " * 10 + "show 1", "hp") == 99 - 1 - 1 - 9


DAMAGE = {
    "empty": lambda text: "",
    "cut off": lambda text: text[: len(text) // 2],
    "no tables": lambda text: "{}",
    "an unknown field": lambda text: text.replace('"species"', '"wings":2,"species"', 1),
    "a wrong type": lambda text: text.replace('"max_hp":99', '"max_hp":"many"', 1),
}


@pytest.mark.parametrize("damage", DAMAGE)
def test_a_damaged_file_is_never_overwritten_and_recover_brings_back_the_line_before(long, damage):
    long("1-9; 1-50")
    current = long.desk.session.folder / "current.json"
    current.write_text(damaged := DAMAGE[damage](current.read_text()))

    assert "sessions recover Kanto" in long.refusal("1-1")
    recovery.recover(long.home, "Kanto")

    assert long.row(1, "hp") == 50
    assert current.with_suffix(".damaged").read_text() == damaged


def test_recover_falls_back_on_sealed_history_and_play_goes_on(long):
    for path in long.desk.session.folder.glob("current.*"):
        path.write_text("")

    recovery.recover(long.home, "Kanto")
    long.restart()
    hp = long.row(1, "hp")
    long(*[f"1-1; {LONG_NOTE}"] * 20, *["undo"] * 40)

    assert 59 < hp == long.row(1, "hp") < 75


def test_another_session_can_be_started_while_the_last_is_damaged(gm):
    gm("new Kanto")
    (gm.desk.session.folder / "current.json").write_text("")
    gm.restart()

    assert gm.result("new Johto", "session") == "Johto"


def test_a_newer_format_is_refused_untouched(gm):
    gm("new Kanto; add pidgey")
    current = gm.desk.session.folder / "current.json"
    current.write_text(current.read_text().replace('"format":1', '"format":2,"novelty":1'))
    before = gm.files()

    assert "newer Tallgrass" in gm.refusal("add pidgey")
    with pytest.raises(Refusal, match="newer Tallgrass"):
        recovery.recover(gm.home, "Kanto")
    assert gm.files() == before


def test_export_and_import_carry_the_history(long, shell):
    assert shell("sessions", "export", "kanto").returncode == 0
    assert "already exists" in shell("sessions", "export", "kanto").stderr
    assert "already exists" in shell("sessions", "import", "Kanto.tallgrass").stderr

    shell("sessions", "import", "Kanto.tallgrass", "Twin")

    assert long.result("open twin; " + "undo; " * 80 + "show 1", "hp") == 99


def test_rename_copy_and_delete(gm, shell):
    gm("new Johto; new Kanto; add pidgey")
    for command in ("rename", "copy"):
        assert "already exists" in shell("sessions", command, "Kanto", "JOHTO").stderr
    assert "already exists" in gm.refusal("new johto !")

    for arguments in (("rename", "Kanto", "Hoenn"), ("copy", "Hoenn", "Twin"), ("delete", "Hoenn")):
        assert shell("sessions", *arguments).returncode == 0

    assert list(gm.home.folders()) == ["Johto", "Twin"]
    assert "renamed or deleted" in gm.refusal("add onix")
    shell("sessions", "import", next(gm.home.trash.iterdir()))
    assert gm.result("open Hoenn; show 1", "name") == "Pidgey"


@pytest.mark.parametrize(
    "name", ["..", "../../out", "/etc/x", "a/b", ".hidden", "x.json", "%2F", "C:\\x", "ポケモン*?"]
)
def test_no_name_reaches_outside_the_sessions_folder(gm, tmp_path, name):
    gm(f'new "{name}"; add pidgey')
    library.copy(gm.home, name, f"{name}2")

    assert sorted(gm.home.folders()) == [name, f"{name}2"]
    assert {path.parent.parent for path in tmp_path.rglob("*.json")} == {gm.home.sessions}


def test_an_imported_file_can_name_no_path_and_hold_no_escape(gm, tmp_path):
    gm("new Kanto; trainer Ash")
    whole = json.loads(exchange.export(gm.home, "Kanto").replace(b"Ash", rb"A\u001b[2Jsh"))
    Path("ok").write_text(json.dumps(whole | {"name": "../Twin"}))
    Path("bad").write_text(
        json.dumps(whole | {"files": whole["files"] | {"../x.json": whole["files"]["current.json"]}})
    )

    with pytest.raises(Refusal, match="not a whole Tallgrass session"):
        exchange.import_(gm.home, Path("bad"), "Other", len)
    exchange.import_(gm.home, Path("ok"), None, len)

    assert gm.result('open "../Twin"; show 1', "name") == "A[2Jsh"
    assert {path.parent.parent for path in tmp_path.rglob("*.json")} == {gm.home.sessions}


SAMPLES = sorted(Path(__file__).parent.glob("format-*/*/"))


def test_every_format_has_samples():
    assert {sample.parent.name for sample in SAMPLES} == {f"format-{number}" for number in range(1, FORMAT + 1)}


@pytest.mark.parametrize("sample", SAMPLES, ids=lambda path: f"{path.parent.name}-{path.name}")
def test_a_sample_of_each_format_opens_whole(gm, sample):
    """Beside each sample is what `show` gave when it was made, and its lines, newest first."""
    shutil.copytree(sample, gm.home.sessions / sample.name)
    then = json.loads(sample.with_suffix(".expected").read_text(encoding="utf-8"))

    gm(*["undo"] * len(then["lines"]))
    assert (gm.table.combatants, gm.table.pc, gm.table.parked, gm.table.definitions) == ({}, {}, {}, {})
    gm(*["redo"] * len(then["lines"]))

    now = json.loads(json.dumps(gm.state()))
    for old, new in zip(then["show"].pop("combatants"), now["combatants"], strict=True):
        assert old.items() <= new.items()
    assert then["show"].items() <= now.items()
    assert [step.line for step in gm.desk.session.steps_back()] == then["lines"]
