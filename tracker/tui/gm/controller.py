"""What the GM's screen is doing: the line in the prompt, the open page or form, and what was last said."""

from collections.abc import Callable, Sequence
from itertools import chain
from typing import TYPE_CHECKING

from msgspec import Struct
from msgspec.structs import replace

from rules.common.turns import order
from rules.text.refusal import Refusal
from saves.progress import Progress
from tracker.running import Reply, refusing
from tracker.tui.gm import offers
from tracker.tui.gm.awaited import Awaited, not_run
from tracker.tui.gm.forms import Form, form_for, form_named
from tracker.tui.gm.offers import FORM, Offer
from tracker.tui.gm.prompt import Prompt
from tracker.tui.gm.runner import Runner
from tracker.tui.gm.snapshot import Snapshot
from tracker.views.text import Span
from tracker.workspace import Workspace

if TYPE_CHECKING:
    from tracker.tui.gm.browsing import Browsing
    from tracker.tui.gm.reading import Reading
    from tracker.tui.gm.thinking import Thinking
    from tracker.tui.gm.watching import Watching

_FORMS_OF_BARE_VERBS = {"trainer": "trainer", "add": "wild"}


class Outcome(Struct, frozen=True):
    """How the last of some lines ended."""

    line: str
    reply: Reply | Refusal
    was_awaited: bool = False  # So the GM may be in the middle of something else.


class Controller:
    def __init__(self, workspace: Workspace, greeting: str = "") -> None:
        self.workspace = workspace
        self.runner = Runner(workspace)
        self.prompt = Prompt(self.runner)
        self.reading: Reading | None = None
        self.browsing: Browsing | None = None
        self.rehearsal: Watching | None = None  # While it runs, whether or not it is what is being read.
        self.form: Form | None = None
        self.form_choices: list[str] = []  # For the blank that is being filled.
        self.message = Span(greeting, "dim")  # Shown under an empty prompt.
        self.reply = Reply()  # Of the last line that ran here.
        self.steps_told = 1  # How many of the latest steps came of one key.
        self.log_scrolled = 0
        self.shows_working = False
        self.welcome_choice = 0
        self._thinking: Thinking | None = None
        # Work that the app takes from here: slow lines, behind which keys wait, and downloads, which hold up nothing.
        self.awaited: Awaited | None = None
        self.slow: Callable[[], Outcome] | None = None
        self.background: Callable[[Progress], str] | None = None

    @property
    def snapshot(self) -> Snapshot:
        return self.runner.snapshot

    def tell(self, text: str = "", tone: str = "") -> None:
        """Put a message under the empty prompt, in place of the last line's reply."""
        self.message, self.reply = Span(text, tone), Reply()

    def _poll_requests(self) -> bool:
        if not self.runner.poll_requests():
            return False
        if self.prompt.refusal and self.prompt.editor.value.startswith("yes "):  # It was about an older request.
            self.prompt.clear()
        return True

    def poll(self) -> bool:
        """Take up other terminals' lines, and return whether the screen has changed."""
        try:
            if not self.runner.poll(is_typing=bool(self.prompt.editor.value)):
                return self._poll_requests()
        except Refusal as refusal:
            before = self.message
            self.tell(str(refusal), "bad")
            return self.message != before
        self.tell()
        self.prompt.refusal = None  # It was of an older state; the line's preview takes its place.
        return True

    def think(self) -> bool:
        """Do a little of what tactics will need, unless a line is being typed. Return whether there is more."""
        snapshot = self.snapshot
        if self.prompt.editor.value or "auto" not in snapshot.play.game.verbs or not snapshot.has_moves:
            return False
        from tracker.tui.gm.thinking import Thinking

        self._thinking = self._thinking or Thinking(self.workspace)
        return self._thinking.go_on(snapshot)

    def attempt(self, line: str) -> Outcome:
        try:
            reply = self.runner.run(line)
        except Refusal as refusal:
            return Outcome(line, refusal)
        if reply.searches:
            if self.awaited:
                return Outcome(line, self.awaited.in_the_way())
            self.awaited = Awaited(self.workspace, reply.searches)
        return Outcome(line, reply)

    def _resume(self, awaited: Awaited) -> Outcome:
        line, self.awaited = awaited.searches.line, None
        try:
            reply = self.runner.resume(awaited)
        except Refusal as refusal:
            return Outcome(line, Refusal(f"{refusal}{not_run(awaited.later_lines)}", refusal.fix), was_awaited=True)
        if reply.searches:  # A file's next, or the same for a fight that has changed.
            self.awaited, awaited.is_begun = awaited, False
        elif awaited.later_lines:
            return replace(self._attempt_all(awaited.later_lines), was_awaited=True)
        return Outcome(line, reply, was_awaited=True)

    def searched(self, awaited: Awaited) -> None:
        if awaited is self.awaited:
            self.slow = lambda: self._resume(awaited)

    def stop_searching(self) -> None:
        awaited, self.awaited = self.awaited, None
        if awaited:
            awaited.searches.stop()
            self.tell(awaited.given_up("was stopped") + not_run(awaited.later_lines))

    def _attempt_all(self, lines: Sequence[str]) -> Outcome:
        outcome = Outcome("", Reply())
        for done, line in enumerate(lines, 1):
            if done % 100 == 0:
                self.workspace.progress(f"Running line {done:,} of {len(lines):,}")
            outcome = self.attempt(line)
            if isinstance(reply := outcome.reply, Refusal):
                return Outcome(line, Refusal(f"{reply}{not_run(lines[done:])}", reply.fix))
            self.background = reply.later or self.background
            if reply.searches and self.awaited:
                self.awaited.later_lines = lines[done:]
            if reply.quit or reply.searches:
                break
        return outcome

    def _show_beside_the_prompt(self, reply: Reply | Refusal) -> None:
        if isinstance(reply, Refusal):
            self.tell(str(reply), "bad")
            self.prompt.refusal = Refusal(str(reply))
        else:
            self.message, self.reply, self.prompt.refusal = Span(reply.text), reply, None

    def show(self, outcome: Outcome) -> None:
        """A refused line stays in the prompt."""
        if outcome.was_awaited and (self.prompt.editor.value or self.form or self.reading or self.browsing):
            self._show_beside_the_prompt(outcome.reply)
            return
        line, reply, self.browsing = outcome.line, outcome.reply, None
        if isinstance(reply, Refusal):
            self.prompt.refused(line, reply)
            return
        self.prompt.ran(line)
        self.reply, self.form, self.reading, self.log_scrolled = reply, None, None, 0
        self.steps_told = 1
        if reply.intents:
            self.prompt.choose_among(offers.intended(reply))
            self.tell()
            return
        if reply.listing:
            from tracker.tui.gm.browsing import Browsing

            self.browsing = Browsing(line.strip(), reply.listing)
        elif reply.rehearsing:
            from tracker.tui.gm.watching import Watching

            self.stop_rehearsal()
            self.reading = self.rehearsal = Watching(line.strip(), reply.rehearsing)
        elif reply.page:
            from tracker.tui.gm.reading import Reading

            self.reading = Reading(line.strip(), reply.page)
        self.message = Span("" if reply.page else reply.text)
        self.background = reply.later or self.background

    def stop_rehearsal(self) -> None:
        """Its figures are kept: on its page, or if that has been closed, in a line."""
        watching, self.rehearsal = self.rehearsal, None
        if watching:
            watching.rehearsing.stop()
            if self.reading is not watching:
                self.tell(watching.in_a_line())

    def follow_rehearsal(self) -> bool:
        """Take up its latest runs, and return whether the screen has changed."""
        watching = self.rehearsal
        if watching is None:
            return False
        before = watching.version
        try:
            with refusing(self.workspace.home, watching.title):
                watching.rehearsing.advance()
        except Refusal as refusal:
            self.rehearsal = None
            if self.reading is watching and not self.prompt.editor.value:
                self.prompt.refused(watching.title, refusal)
            else:
                self.tell(str(refusal), "bad")
            self.reading = None if self.reading is watching else self.reading
            return True
        if not watching.rehearsing.is_running:
            self.stop_rehearsal()
            return True
        return self.reading is watching and watching.version is not before

    def run_instantly(self, line: str) -> None:
        """Run the line that a key stands for. Nothing was typed, so if it is refused there is no line to mend."""
        outcome = self.attempt(line)
        if isinstance(outcome.reply, Refusal):
            self.prompt.clear()
            self.tell(str(outcome.reply), "bad")
        else:
            self.show(outcome)

    def accept_request(self) -> None:
        """Run the first request on the screen. What the GM was typing stays; if nothing, a refused `yes` does."""
        trainer = next((due.who for due in self.snapshot.requests), None)
        if trainer is None:
            self.tell("No player has asked for anything. players starts their page.", "dim")
            return
        typed, line = self.prompt.editor.value, f"yes {trainer.number}"
        if not typed:
            self.show(self.attempt(line))
            return
        self.run_instantly(line)
        if self.reply.logged:
            self.prompt.put(typed)

    def run_prompt(self) -> None:
        line = self.prompt.editor.value
        if not self.form and line.strip() in _FORMS_OF_BARE_VERBS:
            self.take(FORM + _FORMS_OF_BARE_VERBS[line.strip()])
        elif (verb := self.prompt.verb(line)) and verb.slow:
            self.slow = lambda: self.attempt(line)
        else:
            self.show(self.attempt(line))

    def _paste_team(self, text: str) -> bool:
        from tracker.files.pasted import line_for_paste

        try:
            line = line_for_paste(self.workspace, text)
        except Refusal as refusal:
            self.prompt.clear()
            self.tell(str(refusal), "bad")
            return True
        if line:
            self.prompt.put(line)
        return line is not None

    def paste(self, text: str) -> None:
        """A Showdown team becomes one line, for the GM to check. Other lines run, until one is refused."""
        text = text.replace("\r\n", "\n").replace("\r", "\n")
        first, *rest = text.split("\n")
        if rest and self._paste_team(text):
            return
        self.prompt.type(first)
        if rest:
            lines = [line for line in (self.prompt.editor.value, *rest) if line.strip()]
            self.slow = lambda: self._attempt_all(lines)

    def take(self, action: str) -> None:
        """Do what something offers: a row's number selects it, a form opens, and a line goes into the prompt."""
        self.browsing = None
        if action.startswith(FORM):
            self.prompt.clear()
            self.form, self.reading = form_named(self.snapshot.play, action.removeprefix(FORM)), None
        elif who := order.row_numbered(self.snapshot.play.table, action):
            self.runner.select(who)
            self.tell()
        else:
            self.prompt.put(action)
            self.open_form_for_blanks()

    def open_form_for_blanks(self) -> None:
        self.form = form_for(self.snapshot.play, self.prompt.editor.value)
        if self.form:
            self.prompt.picked = None

    def steps(self) -> list[Offer]:
        """Return what leads to a fight, while there is none."""
        snapshot = self.snapshot
        return offers.between_fights(snapshot.play, snapshot.dues) if snapshot.rows else offers.welcome(snapshot.play)

    def offered(self) -> Offer | None:
        """Return what Enter would bring to an empty prompt."""
        snapshot = self.snapshot
        for due in snapshot.dues:
            is_settled_by_auto = snapshot.choice and due.who and due.who.side != "party"
            if due.lines and (due.blocks or (due.compels and due.who == snapshot.actor)) and not is_settled_by_auto:
                return offers.settling(due)
        if snapshot.holding_up_auto:
            return offers.settling(snapshot.holding_up_auto[0])
        if steps := self.steps():
            return steps[0 if snapshot.rows else self.welcome_choice % len(steps)]
        if not snapshot.play.game.has_turns:
            owed = (offers.settling(due) for due in snapshot.dues if due.lines and due.kind != "ask")
            return next(chain(owed, (Offer(str(line), "", str(line)) for line in snapshot.suggestions)), None)
        if snapshot.has_moves and not snapshot.play.encounter.round:
            return offers.first_round(snapshot.play)
        if snapshot.choice:
            return Offer("", "", str(snapshot.choice.lines[0]))
        if action := snapshot.first_usable:
            return Offer(action.name, "", action.line)
        rolls = (due for due in snapshot.dues if due.lines and "roll" in due.lines[0].blanks)
        return next((offers.settling(due) for due in rolls), None)

    @property
    def holds_a_roll(self) -> bool:
        """Whether the prompt has a roll for which `auto` waits, and ends where a full stop can mean nothing else."""
        editor = self.prompt.editor
        text = editor.value
        if editor.cursor_position < len(text) or not (text[-1:].isdigit() or text.endswith(" ")):
            return False
        lines = (offers.settling(due).action.strip() for due in self.snapshot.holding_up_auto)
        return any(f"{text} ".startswith(f"{line} ") for line in lines)

    def offered_action(self) -> int | None:
        """Return the index of the move that is in the prompt, or else of the one that Enter would put there."""
        line = self.prompt.editor.value.strip() or ((offer := self.offered()) and offer.action.strip())
        return next((index for index, one in enumerate(self.snapshot.actions) if one.line.strip() == line), None)
