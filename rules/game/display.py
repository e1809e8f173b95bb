"""What a game may put on the screen. The screens draw these and know no game."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from typing import Literal

from msgspec import Struct

from rules.engine.draft import AnyDraft
from rules.grammar.kinds import Choice
from rules.grammar.proposals import Proposal
from rules.model.state import Combatant


class Cell(Struct, frozen=True):
    """Part of a row. `tone` is one of the palette's names: good, warn, bad, dim, or a Pokémon type."""

    text: str
    tone: str = ""
    label: str = ""  # What it measures, for the players, whose rows have no headings.


Cells = Callable[[AnyDraft, Combatant], Sequence[Cell]]


class Column(Struct, frozen=True):
    """`role` decides where it stands, and when a narrow screen gives it up. Only `public` cells reach the players.

    Their rows leave out a figure that has no label.
    """

    title: str
    role: Literal["figure", "status", "extra", "odds"]
    cells: Cells
    public: Cells | None = None
    heading: Callable[[AnyDraft], str] = lambda play: ""  # For the GM, in place of its title.


def for_the_party(cells: Cells) -> Cells:
    """Return public cells that show the party's figures and nobody else's."""
    return lambda play, who: cells(play, who) if who.side == "party" else ()


class Note(Struct, frozen=True):
    """A line of the detail pane. `lines` are commands that the GM can click, shown as `labels` if it has any."""

    text: str
    lines: tuple[Proposal, ...] = ()
    tone: str = ""
    labels: tuple[str, ...] = ()
    section: str = ""  # The card's label for it, such as "Saves" or "Load".
    in_full: tuple["Note", ...] = ()  # What takes its place where there is room.


class Banner(Struct, frozen=True):
    """Something that holds for the whole table, such as the weather or a clock."""

    text: str
    tone: str = ""
    public: bool = True
    filled: int = 0
    size: int = 0  # Of a clock; 0 for plain words.
    tag: str = ""  # The tag of the scene that it says more about, and stands in for.


class Article(Struct, frozen=True):
    """What `help NAME` shows."""

    title: str
    facts: tuple[tuple[str, str], ...] = ()  # Each a label and its value.
    text: str = ""


class Lookup(Struct, frozen=True):
    """A kind of thing that can be read about, such as moves."""

    kind: str
    ids: Callable[[AnyDraft], Iterable[str]]
    article: Callable[[AnyDraft, str], Article | None]
    may_have: Callable[[str], bool] = lambda name: True  # Asked of a folded name first, where `ids` is slow.


class Listed(Struct, frozen=True):
    cells: tuple[str, ...]  # Its name comes first.
    about: Choice  # What to look up beside it.
    line: str  # What taking it puts in the prompt.
    keywords: tuple[str, ...] = ()  # What finds it, besides its cells.


class Listing(Struct, frozen=True):
    """Things to search, read and take from. A verb that only looks leaves one in `play.scratch`."""

    heading: tuple[str, ...]
    rows: Sequence[Listed]


class Due(Struct, frozen=True):
    """Something that the rules want decided. Once dismissed, it returns only with another `cause`."""

    kind: str
    who: Combatant | None  # None for what the whole table owes.
    text: str
    lines: tuple[Proposal, ...] = ()
    cause: str = ""
    public: str = ""  # How its own player may be told of a roll that they owe, with no DC and no hidden source.
    blocks: bool = False  # Play cannot move on until it is settled, or dropped with `!`.
    compels: bool = False  # It decides its row's turn, so it is offered before any move.

    @property
    def key(self) -> int:
        return self.who.key if self.who else 0

    @property
    def name(self) -> str:
        return f"{self.kind}:{self.who.number}" if self.who else self.kind

    @property
    def token(self) -> str:
        return f"{self.kind}:{self.key}:{self.cause}"

    def __str__(self) -> str:
        return f"{self.text}: {', or '.join(map(str, self.lines))}" if self.lines else self.text


class HelpTopic(Struct, frozen=True):
    """A rule's card for `help`, or with `rows` its table. Topics of one name are shown together."""

    name: str
    title: str
    words: str  # What else a GM may call it, with spaces between. A hyphen joins the words of a phrase.
    says: tuple[str, ...]  # The rule, point by point. Its figures come from the code that applies them.
    lines: tuple[str, ...]  # What to type, in an order that can be played.
    rows: Callable[[AnyDraft], Iterable[Sequence[str]]] | None = None  # The first is the heading.
    borrowed: bool = False  # It is another game's: in no list, and found only by its name.


Topics = Mapping[str, Iterable[HelpTopic]]
"""A ruleset's topics, under the headings that `help rules` shows."""
