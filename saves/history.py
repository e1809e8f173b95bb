"""Sealed history: files of old steps, which never change, and each of which holds a whole state too."""

import re
from bisect import bisect_right
from pathlib import Path

from saves.files import write_atomically
from saves.formats import Damaged, Step, read_steps

SEALED = re.compile(r"history-([0-9]{8})\.json")
_FILES_KEPT = 4


def sealed_path(folder: Path, first_step: int) -> Path:
    return folder / f"history-{first_step:08}.json"


def sealed_starts(folder: Path) -> list[int]:
    return sorted(int(match[1]) for path in folder.iterdir() if (match := SEALED.fullmatch(path.name)))


class History:
    """Finds old steps, reading only the files that hold them."""

    def __init__(self, folder: Path) -> None:
        self._folder = folder
        self._starts: list[int] = []
        self._read: list[dict[int, Step]] = []

    def _keep(self, steps: dict[int, Step]) -> None:
        self._read = [steps, *self._read[: _FILES_KEPT - 1]]

    def seal(self, content: bytes, steps: dict[int, Step]) -> None:
        write_atomically(sealed_path(self._folder, min(steps)), content)
        self._starts = []
        self._keep(steps)

    def step(self, id: int) -> Step:
        for steps in self._read:
            if id in steps:
                return steps[id]
        try:
            self._starts = self._starts or sealed_starts(self._folder)
            first = self._starts[bisect_right(self._starts, id) - 1]
            self._keep(read_steps(sealed_path(self._folder, first).read_bytes()))
            step = self._read[0][id]
        except (OSError, LookupError) as error:
            raise Damaged(f"step {id} is missing") from error
        if not step.parent < step.id == id:
            raise Damaged(f"step {id} is out of order")
        return step
