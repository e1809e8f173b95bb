"""Through a real sshd, on a loopback port with its own config and keys."""

import getpass
import os
import re
import shutil
import socket
import subprocess
import time
from pathlib import Path

import pytest

from tests.gm import Gm
from tests.places import TALLGRASS

SSHD = shutil.which("sshd", path=f"{os.environ['PATH']}:/usr/sbin")
pytestmark = pytest.mark.skipif(not SSHD, reason="sshd is absent")


@pytest.fixture
def ssh(tmp_path):
    """Yield a function that makes the ssh command for the GM's key or the players'."""
    for name in ("host", "gm", "players"):
        subprocess.run(["ssh-keygen", "-q", "-t", "ed25519", "-N", "", "-f", tmp_path / name], check=True)
    shutil.copy(tmp_path / "gm.pub", tmp_path / "keys")
    with socket.create_server(("127.0.0.1", 0)) as probe:
        port = probe.getsockname()[1]
    (tmp_path / "sshd_config").write_text(
        f"ListenAddress 127.0.0.1:{port}\nHostKey {tmp_path}/host\nAuthorizedKeysFile {tmp_path}/keys\nPidFile none\n"
        "StrictModes no\nPasswordAuthentication no\nAcceptEnv LANG LC_* NO_COLOR\nSubsystem sftp internal-sftp\n"
    )
    if os.geteuid() == 0:
        Path("/run/sshd").mkdir(exist_ok=True)
    log = tmp_path / "sshd.log"
    log.touch()
    options = ("StrictHostKeyChecking=no", f"UserKnownHostsFile={tmp_path}/known", "SendEnv=LANG NO_COLOR")
    options += ("BatchMode=yes", "IdentitiesOnly=yes", "LogLevel=ERROR", f"Port={port}", f"User={getpass.getuser()}")
    common = ["-F", "none", *(f"-o{option}" for option in options)]
    with subprocess.Popen([SSHD, "-D", "-f", tmp_path / "sshd_config", "-E", log]) as server:
        while "listening" not in log.read_text():
            assert server.poll() is None, log.read_text()
            time.sleep(0.02)
        yield lambda key, *more: ["ssh", *common, "-i", str(tmp_path / key), "127.0.0.1", *more]
        server.terminate()


@pytest.fixture
def login(ssh, terminal, home):
    return lambda before="", **more: terminal(ssh("gm", "-t", f"{before} {TALLGRASS} --home {home}"), "\n >", **more)


def test_play_lose_the_link_reconnect_from_a_phone_and_undo(login):
    laptop = login()
    laptop.press("a 2 pidgey hp20 init9\r 2-17\r1-5\r", "15/20")
    laptop.proc.kill()

    phone = login(size=(40, 12))
    assert all(part in phone.text() for part in ("R", "▶╎ 1", "15/20", " 3/20"))
    phone.press("<", "20/20")


def test_resizing_while_it_runs(login, gm):
    gm("demo")
    term = login()

    for width, height in ((200, 60), (40, 12), (120, 40), (80, 24)):
        term.resize(width, height)
        term.wait_for(lambda term, x=width - 1: term.screen.buffer[0][x].data in "─╮" and "▶" in term.text())
        term.press("4-1", "> 4-1")
        term.press("\x03", lambda term: "> 4-1" not in term.text())


@pytest.mark.skipif(not shutil.which("tmux"), reason="tmux is absent")
def test_inside_tmux_it_outlives_the_link(login, tmp_path):
    tmux = f"tmux -u -f /dev/null -S {tmp_path}/tmux"
    try:
        first = login(f"{tmux} new -A -s fight")
        first.press("a pidgey hp20\r1-5\r1-2", "> 1-2")
        first.proc.kill()
        login(f"{tmux} new -A -s fight").press("\r", "13/20")
    finally:
        subprocess.run([*tmux.split(), "kill-server"])


@pytest.mark.parametrize(
    ("env", "colours", "bar"),
    [
        ({}, {"256"}, "━━━━"),
        ({"TERM": "xterm"}, {"basic"}, "━━━━"),
        ({"NO_COLOR": "1"}, set(), "━━━━"),
        ({"LANG": "C"}, {"256"}, "===="),
        ({"LANG": "en_GB.ISO-8859-1", "TERM": "vt100"}, {"basic"}, "===="),
    ],
)
def test_colours_and_locales(login, gm, env, colours, bar):
    gm("demo")
    term = login(env=env)
    term.press("4\r", "Bug/Flying")

    codes = {"basic": rb"\x1b\[(\d\d?;)?3[1-6]m", "256": rb"38;5;", "true": rb"38;2;"}
    assert {name for name, code in codes.items() if re.search(code, term.raw)} == colours
    assert (bar in term.text(), term.raw.isascii()) == (True, bar.isascii())
    assert re.search("(›╎|>:) +4", term.text())


def test_with_no_terminal_it_says_to_use_ssh_t(ssh, home):
    done = subprocess.run(ssh("gm", f"{TALLGRASS} --home {home}"), capture_output=True, text=True, input="")

    assert (done.returncode, "ssh -t" in done.stderr) == (1, True)


def authorize(shell, tmp_path, *options):
    """Add the line that the program prints for the players' key."""
    done = shell(*options, "players", "--ssh-key", tmp_path / "players.pub")
    assert done.returncode == 0, done.stderr
    with (tmp_path / "keys").open("a") as keys:
        keys.write(done.stdout)


@pytest.mark.parametrize(
    ("folder", "session"), [("my games", "Misty's Gym"), ('a "b" \\"c\\ $HOME `id`', '-Poké "x" $(id) \\')]
)
def test_the_printed_line_holds_any_home_and_session(ssh, terminal, shell, tmp_path, folder, session):
    gm = Gm(tmp_path / folder)
    gm.workspace.switch_to(gm.home.create(session, "5e"))
    gm("trainer Ash hp=30; new Other; trainer Gold hp=20")
    authorize(shell, tmp_path, "--home", gm.home.path, "--session", session)

    term = terminal(ssh("players"), "30/30")

    assert session in term.text()


def test_a_private_key_is_never_printed(ssh, shell, gm, tmp_path):
    gm("trainer Ash")

    done = shell("players", "--ssh-key", tmp_path / "players")

    assert (done.returncode, done.stdout, ".pub" in done.stderr) == (1, "", True)


def test_the_players_key_gives_their_screen_of_one_session_and_nothing_else(ssh, terminal, shell, gm, tmp_path):
    gm("new Kanto; trainer Ash hp=30; add gastly hidden; new Johto; trainer Gold")
    authorize(shell, tmp_path, "--session", "Kanto")
    proof = tmp_path / "proof"

    for asked in ((), ("-t", f"touch {proof}"), ("-t", f"{TALLGRASS} do show")):
        term = terminal(ssh("players", *asked), "30/30")
        term.send(f"\x1a\x1cqtouch {proof}\r")
        assert term.proc.wait(10) == 0
        assert not any(secret in term.raw for secret in (b"Gastly", b"Gold", b"Johto"))

    forward = ("-N", "-oExitOnForwardFailure=yes", "-R", "127.0.0.1:0:127.0.0.1:9")
    for asked, why in (((f"touch {proof}",), "ssh -t"), (("-s", "sftp"), ""), (forward, "forwarding failed")):
        done = subprocess.run(ssh("players", *asked), capture_output=True, text=True, input="", timeout=20)
        assert (done.returncode != 0, why in done.stderr, done.stdout) == (True, True, ""), done.stderr
    assert not proof.exists()
