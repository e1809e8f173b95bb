"""A d20 as it was cast, and what can be spent on it once it has been seen."""

from msgspec import Struct

from rules.game.rolls import Edge
from rules.model.state import Combatant
from rules.poke5e.engine.records.d20 import Rolled, Test
from rules.poke5e.engine.records.modifiers import Cause


class Turn(Struct, frozen=True):
    """What a reaction does to a roll."""

    by: Cause
    adds: int = 0
    raises: int = 0  # The AC or the DC.
    edge: Edge = ""
    passes: bool = False
    rerolls: bool = False
    leaves_the_die: bool = False  # If the attack then misses, a move's effects on the natural die still follow.


class Cast(Struct, eq=False):
    test: Test
    needs: int | None  # The AC or the DC, where there is one.
    source: Combatant | None = None  # For a save, whoever called for it.
    turns: tuple[Turn, ...] = ()
    rolled: Rolled | None = None  # None where it passed or failed with no roll.
    passed: bool | None = None
    is_sealed: bool = False  # Its natural die decided it, whatever the total.

    @property
    def margin(self) -> int | None:
        """Its total less what it needed, where a change to either would count."""
        is_open = self.rolled and not (self.is_sealed or self.test.passes or self.test.fails)
        return self.rolled.total - self.needs if is_open and self.rolled and self.needs is not None else None

    @property
    def short_by(self) -> int:
        """How much more would make it pass, or 0 if that cannot be done."""
        return max(-(self.margin or 0), 0)

    @property
    def over_by(self) -> int:
        """How much less would make it fail, or 0."""
        return 0 if self.margin is None else max(self.margin + 1, 0)
