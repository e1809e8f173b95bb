"""`auto`: where it stops, what it refuses, and what it leaves behind."""

import pytest

from tests.rules.tactics.conftest import lines, pokemon


@pytest.fixture
def wild(party):
    party(pokemon("U", init=20), pokemon("V", init=19), "next")
    return party


def test_it_plays_the_gms_turns_and_stops_at_the_partys(wild):
    turns, stopped = wild.result("auto", "turns", "stopped")

    assert ([turn["who"] for turn in turns], stopped, wild.state("turn")) == ([5, 6], "turn", 1)
    assert all(len(turn["lines"]) == 1 and turn["why"] for turn in turns)
    assert [wild.row(number, "pp")["jab"] for number in (5, 6)] == [98, 98]


def test_it_is_one_step(wild):
    before = wild.table
    wild("auto; undo")
    assert wild.table == before


def test_the_preview_changes_nothing_and_names_the_same_lines(wild):
    before, foreseen = wild.table, lines(wild)
    assert wild.table == before
    assert lines(wild, "auto") == foreseen


def test_with_a_row_it_plays_that_and_keeps_the_turn(wild):
    assert len(lines(wild, "auto 5")) == 1
    assert wild.state("turn") == 5
    assert "it has acted" in wild.refusal("auto 5")
    assert [line.split()[1] for line in lines(wild, "auto")] == ["6"]


def test_a_row_that_the_gm_has_played_does_not_act_again(wild):
    wild("use 5 jab 2")
    assert [line.split()[1] for line in lines(wild, "auto")] == ["6"]


def test_it_plays_for_an_absent_player_only_when_told_to(wild):
    wild("auto")
    assert "auto 1" in wild.refusal("auto")
    assert "not of Bo" in wild.refusal("auto bo")
    assert lines(wild, "auto ann")[0].startswith("use 2 jab")


def test_it_is_refused_before_round_1_and_once_a_side_is_down(party):
    party(pokemon("U", init=20))
    assert "type next" in party.refusal("auto")
    party("next; faint 2,4")
    assert "The party has no Pokémon to fight" in party.refusal("auto")


def test_it_stops_for_a_players_save_and_goes_on_after_it(wild):
    wild("set 5 moves=gale")
    assert (wild.result("auto", "stopped"), wild.state("turn")) == ("roll", 5)
    (due,) = wild.dues()
    assert "that roll is its player's" in wild.refusal("auto")

    wild(f"check {due.removeprefix('save:')} 10")
    assert [line.split()[1] for line in lines(wild, "auto")] == ["6"]


def test_it_stops_for_a_players_reaction_which_the_next_auto_declines(wild):
    wild("status bo watching; set 2 item=oran-berry hp=101/200 ac=1")
    reply = wild("auto")

    assert (reply.result["stopped"], wild.state("turn")) == ("reaction", 5)
    assert "use 2 oran-berry" in reply.text
    assert [line.split()[1] for line in lines(wild, "auto")] == ["6"]
    assert wild.row(2, "item") == "oran-berry"


def test_it_stops_for_a_player_to_replace_a_pokemon_which_the_next_auto_declines(wild):
    wild("status bo watching; set 2 hp=1 ac=1", pokemon("Cub", owner="ann"))
    reply = wild("auto")

    assert (reply.result["stopped"], wild.state("turn"), wild.row(2, "hp")) == ("reaction", 5, 0)
    assert "send 7" in reply.text
    assert wild.result("auto", "stopped") == "turn"


def test_it_takes_its_own_sides_reaction(wild):
    wild("auto; set 2 moves=gale; remove 6")
    wild("set 5 item=oran-berry hp=101/200")
    assert lines(wild, "auto 2") == ["use 2 gale 5", "use 5 oran-berry"]


def test_it_stops_before_a_row_on_manual(wild):
    wild("set 6 tactics=manual")
    assert (wild.result("auto", "stopped"), wild.state("turn"), wild.row(6, "pp")["jab"]) == ("manual", 6, 99)
    assert "manual" in wild.refusal("auto")
    assert lines(wild, "auto 6")


def test_it_stops_when_the_party_has_no_pokemon_left(wild):
    wild("status bo watching; set 2 hp=1 ac=1")
    assert wild.result("auto", "stopped") == "over"
    assert (wild.state("turn"), wild.row(1, "hp")) == (5, 30)


@pytest.mark.parametrize(("line", "why"), [("hide 5", "it is hidden"), ("status 5 stunned", "stunned")])
def test_one_that_cannot_act_waits(wild, line, why):
    wild(line)
    first, second = wild.result("auto", "turns")
    assert (first["who"], first["lines"], second["who"]) == (5, [], 6)
    assert why in first["why"]


def test_a_hidden_row_neither_reacts_nor_settles_its_dues(wild):
    wild("fly 6 20; status 6 prone; set 6 item=oran-berry hp=101/200; hide 6; hit 6 9")
    assert [line.split()[1] for line in lines(wild, "auto")] == ["5"]


def test_a_figure_that_it_lacks_is_named(wild):
    wild("set 2,4 ac=")
    assert "has no ac" in wild.refusal("auto")


def test_it_settles_its_sides_dues(wild):
    wild("fly 5 20; status 5 prone")
    assert lines(wild, "auto")[0] == "fall 5"


def test_a_row_that_acts_before_its_turn_is_passed_by_unless_the_party_plays_between(wild):
    wild("use 6 jab 2")
    assert [line.split()[1] for line in lines(wild, "auto")] == ["5"]

    wild("next; next; next; use 5 jab 2; auto; next; next")
    assert [line.split()[1] for line in lines(wild, "auto")] == ["5", "6"]


def test_an_earlier_line_can_be_taken_back_across_it(wild):
    wild("hit 6 7; auto")
    hurt = [wild.row(number, "hp") for number in (2, 4)]
    wild("undo hit 6")
    assert [wild.row(number, "hp") for number in (2, 4, 6)] == [*hurt, 200]


def test_it_plays_pte(pte):
    pte("define move Peck ac=2 damage=1d4 type=normal; define move Slam ac=2 damage=4d6 type=normal")
    pte("trainer Red speed=1; add machop owner=red lv=6 hp=90 attack=9 defense=8 speed=5")
    pte("add rattata lv=6 hp=60 attack=14 defense=8 speed=20 moves=peck,slam tactics=sharp; next")
    assert lines(pte, "auto") == ["use 3 slam 2"]


def test_a_take_off_that_spends_the_standard_action_leaves_no_attack(pte):
    pte("define move Peck ac=2 damage=1d4 type=normal range=melee")
    pte("trainer Red speed=1; add machop owner=red lv=6 hp=90 attack=9 defense=8 speed=5; fly 2 3")
    pte("add pidgey lv=6 hp=60 attack=14 defense=8 speed=20 moves=peck sky=8; next")
    assert lines(pte) == []
    pte("set 3 maneuver=good")
    assert lines(pte)[-1] == "use 3 peck 2"
