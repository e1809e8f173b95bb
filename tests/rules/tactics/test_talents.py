"""`auto` and a rehearsal count talents, and spend the limited ones where that pays."""

import pytest

from rules.common.suggestions import actions_of
from rules.tactics.keeping import book_for
from rules.tactics.rehearsal import Rehearsal
from rules.tactics.survey import survey
from rules.tactics.worth import Book
from tests.rules.tactics.conftest import MOVES, lines, pokemon
from tests.training import Coach

SCORES = "str=14 dex=14 con=14 int=14 wis=14 cha=14"


def duel(gm, gary, moves="jab", hp="200", game="5e"):
    """Ann (1) with Ace (2), against Gary (3) with U (4), whose turn it is."""
    gm(f"new duel {game}", *(f"define move {move}" for move in MOVES))
    gm(f"trainer Ann lv=5 init=1 {SCORES}", pokemon("Ace", hp="40", owner="ann"))
    gm(f"trainer Gary foe init=20 {SCORES} {gary}", pokemon("U", moves, hp, owner="gary"), "next")
    return gm


def on_the_sketches(play, user, target):
    book = Book(play)
    options = book.at(book.setting(play), book.see(user), book.see(target))
    return {one.id: pytest.approx(one.mean * one.prospect.goes_ahead) for one in options if not one.picked[1]}


@pytest.mark.parametrize("game", ["5e", "5e-2018"])
def test_whatever_the_talents_a_sketch_has_the_real_figures(gm, game):
    duel(gm, "lv=5", "jab,splashy,gale", game=game)
    gm("set 2 moves=jab,splashy,gale types=water; set 4 types=normal; scene forest", pokemon("V", owner="gary"))
    seen = set()
    for seed in range(0, 10, 2):
        for line in Coach(gm.workspace, seed).training():
            gm(line)
        play = gm.workspace.draft()
        for user, target in ((play.table.get(2), play.table.get(4)), (play.table.get(4), play.table.get(2))):
            real = {one.id: one.outlook().mean for one in actions_of(play, user, target)}
            assert real == on_the_sketches(play, user, target)
            seen.add(real["jab"])
        gm("set 1,2,3,4,5 feats= !")
    assert len(seen) > 3


def test_a_threat_counts_its_trainers_path_and_its_disobedience(gm):
    """An Ace Trainer's Jab hits on 6 to 19 for 6.5, and on 20 for 10."""

    def threat():
        play = gm.workspace.draft()
        play.shelf = shelf
        book = book_for(play)
        return book.threat(book.see(play.table.get(4)).bare, (book.see(play.table.get(2)).bare,))

    shelf = {}
    duel(gm, "lv=5")
    assert threat() == pytest.approx((13 * 5.5 + 9) / 20)
    gm("set gary path=ace-trainer")
    assert threat() == pytest.approx((14 * 6.5 + 10) / 20)
    gm("set 4 bond=-3")
    assert threat() == pytest.approx((14 * 6.5 + 10) / 40)


def test_a_partner_in_its_ball_gives_its_type(gm):
    duel(gm, "lv=15 path=ranger", "jab,splashy")
    gm(pokemon("V", owner="gary", types="water"), "set gary choice.partners=5")
    assert lines(gm) == ["use 4 splashy 2"]


def test_a_use_or_a_potion_that_is_spent_plans_nothing_again(gm):
    duel(gm, "lv=5 path=grunt bag=potion:2", hp="100/200")
    book = Book(gm.workspace.draft())
    setting = book.setting(gm.workspace.draft())
    gm("use gary dark-advantage 4; use gary potion 4")
    assert (book.setting(gm.workspace.draft()), book.backers_of(gm.workspace.draft())) == (setting, book.backers)


def test_return_goes_by_a_typed_bond(site_2024):
    site_2024("trainer Ann lv=5; add rattata owner=ann; trainer Gary foe lv=5 init=30")
    site_2024("add eevee owner=gary moves=return bond=2; init ann 1; next")
    assert lines(site_2024)[0] == "use 4 return 2"


def test_no_gamble_is_tried_on_a_move_whose_damage_comes_later(site_2018):
    site_2018("trainer Ann lv=5; add rattata owner=ann; add jirachi moves=doom-desire feats=ranged-master init=30")
    site_2018("init ann 1; next")
    assert "pick" not in str(lines(site_2018))


def test_a_gamble_is_taken_where_the_odds_are_for_it(gm):
    """Against AC 12 it is 9/20 of 15.5 for 14/20 of 5.5. Against 20 only a critical would hit."""
    duel(gm, "lv=5", game="5e-2018")("set 4 feats=melee-master; set 2 hp=200/200")
    assert lines(gm) == ["use 4 jab 2 pick=melee-master"]
    gm("set 2 ac=20")
    assert lines(gm) == ["use 4 jab 2"]


def answers(gm, line):
    gm(line)
    return [one for one in lines(gm) if one.startswith("use 3")]


def test_points_are_spent_on_a_blow_that_is_worth_them(gm):
    """A fresh Grunt's 5 points are worth a quarter of U's 40 HP, which is 2 HP each."""
    duel(gm, "lv=5 path=grunt", hp="40")(pokemon("V", init=0))
    assert answers(gm, "use 2 jab 4 roll=7 damage=2") == ["use 3 sabotage 4"]
    assert answers(gm, "undo; use 2 jab 4 roll=11 damage=2") == []
    assert answers(gm, "undo; set 4 hp=4; use 2 jab 4 roll=11 damage=2") == ["use 3 sabotage 4"]


def test_a_die_is_spent_on_a_near_miss_and_not_on_a_long_shot(gm):
    duel(gm, "lv=5 path=ace-trainer", "maul")
    assert answers(gm, "use 4 maul 2 roll=4") == ["use 3 battle-master 4 pick=attack"]
    assert answers(gm, "undo; use 4 maul 2 roll=1") == []


def test_more_points_go_on_healing_while_each_pays(gm):
    """Each d4 is taken to be 3, and 8 HP are still lacking."""
    duel(gm, "lv=5 path=tactician", "mend", "20/40")
    assert answers(gm, "use 4 mend damage=10") == ["use 3 tactician 4 pick=3"]
    assert answers(gm, "undo; set 4 hp=380/400; use 4 mend damage=10") == []


def test_a_flinch_is_made_a_stun(gm):
    duel(gm, "lv=15 path=grunt")("define move Boo type=normal attack=melee status=flinched; set 4 moves=boo hp=40/40")
    assert answers(gm, "use 4 boo 2 roll=15") == ["use 3 nefarious-stagger 2"]


def test_nobody_is_spared_unasked(gm):
    duel(gm, "lv=9 path=pokemon-collector")(pokemon("Bud", owner="ann"), "set 2 hp=1")
    assert "disciplined-strikes" in gm("use 4 jab 2 roll=15").text
    assert "disciplined-strikes" not in str(lines(gm))


def test_a_treat_for_a_bonus_action_comes_before_the_move_and_is_not_wasted(gm):
    duel(gm, "lv=5 path=nurse", hp="38/40")
    assert lines(gm) == ["use 4 jab 2"]
    gm("hit 4 20")
    assert lines(gm) == ["use 3 pokechef 4", "use 4 jab 2"]
    gm("set gary uses.pokechef=0")
    assert lines(gm) == ["use 4 jab 2"]


def test_healing_that_takes_the_action_must_be_worth_a_move(gm):
    duel(gm, "lv=5 path=nurse", hp="30/40", game="5e-2018")
    assert lines(gm) == ["use 4 jab 2"]
    gm("hit 4 25")
    assert lines(gm) == ["use 3 pure-heart 4"]


@pytest.mark.parametrize(
    ("gary", "game", "line"),
    [
        ("lv=15 path=guru", "5e", "use 3 spirit pick=damage"),
        ("lv=9 path=poke-mentor", "5e", "use 3 cheerleader pick=damage"),
        ("lv=15 path=researcher", "5e-2018", "use 3 professor"),
        ("lv=15 path=commander", "5e-2018", "use 3 were-a-team"),
    ],
)
def test_a_boost_comes_before_the_move_once(gm, gary, game, line):
    duel(gm, gary, game=game)("set 2 hp=200/200")
    assert lines(gm) == [line, "use 4 jab 2"]
    assert "for its effect" in gm("preview auto").text
    gm(line)
    assert lines(gm) == ["use 4 jab 2"]


def test_a_switch_is_made_by_a_feature_that_leaves_the_action(gm):
    duel(gm, "lv=15 path=ace-trainer", game="5e-2018")(pokemon("V", "splashy", owner="gary"), "set 2 types=ghost,fire")
    assert lines(gm)[:2] == ["use 3 rapid-switching 5", "use 5 splashy 2"]


def test_a_feature_whose_score_is_missing_is_passed_over_and_named(gm):
    duel(gm, "lv=15 path=guru")("set gary wis=")
    assert lines(gm) == ["use 4 jab 2"]
    assert "Gary's Spirit is not counted in full, as Gary has no wis." in survey(gm.workspace.draft()).left_out


def test_it_stops_once_for_a_players_talent(gm):
    duel(gm, "lv=5")("set ann lv=20 path=grunt; set 2 ac=7")
    gm.workspace.rng.seed(1)
    reply = gm("auto")
    assert (reply.result["stopped"], "use 1 sabotage 2" in reply.text) == ("reaction", True)
    assert gm.result("auto", "turns", "stopped") == ([], "turn")


def test_an_offer_that_was_declined_does_not_stop_it_at_the_next_step(gm):
    duel(gm, "lv=5")("set ann lv=9 path=grunt; status 4 prone")
    assert "sinister-dodge" in gm("hit 2 4 fire").text
    assert lines(gm, "auto")[1:] == ["use 4 jab 2"]


def test_a_rehearsal_spends_the_partys_talents(gm):
    """Only a natural 20 gets past a Grunt who has points enough, and U faints in a few rounds."""

    def hp_lost():
        rehearsal = Rehearsal(gm.workspace.draft())
        return sum(rehearsal.run(1, number).hp_lost for number in range(12))

    duel(gm, "lv=5", "maul", "8")
    without = hp_lost()
    gm("set ann lv=20 path=grunt")
    assert hp_lost() < without / 2
