"""A rehearsal agrees with odds that are counted, with the same fight at the table, and with itself in a mirror."""

from random import Random

import pytest

from rules.common.turns.order import current_turn
from rules.tactics.rehearsal import Rehearsal
from rules.tactics.sides import is_over
from rules.text.refusal import Refusal
from tests.auditing import owed_rolls, party_reactions
from tests.rules.tactics.conftest import MOVES, lines, pokemon
from tests.rules.tactics.duels import Duellist, dice, endings, errors, goes_first, mixed, scaled

RUNS, MIRRORED = 150, 25
MARGIN = 3.5  # Standard errors.

# 7 to 19 hits, and 20 doubles the dice. A CON save of +2 against 13 passes half of the time.
JAB = mixed((13 / 20, dice(1, 6, 2)), (1 / 20, dice(2, 6, 2)))
MAUL = mixed((13 / 20, dice(3, 6, 2)), (1 / 20, dice(6, 6, 2)))
FUMES = mixed((1 / 2, dice(2, 6, 2)), (1 / 2, scaled(dice(2, 6, 2), 0.5)))
_FUMES = "define move Fumes type=normal damage=2d6 save=con saved=half pp=99"

# In PTE, a d20 against AC 4 + 1 Evasion; the dice + 12 Attack - 8 Defense; and all of that doubled on a 20.
CHOP = mixed((15 / 20, dice(2, 6, 4)), (1 / 20, scaled(dice(2, 6, 4), 2)))
_CHOP = "define move Chop ac=4 damage=2d6 type=normal"
_MACHOP = "add machop lv=6 attack=12 defense=8 moves=chop"


def _ours(moves, hp, **fields):
    return "trainer Ann lv=5 hp=30", pokemon("Ace", moves, hp, owner="ann", **fields)


DUELS = {
    "attacks, with initiative rolled afresh": (
        (*_ours("jab", 14), pokemon("U", "jab", 12), "set 3 dex=6; init ann 1; init 3 30"),
        (Duellist(14, JAB), Duellist(12, JAB), goes_first(4)),
    ),
    "the party's saves and status rolls": (
        (_FUMES, *_ours("maul", 18), pokemon("U", "fumes", 20), "status 2 paralyzed"),
        (Duellist(18, mixed((3 / 4, MAUL))), Duellist(20, FUMES), goes_first(0)),
    ),
    "the other side's saves, and a hidden row": (
        (_FUMES, *_ours("fumes", 12), pokemon("U", "jab", 16), "hide 3"),
        (Duellist(12, FUMES), Duellist(16, JAB), goes_first(0)),
    ),
    "in PTE, where the faster goes first": (
        ("new Sky pte", _CHOP, f"trainer Red speed=1; {_MACHOP} owner=red hp=36 speed=10; {_MACHOP} hp=28 speed=11"),
        (Duellist(36, CHOP), Duellist(28, CHOP), 0),
    ),
}


def runs(gm, count=RUNS):
    rehearsal = Rehearsal(gm.workspace.draft())
    return [rehearsal.run(1, number) for number in range(count)]


@pytest.mark.parametrize("duel", DUELS)
def test_a_duel_comes_out_as_counted(book, duel):
    typed, (ours, theirs, first) = DUELS[duel]
    book(*typed)
    off = errors(ours, endings(ours, theirs, first), runs(book))
    assert {name: error for name, error in off.items() if abs(error) > MARGIN} == {}


def test_a_count_with_the_wrong_one_first_is_told_from_the_right_one(book):
    typed, (ours, theirs, _) = DUELS["in PTE, where the faster goes first"]
    book(*typed)
    assert abs(errors(ours, endings(ours, theirs, first=1), runs(book))["HP lost"]) > MARGIN


def test_in_a_mirror_match_the_same_dice_win_for_either_side(book):
    ours = [*_ours("jab,maul,lull", 12), pokemon("Bud", "gale,mend", 8, owner="ann")]
    theirs = [line.replace("Ann", "Gary foe").replace("=ann", "=gary").replace("name=", "name=X") for line in ours]
    book(*ours, *theirs, "init ann 20; init gary 10; next")
    going_first = [run.won for run in runs(book, MIRRORED)]
    book("undo; init gary 30; next")
    assert [not run.won for run in runs(book, MIRRORED)] == going_first
    assert set(going_first) == {True, False}


def test_instinct_goes_for_either_of_two_alike_whatever_its_own_initiative(party):
    party(pokemon("U", init=30), "next")
    aimed = []
    for initiative in range(3, 15):
        party(f"init ann {initiative}")
        aimed += lines(party)
    assert set(aimed) == {"use 5 jab 2", "use 5 jab 4"}


def test_a_faint_as_the_last_turn_of_a_round_ends_is_in_that_round(book):
    book(*_ours("jab", 3), pokemon("U", "lull", 900, init=30), "status 2 burned; init ann 1; next; next")
    assert {(run.won, run.rounds) for run in runs(book, 3)} == {(False, 1)}


def test_a_save_that_is_owed_is_rolled_and_its_move_lands(book):
    """It takes 14, or 7 if it saves. Then it cannot miss, and any hit ends the fight."""
    book(_FUMES, *_ours("fumes", 10), pokemon("U", "fumes", 1, init=30), "init ann 1; next; use 3 fumes 2 damage=12")
    assert {(run.won, run.hp_lost, run.fainted) for run in runs(book, 20)} == {(True, 0.7, ()), (False, 1, (2,))}


def _next_line(gm):
    """The players roll what they owe, take every reaction, and replace a Pokémon as soon as it faints."""
    play = gm.workspace.draft()
    party = [who for who in play.table.combatants.values() if who.side == "party" and who.species]
    fallen = {who.owner for who in party if who.fainted and who.place == "out"}
    yield from (str(one.line) for one in party_reactions(play))
    yield from (str(due.lines[0]) for due in owed_rolls(play))
    yield from (f"send {who.number}" for who in party if who.owner in fallen and not who.fainted)
    leader = current_turn(play.table).leader
    yield from (f"auto {leader.number}", "next") if leader.side == "party" else ("auto",)


def play_at_the_table(gm):
    """Every line is typed and saved."""
    while not is_over(gm.table):
        wanted = _next_line(gm)
        try:
            gm(next(wanted))
        except Refusal:  # There is nothing left for that row to do.
            gm(next(wanted))


FIGHTS = {
    "5e": (
        *(f"define move {move}" for move in MOVES),
        "define move Zap type=electric damage=1d6 attack=ranged status=paralyzed",
        "define move Singe type=fire damage=1d4 attack=ranged status=burned",
        "trainer Ann lv=5 init=15 bag=super-potion:1",
        pokemon("Ace", "jab,singe", 25, owner="ann", item="oran-berry"),
        pokemon("Bud", "maul,mend", 20, owner="ann"),
        "trainer Bo lv=5 init=5",
        pokemon("Cub", "splashy,gale", 25, owner="bo"),
        "trainer Gary foe lv=5 init=10",
        *(pokemon(name, "jab,zap", 14, owner="gary") for name in "ST"),
        pokemon("U", "jab,singe,maul", 20, init=20),
        pokemon("V", "zap,maul", 20, init=19, tactics="timid"),
    ),
    "pte": (
        _CHOP,
        "define move Slam ac=9 damage=4d6 type=normal stage=defense-1",
        f"trainer Red speed=3; {_MACHOP},slam owner=red hp=40 speed=10; {_MACHOP} owner=red hp=40 speed=14",
        f"{_MACHOP},slam hp=30 speed=12; {_MACHOP},slam hp=30 speed=11",
    ),
}
FIGHTS["5e-2018"] = FIGHTS["5e"]


def set_up(gm, game, name):
    gm(f"new {name} {game} !", *FIGHTS[game], "next")


def outcome(gm):
    """Whether the party has won, who of it is down, and the share of its HP that is gone."""
    party = [who for who in gm.table.combatants.values() if who.side == "party" and who.species]
    lost = sum(who.max_hp - max(who.hp, 0) for who in party) / sum(who.max_hp for who in party)
    return not all(who.fainted for who in party), tuple(who.key for who in party if who.fainted), lost


@pytest.mark.parametrize("game", FIGHTS)
def test_with_the_same_dice_a_run_is_the_fight_as_it_goes_at_the_table(gm, game):
    for number in range(2):
        set_up(gm, game, f"Fight{number}")
        run = Rehearsal(gm.workspace.draft()).run(1, number)
        gm.workspace.rng = Random(f"1 {number}")
        play_at_the_table(gm)
        assert outcome(gm) == (run.won, run.fainted, run.hp_lost)
