"""What the engine keeps for the length of a line."""

from typing import Any

from rules.common.manual import leave_to_gm
from rules.engine.draft import Cyclic
from rules.game.play import Play
from rules.model.played import Faces
from rules.model.state import Combatant, Table
from rules.poke5e.editions import EDITIONS, Edition


class Battle(Cyclic):
    def __init__(self, play: Play) -> None:
        self.play = play
        self.edition: Edition = EDITIONS[play.game.edition or ""]
        self.felled: set[int] = set()  # The keys of those whose faint has been put down to someone.
        self.failed_saves: dict[int, str] = {}  # By key, the name of the first save that each row has failed.
        self.manual: list[str] = []  # Sentences for the GM, about what was not applied.
        self.in_force: dict[int, tuple[Table, Combatant, Any]] = {}  # What `active_on` has worked out, by key.
        self.tidied: Table | None = None

    def close(self) -> None:
        self.in_force.clear()

    @property
    def kept(self) -> dict[str, Faces]:
        return self.play.dice.kept

    def roll(self, label: str, count: int, sides: int, by: Combatant | None, stream: str = "dice") -> int:
        """Return the sum of a roll that a rule makes on the way. Each call is a new roll."""
        return sum(self.play.faces(self.play.dice.new_name(label), count, sides, by, stream))

    def has_d20(self, name: str) -> bool:
        return f"{name} d20" in self.kept or f"{name} total" in self.kept

    def leave(self, sentence: str) -> None:
        """Name something that the GM must apply."""
        if sentence not in self.manual:
            self.manual.append(sentence)

    def hand_over(self, who: Combatant) -> None:
        """Tell the GM what has been left to them so far, as this row's."""
        leave_to_gm(self.play, who, self.manual)
        self.manual = []


def battle_of(play: Play) -> Battle:
    battle: Battle | None = play.scratch.get(Battle)
    if battle is None:
        battle = play.scratch[Battle] = Battle(play)
    return battle
