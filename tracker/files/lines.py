"""What every kind of prep file becomes: lines of the language, each with its place in the file."""

from msgspec import Struct

from rules.text.refusal import Refusal
from rules.text.words import brief, fold


class Doubtful(Struct, frozen=True):
    """Something that a row is given if the rules allow it, and that is otherwise left out and named."""

    key: str
    value: str | None  # None if it has no reading. The values of one key make a list.
    written: str

    def __str__(self) -> str:
        what = self.key.partition(".")[0]
        return f"the {what if what == 'uses' else what.removesuffix('s')} {brief(self.written)}"


class Line(Struct, frozen=True):
    where: str  # "Line 3", or "Party row 3".
    text: str | Refusal  # Or why that place makes no line.
    afterwards: dict[str, str] | None = None  # For a roster's row, what no field says: its status, its place.
    doubtful: tuple[Doubtful, ...] = ()


class Prep(Struct):
    lines: list[Line] = []
    columns_left_out: list[str] = []  # The headers of the GM's own columns.
    left_out: list[str] = []  # Anything else that was not taken: "EVs", "the sheet Loot".
    bare_trainers: list[str] = []  # Rows with a name and nothing else, which might be a sheet's footnotes.


class Row(Struct, frozen=True):
    """A trainer or a Pokémon, as any kind of file has it. The keys are fields, and the names in `columns.OWN`."""

    where: str
    cells: dict[str, str]

    @property
    def is_a_pokemon(self) -> bool:
        return fold(self.cells.get("species", "trainer")) not in ("trainer", "human")

    @property
    def owner(self) -> str:
        """The trainer that a Pokémon's row names."""
        return (self.cells.get("owner") or self.cells.get("trainer", "")) if self.is_a_pokemon else ""
