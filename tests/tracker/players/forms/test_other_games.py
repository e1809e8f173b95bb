"""The forms and sheets of PTE, Rocket and capabilities."""

import pytest

from tests.player import Player
from tests.tracker.players.forms.reading_forms import dice_in, granted


@pytest.fixture
def red(pte):
    pte(
        "trainer Red lv=3 speed=30 hp=40 bag=poke:2",
        "add machop owner=red lv=6 hp=60 attack=14 defense=5 speed=25 power=4 overland=5 rank.athletics=4",
        "add rattata lv=6 hp=90 defense=8 speed=20 tier=1 rarity=common",
        "define move chop ac=2 damage=2d6+4 range=melee; set machop moves=chop; next",
    )
    return Player(pte)


def texts(card):
    return {fact.section: fact.text or f"{fact.name} {fact.figure}" for fact in card.sheet}


def test_a_pte_move_takes_its_accuracy_check_and_its_damage(red):
    (chop,) = red.card("Machop").moves

    assert (chop.barred, dice_in(red.form(chop.line))) == ("", ["Accuracy Check d20", "Damage 2d6"])
    red.ask(red.filled_in(chop.line))
    red.gm("yes")
    assert red.gm.row("rattata", "hp") == 90 - (12 + 4 + 14 - 8)


def test_where_a_move_may_have_several_targets_none_is_ticked_for_its_player(red):
    (targets,) = red.form("use machop chop").picks

    assert (targets.most, [one.label for one in targets.options if one.is_chosen]) == (None, [])


def test_a_pte_check_takes_a_die_for_each_rank(red):
    line = red.filled_in(red.buttons("sheet")["Athletics 4d6"])

    assert "6 + 6 + 6 + 6 = 24" in granted(red, line).text


def test_a_pte_throw_asks_for_its_aim_once_that_is_rolled(red):
    (ball,) = red.hand.bag
    assert dice_in(red.form(ball.line)) == ["To catch d20"]
    red.gm("define throw ac=6")

    assert dice_in(red.form(ball.line)) == ["To hit d20", "To catch d20"]
    assert "Caught!" in granted(red, red.filled_in(ball.line)).text


def test_no_more_is_sold_than_is_in_the_bag(red):
    assert (red.form("sell red poke 2").barred, red.form("sell red poke 3").barred) == ("", "Red has 2")


def test_a_pte_sheet_has_its_stats_and_capabilities(red):
    sheet = texts(red.card("Machop"))

    assert (sheet["Stats"], sheet["Evasion"]) == ("Atk 14 · Def 5 · Spe 25", "+2 from Speed 25")
    assert (sheet["Speed"], sheet["Load"][:7]) == ("Moves 5 m (Overland 5)", "Power 4")


def test_a_rocket_sheet_has_ratings_harm_and_affection(gm):
    gm("new Heist rocket; trainer Jessie rating.prowl=2; add ekans owner=jessie affection=5; add arbok owner=jessie")
    gm("harm jessie +1 singed hair")
    jessie = Player(gm)

    assert texts(jessie.card("Jessie")) == {"Ratings": "Prowl 2", "Harm": "1 of 3 (singed hair): reduced effect"}
    assert texts(jessie.card("Ekans"))["Bond"].startswith("Affection 5 of 6")
    granted(jessie, jessie.filled_in(jessie.buttons("sheet")["Send out Arbok"]))
    assert gm.row("arbok", "place") == "out"
