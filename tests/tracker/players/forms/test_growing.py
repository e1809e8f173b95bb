"""Levels, evolutions, what they leave to choose, and hit dice."""

import pytest

from tests.tracker.players.forms.reading_forms import dice_in, granted, offered


@pytest.fixture
def with_points(ash):
    """Rocky is of a line of three, and so has 2."""
    ash.gm("level rocky")
    return ash


def test_a_level_is_due_with_its_xp_and_takes_the_hit_die(ash):
    assert (ash.buttons("due"), ash.form("level rocky").barred) == ({}, "Rocky has not the XP for it")
    ash.gm("set rocky xp=2000")
    line, before = ash.buttons("due")["Level up"], ash.gm.row("rocky", "max_hp")

    assert (dice_in(ash.form(line)), ash.form(line).barred) == (["Hit die d6"], "")
    granted(ash, f"{line} roll=5")
    assert ash.gm.row("rocky", "lv", "max_hp", "points") == (4, before + 5 + 1, 2)


def test_each_score_is_offered_only_what_the_others_have_left(with_points):
    def rises(line):
        return {pick.key: offered(pick) for pick in with_points.form(line).picks}

    assert rises(with_points.buttons("due")["Choose"])["str"] == ["+1", "+2"]
    assert (rises("set rocky dex=+1")["str"], "feats" in rises("set rocky dex=+1")) == (["+1"], False)
    granted(with_points, "set rocky dex=+1 str=+1")
    scores = with_points.gm.row("rocky", "scores")
    assert (scores["str"], scores["dex"], with_points.gm.row("rocky", "points")) == (9, 17, 0)


def test_a_feat_takes_the_points(with_points):
    granted(with_points, with_points.filled_in("set rocky", "AC Up"))

    assert with_points.gm.row("rocky", "ac", "points") == (13, 0)
    assert "not among" in with_points.why_not("set rocky str=+1")


@pytest.mark.parametrize(
    "fields",
    [
        *("str=+3", "str=+2 dex=+1", "str=10", "str=-1", "str=", "str=+1 feats=+ac-up"),
        *("feats=+ac-up,+tough", "feats=ac-up", "feats=", "moves=+gale", "moves=-jab", "moves=hum", "pp.jab=2"),
        *("points=+1", "hp=20", "lv=9", "xp=9000", "item=lucky-pin", "bond=3", "str=+1 ac=20"),
    ],
)
def test_nothing_can_be_set_that_is_not_due(with_points, fields):
    assert "the GM sets anything else" in with_points.why_not(f"set rocky {fields}")


def test_no_score_is_offered_above_its_cap(ash):
    ash.gm("set rocky dex=19; level rocky")

    assert "not among" in ash.why_not("set rocky dex=+2")
    granted(ash, "set rocky dex=+1")


def test_a_new_move_with_no_room_needs_one_forgotten(ash):
    ash.gm("set sparky lv=5 moves=zap,hum,jab,mend; level sparky")
    line = ash.buttons("due")["Choose"]

    assert offered(ash.form(line).picks[0]) == ["Gale", "Riddle"]
    assert "say which" in ash.why_not("set sparky moves=+gale")
    granted(ash, "set sparky moves=+gale,-hum")
    assert set(ash.gm.row("sparky", "pp")) == {"zap", "jab", "mend", "gale"}


def test_trust_swaps_a_move_only_before_the_next_fight(ash):
    ash.gm("players ash trusted; set sparky lv=5 moves=zap,hum,jab,mend; level sparky")
    ash.ask("set sparky moves=+gale,-hum")
    assert ash.told()[-1][0] == "accepted"
    ash.gm("add fanmade lv=2 maxhp=90; use sparky jab fanmade; end")
    ash.ask("set sparky moves=+riddle,-jab")

    assert ash.told()[-1][0] == "waiting"


def test_a_lasting_choice_is_made_once(ash):
    ash.gm("set rocky lv=10 feats=+gifted")
    granted(ash, ash.filled_in(ash.buttons("due")["Choose"], "Con"))

    assert ash.gm.row("rocky", "scores")["con"] == 13
    assert "the GM sets anything else" in ash.why_not("set rocky choice.gifted=str")


def test_an_evolution_is_due_at_its_level(ash):
    assert ash.form("evolve rocky").barred == "Rocky is not ready for that"
    ash.gm("set rocky lv=4; level rocky")
    granted(ash, ash.filled_in(ash.buttons("due")["Evolve"]))

    assert ash.gm.row("rocky", "species", "points") == ("Cobblit", 6)
    assert offered(ash.form("set rocky").picks[0]) == ["+1", "+2", "+3", "+4"]


def test_eevee_is_offered_the_forms_that_it_is_ready_for(real):
    real.gm("end; set ash bag=water-stone,fire-stone; set pal bond=0")

    assert offered(real.form("evolve pal").picks[0]) == ["Vaporeon", "Flareon"]
    assert "say which" in real.why_not("evolve pal")
    granted(real, real.filled_in("evolve pal", "Flareon"))
    assert real.gm.row("pal", "species") == "Flareon"


def test_hit_dice_are_asked_for_as_many_as_are_spent(ash):
    ash.gm("hit ash 20")
    line = ash.filled_in(ash.buttons("sheet")["Spend hit dice"], "2", dice=lambda roll: 7)

    assert dice_in(ash.form(line)) == ["Healing 2d6"]
    granted(ash, line)
    assert ash.gm.row("ash", "hp", "hit_dice") == (10 + 7 + 2 * 2, 3)
    assert ash.form("rest short ash 4").barred == "Ash has 3 left"
