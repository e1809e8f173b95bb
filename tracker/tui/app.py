"""The two Textual apps: the GM's, and the players', which takes no input."""

import asyncio
import gc
import signal
import sys
from collections.abc import Callable
from contextlib import suppress
from functools import partial
from threading import Thread

from textual import events
from textual.app import App

from rules import catalog
from rules.play import Play
from rules.refusal import Refusal
from saves.home import Home
from saves.session import Session
from tracker.desk import Desk, Progress
from tracker.running import log_error, refusing
from tracker.tui.body import LOG
from tracker.tui.canvas import Canvas
from tracker.tui.controller import Controller
from tracker.tui.driver import TerminalDriver
from tracker.tui.frame import Frame
from tracker.views.players import players_screen
from tracker.views.text import Line, Span, cut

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


class GmApp(LiveApp):
    def __init__(self, desk: Desk, greeting: str) -> None:
        super().__init__(desk.home)
        self.controller = Controller(desk, greeting)
        self._frame = Frame(self.controller)
        self._busy = False  # A slow line has the controller, in another thread.
        self._last: list[Line] = []

    def on_ready(self) -> None:
        self.set_timer(0.05, self.controller.desk.warm_up)

    def frame(self, width: int, height: int) -> list[Line]:
        self._last = self._last if self._busy else self._frame.lines(width, height)
        return self._last

    def poll(self) -> bool:
        return not self._busy and self.controller.poll()

    def _from_thread(self, show: Callable[[str], None]) -> Progress:
        loop = asyncio.get_running_loop()

        def report(text: str) -> None:
            with suppress(RuntimeError):  # The app has gone.
                loop.call_soon_threadsafe(show, text)

        return report

    def _show_progress(self, text: str) -> None:
        if self._busy:
            self._last = [*self._last[:-1], [Span(f"  {text}", "warn")]]
            self.draw()

    def _tell(self, tone: str, text: str) -> None:
        if not self._busy:
            self.controller.poll()
            self.controller.tell(text, tone)
            self.draw()

    def _start(self, work: Callable[[Progress], str]) -> None:
        progress, done, failed = (self._from_thread(partial(self._tell, tone)) for tone in ("warn", "good", "bad"))

        def run() -> None:
            try:
                with refusing(self.home, "fetch"):
                    done(work(progress))
            except Refusal as refusal:
                failed(str(refusal))

        Thread(target=run, daemon=True).start()

    def _route(self, event: events.Event) -> None:
        controller = self.controller
        if isinstance(event, events.Key):
            controller.press(event.key, event.character if event.is_printable else None)
        elif isinstance(event, events.Paste):
            controller.paste(event.text)
        elif isinstance(event, events.MouseDown) and event.button == 1:
            controller.click(self.canvas.action_at(event.x, event.y))
        elif isinstance(event, events.MouseScrollUp | events.MouseScrollDown):
            over_log = self.canvas.action_at(event.x, event.y) == LOG
            controller.scroll(-1 if isinstance(event, events.MouseScrollUp) else 1, by_page=over_log)

    async def take(self, event: events.Event) -> None:
        controller = self.controller
        self._route(event)
        slow, controller.slow = controller.slow, None
        if slow:
            controller.desk.progress, self._busy = self._from_thread(self._show_progress), True
            await asyncio.to_thread(slow)
            self._busy = False
        if controller.background:
            self._start(controller.background)
            controller.background = None
        if controller.reply.quit:
            self.exit()
        self.stale = True


class PlayersApp(LiveApp):
    def __init__(self, home: Home, session: Session) -> None:
        super().__init__(home)
        self._session = session
        self._lost = False

    def frame(self, width: int, height: int) -> list[Line]:
        session, width = self._session, max(width - 2, 12)
        lines = players_screen(Play(catalog.game(session.table.rules), session.table), session, width, height)
        lines = [*(cut(line, width) for line in lines), *[[]] * height][:height]
        return [*lines[:-1], [Span("Waiting for the GM's session.", "warn")]] if self._lost else lines

    def poll(self) -> bool:
        was_lost, self._lost = self._lost, False
        try:
            return self._session.refresh() or was_lost
        except Refusal:  # Its words could name the folder, so they are not shown.
            self._lost = True
            return not was_lost

    async def take(self, event: events.Event) -> None:
        if isinstance(event, events.Key) and event.key in ("q", "ctrl+q", "ctrl+c"):
            self.exit()


def run_gm(desk: Desk, greeting: str) -> int:
    app = GmApp(desk, greeting)
    app.run()
    if app.crashed:
        print(
            f"The screen met a fault; every line is saved. The details are in {desk.home.error_log}.", file=sys.stderr
        )
    return app.return_code or 0


def run_players(home: Home, session: Session) -> int:
    app = PlayersApp(home, session)
    app.run(mouse=False)
    if app.crashed:
        print("The screen met a fault: ask the GM to look in the error log.", file=sys.stderr)
    return app.return_code or 0
