"""Damage that is no move's strike, and what answers it, with the real texts."""

import pytest

from tests.rules.poke5e.battle.conftest import BODY


def test_a_berry_halves_a_typed_hit_after_types_and_undo_gives_it_back(duel):
    assert "use 1 occa-berry" in duel("set 1 item=occa-berry; hit 1 11 fire").text
    duel.restart()
    duel("use 1 occa-berry")
    assert duel.row(1, "hp", "item") == (100 - 11 * 2 // 2, None)
    duel("undo")
    assert duel.row(1, "hp", "item") == (100 - 11 * 2, "occa-berry")


def test_a_berry_answers_no_hit_of_another_type(duel):
    duel("set 1 item=occa-berry; hit 1 10 water")
    assert "could answer" in duel.refusal("use 1 occa-berry")


@pytest.mark.parametrize("line", ["hit 2 500", "hit 2 500 fire", "hit 1,2 150 water"])
def test_endure_takes_back_the_faint_of_any_hit(duel, line):
    assert "use 2 endure" in duel(f"set 2 moves=endure,protect; {line}").text
    assert "could answer" in duel.refusal("use 2 protect")
    duel("use 2 endure")
    assert duel.row(2, "hp", "fainted") == (1, False)


def test_a_hit_is_settled_again_with_the_same_dice(duel):
    duel("set 2 legendary=2 ability=sturdy; hit 2 80 fire")
    taken = 100 - duel.row(2, "hp")
    duel("set 1 note=aside; use 2 resistance")
    assert duel.row(2, "hp") == 100 - taken // 2
    assert "egendary" not in str(duel.players())


def test_a_hit_on_a_bystander_leaves_the_last_move_open(duel):
    duel("add rattata name=W hp=20; set 1 moves=ember; set 2 item=occa-berry")
    duel("use 1 ember 2 roll=15 damage=6; hit W 3; use 2 occa-berry")
    assert (duel.row(2, "hp"), duel.row("W", "hp")) == (100 - 8 // 2, 17)


def test_a_berry_answers_the_sting_that_its_holders_move_set_off(duel):
    duel("set 1 moves=pound item=wacan-berry; set 2 ability=static")
    duel("use 1 pound 2 roll=15 damage=6 dice=4; use 1 wacan-berry")
    assert (duel.row(1, "hp"), duel.row(2, "hp")) == (100 - 3 // 2, 92)


def test_a_berry_halves_one_tick(duel):
    duel("set 1 moves=fire-spin; set 2 item=occa-berry; use 1 fire-spin 2 roll=15 damage=6; next")
    assert "(use 2 occa-berry)" in duel("next dice=6").text
    duel("use 2 occa-berry; next; next dice=6")
    assert duel.row(2, "hp") == 100 - 8 - 6 // 2 - 6


@pytest.mark.parametrize(
    ("ability", "type", "figure", "value"),
    [
        ("flash-fire", "fire", "damage_bonus", 2 + 2 * 3),
        ("sap-sipper", "grass", "chance", 0.91),
        ("rattled", "bug", "chance", 0.91),
        ("justified", "dark", "chance", 0.91),
        ("justified", "", "chance", 0.7),
    ],
)
def test_a_typed_hit_sets_off_an_ability_as_a_move_would(duel, ability, type, figure, value):
    duel(f"set 2 ability={ability} types=fire moves=ember; hit 2 10 {type}")
    assert duel.preview("use 2 ember 1", figure) == pytest.approx(value)


def test_a_typed_hit_is_no_melee_attack_and_has_no_attacker(duel):
    duel("set 2 ability=weak-armor; hit 2 10 fire")
    assert duel.row(2, "ac") == 12
    assert "takes 90" in duel("set 2 ability=innards-out; hit 2 500 fire").text


def test_grit_passes_one_save_and_not_the_concentration_save_after_it(duel):
    duel("set 1 moves=dazzling-gleam; set 2 legendary=3 moves=bulk-up; use 2 bulk-up")
    duel("use 1 dazzling-gleam 2 theirs=1 damage=6 dice=1; use 2 grit")
    assert duel.row(2, "hp", "concentrating") == (100 - 8 // 2, None)


def test_grit_answers_a_concentration_save_and_one_that_the_gm_calls_for(duel):
    duel("set 1 moves=pound; set 2 legendary=2 moves=bulk-up; use 2 bulk-up")
    duel("use 1 pound 2 roll=15 damage=6 dice=1; use 2 grit")
    assert duel.row(2, "hp", "concentrating") == (92, "bulk-up")
    assert "0 uses left" in duel("next; save 2 wis 2 dc=15; use 2 grit").text


def test_endure_answers_a_faint_from_a_burn(duel):
    assert "(use 1 endure)" in duel("set 1 hp=2/200 moves=endure; status 1 burned; next").text
    assert "Taken back: U faints" in duel("use 1 endure").text
    assert duel.row(1, "hp") == 1


@pytest.mark.parametrize("answers", ["use 2 protect; use W occa-berry", "use W occa-berry; use 2 protect"])
def test_a_move_and_a_hit_on_a_bystander_can_both_be_answered(duel, answers):
    duel(f"add rattata name=W item=occa-berry {BODY}; set 1 moves=pound; set 2 moves=protect")
    duel("use 1 pound 2 roll=15 damage=6; hit W 10 fire")
    duel.restart()
    duel(answers)
    assert (duel.row(2, "hp"), duel.row("W", "hp")) == (100, 100 - 10 // 2)


def test_a_move_ends_the_chance_to_answer_a_hit(duel):
    duel(f"add rattata name=W item=occa-berry {BODY}; set 1 moves=pound; hit W 10 fire; use 1 pound 2")
    assert "could answer" in duel.refusal("use W occa-berry")


def test_a_reaction_leaves_a_bystanders_concentration_save_due(duel):
    duel(f"trainer Ann lv=5; add rattata name=W owner=ann moves=bulk-up {BODY}; use W bulk-up")
    duel("set 1 moves=pound; set 2 moves=protect; use 1 pound 2 roll=15; hit W 10; use 2 protect")
    assert duel.dues() == ["concentration:4"]


def test_a_save_that_has_been_made_does_not_come_back_with_a_hit(duel):
    duel("trainer Ann lv=5; set 2 owner=ann item=occa-berry; set 1 moves=growl")
    duel("use 1 growl 2; hit 2 10 fire; check 2 20; use 2 occa-berry")

    assert (duel.row(2, "hp"), duel.dues()) == (95, [])


def test_a_row_that_faints_in_spite_of_its_berry_still_loses_its_burn(duel):
    duel("set 2 item=occa-berry; status 2 burned; hit 2 500 fire; use 2 occa-berry")
    assert (duel.row(2, "fainted"), duel.statuses(2)) == (True, [])


def test_players_hear_nothing_of_a_hidden_rows_answer(duel):
    duel("set 2 item=occa-berry; hide 2; hit 2 10 fire; use 2 occa-berry")
    assert "settled" not in str(duel.players())


def test_a_hit_deep_in_a_long_file_can_be_answered(duel, tmp_path):
    file = tmp_path / "long.txt"
    file.write_text("hit 1,2 0\n" * 2_600 + "hit 2 10 fire\nuse 2 occa-berry\n")
    duel(f"set 2 item=occa-berry; load {file}")
    assert duel.row(2, "hp") == 100 - 10 // 2


def test_a_hit_on_several_is_settled_again_only_for_those_that_an_answer_could_change(duel):
    duel(f"add rattata name=W {BODY}; set 2 legendary=1; hit 2,3 10; heal W 1")
    assert "W" not in duel("use 2 legendary-resistance").text
    assert (duel.row(2, "hp"), duel.row("W", "hp")) == (100 - 10 // 2, 100 - 10 + 1)
    assert duel.table.encounter.last_hit == 3
