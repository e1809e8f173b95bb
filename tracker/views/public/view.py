"""What one viewer may know. The players' screen, their JSON and their pages are drawn from this and nothing else."""

from msgspec import Struct

from rules.game.display import Banner, Cell
from rules.game.ruleset import Band
from rules.model.log import Verdict
from rules.text.words import listed
from tracker.views.public.hand_view import Hand
from tracker.views.public.rows_view import SeenColumn, SeenRow, Told

BANDS: dict[Band, tuple[int, str]] = {"green": (3, "healthy"), "yellow": (2, "hurt"), "red": (1, "weak")}
"""How each band is shown for those whose HP is secret: the thirds of its bar, and its word."""
_HEADLINES: dict[Verdict, str] = {"won": "Victory!", "lost": "Defeat", "fled": "They fled", "escaped": "Got away"}


class Result(Struct, frozen=True):
    """How an encounter ended."""

    verdict: Verdict | None
    caught: tuple[str, ...]
    xp: int
    title: str

    @property
    def headline(self) -> str:
        if self.caught and self.verdict in (None, "fled"):
            return "Gotcha!"
        return _HEADLINES[self.verdict] if self.verdict else "The encounter is over"

    @property
    def gains(self) -> list[str]:
        xp = [f"{self.xp:,} XP"] if self.xp else []
        return [*xp, f"Caught {listed(self.caught)}"] if self.caught else xp


class PlayerView(Struct, frozen=True):
    session: str
    rules: str
    has_turns: bool  # Whether its game has.
    round: int
    turn: str | None
    next: str | None
    scene: tuple[str, ...]
    banners: tuple[Banner, ...]
    columns: tuple[SeenColumn, ...]
    long_forms: dict[str, str]  # What the short forms in cells stand for, such as PAR.
    rows: tuple[SeenRow, ...]  # The order, the fled, and then the party's bench.
    log: tuple[Told, ...]  # Oldest first.
    result: Result | None  # Of the encounter that has just ended.
    hand: Hand | None = None

    @property
    def caption(self) -> str:
        """What the list of rows is called."""
        return "Turn order" if self.has_turns and self.round else "Who is here"

    def marks(self, row: SeenRow, in_full: bool = True) -> list[Cell]:
        """Return what stands beside a row's name. Where it is, such as its height, comes first."""
        marks = []
        for column, cells in zip(self.columns, row.cells, strict=True):
            for cell in cells:
                if cell.label or column.role != "figure":
                    first, space, rest = cell.text.partition(" ")
                    text = self.long_forms.get(first, first) + space + rest if in_full else cell.text
                    label = cell.label if in_full or column.role == "figure" else ""
                    marks.append(Cell(f"{label} {text}".lstrip(), cell.tone))
        return sorted(marks, key=lambda cell: cell.tone != "motion")
