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
    answers: str = ""  # What it was in answer to, such as an owed save.
    reactions: "tuple[tuple[str, Played], ...]" = ()  # Those made in the course of it, each with its moment.
