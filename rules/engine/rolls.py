"""A line's dice. Each roll has a name, so that the line can be played again with the same."""

from collections.abc import Iterable
from typing import TypeVar

from msgspec import Struct

from rules.model.played import Faces, Played
from rules.model.state import Combatant

T = TypeVar("T")


class Fresh(Struct, frozen=True):
    """Dice that the tracker rolled, since they were neither typed nor kept from before."""

    name: str
    by: Combatant | None  # None for the GM's own.
    sides: int
    faces: Faces


def _under(scope: str, named: dict[str, T]) -> dict[str, T]:
    return {name.removeprefix(scope): one for name, one in named.items() if name.startswith(scope)}


def _new(scope: str, named: dict[str, T], old: dict[str, T]) -> dict[str, T]:
    return {scope + name: one for name, one in named.items() if old.get(name) != one}


class Rolls:
    """Typed faces wait in streams, such as "roll" for `roll=` and "dice" for `dice=`, and each is used once."""

    def __init__(self, played: Played | None = None) -> None:
        self.kept: dict[str, Faces] = dict(played.dice) if played else {}
        self.drawn: dict[str, tuple[str, ...]] = dict(played.drawn) if played else {}
        self.standing: dict[str, tuple[int, ...]] = dict(played.decided) if played else {}
        self.decided: dict[str, tuple[int, ...]] = {}  # Only what it has asked for, since a key may be given again.
        self.fresh: list[Fresh] = []
        self.streams: dict[str, Faces] = {}
        self._asked: dict[str, int] = {}

    def new_name(self, label: str) -> str:
        """Return a name that this line has not yet used."""
        count = self._asked[label] = self._asked.get(label, 0) + 1
        return f"{label} {count}"

    def give(self, stream: str, faces: Iterable[int]) -> None:
        """Put these faces at the front of a stream."""
        self.streams[stream] = (*faces, *self.streams.get(stream, ()))

    def left(self, stream: str) -> Faces:
        return self.streams.get(stream, ())

    def take(self, stream: str, count: int) -> list[int]:
        """Use up the next faces of a stream: `count` of them, or as many as it has."""
        faces = self.streams.get(stream, ())
        if faces:
            self.streams[stream] = faces[count:]
        return list(faces[:count])

    def within(self, scope: str, played: Played) -> "Rolls":
        """Return the dice of an older line that this one plays again. Any that it newly needs are this line's."""
        inner = Rolls(played)
        inner.kept |= _under(scope, self.kept)
        inner.drawn |= _under(scope, self.drawn)
        inner.standing |= _under(scope, self.standing)
        inner.streams, inner.fresh = dict(self.streams), self.fresh
        return inner

    def take_over(self, scope: str, played: Played, inner: "Rolls") -> None:
        """Keep the dice that such a line has newly had."""
        self.kept |= _new(scope, inner.kept, played.dice)
        self.drawn |= _new(scope, inner.drawn, played.drawn)
        self.decided |= _new(scope, inner.decided, played.decided)
        for stream, own in self.streams.items():
            self.streams[stream] = own[max(len(own) - len(inner.left(stream)), 0) :]
