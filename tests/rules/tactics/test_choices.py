"""What each of the tactics chooses."""

from collections import Counter

import pytest

from tests.rules.tactics.conftest import lines, pokemon


def sharp(gm, *args, **fields):
    gm(pokemon("U", *args, init=20, tactics="sharp", **fields), "next")
    return gm


def test_the_wild_go_by_instinct_and_a_team_by_its_trainer(party):
    party(pokemon("U"), "trainer Gary foe lv=5", pokemon("V", owner="gary"), pokemon("W", owner="gary"))
    assert [party.row(number, "tactics") for number in (2, 5, 7)] == ["sharp", "instinct", "sharp"]
    party("set gary tactics=timid; set 8 tactics=manual")
    assert [party.row(number, "tactics") for number in (7, 8)] == ["timid", "manual"]


def test_instinct_spreads_its_attacks(party):
    party(*(pokemon(name, init=20) for name in "UVWX"), "next")
    assert Counter(line.split()[-1] for line in lines(party, "auto")) == {"2": 2, "4": 2}


@pytest.mark.parametrize("last", [2, 4])
def test_instinct_goes_for_whoever_last_hurt_it(party, last):
    party(pokemon("U", init=20), "next", f"use {6 - last} jab 5 roll=15", f"use {last} jab 5 roll=15")
    party(f"use {6 - last} jab 5 roll=1")
    assert lines(party) == [f"use 5 jab {last}"]


def test_instinct_passes_over_one_that_it_cannot_hurt(party):
    party(pokemon("U", init=20), "next; use 2 jab 5 roll=15; set 2 types=ghost")
    assert lines(party) == ["use 5 jab 4"]


def test_instinct_draws_by_worth_and_the_draw_is_fixed_for_a_turn(party):
    party(pokemon("U", "jab,maul", init=20), "next")
    drawn = Counter()
    for _ in range(60):
        assert lines(party) == lines(party)
        drawn[lines(party)[0].split()[2]] += 1
        party("next; next; next")
    # Jab averages 5.5 and Maul 12.5, so Maul is 7 in 10: 42 of 60, give or take 3.5.
    assert 32 <= drawn["maul"] <= 52


def test_it_struggles_only_when_no_move_can_do_anything(party):
    party(pokemon("U", init=20), "next; set 2,4 types=ghost")
    assert lines(party)[0].startswith("use 5 struggle")
    party("set 5 moves=+splashy")
    assert lines(party)[0].startswith("use 5 splashy")


def test_timid_flees_at_a_quarter(party):
    party(pokemon("U", hp="51/200", init=20, tactics="timid"), pokemon("V", init=0), "next")
    assert lines(party)[0].startswith("use")
    party("hit 5 1")
    assert lines(party, "auto") == ["flee 5"]
    assert party.state("turn") == 1


def test_sharp_takes_the_best_move_at_the_best_target(party):
    party("set 4 types=fire")
    assert lines(sharp(party, "jab,splashy")) == ["use 5 splashy 4"]


def test_sharp_finishes_one_off(party):
    party("set 2 hp=3/200")
    assert lines(sharp(party)) == ["use 5 jab 2"]


def test_sharp_goes_for_the_greater_threat(party):
    party("set 4 moves=maul")
    assert lines(sharp(party)) == ["use 5 jab 4"]


def test_sharp_puts_a_heavy_hitter_to_sleep_once(party):
    party("define move Ruin type=normal damage=9d10 attack=melee pp=99; status ann watching; set 4 moves=ruin")
    assert lines(sharp(party, "jab,lull", hp=900)) == ["use 5 lull 4"]
    party("status 4 poisoned")
    assert lines(party) == ["use 5 jab 4"]


def test_sharp_heals_when_it_is_low_and_not_before(party):
    assert lines(sharp(party, "jab,mend", hp=60))[0].startswith("use 5 jab")
    party("hit 5 50")
    assert lines(party) == ["use 5 mend"]


def test_sharp_heals_an_ally(party):
    party(pokemon("V", "maul", hp="10/60", init=0))
    assert lines(sharp(party, "jab,mend")) == ["use 6 mend 5"]


def test_a_move_with_no_pp_is_not_chosen(party):
    assert lines(sharp(party, "jab,maul", **{"pp.maul": 0}))[0].startswith("use 5 jab")


def test_a_flier_comes_down_within_reach(party):
    sharp(party)("fly 5 30")
    assert lines(party, "auto 5")[0] == "move 5 0 down=25ft"
    assert party.row(5, "height") == pytest.approx(5 * 0.3048)


def test_one_on_the_ground_passes_over_a_flier(party):
    party("set 2 hp=3/200; fly 2 30")
    assert lines(sharp(party)) == ["use 5 jab 4"]


@pytest.fixture
def gym(party):
    """Gary (5) has U (6) out, and V (7) and W (8) in their balls."""
    party("trainer Gary foe lv=9 init=20", pokemon("U", hp=40, owner="gary"))
    party(pokemon("V", owner="gary"), pokemon("W", "splashy", owner="gary"), "next")
    return party


def test_a_trainer_sends_out_the_best_match_which_then_acts(gym):
    gym("set 2,4 types=fire; next; faint 6; next; next")
    send, use = lines(gym, "auto")
    assert (send, use[:13]) == ("send 8 for=6", "use 8 splashy")


def test_one_sent_out_for_one_that_has_acted_does_not_act(gym):
    gym("use 6 jab 2; faint 6")
    assert [line.split()[0] for line in lines(gym, "auto")] == ["send"]


def test_a_trainer_switches_one_that_can_do_little_and_that_is_their_action(gym):
    gym("set 2,4 types=ghost,fire")
    assert lines(gym, "auto") == ["send 8 for=6"]


def test_medicine_is_used_in_place_of_a_move_and_only_when_it_is_worth_that(gym):
    gym("bag gary hyper-potion 1")
    assert lines(gym)[0].startswith("use 6 jab")
    gym("hit 6 35")
    assert lines(gym, "auto") == ["use 5 hyper-potion 6"]


def test_a_trainer_commands_two(gym):
    gym("send 7; send 8")
    assert len(lines(gym, "auto")) == 2


@pytest.mark.parametrize(
    ("move", "out", "held"),
    # A 40 ft cone holds 4 and an 80 ft line 3, but never more than half of those who are out.
    [("flamethrower", 8, 4), ("flamethrower", 3, 2), ("hyper-beam", 8, 3), ("ember", 8, 1)],
)
def test_an_area_holds_so_many_opponents_and_no_ally(site_2024, move, out, held):
    site_2024("trainer Ann lv=20 init=1", *(pokemon(f"P{name}", "tackle", owner="ann") for name in "abcdefgh"[:out]))
    site_2024(*(f"send {number}" for number in range(3, out + 2)), pokemon("V", "tackle", init=0))
    targets = lines(sharp(site_2024, move))[0].split()[-1].split(",")
    assert len(targets) == held
    assert {int(one) for one in targets} <= set(range(2, out + 2))
