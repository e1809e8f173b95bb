"""The list to pick from, and beside it whatever can be read about the highlighted item."""

from itertools import zip_longest

from tracker.tui.gm.offers import Offer
from tracker.tui.widgets.gm_pane import GmPane, articles, offer_lines
from tracker.tui.widgets.pane import Contents
from tracker.views.text import Line, Span, padded

SIDE_BY_SIDE = 66  # Columns.


def side_by_side(items: list[Line], about: list[Line], size: int) -> list[Line]:
    pairs = zip_longest(items, about, fillvalue=list[Span]())
    return [[*padded(left, size), Span(""), Span(" │ ", "rule"), *right] for left, right in pairs]


class PickerPane(GmPane):
    """Only the items in view are laid out, so that a key costs the same among a thousand species as among ten."""

    def sources(self) -> object:
        prompt = self.controller.prompt
        return self.controller.snapshot, prompt.editor.value, prompt.picked, prompt.listed

    def _about(self, item: Offer, width: int) -> list[Line]:
        return articles(self.controller.snapshot.play, item.about, width)

    def _list(self, items: list[Offer], width: int, height: int) -> list[Line]:
        chosen = self.controller.prompt.picked
        first = max(0, (chosen or 0) - height)
        lines, at = offer_lines(items[first : first + 2 * height + 1], chosen and chosen - first, width)
        top = max(0, min(at - height // 2, len(lines) - height))
        return lines[top : top + height]

    def contents(self, width: int, height: int) -> Contents:
        prompt = self.controller.prompt
        items = prompt.items() if prompt.shows_list else []
        if not items:
            return Contents([[Span("There is nothing to pick here: type it.", "dim")]], [Span("Pick", "name")])
        if prompt.listed:
            return Contents(self._list(items, width, height), [Span("What auto means to do", "name")])
        chosen = min(prompt.picked or 0, len(items) - 1)
        place = "↑↓ chooses" if prompt.picked is None else f"{chosen + 1} of {len(items)}"
        size = min(60, width * 9 // 20) if width >= SIDE_BY_SIDE else width
        about = self._about(items[chosen], width - size - 3 if size < width else width)
        if not about:
            lines = self._list(items, width, height)
        elif size == width:
            lines = [*self._list(items, width, max(2, height - len(about), height // 3)), *about]
        else:
            lines = side_by_side(self._list(items, size, height), about, size)
        line = f"help {looked_up.word}" if len(lines) > height and (looked_up := items[chosen].about) else ""
        more = [Span(f"more: {line}", "command", line)] if line else []
        return Contents(lines, [Span("Pick", "name")], [Span(place, "dim")], more)
