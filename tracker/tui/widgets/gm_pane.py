"""What the GM's panes have in common."""

from rules.game.play import Play
from rules.grammar.kinds import Choice
from tracker.tui.gm.controller import Controller
from tracker.tui.gm.offers import Offer
from tracker.tui.widgets.pane import Pane
from tracker.views.text import Line, Span, cells, cut, gap, padded, separated, toned


class GmPane(Pane):
    def __init__(self, controller: Controller) -> None:
        super().__init__()
        self.controller = controller
        self._drawn_from: object = None

    def sources(self) -> object:
        """Return all that its contents come from. While that is the same, a key costs this pane nothing."""
        return self.controller.snapshot, self.controller.snapshot.has_chosen

    def update(self, directly: bool) -> None:
        if not self.display:
            self._drawn_from = None
            self.forget()
        elif (sources := (self.sources(), self.region)) != self._drawn_from:
            self._drawn_from = sources
            self.redraw(directly)


def articles(play: Play, choice: Choice | None, width: int) -> list[Line]:
    """Return all that can be read about a completion."""
    if choice is None:
        return []
    from tracker.language.help.lookups import articles_for
    from tracker.views.help import article_lines

    return separated((article_lines(article, width) for article in articles_for(play, choice)), Line())


def offer_lines(
    offers: list[Offer], chosen: int | None, width: int, headed: bool = True, spaced: bool = False
) -> tuple[list[Line], int]:
    """Return a list of offers under the headings of their groups, and which line is the chosen one's."""
    size = min(max((cells(offer.label) for offer in offers), default=0), max(width // 2, min(28, width * 2 // 3)))
    lines: list[Line] = []
    group, at = "", 0
    for index, offer in enumerate(offers):
        if headed and offer.group != group:
            group = offer.group
            if spaced:
                lines.append([])
            lines.append([Span(group, "key")])
        label = padded([Span(offer.label, "name" if index == chosen else "command")], size)
        line = [Span("", action=offer.action), Span("▸ " if index == chosen else "  ", "name"), *label, gap(2)]
        line.append(Span(offer.help, "dim"))
        if index == chosen:
            line, at = toned(padded(line, width), "turn"), len(lines)
        lines.append(cut(line, width))
    return lines, at
