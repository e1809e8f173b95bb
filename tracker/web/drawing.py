"""A player's view as HTML. The templates, in page/, escape every name."""

import re
from base64 import b64encode
from hashlib import sha256
from importlib.resources import files
from typing import Any

from jinja2 import DictLoader, Environment, StrictUndefined
from markupsafe import Markup

from rules.dex.types import TYPES
from tracker.views.public.hand import seen_word
from tracker.views.public.view import BANDS, Hand, PlayerView
from tracker.web.updates import Regions


def _source(name: str) -> str:
    """Return a file of the page without its indentation and line breaks between tags, which would be sent each time."""
    text = (files("tracker.web") / "page" / name).read_text(encoding="utf-8")
    text = re.sub(r"(?m)^ +", "", text)
    return re.sub(r"(?<=[>}])\n+(?=[<{])", "", text) if name.endswith(".html") else text


def _policy_hash(source: str) -> str:
    return f"'sha256-{b64encode(sha256(source.encode()).digest()).decode()}'"


_LATEST_LINES = 2  # Above a trainer's moves, so that they see what came of one without scrolling.
_STYLE = "".join(map(_source, ("common.css", "table.css", "trainer.css")))
_SCRIPT = "".join(map(_source, ("live.js", "asking.js")))
POLICY = (
    f"default-src 'none'; style-src {_policy_hash(_STYLE)}; script-src {_policy_hash(_SCRIPT)}; connect-src 'self'; "
    "img-src data:; base-uri 'none'; form-action 'none'; frame-ancestors 'none'"
)

_environment = Environment(
    loader=DictLoader({name: _source(name) for name in ("page.html", "table.html", "trainer.html")}),
    autoescape=True,
    undefined=StrictUndefined,
    auto_reload=False,
)
_environment.globals.update(BANDS=BANDS, TYPES=TYPES, word=seen_word)
_table: Any = _environment.get_template("table.html").module
_trainer: Any = _environment.get_template("trainer.html").module
_page = _environment.get_template("page.html")


def _hand_regions(view: PlayerView, hand: Hand) -> dict[str, list[Markup]]:
    out, rest = [], []
    for card in hand.cards:
        if card.row.place == "out" and not card.row.is_trainer:
            out += [_trainer.card(view, hand, card), *(_trainer.move(card, move) for move in card.moves)]
        else:
            rest.append(_trainer.folded_card(view, hand, card))
    asked = [_trainer.asked(hand.asked)] if hand.asked else []
    return {
        "due": [*map(_trainer.owed, hand.owed), *asked],
        "latest": [_table.told(line) for line in view.log[-_LATEST_LINES:]],
        "out": out,
        "team": rest,
        "bag": [_trainer.item(hand, item) for item in hand.bag],
    }


def regions(view: PlayerView, is_stale: bool) -> Regions:
    listed = [row for row in view.rows if row.place != "benched"]
    drawn = {
        "notice": [_table.stale()] if is_stale else [],
        "head": [_table.head(view)],
        "banners": [*map(_table.scene, _scene_not_in_banners(view)), *map(_table.banner, view.banners)],
        "order": [_table.row(view, row) for row in listed] or [_table.nobody()],
        "bench": [_table.benched(row) for row in view.rows if row.place == "benched"],
        "log": [_table.told(line) for line in view.log],
    }
    if view.hand:
        drawn |= _hand_regions(view, view.hand)
    return {name: [str(element) for element in elements] for name, elements in drawn.items()}


def _scene_not_in_banners(view: PlayerView) -> list[str]:
    said = " ".join(banner.text for banner in view.banners if not banner.size).lower().replace("-", " ")
    return [words for tag in view.scene if (words := tag.replace("-", " ")) not in said]


def page(view: PlayerView, drawn: Regions, version: str) -> str:
    inside = {name: Markup("".join(elements)) for name, elements in drawn.items()}
    return _page.render(view=view, inside=inside, version=version, style=Markup(_STYLE), script=Markup(_SCRIPT))
