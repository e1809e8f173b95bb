"""Playing a file's lines one after another, on a draft that is kept only if all of them run."""

import gc
from collections.abc import Sequence
from contextlib import suppress
from random import Random
from time import monotonic

from rules.common.catching.balls import BALL
from rules.common.files.running import FileRun
from rules.game.play import Play
from rules.model.state import Combatant
from rules.tactics.ratings import Rating
from rules.text.refusal import Refusal
from rules.text.words import brief, fold, quoted
from tracker.files.lines import Doubtful, Line
from tracker.language.parser import parse
from tracker.language.words import tidy
from tracker.running import perform, result_json
from tracker.workspace import Workspace

_MOST_FAULTS = 10
_WELL = ("ok", "healthy", "normal", "fine", "alive", "active")
_PLACES = {"out": "out", "active": "out", "benched": "benched", "bench": "benched", "pc": "pc", "box": "pc"}


def _with(line: str, given: Sequence[Doubtful]) -> str:
    keys = dict.fromkeys(one.key for one in given)
    lists = {key: ",".join(one.value or "" for one in given if one.key == key) for key in keys}
    return " ".join([line, *(f"{key}={quoted(text)}" for key, text in lists.items())])


class FilePlay:
    """It has dice of its own, so that a preview checks every line."""

    def __init__(self, workspace: Workspace, play: Play) -> None:
        self.whole = Play(play.game, play.table, play.data, Random() if play.is_preview else play.chance())
        self.whole.searcher = play.searcher
        self.run = FileRun(play, self.whole)
        self.played = 0
        self.left_out: list[str] = []
        self.sized: dict[str, Rating] = {}  # By encounter: what its last `generate` or `tune` came to.
        self._workspace, self._may_overrule = workspace, play.overruling

    def _run(self, line: str) -> None:
        """Play one line, and keep its outcome only if all of it runs."""
        play = self.run.draft()
        call = parse(self._workspace.vocabulary_of(play.game), play, line)
        if call.command.reach in ("file", "session"):
            raise Refusal(f"A file is one undo step, so it cannot {call.command.name}: remove that line.")
        if call.command.reach != "table":
            return
        perform(self._workspace, play, call)
        self.run.keep(play)
        if rating := play.scratch.get(Rating):
            self.sized[rating.encounter] = rating
        if unseen := result_json(play).get("unrevealed_xp"):
            self.left_out.append(f"{unseen:,} XP for rows that the players never met")

    def _run_row(self, line: str) -> None:
        """A cell cannot end in `!`, so the one on the `load` serves for the rows that need it."""
        try:
            self._run(line)
        except Refusal:
            if not self._may_overrule:
                raise
            self._run(f"{line} !")

    def _would_run(self, line: str) -> bool:
        play = self.run.draft()
        try:
            call = parse(self._workspace.vocabulary_of(play.game), play, f"{line} !" if self._may_overrule else line)
            perform(self._workspace, play, call)
        except Refusal:
            return False
        return True

    def _run_with(self, line: str, doubtful: Sequence[Doubtful]) -> None:
        """Run a row with as much of what is doubtful as the rules allow. One thing may allow another."""
        with suppress(Refusal):
            self._run_row(_with(line, doubtful))
            return
        kept: list[Doubtful] = []
        left = list(doubtful)
        while allowed := next((one for one in left if self._would_run(_with(line, [*kept, one]))), None):
            kept.append(allowed)
            left.remove(allowed)
        self.left_out += map(str, left)
        if kept or not line.startswith("set "):  # A newcomer is added all the same.
            self._run_row(_with(line, kept))

    def _give_status(self, who: Combatant, status: str) -> None:
        if fold(status) in ("fainted", "ko"):
            if not self.whole.now(who).fainted:
                self._run(f"faint {who.number}")
        elif fold(status) not in _WELL:
            self._run_row(f"status {who.number} {status}")

    def _move_to(self, who: Combatant, text: str) -> None:
        place = _PLACES.get(fold(text))
        if place is None:
            raise Refusal(f"{brief(text)} is not a place.")
        if place != self.whole.now(who).place:
            verb = {"out": "send", "benched": "recall", "pc": "pc"}[place]
            self._run_row(f"{verb} {who.number}")

    def _apply(self, who: Combatant, key: str, text: str) -> None:
        if key == "status":
            self._give_status(who, text)
        elif key == "place":
            self._move_to(who, text)
        else:
            self.run.set_ball(who, BALL.parse(self.whole, text))

    def _finish_row(self, who: Combatant, afterwards: dict[str, str]) -> None:
        """Sheets use Status, Ball and Place for other things too, so what is not understood there is left out."""
        for key, text in afterwards.items():
            if key in ("current-hp", "hit-dice"):
                self._run(f"set {who.number} {key.removeprefix('current-')}={quoted(text)}")
            else:
                for part in text.split(","):
                    try:
                        self._apply(who, key, part)
                    except Refusal:
                        self.left_out.append(f"the {key} {brief(part)}")

    def _play(self, line: Line) -> None:
        if isinstance(line.text, Refusal):
            raise line.text
        text = tidy(line.text)
        if not text:
            return
        self.run.in_roster = line.afterwards is not None
        if line.afterwards is None:
            self._run(text)
        else:
            first_key = self.whole.table.next_key
            if line.doubtful:
                self._run_with(text, line.doubtful)
            else:
                self._run_row(text)
            for key in range(first_key, self.whole.table.next_key):
                if who := self.whole.table.get(key):
                    self._finish_row(who, line.afterwards)
        self.played += 1

    def play_all(self, name: str, lines: Sequence[Line]) -> None:
        """Each fault is reported, not only the first."""
        faults, shown_at = [], monotonic()
        for index, line in enumerate(lines):
            if monotonic() > shown_at + 0.1:
                self._workspace.progress(f"Loading {name}: {100 * index // len(lines)}%")
                gc.collect(0)  # Spent drafts are cycles, and each holds a table.
                shown_at = monotonic()
            try:
                self._play(line)
            except Refusal as refusal:
                faults.append(f"{line.where}: {refusal}")
                self.whole.searcher = None  # The rest is only checked.
            if len(faults) == _MOST_FAULTS:
                faults.append("(Any later lines were not checked.)")
                break
        if faults:
            raise Refusal(f"Nothing of {name} was loaded. {' '.join(faults)}")
        if not self.played:
            raise Refusal(f"{name} holds nothing to load: put a line such as add pidgey in it.")
