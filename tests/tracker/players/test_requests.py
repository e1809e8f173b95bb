"""A player asks, and the GM answers."""

import pytest

from rules.text.refusal import Refusal
from tests.player import Player
from tracker.players import answering
from tracker.views.public.known import seen_word

MISTY = 4


def test_a_request_is_due_with_its_preview_and_yes_runs_it_once(table, ash):
    table.ask("use sparky zap pidgey-a roll=19 damage=6")

    assert table("preview use 2 zap 7 roll=19 damage=6").text.rstrip(".") in table.state("due")["ask:1"]
    assert (table.row(7, "hp"), ash.hand.requests[-1].answer) == (40, "waiting")
    expected = table("use 2 zap 7 roll=19 damage=6").text, table.row(7, "hp")
    table("undo")

    assert (table("yes").text, table.row(7, "hp")) == expected
    assert "ask:1" not in table.dues()
    assert ash.hand.requests[-1].answer == "accepted"
    assert "No request" in table.refusal("yes")
    table("undo")
    assert (table.row(7, "hp"), table.dues()) == (40, [])


def test_asking_and_declining_are_no_steps_and_keep_the_redo(table, ash):
    table("7-5; undo")
    head = table.workspace.session.head

    table.ask("recall sparky")
    assert table("preview dismiss").text == "Decline Ash's request."
    table("dismiss")

    assert (table.workspace.session.head, table.dues(), ash.hand.requests[-1].answer) == (head, [], "declined")
    table("redo")
    assert table.row(7, "hp") == 35


def test_declining_leaves_the_other_dues_for_the_next_dismiss(table):
    table("add 3 husk owner=ash lv=1")
    others = table.dues()
    table.ask("recall sparky")

    table("dismiss")
    assert table.dues() == others != []
    table("dismiss")
    assert table.dues() == []


def test_a_newer_request_replaces_the_same_trainers_and_no_other(table):
    table.ask("ball pidgey-a")
    table.ask("recall pebblit", MISTY)
    table.ask("send mossback for=sparky")

    assert "yes 1 or yes 4" in table.refusal("yes")
    table("yes sparky")

    assert (table.row("mossback", "place"), table.row("ash", "bag")["poke"], table.dues()) == ("out", 3, ["ask:4"])


def test_a_ball_is_the_askers_whoever_has_the_turn_and_never_goes_at_a_hidden_row(table):
    table("remove pidgey-b; hit lurker 0; next")

    table.ask("ball great 20")
    table("yes")

    assert (table.row("pidgey", "owner"), table.row("ash", "bag")["great"]) == (1, 0)


def test_a_disguised_row_goes_by_its_disguise_alone(table, ash):
    table("add zorua shown=Oddish hp=9 lv=1 sr=1")
    assert ash.why_not("ball zorua") == ash.why_not("ball zzzzz").replace("zzzzz", "zorua")

    table.ask("ball oddish 1")

    assert "Zorua" in table.state("due")["ask:1"]
    assert ash.hand.requests[-1].line == "ball oddish poke by=ash roll=1"


def test_a_hidden_row_gets_the_answer_of_one_that_does_not_exist(table, ash):
    lines = ("use sparky zap lurker", "use sparky zap lurkr", "ball lur", "ball 6", "recall lurker")
    hidden = [ash.why_not(line) for line in lines]

    table("remove lurker")

    assert [ash.why_not(line) for line in lines] == hidden


@pytest.mark.parametrize(
    ("line", "why"),
    [
        ("hit pidgey-a 9", "starts with"),
        ("", "starts with"),
        ("use pebblit jab pidgey-a", "not of Ash's team"),
        ("recall party", "not of Ash's team"),
        ("send mossback for=pebblit", "not of Ash's team"),
        ("ball pidgey-a by=misty", "not of Ash's team"),
        ("check pidgey-a 1", "not of Ash's team"),
        ("use sparky zap pidgey-a !", "Only the GM"),
        ("use sparky zap pidgey-a total=30", "Only the GM"),
        ("use sparky zap pidgey-a mod=5", "Only the GM"),
        ("use sparky zap pidgey-a adv", "Only the GM"),
        ("use sparky zap pidgey-a crit", "Only the GM"),
        ("use sparky gale pidgey-a theirs=1", "Only the GM"),
        ("use sparky gale pidgey-a the=1", "not a field"),
        ("use sparky gale pidgey-a roll=1", "no d20"),
        ("use sparky zap pidgey-a roll=21", "cannot show 21"),
        ("use sparky zap 7", "number"),
        ("use sparky zap pidgey", "could be"),
        ("ball", "say which"),
        ("recall sparky\nhit pidgey-a 9", "hit"),
        ("recall " + "x" * 300, "limit"),
        ("buy ash fizz-tonic 1 price=1", "Only the GM"),
        ("sell ash poke 1 price=9999", "Only the GM"),
        ("buy misty fizz-tonic", "not of Ash's team"),
        ("set sparky hp=999", "the GM sets anything else"),
        ("set sparky dex=+2", "the GM sets anything else"),
        ("set ash money=+9999", "the GM sets anything else"),
        ("level sparky hp=20", "not a field"),
        ("rest long", "only for rest short"),
        ("check sparky", "owes no roll"),
        ("use sparky zap pidgey-a roll=19 damage=13", "1d12 cannot make 13"),
    ],
)
def test_only_their_own_team_dice_and_choices(table, ash, line, why):
    assert why in ash.why_not(line)


def test_struggle_takes_its_players_d20_and_an_item_comes_from_the_askers_bag(table):
    table("bag ash fizz-tonic 2")

    table.ask("use sparky strug pidgey-a roll=20")
    assert "use 2 struggle 7 roll=20" in table.state("due")["ask:1"]
    table.ask("use ash fizz mossback")

    assert "Ash uses Fizz Tonic on Mossback" in table("yes").text


def test_the_gms_unused_house_rules_are_unknown_to_a_request(table, ash):
    lines = ("use sparky doom pidgey-a", "use sparky doomm pidgey-a", "ball pidgey-a beast")
    before = [ash.why_not(line) for line in lines]

    table("define move Doom type=dark damage=9d6 attack=melee; define ball Beast 9")

    assert [ash.why_not(line) for line in lines] == before


@pytest.mark.parametrize("name", ["Crit", "Dice", "2nd", "Mr. O'Neil, Jr", "ピカ"])
def test_any_nickname_can_be_asked_for_as_the_page_spells_it(table, name):
    table(f'set 2 name="{name}"')

    table.ask(f"use {seen_word(table.table.combatants[2])} zap pidgey-a")

    assert "asks for use 2 zap 7." in table.state("due")["ask:1"]


def test_a_request_that_breaks_a_rule_waits_until_the_gm_overrules_it(table):
    table("faint mossback")
    table.ask("send mossback")

    assert "would be refused" in table.state("due")["ask:1"]
    assert "has fainted" in table.refusal("yes")
    table("yes !")
    assert table.row("mossback", "place") == "out"


@pytest.mark.parametrize("change", ["remove pidgey-a", "hide pidgey-a", "encounter Cave", "hide ash"])
def test_a_request_lapses_with_what_it_names(table, change):
    table.ask("ball pidgey-a")

    table(change)

    assert "No request" in table.refusal("yes")


def test_with_a_screen_yes_runs_only_a_request_that_has_been_on_it(table, monkeypatch):
    def draw():
        answering.mark_shown(table.workspace, answering.asked(table.workspace))

    now = [100.0]
    monkeypatch.setattr(answering, "monotonic", lambda: now[0])
    table.ask("ball pidgey-a 1")
    draw()
    table.ask("recall sparky")

    assert "just changed" in table.refusal("yes")
    draw()
    assert "just changed" in table.refusal("yes")
    now[0] += answering.TIME_TO_READ
    table("yes")
    assert table.row("sparky", "place") == "benched"


def test_a_request_that_cannot_be_saved_is_still_waiting(table, monkeypatch):
    def full_disk(*_):
        raise Refusal("Nothing was saved or changed.")

    table.ask("recall sparky")
    monkeypatch.setattr(table.workspace.session, "record", full_disk)

    with pytest.raises(Refusal):
        table("yes")

    assert table.dues() == ["ask:1"]


def test_a_hand_has_its_own_team_with_pp_and_text_and_no_odds(table, ash):
    sparky, mossback, trainer = ash.hand.cards

    assert [card.row.name for card in (sparky, mossback, trainer)] == ["Sparky", "Mossback", "Ash"]
    assert [(move.name, move.uses, move.own_roll) for move in sparky.moves[:2]] == [
        ("Zap", "2 PP", True),
        ("Gale", "2 PP", False),
    ]
    assert "does as Zap does" in sparky.moves[0].text
    assert "%" not in str(ash.hand)
    assert [(item.name, item.count) for item in ash.hand.bag] == [("Poké Ball", 3), ("Great Ball", 1)]
    assert (ash.hand.my_turn, Player(table, MISTY).hand.my_turn) == (True, False)


def test_a_save_is_owed_without_its_dc_or_its_hidden_source(table, ash):
    dc = table.result("set lurker moves=gale lv=17; use lurker gale sparky !", "save_dc")

    (owed,) = ash.hand.owed

    assert (owed.who, owed.is_roll, Player(table, MISTY).hand.owed) == ("Sparky", True, ())
    assert not any(secret in owed.text for secret in ("Lurker", "Husk", "Gale"))
    assert str(dc) not in owed.text
    table.ask("check sparky 20")
    table("yes")
    assert ash.hand.owed == ()
