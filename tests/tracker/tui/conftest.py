"""The real apps with no pty: events go in, and what they would send is read back by a terminal emulator."""

import asyncio
import re
from contextlib import ExitStack

import pyte
import pytest
from textual import events

from tracker.tui.gm_app import GmApp
from tracker.tui.players_app import PlayersApp


class Screen:
    """Calling it presses keys, of which a named one stands in braces: "2-7{enter}". It returns the screen's text."""

    def __init__(self, app, size):
        self.app, self.terminal = app, pyte.Screen(*size)
        self._stream, self._frame = pyte.Stream(self.terminal), app.painter.frame
        self._stream.feed("\x1b[?7l")
        app.painter.frame = self._tap
        self._runner, self._running = asyncio.Runner(), app.run_test(size=size)
        self._runner.run(self._running.__aenter__())
        self._send()
        if isinstance(app, GmApp):  # A timer would, some time after the first frame.
            self._send(events.Callback(app.warm_up))

    def close(self):
        self._runner.run(self._running.__aexit__(None, None, None))
        self._runner.close()

    def _tap(self):
        self._stream.feed(frame := self._frame())
        return frame

    async def _settle(self):
        """Wait until no widget has anything left to do."""
        calm = 0
        while calm < 3:
            screen = self.app.screen
            await asyncio.sleep(0.001)
            pumps = (self.app, screen, *screen.walk_children())
            waiting = (
                getattr(self.app, "_busy", False)
                or self.app.stale
                or screen._layout_required
                or screen._dirty_widgets
                or self.app._resize_event
            )
            calm = 0 if waiting or any(not pump._message_queue.empty() for pump in pumps) else calm + 1

    def _send(self, *messages):
        async def send():
            for message in messages:
                self.app.post_message(message)
            await asyncio.wait_for(self._settle(), 20)

        self._runner.run(send())
        return "\n".join(line.rstrip() for line in self.terminal.display)

    def __call__(self, keys=""):
        pairs = re.findall(r"\{(.*?)\}|(.)", keys)
        return self._send(*(events.Key(name or typed, typed or None) for name, typed in pairs))

    def resize(self, size):
        self.terminal.resize(*reversed(size))
        self.app._driver._size = size
        return self._send(events.Resize.from_dimensions(size, None))

    def paste(self, text):
        return self._send(events.Paste(text))

    def place_of(self, text):
        """Return the last place where some text shows."""
        y, line = [(y, line) for y, line in enumerate(self.terminal.display) if text in line][-1]
        return line.index(text), y

    def cell(self, text):
        x, y = self.place_of(text)
        return self.terminal.buffer[y][x]

    def click(self, text, button=1):
        return self._send(events.MouseDown(None, *self.place_of(text), 0, 0, button, False, False, False))

    def wait_for_search(self):
        async def searched():
            while self.app.controller.awaited or self.app._busy:
                await asyncio.sleep(0.01)

        self._runner.run(asyncio.wait_for(searched(), 120))
        return self._send()

    def poll(self):
        """Look at the save, as the app does several times a second."""
        return self._send(events.Callback(self.app.poll))

    @property
    def prompt(self):
        return self.app.controller.prompt.editor.value


@pytest.fixture
def opened(monkeypatch, home):
    for name, value in {"TERM": "xterm-256color", "LANG": "C.UTF-8", "LC_ALL": "C.UTF-8"}.items():
        monkeypatch.setenv(name, value)
    for name in ("NO_COLOR", "COLORFGBG"):
        monkeypatch.delenv(name, raising=False)
    monkeypatch.setattr("tracker.tui.gm_app.POLL", 600)  # Each test says when another terminal's line is seen.
    monkeypatch.setattr("gc.freeze", lambda: None)
    with ExitStack() as stack:

        def open_screen(app, size):
            stack.close()
            screen = Screen(app, size)
            stack.callback(screen.close)
            return screen

        yield open_screen
    assert not (home / "errors.log").exists(), (home / "errors.log").read_text()


@pytest.fixture
def screen_of(opened):
    return lambda gm, size=(80, 24): opened(GmApp(gm.workspace, ""), size)


@pytest.fixture
def players_screen_of(opened):
    return lambda gm, size=(80, 24): opened(PlayersApp(gm.home, gm.home.open()), size)
