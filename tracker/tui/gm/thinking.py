"""Working out each row's moves at each opponent while the GM is idle, so that no offer and no `auto` starts cold."""

from contextlib import suppress
from time import perf_counter

from rules.tactics.offering import choice_at
from rules.tactics.sides import sides
from rules.text.refusal import Refusal
from tracker.running import refusing
from tracker.tui.gm.snapshot import CROWD, Snapshot
from tracker.workspace import Workspace

_AT_A_STRETCH = 0.004  # Seconds, for which a key may have to wait.


class Thinking:
    def __init__(self, workspace: Workspace) -> None:
        self._home = workspace.home
        self._fight: object = None
        self._done: set[tuple[int, int]] = set()

    def go_on(self, snapshot: Snapshot) -> bool:
        """Return whether there is more to do."""
        play, end = snapshot.play, perf_counter() + _AT_A_STRETCH
        if self._fight != (fight := (snapshot.session, play.encounter.key)):
            self._fight, self._done = fight, set()
        others, party = (side.standing[:CROWD] for side in sides(play.table))
        pairs = [(who, at) for who in others for at in party]
        for who, at in (*pairs, *(pair[::-1] for pair in pairs)):
            if perf_counter() > end:
                return True
            if (who.key, at.key) not in self._done:
                self._done.add((who.key, at.key))
                with suppress(Refusal), refusing(self._home, "weighing moves"):
                    choice_at(play, who, at)
        return False
