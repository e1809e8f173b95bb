"""The lock that orders a home's writers. The kernel frees it if its holder dies, so it is never stale."""

import fcntl
import os
import threading
import time
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from rules.text.refusal import Refusal
from saves.disk.files import make_folder

_PATIENCE = 5  # Seconds. The lock is held for one write, so a longer wait means that its holder is stopped.


def _wait_for(file: int) -> None:
    deadline = time.monotonic() + _PATIENCE
    while time.monotonic() < deadline:
        try:
            return fcntl.flock(file, fcntl.LOCK_EX | fcntl.LOCK_NB)
        except BlockingIOError:
            time.sleep(0.002)
    raise Refusal("Another Tallgrass is stopped in the middle of a save: close it and try again.")


class Lock(threading.local):
    """A thread that holds it may take it again. Plain flock, since filelock's checks cost a quarter of a line."""

    def __init__(self, path: Path) -> None:
        self._path, self._held = path, False

    @contextmanager
    def held(self) -> Iterator[None]:
        if self._held:
            yield
            return
        make_folder(self._path.parent)
        file = os.open(self._path, os.O_RDWR | os.O_CREAT | os.O_NOFOLLOW, 0o600)
        try:
            _wait_for(file)
            self._held = True
            yield
        finally:
            self._held = False
            os.close(file)
