"""One session: its state, its steps, undo and redo. Any number of processes may have it open."""

import time
from collections.abc import Iterator, Sequence
from pathlib import Path

import msgspec
from msgspec.structs import replace

from rules.model.log import Entry
from rules.model.state import Table, empty_table
from rules.text.refusal import Refusal
from rules.text.words import quoted
from saves.files import disk_faults, make_folder, sync_folder
from saves.formats import FAULTS, FORMAT, Damaged, Head, SaveFile, Step, read_save
from saves.history import History
from saves.patches import Patch, patch_between, patched
from saves.storage import CURRENT, Database

SEAL_AT = 32_000  # Bytes of steps. A line costs the whole current file, so this bounds the cost of a line.


def _size(step: Step) -> int:
    return len(step.before) + len(step.after) + sum(len(entry.text) * 2 for entry in step.entries) + 150


def _veiled(before: Table, change: Patch) -> dict[int, str | None]:
    left = [before.combatants[key] for key, who in change.combatants.items() if who is None]
    hidden: dict[int, str | None] = {who.key: None for who in left if before.is_hidden(who)}
    return {who.key: who.seen_name for who in left if who.shown} | hidden


class Session:
    """Callers hold the home's lock, and call `refresh`, before anything that saves."""

    def __init__(self, name: str, folder: Path, new_rules: str | None = None) -> None:
        """With `new_rules`, the session need not exist yet, and is made by the first save."""
        self.name, self.folder, self._file = name, folder, folder / CURRENT
        self._may_be_new = new_rules is not None
        self._adopt(b"", SaveFile({1: Head(FORMAT, empty_table(new_rules or ""), 0)}))
        self.refresh()

    def _adopt(self, content: bytes, file: SaveFile) -> None:
        self._content, self.head, self._steps = content, file.head, file.steps
        self._steps_size = sum(map(_size, file.steps.values()))
        self._history = History(self.folder)
        self._database: Database | None = None

    @property
    def table(self) -> Table:
        return self.head.table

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
            if self._may_be_new and not any(self.folder.glob("[!.]*")):
                return None
            if self.folder.is_dir():
                raise Damaged(f"{CURRENT} is missing") from None
            raise Refusal(f"Session {self.name} has been renamed or deleted: open lists the others.") from None

    def save(self, head: Head | None = None, step: Step | None = None) -> None:
        """Write to disk, and only then to memory. A sealed file is written before the steps in it are trimmed."""
        head = replace(head or self.head, saved=int(time.time()))
        seal = self._steps_size > SEAL_AT
        database, self._database = self._database or Database(SaveFile({}, self._steps)), None
        with disk_faults("Nothing was saved or changed"):
            if self._may_be_new:
                sync_folder(make_folder(self.folder).parent)
            if seal:
                self._history.seal(self._content, self._steps)
            self._content = database.save(self.folder, head, step, trim=seal)
        self.head, self._database, self._may_be_new = head, database, False
        if seal:
            self._steps, self._steps_size = {}, 0
        if step:
            self._steps[step.id] = step
            self._steps_size += _size(step)

    def record(self, line: str, table: Table, entries: Sequence[Entry], overruled: bool) -> None:
        """Save a line's outcome as a new step. Steps that were undone stay on disk, but redo no longer reaches them."""
        before, id = self.table, self.head.steps_made + 1
        change = patch_between(before, table)
        undo, redo = (msgspec.Raw(msgspec.json.encode(one)) for one in (patch_between(table, before), change))
        round = table.encounter.round if table.encounter.key == before.encounter.key else before.encounter.round
        when = (int(time.time()), round, before.encounter.key)
        step = Step(id, self.head.step, line, *when, tuple(entries), undo, redo, overruled, _veiled(before, change))
        self.save(replace(self.head, table=table, step=id, undone=(), steps_made=id), step)

    def step(self, id: int) -> Step:
        return self._steps.get(id) or self._history.step(id)

    def steps_back(self) -> Iterator[Step]:
        """Yield the steps in effect, newest first. Raises `Damaged` on reaching one that cannot be read."""
        id = self.head.step
        while id:
            step = self.step(id)
            yield step
            id = step.parent

    def _travel(self, id: int, back: bool) -> Step:
        try:
            step = self.step(id)
            patch = msgspec.json.decode(step.before if back else step.after, type=Patch)
        except (Damaged, *FAULTS) as fault:
            raise Refusal(f"That part of the history is damaged ({fault}): play on from here instead.") from fault
        undone = (*self.head.undone, id) if back else self.head.undone[:-1]
        self.save(replace(self.head, table=patched(self.table, patch), step=step.parent if back else id, undone=undone))
        return step

    def undo(self) -> Step:
        if not self.head.step:
            raise Refusal("There is nothing to undo: this is the start of the session.")
        return self._travel(self.head.step, back=True)

    def redo(self) -> Step:
        if not self.head.undone:
            raise Refusal("There is nothing to redo: redo brings back what undo has just taken.")
        return self._travel(self.head.undone[-1], back=False)
