"""Under the prompt: what the line would do or what the last one did, and the keys that matter now."""

from contextlib import suppress
from itertools import islice

from rules.model.log import is_narrated
from rules.text.refusal import Refusal
from saves.format.records import Step
from tracker.language.vocabulary import Incomplete
from tracker.running import refusing
from tracker.tui.gm.controller import Controller
from tracker.tui.gm.footer import footer, keys_now
from tracker.tui.gm.offers import KEY
from tracker.tui.gm.snapshot import Snapshot
from tracker.tui.gm.typed_line import tab_fills_it_in
from tracker.tui.widgets.gm_pane import GmPane
from tracker.tui.widgets.pane import Contents
from tracker.views.detail import commands, in_one_line
from tracker.views.log import readable_steps, step_lines, told
from tracker.views.text import Line, Span, blank_lines, cut, gap, width_of, wrapped

_INDENT = 2


def _has_an_aside(snapshot: Snapshot) -> bool:
    step = next(readable_steps(snapshot.session), None)
    return step is not None and not is_narrated(step.entries) and any(entry.topic == "aside" for entry in step.entries)


class HintPane(GmPane):
    progress = ""  # Of a slow line.
    suggests = False  # Whether it has the lines to try, for want of the pane that lists them.
    log_room = (0, 0)  # The log pane's width and height inside.

    def __init__(self, controller: Controller) -> None:
        super().__init__(controller)
        self._card: Line = []  # In one line, where its pane has no room.
        self._footer: Line = []
        self._card_from: object = None
        self._footer_from: object = None

    def sources(self) -> object:
        return object()  # Any key may change it.

    def _overflows_the_log(self, step: Step) -> bool:
        width, height = self.log_room
        return not height or len(step_lines(step, width, True, self.controller.shows_working)) > height

    @property
    def has_turns_to_tell(self) -> bool:
        step = next(readable_steps(self.controller.snapshot.session), None)
        return step is not None and is_narrated(step.entries)

    def long_result(self, width: int) -> int:
        """If a line has just done more than the log can hold, return its height. A new turn must leave the moves."""
        controller = self.controller
        if not controller.reply.logged or controller.prompt.editor.value:
            return 0
        step = next(readable_steps(controller.snapshot.session), None)
        if self.has_turns_to_tell:
            return self._height_of_turns(width)
        if step is None or any(one.topic == "turn" for one in step.entries) or not self._overflows_the_log(step):
            return 0
        return len(step_lines(step, width, True, controller.shows_working))

    def _height_of_turns(self, width: int) -> int:
        """They are for reading out, so any but the shortest take the whole width."""
        controller, (usual_width, usual_height) = self.controller, self.log_room
        steps = list(islice(readable_steps(controller.snapshot.session), controller.steps_told))

        def height(width: int) -> int:
            return sum(len(step_lines(one, width, one is steps[0], controller.shows_working)) for one in steps)

        return height(width) if not usual_height or height(usual_width) > usual_height else 0

    def _news(self, width: int) -> list[Line]:
        """Return what the last line did, if it was a catch or if the log has no room for all of it."""
        controller = self.controller
        step = next(readable_steps(controller.snapshot.session), None)
        if step is None:
            return []
        lines: list[Line] = []
        for entry in step.entries:
            if entry.topic == "catch":  # It is the event of the evening.
                words = "".join(part if isinstance(part, str) else part.name for part in entry.public) or entry.text
                lines = wrapped([Span(f" ★ {words} ★ ", "good strong selected")], width)
        if self._overflows_the_log(step) and self.log_room[1] and is_narrated(step.entries):
            more = [Span("More: ", "dim"), Span("log", "command", "log"), gap(2)]
            return [cut([*more, Span(told(step.entries).rpartition("\n")[2], "warn")], width)]
        if self._overflows_the_log(step):
            lines += step_lines(step, width, True, controller.shows_working)
        return lines

    def stand_in_for_card(self, is_wanted: bool, width: int) -> None:
        """Show the card in one line, unless the last line left something to answer. Until this, the old one shows."""
        snapshot, before = self.controller.snapshot, self._card
        if self._card_from == (made_from := (snapshot, is_wanted, width)):
            return
        self._card_from, self._card = made_from, []
        if is_wanted and snapshot.actor and not _has_an_aside(snapshot):
            with suppress(Refusal), refusing(self.live.home, "drawing the card"):  # A fault is in the error log.
                self._card = in_one_line(snapshot.play, snapshot.actor, width - 2 - _INDENT)
        if self._card != before:
            self.update(directly=True)

    def _suggestions(self, width: int) -> Line:
        if any(span.tone == "key" for span in self._card):  # It has room for more than the name.
            return cut(self._card, width)
        line = [Span("Try: ", "dim"), *commands(self.controller.snapshot.suggestions, " · ")]
        while width_of(line) > width and len(line) > 2:
            del line[-2:]
        return line if len(line) > 1 else []

    def _for_a_form(self, width: int) -> list[Line]:
        prompt, choices = self.controller.prompt, self.controller.form_choices
        if prompt.refusal:
            return wrapped([Span(str(prompt.refusal), "bad")], width)
        if len(choices) > 1:
            listing = [Span("  ".join(choices[:20]), "command")]
            return lines if len(lines := wrapped(listing, width)) <= 3 else [cut(listing, width)]
        preview = prompt.typed_line.preview
        if isinstance(preview, Incomplete):
            return []
        return wrapped([Span(str(preview), "warn") if isinstance(preview, Refusal) else Span(preview.text)], width)

    def _reason(self, width: int) -> list[Line]:
        """Return why a line is offered, while it stands as it was."""
        prompt, snapshot = self.controller.prompt, self.controller.snapshot
        choice = snapshot.choice
        if not (prompt.is_offered and choice and prompt.editor.value == str(choice.lines[0]) and snapshot.why):
            return []
        then = f"Then {choice.lines[-1]}" if len(choice.lines) > 1 else "Why"
        return [cut([Span(f"{then}: {snapshot.why}.", "dim")], width)]

    def lines(self, width: int, with_suggestions: bool = False) -> list[Line]:
        """Return all that it has to say, but for the keys."""
        controller, prompt, width = self.controller, self.controller.prompt, width - _INDENT
        if controller.form:
            return self._for_a_form(width)
        if controller.browsing and controller.browsing.chosen:
            return []
        if prompt.refusal:
            return wrapped([Span(str(prompt.refusal), "bad"), *tab_fills_it_in(prompt.refusal)], width)
        if prompt.editor.value.strip():
            with_choices = not (prompt.shows_list or prompt.is_offered)
            return [*prompt.typed_line.hint(width, with_choices, bool(controller.reading)), *self._reason(width)]
        if prompt.listed:
            item = prompt.listed[prompt.picked or 0]
            line = [] if item.action.startswith(KEY) else [Span(item.action.strip(), "command", item.action), gap(2)]
            return wrapped([*line, Span(item.help)], width)
        if controller.reply.logged and (news := self._news(width)):
            return news
        if controller.message.text and not controller.reply.logged:
            is_aside = controller.message.tone == "dim"  # It must not take the keys' line.
            return [cut([controller.message], width)] if is_aside else wrapped([controller.message], width)
        if controller.awaited:
            return [cut([Span(controller.awaited.progress, "warn")], width)]
        return [self._suggestions(width)] if with_suggestions and not controller.reading else []

    def contents(self, width: int, height: int) -> Contents:
        if self.progress:
            return Contents([[gap(_INDENT), Span(self.progress, "warn")]])
        lines = [[gap(_INDENT), *line] for line in self.lines(width, self.suggests)]
        if lines and self.controller.prompt.editor.value.strip() and not self.controller.prompt.refusal:
            lines[0][0] = Span("└ ", "dim")  # It is of the line above, and has not happened yet.
        if len(lines) > height:
            more = [Span(" more: ", "dim"), Span("log", "command", "log")] if self.controller.reply.logged else []
            lines[height - 1 :] = [[*cut([*lines[height - 1], Span(" …")], width - width_of(more)), *more]]
        if len(lines) < height:
            keys = keys_now(self.controller)
            if self._footer_from != (keys, width):
                self._footer_from, self._footer = (keys, width), footer(keys, width)
            lines += [*blank_lines(height - 1 - len(lines)), self._footer]
        return Contents(lines)
