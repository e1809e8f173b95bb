"""Promises that hold for any run of lines."""

import tempfile
from contextlib import contextmanager, suppress
from pathlib import Path
from random import Random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from rules.text.refusal import Refusal
from rules.text.words import clean
from tests import lines
from tests.fuzz import play_at_random
from tests.gm import Gm
from tests.sweep import STATES, sweep
from tracker import running
from tracker.language.completion import complete

SEEDS = st.integers(0, 2**32)
GAMES = st.sampled_from(sorted(lines.TABLES))


@contextmanager
def at_a_table(game):
    with tempfile.TemporaryDirectory() as folder:
        gm = Gm(Path(folder))
        gm(lines.opening(game))
        yield gm
        assert not gm.home.error_log.exists(), gm.home.error_log.read_text()


@settings(max_examples=30)
@given(GAMES, SEEDS)
def test_any_run_undone_gives_the_first_state_and_redone_the_last(game, seed):
    rng = Random(seed)
    with at_a_table(game) as gm:
        tables = [gm.table]
        for _ in range(60):
            line, step = lines.sensible(rng, gm.workspace), gm.workspace.session.head.step
            with suppress(Refusal):
                running.run(gm.workspace, "next" if line.startswith(("undo", "redo")) else line)
            if gm.workspace.session.head.step != step:
                tables.append(gm.table)

        for verb, expected in (("undo", tables[-2::-1]), ("redo", tables[1:])):
            gm.restart()
            for table in expected:
                gm(verb)
                assert gm.table == table
                assert list(gm.table.combatants) == list(table.combatants)


@settings(max_examples=30)
@given(GAMES, SEEDS)
def test_a_preview_or_a_refused_line_changes_nothing(game, seed):
    rng = Random(seed)
    with at_a_table(game) as gm:
        for _ in range(40):
            line, before = rng.choice((lines.sensible, lines.mangled))(rng, gm.workspace), (gm.table, gm.files())
            with suppress(Refusal):
                running.preview(gm.workspace, line)
            assert (gm.table, gm.files()) == before
            try:
                running.run(gm.workspace, line if lines.stays_inside(gm.workspace, clean(line)) else "")
            except Refusal:
                assert (gm.table, gm.files()) == before


@settings(max_examples=40)
@given(GAMES, st.lists(st.tuples(st.sampled_from(["", "2", "a ", "set 2 ", "b ", "roll "]), st.text()), max_size=15))
def test_no_text_typed_at_the_prompt_raises(game, typed):
    with at_a_table(game) as gm:
        for line in (clean(start + text) for start, text in typed):
            assert complete(gm.workspace.vocabulary, gm.workspace.draft(), line).start <= len(line)
            with suppress(Refusal):
                running.run(gm.workspace, line if lines.stays_inside(gm.workspace, line) else "")


@pytest.mark.parametrize("seed", range(6))
def test_random_play_meets_no_fault_and_reads_back(with_data, seed):
    assert play_at_random(with_data, seed, 90) > 10


@pytest.mark.parametrize("state", STATES)
@pytest.mark.parametrize("game", sorted(lines.TABLES))
def test_every_verb_with_every_kind_of_who_meets_no_fault(with_current_data, game, state):
    with_current_data(STATES[state](game))

    assert len(sweep(with_current_data)) > (30 if state in ("full", "fighting") else 8)
