"""Choices that a GM would call foolish, a test for each kind. Those on `site_2024` need a real move's rule."""

import pytest

from rules.tactics.rehearsal import Rehearsal
from tests.rules.tactics.conftest import lines, pokemon


def sharp(gm, *args, **fields):
    gm(pokemon("U", *args, init=20, tactics="sharp", **fields), "next")
    return gm


def ann_alone(gm, moves="tackle"):
    """Ann (1) with Ace (2). The next row is 3."""
    gm("trainer Ann lv=5 hp=30 init=1", pokemon("Ace", moves, owner="ann"))
    return gm


@pytest.fixture
def duel(book):
    return ann_alone(book, "maul")


def test_one_that_is_prone_stands_up_first(duel):
    sharp(duel)("status 3 prone")
    assert lines(duel) == ["cure 3 prone", "use 3 jab 2"]


@pytest.mark.parametrize("held", ["status 3 prone; status 3 restrained", "status 3 prone 2"])
def test_one_that_is_kept_down_stays_there(duel, held):
    sharp(duel)(held)
    assert lines(duel) == ["use 3 jab 2"]


def test_a_flier_too_high_to_attack_comes_as_near_as_it_can(site_2024):
    ann_alone(site_2024)("add zubat lv=5 init=20 moves=bite !", "next; fly 3 100 !")
    assert lines(site_2024)[0] == "move 3 0 down=25ft"  # Its flying speed.


@pytest.mark.parametrize(
    ("maneuver", "height", "then"),
    [
        ("poor", 25, ["move 3 4m down=4m"]),  # At 45° each metre down costs 1.5 of its 6.
        ("poor", 4, ["move 3 3m down=3m", "use 3 slap 2"]),
        ("average", 25, ["move 3 0 down=12m"]),
        ("average", 2, ["move 3 3m down=1m", "use 3 slap 2"]),  # It must fly half its Sky, or stall.
    ],
)
def test_a_flier_in_pte_dives_as_its_maneuverability_allows(pte, maneuver, height, then):
    body = "lv=5 hp=50 attack=10 defense=5 speed=10 moves=slap"
    pte("define move Slap ac=2 damage=2d6 type=normal range=melee; trainer Ann lv=5 hp=30 speed=1")
    pte(f"add machop {body} owner=ann", f"add fearow {body} sky=6 maneuver={maneuver} init=20")
    pte(f"fly 3 {height} !; next")
    assert lines(pte) == then


@pytest.mark.parametrize("height", [50, 70])
def test_a_struggle_from_afar_is_put_down_to_the_distance(site_2024, height):
    ann_alone(site_2024)("add zubat lv=5 init=20 moves=bite !", f"next; fly 3 {height} !")
    (turn,) = site_2024.result("preview auto", "turns")
    assert turn["lines"] == ["move 3 0 down=25ft", "use 3 struggle 2"]
    assert turn["why"].endswith("its moves cannot reach")


@pytest.mark.parametrize(("height", "victim"), [(60, 2), (65, 3)])
def test_confusion_forces_a_struggle_only_at_one_in_range(site_2024, height, victim):
    ann_alone(site_2024)("add zubat lv=5 init=20 moves=bite !", f"fly 3 {height} !; status 3 confused; next roll=2")
    assert lines(site_2024) == [f"use 3 struggle {victim}"]
    assert ("use 3 struggle 2" in site_2024.state("due")["struggle:3"]) == (victim == 2)


def test_one_that_is_charmed_goes_for_another(party):
    sharp(party)("set 2 hp=3/200; status 5 charmed by=2")
    assert lines(party) == ["use 5 jab 4"]


def test_instinct_does_not_weaken_one_that_is_about_to_faint(site_2024):
    gm = ann_alone(site_2024)
    gm(pokemon("U", "leer,tackle", init=20), "next; set 2 hp=2/200")
    for _ in range(12):
        assert lines(gm) == ["use 3 tackle 2"]
        gm("next; next")


def test_instinct_does_not_work_itself_up_when_it_is_about_to_faint(site_2024):
    gm = ann_alone(site_2024)
    gm(pokemon("U", "howl,tackle", hp="2/200", init=20), "next")
    for _ in range(12):
        assert lines(gm) == ["use 3 tackle 2"]
        gm("next; next")


@pytest.fixture
def gym(duel):
    """Gary (3) has U (4) out, and V (5) in its ball. Ace's Maul takes about 9 HP a round."""
    duel("trainer Gary foe lv=9 init=20", pokemon("U", hp=60, owner="gary"), pokemon("V", hp=60, owner="gary"), "next")
    return duel


def test_a_potion_that_a_round_would_outdo_is_not_worth_the_action(gym):
    gym("set 2 moves=maul; define move Maul type=normal damage=8d6 attack=melee pp=99; bag gary potion 1; hit 4 40")
    assert lines(gym) == ["use 4 jab 2"]


def test_an_item_that_is_no_medicine_is_left_in_the_bag(gym):
    gym("bag gary x-defense 1; bag gary x-attack 1; hit 4 30")
    assert lines(gym) == ["use 4 jab 2"]


@pytest.mark.parametrize("felled", ["hit 5 60", "faint 5"])
def test_a_trainer_revives(gym, felled):
    gym("bag gary max-revive 1", felled)
    assert gym.result("preview auto", "turns")[0] == {"who": 3, "lines": ["use 3 max-revive 5"], "why": "V has fainted"}


def test_a_trainer_cures_sleep(gym):
    gym("bag gary awakening 1; status 4 asleep")
    assert lines(gym) == ["use 3 awakening 4"]


def test_a_trainer_switches_one_that_has_run_out_of_pp(gym):
    gym("set 4,5 moves=maul")
    assert lines(gym) == ["use 4 maul 2"]
    gym("set 4 pp.maul=0")
    assert lines(gym) == ["send 5 for=4"]


def test_leftovers_are_not_wasted_on_a_scratch(duel):
    sharp(duel, item="leftovers")("hit 3 1")
    assert lines(duel) == ["use 3 jab 2"]
    duel("hit 3 19")
    assert lines(duel) == ["use 3 jab 2", "use 3 leftovers"]


def test_a_boost_that_takes_no_action_comes_before_the_move(duel):
    sharp(duel, item="megalite-stone")("set 3 lv=12")
    assert lines(duel) == ["use 3 megalite-stone", "use 3 jab 2"]


def test_a_boss_spares_its_legendary_uses_until_a_blow_matters(duel):
    sharp(duel, legendary=3)("use 2 maul 3 roll=15 damage=14")  # Resistance would save 8 of the 184 that it has left.
    assert lines(duel) == ["use 3 jab 2"]
    duel("set 3 hp=50; use 2 maul 3 roll=15 damage=14")  # And now of 34.
    assert lines(duel)[0] == "use 3 legendary-resistance"


def test_a_boss_shrugs_off_sleep_but_not_a_tumble(duel):
    duel("define move Trip type=normal save=dex status=prone pp=99; set 2 moves=lull,trip")
    sharp(duel, legendary=3)("use 2 trip 3 theirs=1")
    assert lines(duel) == ["cure 3 prone", "use 3 jab 2"]
    duel("cure 3; use 2 lull 3 theirs=1")
    assert lines(duel)[0] == "use 3 legendary-grit"


@pytest.mark.parametrize(("types", "best"), [("normal", "fighting"), ("grass", "flying")])
def test_each_pick_is_weighed(site_2024, types, best):
    ann_alone(site_2024)(f"set 2 types={types}")
    assert lines(sharp(site_2024, "flying-press")) == [f"use 3 flying-press 2 type={best}"]


def test_a_reason_has_the_figures_of_the_pick(site_2024):
    """Flying is doubled against Grass, as Fighting is against Normal."""
    gm = sharp(ann_alone(site_2024), "flying-press")
    reasons = [gm(f"set 2 types={types}", "preview auto").result["turns"][0]["why"] for types in ("normal", "grass")]
    assert reasons[0] == reasons[1]


def test_of_two_picks_that_would_faint_it_the_harder_is_taken(site_2024):
    ann_alone(site_2024)("set 2 types=grass hp=1/200")
    assert lines(sharp(site_2024, "flying-press")) == ["use 3 flying-press 2 type=flying"]


def test_a_blow_that_seldom_tells_is_not_said_to_do_nothing(duel):
    duel("define move Poke type=normal damage=1d4 attack=melee pp=99; set 2 ac=40")
    assert sharp(duel, "poke").result("preview auto", "turns")[0]["why"] == "its best, at under 1 damage"


@pytest.mark.parametrize("tactics", ["sharp", "instinct"])
def test_a_boost_for_a_bonus_action_comes_before_the_move(site_2024, tactics):
    ann_alone(site_2024)(pokemon("U", "focus-energy,mega-punch", init=20, tactics=tactics), "next")
    assert lines(site_2024) == ["use 3 focus-energy", "use 3 mega-punch 2"]


def test_instinct_does_not_give_up_a_heavy_blow_for_a_slight_guard(site_2024):
    gm = ann_alone(site_2024, "water-gun")
    gm(pokemon("U", "light-screen,flamethrower", init=20, types="dragon"), "next; set 2 types=bug,grass; set 3 lv=10")
    for _ in range(24):
        assert lines(gm) == ["use 3 flamethrower 2"]
        gm("next; next")


def test_weather_is_not_called_down_on_more_friends_than_opponents(site_2024):
    gm = ann_alone(site_2024)
    gm(pokemon("U", "sandstorm", init=20, types="rock"), "next")
    assert lines(gm, "preview auto 3") == ["use 3 sandstorm"]
    gm(*(pokemon(name, init=10) for name in "VW"))
    assert lines(gm, "preview auto 3") == ["use 3 struggle 2"]


def test_a_boost_is_not_prized_for_the_sake_of_one_that_a_blow_would_finish(site_2024):
    gm = ann_alone(site_2024, "mega-punch")
    gm("set 2 hp=5/200 ac=16; trainer Bo lv=5 hp=30 init=1", pokemon("Bud", "pound", owner="bo"))
    assert lines(sharp(gm, "hone-claws,peck")) == ["use 5 peck 2"]


def test_a_boost_that_two_attacks_use_up_is_counted_for_two(site_2024):
    """Advantage twice, if the save is failed, adds less than the attack that is given up for it."""
    assert lines(sharp(ann_alone(site_2024), "sweet-scent,tackle")) == ["use 3 tackle 2"]


def test_a_type_that_the_dice_decide_is_not_picked(site_2024):
    assert lines(sharp(ann_alone(site_2024), "hidden-power")) == ["use 3 hidden-power 2"]


@pytest.mark.parametrize(
    ("moves", "history", "then"),
    [
        ("disable", "use 2 body-slam 3 roll=1", "use 3 disable 2"),
        ("mirror-move,pound", "use 2 body-slam 3 roll=1", "use 3 mirror-move 2"),
        ("payback,bite", "use 2 tackle 3 roll=15", "use 3 payback 2"),
        ("haze", "use 2 screech 3 theirs=1", "use 3 haze"),
        ("psych-up", "use 2 swords-dance", "use 3 psych-up 2"),
        ("topsy-turvy", "use 2 swords-dance", "use 3 topsy-turvy 2"),
    ],
)
def test_a_move_that_goes_by_what_has_happened_is_used_once_it_has(site_2024, moves, history, then):
    gm = sharp(ann_alone(site_2024, "body-slam,tackle,screech,swords-dance"), moves)
    assert then not in lines(gm)
    gm(history)
    assert lines(gm) == [then]


def test_a_guard_for_one_round_is_not_raised_in_place_of_an_attack(site_2024):
    gm = ann_alone(site_2024, "body-slam")
    assert lines(sharp(gm, "defense-curl,tackle", hp="25/200")) == ["use 3 tackle 2"]


def test_confusion_in_2018_counts_as_half_its_moves_lost(site_2018):
    """Over three rounds that is far more of Mega Punch than one Pound deals."""
    gm = ann_alone(site_2018, "mega-punch")
    assert lines(sharp(gm, "confuse-ray,pound")) == ["use 3 confuse-ray 2"]


def test_a_square_is_an_area(site_2024):
    assert lines(sharp(ann_alone(site_2024), "stone-axe")) == ["use 3 stone-axe 2"]


def test_a_choice_does_not_depend_on_what_was_asked_before(site_2024):
    site_2024("trainer Ann lv=8", "add ivysaur lv=8 owner=ann moves=leech-seed,growl,payback,sleep-powder !")
    site_2024("add haunter lv=8 moves=hypnosis,disable,lick,haze !", "add golbat lv=8 moves=supersonic,bite,roost !")
    fresh = [Rehearsal(site_2024.workspace.draft()).run(1, number) for number in range(6)]
    kept = Rehearsal(site_2024.workspace.draft())
    assert [kept.run(1, number) for number in reversed(range(6))] == fresh[::-1]


def test_one_about_to_faint_finishes_an_opponent_sooner_than_weaken_another(site_2024):
    gm = ann_alone(site_2024, "mega-punch")
    gm("trainer Bo lv=5 hp=30 init=1", pokemon("Bud", "mega-punch", hp="3/200", owner="bo"))
    assert lines(sharp(gm, "confuse-ray,tackle", hp="4/200")) == ["use 5 tackle 4"]


def test_a_move_that_needs_an_unchosen_ability_is_passed_over(site_2024):
    site_2024("trainer Ann lv=5 hp=30 init=1", "add lucario owner=ann lv=14")
    site_2024("add wyrdeer lv=14 init=20 moves=role-play,skill-swap,tackle tactics=sharp !", "next")
    assert site_2024.row(2, "ability") is None
    assert lines(site_2024) == ["use 3 tackle 2"]
    assert site_2024.result("rehearse 2", "runs") == 2
