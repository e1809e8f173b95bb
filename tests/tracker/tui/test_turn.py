"""Running a turn from the screen, in a game that it has never heard of."""

import re

import pytest

from rules import catalog
from tests.tracker.tui import buffet


@pytest.fixture
def fight(gm, monkeypatch):
    """It is Snorlax's turn, and Eevee has the less HP."""
    monkeypatch.setitem(catalog.GAMES, "buffet", buffet.GAME)
    gm("new Park buffet; trainer Ash init=20; add pikachu owner=ash hp=30; trainer May init=15")
    gm("add eevee owner=may hp=30; add snorlax hp=40 init=10; add munchlax hp=4 init=5; next; next; next")
    gm("set wild tactics=sharp; set pikachu maxhp=31 hp=31")
    return gm


def hp(gm):
    return {row["name"]: row["hp"] for row in gm.state("combatants") if row["hp"] != row["max_hp"]}


def test_a_wild_turn_takes_three_keys(fight, screen_of):
    text = screen_of(fight)("{enter}{enter} ")

    assert (hp(fight), fight.state("turn")) == ({"Eevee": 25}, 6)
    assert "╭─ 6 Munchlax" in text


def test_enter_held_down_uses_one_move(fight, screen_of):
    screen_of(fight)("{enter}" * 8)

    assert hp(fight) == {"Eevee": 25}


def test_the_arrows_change_the_offered_move_and_its_target_and_skip_what_is_barred(fight, screen_of):
    screen = screen_of(fight)

    assert "Snorlax uses sniff on Eevee" in screen("{enter}{down}")
    assert "Snorlax uses nibble on Pikachu" in screen("{down}{right}")
    assert "too full" in screen("{enter}")
    assert hp(fight) == {"Pikachu": 29}


def test_a_players_chosen_target_is_kept_for_the_next_turn_until_it_faints(fight, screen_of):
    screen = screen_of(fight)

    assert "at ◎ 6 Munchlax" in screen("  ")
    assert "at ◎ 5 Snorlax" in screen("{left}    ")
    assert "at ◎ 6 Munchlax" in screen("faint 5{enter}")


def test_a_wild_ones_chosen_target_lasts_only_for_that_turn(fight, screen_of):
    screen = screen_of(fight)

    screen("{left}{enter}")
    assert screen.prompt == "use 5 chomp 2"
    assert "at ◎ 4 Eevee" in screen("{escape}    ")


def test_a_turn_can_be_played_by_mouse_alone(fight, screen_of):
    screen = screen_of(fight)

    screen.click("└ Pikachu", button=3)
    screen.click("Nibble")
    assert hp(fight) == {}
    screen.click("do it")
    screen.click("Space next")
    screen.click("◎ 5 Snorlax" if "◎ 5" in screen() else "→")
    screen.click("Chomp ")
    screen.click("Chomp ")

    assert (hp(fight), fight.state("turn")) == ({"Pikachu": 29, "Eevee": 25}, 6)


def test_on_a_trainers_turn_the_card_is_their_pokemons_with_the_bag(fight, screen_of):
    fight("bag ash great 2; hit munchlax 1; next; next")
    text = screen_of(fight, (120, 40))()

    assert all(part in text for part in ("╭─ 2 Pikachu", "Crumbs all of Pikachu's", "Great ×2", "Ants ●○○○"))
    assert "Pikachu's moves, at ◎ 6 Munchlax" in text
    assert "faints 100%" in text


def test_at_80_by_24_twelve_rows_and_four_moves_are_in_view(fight, screen_of):
    fight("add 6 pidgey hp=11 init=1")
    text = screen_of(fight)()

    assert (text.count("/3"), text.count("11/11"), text.count("9 PP")) == (2, 6, 4)


def test_the_turn_is_the_only_row_on_a_bright_ground(fight, screen_of):
    screen = screen_of(fight)
    screen("{up}")

    grounds = [screen.cell(row).bg for row in ("5    10", "└ Eevee", "1    20", "6     5")]
    assert len({*grounds[:3]}) == 3
    assert grounds[2] == grounds[3]


def test_the_working_is_one_key_away(fight, screen_of):
    screen = screen_of(fight)

    assert "crumbs." not in screen("{enter}{enter}")
    assert "5 crumbs." in screen("=")
    assert "crumbs." not in screen("=")


def test_enter_offers_a_roll_that_holds_up_play_before_any_move(fight, screen_of):
    fight("status eevee queasy!")
    screen = screen_of(fight)

    assert "! Eevee must keep it down: cure 4" in screen("{enter}")
    assert screen.prompt == "cure 4"


def test_a_move_can_be_read_while_it_is_picked_or_typed(fight, screen_of):
    screen = screen_of(fight, (120, 40))

    assert "All about nibble." in screen("{tab}")
    assert "All about chomp." in screen("{down}")
    assert "All about sniff." in screen("{escape}use 5 sn")


def test_a_long_result_takes_the_place_of_the_moves_until_the_next_key(fight, screen_of):
    fight("add 6 pidgey hp=11 init=1")
    screen = screen_of(fight)

    text = screen("hit wild 1{enter}")
    assert (text.count("10/11"), text.count("takes 1"), "9 PP" in text) == (6, 8, False)
    assert "9 PP" in screen("{escape}")


def test_effects_go_on_to_another_line_while_there_is_room(fight, screen_of):
    names = ["bewildered", "discombobulated", "flabbergasted", "thunderstruck", "overwhelmed"]
    fight(*(f"status snorlax {name}!" for name in names))
    roster = screen_of(fight)().partition("╰")[0]

    assert all(name in roster for name in names)


def test_with_no_room_for_the_card_a_line_stands_in_for_it(with_current_data, screen_of):
    gm = with_current_data
    gm("trainer Ash init=9; add voltmoth owner=ash name=Sparky moves=zap,jab; add 10 mossback hp=50 init=20; next")
    screen = screen_of(gm)

    assert "Mossback A · " in screen("{escape}{down}{up}")
    text = screen("1{enter}")
    assert re.search(r"Sparky · .*Weak .*Fire.*  more", text)
    assert text.count("━ 50/50") == 10
    screen.click("more")
    assert screen.prompt == "show 2"


def test_enter_with_no_move_to_offer_says_what_to_press(fight, screen_of):
    assert "Space passes the turn" in screen_of(fight)("{enter}" * 3)


def test_once_the_move_is_made_enter_offers_a_roll_that_is_owed(with_current_data, screen_of):
    gm = with_current_data
    gm("trainer Ash hp=1 ac=1 init=5; add voltmoth moves=jab init=20; next; hit ash 1; next")
    screen = screen_of(gm)

    screen("{enter}")

    assert (gm.dues(), screen.prompt) == (["dying:1"], "check 1 ")


def test_a_move_typed_in_any_words_is_not_offered_again(fight, screen_of):
    screen = screen_of(fight)

    text = screen("snorlax uses nibble on eevee{enter}{enter}{enter}")

    assert "Its action is spent" in text
    assert hp(fight) == {"Eevee": 28}


def test_after_a_bonus_action_enter_still_offers_the_action(with_current_data, screen_of):
    gm = with_current_data
    gm("define move Dart damage=1d4 attack=melee power=dex time=bonus")
    gm("add voltmoth moves=jab,dart init=20; trainer Ash hp=90 ac=1 init=5; next; use 1 dart ash")
    screen = screen_of(gm)

    screen("{enter}")

    assert screen.prompt == "use 1 jab 2"
    assert "Its action is spent" in screen("{enter}{enter}")


def test_the_footer_says_that_enter_rolls_while_a_roll_holds_up_play(fight, screen_of):
    fight("status eevee queasy!")

    assert "Enter roll" in screen_of(fight)()


def test_with_the_data_a_party_is_offered_a_generated_fight(with_current_data, screen_of):
    with_current_data("trainer Ash; add voltmoth owner=ash")

    assert "Generate a fight" in screen_of(with_current_data)()


def test_between_fights_enter_walks_through_the_dues(with_current_data, screen_of):
    gm = with_current_data
    gm("trainer Ash init=5; add voltmoth owner=ash lv=1; add mossback lv=1 sr=1 init=1; next; faint 3; end")
    screen = screen_of(gm)

    screen("{enter}")
    assert screen.prompt == "award"
    screen("{enter}{enter}")
    assert screen.prompt == "level 2"


@pytest.fixture
def dojo(pte):
    """It is Red's turn, and Machop has its own."""
    pte("define move chop ac=none damage=5; trainer Red lv=3 speed=20 attack=0")
    pte("add machop owner=red lv=3 hp=30 attack=0 speed=10 moves=chop; add eevee owner=red speed=1")
    pte("add rattata lv=3 hp=30 defense=0 speed=5 rarity=common; next")
    return pte


def test_a_trainer_with_a_turn_of_their_own_has_their_own_card_and_lines(dojo, screen_of):
    screen = screen_of(dojo, (120, 40))

    text = screen("{enter}{enter}")

    assert hp(dojo) == {}
    assert all(part in text for part in ("╭─ 1 Red", "ball 4", "recall 2"))
    screen(" {enter}{enter}")
    assert hp(dojo) == {"Rattata": 25}


def test_enter_offers_such_a_trainers_own_move(dojo, screen_of):
    dojo("define move kick ac=none damage=2; set red moves=kick")

    screen_of(dojo)("{enter}" * 6)

    assert (hp(dojo), dojo.row(1, "spent"), dojo.row(2, "spent")) == ({"Rattata": 28}, ("Standard",), ())


def test_in_any_game_a_pokemon_is_offered_only_on_the_turn_that_it_has(fight, screen_of):
    fight("init pikachu 1; next; next")
    assert fight.state("turn") == 1

    screen_of(fight)("{enter}{enter}")

    assert hp(fight) == {}


def test_enter_offers_the_roll_for_confusion_and_then_the_struggle_that_it_brings(gm, screen_of):
    body = "lv=1 hp=20 ac=10 str=10 dex=10 moves=jab"
    gm(f"define move Jab damage=1d6 attack=melee; trainer Ash init=20; add eevee owner=ash {body}")
    gm(f"add pidgey init=1 {body}; status 2 confused; next")
    screen = screen_of(gm)

    screen("{enter}")
    assert screen.prompt == "check 2 "
    screen("1{enter}{enter}")
    assert screen.prompt.strip() == "use 2 struggle 2"
    screen("{enter}")
    assert (hp(gm), gm.dues()) == ({"Eevee": 18}, [])
