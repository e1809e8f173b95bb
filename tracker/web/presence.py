"""Whether some process is serving a session's page. The kernel drops the lock with its holder, so it is never stale."""

import fcntl
import os
from pathlib import Path

from saves.disk.files import disk_faults

_FILE = "page.lock"


def _opened(folder: Path) -> int:
    with disk_faults("The page cannot be started"):
        return os.open(folder / _FILE, os.O_RDWR | os.O_CREAT | os.O_NOFOLLOW, 0o600)


def claim(folder: Path) -> int:
    """Return a descriptor that marks the page as served for as long as any process holds it open."""
    descriptor = _opened(folder)
    fcntl.flock(descriptor, fcntl.LOCK_SH)
    return descriptor


def is_served(folder: Path) -> bool:
    descriptor = _opened(folder)
    try:
        fcntl.flock(descriptor, fcntl.LOCK_EX | fcntl.LOCK_NB)
    except BlockingIOError:
        return True
    finally:
        os.close(descriptor)
    return False
