"""A reaction settles the move that it answers again, with the dice that still apply. Here V answers U."""

import pytest

from rules.poke5e.engine import on
from rules.poke5e.engine.changes.consequences import summons, target_gets, target_is, user_gets
from rules.poke5e.engine.changes.damage import hurt
from rules.poke5e.engine.changes.giving import THIS_MOVE
from rules.poke5e.engine.effects.effect import Effect
from rules.poke5e.engine.effects.rule import Reaction, Rule
from rules.poke5e.engine.records.harm import Harm, Origin
from rules.poke5e.vocabulary.consequences import takes
from tests.rules.poke5e.battle.conftest import BODY
from tests.rules.poke5e.battle.inventing import GALE, JAB, give_to_ann, hp, load

FIRST = Reaction(lambda who, outcome: outcome.strike.user.name == "U" != who.name, before=True)
HALVED = Effect(on.defending(lambda me, harm: harm.halve()))


def does(**changes):
    return lambda outcome: [setattr(outcome.use, name, value) for name, value in changes.items()]


def draws_it(outcome):
    outcome.use.redirects = (outcome.user.key,)


@pytest.fixture
def reaction(invent):
    def define(name, fields="", **rule):
        invent.move(name, f"{fields} time=reaction", Rule(reaction=FIRST, **rule))

    define("Duck", aims="self", then=user_gets(HALVED, THIS_MOVE))
    define("Hush", then=does(stops="it is hushed"))
    return define


def test_the_trackers_own_dice_stand_and_pp_is_spent_once(gm, reaction):
    load(gm, 15, 10)
    assert "V's Duck (use 2 duck)" in gm("use 1 jab 2").text
    gm("use 2 duck")

    assert (hp(gm, 2), gm.row(1, "pp")["jab"], gm.row(2, "effects")) == ([100 - 12 // 2], 98, {})


def test_a_move_that_is_stopped_still_costs_its_pp(gm, reaction):
    assert "Jab fails: it is hushed." in gm(f"{JAB}; use 2 hush").text
    assert (hp(gm, 2), gm.row(1, "pp")["jab"]) == ([100], 98)


def test_a_faint_is_taken_back(gm, reaction):
    gm(f"set 2 hp=5/200; status 2 poisoned; {JAB}")

    assert "Taken back: V faints" in gm("use 2 duck").text
    assert (gm.row(2, "hp", "fainted"), gm.statuses(2)) == ((1, False), ["poisoned"])


def test_one_that_never_fainted_is_not_said_to_be_back_up(gm, reaction):
    assert "back up" not in gm(f"{JAB}; use 2 duck").text


def test_weather_that_it_brought_is_taken_back(gm, invent, reaction):
    invent.move("Drizzle", rule=Rule(aims="field", then=summons("rain")), rounds=1)
    invent.move("Dazzle", rule=Rule(aims="field", then=summons("sun")), rounds=1)
    gm("use 1 dazzle; use 1 drizzle; use 2 hush")
    assert gm.state("scene") == ("sun",)

    gm("next; next")
    assert gm.state("scene") == ()


def test_disadvantage_adds_only_the_second_die(gm, reaction):
    reaction("Glare", on_hit=target_gets(Effect(attack_edge="disadvantage"), THIS_MOVE))
    gm(f"{JAB}; use 2 glare roll=7")
    assert hp(gm, 2) == [92]

    gm(f"{JAB}; use 2 glare roll=6")
    assert hp(gm, 2) == [92]


def test_a_critical_that_is_lost_asks_for_the_plain_dice(gm, reaction):
    plain = Effect(on.attacked(lambda me, strike: strike.never_critical()))
    reaction("Chant", aims="self", then=user_gets(plain, THIS_MOVE))
    gm("use 1 jab 2 roll=20 damage=20")

    assert "The dice that count are 1d12" in gm.refusal("use 2 chant")
    assert (gm("use 2 chant damage=9") and hp(gm, 2)) == [89]


def test_a_real_sum_is_the_first_of_two_when_a_reaction_adds_a_roll(gm, reaction):
    reaction("Scald", on_hit=target_is("burned"))
    gm(JAB)
    load(gm, 2)
    gm("use 2 scald")

    assert hp(gm, 2) == [100 - (2 + 2)]


@pytest.mark.parametrize(("status", "left"), [("asleep", 100), ("prone", 92)])
def test_a_user_that_can_no_longer_act_does_not(gm, reaction, status, left):
    reaction("Trip", on_hit=target_is(status))
    gm(f"{JAB}; use 2 trip roll=15")

    assert hp(gm, 2) == [left]


def test_a_blow_that_comes_first_and_faints_stops_the_move(gm, reaction):
    reaction("Counter", "damage=1d6")
    gm(f"set 1 hp=3/200; {JAB}; use 2 counter roll=15 damage=1")

    assert hp(gm, 1, 2) == [0, 100]


def test_a_user_that_was_overruled_to_act_asleep_still_does(gm, reaction):
    gm(f"status 1 asleep; {JAB} !; use 2 duck")

    assert hp(gm, 2) == [96]


@pytest.mark.parametrize(("tags", "left"), [((), [100, 92]), (("unswerving",), [92, 100])])
def test_a_move_can_be_drawn_to_another_unless_it_never_swerves(gm, invent, reaction, tags, left):
    reaction("Lure", then=draws_it)
    invent.put(1, Effect(tags=tags))
    gm(f"add rattata name=W types=normal moves=lure {BODY}; {JAB}; use 3 lure")

    assert hp(gm, 2, 3) == left


def test_the_last_to_draw_a_move_gets_it(gm, reaction):
    reaction("Lure", then=draws_it)
    gm(f"add rattata name=W types=normal moves=lure {BODY}; {JAB}; use 3 lure; use 2 lure")

    assert hp(gm, 2, 3) == [92, 100]


def test_a_stolen_move_is_the_thiefs_and_costs_it_nothing_more(gm, invent, reaction):
    reaction("Filch", then=does(stops="it is stolen", steals=True))
    invent.move("Brace", rule=Rule(aims="self", then=user_gets(Effect(ac=2))))
    gm("use 1 brace; use 2 filch")

    assert [gm.row(row, "ac") for row in (1, 2)] == [12, 14]
    assert [gm.row(row, "pp")["brace"] for row in (1, 2)] == [9, 10]
    assert gm.row(2, "spent") == ("reaction",)


def test_two_reactions_both_count_and_each_is_used_once(gm, reaction):
    by_what_it_saw = Effect(on.defending(lambda me, harm: harm.reduce(me.state.power)))
    quarter = user_gets(by_what_it_saw, THIS_MOVE, power=lambda outcome: outcome.use.answering[0].dealt // 4)
    reaction("Roll", aims="self", then=quarter)
    reaction("Glare", on_hit=target_gets(Effect(damage=-2), THIS_MOVE))
    gm("use 1 jab 2 roll=15 damage=12; use 2 duck; use 2 roll")
    assert hp(gm, 2) == [100 - (7 - 7 // 4)]

    gm("use 2 glare")
    assert hp(gm, 2) == [100 - (6 - 7 // 4)]
    assert "already answered" in gm.refusal("use 2 duck")


def test_a_reaction_before_a_players_save_still_counts_after_it(gm, reaction):
    give_to_ann(gm, 2)
    gm(f"{GALE}; use 2 duck")
    assert (hp(gm, 2), gm.dues()) == ([100], ["save:2"])

    gm("check 2 10")
    assert (hp(gm, 2), gm.row(2, "effects"), gm.dues()) == ([100 - 9 // 2], {}, [])


def test_a_reaction_after_a_players_save_does_not_ask_for_it_again(gm, reaction):
    give_to_ann(gm, 2)
    assert "use 2 duck" in gm(f"{GALE}; check 2 11").text
    gm.restart()
    gm("use 2 duck")

    assert (hp(gm, 2), gm.dues()) == ([100 - 9 // 2 // 2], [])


@pytest.mark.parametrize(("face", "left"), [(10, 100), (11, 92)])
def test_a_players_save_against_a_reaction_settles_both_again(gm, reaction, face, left):
    reaction("Plead", "save=wis", on_failed_save=does(stops="it relents"))
    give_to_ann(gm, 1)
    gm(f"{JAB}; use 2 plead")
    assert (hp(gm, 2), gm.dues()) == ([92], ["save:1"])

    assert gm.result(f"check 1 {face}", "success") is (face == 11)
    assert (hp(gm, 2), gm.dues(), gm.row(2, "pp")["plead"]) == ([left], [], 9)


def test_what_a_reaction_leaves_to_the_gm_is_said(gm, reaction):
    reaction(
        "Shove", then=lambda outcome: outcome.battle.leave(f"Push {outcome.target.name} back."), traits=("partial",)
    )

    assert "Left to you: Push U back." in gm(f"{JAB}; use 2 shove").text


@pytest.mark.parametrize("line", ["next", "hit 2 1"])
def test_the_chance_to_react_passes(gm, reaction, line):
    gm(f"{JAB}; {line}")

    assert "no move just now" in gm.refusal("use 2 duck")


@pytest.mark.parametrize(("answer", "left"), [("shield", [100 - 4, 96]), ("hush", [100, 100])])
def test_a_retort_follows_the_move_that_provoked_it_when_that_is_settled_again(gm, invent, reaction, answer, left):
    when_hurt = Reaction(lambda who, outcome: outcome.dealt and who.key == outcome.strike.target.key)
    invent.move(
        "Avenge",
        "time=reaction",
        Rule(reaction=when_hurt, on_hit=takes("target", lambda one: one.use.answering[0].dealt)),
    )
    reaction("Shield", on_hit=target_gets(Effect(damage=-4), THIS_MOVE))
    gm(f"set 1,2 moves=jab,avenge; add rattata name=W moves={answer} {BODY}; {JAB}; use 2 avenge")
    assert hp(gm, 1, 2) == [92, 92]

    gm(f"use 3 {answer} 1")
    assert hp(gm, 1, 2) == left


def test_a_bystander_that_a_players_save_changed_is_put_back_too(gm, invent, reaction):
    def splashes(outcome):
        splash = Harm(Origin.LINGERING, outcome.use.play.table.combatants[bystander], "")
        hurt(outcome.battle, splash, outcome.dealt, "the splash")

    gm(f"add rattata name=W {BODY}")
    bystander = next(key for key, who in gm.table.combatants.items() if who.name == "W")
    invent.move("Splash", "damage=2d6 save=dex", Rule(on_failed_save=splashes))
    give_to_ann(gm, 2)
    gm("use 1 splash 2 damage=7; check 2 1; use 2 duck")

    assert hp(gm, 2, 3) == [96, 96]
