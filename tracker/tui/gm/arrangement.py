"""How much room each pane gets. The stylesheet places them, by the name of the arrangement."""

from msgspec import Struct
from msgspec.structs import replace

NARROW, WIDE, HUGE = 60, 112, 170  # Columns.
_ROWS_ALWAYS = 15  # Lines: twelve rows are in view before the card and the log get more than their least.
_LEAST_PANE = 3


class Arrangement(Struct, frozen=True):
    """Sizes include borders. A pane of height 0 is not shown, and one of width 0 takes what is left."""

    name: str
    roster: int
    moves: int = 0
    log: int = 0
    card: int = 0
    log_width: int = 0
    card_width: int = 0
    target_width: int = 0


class Board:
    """The part of the screen above the dues and the prompt."""

    def __init__(self, width: int, height: int, has_moves: bool, has_targets: bool = True) -> None:
        self.width, self.height, self._has_moves = width, max(2, height), has_moves
        self.is_narrow = width < NARROW
        self.border_lines, self.border_columns = (1, 0) if self.is_narrow else (2, 4)
        self._card_width = min(56, width * 24 // 100) if width >= HUGE else min(56, width * 34 // 100)
        self._target_width = self._card_width if width >= HUGE and has_targets else 0
        self._moves = self.border_lines + (6 if height >= 33 else 4)

    @property
    def roster_width(self) -> int:
        return self.width - self._card_width - self._target_width if self.width >= WIDE else self.width

    def roster_room(self, for_effects: bool = False) -> int:
        """Return the most that the roster may take: for its rows, or for effects that need further lines."""
        others = self._moves if self._has_moves and self.height >= 2 * self._moves else _LEAST_PANE
        if self._has_moves and (self.is_narrow or self.width >= WIDE):
            others += _LEAST_PANE
        if for_effects:
            others += 2
        most = min(self.height - others, max(_ROWS_ALWAYS, self.height * 3 // 5))
        return most if most > self.border_lines + 1 else self.height

    def _wide(self, roster: int, rest: int) -> Arrangement:
        moves = self._moves if rest >= self._moves + (_LEAST_PANE if self._has_moves else 8) else 0
        name = "huge" if self._target_width else "wide"
        return Arrangement(name, roster, moves, rest - moves, self.height, 0, self._card_width, self._target_width)

    def _narrow(self, roster: int, rest: int) -> Arrangement:
        moves = self._moves if self._has_moves and rest >= self._moves else 0
        rest -= moves
        log = rest if rest < 6 else max(3, rest * 2 // 5)
        return Arrangement("narrow", roster, moves, log, rest - log)

    def _medium(self, roster: int, rest: int) -> Arrangement:
        if rest >= self._moves + (8 if self._has_moves else 10):
            rest -= self._moves
            return Arrangement("stacked", roster, self._moves, rest, rest, self.width // 2 - 2)
        if not self._has_moves or rest < self._moves:
            return Arrangement("stacked", roster, 0, rest, rest, self.width // 2 - 2)
        log_width = min(self.width // 2, self.width - 48) if self.width >= 72 else 0
        log = rest if log_width else 0
        if rest < self._moves + 2:
            return Arrangement("packed", roster, rest, log, 0, log_width)
        return Arrangement("packed joined", roster, self._moves, log, rest - self._moves, log_width)

    def arrange(self, roster_lines: int) -> Arrangement:
        roster = min(self.height, roster_lines + self.border_lines)
        rest = self.height - roster
        if rest <= self.border_lines:
            roster, rest = self.height, 0
        if self.is_narrow:
            return self._narrow(roster, rest)
        return self._wide(roster, rest) if self.width >= WIDE else self._medium(roster, rest)

    def for_news(self, plan: Arrangement, lines: int, is_read_out: bool) -> Arrangement:
        """Make room for a result that the log's usual share cannot hold. The roster keeps a third, or else a fifth."""
        most = self.height * 4 // 5 if is_read_out else self.height * 2 // 3
        log = max(self.height - plan.roster, min(lines + self.border_lines, most))
        width = 0 if self.width >= WIDE else self.width
        card = 0 if width else plan.card
        return replace(plan, roster=self.height - log, moves=0, log=log, card=card, log_width=width)

    def welcome(self) -> Arrangement:
        return Arrangement("narrow" if self.is_narrow else "stacked", self.height)
