"""`undo WORDS`."""

import pytest

from saves.take_back import finding
from tests.gm import text_of
from tests.lines import LONG_NOTE
from tracker import running
from tracker.language.completion import complete

TWO = "add pidgey hp=30 init=9 lv=1; add rattata hp=20 init=5 lv=1"


def test_hp_comes_back_and_the_later_lines_stay(gm):
    gm(TWO, "hit 1 7; hit 2 3; status 1 poisoned; hit 1 5")
    gm.restart()

    assert gm.result("undo hit 1 7", "line") == "hit 1 7"

    assert (gm.row(1, "hp"), gm.statuses(1), gm.row(2, "hp")) == (25, ["poisoned"], 17)
    assert gm.result("undo; show 1", "hp") == 18
    assert gm.result("redo; show 1", "hp") == 25


def test_a_phrase_means_the_latest_line_as_typed_and_only_then_as_logged(gm):
    gm("add pidgey hp=999; hit pidgey 7; hit 1 7; hit 1 70; hit 1 7d1")

    assert gm.result("undo HIT  1 7", "line") == "hit 1 7"
    assert gm.result("undo pidgey", "line") == "hit pidgey 7"
    assert gm.result("undo takes 70", "line") == "hit 1 70"
    assert "No line" in gm.refusal("undo takes 70")
    assert "No line" in gm.refusal("undo undo")
    assert "No line" in gm.refusal("undo idgey")
    assert gm.row(1, "hp") == 999 - 7


def test_only_this_encounter_is_searched_and_parking_it_changes_nothing(gm):
    gm("trainer Ash hp=20; hit 1 1; end; add pidgey hp=30; hit 2 7; encounter Cave; hit 1 2")
    assert "No line" in gm.refusal("undo hit 2 7")

    gm("encounter Encounter 2; hit 2 3")

    assert "No line" in gm.refusal("undo hit 1")
    assert "changed the encounter" in gm.refusal("undo encounter cave")
    assert gm.result("undo hit 2 7; show 2", "hp") == 27


@pytest.mark.parametrize(
    ("lines", "words", "named", "why"),
    [
        ("set 1 ac=14; set 1 ac=16", "ac=14", "set 1 ac=16", "overwrote"),
        ("hit 1 7; hit 1 1; set 1 hp=10; hit 1 2", "hit 1 7", "set 1 hp=10", "overwrote"),
        ("hit 1 7; set 1 hp=23", "hit", "set 1 hp=23", "overwrote"),
        ("hit 1 7; heal 1", "hit", "heal 1", "overwrote"),
        ("hit 1 7; heal 1 9", "hit", "heal 1 9", "overwrote"),
        ("temp 1 5; hit 1 1; temp 1 6", "hit", "temp 1 6", "overwrote"),
        ("hit 1 7; remove 1", "hit", "remove 1", "overwrote"),
        ("trainer Ash; bag ash poke +2; bag ash poke 5", "+2", "bag ash poke 5", "overwrote"),
        ("trainer Ash hp=9; hit ash 4; rest", "hit", "rest", "overwrote"),
        ("hit 1 30; revive 1", "hit", "revive 1", "nothing to revive"),
        ("status 1 burned; cure 1", "burned", "cure 1", "no status"),
        ("hit 1 7", "add pidgey", "hit 1 7", "not there"),
        ("next; next", "add rattata", "next", "not in the order"),
        ("trainer Ash; add eevee owner=ash", "trainer", "add eevee owner=ash", "not there"),
        ("trainer Ash; bag ash poke +2; bag ash poke -1", "+2", "bag ash poke -1", "could not have run"),
    ],
)
def test_the_refusal_names_the_later_line_that_stands_in_the_way(gm, lines, words, named, why):
    gm(TWO, lines, "note and then")

    refusal = gm.refusal(f"undo {words}")

    assert f'the later "{named}"' in refusal
    assert why in refusal


def test_a_line_that_stood_in_the_way_can_be_taken_back_first(gm):
    gm(TWO, "set 1 ac=12; set 1 ac=14; hit 1 7; set 1 ac=16; hit 1 50")

    gm("undo ac=16; undo ac=14; undo hit 1 50; undo hit 1 7")

    assert gm.row(1, "ac", "hp", "fainted") == (12, 30, False)


def test_fainting_follows_the_hp(gm):
    gm(TWO, "hit 1 7; hit 1 23; hit 2 15; heal 2 10; hit 2 12")

    gm("undo hit 1 7; undo heal")

    assert (gm.row(1, "hp", "fainted"), gm.row(2, "hp", "fainted")) == ((7, False), (0, True))
    assert "Pidgey faints" not in gm("recap").text
    assert "Rattata faints" in gm("recap").text


def test_a_row_knocked_out_by_hand_stays_down(gm):
    assert gm.result(f"{TWO}; hit 1 7; faint 1; undo hit; show 1", "hp", "fainted") == (30, True)


def test_a_later_healing_stops_where_it_would_have(gm):
    """Without the first hit the healing finds it at 30 of 30, so only the last hit counts."""
    assert gm.result(f"{TWO}; hit 1 7; heal 1 5; hit 1 10; undo hit 1 7; show 1", "hp") == 20


def test_hp_below_zero_moves_too(pte):
    pte("add pidgey hp=30; hit 1 32; hit 1 40; undo hit 1 32")

    assert pte.row(1, "hp", "fainted") == (-10, True)


def test_counts_and_xp_lose_only_that_line(gm):
    gm("trainer Ash; add eevee owner=ash lv=2; bag ash poke +2; bag ash poke +5; set 2 xp=+50; set 2 xp=+7")
    xp = gm.row(2, "xp")

    gm("undo poke +2; undo xp=+50")

    assert (gm.row(1, "bag"), gm.row(2, "xp")) == ({"poke": 5}, xp - 50)


def test_one_status_goes_and_a_later_one_stays(gm):
    gm(TWO, "status 1 poisoned; status 1 confused 2; set 1 ac=9; undo poisoned")

    assert (gm.statuses(1), gm.row(1, "ac")) == (["confused"], 9)


def test_a_catch_is_taken_back_with_its_ball_and_leaves_the_recap(gm):
    gm("trainer Ash lv=9 handling=9; bag ash poke 3; add pidgey lv=1 sr=1/4 hp=9; add rattata lv=9 sr=9 hp=9")
    gm("ball 2 poke 20; ball 3 poke 1")

    gm("undo ball 2")

    assert (gm.row(2, "side", "owner"), gm.row(1, "bag")) == (("wild", None), {"poke": 2})
    assert "Pidgey" not in gm("recap").text


def test_rows_come_and_go_and_nobody_is_skipped(gm):
    gm(TWO, "next; add onix init=7; add abra init=1; remove 2; hit 1 1")

    gm("undo add onix; undo remove")

    assert [gm.result("next; show", "round", "turn") for _ in range(3)] == [(1, 2), (1, 4), (2, 1)]


def test_the_logs_drop_the_line_until_the_taking_back_is_undone(gm):
    gm("trainer Ash hp=30; hit 1 7; note zebra", *[LONG_NOTE] * 20, "hit 1 2; undo hit 1 7; undo zebra")
    gm.restart()

    def logs():
        return text_of(gm("log").page(200)), " ".join(gm.players()[0]["log"])

    assert not any("takes 7" in log or "zebra" in log for log in logs())
    assert all("takes 2" in log for log in logs())
    gm("undo; undo")
    assert all("takes 7" in log for log in logs())


def test_the_preview_names_the_line_or_refuses_and_changes_nothing(gm):
    gm(TWO, "hit 1 7; set 2 ac=9; set 2 ac=10")
    before = gm.files()

    assert gm("preview undo 7").text.startswith("Take back hit 1 7: Pidgey takes 7")
    assert "ac=10" in gm.refusal("preview undo ac=9")
    assert gm.files() == before


def test_the_preview_never_names_a_line_that_enter_would_not_take(gm, monkeypatch):
    monkeypatch.setattr(finding, "RECENT", 2)
    gm(TWO, "hit pidgey 1; hit 1 2; hit 1 3")

    assert "No recent line" in running.preview(gm.workspace, "undo pidgey").text
    assert "hit pidgey 1" in gm("preview undo pidgey").text
    assert gm.result("undo pidgey", "line") == "hit pidgey 1"


def test_recent_lines_are_offered_newest_first_and_each_means_itself(gm):
    gm("add pidgey hp=99; hit 1 7; hit 1 7 fire; note a; undo note")

    def offered(line):
        return [choice.word for choice in complete(gm.workspace.vocabulary, gm.workspace.draft(), line).choices]

    assert offered("undo ") == ["hit 1 7 fire", '"hit 1 7"', "add pidgey hp=99"]
    assert offered("undo 7 fi") == ["hit 1 7 fire"]
    assert gm.result('undo "hit 1 7"', "line") == "hit 1 7"
