"""The panes of the players' screen. Each is given a `PlayerView`, and can reach nothing else."""

from tracker.tui.terminal.glyphs import speaks_utf8
from tracker.tui.widgets.pane import Contents, Pane
from tracker.views.public import screen
from tracker.views.public.rows_view import SeenRow
from tracker.views.public.view import PlayerView
from tracker.views.text import Span


class ViewPane(Pane):
    def __init__(self, view: PlayerView) -> None:
        super().__init__()
        self.view = view


class TurnPane(ViewPane):
    is_waiting = False

    def contents(self, width: int, height: int) -> Contents:
        lines = screen.turn_lines(self.view, width, height, may_be_big=speaks_utf8())
        if self.is_waiting:
            lines = [[Span("Waiting for the GM's session.", "warn")]]
        return Contents(lines, screen.title(self.view))


class SidePane(ViewPane):
    def rows(self) -> list[SeenRow]:
        raise NotImplementedError

    def heading(self) -> str:
        raise NotImplementedError

    def contents(self, width: int, height: int) -> Contents:
        lines, left_out = screen.side_lines(self.view, self.rows(), width, height)
        more = [Span(f"and {left_out} more", "dim")] if left_out else []
        return Contents(lines or [[Span("Nobody is in sight.", "dim")]], [Span(self.heading(), "name")], more)


class PartyPane(SidePane):
    def rows(self) -> list[SeenRow]:
        return [row for row in self.view.rows if row.side == "party"]

    def heading(self) -> str:
        return "The party"


class OthersPane(SidePane):
    def rows(self) -> list[SeenRow]:
        return [row for row in self.view.rows if row.side != "party"]

    def heading(self) -> str:
        return "Wild" if {row.side for row in self.rows()} == {"wild"} else "Opponents"


class NewsPane(ViewPane):
    def contents(self, width: int, height: int) -> Contents:
        return Contents(screen.news_lines(self.view, width, height), [Span("What happened", "name")])
