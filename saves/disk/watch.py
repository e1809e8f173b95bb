"""Hearing at once that another process has saved something."""

import asyncio
from collections.abc import AsyncGenerator
from contextlib import suppress

from watchdog.events import FileMovedEvent, FileSystemEvent, FileSystemEventHandler
from watchdog.observers import Observer

from saves.home import Home

BEAT = 1.0  # Seconds. A network disk reports nothing, and nor does a file that is overwritten in place.


class _Bell(FileSystemEventHandler):
    def __init__(self) -> None:
        self.rung = asyncio.Event()
        self._loop = asyncio.get_running_loop()

    def on_moved(self, event: FileSystemEvent) -> None:
        """Every save ends by renaming its draft."""
        with suppress(RuntimeError):  # The loop has gone.
            self._loop.call_soon_threadsafe(self.rung.set)


async def changes(home: Home) -> AsyncGenerator[None, None]:
    """Yield whenever it is worth looking at the home again: at the start, after each save, and on a slow beat."""
    bell, observer = _Bell(), Observer()
    with suppress(OSError):  # Either call may find that the system has no watches to spare, which leaves the beat.
        observer.schedule(bell, str(home.sessions), recursive=True, event_filter=[FileMovedEvent])
        observer.start()
    try:
        while True:
            bell.rung.clear()
            yield
            with suppress(TimeoutError):
                async with asyncio.timeout(BEAT):
                    await bell.rung.wait()
    finally:
        observer.stop()
