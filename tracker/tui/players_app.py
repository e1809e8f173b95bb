"""The players' app. It has no prompt, and no key but those that quit or change its look."""

from textual import events
from textual.app import ComposeResult
from textual.screen import Screen

from rules.text.refusal import Refusal
from saves.home import Home
from saves.session import Session
from tracker.tui.gm.arrangement import NARROW
from tracker.tui.live import LiveApp
from tracker.tui.widgets.players import NewsPane, OthersPane, PartyPane, TurnPane
from tracker.views.public.table import table_view
from tracker.views.public.view import PlayerView
from tracker.workspace import Workspace

_SIDE_BY_SIDE = 76  # Columns.
_TURN_HEIGHTS = ((38, 9), (22, 6), (0, 3))  # From so many lines of screen, so many for the turn.


class PlayersScreen(Screen[None], inherit_css=False):
    def __init__(self, view: PlayerView) -> None:
        super().__init__()
        self.turn, self.news = TurnPane(view), NewsPane(view)
        self.party, self.others = PartyPane(view), OthersPane(view)
        self._arranged: object = None

    def compose(self) -> ComposeResult:
        self._arrange()
        yield from (self.turn, self.news, self.party, self.others)

    def _arrange(self) -> bool:
        """Share out the room, and return whether anything has moved."""
        width, height = self.app.size
        beside = width >= _SIDE_BY_SIDE
        counts = [max(1, len(pane.rows())) + 1 for pane in (self.party, self.others)]
        turn = next(lines for least, lines in _TURN_HEIGHTS if height >= least)
        if width < NARROW:
            turn = min(turn, 3)
        spare = height - turn - (3 * max(counts) - 2 if beside else 2 * sum(counts))
        news = max(height // 5 + 1, min(spare, height // 4))
        is_outnumbered = counts[1] > max(8, 2 * counts[0])
        sizes = width, turn, news, is_outnumbered if beside else counts
        if sizes == self._arranged:
            return False
        self._arranged = sizes
        self.set_class(beside, "-side-by-side")
        self.set_class(beside and is_outnumbered, "-outnumbered")
        self.set_class(width < NARROW, "-narrow")
        self.turn.styles.height, self.news.styles.height = turn, news
        for pane, count in zip((self.party, self.others), counts, strict=True):
            pane.styles.height = None if beside else f"{count}fr"
        return True

    def show(self, view: PlayerView) -> None:
        panes = (self.turn, self.party, self.others, self.news)
        for pane in panes:
            pane.view = view
        stays = not self._arrange()
        for pane in panes:
            pane.redraw(stays)


class PlayersApp(LiveApp):
    def __init__(self, home: Home, session: Session) -> None:
        super().__init__(home)
        self._workspace = Workspace(home)
        self._workspace.switch_to(session)
        self._board: PlayersScreen

    def _view(self) -> PlayerView:
        return table_view(self._workspace.session, self._workspace.draft())

    def get_default_screen(self) -> PlayersScreen:
        self._board = PlayersScreen(self._view())
        return self._board

    def on_ready(self) -> None:
        self.run_worker(self._watch())

    def draw(self) -> None:
        self._board.show(self._view())
        self.send_frame()

    def poll(self) -> None:
        turn = self._board.turn
        was_waiting, turn.is_waiting = turn.is_waiting, False
        try:
            has_news = self._workspace.refresh()
        except Refusal:  # Its words could name the folder, so they are not shown.
            has_news, turn.is_waiting = False, True
        if has_news or was_waiting != turn.is_waiting:
            self.draw()

    async def _watch(self) -> None:
        from saves.disk.watch import changes

        async for _ in changes(self.home):
            self.poll()

    async def take(self, event: events.Event) -> None:
        if isinstance(event, events.Key) and event.key in ("q", "ctrl+q", "ctrl+c"):
            self.exit()
        elif isinstance(event, events.Key) and event.key == "ctrl+t":
            self.action_next_theme()


def run_players(home: Home, session: Session) -> int:
    return PlayersApp(home, session).run_to_the_end("The screen met a fault: tell the GM.", mouse=False)
