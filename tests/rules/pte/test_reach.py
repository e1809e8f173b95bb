"""How far moves reach, and that nothing reaches through the ground."""

import pytest

from rules.common.suggestions import actions_of, suggestions
from rules.tactics.offering import offer_for
from rules.text.refusal import Refusal
from tracker.views.actions import card_of, targets


@pytest.fixture
def duel(pte):
    pte("define move chop ac=2 damage=2d6+9 range=melee; define move pebble ac=2 damage=1d6 range=6")
    pte('define move Hot Breath ac=3 damage=1d8 status=singed on=18 text="Smoke, and lots"')
    pte("trainer Red tier=1; add machop owner=red hp=60 attack=14 speed=10 moves=chop,pebble,hot-breath")
    pte("add rattata tier=1 rarity=common hp=200 defense=8 speed=20")
    return pte


@pytest.mark.parametrize(
    ("places", "line", "reaches"),
    [
        *(("fly 3 1", "chop 3", True), ("fly 3 1.5", "chop 3", False), ("fly 2 2", "chop 3", False)),
        *(("fly 2 9; fly 3 10", "chop 3", True), ("fly 3", "chop 3", True)),
        *(("show", "chop 3 dist=1", True), ("show", "chop 3 dist=2", False)),
        *(("fly 3 6", "pebble 3 dist=6", True), ("fly 3 7", "pebble 3", False), ("show", "pebble 3 dist=6.5", False)),
        *(("show", "pebble 3 dist=19ft", True), ("show", "pebble 3 dist=20ft", False)),  # 6 m is 19.7 ft.
        *(("fly 3 1", "hot-breath 3 dist=500", True), ("fly 3 2", "hot-breath 3", False)),
        *(("mode 3 burrow", "pebble 3", False), ("mode 3 burrow", "hot-breath 3", False)),
        *(("mode 2 burrow", "chop 3", True), ("mode 2,3 burrow", "chop 3", True)),
        ("add diglett power=5; lift 4 rattata; mode 4 burrow", "chop 3", False),
    ],
)
def test_what_reaches(duel, places, line, reaches):
    duel(places)

    if not reaches:
        assert "add ! to overrule" in duel.refusal(f"use 2 {line} roll=15")
    assert duel.result(f"use 2 {line} roll=15{'' if reaches else ' !'}", "success")


def test_one_target_out_of_reach_refuses_the_whole_line(duel):
    duel("add pidgey hp=20 defense=1 speed=5; fly 4 3")

    assert "Pidgey is 3 m above, past Chop's range of 1 m: land 4 first" in duel.refusal("use 2 chop 3,4")


def test_a_move_with_no_range_offers_its_own_definition_to_finish(duel):
    duel("fly 3 4")
    before = duel.page("book")

    with pytest.raises(Refusal, match="Rattata is 4 m above, and Hot Breath has no range") as refused:
        duel("use 2 hot-breath 3")

    duel(refused.value.fix + "4")

    assert duel.page("book").replace(" range=4", "") == before
    assert duel.preview("use 2 hot-breath 3", "range") == 4


@pytest.mark.parametrize(
    ("typed", "metres", "words"),
    [("melee", 1, "melee"), ("6", 6, "6 m"), ("2.5m", 2.5, "2.5 m"), ("20ft", 6.096, "20 ft")],
)
def test_a_range_is_shown(duel, typed, metres, words):
    duel(f"define move chop ac=2 range={typed}")
    play = duel.workspace.draft()

    assert duel.preview("use 2 chop 3", "range") == metres
    assert f"on Rattata ({words})" in duel("preview use 2 chop 3").text
    assert words in duel.page("help chop")
    assert card_of(actions_of(play, play.row(2), None)[0]).reach == words


@pytest.mark.parametrize("typed", ["far", "0", "-3", "10000", "6,7,8"])
def test_what_is_no_range(duel, typed):
    assert "type" in duel.refusal(f"define move chop ac=2 range={typed}")


@pytest.mark.parametrize(
    ("places", "offered"), [("show", "Chop"), ("fly 3 4", "Pebble"), ("fly 3 7", None), ("mode 3 burrow", None)]
)
def test_only_a_move_that_reaches_is_offered(duel, places, offered):
    duel(places)
    play = duel.workspace.draft()
    choice = offer_for(play, play.row(2), play.row(3))

    assert (choice and choice.action.title()) == offered


def test_the_likeliest_target_is_one_in_reach(duel):
    duel("add pidgey hp=20 defense=1 speed=5; use 2 chop 4 roll=2 damage=2 mod=5; heal 4 99; fly 4 7")
    play = duel.workspace.draft()

    assert [who.name for who in targets(play, play.row(2))] == ["Rattata", "Pidgey"]


def test_no_ball_reaches_underground(duel):
    duel("mode 3 burrow")

    assert "Rattata is underground" in duel.refusal("ball 3")
    assert "underground" in duel.page("show")
    assert not [line for line in suggestions(duel.workspace.draft(), 3) if line.verb == "ball"]
    duel("mode 1 burrow")
    assert duel.result("ball 3 20", "success")
