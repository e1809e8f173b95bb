"""`undo WORDS` against random play, in every game."""

from contextlib import suppress
from random import Random

import pytest

from rules.text.refusal import Refusal
from saves.format.changes import changes_between
from saves.format.checks import check_table
from saves.take_back.shapes import leaves_of, table_shape
from tests.invented import write_data
from tests.lines import TABLES, opening, sensible
from tracker.files.data.installing import import_data


def play_a_line(gm, rng):
    """Return the line, if it was saved as a step."""
    made, line = gm.workspace.session.head.steps_made, sensible(rng, gm.workspace)
    with suppress(Refusal):
        gm(line)
    return line if gm.workspace.session.head.steps_made > made and not line.startswith("undo") else None


@pytest.mark.parametrize("game", TABLES)
def test_taking_back_the_latest_line_is_an_undo(gm, tmp_path, game):
    import_data(gm.home, [write_data(tmp_path / "data", True)], None)
    rng, taken = Random(game), 0
    gm(opening(game))
    for _ in range(150):
        before = gm.table
        if (line := play_a_line(gm, rng)) and gm.table.encounter.key == before.encounter.key:
            after = gm.table
            gm(f'undo "{line}"')
            changes = [one for one in changes_between(before, gm.table) if one.at[0] != "encounter"]
            assert not [leaf for one in changes for leaf in leaves_of(table_shape(gm.workspace.game), one)], line
            assert (gm.table.encounter.round, gm.table.encounter.turn) == (
                before.encounter.round,
                before.encounter.turn,
            )
            gm("undo")
            assert gm.table == after
            taken += 1

    assert taken > 20


@pytest.mark.parametrize("game", TABLES)
def test_any_older_line_goes_cleanly_or_is_refused_by_name(gm, game):
    rng, lines, taken = Random(game), [], 0
    gm(opening(game))
    for _ in range(300):
        if line := play_a_line(gm, rng):
            lines.append(line)
        if line and rng.random() < 0.4:
            try:
                gm(f'undo "{rng.choice(lines[-8:])}"')
                taken += 1
            except Refusal as refusal:
                assert any(why in str(refusal) for why in ("the later", "No line", "changed the encounter"))  # noqa: PT017
            check_table(gm.table)
            gm("show; log")
            gm.players()

    assert taken > 10
    assert not gm.home.error_log.exists()


def test_hp_ends_where_the_other_lines_alone_would_leave_it(gm):
    rng, taken = Random(1), 0
    for number in range(1, 61):
        moves = [rng.choice((-1, -1, 1)) * amount for amount in rng.sample(range(1, 15), 5)]
        gm("add pidgey hp=20/30", *(f"{number}{move:+}" for move in moves))
        with suppress(Refusal):
            gm(f"undo {number}{moves.pop(rng.randrange(5)):+}")
            hp = 20
            for move in moves:
                hp = max(0, min(hp + move, 30))
            assert gm.row(number, "hp", "fainted") == (hp, hp == 0)
            taken += 1

    assert taken > 30
