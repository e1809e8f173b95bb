"""A list being searched, read and taken from, such as the species that `find` gives."""

from rules.game.display import Listed, Listing
from tracker.views.listing import narrowed


class Browsing:
    def __init__(self, title: str, listing: Listing) -> None:
        self.title, self.listing = title, listing
        self.rows = listing.rows  # Those that hold what is typed.
        self.at = self.top = 0  # The chosen row, and the first in view.
        self.page = 0  # Of what there is to read about the chosen one.
        self._search = ""

    @property
    def chosen(self) -> Listed | None:
        return self.rows[self.at] if self.rows else None

    def search(self, text: str) -> None:
        if text != self._search:
            self._search, self.rows = text, narrowed(self.listing, text)
            self.go_to(0)

    def go_to(self, at: int) -> None:
        self.at, self.page = max(0, min(at, len(self.rows) - 1)), 0

    def turn_page(self, steps: int) -> None:
        self.page = max(0, self.page + steps)
