"""The lull after a score, which lasts until something is played: a roll, or a change to a row, a clock or the Debt."""

from collections.abc import Sequence

from rules.common.clocks import Clocks
from rules.engine.sheet import Sheet
from rules.game.play import Play
from rules.model.state import Table


class Lull(Sheet, frozen=True):
    slot = "lull"

    scores: int = 0  # Those closed since anything was played.
    clocks: tuple[int, ...] = ()  # How full each was at the last of them.


def _clocks(table: Table) -> tuple[int, ...]:
    return tuple(clock.filled for clock in Clocks.of(table).clocks if clock.filled)


def in_a_lull(table: Table) -> bool:
    lull = Lull.of(table)
    return lull.scores > 0 and lull.clocks == _clocks(table)


def begin_lull(play: Play) -> None:
    Lull.edit_table(play, scores=Lull.of(play.table).scores + 1, clocks=_clocks(play.table))


def end_lull(play: Play) -> None:
    if Lull.slot in play.table.sheets:
        Lull.edit_table(play, scores=0, clocks=())


def end_lull_on_change(play: Play, before: Table, changed: Sequence[int]) -> None:
    """What a `score` itself changes does not count, nor does going from one encounter to another."""
    if changed and Lull.of(before) == Lull.of(play.table) and before.encounter.key == play.encounter.key:
        end_lull(play)
