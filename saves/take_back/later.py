"""The steps since a line, each with the tables on either side of it."""

from itertools import islice, takewhile

from msgspec import Struct

from rules.model.played import Played
from rules.model.state import Table
from rules.text import limits
from rules.text.refusal import Refusal
from rules.text.words import brief
from saves.format.changes import MISFITS
from saves.format.reading import read_played
from saves.format.records import Damaged, Step
from saves.format.steps import across
from saves.session import Session, damaged_history

_QUOTED = 80


class Passage(Struct, frozen=True):
    """A step, with its lines and the tables that it went between."""

    step: Step
    lines: tuple[Played, ...]
    before: Table
    after: Table


def quote(step: Step) -> str:
    return brief(step.line, _QUOTED)


def stays(target: Step, later: Step, why: str, instead: str = "take that back first, or mend this with set") -> Refusal:
    return Refusal(f"{quote(target)} stays, since the later {quote(later)} {why}: {instead}.")


def later_steps(session: Session, target: Step) -> list[Step]:
    """Return the lines in effect since this one, newest first. What an `undo WORDS` did is in the lines it retold."""
    since = takewhile(lambda step: step.id != target.id, session.steps_back())
    steps = list(islice((step for step in since if not (step.takes_back and step.played)), limits.LATER_LINES + 1))
    if len(steps) > limits.LATER_LINES:
        limit = f"The limit is {limits.LATER_LINES:,} later lines, and {quote(target)} has more"
        raise Refusal(f"{limit}: mend it with set instead.")
    for step in steps:
        if not step.played:
            instead = "mend this with set, or step back with plain undo"
            raise stays(target, step, "was saved by an older release, and cannot be played again", instead)
    return steps


def turned_back(table: Table, steps: list[Step]) -> list[Passage]:
    """Go back over steps by their stored results, and return them oldest first."""
    passed = []
    try:
        for step in steps:
            passed.append(Passage(step, read_played(step), across(table, step, back=True), table))
            table = passed[-1].before
    except (Damaged, *MISFITS) as fault:
        raise damaged_history(fault) from fault
    return passed[::-1]
