"""What one trainer's player may know, besides what the whole table sees."""

from typing import Literal

from msgspec import Struct

from tracker.views.public.rows_view import SeenRow, Told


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


class Card(Struct, frozen=True):
    """The trainer, or one of their Pokémon, as its own player sees it."""

    row: SeenRow
    facts: dict[str, str]  # By label.
    moves: tuple[SeenMove, ...]


class Item(Struct, frozen=True):
    name: str
    word: str
    count: int | None  # None for balls that are not counted.
    is_ball: bool
    own_aim: bool = False  # Its thrower rolls to hit, too.


class Owed(Struct, frozen=True):
    who: str
    text: str
    is_roll: bool  # A request to `check` would settle it.


class Asked(Struct, frozen=True):
    line: str
    answer: Literal["waiting", "accepted", "declined"]


class Hand(Struct, frozen=True):
    """What one trainer's player has, besides what the whole table sees."""

    trainer: str
    my_turn: bool
    cards: tuple[Card, ...]
    bag: tuple[Item, ...]
    owed: tuple[Owed, ...]
    verbs: tuple[str, ...]  # Those that this game has, of the verbs that may be asked for.
    asked: Asked | None
    log: tuple[Told, ...]  # The table's, with their own results in full.
