"""What a game may put on the screen. The screens draw these and know no game."""

from collections.abc import Callable, Iterable, Sequence
from typing import Literal

from msgspec import Struct

from rules.engine.draft import AnyDraft
from rules.model.state import Combatant


class Cell(Struct, frozen=True):
    """Part of a row. `tone` is one of the palette's names: good, warn, bad, dim, or a Pokémon type."""

    text: str
    tone: str = ""


Cells = Callable[[AnyDraft, Combatant], Sequence[Cell]]


class Column(Struct, frozen=True):
    """`role` decides where it stands, and when a narrow screen gives it up. Only `public` cells reach the players."""

    title: str
    role: Literal["figure", "status", "extra", "odds"]
    cells: Cells
    public: Cells | None = None
    subtitle: Callable[[AnyDraft], str] = lambda play: ""


def for_the_party(cells: Cells) -> Cells:
    """Return public cells that show the party's figures and nobody else's."""
    return lambda play, who: cells(play, who) if who.side == "party" else ()


class Note(Struct, frozen=True):
    """A line of the detail pane. `lines` are commands that the GM can click, shown as `labels` if it has any."""

    text: str
    lines: tuple[str, ...] = ()
    tone: str = ""
    labels: tuple[str, ...] = ()


class Due(Struct, frozen=True):
    """Something that the rules want decided. Once dismissed, it returns only with another `cause`."""

    kind: str
    who: Combatant
    text: str
    lines: tuple[str, ...] = ()
    cause: str = ""

    @property
    def token(self) -> str:
        return f"{self.kind}:{self.who.key}:{self.cause}"

    def __str__(self) -> str:
        return f"{self.text}: {', or '.join(self.lines)}" if self.lines else self.text


class HelpTopic(Struct, frozen=True):
    """A rule table for `help`. Topics of one name are shown together."""

    name: str
    title: str
    rows: Callable[[AnyDraft], Iterable[Sequence[str]]]  # The first is the heading.
    notes: tuple[str, ...] = ()
