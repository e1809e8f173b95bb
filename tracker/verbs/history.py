"""Looking back: undo, redo, the log and the recap."""

from collections.abc import Callable, Iterator
from functools import lru_cache, partial
from pathlib import Path
from textwrap import shorten

from rules.common.encounters import TITLE
from rules.game.play import Play
from rules.grammar.commands import command, optional
from rules.grammar.kinds import TEXT, Choice, Kind
from rules.model.game_data import GameData
from rules.text.refusal import Refusal
from saves.format.records import Step
from saves.session import Session
from saves.take_back import finding
from tracker.running import Reply, keep_abandoned
from tracker.verbs.paths import FILE, write_file
from tracker.views import log as log_view
from tracker.views.log import readable_steps, told
from tracker.workspace import Workspace

_WHILE_TYPING = 60  # The most later lines that a preview plays again while the GM types.
_ROOM = 50  # Characters for what the line did, under the prompt, where what comes out otherwise must show too.


def _what(step: Step) -> str:
    return f"{step.line}: {told(step.entries, step.overruled, asides=False)}"


def _travel(workspace: Workspace, move: Callable[[Session], Step], did: str) -> Reply:
    with workspace.home.locked():
        workspace.refresh()
        step = move(workspace.session)
    return Reply(f"{did} {_what(step)}", {"line": step.line})


def _take_back(workspace: Workspace, words: str) -> Reply:
    from saves.take_back.playing import take_back

    with workspace.home.locked():
        workspace.refresh()
        session, play = workspace.session, workspace.draft(dice=True)
        target = finding.find(session, words)
        if target is None:
            raise finding.not_found(words)
        taken = take_back(play, session, target, words)
        keep_abandoned(workspace, play)
        session.append(taken.as_step(session.new_step(f"undo {words}", play)), play.table)
    outcome = told(play.entries[1:])  # The first only says that a line went.
    did = f"one line of {target.line}: {taken.part}" if taken.part else f"{target.line}, and kept what came after."
    return Reply(f"Undid {did} {outcome}".strip(), {"line": target.line})


@lru_cache(maxsize=4)
def _foreseen(
    workspace: Workspace, session: Session, head: int, data: GameData, target: int, most: int | None, words: str
) -> tuple[str, str] | Refusal:
    """Most keys leave a phrase meaning the same line, so what taking that back would do is remembered."""
    from saves.take_back.playing import foresee

    step = next(step for step in session.steps_back() if step.id == target)
    try:
        part, entries = foresee(workspace.draft(), session, step, most, words)
        return part, told(entries)
    except Refusal as refusal:
        return refusal


def _preview(workspace: Workspace, words: str = "") -> str:
    session, in_full = workspace.session, workspace.previews_in_full
    words = words.rstrip("! ")
    if not words:
        last = next(readable_steps(session), None)
        return f"Take back {_what(last)}" if last else "There is nothing to undo."
    target = finding.find(session, words, within=None if in_full else finding.RECENT)
    if target is None and in_full:
        raise finding.not_found(words)
    if target is None:
        return "No recent line was typed with those words: Enter looks through the whole encounter."
    most = None if in_full else _WHILE_TYPING
    of_a_part = words if finding.means_a_part(words, target) else ""
    foreseen = _foreseen(workspace, session, session.head.step, workspace.data, target.id, most, of_a_part)
    if isinstance(foreseen, Refusal):
        raise foreseen
    part, outcome = foreseen
    if part:
        return f"Take back one line of {target.line}: {part} {outcome}".strip()
    if not outcome:
        return f"Take back {_what(target)}"
    did = told(target.entries, asides=False)
    return f"Take back {target.line}: {did if in_full else shorten(did, _ROOM, placeholder='…')} {outcome}"


def _recent(play: Play, typed: str) -> Iterator[Choice]:
    return (Choice(words, logged) for words, logged in play.recent_lines(typed))


@command(
    "undo",
    "Take back the last line, or only the latest one that has WORDS",
    "undo",
    optional("words", Kind("WORDS", TEXT.parse, search=_recent)),
    aliases=("<",),
    reach="session",
    takes_rest=True,
    previews=_preview,
    slow=True,
)
def undo(workspace: Workspace, words: str = "") -> Reply:
    if phrase := words.rstrip("! "):
        return _take_back(workspace, phrase)
    return _travel(workspace, Session.undo, "Undid")


@command("redo", "Bring back what undo took, with the same rolls", "redo", aliases=(">",), reach="session")
def redo(workspace: Workspace) -> Reply:
    return _travel(workspace, Session.redo, "Redid")


@command("log", "Show the whole log", "log", reach="screen")
def log(workspace: Workspace) -> Reply:
    return Reply(result={}, page=log_view.WholeLog(workspace.session))


@command(
    "recap",
    "Write a Markdown recap that is safe for the players",
    "recap",
    optional("file", FILE),
    TITLE,
    reach="session",
    slow=True,
)
def recap(workspace: Workspace, file: Path | None = None, title: str = "") -> Reply:
    from tracker.views.public import recap as recap_view

    if title and file and not file.suffix:  # It is more likely the rest of the title.
        raise Refusal('Put a title of several words in quotes, as in title="Mt. Moon", and end a file\'s name in .md.')
    text = recap_view.recap(workspace.session, title)
    if file is None:
        return Reply(text, page=partial(recap_view.as_page, text))
    write_file(workspace, file, text)
    return Reply(f"Wrote the recap to {file}.", {"file": str(file)})
