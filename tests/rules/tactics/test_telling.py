"""What `auto` says, to the GM and to the players; taking it back; and what it keeps between lines."""

import re
from contextlib import closing
from pathlib import Path
from random import Random

import pytest

from rules.common.narration import Teller
from rules.model.log import Entry
from rules.tactics import keeping
from rules.tactics.auto import for_a_roll, for_an_answer
from rules.tactics.sides import is_over, sides
from rules.tactics.styles import is_for_auto
from saves.format.reading import read_played
from tests.gm import Gm
from tests.rules.tactics.conftest import MOVES, lines, pokemon
from tests.web.audience import Audience


@pytest.fixture
def wild(party):
    """Uno (5), Duo (6) and Tres (7) have the first turns, and hit on all but a 1."""
    party(pokemon("Uno", init=20), pokemon("Duo", "maul", init=19), pokemon("Tres", init=18), "set 2,4 ac=1; next")
    return party


@pytest.mark.parametrize(
    ("said", "line"),
    [
        ("Uno uses Jab on Ace.|It misses Ace (AC 12).", "Uno uses Jab on Ace: missed."),
        (
            "Uno uses Jab on Ace.|A critical hit!|Ace takes 9 bug (18 ×0.5, 9 → 0).|Now in the red.|Ace faints.",
            "Uno uses Jab on Ace: a critical hit, 9 bug (9 → 0), faints.",
        ),
        (
            "Uno uses Jab on Ace.|Ace takes 18 water (18 ×2, 36 → 18 by Sturdy (4 on 1d4), 45 → 27).",
            "Uno uses Jab on Ace: 18 water (45 → 27).",
        ),
        (
            "Uno uses Gale on Ace and Bud.|Ace must make a DEX save at 9.|Bud must make a DEX save at 9.",
            "Uno uses Gale on Ace and Bud: each must save (DEX).",
        ),
        (
            "Uno uses Gale on Ace and Bud.|Ace takes 4 (9 → 5).|Bud takes 8 (3 → 0).|Bud faints.",
            "Uno uses Gale: Ace takes 4 (9 → 5), Bud takes 8 (3 → 0) and faints.",
        ),
        (
            "Uno uses Jab on Ace.|Uno takes 3 from Static (9 → 6).|Ace is prone.|Uno uses Curl.|Uno has Curl (+4 AC).",
            "Uno uses Jab on Ace: Uno takes 3 from Static (9 → 6), Ace is prone. Then Curl.",
        ),
        ("Uno moves 0 ft, now 5 ft up: 15 ft of 30 ft used.", "Uno flies to 5 ft up."),
        ("Uno flees.|The sky (somehow) falls!", "Uno flees. The sky falls!"),
    ],
)
def test_a_turn_in_one_line(wild, said, line):
    assert Teller(wild.table).line(map(Entry, said.split("|"))) == line


@pytest.mark.parametrize("name", ["Rex (the 2nd)", "It uses [b]", "A.+ on Ace", "Dusk ends on you"])
def test_a_name_is_only_a_name(wild, name):
    wild(f'set 5 name="{name}"')
    assert re.match(rf"{re.escape(name)} uses Jab on (Ace|Bud): ", wild("auto").text)


def test_the_reply_has_a_line_for_each_turn_and_the_log_has_the_working(wild):
    wild("status 7 stunned")
    first, second, third, last = wild("auto").text.splitlines()

    hurt = [200 - wild.row(number, "hp") for number in (2, 4)]
    told = re.findall(r"on (Ace|Bud): .*?(\d+) normal", f"{first} {second}")
    assert [int(amount) for _, amount in sorted(told)] == hurt
    assert (third.startswith("Tres waits: "), last) == (True, "Ann and Ace to act.")
    assert wild.page("log").count("Attack: natural") == 2


def test_a_new_round_is_marked_where_it_begins(wild):
    wild("init 7 0; auto; next; next")
    starts = [line.split(" uses")[0] for line in wild("auto").text.splitlines()]
    assert starts == ["Tres", "Round 2: Uno", "Duo", "Ann and Ace to act."]


@pytest.mark.parametrize(
    ("first", "stop"),
    [
        ("set 5 moves=gale; status bo watching", "Stopped for Ace's roll: check 2, and then auto."),
        ("set 6 tactics=manual", "Stopped as Duo is on manual: play its turn, and then next."),
        ("status bo watching; set 2 hp=1", "Stopped as the party has no Pokémon to fight: end closes the encounter."),
    ],
)
def test_it_says_why_it_stopped_and_what_to_do(wild, first, stop):
    assert wild(first, "auto").text.splitlines()[-1] == stop


def test_a_move_inside_it_can_be_taken_back_alone_and_brought_back(wild):
    target = next(line.split()[-1] for line in lines(wild, "auto") if "maul" in line)
    after, maul = wild.table, re.search(r"Maul on \w+: .*?(\d+) normal", wild.page("log"))
    assert "one line of auto: Duo uses Maul" in wild("preview undo maul").text

    wild("undo maul")

    assert wild.row(target, "hp") == after.get(int(target)).hp + int(maul[1])
    assert (wild.row(6, "pp"), wild.row(7, "pp"), wild.state("turn")) == ({"maul": 99}, {"jab": 98}, 1)
    assert ("Maul on" in wild.page("log"), "Tres uses Jab on" in wild.page("log")) == (False, True)
    assert "Maul" not in " ".join(wild.players()[0]["log"])
    taken_back = wild.table
    assert (wild("undo") and wild.table, wild("redo") and wild.table) == (after, taken_back)


def test_a_save_goes_with_the_move_that_it_answered(wild):
    wild("status bo watching; set 6 moves=gale; auto")
    before_the_save = wild.row(2, "hp")
    wild("check 2 1; auto")

    assert '"check 2 1" goes with it' in wild("undo gale").text
    assert "Gale on" not in wild.page("log")
    assert re.search(rf"Tres uses Jab on Ace: .*\({before_the_save} → ", wild.page("log"))


def test_a_reaction_answers_its_last_line(wild):
    wild("status bo watching; set 2 item=oran-berry hp=101/200; auto")
    hurt = wild.row(2, "hp")
    wild("use 2 oran-berry")
    assert (wild.row(2, "hp") > hurt, wild.row(2, "item"), wild.state("turn")) == (True, None, 5)


def test_its_own_word_takes_back_all_of_it(wild):
    wild("auto; hit 6 7; undo auto")
    assert ([wild.row(number, "hp") for number in (2, 4, 6)], wild.state("turn")) == ([200, 200, 193], 5)


def test_its_lines_are_told_again_when_an_earlier_one_is_taken_back(wild):
    wild("hit 2,4 50; auto; undo hit 2")
    log = wild.page("log")
    assert (len(re.findall(r"uses \w+ on \w+: .*\(200 → ", log)), "(150 → " in log) == (2, False)


def test_in_a_file_it_is_lines_like_any_others(wild):
    Path("round.txt").write_text("auto\n")
    assert wild("load round.txt").text.startswith("Loaded round.txt")
    assert wild.state("turn") == 1


def _seat(gm):
    """There is a disguise, a hidden row, a foe's bench, a save, a berry and one that flees."""
    gm(*(f"define move {move}" for move in MOVES), "trainer Ann lv=5 hp=30 init=2")
    gm(pokemon("Ace", "maul", "60", owner="ann", item="oran-berry"), pokemon("Bud", "maul", "60", owner="ann"))
    gm(pokemon("Uno", "jab,gale", "40", init=20, shown="Abra"), pokemon("Duo", init=19), "hide duo")
    gm(pokemon("Tres", "jab,lull", "12/40", init=18, tactics="timid", item="oran-berry"), "trainer Rival foe init=9")
    gm(pokemon("One", "jab,mend", "20", owner="rival"), pokemon("Two", "splashy", "20", owner="rival"), "next")


def _typed(gm, reply):
    """Return the lines that the last `auto` played, with each passing of the turn."""
    named = iter(line for turn in reply.result["turns"] for line in turn["lines"])
    played = read_played(next(gm.workspace.session.steps_back()))
    return ["next" if one.verb == "next" else next(named) for one in played]


def _next_line(gm):
    """The players make their saves, take their reactions, and hit the first who stands."""
    play = gm.workspace.draft()
    if stop := for_a_roll(play) or for_an_answer(play, play.table):
        return stop.then.partition(",")[0]
    if is_for_auto(play.table):
        return "auto"
    ours, theirs = (sides(play.table)[party].standing for party in (True, False))
    if not ours:
        return "send bud"
    is_able = theirs and not ours[0].has("asleep")
    return f"use {ours[0].number} maul {theirs[0].number}; next" if is_able else "next"


@pytest.mark.parametrize("seed", range(4))
def test_the_players_see_just_what_they_would_have_seen_of_the_lines_typed(tmp_path, seed):
    """The twin has the same dice. A save or a reaction that answers an `auto`'s last line is typed in both."""
    by_auto, by_hand = twins = Gm(tmp_path / "auto"), Gm(tmp_path / "hand")
    for gm in twins:
        _seat(gm)
        gm.workspace.rng = Random(seed)
    typed = []
    with closing(Audience(by_auto, 1)) as ours, closing(Audience(by_hand, 1)) as theirs:
        while len(typed) < 16 and not is_over(by_auto.table):
            typed.append(line := _next_line(by_auto))
            reply = by_auto(line)
            by_hand(*(_typed(by_auto, reply) if line == "auto" else [line]), "show")
            assert by_auto.table == by_hand.table
            assert (by_auto.players(), ours.served()[0]) == (by_hand.players(), theirs.served()[0])
            assert not re.search("waits|Stopped|timid|instinct|sharp|Duo|Uno", repr(by_auto.players()))
    assert typed.count("auto") > 2


def test_one_book_serves_until_a_rule_changes(wild):
    book = keeping.book_for(wild.workspace.draft())
    wild("auto")
    assert keeping.book_for(wild.workspace.draft()) is book

    wild("undo; set 5 moves=jab,maul tactics=sharp")
    assert "maul" in lines(wild)[0]
    wild("define move Jab type=normal damage=9d6 attack=melee")
    assert "jab" in lines(wild)[0]


def test_a_book_is_not_kept_for_ever(wild):
    books = [keeping.book_for(wild.workspace.draft()) for _ in range(keeping.MOST_USES + 1)]
    assert len(set(map(id, books))) == 2


def test_a_choice_is_the_same_after_a_restart(wild):
    wild("set wild moves=jab,maul,mend,splashy; set 6 tactics=sharp")
    for line in ("hit 6 150", "status 2 prone", "set 4 types=fire", "undo", "auto; next; next"):
        wild(line)
        foreseen = wild.result("preview auto", "turns")
        assert Gm(wild.home.path).result("preview auto", "turns") == foreseen


def test_tactics_are_read_from_a_spreadsheet_and_written_to_a_sheet(party):
    Path("wild.csv").write_text("Species,Tactics\nPidgey,Timid\nRattata,\n")
    party("load wild.csv; set ace tactics=instinct; write ann ann.csv secrets")
    assert [party.row(name, "tactics") for name in ("pidgey", "6")] == ["timid", "instinct"]

    party("new Johto", *(f"define move {move}" for move in MOVES), "load ann.csv")
    assert party.row("ace", "tactics") == "instinct"
