"""Textual's terminal driver, made to outlast a bad byte and a stop, and not to outlast its terminal."""

import os
import signal
import sys
from collections.abc import Iterable

from textual.constants import ESCAPE_DELAY
from textual.drivers.linux_driver import LinuxDriver
from textual.message import Message
from textual.messages import InBandWindowResize

from tracker.tui.terminal.keyboard import Keyboard


def _hang_up() -> None:
    """Leave at once. Every line is saved, and there is no terminal left to restore."""
    os._exit(128 + signal.SIGHUP)


def has_job_control() -> bool:
    """Whether a shell is there to bring the program back. Under sshd's forced command there is none."""
    return os.getpgrp() != os.getsid(0)


class TerminalDriver(LinuxDriver):
    _unsent = ""
    _is_drawing = False

    def _enable_mouse_support(self) -> None:
        """Ask for clicks and the wheel only: the stock driver has every move of the pointer sent down the link."""
        if self._mouse:
            self.write("\x1b[?1000h\x1b[?1006h")

    def _query_in_band_window_resize(self) -> None:
        """SIGWINCH says as much, and mode 2048 would be left on in the GM's own shell by a dropped link."""

    def start_application_mode(self) -> None:
        was_drawing, shells_modes = self._is_drawing, self.attrs_before
        self._must_signal_resume = shells_modes is not None
        if was_drawing:  # It was stopped by a signal that cannot be caught, and so put nothing back.
            self.close()
        super().start_application_mode()  # type: ignore[no-untyped-call]
        if was_drawing:
            self.attrs_before = shells_modes
        self._is_drawing, self._keyboard = True, Keyboard()
        self._loop.add_reader(self.fileno, self._read)
        self._loop.add_signal_handler(signal.SIGTSTP, self._sigtstp_application)  # Between frames, never inside one.
        self._loop.add_signal_handler(signal.SIGCONT, self._sigcont_application)
        self.flush()

    def stop_application_mode(self) -> None:
        super().stop_application_mode()
        self._is_drawing = False

    def disable_input(self) -> None:
        self._loop.remove_reader(self.fileno)
        super().disable_input()

    def write(self, data: str) -> None:
        self._unsent += data

    def flush(self) -> None:
        """Send a frame as one packet, with no wait for another thread."""
        data, self._unsent = self._unsent.encode(errors="replace"), ""
        try:
            while data:
                data = data[os.write((sys.__stdout__ or sys.stdout).fileno(), data) :]
        except OSError:
            _hang_up()

    def run_input_thread(self) -> None:
        """Keys are read on the event loop instead, which spares each one a change of thread."""

    def send_message(self, message: Message) -> None:
        self._app.post_message(message)

    def _pass_on(self, messages: Iterable[Message]) -> None:
        for message in messages:
            if not isinstance(message, InBandWindowResize):  # The answer to some other program's question.
                self.process_message(message)

    def _read(self) -> None:
        try:
            received = os.read(self.fileno, 65_536)
        except OSError:
            received = b""
        if not received:
            _hang_up()
        self._pass_on(self._keyboard.feed(received))
        if b"\x1b" in received:
            self._loop.call_later(ESCAPE_DELAY * 1.1, lambda: self._pass_on(self._keyboard.give_up_waiting()))
