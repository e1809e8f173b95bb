"""Kills, rival writers and disks that refuse, with real processes."""

import json
import resource
import signal
import subprocess
import time
from concurrent.futures import ThreadPoolExecutor
from random import Random

from saves.disk import lock
from saves.disk.folder import sealed_name
from saves.format.reading import read_save
from saves.home import Home
from tests.gm import Gm
from tests.places import TALLGRASS

KILLS = 200
HP = 99_999
# Its steps are so big that every other line seals history.
HEAVY = f"add pidgey hp={HP} init=1; add 5 zubat hp={HP} note={'x' * 1_900}"


def writer(home):
    return subprocess.Popen(
        [TALLGRASS, "--home", home, "do", "--keep-going"], stdin=subprocess.PIPE, stdout=subprocess.PIPE, bufsize=0
    )


def kill_often(home, seed, times):
    """Return how many of the kills came in the middle of sealing."""
    rng, gm, while_sealing = Random(seed), Gm(home), 0
    gm(HEAVY)
    folder, hp = gm.workspace.session.folder, HP
    for _ in range(times):
        with writer(home) as process:
            process.stdin.write(b"hit wild 1\n" * 300)
            process.stdout.readline()
            time.sleep(rng.random() * 0.01)
            process.kill()
            acknowledged = 1 + process.stdout.read().count(b"\n")

        gm.restart()
        (left,) = {row["hp"] for row in gm.state("combatants")}
        assert hp - left in (acknowledged, acknowledged + 1)  # One more may have been saved and not yet printed.
        hp, current = left, read_save((folder / "current.json").read_bytes(), "")
        while_sealing += any(folder.glob(f"*{sealed_name(max(current.steps, default=0))}*"))
    for path in folder.glob("*.json"):
        read_save(path.read_bytes(), "")
    assert len(list(gm.workspace.session.steps_back())) == 2 + HP - hp
    return while_sealing


def test_kills_at_random_instants_lose_no_acknowledged_line_and_damage_no_file(tmp_path):
    with ThreadPoolExecutor(2) as pool:
        while_sealing = sum(pool.map(lambda seed: kill_often(tmp_path / str(seed), seed, KILLS // 2), (1, 2)))

    print(f"{while_sealing} of {KILLS} kills came while history was being sealed")
    assert while_sealing > 0


def test_four_writers_at_once_reach_an_exact_total(gm, home):
    gm(f"add pidgey hp={HP}")

    with ThreadPoolExecutor(4) as pool:
        outputs = list(pool.map(lambda n: writer(home).communicate(f"1-{n}\n".encode() * 250)[0], (1, 2, 3, 4)))

    assert [output.count(b"takes") for output in outputs] == [250] * 4
    assert gm.row(1, "hp") == HP - 250 * (1 + 2 + 3 + 4)
    assert len(list(gm.workspace.session.steps_back())) == 1_001


def test_a_stopped_process_locks_nobody_out_and_overwrites_nothing(gm, home):
    gm("add pidgey hp=20")
    with writer(home) as stale:
        stale.stdin.write(b"1-1\n")
        stale.stdout.readline()
        stale.send_signal(signal.SIGSTOP)
        gm("1-5")
        stale.send_signal(signal.SIGCONT)

        assert b"14 \xe2\x86\x92 12" in stale.communicate(b"1-2\n")[0]


def test_a_full_disk_refuses_the_line_and_works_again_when_there_is_room(gm):
    gm("add pidgey hp=20")
    with subprocess.Popen(
        [TALLGRASS, "do", "--json", "--keep-going"], stdin=subprocess.PIPE, stdout=subprocess.PIPE, bufsize=0
    ) as process:

        def send(line, room):
            resource.prlimit(process.pid, resource.RLIMIT_FSIZE, (room, resource.RLIM_INFINITY))
            process.stdin.write(line)
            return json.loads(process.stdout.readline())

        before = gm.files()
        assert "Nothing was saved" in send(b"1-5\n", 100)["error"]
        assert gm.files() == before
        assert "20 → 17" in send(b"1-3\n", resource.RLIM_INFINITY)["text"]
        assert "Undid 1-3" in send(b"undo\n", resource.RLIM_INFINITY)["text"]


def test_a_line_is_refused_while_another_process_is_frozen_in_a_save(gm, home, monkeypatch):
    gm("add pidgey hp=20")
    monkeypatch.setattr(lock, "_PATIENCE", 0.05)

    with Home(home).locked():
        assert "stopped in the middle" in gm.refusal("1-5")
    assert gm.result("1-3; show 1", "hp") == 17
