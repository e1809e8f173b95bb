import json
import re

from rules.text.refusal import Refusal
from rules.text.words import fold, quoted
from tests.places import API_DATA, DATA
from tracker import running
from tracker.files.data.installing import import_data
from tracker.language.parser import parse
from tracker.views import detail


def records(name):
    found = json.loads((DATA / f"{name}.json").read_text())
    return found if isinstance(found, list) else next(value for value in found.values() if isinstance(value, list))


def test_every_species_can_be_added_by_name_at_its_minimum_level_and_at_20(with_real_data):
    workspace = with_real_data.workspace
    for record in records("pokemon"):
        for more, level in (("", record["minLevel"]), (" lv=20", 20)):
            play = workspace.draft(dice=True)
            running.perform(workspace, play, parse(workspace.vocabulary, play, f"add {record['name']}{more}"))
            (who,) = play.table.combatants.values()

            assert (fold(who.species), who.level) == (fold(record["name"]), level)
            assert more or who.hp == (max(record["hp"], 8) if record["hp"] > 1 else 1)
            assert detail.labelled(detail.notes_of(play, who), 78)


def with_its_choice(gm, line):
    """Add the first choice on offer, for a move that asks for one."""
    try:
        gm(f"preview {line}")
    except Refusal as refusal:
        key, first = re.search(r"needs (pick|type)=: type ([\w-]+)", str(refusal)).groups()
        return line.replace(" !", f" {key}={first} !")
    return line


def test_every_move_can_be_previewed_and_used(with_real_data):
    with_real_data("add mew; add snorlax")
    workspace = with_real_data.workspace
    for record in records("moves"):
        line = with_its_choice(with_real_data, f"use 1 {quoted(record['name'])} 2 !")
        name = "Swift" if record["id"] == "nature-power" else record["name"]  # It previews the move that it becomes.
        assert re.search(f"(uses|begins) {re.escape(name)}", with_real_data(f"preview {line}").text)

        play = workspace.draft(dice=True)
        running.perform(workspace, play, parse(workspace.vocabulary, play, line))
        assert play.entries


def test_both_real_shapes_give_the_same_figures(with_real_data):
    lines = "add bulbasaur lv=6 moves=vine-whip"
    figures = ("to_hit", "damage_dice", "damage_bonus")
    with_real_data(lines)
    older = with_real_data.row(1, "hp", "ac", "sr"), with_real_data.preview("use 1 vine-whip", *figures)

    import_data(with_real_data.home, [API_DATA], "2024")
    with_real_data("undo", lines)

    assert (with_real_data.row(1, "hp", "ac", "sr"), with_real_data.preview("use 1 vine-whip", *figures)) == older


def test_moves_with_odd_names_or_modifiers(with_real_data):
    with_real_data("add porygon lv=10 dex=10 cha=10 moves=conversion,revelation-dance; add snorlax")

    assert "not for Snorlax" in with_real_data("preview use 1 conversion 2").text
    assert with_real_data.preview("use 1 revelation dance", "damage_bonus") == 4
    assert with_real_data.result("use 1 Struggle 2 roll=19", "dealt") > 0
