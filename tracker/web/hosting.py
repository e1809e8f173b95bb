"""The page as the GM's verb runs it: in a child process, so that no client can slow a line."""

import os
import subprocess
import sys
from pathlib import Path

from rules.model.state import Combatant
from rules.text.refusal import Refusal
from saves.home import Home
from saves.players.links import TABLE, LinkStore, read_links
from saves.session import Session
from tracker.web import address, presence
from tracker.web.invitation import Invitation

_ELSEWHERE = "Another Tallgrass is serving this session's page"


class _Child:
    """This process's server, if it has one. The child leaves when its standard input closes, however we end."""

    def __init__(self) -> None:
        self._process: subprocess.Popen[bytes] | None = None
        self._folder: Path | None = None

    def serves(self, session: Session) -> bool:
        return self._process is not None and self._process.poll() is None and self._folder == session.folder

    def start(self, home: Home, session: Session, host: str) -> None:
        """Listen here and hand the socket over, so that the link is good at once and a fault is ours to report."""
        self.stop()
        with address.listen(host, None, read_links(session.folder).port) as listener:
            LinkStore(home, session).served_at(*listener.getsockname()[:2])
            claim = presence.claim(session.folder)
            try:
                self._process = subprocess.Popen(
                    [sys.executable, "-P", "-m", "tracker.web.child", home.path, session.name, str(listener.fileno())],
                    stdin=subprocess.PIPE,
                    stdout=subprocess.DEVNULL,
                    stderr=subprocess.DEVNULL,
                    pass_fds=(listener.fileno(), claim),
                    process_group=0,  # The terminal's Ctrl+C and Ctrl+Z are not for it.
                )
            finally:
                os.close(claim)
        self._folder = session.folder

    def stop(self) -> bool:
        """Return whether one was running."""
        if self._process is None:
            return False
        with self._process as process:
            was_running = process.poll() is None
            process.kill()  # It holds nothing that is not on disk.
        self._process = None
        return was_running


_child = _Child()


def _need_saved(home: Home, session: Session) -> None:
    if not session.head.saved:
        with home.locked():
            session.refresh()
            session.save()


def _serve(home: Home, session: Session, lan: bool) -> None:
    if not presence.is_served(session.folder):
        _child.start(home, session, address.EVERYWHERE if lan else address.LOOPBACK)
    elif lan and read_links(session.folder).host != address.EVERYWHERE:
        if _child.serves(session):
            _child.start(home, session, address.EVERYWHERE)
        elif address.is_loopback(read_links(session.folder).host):
            raise Refusal(f"{_ELSEWHERE}, to this machine alone: stop it there, and type players lan again.")


def invite(home: Home, session: Session, trainer: Combatant | None, lan: bool, new: bool) -> Invitation:
    """See that the page is served, and return the table's link or a trainer's."""
    _need_saved(home, session)
    _serve(home, session, lan)
    viewer, store = trainer.key if trainer else TABLE, LinkStore(home, session)
    if new:
        store.withdraw(viewer)
    links = store.give([viewer])
    others = [who for who in session.table.party_trainers if who.key != viewer]
    return Invitation(
        title=f"{trainer.name}'s page" if trainer else "The table's page",
        link=address.link(links, viewer),
        ways_in=address.ways_in(links, "players lan"),
        other_links=[(who.name, f"players {who.number}") for who in others],
        is_own_server=_child.serves(session),
        warning="The old link no longer works." if new else "",
    )


def withdraw(home: Home, session: Session, trainer: Combatant) -> None:
    LinkStore(home, session).withdraw(trainer.key)


def stop(session: Session) -> None:
    if _child.stop():
        return
    if session.head.saved and presence.is_served(session.folder):
        raise Refusal(f"{_ELSEWHERE}: stop it there.")
    raise Refusal("The players' page is not on: players starts it.")
