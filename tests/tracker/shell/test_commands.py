import json
import os
import resource
import subprocess
import sys
from importlib.metadata import version
from pathlib import Path

import pytest

from tests.places import TALLGRASS


def replies(done):
    return [json.loads(line) for line in done.stdout.splitlines()]


def test_do_stops_at_the_first_refusal_unless_told_to_keep_going(shell):
    script = "# a comment\n\nadd pidgey hp=9\nhit 7 1\n1-2\n"

    stopped, went_on = shell("do", "--json", input=script), shell("do", "--json", "--keep-going", input=script)

    assert (stopped.returncode, [reply["ok"] for reply in replies(stopped)]) == (1, [True, False])
    assert (went_on.returncode, [reply["ok"] for reply in replies(went_on)]) == (1, [True, False, True])
    assert replies(shell("do", "--json", "show 1"))[0]["result"]["hp"] == 7


def test_every_public_key_of_a_combatant_is_there(shell):
    (_, shown) = replies(shell("do", "--json", "trainer Ash", "show 1"))
    zeros = {"temp_hp": 0, "height": 0, "moved": 0, "fainted": False, "airborne": False, "statuses": {}}

    assert shown["result"].items() >= (zeros | {"id": 1, "side": "party", "load": "none", "pace": "still"}).items()


def test_do_never_loads_textual():
    script = "import sys; from tracker.launch import main\ntry: main()\nfinally: assert 'textual' not in sys.modules"

    assert (
        subprocess.run([sys.executable, "-c", script, "do", "add pidgey", "show"], capture_output=True).returncode == 0
    )


def test_a_fault_in_a_shell_command_goes_only_to_the_log(home):
    script = "import saves.library as l, sys; l.listings = None; from tracker.launch import main; sys.exit(main())"

    done = subprocess.run([sys.executable, "-c", script, "sessions"], capture_output=True, text=True)

    assert (done.returncode, "Traceback" in done.stderr, str(home / "errors.log") in done.stderr) == (1, False, True)
    assert "TypeError" in (home / "errors.log").read_text()


def test_which_session_is_the_last_used(shell):
    def current():
        return replies(shell("do", "--json", "show"))[0]["result"]["session"]

    shell("do", "demo")
    assert current() == "Demo"
    shell("do", "new Kanto", "new Johto pte", "open kan")
    for arguments in (("do", "demo"), ("--session", "johto", "do", "add onix"), ("sessions", "copy", "Johto", "Twin")):
        assert shell(*arguments).returncode == 0
    assert current() == "Kanto"
    assert "* Kanto" in shell("sessions").stdout
    assert "Johto, Kanto or Twin" in shell("Hoenn").stderr


def test_an_option_in_the_wrong_place(shell):
    assert "go before do" in shell("do", "--session", "Kanto", "show").stderr


def test_players_never_creates_a_session(shell, home):
    assert (shell("players", "--json").returncode, home.exists()) == (1, False)
    shell("do", "trainer Ash")
    assert replies(shell("players", "--json"))[0]["combatants"][0]["name"] == "Ash"


def test_without_a_terminal_it_says_to_use_ssh_t(shell, home):
    done = shell(stdin=subprocess.DEVNULL)

    assert (done.returncode, "ssh -t" in done.stderr, home.exists()) == (1, True, False)


def test_help_version_and_completion(shell):
    shell("do", "new Kanto")
    asking = {"_TALLGRASS_COMPLETE": "bash_complete", "COMP_WORDS": "tallgrass ka", "COMP_CWORD": "1"}

    assert "players" in shell("--help").stdout
    assert shell("--version").stdout == f"tallgrass, version {version('tallgrass')}\n"
    assert shell(env=os.environ | asking).stdout.split() == ["plain,Kanto"]


def test_bytes_that_are_not_text_and_a_locale_that_is_not_utf8(shell):
    Path("lines").write_bytes(b"trainer \xff\xfeBo\nadd flab\xc3\xa9b\xc3\xa9\nshow\n")
    with Path("lines").open() as lines:
        done = shell("do", stdin=lines, env=os.environ | {"LC_ALL": "C", "PYTHONIOENCODING": "ascii"})

    assert (done.returncode, "Flabebe" in done.stdout) == (0, True)
    assert "?" not in done.stdout.splitlines()[2]  # The heading, with its dots.


def _capped():
    resource.setrlimit(resource.RLIMIT_AS, (300 * 2**20,) * 2)
    resource.setrlimit(resource.RLIMIT_CPU, (5, 5))


@pytest.mark.parametrize(
    ("line", "limit"),
    [
        ("note " + "x" * 50_000_000, "2,000"),
        ("trainer " + "x" * 1_900, "40"),
        ("add 999999999999 pidgey", "100"),
        ("add 100 pidgey\n" * 6, "500"),
        ("roll 999999999d6", "1,000"),
        ("roll " + "+".join(["999d999"] * 200), "1,000"),
        ("roll d999999999999", "1,000"),
        ("add pidgey hp=100000", "99,999"),
        ("load huge", "2 MB"),
        (None, "64 MB"),
    ],
    ids=lambda value: str(value)[:20],
)
def test_every_limit_is_refused_under_a_cap_on_memory_and_time(shell, line, limit):
    with Path("huge").open("wb") as huge:
        huge.truncate(2**33)

    done = shell(*(["do"] if line else ["data", "import", "huge"]), input=line or "", preexec_fn=_capped)

    assert (done.returncode, limit in done.stderr) == (1, True)


@pytest.mark.skipif(not Path("/dev/full").exists(), reason="this system has no /dev/full")
@pytest.mark.parametrize(
    ("arguments", "hp"),
    [(("do", "1-1", "1-2"), 8), (("do", "--json", "--keep-going", "1-1", "1-2"), 8), (("data",), 9), (("-h",), 9)],
)
def test_a_reply_that_cannot_be_written_never_says_that_nothing_changed(gm, arguments, hp):
    gm("add pidgey hp=9")

    with Path("/dev/full").open("w") as full:
        done = subprocess.run([TALLGRASS, *arguments], stdout=full, stderr=subprocess.PIPE, text=True)

    assert (done.returncode, done.stderr.count("\n"), "done and saved" in done.stderr) == (1, 1, True)
    assert gm.row(1, "hp") == hp


def test_with_its_output_closed_a_line_still_runs(gm):
    gm("add pidgey hp=9")

    done = subprocess.run([TALLGRASS, "do", "--json", "1-1"], preexec_fn=lambda: os.close(1), stderr=subprocess.PIPE)

    assert (done.returncode, done.stderr, gm.row(1, "hp")) == (0, b"", 8)


@pytest.mark.parametrize("line", ["new fight", "new Encounter", "new battle pte", 'new "Fight 2"'])
def test_the_word_for_a_new_fight_starts_no_campaign(gm, line):
    gm("new Kanto; trainer Ash")

    assert "encounter NAME" in gm.refusal(line)
    assert gm.result("new fight !", "session") == "fight"
    assert gm.result('new "Fight Club"', "session") == "Fight Club"
