"""Opening the two screens. Textual is imported only once it is sure to be needed."""

import gc
import os
import sys

from rules.text.refusal import Refusal
from saves.home import Home
from saves.session import Session
from tracker.running import run
from tracker.verbs import own_verbs
from tracker.views.gm import where_play_stopped
from tracker.workspace import Workspace


def _need_terminal() -> None:
    if not (sys.stdin and sys.stdin.isatty() and sys.stdout.isatty()):
        raise Refusal("The screen needs a terminal: over SSH use ssh -t, and in a script use tallgrass do.")
    if os.environ.get("TERM", "dumb") == "dumb":
        raise Refusal("This terminal cannot draw the screen: set TERM, such as TERM=xterm, or use tallgrass do.")


def gm_screen(home: Home, name: str | None = None, remember: bool = False, demo: bool = False) -> int:
    if remember and name is not None:
        name = home.find(name, by_prefix=True)
    _need_terminal()
    gc.disable()  # Until the app is up: starting it makes many objects and almost no garbage.
    workspace = Workspace(home, own_verbs, name)
    greeting = run(workspace, "demo").text if demo else where_play_stopped(workspace.draft(), workspace.session)
    if not workspace.session.head.saved:
        with home.locked():
            workspace.refresh()
            workspace.session.save()
    if remember:
        home.remember(workspace.session.name)
    from tracker.tui.gm_app import run_gm

    return run_gm(workspace, greeting)


def watched_session(home: Home, name: str | None) -> Session:
    """The players' screen never creates a session."""
    if name is None and home.last() is None:
        raise Refusal("There is no session to watch yet: ask the GM to start one.")
    try:
        return home.open(name)
    except Refusal as refusal:  # Its words could name other sessions, or the folder.
        raise Refusal("That session cannot be shown: ask the GM to check it with tallgrass sessions.") from refusal


def players_screen(home: Home, name: str | None) -> int:
    session = watched_session(home, name)
    _need_terminal()
    gc.disable()
    from tracker.tui.players_app import run_players

    return run_players(home, session)
