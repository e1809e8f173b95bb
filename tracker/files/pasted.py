"""A team pasted at the prompt. It waits in a file, so that `load pasted` can add an owner and a level."""

from pathlib import Path

from saves.disk.files import write_atomically
from saves.home import Home
from tracker.workspace import Workspace

PASTED = "pasted"


def pasted_path(home: Home) -> Path:
    return home.path / "pasted-team.txt"


def line_for_paste(workspace: Workspace, text: str) -> str | None:
    """If the text is a Showdown team, keep it and return the line that loads it, for the selected row's trainer."""
    from tracker.files.rosters.showdown import is_team

    if not is_team(text):
        return None
    with workspace.home.locked():
        write_atomically(pasted_path(workspace.home), text.encode(errors="replace"))
    table = workspace.session.table
    selected = table.get(workspace.selected)
    trainer = selected if selected is None or selected.is_trainer else table.get(selected.owner)
    return f"load {PASTED} owner={trainer.number}" if trainer else f"load {PASTED}"
