"""`generate` and `tune`, on the invented species. Voltmoth has 14 HP at level 1, and 5 more at each level."""

import io
import sys
from pathlib import Path

import pytest

from tracker.rehearsing import rehearser
from tracker.rehearsing.rehearser import Rehearser


@pytest.fixture
def ann(with_current_data, monkeypatch):
    """Ann (1) has one Pokémon (2). Fights this small need no pool."""
    monkeypatch.setattr(rehearser, "_NOT_WORTH_A_POOL", 10**9)
    with_current_data("trainer Ann lv=5 hp=30; add mossback owner=ann lv=5 hp=60 moves=jab,gale pp.gale=50/50")
    return with_current_data


@pytest.fixture
def no_rehearsing(monkeypatch):
    return lambda: monkeypatch.setattr(Rehearser, "summaries", lambda *_: pytest.fail("It rehearsed."))


def opponents(gm):
    rows = sorted(gm.state("combatants"), key=lambda row: row["id"])
    return [row for row in rows if row["side"] != "party" and row["species"]]


def rehearsed(gm):
    *_, summary = Rehearser(gm.home).summaries(gm.workspace.draft(), seed=99, runs=100)
    return summary.danger


@pytest.mark.parametrize("danger", ["low", "moderate", "high", "deadly"])
def test_a_generated_fight_rehearses_as_asked(ann, danger):
    ann("set 2 hp=90/90")

    result, wild = ann.result(f"generate meadow {danger}"), opponents(ann)

    assert result["danger"] == rehearsed(ann) == ann.workspace.ratings.of(ann.table) == danger
    assert result["xp"] == sum(200 * row["lv"] * row["sr"] for row in wild)
    assert 1 <= len(wild) <= 6
    assert all(row["hidden"] and 1 <= row["lv"] <= 9 and row["species"] != "Husk" for row in wild)


def test_a_fight_is_a_few_kinds_that_live_together(with_current_data):
    gm = with_current_data
    gm("trainer Ash lv=20")

    for number in range(10):
        gm(f"encounter Place {number}; generate")
        kinds = {row["species"] for row in opponents(gm)}
        assert kinds == {"Husk"} or kinds <= {"Voltmoth", "Mossback"}
        assert 1 <= len(opponents(gm)) <= 6


def test_it_keeps_to_what_it_is_told_and_says_when_that_is_another_danger(ann):
    reply = ann("generate deadly count=2 lv=1 type=ghost")

    assert [(row["species"], row["lv"]) for row in opponents(ann)] == [("Husk", 1)] * 2
    assert reply.result["danger"] == "low"
    assert "No wild encounter was found that is deadly. The nearest rehearses as low" in reply.text
    assert reply.text.endswith("tune deadly to try other levels, and reveal wild when the party meets them.")


def test_a_file_says_which_of_its_fights_missed_their_danger(ann):
    Path("a.txt").write_text("encounter Crypt\ngenerate deadly count=1 lv=1 type=ghost")

    assert "Crypt rehearses as low, the nearest that was found to deadly" in ann("load a.txt").text


def test_newcomers_are_given_only_the_figures_that_they_share(with_current_data):
    gm = with_current_data

    text = gm("add 40 mossback lv=9 nature=roll").text

    assert len({row["max_hp"] for row in opponents(gm)}) > 1
    assert ": level 9. " in text


def test_the_rows_already_there_count(ann):
    ann("add 2 mossback lv=12")

    assert "already there" in ann.refusal("generate low")


@pytest.mark.parametrize(("danger", "budget"), [("low", 550), ("", 825), ("high", 1100), ("deadly", 1650)])
def test_with_no_pokemon_to_fight_it_spends_the_budget(with_data, no_rehearsing, danger, budget):
    no_rehearsing()
    with_data("trainer Ash lv=4; trainer May lv=7; add husk lv=1")  # 50 × 11, of which Husk takes 100.

    assert with_data.result(f"generate meadow {danger}", "budget", "danger") == (budget, None)
    wild = opponents(with_data)
    assert budget - 100 < sum(200 * row["lv"] * row["sr"] for row in wild) <= budget
    assert all(row["hidden"] and row["lv"] <= 7 and row["species"] == "Voltmoth" for row in wild[1:])


def test_a_foes_team_has_its_best_attacks_and_stays_unseen(ann):
    ann("trainer Gary foe lv=7")

    assert "reveal 4 when" in ann("generate high owner=gary type=bug lv=6 count=2").text
    team = opponents(ann)
    assert [(row["owner"], row["place"]) for row in team] == [(3, "out"), (3, "benched")]
    assert all({"gale", "jab"} <= set(row["pp"]) for row in team)  # Of its six moves. Grass is weak to Gale.
    assert "Voltmoth" not in str(ann.players())


@pytest.mark.parametrize(
    ("before", "line", "words"),
    [
        ("note x", "generate owner=ann", "name a foe"),
        ("trainer Gary foe lv=1; add 3 husk owner=gary", "generate owner=gary", "Pokéslots are full"),
        ("note x", "generate hard", "low, moderate, high or deadly"),
        ("note x", "generate ruin type=grass", "No species of Ruin, Grass"),
        ("note x", "generate sr=2 lv=3", "can be level 3"),
        ("add 60 husk", "generate", "limit is 60 rows"),
        ("note x", "tune high", "nobody to fight"),
        ("add pidgey hp=9", "tune high", "no lv"),
        ("add husk", "tune high encounter=Moon", "parked encounter"),
        ("add husk; init all; next", "tune high", "already in round 1"),
        ("add husk", "tune deadly", "No levels make Encounter 1 deadly. The nearest is low"),
        ("add 3 mossback", "tune low", "remove an opponent"),
        ("new Other pte", "tune high", "belongs to 5e"),
    ],
)
def test_what_cannot_be_sized_is_refused(ann, before, line, words):
    ann(before)

    assert words in ann.refusal(line)


def test_tuning_moves_levels_and_all_that_was_not_typed(ann):
    ann("add voltmoth lv=1; add voltmoth lv=2 hp=9 ac=11 moves=hum")

    assert ann.result("tune deadly", "danger") == rehearsed(ann) == "deadly"
    drawn, typed = opponents(ann)
    assert drawn["lv"] >= 6
    assert (drawn["hp"], len(drawn["pp"])) == (14 + 5 * (drawn["lv"] - 1), 4)  # It knew two, and now has six open.
    assert typed["lv"] - drawn["lv"] in (0, 1, 2)
    assert (typed["max_hp"], typed["ac"], list(typed["pp"])) == (9, 11, ["hum"])


def test_tuning_down_keeps_the_minimum_level_and_forgets_later_moves(ann):
    ann("set 2 hp=200/200; add mossback lv=15; add voltmoth lv=12")

    ann("tune moderate")

    mossback, voltmoth = opponents(ann)
    assert 5 <= mossback["lv"] < 15
    assert voltmoth["lv"] < 6
    assert set(voltmoth["pp"]) == {"zap", "hum"}


def test_a_parked_encounter_is_tuned_where_it_lies(ann):
    ann("add mossback lv=5; encounter Road; add husk; init all; next")
    before = ann.table

    ann('tune deadly encounter="Encounter 1"')

    assert (ann.table.combatants, ann.table.encounter) == (before.combatants, before.encounter)
    ann("encounter Encounter 1")
    assert opponents(ann)[0]["lv"] > 5
    assert ann.workspace.ratings.of(ann.table) == "deadly"


def test_defined_species_are_tuned_with_no_data(gm, monkeypatch):
    monkeypatch.setattr(rehearser, "_NOT_WORTH_A_POOL", 10**9)
    gm("define move Jab type=normal damage=1d6,2d6,4d6,8d6 attack=melee pp=99")
    gm("define species Blob types=bug hp=30 ac=12 str=14 dex=14 con=14 int=14 wis=14 cha=14 moves=jab")
    gm("trainer Ann lv=5 hp=30; add blob owner=ann lv=10; add blob lv=1")

    assert gm.result("tune deadly", "danger") == "deadly"
    assert gm.row(3, "lv") >= 5
    assert gm.row(3, "max_hp") == 30


def test_nothing_is_chosen_twice(ann, no_rehearsing):
    ann("add husk; hit 1 3; generate high; tune deadly")
    sized = opponents(ann)
    no_rehearsing()

    ann("undo; undo; redo; redo; undo hit 1 3")

    assert ann.row(1, "hp") == 30
    assert opponents(ann) == sized


def test_a_preview_never_rehearses(ann, no_rehearsing):
    no_rehearsing()
    Path("a.txt").write_text("generate high\nreveal wild\ntune low")
    ann("add husk")

    assert "rehearses as high" in ann("preview generate high").text
    assert "rehearses as low" in ann("preview tune low").text
    assert "No faults" in ann("preview load a.txt").text


def test_a_piped_file_sizes_each_of_its_fights_and_shows_progress(ann, monkeypatch):
    lines = b"encounter A\nadd voltmoth lv=1 nature=roll\ntune high\nencounter B\ngenerate low"
    monkeypatch.setattr(sys, "stdin", io.TextIOWrapper(io.BytesIO(lines)))
    ann.workspace.progress = (shown := []).append

    ann("load -")

    assert [text for text in shown if text.endswith("try 1")] == [
        "Rehearsing for a high fight: try 1",
        "Rehearsing for a low fight: try 1",
    ]
    assert rehearsed(ann) == "low"
    ann("encounter A")
    assert rehearsed(ann) == "high"


@pytest.mark.parametrize("line", ["generate", "load a.txt"])
def test_an_interrupt_changes_nothing(ann, line):
    def interrupt(text):
        if text.startswith("Rehearsing"):
            raise KeyboardInterrupt

    Path("a.txt").write_text("add husk\ngenerate")
    files, ann.workspace.progress = ann.files(), interrupt

    with pytest.raises(KeyboardInterrupt):
        ann(line)

    assert (ann.files(), opponents(ann)) == (files, [])
