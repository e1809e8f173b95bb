import os
import stat

import pytest
from tinydb import TinyDB

from rules.text.refusal import Refusal
from saves import exchange
from saves.format.records import number_of
from tests.gm import Gm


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
    for path in long.workspace.session.folder.glob("*.json"):
        with TinyDB(path, access_mode="r", encoding="utf-8") as db:
            assert db.table("session").all()[0]["table"]["combatants"]["1"]["species"] == "Pidgey"
            steps |= {number_of(step.doc_id) for step in db.table("steps")}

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
    exchange.import_(gm.home, next(gm.home.trash.iterdir()), "Back")
    assert gm.result("open Back; " + "redo; " * 10 + "show 1", "hp") == 99 - 1 - 1 - 9


def test_a_long_look_back_shows_its_progress_and_a_short_one_none(gm, monkeypatch):
    monkeypatch.setattr("saves.session._REPORTED_EVERY", 10)
    shown = []
    gm("add pidgey hp=90", "note first", *["1-1"] * 12, "note last")
    gm.workspace.progress = shown.append

    gm("undo last")
    assert shown == []
    gm("undo first")
    assert set(shown) == {"Reading the history: 10 steps back"}
