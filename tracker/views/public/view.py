"""What one viewer may know. The players' screen, their JSON and their pages are drawn from this and nothing else."""

from msgspec import Struct

from rules.game.display import Banner
from rules.game.ruleset import Band
from tracker.views.public.hand_view import Hand
from tracker.views.public.rows_view import SeenColumn, SeenRow, Told

BANDS: dict[Band, tuple[int, str]] = {"green": (3, "healthy"), "yellow": (2, "hurt"), "red": (1, "weak")}
"""How each band is shown for those whose HP is secret: the thirds of its bar, and its word."""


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
    hand: Hand | None = None
