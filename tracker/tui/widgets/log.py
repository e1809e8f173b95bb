"""The log, by round."""

from tracker.tui.gm.offers import KEY
from tracker.tui.widgets.gm_pane import GmPane
from tracker.tui.widgets.pane import Contents
from tracker.views.log import recent
from tracker.views.text import Span


class LogPane(GmPane):
    def sources(self) -> object:
        controller = self.controller
        return controller.snapshot, controller.log_scrolled, controller.shows_working

    def contents(self, width: int, height: int) -> Contents:
        controller = self.controller
        working = controller.shows_working
        lines, back = recent(controller.snapshot.session, width, height, controller.log_scrolled, working)
        controller.log_scrolled = back
        toggle = [Span("=", "key", f"{KEY}="), Span(" hide working" if working else " working", "dim", f"{KEY}=")]
        corner = [Span(f"↓ {back} newer", "warn", f"{KEY}pagedown")] if back else toggle
        return Contents(lines or [[Span("Nothing has happened yet.", "dim")]], [Span("Log", "name")], corner)
