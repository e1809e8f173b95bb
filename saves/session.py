"""One session: its state, its steps, undo and redo. Any number of processes may have it open."""

import time
from collections.abc import Iterator
from pathlib import Path
from typing import TYPE_CHECKING

from msgspec.structs import replace

from rules import catalog
from rules.game.play import Play
from rules.model.log import Named
from rules.model.state import Table, empty_table
from rules.text.refusal import Refusal
from rules.text.words import quoted
from saves.disk.files import disk_faults, holds_anything, make_folder, sync_folder
from saves.disk.folder import CURRENT, keep_before_upgrade
from saves.format.changes import MISFITS
from saves.format.checks import check_table
from saves.format.reading import read_save
from saves.format.records import FORMAT, Damaged, Head, SaveFile, Step, new_id, number_of
from saves.format.steps import across, with_outcome
from saves.history import History
from saves.progress import Progress, unreported

if TYPE_CHECKING:
    from saves.storage import Database

SEAL_AT = 24_000  # Bytes of steps. A line costs the whole current file, so this bounds the cost of a line.
_REPORTED_EVERY = 5_000  # Steps.


def _size(step: Step) -> int:
    own = len(step.delta) + len(step.played) + len(step.line) + sum(len(entry.text) * 2 for entry in step.entries)
    return own + 200 + sum(map(_size, step.retold))


def _without_faints(step: Step, undone: set[int]) -> Step:
    """Drop the faint of each of these rows, once."""
    entries = []
    for entry in step.entries:
        keys = {part.key for part in entry.public if isinstance(part, Named)}
        if entry.topic == "faint" and keys & undone:
            undone -= keys
        else:
            entries.append(entry)
    return replace(step, entries=tuple(entries))


def _upgraded(table: Table) -> Table:
    return catalog.game(table.rules).upgraded(table) if table.rules else table


def damaged_history(fault: Exception) -> Refusal:
    return Refusal(f"That part of the history is damaged ({fault}): play on from here instead.")


class Session:
    """Callers hold the home's lock, and call `refresh`, before anything that saves.

    `head.table` is as it is stored, and every delta is between stored tables. `table` has today's sheets.
    """

    def __init__(self, name: str, folder: Path, new_rules: str | None = None) -> None:
        """With `new_rules`, the session need not exist yet, and is made by the first save."""
        self.name, self.folder, self._file = name, folder, folder / CURRENT
        self._may_be_new = new_rules is not None
        self.progress: Progress = unreported  # Of a long walk back through the history.
        self._adopt(b"", SaveFile({1: Head(FORMAT, empty_table(new_rules or ""), 0)}))
        self.refresh()

    def _adopt(self, content: bytes, file: SaveFile) -> None:
        self._content, self.head, self.table = content, file.head, _upgraded(file.head.table)
        self._hold(file.steps)

    def _hold(self, steps: dict[int, Step]) -> None:
        self._steps = steps
        self._steps_size = sum(map(_size, steps.values()))
        self._history = History(self.folder, self.head.format_1_steps, min(steps, default=None))
        self._database: Database | None = None

    def refresh(self) -> bool:
        """Take up what another terminal has saved, and return whether there was any. Size and time can repeat."""
        try:
            with disk_faults(f"Session {self.name} cannot be read", "fix that and try again"):
                content = self._read()
            if content is None or (content == self._content and content):
                return False
            self._adopt(content, read_save(content, f"Session {self.name}"))
        except Damaged as fault:
            recover = f"tallgrass sessions recover {quoted(self.name)}"
            raise Refusal(f"Session {self.name} is damaged ({fault}), and was left alone: run {recover}.") from fault
        self._may_be_new = False
        return True

    def _read(self) -> bytes | None:
        try:
            return self._file.read_bytes()
        except FileNotFoundError:
            if self._may_be_new and not holds_anything(self.folder):
                return None
            if self.folder.is_dir():
                raise Damaged(f"{CURRENT} is missing") from None
            raise Refusal(f"Session {self.name} has been renamed or deleted: open lists the others.") from None

    def save(self, head: Head | None = None, step: Step | None = None) -> None:
        """Write to disk, and only then to memory. A sealed file is written before the steps in it are trimmed.

        The first save of an older format seals its steps as they are, so an upgrade rewrites no history.
        """
        from saves.storage import Database  # Opening a session needs no TinyDB.

        upgrading = self.head.format < FORMAT
        head = replace(head or self.head, format=FORMAT, saved=int(time.time()))
        seal = bool(self._steps) and (upgrading or self._steps_size > SEAL_AT)
        database = Database({}) if seal else self._database or Database(self._steps)
        self._database = None
        with disk_faults("Nothing was saved or changed"):
            if self._may_be_new:
                sync_folder(make_folder(self.folder).parent)
            if upgrading:
                keep_before_upgrade(self.folder, self.head.format)
            if seal:
                self._history.seal(self._content, max(self._steps))
            content = database.save(self.folder, head, step)
        self._content, self.head, self._may_be_new = content, head, False
        self.table = head.table if step and not step.takes_back else _upgraded(head.table)
        if seal:
            self._hold({})
        self._database = database
        if step:
            self._steps[step.id] = step
            self._steps_size += _size(step)

    def new_step(self, line: str, play: Play) -> Step:
        """Return the step that leads from the stored table to a draft's."""
        try:
            check_table(play.table, self.table)
        except Damaged as fault:
            raise Refusal(f"That would leave a save that cannot be opened ({fault}): try other figures.") from fault
        blank = Step(new_id(self.head.steps_made + 1), self.head.step, line, int(time.time()), 0, 0, ())
        return with_outcome(blank, self.head.table, play)

    def append(self, step: Step, table: Table) -> None:
        """Save a new step. Steps that were undone stay on disk, but redo no longer reaches them."""
        self.save(replace(self.head, table=table, step=step.id, undone=(), steps_made=number_of(step.id)), step)

    def record(self, line: str, play: Play) -> None:
        self.append(self.new_step(line, play), play.table)

    def step(self, id: int) -> Step:
        return self._steps.get(id) or self._history.steps_around(id)[id]

    def chain(self) -> Iterator[Step]:
        """Yield what plain `undo` would pass, newest first. Raises `Damaged` at a step that cannot be read."""
        id, steps = self.head.step, self._steps
        passed = 0
        while id:
            if id not in steps:
                steps = self._history.steps_around(id)
            step = steps[id]
            yield step
            id, passed = step.parent, passed + 1
            if passed % _REPORTED_EVERY == 0:
                self.progress(f"Reading the history: {passed:,} steps back")

    def steps_back(self) -> Iterator[Step]:
        """Yield the steps in effect, newest first: the chain, as each `undo WORDS` has left it."""
        instead: dict[int, Step | None] = {}
        faints_undone: set[int] = set()
        for stored in self.chain():
            step = instead.pop(stored.id, stored)
            if step is None:
                continue
            yield _without_faints(step, faints_undone) if faints_undone else step
            if step.takes_back:
                gone: dict[int, Step | None] = dict.fromkeys((step.takes_back, *step.gone_with_it))
                instead = gone | {one.id: one for one in step.retold} | instead
                faints_undone.update(step.faints_undone)

    def _travel(self, id: int, back: bool) -> Step:
        try:
            step = self.step(id)
            table = across(self.head.table, step, back)
            check_table(table, self.head.table)
        except (Damaged, *MISFITS) as fault:
            raise damaged_history(fault) from fault
        undone = (*self.head.undone, id) if back else self.head.undone[:-1]
        self.save(replace(self.head, table=table, step=step.parent if back else id, undone=undone))
        return step

    def undo(self) -> Step:
        if not self.head.step:
            raise Refusal("There is nothing to undo: this is the start of the session.")
        return self._travel(self.head.step, back=True)

    def redo(self) -> Step:
        if not self.head.undone:
            raise Refusal("There is nothing to redo: redo brings back what undo has just taken.")
        return self._travel(self.head.undone[-1], back=False)
