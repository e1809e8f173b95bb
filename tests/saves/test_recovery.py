import pytest

from saves import recovery
from tests.lines import LONG_NOTE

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
    current = long.workspace.session.folder / "current.json"
    current.write_text(damaged := DAMAGE[damage](current.read_text()))

    assert "sessions recover Kanto" in long.refusal("1-1")
    recovery.recover(long.home, "Kanto")

    assert long.row(1, "hp") == 50
    assert current.with_suffix(".damaged").read_text() == damaged


def test_recover_falls_back_on_sealed_history_and_play_goes_on(long):
    for path in long.workspace.session.folder.glob("current.*"):
        path.write_text("")

    recovery.recover(long.home, "Kanto")
    long.restart()
    hp = long.row(1, "hp")
    long(*[f"1-1; {LONG_NOTE}"] * 20, *["undo"] * 40)

    assert 59 < hp == long.row(1, "hp") < 75


def test_another_session_can_be_started_while_the_last_is_damaged(gm):
    gm("new Kanto")
    (gm.workspace.session.folder / "current.json").write_text("")
    gm.restart()

    assert gm.result("new Johto", "session") == "Johto"


def test_damaged_history_stops_neither_play_nor_a_return_from_the_trash(long, shell):
    min(long.workspace.session.folder.glob("history-*")).write_text("{")
    long("1-1")
    shell("sessions", "copy", "Kanto", "Twin")
    assert "Set aside as damaged: history-" in shell("sessions", "recover", "Twin").stdout
    assert shell("sessions", "export", "Twin").returncode == 0

    shell("sessions", "delete", "Kanto")
    shell("sessions", "import", next(long.home.trash.iterdir()))

    assert long.result("open Kanto; undo; show 1", "hp") == 59
