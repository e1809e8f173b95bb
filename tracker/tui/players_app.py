"""The players' app. It has no prompt, and no key but those that quit."""

from textual import events

from rules import catalog
from rules.game.play import Play
from rules.text.refusal import Refusal
from saves.home import Home
from saves.session import Session
from tracker.tui.live import LiveApp
from tracker.views.players import players_screen
from tracker.views.text import Line, Span, cut


class PlayersApp(LiveApp):
    def __init__(self, home: Home, session: Session) -> None:
        super().__init__(home)
        self._session = session
        self._lost = False

    def frame(self, width: int, height: int) -> list[Line]:
        session, width = self._session, max(width - 2, 12)
        lines = players_screen(Play(catalog.game(session.table.rules), session.table), session, width, height)
        lines = [*(cut(line, width) for line in lines), *[[]] * height][:height]
        return [*lines[:-1], [Span("Waiting for the GM's session.", "warn")]] if self._lost else lines

    def poll(self) -> bool:
        was_lost, self._lost = self._lost, False
        try:
            return self._session.refresh() or was_lost
        except Refusal:  # Its words could name the folder, so they are not shown.
            self._lost = True
            return not was_lost

    async def take(self, event: events.Event) -> None:
        if isinstance(event, events.Key) and event.key in ("q", "ctrl+q", "ctrl+c"):
            self.exit()


def run_players(home: Home, session: Session) -> int:
    return PlayersApp(home, session).run_to_the_end("The screen met a fault: tell the GM.", mouse=False)
