"""What a line's outcome rested on, which its changes alone do not show. `undo WORDS` reads these."""

from typing import Literal

from rules.model.state import Record


class Tie(Record, frozen=True):
    """A reason why an earlier line can no longer be taken back from under this one.

    - set: it gave a figure a value outright, whatever that was before
    - limit: a floor or a ceiling cut it short
    - effect: it came of a status or an effect
    """

    kind: Literal["set", "limit", "effect"]
    key: int | None = None  # The row; None for the encounter and the table.
    names: tuple[str, ...] = ()  # A saved field and perhaps its entry, or an effect's id. With none: all it changed.
