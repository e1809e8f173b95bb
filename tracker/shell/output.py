"""Talking to a shell: text and JSON out, and progress where someone is watching."""

import shutil
import sys
import zlib
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from itertools import islice

import msgspec

from saves.progress import Progress
from tracker.views.log import WholeLog
from tracker.views.text import Line, Page, plain

_PIPED_WIDTH = 160
_PARAGRAPHS_A_PART = 1_000


def _text(lines: list[Line]) -> str:
    return "\n".join(map(plain, lines))


def _log_parts(log: WholeLog, width: int) -> Iterator[str]:
    """A log is read from its end and printed from its start, so it waits in between, packed."""
    paragraphs, packed = map(_text, log.backwards(width)), []
    while batch := list(islice(paragraphs, _PARAGRAPHS_A_PART)):
        packed.append(zlib.compress("\n".join(reversed(batch)).encode(), level=1))
    return (zlib.decompress(part).decode() for part in reversed(packed))


def page_parts(page: Page) -> Iterable[str]:
    """Return a page's text, in parts that each end at the end of a line."""
    width = shutil.get_terminal_size().columns if sys.stdout.isatty() else _PIPED_WIDTH
    return _log_parts(page, width) if isinstance(page, WholeLog) else [_text(page(width))]


def page_text(page: Page) -> str:
    return "\n".join(page_parts(page))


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
