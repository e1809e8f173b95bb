"""What follows from playing a line again for a reaction or a save, and from rules that meet in one pipeline."""

import pytest

from rules.poke5e.engine.effects.effect import Effect
from rules.poke5e.engine.reactions.keeping import MOST_LINES
from tests import stand_ins
from tests.rules.poke5e.battle.conftest import BODY, begin
from tests.rules.poke5e.battle.inventing import give_to_ann, hp

SPARK = "use 1 spark 2 roll=15 damage=4"
"""6 Fire damage before types."""


@pytest.fixture
def duel(gm):
    """As the real one, on stand-ins, and with a third row."""
    shield = {"time": "1 reaction", "duration": "instantaneous"}
    stand_ins.install(gm.home, {"protect": shield, "endure": shield})
    begin(gm)(f"add rattata name=W init=5 types=normal {BODY}")
    gm("define move Spark type=fire damage=1d6 attack=ranged; define move Flurry damage=1d4 attacks=4")
    gm('define move Siphon type=normal damage=1d6 save=con saved=half text="Half the damage is restored to the user."')
    gm("set 1 moves=spark,flurry,siphon; set 2 moves=protect,endure,substitute")
    return gm


@pytest.mark.parametrize("later", ["hit 3 5", "hit 1 5", "scene rain", "add pidgey hp=5", "undo W"])
def test_a_later_line_elsewhere_leaves_protect_open_and_is_kept(duel, later):
    duel(f"note 3 W is wary; {SPARK}; {later}")
    others = [duel.row(row) for row in (1, 3)], duel.state("scene"), len(duel.table.combatants)
    duel.restart()

    duel("use 2 protect")

    assert hp(duel, 2) == [100]
    assert ([duel.row(row) for row in (1, 3)], duel.state("scene"), len(duel.table.combatants)) == others


def test_a_later_line_on_its_target_closes_a_move(duel):
    duel(f"{SPARK}; hit 2 1")

    assert "no move just now" in duel.refusal("use 2 protect")


def test_a_reaction_goes_with_its_own_move_and_not_to_an_earlier_one(duel):
    duel(f"{SPARK}; use 1 spark 2 roll=16 damage=1; use 2 protect; undo roll=16")

    assert hp(duel, 2) == [94]
    assert duel.row(2, "spent") == ()


@pytest.mark.parametrize("status", ["poisoned", "ache tick=9"])
def test_endure_answers_damage_as_a_turn_ends(duel, status):
    duel(f"set 2 hp=2; status 2 {status} !; next")
    assert "(use 2 endure)" in duel("next").text

    duel("use 2 endure")

    assert duel.row(2, "hp", "fainted") == (1, False)
    assert "faint" not in duel("recap").text.lower()


def test_a_berry_answers_an_abilitys_damage_to_the_attacker(duel):
    duel("set 2 ability=static; set 1 item=wacan-berry; use 1 struggle 2 roll=15 dice=4; use 1 wacan-berry")

    assert hp(duel, 1, 2) == [100 - 3 // 2, 96]


def test_saves_that_come_later_leave_the_table_that_they_would_have_at_once(duel):
    give_to_ann(duel, "2,3")
    duel("send 3; use 1 siphon 2,3 damage=3 theirs=2,3")
    at_once = [duel.row(row) for row in (1, 2, 3)]

    duel("undo; use 1 siphon 2,3 damage=3; check 3 3; check 2 2")

    assert [duel.row(row) for row in (1, 2, 3)] == at_once
    assert hp(duel, 1, 2, 3) == [100 + (5 + 5) // 2, 95, 95]


@pytest.mark.parametrize(
    ("between", "left"),
    [("set 2 hp=30", 25), ("temp 2 3", 98), ("hit 2 7", 88), ("set 2 con=20", 98), ("status 2 lucky saves=+3", 98)],
)
def test_a_line_about_a_row_that_has_yet_to_save_comes_before_the_move(duel, between, left):
    """5 damage, or 2 on a save. 8 + 2 is 3 short of DC 13."""
    give_to_ann(duel, 2)
    duel("use 1 siphon 2 damage=3")

    assert "Siphon" not in duel(between).text
    assert "settled again" not in duel("check 2 8").text
    assert hp(duel, 2) == [left]


def test_a_correction_that_leaves_no_save_to_make_settles_the_move(duel):
    give_to_ann(duel, 2)
    duel("use 1 siphon 2 damage=3")

    assert "takes nothing" in duel("set 2 types=ghost").text
    assert (hp(duel, 2), duel.state("due")) == ([100], {})


def test_a_row_that_has_yet_to_save_can_still_answer_after_a_line_about_it(duel):
    give_to_ann(duel, 2)
    duel("set 2 hp=1; use 1 siphon 2 damage=3; heal 2 3")

    assert "(use 2 endure)" in duel("check 2 2").text
    duel("use 2 endure")

    assert hp(duel, 2) == [1]


def test_a_line_on_one_target_leaves_the_others_their_reactions(duel):
    duel("set 3 moves=protect; use 1 siphon 2,3 damage=3 theirs=2,2; hit 3 1; use 2 protect")

    assert hp(duel, 2, 3) == [100, 94]
    assert "no move just now" in duel.refusal("use 3 protect")


def test_a_row_that_faints_before_its_save_is_said_to_drop_it(duel):
    give_to_ann(duel, 2)
    duel("use 1 siphon 2 damage=3")

    assert "save against Siphon is dropped" in duel("faint 2").text


def test_a_save_that_a_faint_dropped_is_owed_again_if_the_faint_is_taken_back(duel):
    give_to_ann(duel, 2)
    duel("set 2 hp=60 legendary=3; use 1 siphon 2 damage=3; hit 2 70 water; use 2 legendary-resistance; check 2 2")

    assert hp(duel, 2) == [60 - 70 // 2 - 5]


def test_a_status_given_before_the_save_ends_with_the_faint(duel):
    give_to_ann(duel, 2)
    duel("set 2 hp=3; use 1 siphon 2 damage=3; status 2 burned; check 2 2")

    assert (hp(duel, 2), duel.statuses(2)) == ([0], [])


def test_a_move_is_taken_back_if_the_save_before_it_faints_its_user(duel):
    give_to_ann(duel, 2)
    duel("set 2 hp=3 moves=spark; use 1 siphon 2 damage=3; use 2 spark 3 roll=15 damage=4")

    assert "V's Spark can no longer happen" in duel("check 2 2").text
    assert hp(duel, 2, 3) == [0, 100]


@pytest.mark.parametrize(("die", "catches"), [(1, 0), (6, 0), (20, 1)])
def test_a_recap_counts_a_throw_once_and_as_it_turned_out(duel, die, catches):
    """The drain lifts U from a third of its HP to over half, and so its DC by 5."""
    give_to_ann(duel, 2)
    duel("set ann lv=10 handling=0 bag=poke:5; set 1 hp=5/12 sr=1; use 1 siphon 2 damage=6")
    dc = duel.preview("ball 1 poke", "target")

    duel(f"set ann handling={dc - 6}; ball 1 poke {die}; check 2 2")

    recap = duel("recap").text
    assert ("Poké Ball ×1" in recap, recap.count("catches")) == (True, catches)
    assert duel.row("ann", "bag") == {"poke": 4}


def test_the_gms_modifier_stays_with_a_save_that_is_played_again(duel):
    give_to_ann(duel, "2,3")
    duel("send 3; use 1 siphon 2,3 damage=4; check 2 6 mod=5; check 3 6")

    assert hp(duel, 2, 3) == [97, 94]


def test_a_save_holds_up_another_encounter_and_too_many_lines(duel):
    give_to_ann(duel, 2)
    duel("use 1 siphon 2")
    assert "type check 2" in duel.refusal("encounter Cave")
    duel(*["hit 3 1"] * (MOST_LINES - 1))

    assert "type check 2" in duel.refusal("hit 3 1")
    duel("check 2 20")
    assert hp(duel, 3) == [100 - (MOST_LINES - 1)]


def test_separate_attacks_are_shared_as_their_targets_are_named(duel):
    duel("use 1 flurry 2,2,2,3 roll=15,15,15,15 damage=1,1,1,1")

    assert hp(duel, 2, 3) == [100 - 3 * 3, 100 - 3]


@pytest.mark.parametrize(("line", "told"), [("use 1 flurry 2,2,3", "each of its 4"), ("use 1 spark 2,2", "each once")])
def test_a_target_is_named_twice_only_to_share_out_every_attack(duel, line, told):
    assert told in duel.refusal(line)


@pytest.mark.parametrize(("types", "dealt"), [("grass", 6), ("normal", 0)])
def test_wonder_guard_knows_its_own_weakness_behind_a_typeless_shield(duel, types, dealt):
    duel(f"set 2 types={types} ability=wonder-guard; use 2 substitute")

    assert duel.result(SPARK, "dealt") == dealt


@pytest.mark.parametrize(
    ("ability", "told"), [("filter", "by Filter"), ("prism-armor", "for Prism Armor"), ("wonder-guard", "×2")]
)
def test_a_weakness_from_tar_shot_is_one_for_every_ability(duel, ability, told):
    duel(f"set 2 ability={ability}; status 2 tar-shot")

    assert told in duel(f"{SPARK} dice=4").text


def test_an_ability_that_is_suppressed_suppresses_nothing(duel):
    duel("set 1 ability=klutz item=wide-lens")
    assert duel.preview(SPARK, "to_hit") == 5

    duel("set 3 ability=neutralizing-gas")

    assert duel.preview(SPARK, "to_hit") == 6


def test_a_preview_gives_no_chance_of_a_faint_that_a_zone_would_belie(duel):
    duel("set 1 moves=halo-song; use 1 halo-song 2")

    assert duel.preview("use 1 halo-song 3 pick=enters", "faint_chance") is None


def test_a_reaction_that_failed_stays_spent_when_the_save_then_passes(duel):
    give_to_ann(duel, 2)
    duel(f"define move Glower save=wis status=prone; set 1 moves=spark,glower; {SPARK}; use 2 protect; next; next")
    left = duel.row(2, "pp")["protect"]

    duel("use 1 glower 2; use 2 protect roll=2; check 2 20")

    assert (duel.row(2, "pp")["protect"], duel.statuses(2)) == (left - 1, [])


def test_a_retort_stays_when_the_save_against_its_cause_comes_in(duel):
    give_to_ann(duel, 2)
    duel("define move Glower save=wis status=prone; set 1 moves=glower; set 2 moves=encore")

    duel("use 1 glower 2; use 2 encore theirs=1; check 2 20")

    assert "encore" in duel.row(1, "effects")


def test_a_focus_sash_meets_only_the_first_of_two_blasts(duel):
    duel("define move Twice type=normal damage=1d6 save=dex attacks=2; set 1 moves=twice; set 2 hp=4 item=focus-sash")

    duel("use 1 twice 2 theirs=1,1 damage=6,6")

    assert duel.row(2, "hp", "fainted") == (0, True)


def test_an_effect_does_not_outlive_concentration_that_ended_while_its_fight_was_parked(invent):
    invent.charm("Daze", Effect(attack=-1), concentration=True)
    give_to_ann(invent.gm, 1)
    invent.gm("use 1 daze 2")
    assert "daze" in invent.gm.row(2, "effects")

    invent.gm("encounter Cave", 'encounter "Encounter 1"')

    assert "daze" not in invent.gm.row(2, "effects")
