"""What a row can do, in the terms that a screen, a form or a bot needs.

Each level costs more, and is worked out only when asked for: an `Action`, then its `Outlook`, then its `Wording`.
Ask before the draft that listed them is played on.
"""

from collections.abc import Callable, Sequence
from fractions import Fraction
from typing import Literal

from msgspec import Struct

from rules.game.prospects import Prospect
from rules.game.rolls import Roll
from rules.grammar.proposals import Proposal
from rules.model.measures import Distance
from rules.model.state import Combatant, Table

Choices = dict[str, tuple[str, ...]]
"""The words that each key may take, such as {"pick": ("attack", "ac")}."""


class Bar(Struct, frozen=True):
    """A rule that forbids something: in a few words for a row or a list, where there are such, and in full."""

    short: str
    cause: str
    instead: str = ""


class Aim(Struct, frozen=True):
    """Whom its line names. An ally may be its user."""

    side: Literal["self", "ally", "opponent", "any"]
    least: int = 1
    most: int | None = 1  # None for as many as its area holds.
    shared: bool = False  # It makes `most` attacks, and naming a target for each shares them out: `2,2,2,3`.
    holds: int = 1  # How many opponents its area is taken to hold, for want of a map.


UNAIMED = Aim("self", 0, 0)


class Amount(Struct, frozen=True):
    """What it deals or heals, if it lands with no critical."""

    least: int
    most: int
    heals: bool = False


class Wording(Struct, frozen=True):
    """What only its game can put into words."""

    uses: str = ""  # "14 PP"
    reach: str = ""  # "melee", "60 ft" or "30 ft cone"
    furthest: str = ""  # The same as one distance, for a narrow pane: "5 ft".
    roll: str = ""  # "+7", or "DEX 13"
    effects: str = ""  # "burned on 19+"
    text: str = ""  # Its rule.
    uses_in_full: str = ""  # "14/15 PP"


class Outlook(Struct, frozen=True):
    """An action as planned against its target. A figure is None where it has none, or nothing to work it out from."""

    wording: Callable[[], Wording]
    type: str = ""
    # What its user rolls, given any faces that they have for `roll=`. With no such roll, that would be a target's save.
    rolls: Callable[[Sequence[int]], Sequence[Roll]] = lambda faces: ()
    lacks: tuple[str, ...] = ()  # Fields that nobody has given, without which it has no figures.
    lands: Literal["attack", "save", "auto"] = "auto"
    chance: Fraction | None = None  # To hit with its first attack, or that the save fails.
    amount: Amount | None = None
    mean: float = 0  # Its damage, with misses and saves counted.
    faints: Fraction | None = None
    hits: Sequence[int] = ()  # What `hits=` may be, for a chain.


class Action(Struct, frozen=True):
    """Something that a row can do with its turn, such as a move."""

    id: str
    name: str
    unaimed: Proposal  # Its line, as far as its targets.
    aim: Aim
    outlook: Callable[..., Outlook]  # It may be given a word for each of its `choices`, and `hits`.
    target: Combatant | None = None  # The one that it was listed against, if it needs any.
    spends: str = ""  # Which of a turn's actions it takes, by its game's name for it.
    barred: str = ""  # Why it cannot be used now.
    choices: Choices = {}
    optional_choices: Choices = {}
    prospect: Callable[..., Prospect] = Prospect  # It takes a word for each of its `choices`.
    falls_short: Distance | None = None  # Its reach, where only its target's height bars it.
    is_last_resort: bool = False
    gambles: tuple[str, ...] = ()  # Each `pick=` that it may be given beside no other choice, though it may refuse one.
    is_feature: bool = False  # A trainer's own, and no item. With no target, it may help all of their side.

    def at(self, targets: Sequence[Combatant]) -> Proposal:
        return self.unaimed.plus(targets) if targets else self.unaimed

    @property
    def line(self) -> Proposal:
        return self.at([self.target] if self.target else [])


class OpenReaction(Struct, frozen=True):
    """A reaction that could be made now."""

    who: Combatant
    name: str
    line: Proposal
    first: bool = False  # It comes before what it answers, which is then settled again.
    choices: Choices = {}
    is_scarce: bool = False  # It has only a few uses.
    # For one that serves a whole team, and is made only where it is worth that: given the table that it would leave,
    # the share of its uses that it would take.
    cost: Callable[[Table], float] | None = None
    amounts: tuple[str, ...] = ()  # Each `pick=` by which more of those could be spent, the least first.
