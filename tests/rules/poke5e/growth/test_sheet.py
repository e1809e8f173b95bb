import msgspec
import pytest

from rules.engine.needs import Needs
from rules.poke5e.catching.handling import skill_modifier
from rules.poke5e.sheet import Stats
from rules.poke5e.traits import possible_abilities


def test_a_species_only_ability_needs_no_telling_and_a_choice_is_drawn_for_all_but_the_party(ann):
    ann("add voltmoth owner=ann; add 12 pebblit; add pebblit ability=")

    assert (ann.row(2, "ability"), ann.row(3, "ability"), ann.row(16, "ability")) == (None, "soft-glow", None)
    assert {ann.row(number, "ability") for number in range(4, 16)} == {"gritty", "stony-stare"}
    could_have = {who.number: possible_abilities(who) for who in ann.table.combatants.values()}
    assert (could_have[2], could_have[3], could_have[16]) == (["gritty", "stony-stare"], [], [])


def test_an_ability_or_item_outside_the_data_needs_overruling(ann):
    assert "gritty" in ann.refusal("set 2 ability=grity")
    assert "add !" in ann.refusal("set 2 item=zzzzzz")
    ann('set 2 ability="Night Owl" item="Old Boot" !')

    assert ann.row(2, "ability", "item") == ("night-owl", "old-boot")


@pytest.mark.parametrize(
    ("fields", "name", "bonus"),
    [
        ("note=x", "stealth", 3 + 3),  # The species' own skill: DEX and PB.
        ("note=x", "athletics", -1),
        ("skills=+intimidation", "intimidation", 2 + 3),
        ("skills=+intimidation", "stealth", 3 + 3),
        ("skills=-stealth", "stealth", 3),
        ("skills=arcana", "stealth", 3),
        ("sleight-of-hand=9", "sleight-of-hand", 9),
        ("nature=calm,4", "nature", 4),
    ],
)
def test_a_skill_is_its_score_with_any_proficiency_unless_typed(ann, fields, name, bonus):
    ann(f"set 2 {fields}")
    play = ann.workspace.draft()

    assert skill_modifier(Needs(play), play.table.team(play.table.party_trainers[0])[0], name) == bonus


def test_a_nature_adjusts_what_came_from_the_data_and_gives_it_back(ann):
    ann("set 2 dex=16; set 2 nature=relaxed")  # +1 CON, -1 DEX
    assert (ann.row(2, "scores")["con"], ann.row(2, "scores")["dex"], ann.row(2, "max_hp")) == (13, 16, 34)
    ann("set 2 nature=lonely")  # +1 STR, -1 CON: the modifier falls by 1, at each of 5 levels.
    assert (ann.row(2, "scores")["str"], ann.row(2, "scores")["con"], ann.row(2, "max_hp")) == (9, 11, 29)
    ann("set 2 nature=")
    assert (ann.row(2, "scores")["str"], *ann.row(2, "nature", "max_hp")) == (8, None, 34)


def test_the_order_of_a_nature_and_a_typed_score_does_not_matter(ann):
    ann("add pebblit nature=adamant str=16; add pebblit str=16 nature=adamant")

    assert [(scores["str"], scores["wis"]) for scores in (ann.row(3, "scores"), ann.row(4, "scores"))] == [(16, 9)] * 2


def test_2018_has_natures_of_its_own_and_two_raise_ac(ann_2018):
    ann_2018("set 2 nature=nimble")

    assert (ann_2018.row(2, "ac"), ann_2018.row(2, "scores")["str"]) == (13, 6)
    assert "2018" in ann_2018.refusal("set 2 nature=jolly")


def test_a_trainers_nature_is_only_ever_the_skill(ann):
    assert "skill" in ann.refusal("set 1 nature=jolly")


def test_generate_rolls_natures_and_abilities(ann):
    ann("generate meadow")
    wild = [row for row in ann.state("combatants") if row["side"] == "wild"]

    assert wild
    assert all(row["nature"] and row["ability"] == "soft-glow" for row in wild)


@pytest.mark.parametrize(
    ("lines", "hp"),
    [
        ("set 2 con=16", (44, 44)),  # +2 at each of 5 levels.
        ("hit 2 4; set 2 con=-2", (25, 29)),
        ("set 2 hp=40/50; set 2 con=16", (40, 50)),  # Beside typed HP it is only data entry.
        ("set 2 hp=40/50; set 2 con=+2", (45, 55)),
        ("set 2 hp=40/50; set 2 nature=lonely", (40, 50)),
        ("hit 2 99; set 2 con=+2", (0, 39)),
    ],
)
def test_hp_follows_con(ann, lines, hp):
    ann(lines)

    assert ann.row(2, "hp", "max_hp") == hp


def test_a_move_is_learnt_forgotten_or_swapped_and_the_others_keep_their_pp(ann):
    ann("set 2 pp.jab=1; set 2 moves=+zap,+gale")
    assert "moves=-jab,+mend" in ann.refusal("set 2 moves=+mend")
    ann("set 2 moves=-h,+mend")

    assert ann.row(2, "pp") == {"jab": 1, "zap": 2, "gale": 2, "mend": 2}
    assert "knows" in ann.refusal("set 2 moves=-hum")
    assert "+ or -" in ann.refusal("set 2 moves=jab,+hum")


def test_a_raised_maximum_of_pp_outlasts_other_moves_and_a_rest(ann):
    ann("set 2 pp.jab=1/4; set 2 moves=+zap; rest")

    assert ann.row(2, "pp")["jab"] == 4


def test_money_is_set_or_moved_and_never_owed(ann):
    ann("set 1 money=+500; set 1 money=₽1,200; set 1 money=-200")

    assert ann.row(1, "money") == 1000
    assert "₽1,000" in ann.refusal("set 1 money=-1001")
    assert "trainer" in ann.refusal("set 2 money=5")


def test_temporary_hp_can_be_lowered(ann):
    ann("temp 2 9; set 2 temp=4; set 2 temp=-1")
    assert ann.row(2, "temp_hp") == 3
    ann("set 2 temp=")
    assert ann.row(2, "temp_hp") == 0


def test_a_bag_takes_the_datas_items_by_name_and_others_when_overruled(ann):
    assert "add !" in ann.refusal("bag ann zzz 1")
    ann("bag ann fizz tonic 3; bag ann fizz -1; bag ann old boot 1 !; bag ann old-boot +1; bag ann great ball 2")

    assert ann.row(1, "bag") == {"fizz-tonic": 2, "old-boot": 2, "great": 2}


def test_a_ball_wins_a_prefix_and_a_bag_without_balls_counts_none(ann):
    ann("bag ann fizz-tonic 1; add voltmoth; set 1 handling=0; ball 3 miss")
    ann("bag ann g 1")

    assert ann.row(1, "bag") == {"fizz-tonic": 1, "great": 1}
    assert "no Poké Ball" in ann.refusal("ball 3")


@pytest.mark.parametrize(
    "fields",
    [
        "str=+40",
        "str=-8",
        "str=0",
        "hit-dice=6",
        "hit-dice=d7",
        "points=-1",
        "nature=calm,bold",
        "saves=luck",
        "moves=+",
    ],
)
def test_a_figure_out_of_range_is_refused(ann, fields):
    assert ann.refusal(f"set 2 {fields}").endswith((".", "?"))


def test_help_reads_out_a_species_and_a_nature(ann):
    cobblit = ann.page("help cobblit")

    assert "45 at level 5, its lowest; hit die d8" in cobblit
    assert "Gritty or Stony Stare; hidden: Night Owl" in cobblit
    assert "Cragmaw: level 10, a Gloom Stone; 9 points" in cobblit
    assert "Electric" in ann.page("help pikachu")  # The data lacks it, and the species table has it.
    assert "+1 STR, −1 WIS" in ann.page("help adamant")


@pytest.mark.parametrize("saved", [{"skills": ["juggling"]}, {"modifiers": {"juggling": 2}}])
def test_a_saved_sheet_with_an_unknown_skill_is_not_read(saved):
    with pytest.raises(msgspec.ValidationError, match="juggling is not a skill"):
        msgspec.convert(saved, Stats)
