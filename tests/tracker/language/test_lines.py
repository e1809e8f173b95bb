import pytest

from rules.text.refusal import Refusal
from tracker import running
from tracker.language.completion import complete


@pytest.fixture
def table(gm):
    gm('trainer Ash lv=9 handling=0 hp=30; add 2 pidgey lv=3 sr=1 hp=20; add eevee owner=ash name="Mr O\'Neil" hp=9/20')
    return gm


@pytest.mark.parametrize(
    ("short", "long"),
    [
        *(
            (line, "hit 2 7")
            for line in ("2-7", "2 - 7", "2−7", "HIT Pidgey-A 7", "hit pidgey a 7", "dmg 2 7", "damage 2 7")
        ),
        *(("hit wild 7", "hit 2,3 7"), ("2, 4+3", "heal 2,4 3"), ("heal mr 3", "heal 4 3"), ("kill 2", "faint 2")),
        *(('heal "mr o\'neil" 3', "heal 4 3"), ("2po", "status 2 poisoned"), ("status 2 PSN", "status 2 poisoned")),
        *(
            (line, "ball 2 great roll=14")
            for line in ("2b g 14", "throw 2 great ball 14", "catch 2 g roll14", "capture 2 gr 14")
        ),
        *(("b 2 poké 19", "ball 2 roll=19"), ("a zubat hp20 lv3 init5", "add 1 zubat hp=20/20 level=3 init=5")),
        *(("2 lv=4", "set 2 lv=4"), ("carry ash 9 lb", "lift 1 9")),
    ],
)
def test_two_ways_to_say_one_thing(table, short, long):
    before = table.table
    table(short)
    after = table.table

    table("undo", long)
    assert table.table == after != before


def test_who_defaults_to_the_selected_row_and_a_number_there_is_never_an_amount(table):
    table.workspace.selected = 3
    table("-7; +2; status prone")

    assert (table.row(3, "hp"), table.statuses(3)) == (15, ["prone"])
    assert "needs AMOUNT" in table.refusal("hit 2")


def test_ball_takes_the_selected_wild_row_or_the_last_one_hit(table):
    table.workspace.selected = 1
    assert "several" in table.refusal("b")
    assert "Pidgey B" in table("3-1; preview b g").text


@pytest.mark.parametrize(
    ("line", "words"),
    [
        ("re 2", "remove, reveal, revive"),
        ("hit pid 3", "Pidgey A (2) or Pidgey B (3)"),
        ("hit 2,2 3", "twice"),
        ("hit 9 3", "No row has the number 9"),
        ('trainer "Bo', "quote is not closed"),
        ("set 2 rarity=1", "belongs to pte"),
        ("x" * 2001, "2,000"),
        (f"trainer {'x' * 41}", "40"),
        ("add 101 pidgey", "100"),
        ("roll 1001d6", "1,000"),
        ("roll d1001", "1,000"),
        ("hit 2 100000", "99,999"),
        ("ball 2 21 !", "d20 cannot show 21"),
    ],
)
def test_a_refusal_names_its_cause(table, line, words):
    assert words in table.refusal(line)


@pytest.mark.parametrize(
    ("line", "fix"),
    [
        ("hti 2 7", "hit 2 7"),
        ("a 2 zubta lv3", "a 2 zubat lv3"),
        ("2b graet", "2b great"),
        ("lift 4 9", "set 4 power="),
    ],
)
def test_a_refusal_offers_the_line_that_mends_it(table, line, fix):
    with pytest.raises(Refusal) as refused:
        table(line)

    assert refused.value.fix == fix


@pytest.mark.parametrize(
    ("game", "line", "pointer"),
    [
        ("5e", "attack 1 7", "hit WHO"),
        ("pte", "fight 1", "hit 1 AMOUNT"),
        ("rocket", "catch 1", "befriend WHO"),
        ("pte", "1sl", "sleep or slowed"),
        ("pte", "evolve 1", "species="),
    ],
)
def test_a_word_that_gms_try_points_to_the_right_line(gm, game, line, pointer):
    gm(f"new Words {game}; add pidgey")

    assert pointer in gm.refusal(line)


def test_comments_do_nothing_and_a_note_is_kept_as_typed(table):
    steps = table.workspace.session.head.step
    table("# hit 2 7", "  ")

    assert table.workspace.session.head.step == steps
    assert table("note it's \"odd  = so!").text == "Note: it's \"odd  = so!"


@pytest.mark.parametrize(
    ("line", "first"),
    [
        *(("bef", "befriend"), ("hit pidgey-", "pidgey-a"), ("hit 2,mr", "mr-oneil"), ("a 3 bulb", "bulbasaur")),
        *(
            ("ball 2 du", "dusk"),
            ("2 par", "paralyzed"),
            ("status 2 bad", "badly-poisoned"),
            ("set 2 han", "handling="),
        ),
        *(
            ("add onix owner=", "ash"),
            ("set 2 types=bug,fl", "flying"),
            ("define sp", "species"),
            ("preview 2b ul", "ultra"),
        ),
        *(("use 4 str", "struggle"), ("damag", "hit"), ("help pow", "power")),
    ],
)
def test_completion(table, line, first):
    assert complete(table.workspace.vocabulary, table.workspace.draft(), line).choices[0].word == first


def test_a_fault_in_one_command_changes_nothing_and_is_logged(table, monkeypatch):
    monkeypatch.setattr("rules.common.health.hit_points.band", lambda *_: {}["boom"])
    before = table.table, table.files()

    with pytest.raises(Refusal, match=str(table.home.error_log)):
        running.run(table.workspace, "2-7")

    assert (table.table, table.files()) == before
    assert "KeyError: 'boom'" in table.home.error_log.read_text()
