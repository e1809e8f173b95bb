"""Talking to a shell: text and JSON out, and progress where someone is watching."""

import os
import shutil
import sys
from collections.abc import Iterator
from contextlib import contextmanager

import msgspec

from rules.text.refusal import Refusal
from tracker.views.text import Page, plain
from tracker.workspace import Progress

_PIPED_WIDTH = 160


def page_text(page: Page) -> str:
    width = shutil.get_terminal_size().columns if sys.stdout.isatty() else _PIPED_WIDTH
    return "\n".join(map(plain, page(width)))


class OutputLost(Refusal):
    """The work is done, and only the telling of it failed."""


@contextmanager
def printing() -> Iterator[None]:
    """Surround what writes to standard output. A reader that has gone, as `head` does, needs no message."""
    try:
        yield
        sys.stdout.flush()
    except BrokenPipeError:
        raise
    except OSError as error:
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())  # Or Python would try again on its way out.
        cause = (error.strerror or str(error)).lower()
        done = "whatever it reported is done and saved, and no later line was run"
        raise OutputLost(f"The reply could not be written ({cause}): {done}.") from error


def print_text(text: str) -> None:
    with printing():
        print(text)


def print_json(value: object) -> None:
    with printing():
        sys.stdout.buffer.write(msgspec.json.encode(value) + b"\n")


@contextmanager
def progress_line() -> Iterator[Progress]:
    """Yield a way to show progress on one line of a terminal, which is wiped afterwards."""

    def show(text: str) -> None:
        if sys.stderr.isatty():
            print(f"\r{text}\x1b[K", end="", file=sys.stderr, flush=True)

    try:
        yield show
    finally:
        show("")
