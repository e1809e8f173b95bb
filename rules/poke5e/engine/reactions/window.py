"""The latest lines, kept for as long as one of them can be answered or waits for a save."""

from collections.abc import Iterable
from itertools import islice

from msgspec.structs import replace

from rules.engine.earlier import Earlier
from rules.engine.sheet import Sheet
from rules.game.play import Play
from rules.grammar.proposals import Proposal, propose
from rules.model.played import Played
from rules.model.state import Combatant, Record, Table
from rules.text.words import listed

_OFFERS_SHOWN = 6


class Offer(Record, frozen=True):
    key: int
    id: str
    name: str
    first: bool = False  # It comes before what it answers.
    target: int | None = None  # Where its line has to name one.
    pick: str = ""


class Line(Record, frozen=True):
    played: Played
    rows: tuple[int, ...] = ()  # The targets for which it can be answered: those that no later line has changed.
    offers: tuple[Offer, ...] = ()
    waits: bool = False  # A strike of its stopped for a player's save.
    only_rolls: bool = False  # Nothing of it can be answered but its d20s, and those only straight away.


class Window(Sheet, frozen=True):
    slot = "5e-window"

    earlier: Earlier | None = None  # The table before the first of the lines.
    lines: tuple[Line, ...] = ()


def rewound(table: Table) -> Table:
    """Return the table as it was before the window's lines."""
    earlier = Window.of(table.encounter).earlier
    return earlier.table(table) if earlier else table


def closed(table: Table) -> Table:
    encounter = table.encounter
    if Window.slot not in encounter.sheets:
        return table
    return replace(table, encounter=replace(encounter, sheets=encounter.sheets.without(Window.slot))).standing_as(table)


def offers_open(play: Play) -> list[Offer]:
    """The latest line's come first."""
    lines, rows = Window.of(play.encounter).lines, play.table.combatants
    return list({one: None for line in reversed(lines) for one in line.offers if one.key in rows}) if lines else []


def is_offered(play: Play, who: Combatant, id: str) -> bool:
    return any((one.key, one.id) == (who.key, id) for one in offers_open(play))


def offer_line(play: Play, offer: Offer) -> Proposal:
    line, target = propose("use", play.table.combatants[offer.key], offer.id), play.table.get(offer.target)
    return (line.plus([target]) if target else line).plus(pick=offer.pick or None)


def say_answers(play: Play, answers: Iterable[str]) -> None:
    if shown := list(islice(answers, _OFFERS_SHOWN)):
        play.say(f"It could be answered by {listed(shown, 'or')}.", topic="aside")


def say_offers(play: Play, offers: Iterable[Offer]) -> None:
    rows = play.table.combatants
    say_answers(play, (f"{rows[one.key].name}'s {one.name} ({offer_line(play, one)})" for one in offers))


def offered(play: Play, who: Combatant | None = None) -> list[Proposal]:
    """The lines that could answer what has just happened: anyone's, or a row's."""
    return [offer_line(play, one) for one in offers_open(play) if who is None or one.key == who.key]
