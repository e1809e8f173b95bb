"""Running the GM's lines, and keeping the selection and the targets true to the table. No widget is touched here."""

from typing import NamedTuple

from rules.common.turns import order
from rules.model.state import Combatant
from rules.text.refusal import Refusal
from saves.session import Session
from tracker import running
from tracker.players.answering import waiting
from tracker.running import Reply
from tracker.tui.gm.awaited import Awaited
from tracker.tui.gm.meaning import Seen, meaning
from tracker.tui.gm.snapshot import Snapshot
from tracker.workspace import Workspace


class _Position(NamedTuple):
    """Where play has got to. When that moves on, the selection follows the turn."""

    session: Session
    encounter: int
    round: int
    turn: int | None


class Runner:
    def __init__(self, workspace: Workspace) -> None:
        self.workspace = workspace
        self._aims: dict[int, int] = {}
        self._likely: dict[int, int] = {}
        self._row = 0
        self._running = ""
        self._before_news: Seen | None = None  # What the line being typed was begun against, if that has changed.
        workspace.on_news = self._on_news
        self._take_snapshot(follow_turn=workspace.selected is None)

    def _position(self) -> _Position:
        encounter = self.workspace.session.table.encounter
        return _Position(self.workspace.session, encounter.key, encounter.round, encounter.turn)

    def _take_snapshot(self, follow_turn: bool = False, may_choose: bool = True) -> None:
        """Keep a row selected in it. If that one has left, it is the one now in its place."""
        workspace, table = self.workspace, self.workspace.session.table
        keys = [who.key for who in order.rows(table)]
        if follow_turn and (turn := order.current_turn(table)):
            workspace.selected = turn.members[0].key
        if workspace.selected in keys:
            self._row = keys.index(workspace.selected)
        elif keys and may_choose:
            self._row = min(self._row, len(keys) - 1)
            workspace.selected = keys[self._row]
        else:
            workspace.selected = None
        self.snapshot = Snapshot(workspace, self._aims, self._likely)
        self._seen, self._seen_position = Seen(self.snapshot.play, workspace.session.head.step), self._position()

    def _on_news(self) -> None:
        """A selected row that another terminal removes leaves nothing selected, and so nothing to hit by mistake."""
        self._before_news = self._before_news or self._seen
        self._take_snapshot(may_choose=not self.snapshot.rows)
        self._need_same_meaning()

    def _need_same_meaning(self) -> None:
        if not (self._running and self._before_news):
            return
        was, now = (meaning(self.workspace, seen, self._running) for seen in (self._before_news, self._seen))
        if was and now and was != now:
            raise Refusal("Another terminal has changed what this line means: check it, and then press Enter again.")

    def poll(self, is_typing: bool) -> bool:
        """Take up other terminals' lines, and return whether there were any."""
        before = self._seen_position
        if not self.workspace.refresh():
            return False
        if not is_typing:
            self._take_snapshot(follow_turn=self._position() != before, may_choose=False)
        return True

    def poll_requests(self) -> bool:
        """Take up what players have asked for, and return whether that has changed."""
        shown = {id for due in self.snapshot.requests for id in due.cause.split()}
        if {one.id for one in waiting(self.workspace)} == shown:
            return False
        self._take_snapshot(may_choose=False)
        return True

    def forget_news(self) -> None:
        """The GM has had the chance to see it before beginning a line."""
        self._before_news = None

    def select(self, who: Combatant) -> None:
        self.workspace.selected = who.key
        self.forget_news()
        self._take_snapshot()

    def move_selection(self, steps: int) -> None:
        if rows := self.snapshot.rows:
            self.select(rows[max(0, min(self._row + steps, len(rows) - 1))])

    def aim_at(self, target: Combatant) -> None:
        if self.snapshot.actor:
            self._aims[self.snapshot.actor.key] = target.key
            self._take_snapshot(may_choose=False)

    def move_aim(self, steps: int) -> None:
        """Go round the targets in the roster's order."""
        self.snapshot.choose()
        likely = {who.key for who in self.snapshot.targets}
        if ring := [who for who in self.snapshot.rows if who.key in likely]:
            at = ring.index(self.snapshot.target) if self.snapshot.target in ring else -1
            self.aim_at(ring[(at + steps) % len(ring)])

    def _run_as_previewed(self, line: str) -> Reply:
        try:
            self.workspace.refresh()
        except Refusal:  # It cannot be read, and yet the line may open another.
            return running.run(self.workspace, line)
        try:
            self._running = line
            self._need_same_meaning()
            return running.run(self.workspace, line)
        finally:
            self._running = ""
            self.forget_news()

    def resume(self, awaited: Awaited) -> Reply:
        """Run the line whose search has been made. To whatever is being typed, it is news."""
        self.workspace.refresh()
        awaited.need_same_place()
        reply = running.run(self.workspace, awaited.searches.line, awaited.searches)
        self._on_news()
        return reply

    def run(self, line: str) -> Reply:
        """Run a line. A row's bare number selects it."""
        if who := order.row_numbered(self.workspace.session.table, line.strip()):
            self.select(who)
            return Reply()
        before = self._position()
        reply = self._run_as_previewed(line)
        workspace = self.workspace
        if reply.select and any(who.key == reply.select for who in order.rows(workspace.session.table)):
            workspace.selected = reply.select
        after = self._position()
        is_another_session = after.session is not before.session
        if is_another_session or after.encounter != before.encounter:
            self._aims.clear()
            self._likely.clear()
        elif after != before:  # Only a player's target outlasts the turn, since tactics choose the others.
            rows = workspace.session.table.combatants
            self._aims = {key: at for key, at in self._aims.items() if key in rows and rows[key].side == "party"}
        keeps_its_selection = is_another_session and workspace.selected is not None
        self._take_snapshot(follow_turn=after != before and not keeps_its_selection)
        return reply
