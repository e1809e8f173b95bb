"""One `rehearse`, from its start to its end."""

from time import monotonic

from msgspec.structs import replace

from rules.game.play import Play
from rules.tactics.report import Report
from rules.tactics.staging import unhidden
from rules.tactics.summary import Summary
from rules.tactics.survey import Survey
from tracker.rehearsing.rehearser import Rehearser
from tracker.workspace import Workspace

_BETWEEN_REPORTS = 0.1  # Seconds.


class Rehearsing:
    """It has no thread: a screen calls `advance` now and then, and a shell calls it until the end."""

    def __init__(self, workspace: Workspace, play: Play, seed: int, runs: int | None) -> None:
        self.report = Report(Play(play.game, unhidden(play.table), play.data), seed, runs)
        self._ratings = workspace.ratings
        self._rehearser = Rehearser(workspace.home, waits=not workspace.has_a_screen)
        self._findings = self._rehearser.findings(play, seed, runs, with_a_survey=True)

    @property
    def is_running(self) -> bool:
        return self.report.state == "running"

    def _take_findings(self) -> bool:
        """Return whether that was the last of them."""
        until = monotonic() + _BETWEEN_REPORTS
        for found in self._findings:
            if isinstance(found, Summary):
                self.report = replace(self.report, summary=found)
            elif isinstance(found, Survey):
                self.report = replace(self.report, survey=found)
            if found is None or monotonic() > until:
                return False
        return True

    def advance(self) -> None:
        """Bring the report up to date."""
        try:
            is_done = self._take_findings()
        except BaseException:
            self.stop()
            raise
        if is_done:
            self.stop(is_done=True)

    def stop(self, is_done: bool = False) -> None:
        """The figures stay. Unless all the runs were made, they rate the encounter only if its danger is settled."""
        if not self.is_running:
            return
        self._findings.close()
        self._rehearser.close()
        self.report = replace(self.report, state="done" if is_done else "stopped")
        if (summary := self.report.summary) and (is_done or summary.is_sure):
            self._ratings.keep(self.report.play.table, summary.danger)
