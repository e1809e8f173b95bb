"""What a line's outcome rested on, which its changes alone do not show. `undo WORDS` reads these."""

from typing import Literal

from rules.model.state import Record


class Tie(Record, frozen=True):
    """A reason why an earlier line can no longer be taken back from under this one.

    - set: it gave a figure a value outright, whatever that was before
    - limit: a floor or a ceiling cut it short
    - effect: it came of a status or an effect
    - answer: it answered the last line to change a sheet of the encounter's, as a reaction does a move
    """

    kind: Literal["set", "limit", "effect", "answer"]
    key: int | None = None  # The row; None for the encounter and the table.
    # A saved field and perhaps its entry, an effect's id, or a sheet's slot. With none: all that it changed.
    names: tuple[str, ...] = ()
