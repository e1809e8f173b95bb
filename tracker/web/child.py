"""The process that `hosting` starts. Its arguments are the home, the session and a listening socket's descriptor."""

import os
import socket
import sys
from contextlib import suppress
from pathlib import Path
from threading import Thread

from rules.text.refusal import Refusal
from saves.home import Home
from tracker.running import log_error
from tracker.web.server import serve
from tracker.workspace import Workspace


def _leave_with_the_parent() -> None:
    os.read(sys.stdin.fileno(), 1)
    os._exit(0)


def main(home: str, session: str, descriptor: str) -> None:
    Thread(target=_leave_with_the_parent, daemon=True).start()
    workspace = Workspace(Home(Path(home)), session_name=session)
    try:
        with suppress(Refusal):  # Its cause is in the log already.
            serve(workspace, socket.socket(fileno=int(descriptor)))
    except Exception as error:
        log_error(workspace.home, "the players' page", error)


if __name__ == "__main__":
    main(*sys.argv[1:])
