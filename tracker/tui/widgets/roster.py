"""The roster; or, while nobody is here, the first steps."""

from tracker.tui.gm.arrangement import Board
from tracker.tui.gm.controller import Controller
from tracker.tui.terminal.glyphs import speaks_utf8
from tracker.tui.widgets.gm_pane import GmPane, offer_lines
from tracker.tui.widgets.pane import Contents
from tracker.views.gm import banners, heading
from tracker.views.roster import SIDE_MARKS, roster
from tracker.views.text import Line, Span, blank_lines, dotted, gap, joined, width_of, wrapped

_WELCOME_WIDTH = 76
_WELCOME = "Nobody is here yet. Choose with ↑ ↓ and Enter, or click; or type a line such as "


class RosterPane(GmPane):
    def __init__(self, controller: Controller) -> None:
        super().__init__(controller)
        self._top = 0
        self._whole: list[Line] = []  # Every row, as `lines_wanted` drew them.
        self._whole_from: object = None

    def sources(self) -> object:
        snapshot = self.controller.snapshot
        return snapshot, snapshot.danger, self.controller.welcome_choice, self._target()

    def _target(self) -> int | None:
        snapshot = self.controller.snapshot
        return snapshot.target.key if snapshot.has_moves and snapshot.target else None

    def lines_wanted(self, board: Board) -> int:
        """Return how many lines it would like. If every row fits, they are kept for `contents`."""
        snapshot, room = self.controller.snapshot, board.roster_room() - board.border_lines
        if len(snapshot.rows) >= room:
            return room
        width = board.roster_width - board.border_columns
        most = max(len(snapshot.rows) + 1, board.roster_room(for_effects=True) - board.border_lines)
        if self._whole_from != (made_from := (snapshot, width, self._target())) or len(self._whole) > most:
            self._whole_from = made_from
            self._whole = roster(snapshot.play, snapshot.rows, width, most, self._target())
        return len(self._whole)

    def _title(self, width: int) -> tuple[Line, list[Line]]:
        """Return the title, and the banners that it has no room for. The names give way before the round does."""
        snapshot = self.controller.snapshot
        session, encounter, round = heading(snapshot.play, snapshot.session.name)
        shown = banners(snapshot.play, snapshot.danger)
        names = [[session, encounter, round], [encounter, round]]
        has_a_foot = self.styles.border_bottom[0]  # The banners can go there.
        for kept in names if has_a_foot else [*names, [round]]:
            if width_of(title := dotted([*kept, *shown])) <= width:
                return title, []
        for kept in names:
            if width_of(title := dotted(kept)) <= width:
                return title, shown
        return dotted([round, encounter]), shown

    def _welcome(self, width: int, height: int) -> list[Line]:
        controller, starter = self.controller, self.controller.snapshot.play.game.starters[0]
        steps = controller.steps()
        size = min(width, _WELCOME_WIDTH)
        intro = wrapped([Span(_WELCOME), Span(starter, "command", starter)], size)
        lines, at = offer_lines(steps, controller.welcome_choice % len(steps), size, spaced=height > 17)
        if width > size and height > len(lines) + 10 and speaks_utf8():
            from tracker.views.public.big_letters import big_letters

            name = [[Span(line, "accent")] for line in big_letters("Tallgrass") or ()]
            intro = [*blank_lines((height - len(lines) - 6) // 3), *name, [], *intro]
        whole = [[gap((width - size) // 2), *line] for line in (*intro, *lines)]
        return whole[max(0, len(intro) + at + 1 - height) :]

    def _window(self, width: int, height: int) -> tuple[list[Line], Line]:
        """Return the rows in view, around the selected one, and a word on those that are not."""
        snapshot = self.controller.snapshot
        rows = snapshot.rows
        if self._whole_from == (snapshot, width, self._target()) and len(self._whole) <= height:
            return self._whole, []
        room = max(1, height if len(rows) == height or height < 4 else height - 1)
        at = next((index for index, who in enumerate(rows) if who is snapshot.subject), 0)
        margin = 1 if room > 3 else 0
        top = self._top = max(0, min(max(self._top, at + margin - room + 1), at - margin, len(rows) - room))
        shown = rows[top : top + room]
        beyond = (("↑", top), ("↓", len(rows) - top - len(shown)))
        more = joined(Span(f"{arrow} {count} more", "warn") for arrow, count in beyond if count)
        return roster(snapshot.play, shown, width, height, self._target())[-height:], more

    def _legend(self) -> Line:
        sides = {who.side for who in self.controller.snapshot.rows}
        return joined((Span(mark + side, side) for side, mark in SIDE_MARKS.items() if side in sides), "  ")

    def contents(self, width: int, height: int) -> Contents:
        snapshot = self.controller.snapshot
        title, left_over = self._title(width - 4)
        game = [Span(snapshot.play.game.title, "dim")]
        if not snapshot.rows:
            return Contents(self._welcome(width, height), title, game, dotted(left_over))
        lines, more = self._window(width, height)
        if not self.styles.border_bottom[0]:
            return Contents(lines, title, more or dotted(left_over))
        return Contents(lines, title, game, dotted([*left_over, more]) or self._legend())
