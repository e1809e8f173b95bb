"""What both Textual apps do: take events in order, watch the save, draw, and end cleanly."""

import asyncio
import gc
import signal
import sys
from functools import partial

from textual import events
from textual.app import App

from saves.home import Home
from tracker.running import log_error
from tracker.tui.canvas import Canvas
from tracker.tui.driver import TerminalDriver
from tracker.views.text import Line

POLL = 0.2  # Seconds between looks at the save file.


class LiveApp(App[None]):
    """Takes every event in the order that it came, and draws once there are no more waiting."""

    ENABLE_COMMAND_PALETTE = False

    def __init__(self, home: Home) -> None:
        super().__init__(TerminalDriver, ansi_color=True)
        self.home = home
        self.crashed = False
        colours = 0 if self.no_color else 16 if self.console.color_system == "standard" else 256
        self.canvas = Canvas(colours)
        self.stale = True

    def get_default_screen(self) -> Canvas:
        return self.canvas

    def frame(self, width: int, height: int) -> list[Line]:
        raise NotImplementedError

    def poll(self) -> bool:
        """Look for news, and return whether there is any."""
        raise NotImplementedError

    async def take(self, event: events.Event) -> None:
        raise NotImplementedError

    def draw(self) -> None:
        self.stale = False
        self.canvas.show(self.frame(*self.size))

    def on_mount(self) -> None:
        for number in (signal.SIGTERM, signal.SIGINT):
            asyncio.get_running_loop().add_signal_handler(number, partial(self.exit, return_code=128 + number))
        self.set_interval(POLL, lambda: self.draw() if self.poll() else None)
        self.draw()
        gc.freeze()  # What start-up made lives to the end, so no collection need walk it in the middle of a fight.

    def on_idle(self) -> None:
        if self.stale and self.is_running:
            self.draw()

    async def on_event(self, event: events.Event) -> None:
        if isinstance(event, events.InputEvent | events.Paste):
            if self.return_code is None:
                await self.take(event)
        else:
            await super().on_event(event)
            self.stale |= isinstance(event, events.Resize)

    def _handle_exception(self, error: Exception) -> None:
        """Textual would print a traceback with every local variable, secrets included."""
        log_error(self.home, "the screen", error)
        self.crashed = True
        self.exit(return_code=1)

    def run_to_the_end(self, on_a_fault: str, mouse: bool) -> int:
        """Return the exit status."""
        self.run(mouse=mouse)
        if self.crashed:
            print(on_a_fault, file=sys.stderr)
        return self.return_code or 0
