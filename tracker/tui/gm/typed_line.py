"""What the line being typed would do, and what could come next in it."""

from functools import cached_property
from typing import TYPE_CHECKING

from rules.common.turns import order
from rules.grammar.kinds import Choice
from rules.text.refusal import Refusal
from rules.text.words import Ambiguous, Unknown, fold
from tracker import running
from tracker.language.vocabulary import Incomplete
from tracker.running import Reply
from tracker.tui.gm.offers import RUN
from tracker.views.text import Line, Span, cut, gap, joined, width_of, wrapped
from tracker.workspace import Workspace

if TYPE_CHECKING:
    from tracker.language.completion import Completion

_SHOWN_CHOICES = 16


class TypedLine:
    """Of one text against one state of the table. Each part is worked out once, and only if it is asked for."""

    def __init__(self, workspace: Workspace, text: str) -> None:
        self._workspace, self.text = workspace, text

    @cached_property
    def preview(self) -> Reply | Refusal:
        try:
            return running.preview(self._workspace, self.text)
        except Refusal as refusal:
            return refusal

    @cached_property
    def completion(self) -> "Completion":
        from tracker.language.completion import Completion, complete

        try:
            with running.refusing(self._workspace.home, self.text):
                return complete(self._workspace.vocabulary, self._workspace.draft(), self.text)
        except Refusal:
            return Completion(len(self.text), [])

    @property
    def word(self) -> str:
        """What has been typed of the word that the choices would replace."""
        return self.text[self.completion.start :]

    @property
    def word_is_whole(self) -> bool:
        choices = self.completion.choices
        return not (self.word and choices) or any(fold(one.word) == fold(self.word) for one in choices)

    def taking(self, choice: Choice) -> str:
        """Return the line with a choice in place, ready for what follows it."""
        start = self.text[: self.completion.start]
        if self.completion.of_verb and start[-1:].isdigit():
            start += " "
        return start + choice.word + ("" if choice.word.endswith(("=", ".", "/", " ")) else " ")

    def _verdict(self) -> Line:
        if who := order.row_numbered(self._workspace.session.table, self.text.strip()):
            return [Span(f"Enter selects {who.name}."), Span(f" Or go on: {who.number}-7, or a verb.", "dim")]
        preview = self.preview
        if isinstance(preview, Reply):
            dice = [gap(1), Span("Enter rolls; or add dice.", "dim", RUN)] if preview.rolls else []
            return [Span("", action=RUN), Span(preview.text), *dice]
        if isinstance(preview, Unknown | Ambiguous | Incomplete) and not self.word_is_whole:
            return []  # The word is only unfinished.
        if isinstance(preview, Incomplete):
            return [Span(str(preview), "dim")]
        return [Span(str(preview), "warn"), *tab_fills_it_in(preview)]

    def hint(self, width: int, with_choices: bool, over_a_page: bool) -> list[Line]:
        """Return what Enter will do or why it would be refused; and then the choices so far, and what else may come."""
        verdict = self._verdict()
        if over_a_page and isinstance(self.preview, Reply):  # It may have been typed only to search.
            verdict = [Span("Enter would run this: ", "warn"), *verdict]
        lines = wrapped(verdict, width) if verdict else []
        if not with_choices or len(lines) > 1:
            return lines
        choices = self.completion.choices[:_SHOWN_CHOICES]
        listing = joined((Span(one.word, "command", self.taking(one)) for one in choices), "  ")
        if len(choices) == 1:
            listing = [] if verdict and self.word_is_whole else [*listing, Span(f"  {choices[0].help}", "dim")]
        usage = self.completion.usage if self.text.endswith(" ") else ""
        if usage and (room := width - min(width_of(listing), width // 2) - 2) > 8:
            usage_line = cut([Span(usage, "dim")], room)
            listing = [*usage_line, gap(2), *listing]
        return [*lines, cut(listing, width)] if listing else lines


def tab_fills_it_in(refusal: Refusal) -> Line:
    """Point to the line that mends a refusal."""
    return [Span(" "), Span("Tab fills it in.", "command", refusal.fix)] if refusal.fix else []
