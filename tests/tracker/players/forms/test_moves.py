"""The form for a move asks for what that move needs: its targets, its choices and its dice."""

import pytest

from tests.tracker.players.forms.reading_forms import chosen, dice_in, granted, offered


def test_a_move_shows_its_time_range_bonus_and_most_pp(real):
    real.gm("set hero moves=pound,water-gun str=14 dex=10 pp.pound=7")  # +2, and a PB of +4
    pound, water_gun = real.card("Hero").moves

    assert (pound.facts, pound.uses_in_full) == (("Action", "Melee", "+6 to hit"), "7/20 PP")
    assert water_gun.facts[:2] == ("Action", "40 ft")
    assert real.form(pound.line).facts == ["Action", "Melee", "+6 to hit", "7/20 PP"]


def test_a_move_with_a_save_shows_its_dc_and_asks_for_no_d20(fighting):
    form = fighting.form("use sparky gale fanmade-a")

    assert "DEX 14 save" in form.facts  # 8 + 3 DEX + 3 PB
    assert dice_in(form) == ["Damage 2d8"]
    assert "You roll no d20" in fighting.why_not("use sparky gale fanmade-a roll=1")


@pytest.mark.parametrize(
    ("line", "edge", "counts"),
    [("status fanmade-a restrained", "advantage", 15), ("status sparky poisoned", "disadvantage", 12)],
)
def test_an_edge_in_plain_sight_asks_for_two_faces(fighting, line, edge, counts):
    assert dice_in(fighting.form("use sparky jab fanmade-a"))[0] == "Attack d20"
    fighting.gm(line)

    assert dice_in(fighting.form("use sparky jab fanmade-a"))[0] == f"Attack d20 {edge}"
    assert f"natural {counts} (of 12, 15)" in granted(fighting, "use sparky jab fanmade-a roll=12,15").text


def test_an_edge_from_a_secret_is_not_shown(real):
    before = real.form("use hero pound rattata-a")
    real.gm("set rattata-a ability=no-guard")

    assert "advantage" in real.gm("preview use hero pound rattata-a").text
    assert real.form("use hero pound rattata-a") == before
    assert dice_in(before)[0] == "Attack d20"


def test_a_move_for_one_takes_one_target_and_has_none_chosen_among_two(fighting):
    (targets,) = fighting.form("use sparky zap").picks

    assert (targets.least, targets.most, offered(targets), chosen(targets)) == (1, 1, ["Fanmade A", "Fanmade B"], [])


def test_a_lone_opponent_is_chosen_already(fighting):
    fighting.gm("faint fanmade-a")

    assert chosen(fighting.form("use sparky zap").picks[0]) == ["Fanmade B"]


def test_a_move_with_an_area_takes_several_targets(real):
    real.gm("set hero moves=surf")
    line = real.filled_in("use hero surf", "Rattata A", "Rattata B")
    granted(real, line)

    assert real.form(line).picks[0].most is None
    assert real.gm.row("rattata-a", "hp") == real.gm.row("rattata-b", "hp") < 900


@pytest.mark.parametrize("move", ["heal-pulse", "recover"])
def test_a_healing_move_can_be_aimed_at_an_ally(real, move):
    real.gm(f"set hero moves={move}")
    assert "Ally" in offered(real.form(f"use hero {move}").picks[0])
    healed = granted(real, real.filled_in(f"use hero {move}", "Ally")).result["healed"]

    assert healed > 0
    assert (real.gm.row("ally", "hp"), real.gm.row("hero", "hp")) == (100 + healed, 200)


@pytest.mark.parametrize("move", ["helping-hand", "swords-dance"])
def test_a_move_that_can_also_answer_one_does_not_look_barred(real, move):
    real.gm(f"set hero moves={move}")

    assert real.card("Hero").moves[0].barred == ""


def test_a_move_with_no_fit_target_says_why_another_will_not_do(real):
    real.gm("set hero moves=copycat")

    assert real.card("Hero").moves[0].barred == "Rattata A has used no move yet"


def test_mimic_offers_only_the_moves_that_have_been_seen(real):
    real.gm("set hero moves=mimic; use rattata-a tackle ally roll=1; use rattata-a water-gun ally roll=1")
    form = real.form("use hero mimic rattata-a")

    assert offered(next(pick for pick in form.picks if pick.key == "pick")) == ["Tackle", "Water Gun"]
    granted(real, real.filled_in("use hero mimic rattata-a", "Water Gun"))
    assert "Water Gun" in [move.name for move in real.card("Hero").moves]


def test_amnesia_cannot_be_sent_without_its_pick(real):
    real.gm("set hero moves=amnesia,pound,swift")

    assert real.why_not("use hero amnesia") == "It could be Pound or Swift: say which."


def test_double_kick_takes_a_d20_and_a_sum_for_each_kick(real):
    real.gm("set hero moves=double-kick")
    first, second, *sums = real.form("use hero double-kick rattata-a").rolls

    assert [(first.name, first.dice), (second.name, second.dice)] == [("Attack 1", "d20"), ("Attack 2", "d20")]
    assert [one.name for one in sums] == ["Damage 1", "Damage 2"]
    least, most, dice = sums[0].least, sums[0].most, sums[0].dice
    real.ask(f"use hero double-kick rattata-a roll=1,18 damage={least},{most}")
    text = real.gm("yes").text
    assert (f"{most} on {dice}" in text, f" {least} on {dice}" in text) == (True, False)


def test_a_critical_doubles_the_dice_asked_for(fighting):
    assert dice_in(fighting.form("use sparky jab fanmade-a roll=19"))[1] == "Damage 2d4"
    assert dice_in(fighting.form("use sparky jab fanmade-a roll=20"))[1] == "Damage (critical) 4d4"
    assert "2d4 cannot make 16" in fighting.why_not("use sparky jab fanmade-a roll=19 damage=16")
    assert granted(fighting, "use sparky jab fanmade-a roll=20 damage=16").result["dealt"] == 16 + 3


def test_a_die_that_an_effect_adds_is_asked_for_by_name(real):
    real.gm("use ally growth hero !")
    *_, added, _ = real.form("use hero pound rattata-a").rolls

    assert (added.key, added.name, added.dice) == ("dice", "Growth", "d4")
    assert "3 Growth" in granted(real, "use hero pound rattata-a roll=10 dice=3").text


@pytest.mark.parametrize(("move", "dice"), [("sing", "6d12"), ("clangorous-soul", "3d6"), ("wish", "4d12")])
def test_dice_that_are_not_a_hits_are_asked_for_too(real, move, dice):
    real.gm(f"set hero moves={move}")

    assert [roll.dice for roll in real.form(real.filled_in(f"use hero {move}")).rolls] == [dice]


def test_baton_pass_names_who_comes_out(real):
    real.gm("set hero moves=baton-pass; add pidgey name=Bird owner=ash lv=5")

    assert offered(real.form("use hero baton-pass").picks[0]) == ["Pal", "Bird"]
    granted(real, real.filled_in("use hero baton-pass", "Bird"))
    assert (real.gm.row("bird", "place"), real.gm.row("hero", "place")) == ("out", "benched")


def test_u_turn_leaves_a_button_for_each_that_could_come_out(real):
    real.gm("set hero moves=u-turn; add pidgey name=Bird owner=ash lv=5")
    granted(real, real.filled_in("use hero u-turn"))

    assert list(real.buttons("now")) == ["Send out Pal", "Send out Bird"]
    granted(real, real.filled_in(real.buttons("now")["Send out Bird"]))
    assert (real.gm.row("bird", "place"), real.buttons("now")) == ("out", {})


def test_a_melee_move_may_be_an_opportunity_attack_on_anothers_turn(fighting):
    def keys(move):
        return [pick.key for pick in fighting.form(f"use sparky {move}").picks]

    assert keys("jab") == [""]
    fighting.gm("next; next")

    assert (keys("jab"), keys("zap")) == (["", "opportunity"], [""])
    granted(fighting, fighting.filled_in("use sparky jab", "As an opportunity attack"))
    assert "reaction" in fighting.gm.row("sparky", "spent")
