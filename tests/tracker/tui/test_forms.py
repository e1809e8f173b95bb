"""The first run, and the forms."""

import pytest

from rules.poke5e.training import Training


def last_line(gm):
    return next(gm.workspace.session.steps_back()).line


def test_the_first_run_leads_to_the_data(gm, screen_of):
    screen = screen_of(gm)

    assert "▸ Get the Pokémon 5e data" in screen()
    screen("{enter}")
    assert screen.prompt == "fetch"


def test_enter_and_the_answers_alone_lead_from_an_empty_session_to_a_fight(with_data, screen_of):
    screen = screen_of(with_data)

    assert "Animal Handling" in screen("{enter}")
    screen("Mary Jane{enter}5{enter}3{enter}{enter}{enter}")
    assert last_line(with_data) == 'trainer "Mary Jane" lv=5 handling=3'
    screen("{enter}voltm{enter}{enter}Zap" + "{enter}" * 5)
    assert last_line(with_data) == "add voltmoth owner=mary-jane name=Zap"
    screen("{enter}{up}2{enter}voltmoth{enter}{enter}{enter}{enter} ")
    assert (len(with_data.state("combatants")), with_data.state("round")) == (4, 1)


@pytest.mark.parametrize(("game", "label"), [("5e", "SR"), ("pte", "Rarity")])
def test_a_bare_verb_opens_its_form_with_the_games_own_fields(gm, screen_of, game, label):
    gm(f"new Johto {game}")

    assert f"│ {label} " in screen_of(gm)("add{enter}")


def test_a_refused_form_stays_open_to_be_mended(gm, screen_of):
    screen = screen_of(gm)

    assert "Name is needed" in screen("trainer{enter}{enter}")
    text = screen("Ash{enter}99{enter}{enter}{enter}{enter}")
    assert ("out of range" in text, "A new trainer" in text, gm.state("combatants")) == (True, True, [])
    screen("{backspace}{enter}{enter}{enter}{enter}")
    assert gm.row("ash", "lv") == 9


def test_a_species_that_could_be_several_is_asked_again_with_its_choices(gm, screen_of):
    gm("trainer Ash")
    screen = screen_of(gm)

    assert "charmander  charmeleon" in screen("add{enter}charm")
    assert "Charmander or Charmeleon" in screen("{enter}" * 6)
    assert len(gm.state("combatants")) == 1


def test_escape_leaves_a_form_and_changes_nothing(gm, screen_of):
    screen = screen_of(gm)

    assert "A new trainer" not in screen("trainer{enter}Ash{escape}")
    assert (screen.prompt, gm.state("combatants")) == ("", [])


@pytest.mark.parametrize("name", ['[/]"x" hp=1', "[@click=quit]Ash!", "Misty's"])
def test_what_is_typed_in_a_form_stays_one_value(gm, screen_of, name):
    screen = screen_of(gm)

    screen("trainer{enter}")
    screen.paste(name)
    screen("{enter}" * 5)

    assert gm.row(1, "name", "hp") == (name, None)


def test_a_pasted_team_becomes_one_line_and_one_step(with_data, screen_of):
    with_data("trainer Ash lv=5")
    screen = screen_of(with_data)

    screen.paste("Zap (Voltmoth)\r\nLevel: 15\r\n- Zap\r\n\r\nVoltmoth\r\nLevel: 10\r\n- Zap\r\n")
    assert screen.prompt.startswith("load ")
    screen("{enter}")
    assert len(with_data.state("combatants")) == 3
    screen("<")
    assert len(with_data.state("combatants")) == 1


def test_moves_are_listed_in_a_form_as_its_help_shows(with_current_data, screen_of):
    with_current_data("trainer Ash")
    screen = screen_of(with_current_data)

    assert "such as ember, growl" in screen("{enter}")
    screen("voltmoth" + "{enter}" * 4 + "zap, jab" + "{enter}" * 3)

    assert list(with_current_data.row(2, "pp")) == ["zap", "jab"]


def test_enter_rolls_initiative_and_starts_the_fight_before_it_offers_a_move(with_current_data, screen_of):
    gm = with_current_data
    gm("trainer Ash; add voltmoth owner=ash moves=zap; add voltmoth moves=jab")
    screen = screen_of(gm)

    screen("{enter}" * 5)

    assert (gm.state("round"), screen.prompt[:4]) == (1, "use ")
    assert gm.row("ash", "init") is not None


def test_a_path_feats_and_bond_are_past_where_enter_finishes_a_form(with_data, screen_of):
    screen = screen_of(with_data)

    assert "↓ goes on to Path" in screen("trainer{enter}Ann{enter}7{enter}{enter}{enter}")
    assert "ace-trainer  commander" in screen("{down}")
    screen("ace t{enter}fire, bird{enter}kanto{enter}")
    assert last_line(with_data) == "trainer Ann lv=7 path=ace-trainer specializations=fire,bird-keeper origin=kantoan"
    screen("{enter}voltmoth{enter}{up}{up}{up}tirel{enter}-1{enter}")
    assert last_line(with_data) == "add voltmoth owner=ann feats=tireless bond=-1"


def test_enter_asks_for_a_choice_that_is_due_and_keeps_an_earlier_pick(gm, screen_of):
    gm("trainer Ann; add rattata owner=ann feats=terrain-adept,terrain-adept")
    screen = screen_of(gm)

    assert "swamp" in screen("{enter}")
    screen("for{enter}{enter}hi{enter}")

    assert last_line(gm) == "set 2 choice.terrain-adept=+hill"
    assert Training.of(gm.table.numbered("2")).choices == {"terrain-adept": ("forest", "hill")}
