"""The prompt: a line being typed, completed, picked, recalled or mended. It runs nothing itself."""

from collections.abc import Iterator
from itertools import chain
from os.path import commonprefix

from rules.grammar.commands import Command
from rules.grammar.kinds import Choice
from rules.text import limits
from rules.text.refusal import Refusal
from tracker.tui.gm import picker
from tracker.tui.gm.offers import RUN, Offer
from tracker.tui.gm.runner import Runner
from tracker.tui.gm.typed_line import TypedLine
from tracker.tui.widgets.line_input import PromptInput
from tracker.views.log import readable_steps


def _next_blank(line: str, start: int = 0) -> int | None:
    """Return the place just after the next `key=` that has no value."""
    at = f"{line} ".find("= ", start)
    return None if at < 0 else at + 1


class Prompt:
    def __init__(self, runner: Runner) -> None:
        self._runner, self._workspace = runner, runner.workspace
        self.editor = PromptInput()
        self.is_offered = False  # The line is the screen's own suggestion, as yet untouched.
        self.refusal: Refusal | None = None  # Why the selected line did not run.
        self.picked: int | None = None  # The highlighted item, while the picker is open.
        self.listed: list[Offer] = []  # What the picker has in place of the usual, until the line changes.
        self.just_continued = False  # A second Space then means `next` after all.
        self._typed_line: tuple[object, TypedLine] | None = None  # With the snapshot that it is of.
        self._entered: list[str] = []
        self._recalled: Iterator[str] | None = None
        self._retry = ("", "")  # A line that mends a refusal, and the refused one, to be offered again after it.

    @property
    def is_empty(self) -> bool:
        """Whether the next key starts a line."""
        return self.editor.is_selected or not self.editor.value

    @property
    def typed_line(self) -> TypedLine:
        snapshot, text = self._runner.snapshot, self.editor.value
        if self._typed_line is None or self._typed_line[0] is not snapshot or self._typed_line[1].text != text:
            self._typed_line = snapshot, TypedLine(self._workspace, text)
        return self._typed_line[1]

    @property
    def shows_list(self) -> bool:
        """Besides the picker, the lines that `undo ` could take back are listed unasked."""
        return self.picked is not None or (self.editor.value.startswith("undo ") and not self.editor.is_selected)

    def only_choice(self) -> Choice | None:
        """Return the completion that the word being typed has narrowed down to, if it can be looked up."""
        if self.is_empty or self.shows_list or not self.typed_line.word:
            return None
        choices = self.typed_line.completion.choices
        return choices[0] if len(choices) == 1 and choices[0].about not in ("", "WHO", "BALL") else None

    def items(self) -> list[Offer]:
        return self.listed or picker.items(self.typed_line, self._runner.snapshot, self._workspace.vocabulary)

    def verb(self, line: str) -> Command | None:
        try:
            return self._workspace.vocabulary.open(self._workspace.draft(), line[: limits.LINE]).command
        except Refusal:
            return None

    def _changed(self) -> None:
        self.refusal, self._recalled = None, None
        self.just_continued = self.is_offered = False
        self.picked = None if self.picked is None or self.listed else 0
        self.listed = []

    def put(self, text: str) -> None:
        """Offer a line, with the cursor at the first blank to fill."""
        old = self.editor.value
        refusal = self.refusal or (text and old and self.typed_line.preview)
        mends = isinstance(refusal, Refusal) and text == refusal.fix and self.verb(old) not in (None, self.verb(text))
        self._retry = (text, old) if mends else ("", "")
        self.editor.put(text, _next_blank(text))
        self._changed()

    def offer(self, line: str) -> None:
        """Put a whole line before the GM, with its preview. Typing replaces it."""
        self.clear()
        self.editor.put(line, selected=not line.endswith(" "))
        self.is_offered = self.editor.is_selected

    def choose_among(self, lines: list[Offer]) -> None:
        self.clear()
        self.listed, self.picked = lines, 0

    def write(self, line: str) -> None:
        """Take the line that a form has written so far."""
        self.editor.put(line)
        self._changed()

    def clear(self) -> None:
        self.picked = None
        self.put("")

    def ran(self, line: str) -> None:
        fix, refused = self._retry
        retry = refused if fix and self.verb(fix) == self.verb(line) else ""
        self._entered.append(line)
        self.clear()
        self.editor.put(retry, selected=True)

    def refused(self, line: str, refusal: Refusal) -> None:
        self._entered.append(line)
        self.editor.put(line, selected=True)
        self._changed()
        self.refusal, self.picked = refusal, None

    def continues(self, typed: str) -> bool:
        """Take Space or `!` as adding to a selected line, where any other key would replace it."""
        if not (self.editor.is_selected and typed in " !"):
            return False
        self.editor.put(self.editor.value + typed)
        self._changed()
        self.just_continued = typed == " "
        return True

    def type(self, typed: str) -> None:
        self.editor.take_text(typed)
        self._changed()

    def edit(self, key: str) -> None:
        if self.editor.edit(key):
            self._changed()

    def _earlier(self, wanted: str) -> Iterator[str]:
        seen = {self.editor.value}
        for line in chain(reversed(self._entered), (step.line for step in readable_steps(self._workspace.session))):
            if line not in seen and wanted in line.lower():
                seen.add(line)
                yield line

    def recall(self) -> None:
        """Bring back the next earlier line that holds what was typed."""
        earlier = self._recalled or self._earlier("" if self.is_empty else self.editor.value.lower())
        if line := next(earlier, None):
            self.clear()
            self.editor.put(line)
        self._recalled = earlier

    def open_picker(self) -> None:
        if self.editor.is_selected:
            self.clear()
        self.picked = 0

    def move_pick(self, steps: int) -> None:
        self.picked = 0 if self.picked is None else (self.picked + steps) % max(1, len(self.items()))

    def highlighted(self) -> str:
        """Return the action of the picker's highlighted item. With nothing to pick, that is to run the line."""
        found = self.items()[self.picked or 0 :]
        return found[0].action if found else RUN

    def tab(self) -> None:
        """Take the line that a refusal offers, go to the next blank, complete the word, or open the picker."""
        editor = self.editor
        if self.refusal and self.refusal.fix:
            self.put(self.refusal.fix)
        elif not editor.value or self.is_offered:
            self.open_picker()
        elif blank := _next_blank(editor.value, editor.cursor_position):
            editor.put(editor.value, blank)
        elif editor.cursor_position < len(editor.value):
            self._complete_inside()
        else:
            self._complete()

    def _complete_inside(self) -> None:
        text, at = self.editor.value, self.editor.cursor_position
        head, rest = TypedLine(self._workspace, text[:at]), text[at:]
        if len(head.completion.choices) == 1:
            start = head.taking(head.completion.choices[0])
            self.editor.put(start + rest.lstrip(), len(start))

    def _complete(self) -> None:
        typed_line = self.typed_line
        choices, preview = typed_line.completion.choices, typed_line.preview
        shared = commonprefix([choice.word for choice in choices])  # noqa: RUF071 - These are words.
        if isinstance(preview, Refusal) and preview.fix and not (typed_line.word and choices):
            self.put(preview.fix)
        elif len(choices) == 1:
            self.put(typed_line.taking(choices[0]))
        elif typed_line.word and len(shared) > len(typed_line.word):
            self.put(typed_line.text[: typed_line.completion.start] + shared)
        elif choices:
            self.put(typed_line.text)
            self.picked = 0
