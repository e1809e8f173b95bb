"""Primal weather, Prankster, Stellar tera, changes of form and checks that the GM judges. The texts are real."""

import pytest

from tests.rules.poke5e.battle.conftest import BODY


def test_two_primal_weathers_both_hold_and_each_ends_with_its_source(duel):
    duel(f"add rattata name=W init=5 {BODY}rain-dish")
    duel("set 1 ability=desolate-land; set 2 ability=primordial-sea")
    assert set(duel.state("scene")) == {"sun", "rain"}
    duel("next; next; next")
    assert duel.row("W", "hp") == 100 + 3
    duel("hit 1 500")
    assert list(duel.state("scene")) == ["rain"]
    duel("hit 2 500")
    assert not duel.state("scene")


def test_a_primal_weather_comes_back_while_its_source_is_out(duel):
    duel("set 1,2 ability=desolate-land; scene rain")
    assert list(duel.state("scene")) == ["sun"]
    duel("hit 1 500")
    assert list(duel.state("scene")) == ["sun"]


@pytest.mark.parametrize("owned", [False, True])
def test_prankster_goes_first_for_one_round_with_no_damaging_move(duel, owned):
    if owned:
        duel("trainer Ann lv=5 init=10; set 2 owner=ann init=")
    duel("set 2 ability=prankster moves=pound,growl")
    assert "still to act" in duel.refusal("use 2 prankster")
    duel("next; use 2 prankster; use 2 pound 1")
    assert duel("next").text == "Round 2: V to act."
    assert "damaging" in duel.refusal("use 2 pound 1")
    duel("use 2 growl 1 theirs=20")
    assert duel("next").text.endswith("U to act.")
    if owned:
        assert duel("next").text == "Ann to act."
    assert duel("next").text == "Round 3: U to act."
    assert duel.row(2, "init") == (None if owned else 10)


def test_a_stellar_tera_keeps_its_types_and_hurts_another_tera_twice_over(duel):
    duel("set 1,2 moves=tera-blast,ember; status 1 tera type=stellar")
    assert duel.result("use 2 ember 1 roll=15 damage=6", "dealt") == (6 + 2) * 2
    assert duel.result("use 1 tera-blast 2 roll=15 damage=6", "dealt") == 6 + 2 + 3
    assert duel.result("status 2 tera type=ste; use 1 tera-blast 2 roll=15 damage=6", "dealt") == (6 + 2 + 3) * 2
    assert duel.result("use 1 ember 2 roll=15 damage=6", "dealt") == (6 + 2) * 2


def test_a_tera_orb_takes_the_stellar_type(duel):
    duel("trainer Ann lv=5; set 2 owner=ann moves=tera-blast; set 1 types=ghost; use ann tera-orb 2 type=stellar")
    assert duel.result("use 2 tera-blast 1 roll=15 damage=6", "dealt") == 6 + 2 + 3


def test_ogerpon_changes_its_mask_and_takes_that_tera_type(duel):
    duel("add ogerpon name=O ability=form-change-ogerpon; use O form-change-ogerpon pick=wellspring")
    assert list(duel.row("O", "types")) == ["grass", "water"]
    duel("status O tera type=fire")
    assert "4 ×0.5" in duel("hit O 4 water").text
    assert "4 ×2" in duel("hit O 4 electric").text


def test_terapagos_has_its_stellar_form_for_as_long_as_its_tera(duel):
    duel("trainer Ann lv=20; add terapagos-terastal name=T owner=ann ability=form-change-terapagos; status T tera")
    assert duel.row("T", "species") == "Terapagos-Stellar"
    duel("cure T tera")
    assert duel.row("T", "species") == "Terapagos-Terastal"
    duel("status T tera !; end")
    assert duel.row("T", "species") == "Terapagos-Terastal"


def test_a_check_names_the_ability_that_the_gm_must_judge(duel):
    duel("set 1 ability=ball-fetch; set 2 ability=guard-dog")
    assert "Guard Dog" in duel("check 1 intimidation").text
    assert "Ball Fetch" in duel("check 1 acrobatics").text
    assert "Guard Dog" not in str(duel.players())


@pytest.mark.parametrize(
    ("line", "shares"), [("award", (62, 62, 125)), ("award ann", (62, 62, 125)), ("award U,X", (125, 125, 0))]
)
def test_an_exp_share_takes_half_of_its_trainers_xp(duel, line, shares):
    duel(f"trainer Ann lv=5; set 1 owner=ann; add rattata name=X owner=ann {BODY}; add rattata name=Y owner=ann {BODY}")
    duel("set Y item=exp-share; set U,X,Y xp=6000 moves=pound; send X; use U pound V; use X pound V; hit V 500")
    assert duel.result("end", "xp") == 200 * 5 // 4
    duel(line)
    assert tuple(duel.row(name, "xp") - 6000 for name in "UXY") == shares
