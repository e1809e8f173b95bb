"""A trainer's levels, and their sheet taken out and loaded again."""

import pytest

from rules.poke5e.engine.effects.talents import every_talent
from rules.poke5e.growth.fields.choices import questions
from tests.rules.poke5e.talents.conftest import BODY, SCORES

RULES = {"2024": "5e", "2018": "5e-2018"}


def dues_by_level(gm, top=20):
    found = {}
    for level in range(gm.row(1, "lv") + 1, top + 1):
        gm("level 1")
        if dues := gm.dues():
            found[level] = dues, gm.row(1, "points")
            gm("set 1 points=0")
        if "choice:1" in dues:
            gm("set 1 choice.tactical-mastery=dex")
    return found


def test_a_trainer_with_a_path_is_walked_through_points_and_choices(gm):
    gm(f"trainer Ann lv=1 path=ace-trainer {SCORES}")

    assert dues_by_level(gm) == {**dict.fromkeys((4, 8, 12, 16, 19), (["points:1"], 2)), 9: (["choice:1"], 0)}


def test_nothing_is_due_for_a_trainer_with_no_path(gm):
    gm(f"trainer Ann lv=1 {SCORES}")

    assert dues_by_level(gm) == {}


def test_a_level_says_what_it_brings(gm):
    gm(f"trainer Ann lv=1 {SCORES}")

    assert "set 1 path=" in gm("level 1").text
    assert "gains Dark Advantage. 3 points" in gm("set 1 lv=4 path=grunt; level 1").text
    assert "specializations=+" in gm("level 1; level 1").text
    gm("level 1; set 1 wis=+1")
    assert gm.row(1, "points") == 1


def choose_everything(gm, number):
    play = gm.workspace.draft()
    who = play.table.numbered(str(number))
    for one in questions(play, who).values():
        if one.is_open:
            gm(str(one.line(who, one.choosing.options(play, who)[-1])))
            choose_everything(gm, number)
            return


def spend_one_of_each(gm, number):
    if uses := gm.row(number, "uses"):
        gm(f"set {number} {' '.join(f'uses.{id}=-1' for id in uses)}")


@pytest.mark.parametrize(("year", "suffix"), [("2024", "md"), ("2018", "csv")])
def test_a_sheet_carries_every_path_with_feats_bond_choices_and_spent_uses(gm, tmp_path, year, suffix):
    paths = every_talent(year, "path")
    assert len(paths) == 13
    for path in paths:
        gm(f"new {path.id}{year} {RULES[year]}")
        gm(f"trainer Ann lv=20 hp=90 {SCORES} path={path.id} specs=fire,dragon,dragon origin=galarian feats=lucky")
        gm(f"add rattata name=U owner=ann {BODY.replace('moves=jab,gale', '')}; add pidgey owner=ann lv=12 hp=40 ac=11")
        gm("set 2 feats=ac-up,ac-up,terrain-adept,tough bond=3; set 3 bond=-2; set 1 feats=+tough")
        for number in (1, 2):
            choose_everything(gm, number)
            spend_one_of_each(gm, number)
        gm(f"write 1 {tmp_path}/{path.id}.{suffix}")
        written = gm.result("show party", "combatants")

        gm(f"new {path.id}{year}b {RULES[year]}; load {tmp_path}/{path.id}.{suffix}")
        assert gm.result("show party", "combatants") == written, path.id
