"""From a played line to its step, and from a step to the table on either side of it."""

import msgspec
from msgspec.structs import replace

from rules.game.play import Play
from rules.model.state import Table
from saves.format.changes import changes_between, with_values
from saves.format.reading import read_delta
from saves.format.records import Delta, Step


def _raw(value: object) -> msgspec.Raw:
    return msgspec.Raw(msgspec.json.encode(value))


def _left_unseen(before: Table, after: Table) -> dict[int, str | None]:
    left = [who for key, who in before.combatants.items() if key not in after.combatants]
    hidden: dict[int, str | None] = {who.key: None for who in left if before.is_hidden(who)}
    return {who.key: who.seen_name for who in left if who.shown} | hidden


def with_outcome(step: Step, before: Table, play: Play) -> Step:
    """Return a step that leads from a table to a draft's, with all that the draft has said and rolled."""
    after = play.table
    return replace(
        step,
        round=after.encounter.round if after.encounter.key == before.encounter.key else before.encounter.round,
        encounter=before.encounter.key,
        entries=tuple(play.entries),
        delta=_raw(Delta(tuple(changes_between(before, after)))),
        overruled=play.overruled,
        left_unseen=_left_unseen(before, after),
        played=_raw(play.records()),
        file=play.file,
    )


def across(table: Table, step: Step, back: bool) -> Table:
    """Return the table on the other side of a step. Raises `Damaged`, or one of `MISFITS`."""
    return with_values(table, [(one.at, one.old if back else one.new) for one in read_delta(step).changes])
