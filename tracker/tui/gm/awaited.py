"""A line that waits for a search, while the table goes on."""

from collections.abc import Sequence

from rules.text.refusal import Refusal
from rules.text.words import brief, counted
from tracker.rehearsing.searching import Searches
from tracker.workspace import Workspace


def not_run(lines: Sequence[str]) -> str:
    return f" Not run: {counted(len(lines), 'later line')}." if lines else ""


class Awaited:
    def __init__(self, workspace: Workspace, searches: Searches) -> None:
        self.searches, self._workspace = searches, workspace
        self._place = workspace.session, workspace.session.table.encounter.key
        self.later_lines: Sequence[str] = ()  # Of a paste.
        self.progress = "Rehearsing"
        self.is_begun = False

    def need_same_place(self) -> None:
        session = self._workspace.session
        if self._place != (session, session.table.encounter.key):
            raise Refusal(self.given_up("was for an encounter that is no longer open"))

    def given_up(self, why: str) -> str:
        return f"{brief(self.searches.line)} {why}, and changed nothing."

    def in_the_way(self) -> Refusal:
        return Refusal(f"{brief(self.searches.line)} is still rehearsing: wait for it, or stop it with Esc.")
