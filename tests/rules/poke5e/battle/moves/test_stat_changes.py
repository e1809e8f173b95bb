"""Stat changes that count only at times, as the moves that block, copy, turn or clear them find them."""

import pytest

from tests.rules.poke5e.battle.conftest import BODY


@pytest.mark.parametrize("line", ["1 charm 2 theirs=1", "1 apple-acid 2 theirs=1", "2 kinesis"])
def test_clear_smog_resets_them(duel, line):
    duel(f"set 1 moves=charm,apple-acid,clear-smog; set 2 moves=kinesis; use {line}; use 1 clear-smog 2 roll=15")

    assert duel.row("V", "effects") == {}


@pytest.mark.parametrize("move", ["apple-acid", "lumina-crash"])
def test_mist_keeps_saves_from_being_lowered(duel, move):
    duel(f"set 1 moves={move}; set 2 moves=mist; use 2 mist; use 1 {move} 2 theirs=1")

    assert list(duel.row("V", "effects")) == ["mist"]


def test_topsy_turvy_turns_them(duel):
    duel("set 1 moves=apple-acid,topsy-turvy,ember; set 2 moves=kinesis; use 2 kinesis; use 1 apple-acid 2 theirs=1")
    duel("use 1 topsy-turvy 2 theirs=1")

    assert duel.result("save 2 con 10", "bonus") == 2 + 2
    assert duel.preview("use 1 ember 2", "chance") == 0.8  # +5 against AC 12 - 2.


@pytest.mark.parametrize("move", ["calm-mind", "dragon-dance", "kinesis"])
def test_strength_sap_negates_them(duel, move):
    duel(f"set 1 moves={move}; set 2 moves=strength-sap; use 1 {move}; use 2 strength-sap damage=6")

    assert [duel.row("U", "effects"), duel.row("V", "hp")] == [{}, 100 + 6 + 2]


@pytest.mark.parametrize(("line", "theirs"), [("psych-up 2", 3), ("heart-swap 2 theirs=1", 0)])
def test_dragon_dances_damage_goes_with_its_speed(duel, line, theirs):
    duel(f"set 1 moves={line.split()[0]},tackle; set 2 moves=dragon-dance,tackle; use 2 dragon-dance; use 1 {line}")

    assert duel.preview("use 1 tackle 2", "damage_bonus") == 2 + 3
    assert duel.preview("use 2 tackle 1", "damage_bonus") == 2 + 3 + theirs  # MOVE and STAB.


def test_psych_up_does_not_pile_up_a_sides_stacks(duel):
    duel("set 1 moves=leer,psych-up; use 1 leer 2 theirs=1; use 1 psych-up 2; use 1 psych-up 2")

    assert duel.row("U", "effects")["leer"]["stacks"] == 1


def test_spectral_thief_takes_a_boost_that_two_rows_hold(duel):
    duel(f"add rattata name=W init=5 {BODY}; set 1 moves=spectral-thief; set 2 types=water; set 2,3 moves=barrier")
    duel("use 2 barrier; use 3 barrier 2; use 1 spectral-thief 2 roll=19 damage=6 dice=20")

    assert [duel.row("U", "ac"), duel.row("V", "ac")] == [14, 12]


@pytest.mark.parametrize(
    ("ability", "to_hit"), [("clear-body", 5), ("hyper-cutter", 5), ("contrary", 5 + 3), ("defiant", 5 - 3 + 2)]
)
def test_abilities_take_charm_for_a_stat_change(duel, ability, to_hit):
    duel(f"set 1 moves=charm; set 2 moves=tackle ability={ability}; use 1 charm 2 theirs=1")

    assert duel.preview("use 2 tackle 1", "to_hit") == to_hit


def test_mirror_armor_charms_the_charmer(duel):
    duel("set 1 moves=charm,tackle; set 2 ability=mirror-armor; use 1 charm 2 theirs=1")

    assert duel.preview("use 1 tackle 2", "to_hit") == 5 - 3
