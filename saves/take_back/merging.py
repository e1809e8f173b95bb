"""The table as it would be without one older line."""

from collections.abc import Iterable, Sequence
from math import inf
from typing import Any

from msgspec import UNSET

from rules.common.turns.owed import RoundSoFar
from rules.game.ruleset import Game
from rules.model.state import Table
from saves.format.changes import Address, as_json, with_values
from saves.format.reading import read_delta
from saves.format.records import Step
from saves.take_back.conflicts import Conflict, Later, answer_to, conflict_with, later_lines
from saves.take_back.shapes import Leaf, leaves_of, table_shape

_TURN = (("encounter", "turn"), ("encounter", "round"))
_STANDINGS = (("encounter", "sheets", RoundSoFar.slot), ("encounter", "turn_place"))


def _holder(at: Address) -> Address:
    """Return the address of the row, or the other part of the table, that holds a value."""
    return at[:1] if at[0] == "encounter" else at[:2]


class Merge:
    """`later` is the steps in effect since `target`, newest first."""

    def __init__(self, game: Game, table: Table, target: Step, later: Iterable[Step]) -> None:
        self._game, self._root, self._target = game, table_shape(game), target
        self.table = table
        self._own = [leaf for change in read_delta(target).changes for leaf in leaves_of(self._root, change)]
        self._later = list(later_lines(self._root, target, later, self._own))
        self._near: dict[Address, list[tuple[Later, Leaf]]] = {}
        for one in reversed(self._later):
            for leaf in one.leaves:
                self._near.setdefault(leaf.at[:2], []).append((one, leaf))

    def _moves(self, at: Address) -> list[tuple[Later, Leaf]]:
        """The later changes at an address, oldest first."""
        return [(later, leaf) for later, leaf in self._near.get(at[:2], ()) if leaf.overlaps(at)]

    def _follows_by_itself(self, leaf: Leaf) -> bool:
        """Whether the rules work this out again afterwards, from what else is taken back."""
        if leaf.row is not None and leaf.at[2:] == ("fainted",):
            hp = (*leaf.at[:2], "hp")
            return any(one.at == hp for one in self._own) and bool(self._moves(hp))
        if leaf.row is not None and leaf.at[2:] == ("letter",):
            return bool(self._moves(("encounter", "letters")))
        return any(map(leaf.overlaps, _STANDINGS)) and not any(one.at in _TURN for one in self._own)

    def _get(self, at: Address) -> Any:
        part, size = getattr(self.table, at[0]), len(_holder(at))
        if size == 2:
            part = next((entry for key, entry in part.items() if str(key) == at[1]), UNSET)
        return self._root.at(at[:size]).get(as_json(part), at[size:])

    def _put(self, at: Address, value: Any) -> None:
        holder = _holder(at)
        whole = self._root.at(holder).put(self._get(holder), at[len(holder) :], value)
        self.table = with_values(self.table, [(holder, UNSET if whole == {} else whole)])

    def _number(self, leaf: Leaf, value: Any) -> float | None:
        if value is UNSET:  # An entry that a dict lacks, such as an item that was never in the bag.
            return 0
        if value is None and leaf.shape.record and (who := self.table.get(leaf.row)):
            return leaf.shape.record.assumed(who).get(leaf.shape.name)
        return value if isinstance(value, int | float) else None

    def _ceiling(self, leaf: Leaf) -> float:
        name = leaf.shape.record.ceilings.get(leaf.shape.name) if leaf.shape.record else None
        if name is None:
            return inf
        ceiling = self._get(tuple(name if key == leaf.shape.name else key for key in leaf.at))
        return ceiling if isinstance(ceiling, int | float) else inf

    def _range(self, leaf: Leaf) -> tuple[float, float]:
        who = self.table.get(leaf.row)
        if who and leaf.at[2:] == ("hp",):
            floor, cap = self._game.mechanics.hp_floor, self._game.mechanics.hp_cap(who)
            return -inf if floor is None else floor, inf if cap is None else cap
        return -inf, self._ceiling(leaf)

    def _moved(self, leaf: Leaf) -> float:
        """Follow the later moves from where the figure stood, so that a limit stops it where it would have."""
        moves = self._moves(leaf.at)
        would, did, now = (self._number(leaf, value) for value in (leaf.old, leaf.new, self._get(leaf.at)))
        if would is None or did is None or now is None:
            raise Conflict(self._target, moves[-1][0].line, "set")
        floor, ceiling = self._range(leaf)
        is_count = leaf.at[2:] != ("hp",) and would >= 0
        for later, move in moves:
            old, new = self._number(leaf, move.old), self._number(leaf, move.new)
            if old is None or new is None:
                raise Conflict(self._target, later.line, "set")
            would, did = max(floor, min(would + new - old, ceiling)), did + new - old
            if is_count and would < 0 <= did:
                raise Conflict(self._target, later.line, "needs")
        return max(floor, min(now + would - did, ceiling))

    def _refuse_conflicts(self, leaves: Sequence[Leaf]) -> None:
        if answer := answer_to(self._own, reversed(self._later)):
            raise Conflict(self._target, answer.line, "answer")
        by_row: dict[int | None, list[Leaf]] = {}
        for leaf in leaves:
            by_row.setdefault(leaf.row, []).append(leaf)
        for later in self._later:
            rows = dict.fromkeys([*(leaf.row for leaf in later.leaves), *(tie.key for tie in later.ties)])
            for leaf in (leaf for row in rows for leaf in by_row.get(row, ())):
                if reason := conflict_with(later, leaf):
                    raise Conflict(self._target, later.line, reason)

    def _keep_order(self) -> None:
        """Where all of a stored value is back, take it as it was stored, so that a forgotten move keeps its place."""
        for change in read_delta(self._target).changes:
            if isinstance(change.old, dict | list) and len(change.at) > 2:
                shape, now = self._root.at(change.at), self._get(change.at)
                if shape.parts(now) is not None and shape.parts(now) == shape.parts(change.old):
                    self._put(change.at, change.old)

    def _clear_fleeting(self) -> None:
        for slot in self.table.encounter.sheets:
            for name in self._game.sheets[slot].fleeting:
                self._put(("encounter", "sheets", slot, name), UNSET)

    def take_back(self) -> Table:
        """Raises `Conflict`, naming the later line that stands in the way."""
        leaves = [leaf for leaf in self._own if not self._follows_by_itself(leaf)]
        self._refuse_conflicts([leaf for leaf in leaves if not leaf.shape.bookkeeping])
        moved = []
        for leaf in leaves:
            if leaf.shape.bookkeeping:
                if self._get(leaf.at) == leaf.new and not self._moves(leaf.at):
                    self._put(leaf.at, leaf.old)
            elif leaf.shape.additive and self._moves(leaf.at):
                moved.append(leaf)
            else:
                self._put(leaf.at, leaf.old)
        for leaf in moved:  # Last, since their limits may just have been put back.
            self._put(leaf.at, self._moved(leaf))
        self._keep_order()
        self._clear_fleeting()
        return self.table
