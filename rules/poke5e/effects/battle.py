"""A line being played in a battle, and its dice. Each roll has a name, so a move can be settled again with the same."""

from collections import Counter
from collections.abc import Mapping
from typing import Any

from rules.game.play import Play
from rules.poke5e.editions import EDITIONS, Edition

Faces = tuple[int, ...]


class Battle:
    def __init__(self, play: Play, kept: Mapping[str, Faces] | None = None, is_upkeep: bool = False) -> None:
        self.play = play
        self.is_upkeep = is_upkeep  # A turn is starting or ending, which no reaction can settle again.
        self.taken: set[tuple[int, str]] = set()  # The key of each row that has been hurt, with the damage's type.
        self.felled: set[int] = set()  # The keys of those whose faint has been put down to someone.
        self.failed_saves: dict[int, str] = {}  # By key, the name of the first save that each row has failed.
        self.kept = dict(kept or {})  # The faces of each named roll so far.
        self.manual: list[str] = []  # Sentences for the GM, about what was not applied.
        self.standing: dict[int, tuple[object, object, Any]] = {}  # What `active_on` has worked out.
        self._asked: Counter[str] = Counter()

    @property
    def edition(self) -> Edition:
        return EDITIONS[self.play.game.edition or ""]

    def faces(self, name: str, count: int, sides: int, stream: str = "dice") -> list[int]:
        """Return a named roll: the faces that it already has, and then the GM's or the tracker's."""
        name = f"{name} d{sides}"
        had = self.kept.get(name, ())
        if len(had) < count:
            self.kept[name] = (*had, *self.play.roll(name, count - len(had), sides, None, stream))
        return list(self.kept.get(name, ())[:count])

    def roll(self, label: str, count: int, sides: int, stream: str = "dice") -> int:
        """Return the sum of a roll that a rule makes on the way. Each call is a new roll."""
        return sum(self.faces(self.new_name(label), count, sides, stream))

    def new_name(self, label: str) -> str:
        self._asked[label] += 1
        return f"{label} {self._asked[label]}"

    def give_d20(self, name: str, faces: Faces, count: int = 2) -> None:
        """Take a d20 roll's real faces. One alone is the die that counts, whatever the advantage."""
        self.play.dice.give("given", faces)
        self.kept[f"{name} d20"] = tuple(self.play.roll(name, len(faces), 20, None, "given"))
        self.kept[f"{name} of"] = (count,)

    def has_d20(self, name: str) -> bool:
        return f"{name} d20" in self.kept or f"{name} total" in self.kept

    def d20(self, name: str, count: int) -> list[int]:
        """Return a d20 roll of one die or two. If a reaction has since added a die, only that one is new."""
        had = self.kept.get(f"{name} d20", ())
        (first_count,) = self.kept.setdefault(f"{name} of", (count,))
        if had and count <= first_count:
            return list(had[:count])
        return self.faces(name, count, 20, "roll")
