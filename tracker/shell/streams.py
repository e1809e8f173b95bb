"""Standard output and error, made fit for whatever they are joined to: any encoding, a full disk, or nothing."""

import codecs
import io
import os
import sys
from typing import TYPE_CHECKING

from rules.text.refusal import Refusal

if TYPE_CHECKING:
    from _typeshed import ReadableBuffer

_STDOUT = 1


def _discard_output() -> None:
    os.dup2(os.open(os.devnull, os.O_WRONLY), _STDOUT)


class _Redirected(io.FileIO):
    """Output is printed once the work is done, so its failure must not read as the work's."""

    def write(self, content: "ReadableBuffer", /) -> int:
        try:
            return super().write(content)
        except BrokenPipeError:  # A reader that has gone, as `head` does, needs no message.
            _discard_output()
            raise
        except OSError as error:
            _discard_output()  # Or Python would try again on its way out.
            cause = (error.strerror or str(error)).lower()
            done = "whatever it reported is done and saved, and no later line was run"
            raise Refusal(f"The reply could not be written ({cause}): {done}.") from error


def _respelt(error: UnicodeError) -> tuple[str, int]:
    from tracker.tui.terminal.glyphs import in_ascii

    assert isinstance(error, UnicodeEncodeError)
    return in_ascii(error.object[error.start : error.end]), error.end


def prepare() -> None:
    codecs.register_error("respell", _respelt)
    if sys.stdout is None:  # Closed, as by >&-. The next file opened would take its number.
        _discard_output()
    if not os.isatty(_STDOUT):
        buffer = io.BufferedWriter(_Redirected(_STDOUT, "w", closefd=False))
        encoding = sys.stdout.encoding if sys.stdout else "utf-8"
        sys.stdout = io.TextIOWrapper(buffer, encoding, line_buffering=True)
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(errors="respell")
