"""What players have asked for. It is kept beside a session and not in it, so a request is no step of its history.

The page writes a trainer's requests and the GM writes their answers, each to a file of their own. Writing a request
does not take the home's lock, so no player can hold up a line by asking.
"""

from collections.abc import Sequence
from contextlib import suppress
from pathlib import Path
from typing import TypeVar

import msgspec
from msgspec import Struct

from rules.game.rolls import Roll
from saves.disk.files import disk_faults, write_atomically

_REQUEST, _ANSWER = "request-", "answer-"
T = TypeVar("T")


class Word(Struct, frozen=True, omit_defaults=True):
    """A word of a request: some text, or rows. Rows go by key, since a name or a number may come to mean another."""

    text: str = ""
    rows: tuple[int, ...] = ()
    name: str = ""  # What stands before its equals sign.


class Occasion(Struct, frozen=True, omit_defaults=True):
    """What a request was made for. The rounds are those that players saw."""

    actor: int
    encounter: int
    round: int
    steps_made: int
    turn: tuple[int, int] | None = None  # A round, and the row with whose turn in it the request lapses.
    awaits: str = ""  # Or else what it answers, such as a roll; and the names of all such that were waiting.
    awaited: tuple[str, ...] = ()


class Request(Struct, frozen=True):
    id: str
    trainer: int
    words: tuple[Word, ...]
    title: str  # It names none but the asker's own team.
    sentence: str
    topic: str  # A newer request takes the place of one with the same.
    occasion: Occasion
    rolls: tuple[Roll, ...] = ()  # Those that its player was asked for.
    ticket: str = ""  # From the page, the same each time that it tries to send this request.
    is_withdrawn: bool = False

    @property
    def verb(self) -> str:
        return self.words[0].text


class Answer(Struct, frozen=True):
    round: int
    step: int | None = None  # The number of the step that ran it. With none, it was declined.


def _read(path: Path, shape: type[T]) -> T | None:
    """A file that cannot be read counts as none: the player can ask again."""
    with suppress(OSError, ValueError, RecursionError):
        return msgspec.json.decode(path.read_bytes(), type=shape)
    return None


class Requests:
    """One trainer's latest requests in one session."""

    _ANSWERS_KEPT = 32  # More than can have been given while one request waits, in any real play.

    def __init__(self, folder: Path, trainer: int) -> None:
        self._requests, self._answers = folder / f"{_REQUEST}{trainer}", folder / f"{_ANSWER}{trainer}"

    def read(self) -> list[Request]:
        """Return them, oldest first."""
        return _read(self._requests, list[Request]) or []

    def write(self, requests: Sequence[Request]) -> None:
        with disk_faults("The request was not saved", "tell the GM"):
            write_atomically(self._requests, msgspec.json.encode(requests))

    def answers(self) -> dict[str, Answer]:
        """By the id of the request."""
        return _read(self._answers, dict[str, Answer]) or {}

    def answer(self, request: Request, answer: Answer | None) -> None:
        """With None, it waits again."""
        answers = [(id, one) for id, one in (self.answers() | {request.id: answer}).items() if one]
        with disk_faults("Nothing was saved or changed"):
            write_atomically(self._answers, msgspec.json.encode(dict(answers[-self._ANSWERS_KEPT :])))
