import pytest


@pytest.fixture
def party(gm):
    gm("trainer Ash lv=5 handling=0 init=9 hp=30; add pikachu owner=ash init=18 lv=3 hp=30")
    gm("add eevee owner=ash lv=3 hp=30; add pidgey init=12 lv=2 sr=1 hp=20")
    return gm


def test_send_for_hands_over_the_initiative_and_keeps_the_turn(party):
    party("next; send eevee for=pikachu")

    assert (party.state("turn", "order"), party.row(2, "place")) == ((3, [3, 4, 1]), "benched")


def test_send_replaces_a_fainted_one_and_otherwise_joins(party):
    party("send eevee")
    assert party.row(2, "place") == party.row(3, "place") == "out"
    party("undo; faint 2; send eevee")
    assert (party.row(2, "place"), party.row(3, "init")) == ("benched", 18)


def test_recall_passes_the_turn_and_nothing_ticks_in_a_ball(party):
    party("2po; status 2 flinched; next; recall 2")
    assert party.state("turn") == 4
    party("next; next; next")
    assert (party.row(2, "hp"), party.statuses(2)) == (30, ["poisoned"])


def test_in_the_pc_it_has_no_number(party):
    party("pc eevee")
    assert party.row("eevee", "id", "place") == (None, "pc")
    assert "withdraw eevee" in party.refusal("hit eevee 3")
    party("withdraw eevee")
    assert party.row("eevee", "id", "place") == (3, "benched")


def test_rest_restores_the_party_wherever_it_is(party):
    party("2-30; 3-5; 3po; pc eevee; 4-5; rest")

    assert [party.row(who, "hp", "fainted", "statuses") for who in (2, "eevee")] == [(30, False, {})] * 2
    assert party.row(4, "hp") == 15


def test_a_parked_encounter_comes_back_whole_while_wounds_and_bags_travel(party):
    party("scene night; status 2 confused; next; 4-3")
    before = party.state()

    party("encounter Cave; 1-4; bag ash poke 2")
    assert party.state("round", "turn", "scene", "due") == (0, None, (), {})
    assert [row["init"] for row in party.state("combatants")] == [None] * 3
    party("encounter encounter 1")

    assert party.row(1, "hp", "bag") == (26, {"poke": 2})
    assert party.state() | {"combatants": None} == before | {"combatants": None}
    assert party.row(4) == before["combatants"][1]


def test_end_clears_what_is_volatile_and_keeps_the_rest(party):
    party("2-7; 2po; status 2 confused; stage 2 speed +1; next; end")

    assert party.state("encounter", "round") == ("Encounter 2", 0)
    assert [row["id"] for row in party.state("combatants")] == [1, 2, 3]
    assert (party.row(2, "hp", "stages"), party.statuses(2)) == ((23, {}), ["poisoned"])


def test_the_thrower_is_whoever_has_the_turn_or_is_named(party):
    party("trainer Misty lv=5 handling=7 init=1; next")
    assert party.preview("ball 4", "bonus") == 0
    party("next")
    assert "by=" in party.refusal("ball 4")
    assert party.preview("ball 4 by=misty", "bonus") == 7
    party("next; flee 4")
    assert "by=" in party.refusal("ball 4 fast")


def test_balls_are_counted_only_once_a_trainer_has_some(party):
    party("ball 4 1; bag ash great 2; bag ash great -1; ball 4 great miss")

    assert party.row(1, "bag") == {"great": 0}
    assert "no Great Ball" in party.refusal("ball 4 great")
    assert "no Poké Ball" in party.refusal("ball 4")
    assert party.refusal("bag ash great -1")


def test_a_dismissed_due_returns_only_with_a_new_cause(party):
    party("add 3 rattata owner=ash")
    assert party.dues() == ["pc:1"]
    party("dismiss; next")
    assert party.dues() == []
    party("befriend 4")
    assert party.dues() == ["pc:1"]


def test_the_active_pokemon_is_the_one_that_came_out_first(gm):
    gm("trainer Ash; add 3 eevee owner=ash; add pidgey init=10; send 3 for=2; init 3 20; send 2")
    assert gm.state("order") == [3, 5]
    gm("send 4 for=3")
    assert gm.state("order") == [4, 5]


def test_parking_keeps_who_had_fled_and_what_a_status_waits_for(party):
    party("status 1 prone until=4; flee 2; encounter Cave; init 1 5; next; next")
    assert (party.statuses(1), party.row(2, "place")) == (["prone"], "out")
    party("encounter Encounter 1")
    assert party.row(2, "place") == "fled"


def test_a_namesake_caught_elsewhere_is_told_apart(party):
    party("encounter Cave; add pidgey; befriend pidgey; encounter Encounter 1")

    assert (party.row(4, "name"), party.row(5, "name")) == ("Pidgey B", "Pidgey")
