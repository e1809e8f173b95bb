"""What every kind of prep file becomes: lines of the language, each with its place in the file."""

from msgspec import Struct

from rules.text.refusal import Refusal


class Line(Struct, frozen=True):
    where: str  # "Line 3", or "Party row 3".
    text: str | Refusal  # Or why that place makes no line.
    afterwards: dict[str, str] | None = None  # For a roster's row, what no field says: its status, its place.


class Prep(Struct):
    lines: list[Line] = []
    columns_left_out: list[str] = []  # The headers of the GM's own columns.
    left_out: list[str] = []  # Anything else that was not taken: "EVs", "the sheet Loot".
    bare_trainers: list[str] = []  # Rows with a name and nothing else, which might be a sheet's footnotes.


class Row(Struct, frozen=True):
    """A trainer or a Pokémon, as any kind of file has it. The keys are fields, and the names in `columns.OWN`."""

    where: str
    cells: dict[str, str]
