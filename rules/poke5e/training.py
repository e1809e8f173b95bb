"""What a trainer has chosen, and what a Pokémon has been taught. talents/ says what each of these does."""

from rules.engine.sheet import Sheet


class Training(Sheet, frozen=True):
    slot = "5e-training"
    bears_on_odds = True

    path: str = ""
    specializations: tuple[str, ...] = ()  # With repeats, as has the next.
    feats: tuple[str, ...] = ()
    origin: str = ""
    choices: dict[str, tuple[str, ...]] = {}  # By the id of the talent that asks.
    chosen_since_rest: tuple[str, ...] = ()  # Of the talents that ask again after each long rest.
    bond: int | None = None  # None while nobody has given it one.


class Counted(Sheet, frozen=True):
    """What a row's own AC, maximum HP and PP already count of its talents."""

    slot = "5e-counted"

    ac: dict[str, int] = {}  # By the talent's name, for the working.
    hp: int = 0
    pp: int = 0  # Of each move.

    @property
    def total_ac(self) -> int:
        return sum(self.ac.values())
