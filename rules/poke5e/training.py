"""What a trainer has chosen, and what a Pokémon has been taught. talents/ says what each of these does."""

from rules.engine.sheet import Sheet
from rules.model.state import Record


class Training(Sheet, frozen=True):
    slot = "5e-training"
    bears_on_odds = True

    path: str = ""
    specializations: tuple[str, ...] = ()  # With repeats, as has the next.
    feats: tuple[str, ...] = ()
    origin: str = ""
    choices: dict[str, tuple[str, ...]] = {}  # By the id of the talent that asks.
    chosen_since_rest: tuple[str, ...] = ()  # Of the talents that ask again after each long rest.
    picked_by: dict[str, int] = {}  # For each talent that a Pokémon is the choice for, its trainer's key.
    bond: int | None = None  # None while nobody has given it one.
    bond_later: int | None = None  # For a catch over Max SR: its bond once that reaches it.


class Counted(Sheet, frozen=True):
    """What a row's own AC, maximum HP and PP already count of its talents."""

    slot = "5e-counted"
    bears_on_odds = True

    ac: dict[str, int] = {}  # By the talent's name, for the working.
    hp: int = 0
    pp: int = 0  # Of each move.

    @property
    def total_ac(self) -> int:
        return sum(self.ac.values())


class Risen(Record, frozen=True):
    name: str  # Of its talent.
    score: str
    by: int
    up_to: int | None = None
    lifts_cap: bool = False


class Rises(Sheet, frozen=True):
    """What a row's scores already count of its talents."""

    slot = "5e-rises"
    bears_on_odds = True

    counted: dict[str, Risen] = {}  # By its talent, its score and which repeat it is.

    def of_score(self, score: str) -> int:
        return sum(one.by for one in self.counted.values() if one.score == score)
