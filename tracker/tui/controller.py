"""The GM's screen as a machine: keys and clicks go in, in order, and lines are run."""

from collections.abc import Callable, Sequence
from functools import partial

from rules.common.turns import order
from rules.text.refusal import Refusal
from rules.text.words import counted
from tracker import running
from tracker.running import Reply
from tracker.tui.body import LOG, Body
from tracker.tui.pager import Pager
from tracker.tui.picker import RUN
from tracker.tui.prompt import Prompt
from tracker.views.text import Span
from tracker.workspace import Progress, Workspace

INSTANT = {" ": "next", "<": "undo", ">": "redo", "?": "help"}  # On an empty prompt.
_STEPS = {"up": -1, "down": 1, "pageup": -1, "pagedown": 1}


class Controller:
    def __init__(self, workspace: Workspace, greeting: str = "") -> None:
        self.workspace = workspace
        self.prompt, self.body = Prompt(workspace), Body()
        self.pager: Pager | None = None
        self.message = Span(greeting)  # Shown under an empty prompt.
        self.reply = Reply()  # Of the last line that ran here.
        self.page_height = 10
        self.revision = 0  # Goes up whenever the body needs drawing again.
        # Work that the app takes from here: slow lines, behind which keys wait, and downloads, which hold up nothing.
        self.slow: Callable[[], None] | None = None
        self.background: Callable[[Progress], str] | None = None
        self._row = 0
        self._keep_selection(follow_turn=workspace.selected is None)

    def _keep_selection(self, follow_turn: bool = False) -> None:
        """Keep a row selected. If that one has left, it is the one now in its place."""
        table = self.workspace.session.table
        keys, turn = [who.key for who in order.rows(table)], order.current_turn(table)
        if follow_turn and turn:
            self.workspace.selected = turn.members[0].key
        if self.workspace.selected in keys:
            self._row = keys.index(self.workspace.selected)
        else:
            self.workspace.selected = keys[min(self._row, len(keys) - 1)] if keys else None
        self.revision += 1
        self.prompt.look_again()

    def tell(self, text: str = "", tone: str = "") -> None:
        """Put a message under the empty prompt, in place of the last line's reply."""
        self.revision += self.reply.logged
        self.message, self.reply = Span(text, tone), Reply()

    def _select(self, number: str) -> bool:
        if who := order.row_numbered(self.workspace.session.table, number):
            self.workspace.selected = who.key
            self._keep_selection()
        return who is not None

    def poll(self) -> bool:
        """Take up other terminals' lines, and return whether the screen has changed."""
        try:
            if not self.workspace.refresh():
                return False
            self.tell()
            self.prompt.refusal = None  # It was of an older state; the line's preview takes its place.
        except Refusal as refusal:
            before = self.message
            self.tell(str(refusal), "bad")
            return self.message != before
        self._keep_selection()
        return True

    def _position(self) -> tuple[object, ...]:
        encounter = self.workspace.session.table.encounter
        return self.workspace.session, encounter.key, encounter.round, encounter.turn

    def run(self, line: str) -> bool:
        """Run a line, and return whether it ran. If not, it stays in the prompt."""
        before = self._position()
        try:
            self.reply = reply = Reply() if self._select(line.strip()) else running.run(self.workspace, line)
        except Refusal as refusal:
            self.prompt.refused(line, refusal)
            self._keep_selection()
            return False
        self.prompt.ran(line)
        self.pager = Pager(line.strip(), reply.page, reply.from_the_end) if reply.page else None
        self.message, self.background = Span("" if reply.page else reply.text), reply.later or self.background
        self.body.log_scrolled = 0
        if reply.select and any(who.key == reply.select for who in order.rows(self.workspace.session.table)):
            self.workspace.selected = reply.select
        chosen = self.workspace.session is not before[0] and self.workspace.selected is not None
        self._keep_selection(follow_turn=self._position() != before and not chosen)
        return True

    def _run_all(self, lines: Sequence[str]) -> None:
        for done, line in enumerate(lines):
            if done % 100 == 99:
                self.workspace.progress(f"Running line {done + 1:,} of {len(lines):,}")
            if not self.run(line) or self.reply.quit:
                if (refusal := self.prompt.refusal) and (left := len(lines) - done - 1):
                    self.prompt.refusal = Refusal(f"{refusal} Not run: {counted(left, 'later line')}.", refusal.fix)
                return

    def _enter(self) -> None:
        line = self.prompt.editor.text
        if not line.strip():
            self.prompt.clear()
            self.pager = None
        elif (verb := self.prompt.verb(line)) and verb.slow:
            self.slow = partial(self._run_all, [line])
        else:
            self.run(line)

    def paste(self, text: str) -> None:
        first, *rest = text.replace("\r\n", "\n").replace("\r", "\n").split("\n")
        self.prompt.type(first)
        if rest:
            self.slow = partial(self._run_all, [line for line in (self.prompt.editor.text, *rest) if line.strip()])

    def _instant(self, key: str) -> None:
        if key == "?" and self.pager:
            self.pager = None
        elif not self.run(INSTANT[key]):  # Nothing was typed, so there is no line to mend.
            self.tell(str(self.prompt.refusal), "bad")
            self.prompt.clear()

    def click(self, action: str) -> None:
        """Do what a `Span` offers: a row's number selects it, and a line goes into the prompt."""
        if action == RUN:
            self._enter()
        elif action in INSTANT:
            self._instant(action)
        elif action not in ("", LOG) and not self._select(action):
            self.prompt.put(action)

    def scroll(self, steps: int, by_page: bool = False) -> None:
        """Move in whatever is in front: the picker, a page, and then the log by pages or the roster by rows."""
        if self.prompt.picked is not None:
            self.prompt.move_pick(steps * (8 if by_page else 1))
        elif self.pager:
            self.pager.scroll(steps * (self.page_height if by_page else 1))
        elif by_page:
            self.body.log_scrolled = max(0, self.body.log_scrolled - steps * max(1, self.body.log_lines - 1))
            self.revision += 1
        elif rows := order.rows(self.workspace.session.table):
            self.workspace.selected = rows[max(0, min(self._row + steps, len(rows) - 1))].key
            self.tell()
            self._keep_selection()

    def _type(self, typed: str) -> None:
        if self.prompt.continues(typed):
            return
        starts_a_line = self.prompt.is_empty or (typed == " " and self.prompt.just_continued)
        if typed in INSTANT and starts_a_line and self.prompt.picked is None:
            self._instant(typed)
        else:
            self.prompt.type(typed)

    def _escape(self) -> None:
        if not self.prompt.editor.text and self.prompt.picked is None:
            self.tell("" if self.pager else "Ctrl+Q quits. Everything is saved.", "dim")
            self.pager = None
        self.prompt.clear()

    def press(self, key: str, typed: str | None = None) -> None:
        """`key` is Textual's name for it, and `typed` its character if it is one that prints."""
        prompt = self.prompt
        if typed:
            self._type(typed)
        elif key in ("enter", "ctrl+j"):  # An Enter typed before start-up arrives as a line feed.
            if prompt.picked is None or not prompt.pick():
                self._enter()
        elif key in _STEPS:
            self.scroll(_STEPS[key], by_page=key.startswith("page"))
        elif key in ("ctrl+c", "escape"):
            self._escape()
        elif key == "ctrl+q":
            self.reply = Reply(quit=True)
        elif action := {"tab": prompt.tab, "ctrl+p": prompt.open_picker, "ctrl+r": prompt.recall}.get(key):
            action()
        else:
            prompt.edit(key)
