"""The GM's app. It passes events to the controller, and runs its slow work in threads."""

import asyncio
from collections.abc import Callable
from contextlib import suppress
from functools import partial
from threading import Thread

from textual import events

from rules.text.refusal import Refusal
from tracker.running import refusing
from tracker.tui.body import LOG
from tracker.tui.controller import Controller
from tracker.tui.frame import Frame
from tracker.tui.live import LiveApp
from tracker.views.text import Line, Span
from tracker.workspace import Progress, Workspace


class GmApp(LiveApp):
    def __init__(self, workspace: Workspace, greeting: str) -> None:
        super().__init__(workspace.home)
        self.controller = Controller(workspace, greeting)
        self._frame = Frame(self.controller)
        self._busy = False  # A slow line has the controller, in another thread.
        self._last: list[Line] = []

    def on_ready(self) -> None:
        self.set_timer(0.05, self.controller.workspace.warm_up)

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
            controller.workspace.progress, self._busy = self._from_thread(self._show_progress), True
            await asyncio.to_thread(slow)
            self._busy = False
        if controller.background:
            self._start(controller.background)
            controller.background = None
        if controller.reply.quit:
            self.exit()
        self.stale = True


def run_gm(workspace: Workspace, greeting: str) -> int:
    fault = f"The screen met a fault, but every line is saved: the details are in {workspace.home.error_log}."
    return GmApp(workspace, greeting).run_to_the_end(fault, mouse=True)
