"""What players have asked for. It is kept beside a session and not in it, so a request is no step of its history.

The page writes a trainer's request and the GM writes its answer, each to a file of their own. Neither takes the
home's lock, so no player can hold up a line.
"""

from collections.abc import Iterable
from contextlib import suppress
from pathlib import Path
from typing import TypeVar

import msgspec
from msgspec import Struct

from saves.disk.files import disk_faults, write_atomically

_REQUEST, _ANSWER = "request-", "answer-"
T = TypeVar("T")


class Word(Struct, frozen=True, omit_defaults=True):
    """A word of a request: some text, or rows. Rows go by key, since a name or a number may come to mean another."""

    text: str = ""
    rows: tuple[int, ...] = ()
    name: str = ""  # What stands before its equals sign.


class Request(Struct, frozen=True):
    id: str
    trainer: int
    encounter: int
    words: tuple[Word, ...]
    ticket: str = ""  # From the page, the same each time that it tries to send this request.


class Answer(Struct, frozen=True):
    request: str
    accepted: bool


def _read(path: Path, shape: type[T]) -> T | None:
    """A file that cannot be read counts as none: the player can ask again."""
    with suppress(OSError, ValueError, RecursionError):
        return msgspec.json.decode(path.read_bytes(), type=shape)
    return None


class Requests:
    """Each trainer's latest request in one session."""

    def __init__(self, folder: Path) -> None:
        self._folder = folder

    def of(self, trainer: int) -> Request | None:
        return _read(self._folder / f"{_REQUEST}{trainer}", Request)

    def answer_to(self, request: Request) -> Answer | None:
        answer = _read(self._folder / f"{_ANSWER}{request.trainer}", Answer)
        return answer if answer and answer.request == request.id else None

    def unanswered(self, trainers: Iterable[int]) -> list[Request]:
        return [request for request in map(self.of, trainers) if request and not self.answer_to(request)]

    def put(self, request: Request) -> None:
        with disk_faults("The request was not saved", "tell the GM"):
            write_atomically(self._folder / f"{_REQUEST}{request.trainer}", msgspec.json.encode(request))

    def answer(self, request: Request, accepted: bool) -> None:
        self._write_answer(request.trainer, Answer(request.id, accepted))

    def reopen(self, request: Request) -> None:
        self._write_answer(request.trainer, Answer("", accepted=False))

    def _write_answer(self, trainer: int, answer: Answer) -> None:
        with disk_faults("Nothing was saved or changed"):
            write_atomically(self._folder / f"{_ANSWER}{trainer}", msgspec.json.encode(answer))
