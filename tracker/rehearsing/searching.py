"""The searches of `generate` and `tune`, which are too slow to make in the middle of a line.

A line that comes to one is given up, with nothing changed. The search is made with no lock held, and then the line is
run again with the same luck, and finds its answer waiting. If the fight has changed meanwhile, it asks afresh.
"""

from collections.abc import Iterator
from itertools import count
from time import monotonic
from typing import TYPE_CHECKING, Any

from rules.game.play import Play
from rules.tactics.ratings import basis_of
from rules.text.refusal import Refusal
from saves.progress import Progress
from tracker.workspace import Workspace

if TYPE_CHECKING:
    from rules.tactics.sizing.search import Search, Trial
    from rules.tactics.summary import Summary
    from tracker.rehearsing.rehearser import Rehearser

_REPORTED_EVERY = 0.1  # Seconds.


class Unsearched(Exception):
    """The line has come to a search that is still to be made."""


def _question(search: "Search[Any]") -> object:
    start = search.start
    return search.order, basis_of(start.table), start.table.next_key, start.data


class Searches:
    """Those of one line."""

    def __init__(self, workspace: Workspace, line: str) -> None:
        self.line, self._workspace = line, workspace
        self._luck = workspace.rng.getstate()
        self._answers: list[tuple[object, Trial[Any] | Exception]] = []
        self._wanted: Search[Any] | None = None
        self._rehearser: Rehearser | None = None

    def draft(self) -> Play:
        """Return one for the line to be played on."""
        play = self._workspace.draft(dice=True)
        if self._answers:
            play.reseed(0).setstate(self._luck)
        play.searcher = self._answer
        return play

    def _answer(self, search: "Search[Any]") -> "Trial[Any]":
        question = _question(search)
        answer = next((answer for asked, answer in self._answers if asked == question), None)
        if isinstance(answer, Exception):
            raise answer
        if answer:
            return answer
        from tracker.rehearsing.rehearser import Rehearser

        self._wanted, self._rehearser = search, Rehearser(self._workspace.home)
        self._workspace.rng.seed(self._workspace.rng.getrandbits(64))  # Or later lines would repeat this one's luck.
        raise Unsearched

    def make(self, progress: Progress) -> None:
        """Make the search that the line has come to. It touches no session, so any thread may."""
        search, rehearser, fights = self._wanted, self._rehearser, count(1)
        assert search
        assert rehearser

        def rehearse(play: Play, seed: int, runs: int) -> Iterator["Summary"]:
            doing, shown_at = f"Rehearsing for a {search.danger} fight: try {next(fights)}", monotonic()
            progress(doing)
            for summary in rehearser.summaries(play, seed, runs):
                if monotonic() > shown_at + _REPORTED_EVERY:
                    progress(f"{doing} looks {summary.danger}, at run {summary.runs}")
                    shown_at = monotonic()
                yield summary
            if rehearser.stopped:
                raise Refusal("It was stopped.")

        try:
            with rehearser:
                self._answers.append((_question(search), search.run(rehearse)))
        except Exception as error:  # It is raised again in the line, which says where it was, and logs any fault.
            self._answers.append((_question(search), error))

    def stop(self) -> None:
        """From any thread."""
        if self._rehearser:
            self._rehearser.stop()
