"""Only what would work is offered."""

import pytest

from rules.poke5e.engine.changes.consequences import target_gets
from rules.poke5e.engine.changes.giving import THIS_MOVE
from rules.poke5e.engine.effects.effect import Effect
from rules.poke5e.engine.effects.rule import Rule
from rules.poke5e.vocabulary.reactions import when_hit
from tests.rules.poke5e.battle.inventing import give_to_ann


@pytest.mark.parametrize(("face", "is_offered"), [(7, True), (9, True), (10, False), (20, False)])
def test_a_guard_is_offered_only_where_it_would_turn_the_hit(gm, invent, face, is_offered):
    """+5 against AC 12 + 3 needs a 10."""
    invent.move(
        "Duck", "time=reaction", Rule(aims="self", reaction=when_hit(True), on_hit=target_gets(Effect(ac=3), THIS_MOVE))
    )

    assert ("use 2 duck" in gm(f"use 1 jab 2 roll={face}").text) == is_offered


@pytest.mark.parametrize(("more", "is_offered"), [("", True), ("crit", False)])
def test_a_guard_that_takes_a_new_die_is_offered_if_any_face_could_help(gm, invent, more, is_offered):
    daunts = target_gets(Effect(to_be_hit_edge="disadvantage"), THIS_MOVE)
    invent.move("Glare", "time=reaction", Rule(aims="self", reaction=when_hit(True), on_hit=daunts))

    assert ("use 2 glare" in gm(f"use 1 jab 2 roll=19 {more}").text) == is_offered


@pytest.mark.parametrize("theirs", ["moves=withdraw", "moves=tackle ability=heavy-metal"])
@pytest.mark.parametrize(("move", "is_offered"), [("tackle", True), ("sacred-sword", False), ("chip-away", False)])
def test_more_ac_is_no_answer_to_a_move_that_ignores_it(duel, theirs, move, is_offered):
    duel(f"set 1 moves={move}; set 2 {theirs}")

    assert ("answered by" in duel(f"use 1 {move} 2 roll=7").text) == is_offered


@pytest.mark.parametrize(
    ("state", "is_offered"),
    [("note none", True), ("status 2 asleep", False), ("trainer Ann; set 1 owner=ann ability=unnerve", False)],
)
def test_a_berry_is_offered_only_to_one_that_can_eat_it(duel, state, is_offered):
    duel(f"set 2 item=sitrus-berry; {state}")

    assert ("use 2 sitrus-berry" in duel("hit 2 5").text) == is_offered


def test_a_charged_move_is_not_offered_at_a_target_that_has_fainted(duel):
    duel("set 1 moves=solar-beam; use 1 solar-beam 2; faint 2; next")

    assert duel.state("due")["charge:1"].endswith("use 1 solar-beam")


@pytest.mark.parametrize("move", ["hold-hands", "baby-doll-eyes"])
def test_an_attack_at_nobody_is_at_nobodys_ally(duel, move):
    duel(f"trainer Ann; set 1 owner=ann moves=tackle; set 2 moves={move}")

    assert "answered" not in duel("use 1 tackle roll=20").text
    assert "no move just now" in duel.refusal(f"use 2 {move}")


def test_a_due_can_be_dismissed_while_its_row_owes_a_save(gm, invent):
    give_to_ann(gm, 2)
    invent.move("Hex", rule=Rule(manual=("It glowers.",)))
    gm("use 2 hex 1; use 1 gale 2; dismiss 2")

    assert gm.dues() == ["save:2"]
