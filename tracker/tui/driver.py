"""Textual's terminal driver, made to outlast a bad byte and not to outlast its terminal."""

import os
import select
import signal
import sys
from codecs import getincrementaldecoder

from textual._xterm_parser import XTermParser
from textual.drivers.linux_driver import LinuxDriver


def _hang_up() -> None:
    """Leave at once. Every line is saved, and there is no terminal left to restore."""
    os._exit(128 + signal.SIGHUP)


class TerminalDriver(LinuxDriver):
    _unsent = ""

    def _enable_mouse_support(self) -> None:
        """Ask for clicks and the wheel only: the stock driver has every move of the pointer sent down the link."""
        if self._mouse:
            self.write("\x1b[?1000h\x1b[?1006h")

    def start_application_mode(self) -> None:
        super().start_application_mode()  # type: ignore[no-untyped-call]
        self.flush()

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
        parser, decoder = XTermParser(), getincrementaldecoder("utf-8")(errors="ignore")
        while not self.exit_event.is_set():
            if select.select([self.fileno], [], [], 0.1)[0]:
                try:
                    received = os.read(self.fileno, 4096)
                except OSError:
                    received = b""
                if not received:
                    _hang_up()
                for message in parser.feed(text) if (text := decoder.decode(received)) else ():
                    self.process_message(message)
            for message in parser.tick():
                self.process_message(message)
