"""Looking back: undo, redo, the log and the recap."""

from collections.abc import Callable
from functools import partial
from pathlib import Path

from rules.commands import command, optional
from rules.refusal import Refusal
from saves.files import disk_faults, write_atomically
from saves.formats import Step
from saves.session import Session
from tracker.desk import Desk
from tracker.running import Reply
from tracker.verbs.paths import FILE
from tracker.views import log as log_view
from tracker.views import recap as recap_view


def _travel(desk: Desk, move: Callable[[Session], Step], did: str) -> Reply:
    with desk.home.locked():
        desk.refresh()
        step = move(desk.session)
    return Reply(f"{did} {step.line}: {log_view.told(step.entries, step.overruled, asides=False)}", {"line": step.line})


@command("undo", "Take back the last line, even after a restart", "undo", aliases=("<",), reach="session")
def undo(desk: Desk) -> Reply:
    return _travel(desk, Session.undo, "Undid")


@command("redo", "Bring back what undo took, with the same rolls", "redo", aliases=(">",), reach="session")
def redo(desk: Desk) -> Reply:
    return _travel(desk, Session.redo, "Redid")


@command("log", "Show the whole log", "log", reach="screen")
def log(desk: Desk) -> Reply:
    steps = list(log_view.readable_steps(desk.session))[::-1]
    return Reply(result={"steps": len(steps)}, page=partial(log_view.whole, steps), from_the_end=True)


@command(
    "recap", "Write a Markdown recap that is safe for the players", "recap", optional("file", FILE), reach="session"
)
def recap(desk: Desk, file: Path | None = None) -> Reply:
    text = recap_view.recap(desk.session)
    if file is None:
        return Reply(text, page=partial(recap_view.as_page, text))
    with disk_faults(f"{file} cannot be written", "name another file"):
        if file.resolve().is_relative_to(desk.home.sessions.resolve()):
            raise Refusal("That folder holds only the saves: name a file elsewhere.")
        if file.exists() and not file.is_file():
            raise Refusal(f"{file} is not a plain file: name one, such as recap.md.")
        if file.exists() and not desk.overruling:
            raise Refusal(f"{file} already exists: name another file, or add ! to overwrite it.")
        write_atomically(file.resolve(), text.encode(), private=False)
    return Reply(f"Wrote the recap to {file}.", {"file": str(file)})
