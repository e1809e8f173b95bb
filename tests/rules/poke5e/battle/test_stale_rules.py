"""A declaration fires only for the rule that it was written for."""

import json
import shutil

import pytest

from rules.poke5e.coverage import coverage
from tests.places import SITE_DATA
from tracker.files.data.installing import import_data


@pytest.fixture
def revise(duel, tmp_path):
    def install(kind, id, change):
        folder = shutil.copytree(SITE_DATA / "2024", tmp_path / "revised", copy_function=shutil.copyfile)
        file = json.loads((folder / f"{kind}.json").read_text())
        record = next(one for one in file["values"] if one["id"] == id)
        was = json.dumps(record)
        change(record)
        assert json.dumps(record) != was
        (folder / f"{kind}.json").write_text(json.dumps(file))
        import_data(duel.home, [folder], "2024")
        duel.restart()
        return next(extent for extent, ids in coverage("2024", duel.workspace.data)[kind].items() if id in ids)

    return install


def rewrite(change):
    return lambda record: record.update(description=change(record["description"]))


def test_a_revised_number_stops_the_declaration(duel, revise):
    assert revise("moves", "growl", rewrite(lambda text: text.replace("-1", "-2"))) == "partial"

    reply = duel("set 1,2 moves=growl,pound; use 1 growl 2 theirs=1")
    assert "-2" in " ".join(reply.result["manual"])
    assert (duel.preview("use 2 pound 1", "to_hit"), duel.row(2, "effects")) == (5, {})


def test_new_flavour_leaves_it_whole(duel, revise):
    flavour = "With a low rumble of its throat, the user makes its displeasure known."
    assert revise("moves", "growl", rewrite(lambda text: flavour + text[text.index(". ") + 1 :])) == "whole"

    duel("set 1,2 moves=growl,pound; use 1 growl 2 theirs=1")
    assert duel.preview("use 2 pound 1", "to_hit") == 4


@pytest.mark.parametrize("id", ["false-swipe", "ember"])
@pytest.mark.parametrize("added", ["The target also drops whatever it is holding.", "Your speed drops by 5 feet."])
def test_an_added_rule_is_left_to_the_gm_and_the_plain_damage_stays(duel, revise, id, added):
    assert revise("moves", id, rewrite(lambda text: f"{text} {added}")) == "partial"

    result = duel.result(f"set 1 moves={id}; use 1 {id} 2 roll=15 damage=6")
    assert (result["dealt"], added in result["manual"]) == (8, True)


def test_a_phrases_number_is_followed(duel, revise):
    assert revise("moves", "ember", rewrite(lambda text: text.replace("19 or 20", "15 or more"))) == "whole"

    duel("set 1 moves=ember; use 1 ember 2 roll=15")
    assert duel.statuses(2) == ["burned"]


def test_a_revised_item_is_named_and_not_applied(duel, revise):
    assert revise("items", "wide-lens", rewrite(lambda text: text.replace("+1", "+2"))) == "text"

    duel("set 1 item=wide-lens")
    to_hit, manual = duel.preview("use 1 struggle 2", "to_hit", "manual")
    assert (to_hit, "+2" in manual[0]) == (5, True)


def test_an_unknown_dice_class_does_not_hit_for_nothing(duel, revise):
    assert revise("moves", "pound", lambda record: record["dice"].update({"class": "45"})) == "partial"

    reply = duel("set 1 moves=pound; use 1 pound 2 roll=15")
    assert reply.result["manual"]
    assert "V takes" not in reply.text
