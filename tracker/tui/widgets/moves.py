"""What the acting row can do: its moves against the target, or else the lines that fit it."""

from tracker.tui.gm.offers import KEY, RUN
from tracker.tui.gm.picker import suggested
from tracker.tui.widgets.gm_pane import GmPane, offer_lines
from tracker.tui.widgets.pane import Contents
from tracker.views.actions import action_lines
from tracker.views.roster import TARGET_MARK
from tracker.views.text import Line, Span, dotted

_RUN_IT = [Span("Enter", "key", RUN), Span(" uses it", "dim", RUN)]


class MovesPane(GmPane):
    def sources(self) -> object:
        prompt = self.controller.prompt
        return super().sources(), prompt.is_offered and prompt.editor.value

    def _title(self, width: int) -> Line:
        snapshot = self.controller.snapshot
        assert snapshot.actor
        whose = [Span(snapshot.actor.name, "name"), Span("'s moves")] if width > 56 else [Span("Moves", "name")]
        if not snapshot.target:
            return whose
        target = Span(f"{snapshot.target.number} {snapshot.target.name}", snapshot.target.side, f"{KEY}right")
        line = [*whose, Span(", at "), Span(f"{TARGET_MARK} ", "bad", f"{KEY}right"), target]
        if len(snapshot.targets) > 1:
            line += [Span("  ← ", "key", f"{KEY}left"), Span("→", "key", f"{KEY}right")]
        return line

    def contents(self, width: int, height: int) -> Contents:
        controller, snapshot = self.controller, self.controller.snapshot
        if steps := controller.steps():
            title = "Before the fight" if snapshot.has_turns else "Set up"
            return Contents(offer_lines(steps, 0, width, headed=False)[0], [Span(title, "name")])
        if not snapshot.actions:
            offers = [*suggested(snapshot, controller.workspace.vocabulary)]
            return Contents(offer_lines(offers, None, width, headed=False)[0], [Span("What next", "name")])
        chosen = controller.offered_action()
        top = max(0, (chosen or 0) + 1 - height)
        lines = action_lines(snapshot.actions, chosen, width)
        more = [Span(f"{len(lines) - height} more: Tab", "dim", f"{KEY}ctrl+p")] if len(lines) > height else []
        if chosen is not None and controller.prompt.is_offered:  # A long preview takes the footer's place.
            more = dotted([more, [Span("↑↓", "key"), Span(" another", "dim")], _RUN_IT])
        return Contents(lines[top:], self._title(width), foot=more)
