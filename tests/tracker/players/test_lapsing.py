"""A request belongs to the roll or the turn that it was made for."""

import pytest

from rules.text.refusal import Refusal
from tests.player import Player
from tracker.players.asking import withdraw

ZAP = "use sparky zap pidgey-a roll=19 damage=6"
GALE = "use 7 gale sparky !"


@pytest.fixture
def table(table):
    table("set 7,8 moves=gale,hum str=10; set sparky hp=90/90")
    return table


def latest(ash):
    return ash.hand.requests[-1].answer, ash.hand.requests[-1].why


def test_a_request_reads_as_a_sentence_with_its_dice(table, ash):
    ash.ask(ZAP)

    assert ash.told() == [("waiting", "Sparky uses Zap on Pidgey A (Attack 19, Damage 6)")]


@pytest.mark.parametrize("next_save", ["use 8 hum sparky !", GALE])
def test_a_die_for_a_save_that_the_gm_has_settled_is_never_spent_on_the_next(table, ash, next_save):
    table(GALE)
    ash.ask("check sparky roll=20")

    table("check sparky 1", next_save)

    assert latest(ash) == ("lapsed", "what it was for is no longer due")
    assert "Ash's last one lapsed" in table.refusal("yes")
    assert ash.hand.owed[0].line == "check sparky"


def test_a_die_goes_with_the_first_of_two_saves_that_look_the_same(table, ash):
    table(GALE, GALE)
    ash.ask("check sparky roll=20")

    table("check sparky 1")

    assert (latest(ash)[0], len(ash.hand.owed)) == ("lapsed", 1)


def test_a_die_stands_while_another_save_joins_the_queue(table, ash):
    table(GALE)
    ash.ask("check sparky roll=20")

    table("use 8 hum sparky !; 7-1")

    assert "DEX" in table("yes").text


def test_a_die_lapses_when_its_cause_is_undone(table, ash):
    table(GALE)
    ash.ask("check sparky roll=20")

    table("undo")

    assert latest(ash)[0] == "lapsed"


@pytest.mark.parametrize("line", ["use sparky zap 8 roll=3", "use ash zap 7", "use sparky gale 7"])
def test_a_move_lapses_once_the_gm_has_typed_that_rows_move(table, ash, line):
    ash.ask(ZAP)

    table(line)

    assert (latest(ash), table.dues().count("ask:1")) == (("lapsed", "the GM has played it another way"), 0)


def test_a_move_stands_through_lines_that_are_not_its_own_and_returns_with_an_undo(table, ash):
    ash.ask(ZAP)

    table("8-3; use pebblit jab 8; status sparky poisoned")
    assert latest(ash) == ("waiting", "")
    table("use sparky zap 8; undo")
    assert latest(ash) == ("waiting", "")


def test_a_move_lapses_as_its_turn_ends(table, ash):
    ash.ask(ZAP)

    table("next")

    assert latest(ash) == ("lapsed", "its turn has passed")


def test_a_move_that_is_asked_for_early_waits_for_its_turn(table):
    misty = Player(table, 4)
    misty.ask("use pebblit jab pidgey-a")

    table("next")
    assert latest(misty) == ("waiting", "")
    table("next")
    assert latest(misty) == ("lapsed", "its turn has passed")


def test_an_owed_roll_and_a_move_both_wait_and_the_roll_is_answered_first(table, ash):
    ash.ask(ZAP)
    table(GALE)
    ash.ask("check sparky roll=20")

    assert [answer for answer, _ in ash.told()] == ["waiting", "waiting"]
    assert "and 1 more request" in table.state("due")["ask:1"]
    assert "DEX save" in table("yes").text
    assert "Sparky uses Zap" in table("yes").text
    assert [answer for answer, _ in ash.told()] == ["accepted", "accepted"]


def test_dismiss_declines_only_the_request_that_is_shown(table, ash):
    ash.ask(ZAP)
    table(GALE)
    ash.ask("check sparky roll=20")

    table("dismiss")

    assert [answer for answer, _ in ash.told()] == ["waiting", "declined"]


def test_the_end_of_a_fight_lapses_a_request_and_says_so_until_the_next_fight(table, ash):
    ash.ask("recall sparky")

    table("end")
    assert latest(ash) == ("lapsed", "that encounter is over")
    table("add pidgey hp=9 init=1; init ash 5; init misty 4; next")
    assert ash.told() == []


def test_done_becomes_undone_and_is_gone_by_the_next_round(table, ash):
    ash.ask(ZAP)

    table("yes; undo")
    assert latest(ash)[0] == "undone"
    table("redo")
    assert latest(ash)[0] == "accepted"
    while table.state("round") == 1:
        table("next !")
    assert ash.told() == []


def test_a_request_can_be_withdrawn_by_its_handle_or_as_the_latest(table, ash):
    ash.ask(ZAP)
    ash.ask("check sparky stealth")
    ash.ask("check ash stealth")

    withdraw(table.workspace, 1, ash.hand.requests[0].which)
    withdraw(table.workspace, 1)

    assert ash.told() == [("waiting", "Sparky makes a check of Stealth")]


def test_a_request_that_has_run_cannot_be_withdrawn(table, ash):
    ash.ask(ZAP)
    table("yes")

    with pytest.raises(Refusal, match="just answered"):
        withdraw(table.workspace, 1, ash.hand.requests[0].which)


def test_a_level_that_the_gm_has_typed_is_not_given_twice(camp, ash):
    camp("set sparky xp=+30000")
    ash.ask("level sparky roll=4")

    camp("level sparky")

    assert (latest(ash)[0], camp.row("sparky", "lv")) == ("lapsed", 7)


def test_a_row_that_has_been_hidden_since_is_no_longer_named(table, ash):
    ash.ask(ZAP)

    table("hide pidgey-a")

    assert ash.told() == [("lapsed", "Sparky uses Zap")]
