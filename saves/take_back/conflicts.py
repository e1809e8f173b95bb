"""What the later lines did to the things that an older one changed, and whether that rules out taking it back."""

from collections.abc import Iterable, Iterator, Sequence
from typing import Any

from msgspec import UNSET, Struct

from rules.model.ties import Tie
from rules.text.refusal import Refusal
from rules.text.words import brief
from saves.format.changes import Change
from saves.format.reading import read_delta
from saves.format.records import Step
from saves.take_back.shapes import Leaf, Shape, leaves_of

REASONS = {
    "set": "set the same thing",
    "limit": "was cut short by a limit",
    "effect": "came of an effect that it gave",
    "needs": "builds on it",
    "answer": "answered it",
}
_QUOTED = 80


class Later(Struct, frozen=True):
    """A later line, with only those of its changes that are near the older one's."""

    line: str
    leaves: list[Leaf]
    ties: tuple[Tie, ...]


def quote(line: str) -> str:
    return brief(line, _QUOTED)


class Conflict(Refusal):
    def __init__(self, target: Step, later: str, reason: str) -> None:
        cause = f"{quote(target.line)} stays, since the later {quote(later)} {REASONS[reason]}"
        super().__init__(f"{cause}: take that back first, or mend this with set.")


def _is_parking(change: Change) -> bool:
    """Rows leave with a parked encounter and return as they were, so that counts as no change to them."""
    return change.at[0] in ("encounter", "parked") or (change.at[0] == "combatants" and len(change.at) == 2)


def _while_here(step: Step, changes: Sequence[Change], encounter: int) -> Iterable[Change]:
    if step.encounter != encounter or any(change.at == ("encounter",) for change in changes):
        return [change for change in changes if not _is_parking(change) or _is_party(change)]
    return changes


def _is_party(change: Change) -> bool:
    return any(isinstance(side, dict) and side.get("side") == "party" for side in (change.old, change.new))


def later_lines(root: Shape, target: Step, steps: Iterable[Step], own: Sequence[Leaf]) -> Iterator[Later]:
    """A line that was taken back and the step that took it back cancel out, unless that line is older still."""
    near = {leaf.at[:2] for leaf in own}
    for step in steps:
        if step.takes_back > target.id:
            continue
        delta = read_delta(step)
        changes = [one for one in _while_here(step, delta.changes, target.encounter) if one.at[:2] in near]
        if changes or delta.ties:
            yield Later(step.line, [leaf for change in changes for leaf in leaves_of(root, change)], delta.ties)


def _mentions(value: Any, word: str) -> bool:
    if isinstance(value, dict):
        return word in value or _mentions(list(value.values()), word)
    if isinstance(value, list):
        return any(_mentions(item, word) for item in value)
    return bool(value == word)


def _gave(leaf: Leaf, effect: str) -> bool:
    if leaf.new is UNSET or (leaf.at[-1] == effect and isinstance(leaf.new, int)):
        return False  # It took the effect away, or counted the PP of the move of that name.
    names = [key.partition("#")[0] for key in leaf.at[2:]]
    return effect in names or (_mentions(leaf.new, effect) and not _mentions(leaf.old, effect))


def _sheets_changed(leaves: Iterable[Leaf]) -> set[str]:
    return {leaf.at[2] for leaf in leaves if leaf.at[:2] == ("encounter", "sheets")}


def answer_to(own: Sequence[Leaf], laters: Iterable[Later]) -> Later | None:
    """Return the line that answered an older one, such as a reaction to its move. `laters` is oldest first."""
    slots = _sheets_changed(own)
    for later in laters:
        if any(tie.kind == "answer" and tie.names[0] in slots for tie in later.ties):
            return later
        slots -= _sheets_changed(later.leaves)
    return None


def _rests_on(tie: Tie, leaf: Leaf, changed_it: bool) -> bool:
    if tie.kind == "answer":
        return False
    if not tie.names:
        return changed_it and tie.key in (None, leaf.row)
    if tie.key != leaf.row:
        return False
    if leaf.is_whole_row:
        return True
    return _gave(leaf, tie.names[0]) if tie.kind == "effect" else set(tie.names) <= set(leaf.at)


def conflict_with(later: Later, leaf: Leaf) -> str | None:
    """Return the key in `REASONS` of why a later line keeps one of an older line's changes in place."""
    theirs = [one for one in later.leaves if one.overlaps(leaf.at) and not one.shape.bookkeeping]
    for tie in later.ties:
        if _rests_on(tie, leaf, changed_it=bool(theirs)):
            return "needs" if leaf.is_whole_row else tie.kind
    if all(leaf.shape.additive and one.at == leaf.at for one in theirs):
        return None
    return "needs" if leaf.is_whole_row else "set"
