"""What a row has chosen to do, and why."""

from typing import Literal

from msgspec import Struct

from rules.grammar.proposals import Proposal
from rules.model.state import Combatant

Gain = Literal["", "damage", "aftermath", "healing"]


class Choice(Struct, frozen=True):
    who: Combatant
    lines: tuple[Proposal, ...]  # They are played all or not at all.
    because: str = ""  # Of its target, or where it has none, of the whole choice.
    action: str = ""  # The id of its move or item.
    targets: tuple[Combatant, ...] = ()
    gain: Gain = ""  # Where most of its worth lies.
    worth: float = 0
