"""Talking to a shell: text and JSON out, and progress where someone is watching."""

import shutil
import sys
from collections.abc import Iterator
from contextlib import contextmanager

import msgspec

from tracker.views.log import WholeLog
from tracker.views.text import Line, Page, plain
from tracker.workspace import Progress

_PIPED_WIDTH = 160


def _text(lines: list[Line]) -> str:
    return "\n".join(map(plain, lines))


def page_text(page: Page) -> str:
    width = shutil.get_terminal_size().columns if sys.stdout.isatty() else _PIPED_WIDTH
    if isinstance(page, WholeLog):  # Only its text is held, and never all of its styled lines.
        return "\n".join(reversed([_text(paragraph) for paragraph in page.backwards(width)]))
    return _text(page(width))


def print_json(value: object) -> None:
    sys.stdout.buffer.write(msgspec.json.encode(value) + b"\n")
    sys.stdout.buffer.flush()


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
