"""What players may ask of PTE's ranges, throws and checks, and what they are told."""

import pytest

from rules.text.refusal import Refusal
from tracker.views.public.hand import hand_of
from tracker.views.public.table import table_view


@pytest.fixture
def field(pte):
    pte("define move dart ac=2 damage=1d6 range=6; trainer Red lv=6 bag=poke:9 rank.focus=3")
    pte("add machop owner=red moves=dart; add tauros lv=1 rarity=rare hp=40 speed=20 rank.ambush=6")
    return pte


def hand(gm):
    session, play = gm.workspace.session, gm.workspace.draft()
    return hand_of(session, play, table_view(session, play), 1)


def test_a_phone_has_each_moves_range(field):
    assert [move.reach for card in hand(field).cards for move in card.moves] == ["6 m"]


def test_a_player_rolls_to_hit_once_the_throw_has_an_ac(field):
    assert [item.own_aim for item in hand(field).bag] == [False]
    field("define throw ac=6")
    assert [item.own_aim for item in hand(field).bag] == [True]

    field.ask("ball tauros poke")
    assert "27% to hit and catch" in field.state("due")["ask:1"]
    field.ask("ball tauros poke aim=7 roll=20")
    assert field.result("yes", "hit", "success") == (False, False)

    told = str(field.players())
    assert "Red throws a Poké Ball at Tauros: 7 to hit, and misses." in told
    assert not [secret for secret in ("against 8", "Rate", "%") if secret in told]


def test_a_player_asks_for_a_check_and_learns_no_dc_and_no_foes_skill(field):
    field("status red poison dc=87; check tauros ambush")
    with pytest.raises(Refusal, match="A d6 cannot show 9"):
        field.ask("check red focus 9")
    with pytest.raises(Refusal, match="Only the GM can give dc"):
        field.ask("check red focus dc=1")

    field.ask("check red foc 1,2,3")

    assert field.result("yes", "total", "dc") == (6, 87)
    told = str(field.players())
    assert "Red's Focus save against Poison 1: 1 + 2 + 3 = 6, a failure." in told
    assert not [secret for secret in ("DC", "mbush") if secret in told]
