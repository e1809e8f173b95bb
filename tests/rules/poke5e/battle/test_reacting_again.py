"""A move stays open to reactions after a retort or a player's save. U's Tackle is 1d12 + 2."""

import pytest

from tests.rules.poke5e.battle.conftest import BODY


@pytest.fixture
def fight(duel):
    duel(f"add rattata name=P init=5 types=normal {BODY}; trainer Ann lv=5 init=1; set 3 owner=ann")
    duel("set 1 moves=tackle,double-kick,earthquake,water-gun")
    return duel


def hp(gm):
    return [gm.row(number, "hp") for number in (1, 2, 3)]


def test_a_counter_leaves_another_target_its_protect(fight):
    fight("set 2 moves=counter; set 3 moves=protect; use 1 double-kick 2,3 roll=15,15 damage=3,5")
    fight("use 2 counter roll=15 damage=6; use 3 protect")
    assert hp(fight) == [100 - (6 + 2) // 2, 100 - (3 + 2) * 2, 100]
    assert fight.row(2, "pp") == {"counter": 4}


def test_a_counter_is_taken_back_if_the_attack_then_misses(fight):
    fight("set 2 moves=counter,baby-doll-eyes; use 1 tackle 2 roll=15; use 2 counter roll=15")
    assert "taken back" in fight("use 2 baby-doll-eyes roll=2").text
    assert (hp(fight), fight.row(2, "pp")["counter"]) == ([100, 100, 100], 5)


def test_each_target_takes_its_own_revenge(fight):
    fight("set 2,3 moves=revenge; use 1 double-kick 2,3 roll=15,15 damage=3,5")
    fight("use 2 revenge roll=15; use 3 revenge roll=15")
    assert fight.row(1, "hp") == 100 - 10 // 2 - 14 // 2


def test_a_berry_eaten_while_a_save_waits_leaves_endure(fight):
    fight("set 2 item=sitrus-berry hp=105; set 3 moves=endure hp=3; use 1 earthquake 2,3 theirs=1 damage=10")
    fight("use 2 sitrus-berry; check 3 1; use 3 endure")
    assert hp(fight) == [100, 105 - 12 + 30, 1]


def test_protect_gives_back_the_concentration_that_the_hit_broke(fight):
    fight("set 3 moves=protect,swords-dance; use 3 swords-dance; use 1 tackle 3 roll=15; check 3 1; use 3 protect")
    assert fight.row(3, "hp", "concentrating") == (100, "swords-dance")


def test_a_concentration_save_is_not_asked_for_twice(fight):
    fight("set 3 moves=attract,swords-dance; use 3 swords-dance; use 1 tackle 3 roll=15; check 3 20")
    fight("use 3 attract theirs=20")
    assert (fight.dues(), fight.row(3, "concentrating")) == ([], "swords-dance")


def test_mirror_coats_odds_count_the_chance_that_it_deflects(fight):
    fight("set 2 moves=mirror-coat; use 1 water-gun 2 roll=15 damage=5")
    # 1d12 + 2 is over 7 on a 6 or more, and +5 hits AC 12 on a 7 or more.
    assert fight.preview("use 2 mirror-coat", "chance") == pytest.approx(7 / 12 * 14 / 20)


def test_me_first_is_previewed_as_the_move_that_it_copies(fight):
    fight("set 2 moves=me-first; use 1 tackle 2 roll=15")
    assert fight.preview("use 2 me-first", "damage_dice", "chance") == ("2d12", pytest.approx(0.7**2))


@pytest.mark.parametrize(("reaction", "faints"), [("protect", 0), ("shelter", 1)])
def test_the_recap_has_only_the_faints_that_stood(fight, reaction, faints):
    fight(f"set 3 moves={reaction} hp=3; use 1 tackle 3 roll=19; use 3 {reaction}")
    assert fight("recap").text.count("P faints") == faints
