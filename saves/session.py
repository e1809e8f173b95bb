"""One session: its state, its steps, undo and redo. Any number of processes may have it open."""

import time
from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import TYPE_CHECKING

import msgspec
from msgspec.structs import replace

from rules.model.log import Entry, Named
from rules.model.state import Table, empty_table
from rules.text.refusal import Refusal
from rules.text.words import quoted
from saves.disk.files import disk_faults, holds_anything, make_folder, sync_folder
from saves.disk.folder import CURRENT, keep_before_upgrade
from saves.format.changes import MISFITS, changes_between, with_values
from saves.format.checks import check_table
from saves.format.reading import read_delta, read_save
from saves.format.records import FORMAT, Damaged, Delta, Head, SaveFile, Step, new_id
from saves.history import History
from saves.progress import Progress, unreported

if TYPE_CHECKING:
    from saves.storage import Database

SEAL_AT = 24_000  # Bytes of steps. A line costs the whole current file, so this bounds the cost of a line.
_REPORTED_EVERY = 5_000  # Steps.


def _size(step: Step) -> int:
    return len(step.delta) + len(step.line) + sum(len(entry.text) * 2 for entry in step.entries) + 200


def _left_unseen(before: Table, after: Table) -> dict[int, str | None]:
    left = [who for key, who in before.combatants.items() if key not in after.combatants]
    hidden: dict[int, str | None] = {who.key: None for who in left if before.is_hidden(who)}
    return {who.key: who.seen_name for who in left if who.shown} | hidden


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


def damaged_history(fault: Exception) -> Refusal:
    return Refusal(f"That part of the history is damaged ({fault}): play on from here instead.")


class Session:
    """Callers hold the home's lock, and call `refresh`, before anything that saves."""

    def __init__(self, name: str, folder: Path, new_rules: str | None = None) -> None:
        """With `new_rules`, the session need not exist yet, and is made by the first save."""
        self.name, self.folder, self._file = name, folder, folder / CURRENT
        self._may_be_new = new_rules is not None
        self.progress: Progress = unreported  # Of a long walk back through the history.
        self._adopt(b"", SaveFile({1: Head(FORMAT, empty_table(new_rules or ""), 0)}))
        self.refresh()

    def _adopt(self, content: bytes, file: SaveFile) -> None:
        self._content, self.head, self._steps = content, file.head, file.steps
        self._steps_size = sum(map(_size, file.steps.values()))
        self._history = History(self.folder, file.head.format_1_steps, min(file.steps, default=None))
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
                keep_before_upgrade(self.folder)
            if seal:
                self._history.seal(self._content, max(self._steps))
            content = database.save(self.folder, head, step)
        if seal:
            self._adopt(content, SaveFile({1: head}))
        self._content, self.head, self._database, self._may_be_new = content, head, database, False
        if step:
            self._steps[step.id] = step
            self._steps_size += _size(step)

    def record(
        self,
        line: str,
        table: Table,
        entries: Sequence[Entry],
        overruled: bool,
        takes_back: int = 0,
        faints_undone: Sequence[int] = (),
    ) -> None:
        """Save a line's outcome as a new step. Steps that were undone stay on disk, but redo no longer reaches them."""
        before, number = self.table, self.head.steps_made + 1
        try:
            check_table(table, before)
        except Damaged as fault:
            raise Refusal(f"That would leave a save that cannot be opened ({fault}): try other figures.") from fault
        delta = Delta(tuple(changes_between(before, table)))
        step = Step(
            id=new_id(number),
            parent=self.head.step,
            line=line,
            time=int(time.time()),
            round=table.encounter.round if table.encounter.key == before.encounter.key else before.encounter.round,
            encounter=before.encounter.key,
            entries=tuple(entries),
            delta=msgspec.Raw(msgspec.json.encode(delta)),
            overruled=overruled,
            left_unseen=_left_unseen(before, table),
            takes_back=takes_back,
            faints_undone=tuple(faints_undone),
        )
        self.save(replace(self.head, table=table, step=step.id, undone=(), steps_made=number), step)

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
        """Yield the steps in effect, newest first: the chain, less whatever `undo WORDS` has taken back."""
        taken_back: set[int] = set()
        faints_undone: set[int] = set()
        for step in self.chain():
            if step.id in taken_back:
                continue
            yield _without_faints(step, faints_undone) if faints_undone else step
            if step.takes_back:
                taken_back.add(step.takes_back)
                faints_undone.update(step.faints_undone)

    def _travel(self, id: int, back: bool) -> Step:
        try:
            step = self.step(id)
            values = [(change.at, change.old if back else change.new) for change in read_delta(step).changes]
            table = with_values(self.table, values)
            check_table(table, self.table)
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
