"""A trusted player's routine requests run at once, and all else waits."""

import pytest

from tests.player import Player
from tests.web.rig import Served, ask, state

ZAP = "use sparky zap pidgey-a roll=19 damage=6"


@pytest.fixture
def camp(camp):
    camp("players ash trusted")
    return camp


def answer_to(player, line):
    player.ask(line)
    return player.hand.requests[-1].answer


def test_trust_is_for_one_trainer_shows_to_the_gm_and_is_saved(table, ash):
    table.restart()

    assert (ash.hand.is_trusted, Player(table, 4).hand.is_trusted) == (True, False)
    assert ["trusted" in table.page(f"show {who}") for who in ("ash", "misty")] == [True, False]
    table("next")
    assert answer_to(Player(table, 4), "use pebblit jab pidgey-a") == "waiting"


def test_an_action_on_their_turn_runs_at_once_and_undo_takes_it_back(table, ash):
    assert answer_to(ash, ZAP) == "accepted"
    assert (table.row(7, "hp") < 40, "ask:1" in table.dues()) == (True, False)

    table("undo")

    assert (table.row(7, "hp"), ash.hand.requests[-1].answer, ash.hand.is_trusted) == (40, "undone", True)


@pytest.mark.parametrize("first", [ZAP, "ball pidgey-b roll=1", "send mossback for=sparky"])
@pytest.mark.parametrize("second", ["use ash zap pidgey-a", "ball pidgey-a roll=1"])
def test_a_turn_has_one_action_between_a_trainer_and_their_pokemon(table, ash, first, second):
    table("set mossback moves=zap")

    assert [answer_to(ash, line) for line in (first, second)] == ["accepted", "waiting"]


def test_an_action_that_the_gm_has_typed_is_spent_too(table, ash):
    table("use sparky zap 8")

    assert answer_to(ash, ZAP) == "waiting"


@pytest.mark.parametrize(
    ("before", "line"),
    [
        ("next", ZAP),
        ("set sparky pp.zap=0", ZAP),
        ("status sparky asleep", ZAP),
        ("set 7 moves=gale str=10; use 7 gale sparky !", ZAP),
        ("7-1", "use sparky zap pidgey-a,pidgey-b"),
        ("7-1", "use mossback jab pidgey-a"),
        ("7-1", "send mossback"),
        ("7-1", "ball pidgey-a master"),
        ("7-1", "use ash fizz-tonic sparky"),
        ("7-1", "check sparky stealth"),
        ("7-1", "buy ash fizz-tonic"),
        ("set sparky xp=+30000", "level sparky"),
    ],
)
def test_in_a_fight_what_is_out_of_turn_or_in_any_doubt_waits(table, ash, before, line):
    table(before)
    was = table.table

    assert (answer_to(ash, line), table.table) == ("waiting", was)


def test_an_owed_roll_runs_on_anyones_turn(table, ash):
    table("next; set 7 moves=gale str=10; use 7 gale sparky !")

    assert (answer_to(ash, "check sparky roll=20"), ash.hand.owed) == ("accepted", ())


def test_an_offered_reaction_runs_on_anyones_turn(site_2024):
    site_2024("trainer Ash lv=5 init=1; add squirtle owner=ash lv=6 moves=protect; players ash trusted")
    site_2024("add rattata lv=3 init=20; next; use rattata tackle squirtle roll=19")
    ash = Player(site_2024)
    assert site_2024.row("squirtle", "hp") < site_2024.row("squirtle", "max_hp")

    assert answer_to(ash, ash.buttons("now")["Protect"]) == "accepted"
    assert site_2024.row("squirtle", "hp") == site_2024.row("squirtle", "max_hp")


def test_between_fights_a_purchase_that_they_can_afford_runs_at_the_listed_price(camp, ash):
    assert [answer_to(ash, f"buy ash fizz-tonic {count}") for count in (6, 1)] == ["accepted", "waiting"]
    assert (camp.row("ash", "money"), camp.row("ash", "bag")["fizz-tonic"]) == (1000 - 6 * 150, 6)


def test_between_fights_a_level_runs_only_if_it_is_due(camp, ash):
    assert answer_to(ash, "level sparky roll=4") == "waiting"
    camp("set sparky xp=+8000")

    assert [answer_to(ash, "level sparky roll=4") for _ in range(2)] == ["accepted", "waiting"]
    assert camp.row("sparky", "lv") == 7


@pytest.mark.parametrize(
    "line", ["sell ash fizz-tonic", "rest short sparky 1", "level ash", ZAP.replace("pidgey-a", "pebblit")]
)
def test_between_fights_all_else_waits(camp, ash, line):
    camp("bag ash fizz-tonic 1; sparky-9")

    assert answer_to(ash, line) == "waiting"


def test_the_shell_gives_trust_and_the_page_acts_on_it_with_no_app_running(table, home, shell):
    table("players ash asking")
    with Served(home, "--port", "0") as served:
        shell("do", "players ash trusted")

        ask(served.trainers["Ash"], ZAP)

        assert state(served.trainers["Ash"])["you"]["asked"]["answer"] == "accepted"
    assert "Sparky uses Zap" in shell("do", "undo").stdout


@pytest.mark.parametrize("line", ["players ash asking", "undo trusted"])
def test_trust_can_be_taken_away(table, ash, line):
    table(line)

    assert (answer_to(ash, ZAP), ash.hand.is_trusted) == ("waiting", False)


def test_giving_trust_does_not_run_what_was_already_waiting(table, ash):
    table("players ash asking")
    ash.ask(ZAP)

    table("players ash trusted")

    assert table.dues() == ["ask:1"]


@pytest.mark.parametrize(
    ("line", "why"),
    [
        ("players trusted", "go with a trainer"),
        ("players ash trusted asking", "either"),
        ("players ash trusted lan", "nothing else"),
    ],
)
def test_trust_takes_a_trainer_and_one_word(camp, line, why):
    assert why in camp.refusal(line)
