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
from tracker.tui.gm.outlook import Outlook
from tracker.tui.gm.runner import Runner
from tracker.tui.widgets.line_input import PromptInput
from tracker.views.log import readable_steps


class Prompt:
    def __init__(self, runner: Runner) -> None:
        self._runner, self._workspace = runner, runner.workspace
        self.editor = PromptInput()
        self.is_offered = False  # The line is the screen's own suggestion, as yet untouched.
        self.refusal: Refusal | None = None  # Why the selected line did not run.
        self.picked: int | None = None  # The highlighted item, while the picker is open.
        self.just_continued = False  # A second Space then means `next` after all.
        self._outlook: tuple[object, Outlook] | None = None  # With the snapshot that it is of.
        self._entered: list[str] = []
        self._recalled: Iterator[str] | None = None
        self._retry = ("", "")  # A line that mends a refusal, and the refused one, to be offered again after it.

    @property
    def is_empty(self) -> bool:
        """Whether the next key starts a line."""
        return self.editor.is_selected or not self.editor.value

    @property
    def outlook(self) -> Outlook:
        snapshot, text = self._runner.snapshot, self.editor.value
        if self._outlook is None or self._outlook[0] is not snapshot or self._outlook[1].text != text:
            self._outlook = snapshot, Outlook(self._workspace, text)
        return self._outlook[1]

    @property
    def shows_list(self) -> bool:
        """Besides the picker, the lines that `undo ` could take back are listed unasked."""
        return self.picked is not None or (self.editor.value.startswith("undo ") and not self.editor.is_selected)

    def only_choice(self) -> Choice | None:
        """Return the completion that the word being typed has narrowed down to, if it can be looked up."""
        if self.is_empty or self.shows_list or not self.outlook.word:
            return None
        choices = self.outlook.completion.choices
        return choices[0] if len(choices) == 1 and choices[0].about not in ("", "WHO", "BALL") else None

    def items(self) -> list[Offer]:
        return picker.items(self.outlook, self._runner.snapshot, self._workspace.vocabulary)

    def verb(self, line: str) -> Command | None:
        try:
            return self._workspace.vocabulary.open(self._workspace.draft(), line[: limits.LINE]).command
        except Refusal:
            return None

    def _changed(self) -> None:
        self.refusal, self._recalled = None, None
        self.just_continued = self.is_offered = False
        self.picked = None if self.picked is None else 0

    def put(self, text: str) -> None:
        """Offer a line, with the cursor at the first blank to fill."""
        old = self.editor.value
        refusal = self.refusal or (text and old and self.outlook.preview)
        mends = isinstance(refusal, Refusal) and text == refusal.fix and self.verb(old) not in (None, self.verb(text))
        self._retry = (text, old) if mends else ("", "")
        blank = f"{text} ".find("= ")
        self.editor.put(text, None if blank < 0 else blank + 1)
        self._changed()

    def offer(self, line: str) -> None:
        """Put a whole line before the GM, with its preview. Typing replaces it."""
        self.clear()
        self.editor.put(line, selected=not line.endswith(" "))
        self.is_offered = self.editor.is_selected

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
        elif (blank := f"{editor.value} ".find("= ", editor.cursor_position)) >= 0:
            editor.put(editor.value, blank + 1)
        elif editor.cursor_position < len(editor.value):
            self._complete_inside()
        else:
            self._complete()

    def _complete_inside(self) -> None:
        text, at = self.editor.value, self.editor.cursor_position
        head, rest = Outlook(self._workspace, text[:at]), text[at:]
        if len(head.completion.choices) == 1:
            start = head.taking(head.completion.choices[0])
            self.editor.put(start + rest.lstrip(), len(start))

    def _complete(self) -> None:
        outlook = self.outlook
        choices, preview = outlook.completion.choices, outlook.preview
        shared = commonprefix([choice.word for choice in choices])  # noqa: RUF071 - These are words.
        if isinstance(preview, Refusal) and preview.fix and not (outlook.word and choices):
            self.put(preview.fix)
        elif len(choices) == 1:
            self.put(outlook.taking(choices[0]))
        elif outlook.word and len(shared) > len(outlook.word):
            self.put(outlook.text[: outlook.completion.start] + shared)
        elif choices:
            self.put(outlook.text)
            self.picked = 0
