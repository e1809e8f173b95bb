"""The prompt: a line being typed, completed, picked, recalled or mended. It runs nothing itself."""

from collections.abc import Iterator
from itertools import chain
from os.path import commonprefix

from rules.grammar.commands import Command
from rules.text import limits
from rules.text.refusal import Refusal
from tracker.tui import picker
from tracker.tui.editor import Editor
from tracker.tui.outlook import Outlook
from tracker.views.log import readable_steps
from tracker.workspace import Workspace


class Prompt:
    def __init__(self, workspace: Workspace) -> None:
        self._desk = workspace
        self.editor = Editor()
        self.refusal: Refusal | None = None  # Why the selected line did not run.
        self.picked: int | None = None  # The highlighted item, while the picker is open.
        self.just_continued = False  # A second Space then means `next` after all.
        self._outlook: Outlook | None = None
        self._entered: list[str] = []
        self._recalled: Iterator[str] | None = None
        self._retry = ("", "")  # A line that mends a refusal, and the refused one, to be offered again after it.

    @property
    def is_empty(self) -> bool:
        """Whether the next key starts a line."""
        return self.editor.selected or not self.editor.text

    @property
    def outlook(self) -> Outlook:
        if self._outlook is None or self._outlook.text != self.editor.text:
            self._outlook = Outlook(self._desk, self.editor.text)
        return self._outlook

    def verb(self, line: str) -> Command | None:
        try:
            return self._desk.vocabulary.open(self._desk.draft(), line[: limits.LINE]).command
        except Refusal:
            return None

    def look_again(self) -> None:
        """The table or the selection has changed, and with it what the line would do."""
        self._outlook = None

    def _changed(self) -> None:
        self.refusal, self._recalled, self.just_continued = None, None, False
        self.picked = None if self.picked is None else 0

    def put(self, text: str) -> None:
        """Offer a line, with the cursor at the first blank to fill."""
        old = self.editor.text
        refusal = self.refusal or (text and old and self.outlook.preview)
        mends = isinstance(refusal, Refusal) and text == refusal.fix and self.verb(old) not in (None, self.verb(text))
        self._retry = (text, old) if mends else ("", "")
        blank = f"{text} ".find("= ")
        self.editor.put(text, None if blank < 0 else blank + 1)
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
        if not (self.editor.selected and typed in " !"):
            return False
        self.editor.put(self.editor.text + typed)
        self._changed()
        self.just_continued = typed == " "
        return True

    def type(self, typed: str) -> None:
        self.editor.insert(typed)
        self._changed()

    def edit(self, key: str) -> None:
        if self.editor.edit(key):
            self._changed()

    def _earlier(self, wanted: str) -> Iterator[str]:
        seen = {self.editor.text}
        for line in chain(reversed(self._entered), (step.line for step in readable_steps(self._desk.session))):
            if line not in seen and wanted in line.lower():
                seen.add(line)
                yield line

    def recall(self) -> None:
        """Bring back the next earlier line that holds what was typed."""
        earlier = self._recalled or self._earlier("" if self.is_empty else self.editor.text.lower())
        if line := next(earlier, None):
            self.clear()
            self.editor.put(line)
        self._recalled = earlier

    def open_picker(self) -> None:
        if self.editor.selected:
            self.clear()
        self.picked = 0

    def move_pick(self, steps: int) -> None:
        self.picked = ((self.picked or 0) + steps) % max(1, len(picker.items(self.outlook)))

    def pick(self) -> bool:
        """Take the highlighted item, and return False if that means running the line."""
        found = picker.items(self.outlook)[self.picked or 0 :]
        if not found or found[0].action == picker.RUN:
            return False
        self.put(found[0].action)
        return True

    def tab(self) -> None:
        """Take the line that a refusal offers, go to the next blank, complete the word, or open the picker."""
        editor = self.editor
        if self.refusal and self.refusal.fix:
            self.put(self.refusal.fix)
        elif not editor.text and self.picked is None:
            self.open_picker()
        elif (blank := f"{editor.text} ".find("= ", editor.cursor)) >= 0:
            editor.put(editor.text, blank + 1)
        elif editor.cursor < len(editor.text):
            self._complete_inside()
        elif self.picked is None:
            self._complete()
        elif not self.pick():
            self.move_pick(1)

    def _complete_inside(self) -> None:
        head, rest = Outlook(self._desk, self.editor.text[: self.editor.cursor]), self.editor.text[self.editor.cursor :]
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
