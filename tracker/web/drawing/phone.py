"""The regions of a trainer's page alone, and its forms."""

from collections.abc import Iterator, Sequence
from itertools import groupby

from markupsafe import Markup

from rules.game.forms import Fact
from tracker.views.public.forms import SeenForm, SeenPick
from tracker.views.public.hand_view import Asked, Card, Hand, SeenButton
from tracker.views.public.rows_view import Told
from tracker.views.public.view import PlayerView
from tracker.web.drawing.templates import macros

_table, _trainer, _form = macros("table.html"), macros("trainer.html"), macros("form.html")
_RESULT_LINES = 6
_MOST_BOXES = 8


def _buttons(cards: Sequence[Card], *places: str) -> list[SeenButton]:
    return [button for card in cards for button in card.buttons if button.place in places]


def _sections(card: Card) -> dict[str, list[Fact]]:
    sections: dict[str, list[Fact]] = {}
    for fact in card.sheet:
        sections.setdefault(fact.section, []).append(fact)
    return sections


def _is_a_deed(line: Told) -> bool:
    return line.topic in ("use", "ball")


def _latest_result(log: Sequence[Told]) -> list[Told]:
    """Return the last move or throw that bore on their team, with what came of it; or else their last line.

    It goes by the lines alone, since how the GM's steps fell would show which turns were played by `auto`.
    """
    runs: list[list[Told]] = []
    for line in log:
        if runs and _is_a_deed(runs[-1][0]) and not _is_a_deed(line) and line.topic not in ("end", "level"):
            runs[-1].append(line)
        else:
            runs.append([line])
    return next((run for run in reversed(runs) if any(line.is_theirs for line in run)), [])[-_RESULT_LINES:]


def _worth_telling(requests: Sequence[Asked]) -> list[Asked]:
    """Of those that are done, one is enough: their results are above it."""
    done = [one for one in requests if one.answer == "accepted"]
    return [one for one in requests if one not in done[1:]]


def _offers(hand: Hand, place: str) -> list[Markup]:
    """One that has been taken up gives way to its request."""
    waiting = tuple(f"{one.line} " for one in hand.requests if one.answer == "waiting")
    return [
        _trainer.prompt(place, one.text, one.label, one.line)
        for one in _buttons(hand.cards, place)
        if not any(line.startswith(f"{one.line} ") for line in waiting)
    ]


def _acting(view: PlayerView, hand: Hand) -> Iterator[Markup]:
    """Each Pokémon that is out, and then the trainer."""
    for card in (card for card in hand.cards if card.row.place == "out"):
        actions = _buttons([card], "action")
        if card.moves or actions or not card.row.is_trainer:
            yield _trainer.card(view, card)
            yield from (_trainer.move(move, True) for move in card.moves)
            yield from [_trainer.actions(card, actions)] if actions else ()


def phone_regions(view: PlayerView, hand: Hand) -> dict[str, list[Markup]]:
    owed = [_trainer.prompt("owed", one.text, "Roll", one.line) for one in hand.owed if one.line or not one.is_roll]
    return {
        "due": [*owed, *_offers(hand, "now"), *map(_trainer.asked, _worth_telling(hand.requests))],
        "latest": [_table.told(line) for line in _latest_result(hand.log)],
        "ready": _offers(hand, "due"),
        "out": list(_acting(view, hand)),
        "caption": [Markup("<span>{}</span>").format(view.caption)],
        "team": [_trainer.sheet(view, card, _sections(card), _buttons([card], "due", "sheet")) for card in hand.cards],
        "purse": [_trainer.purse(card, _buttons([card], "bag")) for card in hand.cards if card.row.is_trainer],
        "bag": [_trainer.item(item) for item in hand.bag],
    }


def _shape(pick: SeenPick) -> str:
    if pick.least and not pick.label:
        return "fixed"
    if all(one.label.removeprefix("+").isdigit() for one in pick.options):
        return "score" if pick.options[0].label.startswith("+") else "list"
    is_short = len(pick.options) <= (_MOST_BOXES if pick.least else 1)
    return "boxes" if (pick.is_of_rows and (pick.least or pick.most != 1)) or is_short else "list"


def form_parts(form: SeenForm) -> list[str]:
    """Return its elements. The page keeps each that has not changed, and so whatever is being typed in it."""
    picks = (_form.pick(pick, _shape(pick)) for pick in form.picks)
    by_key = groupby(form.rolls, lambda roll: roll.key)
    parts = [_form.head(form), *picks, *(_form.dice(list(rolls)) for _, rolls in by_key)]
    parts += [_form.hint()] if form.rolls else []
    parts += [_form.barred(form)] if form.barred else []
    return list(map(str, parts))
