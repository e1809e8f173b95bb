"""What `undo WORDS` does with the later lines: their rows, turns, dice, causes and log."""

from pathlib import Path

import pytest

from rules.text import limits
from saves import exchange
from saves.take_back import playing
from tracker import running

THREE = "add pidgey hp=30 init=9 lv=1; add rattata hp=20 init=5 lv=1; add onix hp=20 init=1 lv=1"
CATCHING = "trainer Ash lv=5 handling=3 bag=poke:5; add pidgey lv=5 sr=1/4 hp=30"


def turns(gm, how_many):
    return [gm.result("next; show", "round", "turn") for _ in range(how_many)]


def everything_told(gm):
    return gm.page("log"), " ".join(gm.players()[0]["log"]), gm("recap").text


def test_later_rows_keep_their_numbers_and_later_lines_their_rows(gm):
    gm("add 2 pidgey hp=30; add onix hp=30; add abra hp=30; hit 3 3; hit abra 4")

    gm("undo add 2; add zubat")

    assert [
        (one["id"], one["name"], one["hp"]) for one in sorted(gm.state("combatants"), key=lambda one: one["id"])
    ] == [
        (1, "Zubat", None),
        (3, "Onix", 27),
        (4, "Abra", 26),
    ]


def test_a_row_whose_letter_changes_is_named(gm):
    gm("add pidgey hp=9; add pidgey hp=8")

    assert "Pidgey B is now called Pidgey" in gm("undo hp=9").text


def test_a_group_means_whoever_would_have_been_in_it(gm):
    gm(THREE, "flee 1; add abra hp=9; hit wild 5")

    gm("undo flee; undo add abra")

    assert [gm.row(number, "hp") for number in (1, 2, 3)] == [25, 15, 15]


def test_a_bare_ball_is_still_thrown_at_the_same_row(gm):
    gm(CATCHING, "add onix lv=1 sr=1/4 hp=30; hit 2 1; hit 3 1; ball roll=20")

    gm("undo hit 3")

    assert (gm.row(2, "side"), gm.row(3, "side", "hp")) == ("wild", ("party", 30))


def test_a_row_that_gets_up_is_owed_no_past_turn(gm):
    gm(THREE, "next; hit 2 20; next")

    gm("undo hit 2")

    assert gm.state("round", "turn") == (1, 3)
    assert turns(gm, 2) == [(2, 1), (2, 2)]


def test_a_row_that_gets_up_before_its_place_has_its_turn(gm):
    gm(THREE, "hit 3 20; next; next; undo hit 3")

    assert turns(gm, 2) == [(1, 3), (2, 1)]


def test_the_turn_stays_with_a_row_that_is_now_down(gm):
    gm(THREE, "hit 2 20; heal 2 5; next; next; undo heal")

    assert (gm.state("round", "turn"), gm.row(2, "fainted")) == ((1, 2), True)


def test_nobody_loses_or_gains_a_turn_when_the_order_goes_back(gm):
    gm(THREE, "hit 1 1; init 3 30; next; undo init 3; undo hit")

    assert gm.state("round", "turn") == (1, 3)
    assert turns(gm, 5) == [(1, 1), (1, 2), (2, 1), (2, 2), (2, 3)]


def test_the_latest_next_goes_back_and_keeps_what_came_after(gm):
    gm(THREE, "next; next; hit 3 4; undo next")

    assert (gm.state("round", "turn"), gm.row(3, "hp")) == ((1, 1), 16)


def test_a_next_that_finds_the_turn_already_passed_goes_too(gm):
    gm(CATCHING, "add onix init=1; init 1 0; init 2 9; next; hit 2 28; heal 2; ball 2 poke 5 by=1; next")

    assert '"next" goes with it' in gm("undo heal").text
    assert (gm.row(2, "side"), gm.state("round", "turn")) == ("party", (1, 3))


def test_each_result_that_comes_out_otherwise_is_named_first_by_the_preview(pte):
    pte("add pidgey lv=5 hp=40; add onix lv=5 hp=40; hit 1 15; hit 1 10; hit 1 16")
    named = ('At "hit 1 10", Pidgey no longer gains an Injury.', "Pidgey no longer faints", "has 14 HP (was -1)")

    for reply in (running.preview(pte.workspace, "undo hit 1 15"), pte("undo hit 1 15")):
        assert [words for words in named if words not in reply.text] == []


def test_a_status_that_a_move_no_longer_gives_is_named(pte):
    pte("add pidgey lv=5 hp=40 speed=0; add onix lv=5 hp=40 speed=0; define move hex ac=9 status=confusion")
    pte("set 1 accuracy=2; use 1 hex 2 roll=7")

    assert "Onix no longer becomes" in pte("undo accuracy").text
    assert pte.statuses(2) == []


def test_the_logs_and_the_recap_tell_the_lines_as_they_now_came_out(gm):
    gm(CATCHING, "add onix hp=9; hit 2,3 8; hit 2 20; hit 3 1; ball 2 poke 5")
    then = everything_told(gm)
    assert all("faints" in text and ("catches" in text or "Caught" in text) for text in then)

    assert "Pidgey is no longer caught" in gm("undo hit 2 20").text
    gm("undo hit 2,3")
    gm.restart()

    log, *public = everything_told(gm)
    assert not any("Onix faints" in text or "catches" in text or "Caught" in text for text in (log, *public))
    assert ("(9 → 8)" in log, "breaks free" in public[0], "Poké Ball ×1" in public[1]) == (True, True, True)
    gm("undo; undo")
    assert everything_told(gm) == then


def test_what_a_row_did_is_secret_again_once_its_reveal_is_taken_back(gm):
    gm("add mewtwo hp=9 hidden; reveal 1; hit 1 9; remove 1; note x")
    gm("add pidgey hp=9 hidden; reveal 2; hit 2 9")

    gm("undo remove; undo reveal 1; undo reveal 2; remove 1,2")

    assert not any(name in str(gm.players()) for name in ("Mewtwo", "Pidgey"))


def test_a_player_s_die_is_never_rolled_for_them(gm):
    gm(CATCHING, "status 2 asleep; cure 2; ball 2 poke 1")

    assert '"ball 2 poke 1" would need a d20 that Ash never rolled' in gm.refusal("undo cure")


def test_where_an_advantage_goes_the_first_face_counts(gm):
    gm(CATCHING, "status 2 asleep; ball 2 poke 1,20; undo asleep")

    assert gm.row(2, "side") == "wild"


def test_a_gm_s_die_is_rolled_once_and_named_and_a_second_undo_keeps_it(pte):
    pte("add machop lv=6 hp=60 attack=0 speed=0; add onix lv=6 hp=2000 defense=0 speed=0 types=normal")
    pte("define move tap ac=9 damage=1d20; hit 2 3; set 1 accuracy=-2; use 1 tap 2 roll=9")
    assert "then needs a new roll" in pte("preview undo accuracy").text

    said = pte("undo accuracy").text

    rolled = 2000 - 3 - pte.row(2, "hp")
    assert f"now rolls 1d20 for Machop ({rolled})" in said
    pte("undo; redo")
    pte.restart()
    assert "rolls" not in pte("undo hit 2 3").text
    assert pte.row(2, "hp") == 2000 - rolled


@pytest.mark.parametrize(
    ("game", "lines", "words", "answer", "key", "value"),
    [
        ("pte", "add onix hp=9; hit 1 99; remove 1", "hit", "remove 1", "hp", 9),
        ("pte", "add onix hp=9; hit 1 99; dismiss", "hit", "dismiss", "hp", 9),
        ("pte", "add pidgey hp=9 sky=6 size=small; fly 1 4; hit 1 9; fall 1", "hit", "fall 1", "height", 4),
        (
            "rocket",
            "trainer Jo; add ekans owner=jo; add onix owner=jo; send onix; battle 2 with=3 roll=6,6; faint 2",
            *("battle", "faint 2", "fainted", False),
        ),
    ],
)
def test_a_line_that_only_answered_a_due_goes_with_its_cause(gm, game, lines, words, answer, key, value):
    gm(f"new T {game}", lines)

    assert f'"{answer}" goes with it' in gm(f"undo {words}").text
    assert gm.row(answer.split()[-1] if " " in answer else 1, key) == value
    assert answer not in [step.line for step in gm.workspace.session.steps_back()]


def test_what_was_drawn_is_never_drawn_again(with_current_data):
    gm = with_current_data
    gm("trainer Ash lv=5; add voltmoth owner=ash lv=9; set 2 lv=3; generate high; add 9 voltmoth lv=9 nature=roll")
    wild = {key: who for key, who in gm.table.combatants.items() if who.side == "wild"}

    gm("undo lv=3")

    assert len(wild) > 9
    assert {key: who for key, who in gm.table.combatants.items() if who.side == "wild"} == wild


def test_a_load_is_played_again_from_its_record_and_not_its_file(gm):
    lines = "hit 1 1d20; add mewtwo hp=9; hit mewtwo 1; hide mewtwo; encounter Cave; clock doom 0/4; add zubat"
    Path("a.txt").write_text(f"{lines}; encounter Encounter 1".replace("; ", "\n"))
    Path("b.csv").write_text("species,hp,ball,status\nabra,9,great,fainted\n")
    gm("add pidgey hp=99; hit 1 7; load a.txt; load b.csv")
    before, public = gm.table, gm.players()[0]["log"]
    Path("a.txt").unlink()

    gm("undo hit 1 7")

    assert gm.row(1, "hp") == before.get(1).hp + 7
    assert gm.table.encounter.loaded == before.encounter.loaded
    assert (gm.table.parked, gm.table.sheets) == (before.parked, before.sheets)
    assert [who for who in gm.table.out if who.key > 1] == [who for who in before.out if who.key > 1]
    assert gm.players()[0]["log"] == public[1:]


def test_a_mended_rule_never_rewrites_a_later_line(pte, monkeypatch):
    pte("add pidgey hp=99; add onix hp=99; hit 1 7; hit 2 60")
    monkeypatch.setattr("rules.pte.injuries.marks_crossed", lambda *_: range(0))

    assert '"hit 2 60" would not do the same' in pte.refusal("undo hit 1 7")


def test_past_the_limit_it_is_refused_and_up_to_it_shows_progress(gm, monkeypatch):
    monkeypatch.setattr(limits, "LATER_LINES", 3)
    monkeypatch.setattr(playing, "_REPORTED_EVERY", -1)
    gm("add pidgey hp=99; hit 1 9; hit 1 8; 1-1; 1-1; 1-1")
    shown = []
    gm.workspace.progress = shown.append

    assert "The limit is 3 later lines" in gm.refusal("undo hit 1 9")
    assert shown == []
    gm("undo hit 1 8; undo hit 1 9")
    assert "Playing the later lines again: 50%" in shown


def test_while_the_gm_types_only_a_few_lines_are_played_again(gm, monkeypatch):
    monkeypatch.setattr("tracker.verbs.history._WHILE_TYPING", 2)
    gm("add pidgey hp=12; hit 1 9; 1-1; 1-1; 1-1")

    assert "put preview in front" in running.preview(gm.workspace, "undo hit 1 9").text
    assert "no longer faints" in gm("preview undo hit 1 9").text


def test_an_export_keeps_the_records_and_the_retold_lines(gm):
    gm("add pidgey hp=99; hit 1 1; hit 1 2; hit 1 4; undo hit 1 2")
    Path("out").write_bytes(exchange.export(gm.home, gm.workspace.session.name))
    exchange.import_(gm.home, Path("out"), "Back")

    assert gm.result("open Back; undo hit 1 1; show 1", "hp") == 95
