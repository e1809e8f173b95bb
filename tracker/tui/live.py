"""What both apps do: take events in order, paint only what changed, follow a theme, and end cleanly."""

import asyncio
import gc
import signal
import sys
from functools import partial
from typing import Any

from rich.color import ColorSystem
from textual import events, on
from textual._compositor import ChopsUpdate, LayoutUpdate
from textual.app import App
from textual.driver import Driver
from textual.screen import Screen
from textual.strip import Strip

from saves.home import Home
from tracker.running import log_error
from tracker.tui import themes
from tracker.tui.terminal.driver import TerminalDriver
from tracker.tui.terminal.glyphs import speaks_utf8
from tracker.tui.terminal.painter import Painter


class LiveApp(App[None], inherit_css=False):
    """Takes every event in the order that it came, and draws once there are no more waiting."""

    CSS_PATH = "tallgrass.tcss"
    ENABLE_COMMAND_PALETTE = False
    ALLOW_SELECT = False

    def __init__(self, home: Home) -> None:
        super().__init__(TerminalDriver, ansi_color=True)
        self.home = home
        self.crashed = False
        self.stale = False
        self._disable_tooltips = self._disable_notifications = True  # Neither is used, and each would slow the start.
        has_16 = self.console.color_system == "standard"
        self.colours = 0 if self.no_color else 16 if has_16 else 256
        self.painter = Painter(ColorSystem.STANDARD if has_16 else ColorSystem.EIGHT_BIT, speaks_utf8())
        self._painted_size = (0, 0)
        first = themes.first_theme(home, self.colours)
        self.register_theme(themes.textual_theme(first))
        self.set_reactive(App.theme, first)
        self.stylesheet.set_variables(self.get_css_variables())

    def get_css_variables(self) -> dict[str, str]:
        """The stylesheet uses the theme's own colours alone, so the stock hundreds of shades are not worked out."""
        return self.current_theme.variables

    def action_next_theme(self) -> None:
        if self.colours == 256:
            name = themes.next_theme(self.theme)
            self.register_theme(themes.textual_theme(name))
            self.theme = name
            self.call_after_refresh(self.action_repaint)

    async def take(self, event: events.Event) -> None:
        raise NotImplementedError

    def draw(self) -> None:
        raise NotImplementedError

    def on_mount(self) -> None:
        for number in (signal.SIGTERM, signal.SIGINT):
            asyncio.get_running_loop().add_signal_handler(number, partial(self.exit, return_code=128 + number))

    def on_ready(self) -> None:
        gc.freeze()  # What start-up made lives to the end, so no collection need walk it in the middle of a fight.
        gc.enable()

    def on_idle(self) -> None:
        if self.stale and self.is_running and self.return_code is None:
            self.stale = False
            self.draw()

    async def on_event(self, event: events.Event) -> None:
        """Textual's focus and bindings would reorder keys that arrive in one packet, as they do over SSH."""
        if isinstance(event, events.Key) and event.key == "ctrl+l":
            self.action_repaint()
        elif isinstance(event, events.InputEvent | events.Paste):
            if self.return_code is None:
                await self.take(event)
        elif not isinstance(event, events.AppBlur | events.AppFocus):
            await super().on_event(event)
            if isinstance(event, events.Resize) and self._painted_size != (0, 0):
                self.action_repaint()

    @on(Driver.SignalResume)
    def action_repaint(self) -> None:
        self._painted_size, self.stale = (0, 0), True
        self.screen.refresh(layout=True)
        self.check_idle()

    def send_frame(self) -> None:
        if (frame := self.painter.frame()) and self._driver:
            self._begin_update()
            self._driver.write(frame)
            self._end_update()
            self._driver.flush()

    def paint(self, x: int, y: int, strip: Strip) -> None:
        self.painter.put(x, y, strip.cell_length, [(segment.text, segment.style) for segment in strip])

    def _display(self, screen: Screen[Any], renderable: object) -> None:
        """Pass the compositor's updates through the painter, which panes also draw on directly."""
        if renderable is None or self._batch_count or not self._running or self._closed:
            return
        if self._painted_size != screen.outer_size:
            self._painted_size = screen.outer_size
            self.painter.forget(*screen.outer_size)
            if not isinstance(renderable, LayoutUpdate):
                renderable = screen._compositor.render_full_update()
        if isinstance(renderable, LayoutUpdate):
            for y, strips in enumerate(renderable.strips):
                self.paint(0, y, Strip.join(strips))
        elif isinstance(renderable, ChopsUpdate):
            for y, left, right in renderable.spans:
                for x, strip in renderable.chops[y].items():
                    if strip is not None and x < right and x + strip.cell_length > left:
                        self.paint(x, y, strip)
        self.send_frame()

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
