"""What one trainer's player may know, besides what the whole table sees."""

from typing import Literal

from msgspec import Struct

from rules.game.forms import Fact
from tracker.views.public.rows_view import SeenRow, Told

Standing = Literal["waiting", "accepted", "declined", "undone", "lapsed"]


class SeenButton(Struct, frozen=True):
    place: str
    label: str
    line: str  # The start of a request, which its form goes on from.
    text: str = ""


class SeenMove(Struct, frozen=True, omit_defaults=True):
    """An action without its odds, which would give away its target's figures."""

    name: str
    word: str  # What a request calls it.
    type: str = ""
    uses: str = ""
    reach: str = ""
    text: str = ""
    barred: str = ""
    needs_target: bool = False
    own_roll: bool = False
    dice: str = ""
    choices: dict[str, tuple[str, ...]] = {}
    line: str = ""
    facts: tuple[str, ...] = ()  # Its time, range and bonus or DC.
    uses_in_full: str = ""


class Card(Struct, frozen=True):
    """The trainer, or one of their Pokémon, as its own player sees it."""

    row: SeenRow
    facts: dict[str, str]  # By label.
    moves: tuple[SeenMove, ...]
    sheet: tuple[Fact, ...]
    buttons: tuple[SeenButton, ...]


class Item(Struct, frozen=True):
    name: str
    word: str
    count: int | None  # None for balls that are not counted.
    is_ball: bool
    own_aim: bool = False  # Its thrower rolls to hit, too.
    line: str = ""  # With none, it cannot be asked for.


class Owed(Struct, frozen=True):
    who: str
    text: str
    is_roll: bool  # A request to `check` would settle it.
    line: str = ""  # That request, unless another roll comes first or one has been made.


class Asked(Struct, frozen=True):
    line: str
    answer: Standing
    says: str
    why: str  # It lapsed.
    which: str  # For withdrawing it.


class Hand(Struct, frozen=True):
    """What one trainer's player has, besides what the whole table sees."""

    trainer: str
    my_turn: bool
    cards: tuple[Card, ...]
    bag: tuple[Item, ...]
    owed: tuple[Owed, ...]
    requests: tuple[Asked, ...]  # Oldest first.
    is_trusted: bool
    log: tuple[Told, ...]  # The table's, with their own results in full.
