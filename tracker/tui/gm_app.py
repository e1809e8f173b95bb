"""The GM's app. It passes each event to whatever is in front, and runs slow work in threads."""

import asyncio
from collections.abc import Callable
from contextlib import suppress
from functools import partial
from threading import Thread

from textual import events
from textual.errors import NoWidget

from rules.text.refusal import Refusal
from saves.progress import Progress
from tracker.running import refusing
from tracker.tui import themes
from tracker.tui.gm.awaited import Awaited
from tracker.tui.gm.controller import Controller, Outcome
from tracker.tui.gm.keys import Keys
from tracker.tui.gm.offers import KEY
from tracker.tui.gm.screen import GmScreen
from tracker.tui.live import LiveApp
from tracker.tui.terminal.driver import has_job_control
from tracker.tui.widgets.pane import Pane
from tracker.workspace import Workspace

POLL = 0.2  # Seconds between looks at the save file.
_REHEARSAL_POLL = 0.15
_PAUSE = 0.01  # Between stretches of idle work.
_LEFT_BUTTON, _RIGHT_BUTTON = 1, 3


class GmApp(LiveApp):
    controller: Controller
    keys: Keys
    gm_screen: GmScreen

    def __init__(self, workspace: Workspace, greeting: str) -> None:
        super().__init__(workspace.home)
        self._workspace, self._greeting = workspace, greeting
        self._busy = False  # A slow line has the workspace, in another thread.
        self._follows_a_rehearsal = False
        workspace.has_a_screen = True
        self._is_thinking = False

    def get_default_screen(self) -> GmScreen:
        self.controller = Controller(self._workspace, self._greeting)
        self.keys, self.gm_screen = Keys(self.controller), GmScreen(self.controller)
        return self.gm_screen

    def on_ready(self) -> None:
        self.set_timer(0.05, self.warm_up)
        self.set_interval(POLL, self.poll)

    def warm_up(self) -> None:
        self._workspace.warm_up()
        self.gm_screen.offers_moves = True
        if not self._busy:
            self.draw()

    def draw(self) -> None:
        self.gm_screen.show()
        if not self.controller.prompt.editor.value:
            self.controller.runner.forget_news()

    def poll(self) -> None:
        if not self._busy and self.controller.poll():
            self.draw()
        if not self._is_thinking:
            self._think()

    def _think(self) -> None:
        self._is_thinking = not self._busy and self.controller.think()
        if self._is_thinking:
            self.set_timer(_PAUSE, self._think)

    def _follow_rehearsal(self) -> None:
        if not self._busy and self.controller.follow_rehearsal():
            self.draw()
        self._follows_a_rehearsal = self.controller.rehearsal is not None
        if self._follows_a_rehearsal:
            self.set_timer(_REHEARSAL_POLL, self._follow_rehearsal)

    def on_unmount(self) -> None:
        self.controller.stop_rehearsal()
        self.controller.stop_searching()

    def _from_thread(self, show: Callable[[str], None]) -> Progress:
        loop = asyncio.get_running_loop()

        def report(text: str) -> None:
            with suppress(RuntimeError):  # The app has gone.
                loop.call_soon_threadsafe(show, text)

        return report

    def _show_progress(self, text: str) -> None:
        if self._busy:
            self.gm_screen.hint.progress = text
            self.gm_screen.hint.redraw()
            self.send_frame()

    async def _run_slowly(self, work: Callable[[], Outcome]) -> None:
        """Keys wait their turn behind it, and no pane is drawn from a table that it is changing."""
        self._workspace.progress, self._busy = self._from_thread(self._show_progress), True
        outcome = await asyncio.to_thread(work)
        self._busy, self.gm_screen.hint.progress = False, ""
        self.controller.show(outcome)

    def _tell(self, tone: str, text: str) -> None:
        if not self._busy and self.is_running:
            self.controller.poll()
            self.controller.tell(text, tone)
            self.stale = True
            self.check_idle()

    def _start(self, work: Callable[[Progress], str]) -> None:
        progress, done, failed = (self._from_thread(partial(self._tell, tone)) for tone in ("warn", "good", "bad"))

        def run() -> None:
            try:
                with refusing(self.home, "fetch"):
                    done(work(progress))
            except Refusal as refusal:
                failed(str(refusal))

        Thread(target=run, daemon=True).start()

    async def _searched(self, awaited: Awaited) -> None:
        self.controller.searched(awaited)
        await self.take(events.Event())

    def _search(self, awaited: Awaited) -> None:
        """Its end takes its turn among the keys."""

        def show(text: str) -> None:
            awaited.progress = text
            if not self._busy and self.is_running:
                self.stale = True
                self.check_idle()

        def run() -> None:
            awaited.searches.make(progress)
            self.call_later(self._searched, awaited)

        progress, awaited.is_begun = self._from_thread(show), True
        Thread(target=run, daemon=True).start()

    def _press(self, key: str, typed: str | None) -> None:
        screen = self.gm_screen
        if key == "ctrl+t":
            self.action_next_theme()
            themes.remember_theme(self.home, self.theme)
        elif key == "ctrl+z":
            if has_job_control():
                self.action_suspend_process()
            else:
                self.controller.tell("There is no shell here to go back to. Ctrl+Q quits.", "dim")
        elif screen.form and key != "ctrl+q":
            if typed:
                screen.form.type(typed)
            else:
                screen.form.press(key)
        else:
            if key.startswith("page"):
                self.keys.log_height = screen.log_pane.size.height
                self.keys.page_height = screen.page.size.height if screen.page else 1
            self.keys.press(key, typed)

    def _click(self, event: events.MouseDown, pane: object) -> None:
        screen = self.gm_screen
        action = pane.action_at(event.x - pane.region.x, event.y - pane.region.y) if isinstance(pane, Pane) else ""
        if action.startswith(KEY) and (screen.form or action == f"{KEY}ctrl+t"):
            self._press(action.removeprefix(KEY), None)
        elif screen.form:
            screen.form.click_line(event.y)
        elif event.button == _LEFT_BUTTON:
            self.keys.click(action)
        elif event.button == _RIGHT_BUTTON and pane is screen.roster:
            self.keys.aim(number=action)

    def _point(self, event: events.MouseEvent) -> None:
        try:
            pane, _ = self.get_widget_at(event.x, event.y)
        except NoWidget:
            return
        if isinstance(event, events.MouseDown):
            self._click(event, pane)
        elif isinstance(event, events.MouseScrollUp | events.MouseScrollDown) and not self.gm_screen.form:
            steps = -1 if isinstance(event, events.MouseScrollUp) else 1
            if pane is self.gm_screen.log_pane:
                self.keys.scroll_log(steps)
            else:
                self.keys.scroll(steps * 3 if pane is self.gm_screen.page else steps)

    async def take(self, event: events.Event) -> None:
        controller, screen = self.controller, self.gm_screen
        screen.offers_moves = True
        if isinstance(event, events.Key):
            self._press(event.key, event.character if event.is_printable else None)
        elif isinstance(event, events.MouseEvent):
            self._point(event)
        elif isinstance(event, events.Paste) and screen.form:  # Each of its lines fills a blank.
            for char in event.text.replace("\r\n", "\n"):
                await self.take(events.Key("enter", None) if char in "\r\n" else events.Key(char, char))
        elif isinstance(event, events.Paste):
            controller.paste(event.text)
        if controller.browsing:
            controller.browsing.search(controller.prompt.editor.value)
        slow, controller.slow = controller.slow, None
        if slow:
            await self._run_slowly(slow)
        if controller.background:
            self._start(controller.background)
            controller.background = None
        if controller.awaited and not controller.awaited.is_begun:
            self._search(controller.awaited)
        if controller.reply.quit:
            self.exit()
        await screen.mount_overlays()
        if controller.rehearsal and not self._follows_a_rehearsal:
            self._follows_a_rehearsal = True
            self.call_later(self._follow_rehearsal)
        self.stale = True


def run_gm(workspace: Workspace, greeting: str) -> int:
    fault = f"The screen met a fault, but every line is saved: the details are in {workspace.home.error_log}."
    return GmApp(workspace, greeting).run_to_the_end(fault, mouse=True)
