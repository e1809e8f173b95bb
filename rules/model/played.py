"""A line as it was played: enough to play it again, from another table."""

from rules.model.state import Record

Faces = tuple[int, ...]


class Played(Record, frozen=True):
    """Arguments go by their parameters' names. Typed dice are among the `words` only if no roll took them."""

    verb: str
    rows: dict[str, int | tuple[int, ...]] = {}  # By key.
    words: dict[str, str | bool] = {}
    fields: tuple[tuple[str, str | int], ...] = ()  # Each one's name, and its text or a row's key.
    also: "tuple[Played, ...]" = ()  # The further calls of `add a pidgey and a rattata`.
    overruling: bool = False
    selected: int | None = None
    dice: dict[str, Faces] = {}  # By the name of each roll.
    drawn: dict[str, tuple[str, ...]] = {}  # What was chosen at random, by the name of each draw.
    decided: dict[str, tuple[int, ...]] = {}  # What the table gave it, such as a new row's key or the next turn.
    answers: str = ""  # What it was in answer to, such as an owed save.
    reactions: "tuple[tuple[str, Played], ...]" = ()  # Those made in the course of it, each with its moment.


class PlayedFile(Record, frozen=True):
    """What a `load` did besides playing its lines."""

    marks: tuple[str, ...]  # By which its encounters know that it has been loaded.
    summary: str
    roster: tuple[int, ...] = ()  # The index of each line that came of a roster's row.
