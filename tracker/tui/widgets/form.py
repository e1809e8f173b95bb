"""A form: a label, a stock Input and an explanation for each blank of a line."""

import re

from textual.app import ComposeResult
from textual.content import Content
from textual.widget import Widget
from textual.widgets import Static

from rules.text.refusal import Refusal
from tracker.language.vocabulary import Incomplete
from tracker.tui.gm.controller import Controller
from tracker.tui.gm.forms import Form
from tracker.tui.gm.typed_line import TypedLine
from tracker.tui.widgets.line_input import LineInput

_BESIDE_HELP = 38  # Columns. An explanation that the rest cannot hold is repeated in the border.


class Caption(Static, inherit_css=False):
    """Like every widget here it does without the stock styles, whose colours no theme of ours has."""


class FormPane(Widget, inherit_css=False):
    def __init__(self, controller: Controller, form: Form) -> None:
        super().__init__()
        self._controller, self.form = controller, form
        self._inputs = [LineInput(blank.value) for blank in form.blanks]
        self._at = 0
        self.border_title = Content(form.title)

    def compose(self) -> ComposeResult:
        for blank, field in zip(self.form.blanks, self._inputs, strict=True):
            yield Caption(Content(blank.label), classes="label extra" if blank.is_extra else "label")
            yield field
            yield Caption(Content(blank.help), classes="help")

    def go_to(self, index: int) -> None:
        self._at = index % len(self._inputs)
        field, help = self._inputs[self._at], self.form.blanks[self._at].help
        field.put(field.value, selected=True)
        self.screen.set_focus(field)
        notes = [help] if len(help) > self.app.size.width - _BESIDE_HELP else []
        if self.form.ends_at(self._at) and (rest := self.form.blanks[self._at + 1 :]):
            notes.append(f"Enter finishes; ↓ goes on to {rest[0].label}")
        self.border_subtitle = Content(notes[-1]) if notes else None
        self._write()

    def _so_far(self, value: str, ending: str = "") -> TypedLine:
        """Of the line as far as the blank that is being filled, with this in it."""
        line = self.form.line([*(one.value for one in self._inputs[: self._at]), value])
        return TypedLine(self._controller.workspace, line + ending)

    def _choices(self) -> list[str]:
        """Return what the value could become."""
        blank, value = self.form.blanks[self._at], self._inputs[self._at].value
        if not (value or blank.lists_its_choices):
            return []
        if blank.key:  # As one word, since a quoted one is not completed.
            value = re.sub(", +", ",", value.strip()).replace(" ", "-")
        typed_line = self._so_far(value, "" if value else f" {blank.key}=")
        words = (choice.word for choice in typed_line.completion.choices if not choice.word.endswith("="))
        return [value.removesuffix(typed_line.word) + word for word in words] if value.endswith(typed_line.word) else []

    def _write(self) -> None:
        self._controller.prompt.write(self.form.line([field.value for field in self._inputs]))
        self._controller.form_choices = [] if self._inputs[self._at].is_selected else self._choices()

    def _fault(self) -> Refusal | None:
        """Return what is wrong with the value, if anything is."""
        blank, value = self.form.blanks[self._at], self._inputs[self._at].value.strip()
        if not value:
            return None if blank.key else Refusal(f"{blank.label} is needed: type it, or press Esc.")
        if blank.kind:
            try:
                blank.kind.parse(self._controller.workspace.draft(), value)
            except Refusal as refusal:
                return refusal
        preview = self._so_far(value).preview
        return preview if isinstance(preview, Refusal) and not isinstance(preview, Incomplete) else None

    def _go_on(self, may_finish: bool) -> None:
        if self._inputs[self._at].value.strip() and len(choices := self._choices()) == 1:
            self._inputs[self._at].put(choices[0])
            self._write()
        if may_finish and (fault := self._fault()):
            self._controller.prompt.refusal = fault
        elif may_finish and self.form.ends_at(self._at):
            self._controller.run_prompt()
        else:
            self.go_to(self._at + 1)

    def type(self, text: str) -> None:
        self._inputs[self._at].take_text(text)
        self._write()

    def press(self, key: str) -> None:
        if key in ("escape", "ctrl+c"):
            self._controller.form = None
            self._controller.prompt.clear()
        elif key in ("enter", "ctrl+j", "tab"):
            self._go_on(may_finish=key != "tab")
        elif key in ("down", "up", "shift+tab"):
            self.go_to(self._at + (1 if key == "down" else -1))
        elif self._inputs[self._at].edit(key):
            self._write()

    def click_line(self, y: int) -> None:
        for index, field in enumerate(self._inputs):
            if field.region.y == y:
                self.go_to(index)
