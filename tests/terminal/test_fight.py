"""The GM's screen in a real pty."""

import os
import resource
import signal
import sys
import termios
from pathlib import Path
from threading import Event

import pytest
import trustme

from tests.invented import write_data
from tests.places import TALLGRASS
from tests.server import serving

FIGHT = (
    "trainer Ash lv5 handling=2 hp30 init20\ra ekans owner=ash\ra 3 pidgey lv3 sr=1/4 hp20 init9\r"
    "a butterfree init5\r 3-17\r4-5\r3par\r3b g 4,14\rbattle 2 roll=6\rlift ash 90\rfly 6 6m\r 5-1\r"
)


def click(term, text):
    """Return what a terminal sends for a click on the last place where some text shows."""
    y, line = [(y, line) for y, line in enumerate(term.screen.display) if text in line][-1]
    return "".join(f"\x1b[<0;{line.index(text) + 1};{y + 1}{button}" for button in "Mm")


@pytest.mark.parametrize("ready", ["\n >", None], ids=["once it is up", "before it is up"])
def test_a_whole_fight_in_one_packet_then_a_hang_up_a_resume_and_an_undo(app, gm, ready):
    first = app(ready=ready)
    first.press(FIGHT, "19/20", timeout=20)
    first.hang_up()
    assert first.proc.wait(10) != 0

    second = app()
    assert all(part in second.text() for part in ("Round 1", "▶╎ 4", "15/20", "heavy 90 lb", "↑6 m", "●●●○○○"))
    assert gm.row(3, "side", "ball", "hp") == ("party", "great", 3)
    second.press("<", "Undid 5-1")
    assert "19/20" not in second.text()


def test_the_usual_opening_takes_25_keys_and_a_throw_3(app, with_real_data):
    keys, term = "a 3 pidgey\r 2-7\r2po\r 2+5\r", app()
    term.press(keys, "regains")
    assert (len(keys), with_real_data.statuses(2)) == (25, ["poisoned"])

    term.press("trainer Ash lv=1 handling=30\r", "Added Ash")
    term.press("2b\r", "★ Ash catches Pidgey B! ★")


def test_the_odds_show_before_the_throw_and_a_catch_can_be_picked_with_the_mouse(app):
    term = app("demo", size=(80, 30))
    term.press(click(term, "Pidgey A"), "╭─ 5 Pidgey A")
    term.press(click(term, "Dusk ×1"), "Dusk Ball at Pidgey A: DC 3, 100%")
    term.press("\x10", "run it as it stands")
    term.press(click(term, "run it as it stands"), "Ash catches Pidgey A!")
    term.press(click(term, "undo"), "Undid ball 5 dusk")
    term.press("\x1b[<65;5;5M", "─ 8 Diglett")


def test_pasted_lines_run_up_to_the_first_refusal(app, gm):
    app().press("\x1b[200~add pidgey hp=9\r\n1-2\nhit 7 1\n1-3\n\x1b[201~", "Not run: 1")

    assert gm.row(1, "hp") == 7


def test_keys_typed_during_a_load_wait_their_turn(app, gm):
    Path("big.txt").write_text("add pidgey hp=99999\n" + "1-1\n" * 5_000)
    term = app()

    term.press("load big.txt\r1-9\r", "Loading big.txt", timeout=30, quiet=0.001)
    term.wait_for("94990/99999", timeout=30)


def test_a_fetch_holds_up_nothing(app, tmp_path):
    write_data(tmp_path / "site" / "srd" / "v1" / "2024")
    go_on, term = Event(), app()

    def stall(handler):
        go_on.wait(20)
        handler.server.misbehave = None
        handler.do_GET()

    with serving(tmp_path / "site", stall) as url:
        term.press(f"fetch url={url}\r", "Fetching moves.json")
        term.press("trainer Ash\r", "Added Ash")
        go_on.set()
        term.wait_for("Installed 7 species")
    term.press("a voltmoth\r", "14/14")


def test_the_app_fetches_over_https(app, tmp_path):
    write_data(tmp_path / "site" / "srd" / "v1" / "2024")
    authority = trustme.CA()
    authority.cert_pem.write_to_path(tmp_path / "authority.pem")
    term = app(env={"SSL_CERT_FILE": str(tmp_path / "authority.pem")})

    with serving(tmp_path / "site", certificate=authority.issue_cert("127.0.0.1")) as url:
        assert url.startswith("https://")
        term.press(f"fetch url={url}\r", "Installed 7 species", timeout=20)


def test_both_screens_follow_a_script_and_send_nothing_while_idle(app, shell):
    shell("do", "trainer Ash hp=30", "add pidgey hp=20")
    gm, players = app(), app("players", ready="Ash")

    shell("do", "1-4", "encounter Cave", "add onix")
    for term in (gm, players):
        term.wait_for(
            lambda term: "26/30" in term.text() and "Onix" in term.text() and "Pidgey " not in term.text()[:400]
        )
        assert term.idle(0.7).nbytes == 0


def test_the_players_screen_takes_no_input_and_keeps_its_session(app, gm):
    gm("new Kanto; trainer Ash hp=30")
    term, before = app("players", ready="Ash"), gm.files()

    term.send("1-5\r\x10\t?\x1a\x1c\x1b[200~1-5\n\x1b[201~")
    assert (term.idle(0.4).nbytes, gm.files()) == (0, before)
    gm("new Johto; trainer Gold; open Kanto; 1-1")
    term.wait_for("29/30")
    term.send("q")
    assert term.proc.wait(10) == 0


def test_a_full_disk_keeps_the_line_in_the_prompt(app, gm):
    gm("add pidgey hp=20")
    term = app()

    resource.prlimit(term.proc.pid, resource.RLIMIT_FSIZE, (100, resource.RLIM_INFINITY))
    term.press("1-5\r", "Nothing was saved")
    assert "> 1-5" in term.text()
    assert "20/20" in term.text()
    resource.prlimit(term.proc.pid, resource.RLIMIT_FSIZE, (resource.RLIM_INFINITY,) * 2)
    term.press("\r", "15/20")


def test_a_read_only_folder_keeps_the_line_in_the_prompt(terminal, gm):
    gm("add pidgey hp=20")
    gm.workspace.session.folder.chmod(0o500)
    bound_by_modes = ["setpriv", "--bounding-set=-dac_override"] if os.geteuid() == 0 else []
    term = terminal([*bound_by_modes, TALLGRASS], "20/20")

    term.press("1-5\r", "Nothing was saved")
    gm.workspace.session.folder.chmod(0o700)
    term.press("\r", "15/20")


@pytest.mark.parametrize(("stop", "code"), [(signal.SIGTERM, 143), ("q\r", 0), ("\x11", 0)])
def test_it_restores_the_terminal(app, stop, code):
    term = app()

    term.send(stop) if isinstance(stop, str) else term.proc.send_signal(stop)
    term.wait_for(lambda term: b"\x1b[?1049l" in term.raw)

    assert term.proc.wait(10) == code
    assert all(undone in term.raw for undone in (b"\x1b[?25h", b"\x1b[?1000l", b"\x1b[?2004l", b"\x1b[?7h"))
    assert termios.tcgetattr(term.fd)[3] & termios.ECHO


def test_it_exits_when_the_terminal_goes_even_with_hang_ups_ignored(terminal):
    term = terminal(["sh", "-c", f"trap '' HUP; exec {TALLGRASS}"], "\n >")

    term.hang_up()

    assert term.proc.wait(10) == 129


def test_a_dumb_terminal_is_refused(app):
    assert app(ready="set TERM", env={"TERM": "dumb"}).proc.wait(10) == 1


def test_text_stays_text_and_a_bad_byte_is_passed_over(app):
    term = app()
    names = ("[/][@click=quit]x", "皮卡丘と仲間", "Zoe\u0301\u0323", "\u202eBo")

    term.send(b"\xff\xc3")
    term.press("".join(f'trainer "{name}" hp=9\r' for name in names) + "\x1b[200~note \x9d0;x\x07y\x1b[201~\r", "Note:")

    assert "[/][@click=quit]x" in term.text()
    assert len({next(x for x in range(80) if term.screen.buffer[y][x].data == "━") for y in range(2, 6)}) == 1
    assert [control for control in "\x9d\u202e" if control.encode() in term.raw] == []


def test_escape_clears_the_line_alone_or_in_a_packet(app, gm):
    term = app()
    term.press("add onix", "> add onix")

    term.press("\x1b", lambda term: "add onix" not in term.text())
    term.press("add onix\x1b\radd zubat\x1btrainer Ash hp9\r1-8\x1b1-2\r", "7/9")

    assert [row["name"] for row in gm.state("combatants")] == ["Ash"]


def test_a_hit_sends_only_the_cells_that_changed(app, gm):
    gm("add 12 pidgey hp=900 init=9; next", *["2-7"] * 9)
    term = app()
    term.press("2-7", "837 → 830")

    assert term.press("\r", "830/900").nbytes < 540  # A tenth of what a stock DataTable and RichLog send.


def test_a_fault_in_the_app_shows_no_traceback(terminal, gm):
    gm("add mewtwo hp=9 hidden")
    broken = "from tracker.tui.gm.keys import Keys; Keys.press = None; from tracker.launch import main; exit(main())"
    term = terminal([sys.executable, "-c", broken], "Mewtwo")

    term.press("x", "met a fault")

    assert (term.proc.wait(10), b"Traceback" in term.raw) == (1, False)
    assert "Traceback" in gm.home.error_log.read_text()
