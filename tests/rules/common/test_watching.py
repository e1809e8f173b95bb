"""A trainer who watches sits the encounter out, with their team."""

import pytest

from tests.gm import text_of
from tracker.views.actions import targets
from tracker.views.public.table import table_view
from tracker.views.roster import roster
from tracker.web.drawing.pages import regions

ROWS = (
    "trainer Ann lv=5 hp=30 init=20; add pikachu owner=ann lv=5 hp=30; trainer Bo lv=3 hp=30 init=15; "
    "add machop owner=bo lv=5 hp=30; add pidgey hp=20 init=10"
)


@pytest.fixture(params=["5e", "5e-2018", "pte", "rocket"])
def table(request, gm):
    gm(f"new T {request.param}", ROWS)
    return gm


@pytest.fixture
def fight(gm):
    gm(ROWS)
    return gm


def passes(gm, count):
    return [gm("next") and gm.state("round", "turn") for _ in range(count)]


def test_they_have_no_turn_and_are_listed_last(table):
    table("init 4 30; status bo watching")
    assert passes(table, 3) == [(1, 1), (1, 5), (2, 1)]
    assert [row["id"] for row in table.state("combatants")] == [1, 2, 5, 3, 4]


@pytest.mark.parametrize("word", ["party", "all"])
def test_no_group_word_means_them_but_their_names_do(table, word):
    table(f"status bo watching; hit {word} 4; hit machop 1")
    assert [table.row(who, "hp") for who in (1, 2, 3, 4)] == [26, 26, 30, 29]


def test_a_group_word_gives_it_to_its_trainers(table):
    table("status party watching")
    assert [table.statuses(who) for who in (1, 2, 3, 4)] == [["watching"], [], ["watching"], []]
    assert "party leaves out those who are watching" in table.refusal("hit party 1")


def test_only_its_name_or_the_end_lifts_it(table):
    table("status bo watching; status bo soggy !; cure bo; rest")
    assert table.statuses(3) == ["watching"]
    assert "type cure 3 watching" in table.refusal("cure bo")
    table("cure bo watching")
    assert table.statuses(3) == []
    table("undo; end !")
    assert table.statuses(3) == []


def test_a_short_rest_leaves_it(fight):
    fight("status bo watching; rest short")
    assert fight.statuses(3) == ["watching"]


def test_it_is_for_a_trainer_and_has_no_length(table):
    assert "type status 3 watching" in table.refusal("status machop watching")
    assert "type status 3 watching" in table.refusal("status machop watching !")
    assert "type flee 5" in table.refusal("status pidgey watching")
    for terms in ("2", "until=1", "tick=3"):
        assert "type just status 3 watching" in table.refusal(f"status bo watching {terms}")


def test_given_in_their_turn_it_passes_the_turn_and_they_do_not_act_twice(table):
    table("next; next; status bo watching")
    assert table.state("round", "turn") == (1, 5)
    table("cure bo watching; init bo 1")
    assert passes(table, 3) == [(2, 1), (2, 5), (2, 3)]


def test_undo_gives_their_turn_back(table):
    table("next; next; status bo watching; undo")
    assert table.state("round", "turn") == (1, 3)


def test_it_can_be_taken_back_from_under_later_lines(fight):
    fight("status bo watching; next; next; hit pidgey 3; undo status bo")
    assert (fight.statuses(3), fight.state("round", "turn"), fight.row(5, "hp")) == ([], (1, 5), 17)


@pytest.mark.parametrize(("passed", "following"), [(1, (1, 3)), (2, (2, 1))])
def test_cured_in_mid_round_they_act_if_their_place_is_to_come(table, passed, following):
    table("status bo watching", *["next"] * passed, "cure bo watching")
    assert passes(table, 1) == [following]


def test_a_status_that_waits_for_their_turn_ends_where_they_stood(table):
    table("next; status pidgey soggy until=4 !; init bo 5; status bo watching; next")
    assert table.statuses(5) == ["soggy"]
    table("next")
    assert table.statuses(5) == []


def test_it_is_parked_with_its_encounter(table):
    table("status bo watching; encounter Cave")
    assert table.statuses(3) == []
    table("end")
    table.restart()
    table("encounter Encounter 1")
    assert table.statuses(3) == ["watching"]


def test_nobody_rolls_their_initiative(gm):
    gm("trainer Ann lv=5; trainer Bo lv=5; status bo watching; init all roll=7")
    assert [gm.row(who, "init") for who in (1, 2)] == [7, None]
    assert "Everyone has initiative" in gm.refusal("init all")


def test_they_have_no_share_of_xp_or_prize(fight):
    fight("remove 5; trainer Gary foe lv=2; add rattata owner=gary lv=2 sr=1/4 hp=12; status bo watching; next")
    assert "set 1 money=" in fight("faint rattata; end").text
    assert fight.result("award", "shares") == {"2": 100}


def test_they_are_no_default_target(fight):
    fight("status ann watching")
    play = fight.workspace.draft()
    assert [who.number for who in targets(play, play.table.numbered("5"))] == [4, 3]


def test_they_are_no_default_thrower(table):
    table("next; status ann watching; next; befriend pidgey")
    assert table.row(5, "owner") == 3
    table("undo; status bo watching")
    assert "say who with by=" in table.refusal("befriend pidgey")


def test_no_budget_counts_them(fight):
    fight("remove 5; trainer Gary foe lv=2; add rattata owner=gary lv=2 sr=1/4 hp=12; status bo watching")
    assert fight.state("budget", "encounter_xp") == ({"low": 250, "moderate": 375, "high": 500}, 100)
    fight("status gary watching")
    assert fight.state("encounter_xp") == 0


def test_a_score_rewards_none_of_their_team(gm):
    gm("new T rocket", ROWS, "status bo watching; hit machop 1; score")
    assert [gm.row(who, "affection") for who in (2, 4)] == [3, 2]


def test_their_sheet_does_not_carry_it(fight, tmp_path):
    fight("status bo watching; write bo bo.md; new Next; load bo.md")
    assert fight.statuses(1) == []


def test_they_look_quiet_on_every_screen(fight):
    fight("status bo watching")
    play = fight.workspace.draft()
    lines = roster(play, [play.table.numbered(number) for number in "1234"], 80)
    tones = {span.text: span.tone for line in lines for span in line}
    assert [tones[text] for text in ("Pikachu", "Bo", "Machop", "watching")] == ["party", "dim", "dim", "dim"]
    assert "└ Machop" in text_of(lines)
    drawn = regions(table_view(fight.workspace.session), False, "")["order"]
    assert [" down quiet" in row for row in drawn] == [False, False, False, True, True]


def test_a_players_request_means_no_watcher_by_a_group_word(gm):
    gm(ROWS, "define move zap damage=1d6 attack=ranged; set 2 moves=zap; status bo watching")
    gm.ask("use pikachu zap party")
    assert "zap 1,2" in gm.state("due")["ask:1"]


FIGURES = "lv=5 hp=100 ac=12 str=14 dex=14 con=14 int=14 wis=14 cha=14 types=normal"


@pytest.fixture
def duel(site_2024):
    site_2024(
        f"trainer Ann lv=5; add eevee owner=ann {FIGURES} ability= moves=tackle; trainer Bo lv=5",
        f"add eevee name=Pal owner=bo {FIGURES} ability= moves=tackle",
    )
    return lambda *lines: site_2024(*lines, f"add rattata {FIGURES} ability= moves=tackle") and site_2024


@pytest.mark.parametrize("ability", ["drizzle", "primordial-sea"])
def test_their_weather_comes_only_while_they_fight(duel, ability):
    gm = duel(f"set pal ability={ability}; status bo watching")
    for line, scene in (("next", ()), ("cure bo watching", ("rain",)), ("status bo watching", ())) * 2:
        gm(line)
        assert gm.state("scene") == scene


def test_their_aura_reaches_nobody(duel):
    gm = duel("set pal ability=victory-star")
    assert gm.preview("use 2 tackle 5", "to_hit") == 6  # 2 MOVE + 3 PB + 1
    gm("status bo watching")
    assert gm.preview("use 2 tackle 5", "to_hit") == 5


@pytest.mark.parametrize(("field", "name"), [("moves=protect", "Protect"), ("ability=intimidate", "Intimidate")])
def test_they_are_offered_no_reaction(duel, field, name):
    gm = duel(f"set pal {field}")
    assert name in gm("next; use 5 tackle pal roll=15 damage=3").text
    assert name not in gm("undo; status bo watching; use 5 tackle pal roll=15 damage=3").text
