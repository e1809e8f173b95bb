"""A rehearsal in a real terminal, and what becomes of its real processes."""

import json
import os
import re
import signal
import time
from contextlib import suppress
from pathlib import Path

import pytest

from tests.rules.tactics.conftest import MOVES, pokemon
from tests.terminal.ptydrive import ESC


@pytest.fixture(autouse=True)
def long_fight(gm):
    """Ten thousand runs of it take minutes."""
    gm(*(f"define move {move}" for move in MOVES), "trainer Ann lv=5")
    gm(pokemon("Ace", hp=900, owner="ann"), pokemon("U", hp=60))


def pool_of(home):
    """Return the ids of the live processes that rehearse for this home."""
    found = []
    for path in Path("/proc").glob("[0-9]*/cmdline"):
        with suppress(OSError):
            if f"rehearsing.pool\0{home}\0" in path.read_text(errors="replace"):
                found.append(int(path.parent.name))
    return found


def comes_to_an_end(home):
    deadline = time.monotonic() + 30
    while pool_of(home) and time.monotonic() < deadline:
        time.sleep(0.02)
    return not pool_of(home)


def has_runs(term):
    return bool(re.search(r"[1-9][\d,]* of 10,000 runs", term.text()))


@pytest.fixture(params=["shell", "app"])
def under_way(request, app):
    if request.param == "shell":
        term = app("do", "rehearse 10000", ready=None)
    else:
        term = app()
        term.send("rehearse 10000\r")
    term.wait_for(has_runs, timeout=60)
    return term


@pytest.mark.parametrize("number", [signal.SIGINT, signal.SIGTERM, signal.SIGHUP, signal.SIGKILL])
def test_a_killed_rehearsal_leaves_no_process_and_changes_nothing(gm, home, under_way, number):
    files = gm.files()
    assert len(pool_of(home)) > 1
    under_way.proc.send_signal(number)
    under_way.idle(0.2)
    under_way.proc.wait(30)
    assert comes_to_an_end(home)
    assert gm.files() == files
    assert b"Traceback" not in under_way.raw


def test_workers_are_of_low_priority_and_hold_no_terminal(home, under_way):
    for pid in pool_of(home):
        assert os.getpriority(os.PRIO_PROCESS, pid) > os.getpriority(os.PRIO_PROCESS, 0)
        assert not [fd for fd in Path(f"/proc/{pid}/fd").iterdir() if "/dev/pts" in str(fd.readlink())]


@pytest.mark.parametrize("which", [min, max], ids=["the pool", "a worker"])
def test_the_loss_of_a_process_is_a_refusal(home, under_way, which):
    os.kill(which(pool_of(home)), signal.SIGKILL)
    under_way.wait_for("ended the rehearsal's processes", timeout=60)
    assert comes_to_an_end(home)


def test_esc_stops_it_and_keeps_the_figures(app, home):
    term = app()
    term.press("rehearse 10000\r", has_runs, timeout=60)
    term.press(ESC, "stopped at")
    assert "Wins 100%" in term.text()
    assert comes_to_an_end(home)
    term.press(ESC, "900/900")


def test_the_fight_goes_on_meanwhile(app, home):
    term = app()
    term.press("rehearse 10000\r", has_runs, timeout=60)
    term.press("3-7\r", "53/60")
    assert pool_of(home)
    term.press(ESC, "The rehearsal of Encounter 1 (stopped at")
    assert "danger" not in term.text()


def test_another_rehearsal_takes_its_place_and_rates_the_encounter(app, home):
    term = app()
    term.press("rehearse 10000\r", has_runs, timeout=60)
    term.press("rehearse 3\r", "· 3 runs ·", timeout=60)
    assert comes_to_an_end(home)
    term.press(ESC, "Encounter 1 · low danger")
    term.press("3-7\r", lambda term: "53/60" in term.text() and "danger" not in term.text())


def test_a_missing_figure_is_offered_as_in_any_refusal(gm, app):
    gm("set 3 ac=")
    term = app()
    term.press("rehearse\r", "U has no ac: set 3 ac=", timeout=60)
    term.press("\t12\r", "> rehearse")


def test_no_progress_goes_into_a_pipe(shell):
    done = shell("do", "--json", "rehearse 60")
    assert (json.loads(done.stdout)["result"]["runs"], done.stderr) == (60, "")


def test_a_seed_gives_the_same_result_in_every_process(site_2024, shell):
    site_2024("add haunter owner=ann lv=8; recall 2; send 4; add 2 golbat lv=6; add machoke lv=7 tactics=sharp")
    replies = (shell("do", "--json", "rehearse 3 seed=5", env={**os.environ, "PYTHONHASHSEED": one}) for one in "12")
    assert len({json.loads(done.stdout)["text"] for done in replies}) == 1
