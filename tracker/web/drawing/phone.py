"""The regions of a trainer's page alone."""

from markupsafe import Markup

from tracker.views.public.hand_view import Hand
from tracker.views.public.view import PlayerView
from tracker.web.drawing.templates import macros

_table, _trainer = macros("table.html"), macros("trainer.html")


def phone_regions(view: PlayerView, hand: Hand) -> dict[str, list[Markup]]:
    out, rest = [], []
    for card in hand.cards:
        if card.row.place == "out" and not card.row.is_trainer:
            out += [_trainer.card(view, hand, card), *(_trainer.move(card, move) for move in card.moves)]
        else:
            rest.append(_trainer.folded_card(view, hand, card))
    asked = [_trainer.asked(hand.asked)] if hand.asked else []
    return {
        "due": [*map(_trainer.owed, hand.owed), *asked],
        "latest": [_table.told(line) for line in view.log[-2:]],
        "out": out,
        "team": rest,
        "bag": [_trainer.item(hand, item) for item in hand.bag],
    }
