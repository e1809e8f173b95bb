"""A form: a label, a stock Input and an explanation for each blank of a line."""

from textual.app import ComposeResult
from textual.content import Content
from textual.widget import Widget
from textual.widgets import Static

from tracker.tui.controller import Controller
from tracker.tui.forms import Form
from tracker.tui.outlook import Outlook
from tracker.tui.widgets.line_input import LineInput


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
            yield Caption(Content(blank.label), classes="label")
            yield field
            yield Caption(Content(blank.help), classes="help")

    def go_to(self, index: int) -> None:
        self._at = index % len(self._inputs)
        field = self._inputs[self._at]
        field.put(field.value, selected=True)
        self.screen.set_focus(field)
        if self.screen.has_class("-narrow"):
            self.border_subtitle = Content(self.form.blanks[self._at].help)
        self._write()

    def _write(self) -> None:
        self._controller.prompt.write(self.form.line([field.value for field in self._inputs]))

    def _complete(self) -> None:
        """Finish the value, if it can only be the start of one word."""
        field, values = self._inputs[self._at], [one.value for one in self._inputs[: self._at + 1]]
        outlook = Outlook(self._controller.workspace, self.form.line(values))
        choices = outlook.completion.choices
        if field.value and len(choices) == 1 and field.value.endswith(outlook.word) and "=" not in choices[0].word:
            field.put(field.value.removesuffix(outlook.word) + choices[0].word)

    def _finish(self) -> None:
        self._write()
        self._controller.run_prompt()

    def type(self, text: str) -> None:
        self._inputs[self._at].take_text(text)
        self._write()

    def press(self, key: str) -> None:
        if key in ("escape", "ctrl+c"):
            self._controller.form = None
            self._controller.prompt.clear()
        elif key in ("enter", "ctrl+j", "tab"):
            self._complete()
            if key != "tab" and not (self.form.blanks[self._at].key or self._inputs[self._at].value):
                return  # The line cannot do without it.
            if key != "tab" and self._at == len(self._inputs) - 1:
                self._finish()
            else:
                self.go_to(self._at + 1)
        elif key in ("down", "up", "shift+tab"):
            self.go_to(self._at + (1 if key == "down" else -1))
        elif self._inputs[self._at].edit(key):
            self._write()

    def click_line(self, y: int) -> None:
        for index, field in enumerate(self._inputs):
            if field.region.y == y:
                self.go_to(index)
