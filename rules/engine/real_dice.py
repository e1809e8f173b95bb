"""The faces of real dice that a line gave."""

from collections.abc import Iterable


class RealDice:
    """Faces wait in named streams, such as "roll" for `roll=` and "dice" for `dice=`, and each is used once."""

    def __init__(self) -> None:
        self._streams: dict[str, tuple[int, ...]] = {}

    def give(self, stream: str, faces: Iterable[int]) -> None:
        """Put these faces in a stream, in place of any that it held."""
        self._streams[stream] = tuple(faces)

    def left(self, stream: str) -> tuple[int, ...]:
        return self._streams.get(stream, ())

    def take(self, stream: str, count: int) -> list[int]:
        """Use up the next faces of a stream: `count` of them, or as many as it has."""
        faces = self.left(stream)
        self._streams[stream] = faces[count:]
        return list(faces[:count])
