"""`auto` on the GM's screen: its key, what Enter offers, and its preview."""

import pytest

from tests.gm import Gm
from tests.rules.tactics.conftest import MOVES, lines, pokemon


@pytest.fixture
def ambush(gm):
    """Ann (1) has Ace (2), and Bo (3) has Bud (4). Six wild ones, 5 to 10, go first."""
    gm(*(f"define move {move}" for move in MOVES))
    gm("trainer Ann lv=5 hp=30 init=2", pokemon("Ace", owner="ann"))
    gm("trainer Bo lv=5 hp=30 init=1", pokemon("Bud", owner="bo"))
    gm(*(pokemon(f"Wild{name}", "jab,maul", init=20 - at) for at, name in enumerate("uvwxyz")), "next")
    return gm


def uses(gm):
    return [198 - sum(gm.row(number, "pp").values()) for number in range(5, 11)]


def test_one_key_plays_six_turns_and_each_has_one_line(ambush, screen_of):
    screen = screen_of(ambush)
    assert ". auto" in screen()

    text = screen(".")

    assert (uses(ambush), ambush.state("turn")) == ([1] * 6, 1)
    told = [line for line in text.splitlines() if " uses " in line]
    assert [line.split()[1] for line in told] == [f"▌Wild{name}" for name in "uvwxyz"]
    assert all(line.rstrip(" │").endswith(".") for line in told)
    assert ("Ann and Ace to act." in text, ". auto" in text, "Attack:" in text) == (True, False, False)
    assert "Attack: natural" in screen("=")


def test_the_key_leaves_a_players_turn_alone(ambush, screen_of):
    screen = screen_of(ambush)
    screen(".")
    before = ambush.table

    assert "It is the turn of Ann and Ace" in screen(".")
    assert (ambush.table, screen.prompt) == (before, "")


def test_a_full_stop_inside_a_line_is_only_that(ambush, screen_of):
    screen = screen_of(ambush)
    screen("init 5 20.5")
    assert (screen.prompt, uses(ambush)) == ("init 5 20.5", [0] * 6)


def test_the_key_never_makes_a_players_roll(ambush, screen_of):
    ambush("set 5 moves=gale")
    screen_of(ambush)("....")
    assert (len(ambush.dues()), ambush.state("turn")) == (1, 5)


def test_it_may_end_a_players_roll_and_then_plays_on(ambush, screen_of):
    ambush("set 5 moves=gale")
    screen = screen_of(ambush)

    assert "play on" in screen(".{enter}1")
    text = screen(".")

    assert (uses(ambush)[1:], ambush.state("turn")) == ([1] * 5, 1)
    assert "fails its save against Gale" in text
    assert "Wildz uses" in text


def test_with_two_rolls_owed_each_is_brought_up_by_enter(ambush, screen_of):
    ambush("set 5 moves=gale; use 5 gale 2,4")
    screen = screen_of(ambush)

    screen("{enter}1.")
    assert (screen.prompt, ambush.dues()) == ("", ["save:4"])
    screen("{enter}1.")
    assert ambush.state("turn") == 1


def test_it_does_not_play_past_a_reaction_that_the_roll_has_brought(ambush, screen_of):
    ambush("set 5 moves=gale; set 2,4 item=oran-berry hp=101/200")

    text = screen_of(ambush)(".{enter}1.")

    assert (ambush.dues(), ambush.state("turn"), "oran-berry" in text) == ([], 5, True)


def test_a_figure_that_it_lacks_opens_a_form(ambush, screen_of):
    ambush("set 2,4 ac=")
    assert "lacks" in screen_of(ambush)(".{tab}")


@pytest.mark.parametrize("tactics", ["instinct", "sharp"])
def test_the_offer_the_preview_and_auto_agree_through_a_fight(ambush, screen_of, tactics):
    ambush(f"set wild tactics={tactics} moves=jab,maul,splashy,mend; set 2,4 hp=900/900; hit 6,7 150")
    screen = screen_of(ambush)
    for _ in range(16):
        if (turn := ambush.state("turn")) > 4:
            screen.poll()
            screen(f"{turn}{{enter}}{{enter}}")
            assert screen.prompt == lines(ambush)[0] == lines(ambush, f"auto {turn}")[0]
            screen("{escape}")
        ambush("next")


def test_enter_offers_all_the_targets_of_an_area(site_2024, screen_of):
    gm = site_2024
    for name in ("Ann", "Bo", "Cy", "Di"):
        gm(f"trainer {name} init=1; add rattata owner={name}")
    gm("add oddish moves=acid init=20; next")
    screen = screen_of(gm)

    screen("{enter}")

    assert (screen.prompt, screen.prompt.count(",")) == (lines(gm)[0], 1)


def test_enter_brings_a_flier_down_and_then_offers_its_move(ambush, screen_of):
    ambush("set 5 moves=maul sky=12; fly 5 20; next; next; next; next; next; next; next; next")
    screen, (down, move, *_) = screen_of(ambush), lines(ambush)

    assert f"Then {move}" in screen("{enter}")
    assert screen.prompt == down == "move 5 20ft down=15ft"  # It must fly half its Sky, or stall.
    screen("{enter}{enter}")
    assert screen.prompt == move


def test_enter_offers_a_foes_replacement_and_a_wild_ones_reaction(ambush, screen_of):
    ambush("auto; trainer Rival foe init=0", pokemon("One", owner="rival"), pokemon("Two", owner="rival"), "faint one")
    screen = screen_of(ambush)
    screen("1{enter}{enter}")
    assert screen.prompt == "send 13 for=12"

    screen("{enter}set 5 item=oran-berry hp=101/200{enter}use 2 jab 5 roll=19{enter}{enter}")
    assert screen.prompt == "use 5 oran-berry"


def test_enter_says_why_and_offers_nothing_for_a_row_that_auto_would_leave(ambush, screen_of):
    screen = screen_of(ambush)
    assert "Why: about" in screen("{enter}")
    assert "No move, as it is hidden" in screen("{escape}hide 5{enter}{enter}")
    assert screen.prompt == ""


def test_typing_auto_chooses_nothing(ambush, screen_of, monkeypatch):
    screen = screen_of(ambush)
    monkeypatch.delattr("rules.tactics.auto.Auto")
    assert "└ Play your side's turns" in screen("auto")


def test_the_previews_lines_can_be_taken_by_key_or_by_mouse(ambush, screen_of):
    screen, foreseen = screen_of(ambush), lines(ambush)

    assert screen("preview auto{enter}").count(" uses ") == 6
    screen("{down}{enter}")
    assert screen.prompt == foreseen[1]
    screen("{escape}preview auto{enter}")
    screen.click("Wildx uses")
    assert (screen.prompt, uses(ambush)) == (foreseen[3], [0] * 6)

    screen("{escape}preview auto{enter}")
    screen.click("Play it all")
    assert uses(ambush) == [1] * 6


def test_a_row_whose_line_was_edited_and_run_early_does_not_act_twice(ambush, screen_of):
    screen = screen_of(ambush)

    screen("preview auto{enter}{down}{down}{enter} adv{enter}.")
    assert uses(ambush) == [1] * 6
    screen("  .")
    assert uses(ambush) == [2] * 6


def test_the_card_has_the_tactics(ambush, screen_of):
    ambush("set 5 tactics=timid")
    assert "timid" in screen_of(ambush, (120, 40))()


def test_idle_work_comes_to_an_end_and_sways_no_choice(ambush, screen_of):
    cold, controller = lines(Gm(ambush.home.path)), screen_of(ambush).app.controller

    assert not all(controller.think() for _ in range(2 * 6 * 2 + 1))
    assert lines(ambush) == cold


def test_in_a_crowd_a_player_is_offered_a_move_at_whoever_was_last_hit(ambush, screen_of):
    ambush("auto", *(pokemon(f"More{name}", hp="1", init=0) for name in "abcdefg"), "hit 7 1")
    screen = screen_of(ambush)

    screen("{enter}")

    assert screen.prompt == "use 2 jab 7"


def test_more_turns_than_the_screen_holds_are_told_once_and_end_with_the_stop(ambush, screen_of):
    ambush(*(pokemon(f"More{name}", init=9) for name in "abcdefghijkl"))

    text = screen_of(ambush)(".")

    assert (text.count("Wildu uses"), "More: log  Ann and Ace to act." in text) == (1, True)


def test_the_demo_has_a_side_to_play(gm, screen_of):
    gm("demo; set 3,9 hp=999/999; set 4 moves=wing-buffet")

    text = screen_of(gm)(" .")

    assert (text.count(" uses ") > 2, gm.state("turn", "round")) == (True, (1, 3))
