"""A line that is on offer is a value, and means what its words would mean if they were typed."""

from contextlib import suppress
from random import Random

import pytest

from rules import catalog
from rules.common.dues import dues
from rules.common.playing import perform
from rules.common.suggestions import actions_of, open_reactions
from rules.game.play import Play
from rules.grammar.proposals import Blank, call_for, propose
from rules.poke5e.engine.reactions.window import closed
from rules.text.refusal import Refusal
from tests import lines, offers, soak, stand_ins
from tests.dealing import deal


def check_offers(workspace):
    """Return the verbs of the lines that were compared."""
    offered = [line for _, _, line in offers.on_screen(workspace.draft())]
    assert [str(line) for line in offered if offers.is_misworded(workspace, line)] == []
    return {line.verb for line in offered}


@pytest.mark.parametrize("game", catalog.GAMES)
def test_every_line_on_offer_in_random_play_parses_back_to_its_call(with_current_data, game):
    gm, rng, verbs = with_current_data, Random(1), set()
    gm(lines.full_table(game))
    for _ in range(40):
        with suppress(Refusal):
            gm(lines.sensible(rng, gm.workspace))
            verbs |= check_offers(gm.workspace)

    assert verbs >= {"hit", "status", "send", "revive", "reveal", "fly"}


@pytest.mark.parametrize(
    ("game", "script", "verbs"),
    [
        (
            "5e",
            "set 2 xp=99000 hit-dice=d8 con=9; level 2; faint 3,4; end",
            "level award",
        ),
        ("5e", "add pebblit owner=ash lv=19 xp=999000; level pebblit", "evolve set"),
        ("5e", "add 6 pidgey owner=ash !; hit 3 1; status 3 poisoned", "pc heal cure ball next"),
        ("5e", "bag ash poke 1; bag ash poke -1; status 2 frozen; init 3,4 1; next; next", "status bag"),
        ("pte", "lift 3 eevee; fly 3 5; fly 4 5; faint 4", "drop land move fall set"),
        ("pte", "set 2 attack=5 injuries=10; status 3 poison tier=2; set 3 injuries=5", "remove dismiss ease hit"),
        ("pte", "set 2 burrow=3; mode 2 burrow; init 3,4 1; next; next", "mode recall"),
        ("rocket", "set 2 affection=2; trainer Bo", "battle action affection resist harm befriend add"),
        ("rocket", "add onix owner=ash; send 5; set 2,5 affection=0; battle 2 with=5 roll=6", "faint"),
    ],
)
def test_so_do_the_rarer_ones(with_current_data, game, script, verbs):
    with_current_data(lines.opening(game), script)

    assert check_offers(with_current_data.workspace) >= set(verbs.split())


def test_it_words_itself_as_a_script_would(gm):
    gm("trainer Ash; add 2 pidgey")
    ash, a, b = gm.table.combatants.values()
    ball = propose("ball", a, Blank("ball"), by=ash)

    assert (
        str(propose("use", a, "swift", [b, b, ash], pick="big ac").overruling()) == 'use 2 swift 3,3,1 pick="big ac" !'
    )
    assert str(propose("send", a, for_=b)) == "send 2 for=3"
    assert str(propose("hit", [a], 5, direct=True)) == "hit 2 5 direct"
    assert str(propose("set", [a], size=Blank(), moves=Blank(begun="+gust,-"))) == "set 2 size= moves=+gust,-"
    assert (str(ball), ball.blanks) == ("ball 2 by=1 ", ["ball"])
    assert (str(ball.plus("great", [9, 14])), ball.plus("great").blanks) == ("ball 2 great 9,14 by=1", [])


def test_a_blank_that_its_verb_needs_is_refused_and_clears_nothing(gm):
    gm("add pidgey")
    rows = gm.table.out

    for line in (propose("hit", rows, Blank("amount")), propose("set", rows, size=Blank())):
        with pytest.raises(Refusal, match=f"{line.verb} needs {line.blanks[0]}"):
            call_for(gm.workspace.draft(), line)


def _uses(play, rng, who, opponents):
    actions = [one for one in actions_of(play, who, opponents[0]) if not one.barred and one.spends != "reaction"]
    for action in rng.sample(actions, len(actions)):
        aim = action.aim
        targets = rng.choices(opponents, k=aim.most) if aim.shared else opponents[: aim.most] if aim.least else []
        yield offers.chosen(action.at(targets), action.choices, rng.choice)


def candidates(play, rng, has_acted):
    """Yield what a bot would try next, the most pressing first."""
    table = play.table
    yield from (offers.chosen(one.line, one.choices, rng.choice) for one in open_reactions(play))
    yield from (due.lines[0] for due in dues(play) if due.kind in (*soak.DUES, "manual"))
    who = table.battler(table.get(table.encounter.turn))
    opponents = [one for one in table.out if one.species and one.side != who.side and not one.fainted]
    if who.species and opponents and not has_acted:
        yield from _uses(play, rng, who, opponents)
    if who.is_trainer or who.fainted:
        yield from (propose("send", one) for one in table.team(table.get(who.owner) or who) if one.place == "benched")
    yield propose("next")


def is_over(table):
    return len({who.side for who in table.combatants.values() if who.species and not who.fainted}) < 2


def fight(start, rng):
    """Play to the end with nothing but the rules. Return each line, and the draft that played it."""
    table, played, has_acted = start.table, [], False
    while not is_over(table) and table.encounter.round < 15:
        for line in candidates(Play(start.game, table, start.data), rng, has_acted):
            play = Play(start.game, table, start.data, Random(len(played)))
            play.terse = True
            with suppress(Refusal):
                perform(play, call_for(play, line))
                break
        else:
            pytest.fail(f"Nothing could be played after {played[-1][0]}")
        table, has_acted = play.table, line.verb == "use" or (has_acted and line.verb != "next")
        played.append((line, play))
    return played


FIGURES = "ac=12 str=14 dex=14 con=14 int=14 wis=14 cha=14"


def set_up_5e(gm, seed):
    stand_ins.install(gm.home, {"protect": {"time": "1 reaction", "duration": "instantaneous"}})
    gm(f"new Duel {('5e', '5e-2018')[seed % 2]}; trainer Ann lv=10")
    moves = iter(deal(gm.workspace.data.ids("move-index"), 8, seed))
    for side in ("owner=ann", "owner=ann", "", ""):
        known = dict.fromkeys((next(moves), next(moves), "gust", "protect" if side else "spark"))
        gm(f"add rattata lv=5 hp=20 {FIGURES} item=oran-berry moves={','.join(known)} {side}")
    gm("init ann")


def set_up_pte(gm, seed):
    gm("new Duel pte; trainer Ann lv=9 speed=9; define move chop ac=3 damage=2d6+4 type=fighting")
    gm("define move sting ac=2 damage=1d6+3 status=poison on=12; define move brace ac=none self-stage=attack+1")
    for speed, side in enumerate(("owner=ann", "owner=ann", "", ""), 8 + seed):
        gm(f"add machop lv=6 hp=40 attack=9 defense=7 speed={speed} moves=chop,sting,brace {side}")


@pytest.mark.parametrize(
    ("set_up", "seed"), [*((set_up_5e, seed) for seed in range(6)), (set_up_pte, 0), (set_up_pte, 1)]
)
def test_a_fight_played_by_typed_values_alone_is_the_one_that_its_lines_would_give(gm, set_up, seed):
    """But for the window: a terse draft does not try each guard out, so it offers the useless ones too."""
    set_up(gm, seed)
    gm("next")
    files = gm.files()

    played = fight(gm.workspace.draft(), Random(seed))

    assert gm.files() == files
    assert all("faint" in entry.text for _, play in played for entry in play.entries)  # Kept for the recap.
    for index, (line, play) in enumerate(played):
        check_offers(gm.workspace)
        gm.workspace.rng = Random(index)
        gm(str(line))
        assert closed(gm.table) == closed(play.table), str(line)
    assert is_over(gm.table)
