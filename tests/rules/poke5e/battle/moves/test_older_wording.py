"""The data's older shape words some rules in another way, and gives some dice only in its prose."""

import json

import pytest

from rules.poke5e.coverage import coverage
from rules.poke5e.data.files import read
from tests.rules.poke5e.battle.conftest import begin

LATER = "It grows to 2d4 at level 5, 3d4 at level 10, and 4d4 at level 17."


def older(text, **fields):
    record = {"id": "odd", "name": "Odd", "type": "bug", "pp": 5, "power": ["dex"], "description": [text], **fields}
    return read({"moves.json": json.dumps({"moves": [record]}).encode()}).sections["moves"]["odd"]


@pytest.mark.parametrize(
    ("text", "effect", "modifier"),
    [
        ("A nap gives back 1d4 + MOVE hit points.", "healing", "MOVE"),
        ("Curl up to reduce any damage by 1d4 + MOVE.", "reduction", "MOVE"),
        ("It stings for 1d4 + the level of its target.", "damage", "0"),
    ],
)
def test_dice_that_only_the_prose_gives(text, effect, modifier):
    move = older(text, higherLevels=LATER)

    assert (move.dice, move.effect, move.modifier) == (("1d4", "2d4", "3d4", "4d4"), effect, modifier)


def test_the_text_outranks_a_first_tier_that_it_does_not_name():
    damage = {"dice": {"1": "1d2", "5": "2d4", "10": "3d4", "17": "4d4"}, "modifier": "MOVE", "type": ["bug"]}

    assert older("It stings for 1d4 + MOVE bug damage.", higherLevels=LATER, damage=damage).dice[0] == "1d4"


def test_the_dice_that_follow_the_level_are_those_of_the_damage():
    damage = {"dice": {"1": "1d4", "5": "2d4", "10": "3d4", "17": "4d4"}, "type": ["bug"]}

    assert older("Throw 1d4 darts, each for 1d4 bug damage.", damage=damage).text == (
        "Throw 1d4 darts, each for {dice} bug damage."
    )


@pytest.mark.parametrize(
    ("line", "dealt"),
    [
        ("fury-attack 2 roll=10 hits=3 damage=11", 11 + 2),
        ("water-shuriken 2 roll=10 dice=4,1 damage=6", 6 + 2),
        ("wicked-blow 2 roll=10 damage=6", 6 + 10 + 2),
        ("foul-play 2 roll=10 damage=6", 6 + 5),
    ],
)
def test_published_moves_in_the_older_wording(with_real_data, line, dealt):
    gm = begin(with_real_data)

    result = gm.result(f"use 1 {line} !")

    assert (result["dealt"], list(result["manual"])) == (dealt, [])


def test_an_older_text_with_another_rule_is_not_whole(with_real_data):
    whole = set(coverage("2024", with_real_data.workspace.data)["moves"]["whole"])

    assert {"harden", "synthesis", "wrap", "rollout"} <= whole
    assert not {"assurance", "barrage", "bulk-up", "meteor-beam", "salt-cure"} & whole
