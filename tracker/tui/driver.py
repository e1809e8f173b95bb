"""Textual's terminal driver, made to outlast a bad byte and not to outlast its terminal."""

import os
import re
import signal
import sys
from codecs import getincrementaldecoder
from collections.abc import Iterable

from textual._xterm_parser import XTermParser
from textual.constants import ESCAPE_DELAY
from textual.drivers.linux_driver import LinuxDriver
from textual.events import Key
from textual.message import Message

_ESC = "\x1b"
# Nothing here uses Alt, so Esc and then a key are two keys, however close they come. Textual would run the line that
# Esc and Enter meant to cancel. Alone in a packet, Esc b and Esc f are a Mac's Option with ← and →.
_ESC_KEY = re.compile(r"(?!\A\x1b[bf]\Z)\x1b(?=[^\[O])")


def _hang_up() -> None:
    """Leave at once. Every line is saved, and there is no terminal left to restore."""
    os._exit(128 + signal.SIGHUP)


class TerminalDriver(LinuxDriver):
    _unsent = ""
    _held = ""  # An Esc that ended a packet, and may yet be the start of a sequence.

    def _enable_mouse_support(self) -> None:
        """Ask for clicks and the wheel only: the stock driver has every move of the pointer sent down the link."""
        if self._mouse:
            self.write("\x1b[?1000h\x1b[?1006h")

    def start_application_mode(self) -> None:
        super().start_application_mode()  # type: ignore[no-untyped-call]
        self._parser, self._decoder = XTermParser(), getincrementaldecoder("utf-8")(errors="ignore")
        self._loop.add_reader(self.fileno, self._read)
        self.flush()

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
            self.process_message(message)

    def _read(self) -> None:
        try:
            received = os.read(self.fileno, 4096)
        except OSError:
            received = b""
        if not received:
            _hang_up()
        first, *rest = _ESC_KEY.split(self._held + self._decoder.decode(received))
        for index, text in enumerate((first, *rest)):
            self._pass_on([Key("escape", _ESC)] * bool(index))
            self._held = _ESC * text.endswith(_ESC)
            self._pass_on(self._parser.feed(text) if (text := text.removesuffix(_ESC)) else ())
        if _ESC.encode() in received:
            self._loop.call_later(ESCAPE_DELAY * 1.1, self._give_up_waiting)

    def _give_up_waiting(self) -> None:
        """A lone Esc is known to be one only once nothing has followed it."""
        held, self._held = self._held, ""
        self._pass_on([*self._parser.tick(), *[Key("escape", _ESC)] * bool(held)])
