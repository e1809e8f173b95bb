"""Looking back: undo, redo, the log and the recap."""

from collections.abc import Callable
from functools import partial
from pathlib import Path

from rules.grammar.commands import command, optional
from rules.text.refusal import Refusal
from saves.files import disk_faults, write_atomically
from saves.formats import Step
from saves.session import Session
from tracker.running import Reply
from tracker.verbs.paths import FILE
from tracker.views import log as log_view
from tracker.views import recap as recap_view
from tracker.workspace import Workspace


def _travel(workspace: Workspace, move: Callable[[Session], Step], did: str) -> Reply:
    with workspace.home.locked():
        workspace.refresh()
        step = move(workspace.session)
    return Reply(f"{did} {step.line}: {log_view.told(step.entries, step.overruled, asides=False)}", {"line": step.line})


@command("undo", "Take back the last line, even after a restart", "undo", aliases=("<",), reach="session")
def undo(workspace: Workspace) -> Reply:
    return _travel(workspace, Session.undo, "Undid")


@command("redo", "Bring back what undo took, with the same rolls", "redo", aliases=(">",), reach="session")
def redo(workspace: Workspace) -> Reply:
    return _travel(workspace, Session.redo, "Redid")


@command("log", "Show the whole log", "log", reach="screen")
def log(workspace: Workspace) -> Reply:
    steps = list(log_view.readable_steps(workspace.session))[::-1]
    return Reply(result={"steps": len(steps)}, page=partial(log_view.whole, steps), from_the_end=True)


@command(
    "recap", "Write a Markdown recap that is safe for the players", "recap", optional("file", FILE), reach="session"
)
def recap(workspace: Workspace, file: Path | None = None) -> Reply:
    text = recap_view.recap(workspace.session)
    if file is None:
        return Reply(text, page=partial(recap_view.as_page, text))
    with disk_faults(f"{file} cannot be written", "name another file"):
        if file.resolve().is_relative_to(workspace.home.sessions.resolve()):
            raise Refusal("That folder holds only the saves: name a file elsewhere.")
        if file.exists() and not file.is_file():
            raise Refusal(f"{file} is not a plain file: name one, such as recap.md.")
        if file.exists() and not workspace.overruling:
            raise Refusal(f"{file} already exists: name another file, or add ! to overwrite it.")
        write_atomically(file.resolve(), text.encode(), private=False)
    return Reply(f"Wrote the recap to {file}.", {"file": str(file)})
