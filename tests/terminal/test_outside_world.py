"""What real terminals, shells and other terminals do to the GM's screen."""

import signal
import termios

import pytest

from tests.places import TALLGRASS


def prompt(term):
    return next(line for line in term.screen.display if line.startswith(" >"))[3:].rstrip()


@pytest.fixture
def fight(gm):
    gm("add 4 pidgey hp=20 init=9; next")
    return gm


@pytest.mark.parametrize("seen", [True, False], ids=["after the screen has shown it", "before"])
def test_a_hit_never_lands_on_the_row_that_took_a_removed_ones_place(app, fight, seen):
    term = app()
    term.press("3\r-15", "Pidgey C takes 15")

    fight("remove 3")
    if seen:
        term.wait_for(lambda term: "Pidgey C takes" not in term.text())
    term.press("\r\r", "No row is selected")

    assert [row["hp"] for row in fight.state("combatants")] == [20, 20, 20]


def test_alt_with_backspace_and_the_arrows_works_on_one_word(app):
    term = app()
    term.press("note one two three", "> note one two three")

    for keys, line in [
        ("\x1b\x7f", "note one two"),
        ("\x1b[1;3Dx", "note one xtwo"),
        ("\x1b\x1b[D\x1b\x1b[Dy", "note yone xtwo"),
        ("\x1b[1;3Cz", "note yone zxtwo"),
    ]:
        term.press(keys, lambda term, line=line: prompt(term) == line)
    for alt_and_a_letter in ("\x1bb", "\x1bq"):
        term.send(alt_and_a_letter)
        term.idle(0.1)
    term.press("w", lambda term: prompt(term) == "note yone wzxtwo")


def test_a_resize_is_followed_on_a_terminal_that_has_mode_2048(app, fight):
    term = app()

    term.press("\x1b[?2048;2$yx", "> x")
    term.resize(100, 30)

    term.wait_for(lambda term: term.screen.buffer[0][99].data == "╮")
    assert b"2048h" not in term.raw


def test_ctrl_l_draws_everything_again(app, fight):
    term = app()
    before = term.text()

    term.screen.reset()

    term.press("\x0c", lambda term: term.text() == before)


def test_after_a_stop_that_cannot_be_caught_it_draws_again_and_still_restores_the_terminal(app, fight):
    term = app()

    term.proc.send_signal(signal.SIGSTOP)
    term.screen.reset()
    term.proc.send_signal(signal.SIGCONT)
    term.wait_for("Pidgey D")
    term.press("1-5\r", "15/20")
    term.send("\x11")

    assert term.proc.wait(10) == 0
    assert termios.tcgetattr(term.fd)[3] & termios.ECHO


def test_ctrl_z_goes_to_the_shell_and_fg_comes_back(terminal, fight):
    shell = terminal(["bash", "--norc", "-i"], "ready$", env={"PS1": "ready$ ", "HISTFILE": "/dev/null"})
    shell.press(f"{TALLGRASS}\r", "Space next", timeout=20)
    shell.press("1-", "> 1-")

    shell.press("\x1a", "Stopped")
    assert shell.raw.rindex(b"\x1b[?1049l") > shell.raw.rindex(b"\x1b[?1049h")
    shell.screen.reset()
    shell.press("fg\r", lambda term: "Pidgey D" in term.text() and "> 1-" in term.text())
    shell.press("5\r", "15/20")
    shell.press("\x11", "ready$")


def test_with_no_shell_to_go_to_ctrl_z_does_not_leave_it_stopped(app, fight):
    term = app()

    term.press("\x1a", "no shell here")
    term.press("1-5\r", "15/20")


def test_escape_sequences_in_a_paste_are_dropped_however_it_is_cut_into_packets(app, fight):
    term, paste = app(), "\x1b[200~\x1b[1;31mhit 1\x1b[0m 5\n\x1b]0;title\x07hit\x1b 2 \x1b[A6\n\x1b[201~"

    for at in range(0, len(paste), 4):
        term.send(paste[at : at + 4])
        term.idle(0.005)
    term.wait_for("14/20")

    assert [row["hp"] for row in fight.state("combatants")] == [15, 14, 20, 20]


@pytest.mark.parametrize("paste", ["    hit 1 5\r    hit 2 6\r", "hit 1 5\n  hit 2 6\n", "hit 1 5\r\r\rhit 2 6\r"])
def test_indents_and_blank_lines_in_an_unbracketed_paste_are_no_keys(app, fight, paste):
    app().press(paste, "14/20")

    assert (fight.state("round", "turn"), fight.row(1, "hp")) == ((1, 1), 15)
