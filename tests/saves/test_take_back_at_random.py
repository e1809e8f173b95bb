"""Playing lines again, against random play in every game."""

from contextlib import suppress
from itertools import islice
from random import Random

import msgspec
import pytest

from rules.common.playing import play_again
from rules.game.play import Play
from rules.model.played import Played
from rules.text.refusal import Refusal
from tests import lines, sweep
from tests.twins import play_with_twins
from tracker import running
from tracker.language.words import tidy

CHANGES = ("init", "faint", "revive", "status")


def repeats(workspace, table, line):
    """Play a line, and then its record from the same table. Return the table that both leave, if it is played."""
    play = Play(workspace.game, table, workspace.data, Random(ascii(line)), workspace.selected)
    try:
        call = running.parse(workspace, play, tidy(line))
        if call.command.reach != "table":
            return None
        running.perform(workspace, play, call)
    except Refusal:
        return None
    record = msgspec.json.decode(msgspec.json.encode(play.record()), type=Played)

    again = play_again(Play(workspace.game, table, workspace.data, Random(0)), record)

    assert (again.table, again.entries, again.overruled) == (play.table, play.entries, play.overruled), line
    assert (again.record(), again.dice.fresh) == (record, []), line
    return play.table


@pytest.mark.parametrize("game", lines.TABLES)
def test_any_random_line_plays_again_from_its_record(with_current_data, game):
    gm, rng, played = with_current_data, Random(game), 0
    gm(lines.opening(game))
    for _ in range(400):
        gm.workspace.selected = rng.choice([None, *gm.table.combatants])
        line = lines.any_line(rng, gm.workspace)
        if repeats(gm.workspace, gm.table, line):
            played += 1
            with suppress(Refusal):
                gm(line)

    assert played > 60


@pytest.mark.parametrize("game", lines.TABLES)
def test_every_verb_plays_again_from_its_record_with_every_kind_of_who(with_current_data, game):
    gm, rng, played = with_current_data, Random(game), set()
    gm(sweep.STATES["fighting"](game))
    for command in gm.workspace.game.commands:
        for line in sorted(set(sweep.lines_of(rng, gm.workspace.draft(), command))):
            if repeats(gm.workspace, gm.table, line) or repeats(gm.workspace, gm.table, f"{line} !"):
                played.add(command.name)

    assert len(played) > 30


@pytest.mark.parametrize("seed", range(3))
@pytest.mark.parametrize("game", lines.TABLES)
def test_an_older_line_leaves_the_twin_table_or_is_refused_by_name(with_current_data, game, seed):
    tally = play_with_twins(with_current_data, game, seed, 200)

    assert tally["twin"] >= 5


def _about_turns(rng):
    who = rng.randint(1, 5)
    changes = (f"init {who} {rng.randint(1, 9)}", f"faint {who}", f"revive {who}", f"flee {who}", f"send {who}")
    return rng.choice((*changes, f"status {who} cursed until={rng.randint(1, 5)} !", "next", "next", "next"))


@pytest.mark.parametrize("seed", range(4))
def test_however_the_order_changes_the_turn_stays_and_a_retold_line_plays_again(pte, seed):
    rng, taken = Random(seed), 0
    pte("trainer Red init=5; add eevee owner=red", *(f"add onix init={number}" for number in (7, 4, 2)))
    for _ in range(60):
        for _ in range(3):
            with suppress(Refusal):
                pte(_about_turns(rng))
        pte("next" if any(not who.fainted for who in pte.table.out) else "add onix init=3")
        last, *older = [step.line for step in islice(pte.workspace.session.steps_back(), 9) if not step.takes_back]
        then, older = pte.state("round", "turn"), [line for line in older if line.split()[0] in CHANGES]
        try:
            pte(f'undo "{rng.choice(older or ["nothing"])}"')
        except Refusal as refusal:
            assert any(why in str(refusal) for why in ("not have run", "overwrote", "No line"))  # noqa: PT017
            continue
        taken += 1
        assert last != "next" or pte.state("round", "turn") == then

    assert taken > 10
