"""One `Book` from line to line. What it holds depends only on what it is kept under, so it cannot sway a choice."""

from msgspec import Struct

from rules.game.play import Play
from rules.tactics.worth import Book

MOST_USES = 400  # It grows with each, and so is begun afresh after this many.


class _Kept(Struct):
    book: Book
    holds_for: object
    uses: int = 0


def book_for(play: Play) -> Book:
    if play.shelf is None:
        return Book(play)
    table = play.table
    holds_for = play.game, play.data, table.definitions, table.sheets, table.encounter.key
    kept = play.shelf.get(Book)
    is_stale = kept is None or kept.holds_for != holds_for or kept.book.backers != kept.book.backers_of(play)
    if kept is None or is_stale or kept.uses == MOST_USES:
        kept = play.shelf[Book] = _Kept(Book(play), holds_for)
    kept.uses += 1
    kept.book.calls.clear()  # A line's words may mean something else to a row that has changed.
    return kept.book
