"""Saying how far a long job has come."""

from collections.abc import Callable, Iterator, Sequence

Progress = Callable[[str], object]


def unreported(text: str) -> None:
    """The `Progress` of a job that nobody is watching."""


def with_progress(names: Sequence[str], doing: str, progress: Progress) -> Iterator[str]:
    """Yield each name, saying first what share of them is done: "Checking 40%"."""
    for done, name in enumerate(names):
        progress(f"{doing} {100 * done // len(names)}%")
        yield name
