"""A player's view as JSON."""

from typing import Any

import msgspec
from msgspec.structs import asdict

from rules.game.display import Banner
from tracker.views.public.hand_view import Hand
from tracker.views.public.rows_view import Figures, SeenRow
from tracker.views.public.view import PlayerView


def _figures(figures: Figures) -> dict[str, Any]:
    left_out = ("disguised", "species", "types") if figures.disguised else ("disguised",)
    return {name: value for name, value in asdict(figures).items() if name not in left_out}


def _row(view: PlayerView, row: SeenRow) -> dict[str, Any]:
    shows = {
        column.title: [cell.text for cell in cells]
        for column, cells in zip(view.columns, row.cells, strict=True)
        if cells
    }
    return {
        "name": row.name,
        "side": row.side,
        "place": row.place,
        "turn": row.turn,
        "fainted": row.fainted,
        "band": row.band,
        "statuses": msgspec.to_builtins(row.statuses),
        **row.facts,
        **(_figures(row.figures) if row.figures else {}),
        **({"shows": shows} if shows else {}),
    }


def _banner(banner: Banner) -> dict[str, Any]:
    clock = {"filled": banner.filled, "size": banner.size} if banner.size else {}
    return {"text": banner.text, **clock}


def _hand(hand: Hand) -> dict[str, Any]:
    team = [{"name": card.row.name, "facts": card.facts, "moves": card.moves} for card in hand.cards]
    whole = {"trainer": hand.trainer, "turn": hand.my_turn, "team": team, "bag": hand.bag, "owed": hand.owed}
    standing = (one for one in reversed(hand.requests) if one.answer in ("waiting", "accepted", "declined"))
    asked = next(({"line": one.line, "answer": one.answer} for one in standing), None)
    whole |= {"asked": asked, "requests": hand.requests, "trusted": hand.is_trusted}
    return dict(msgspec.to_builtins(whole))


def view_json(view: PlayerView) -> dict[str, Any]:
    return {
        "session": view.session,
        "rules": view.rules,
        "round": view.round,
        "turn": view.turn,
        "next": view.next,
        "scene": view.scene,
        "banners": [_banner(banner) for banner in view.banners],
        "combatants": [_row(view, row) for row in view.rows],
        "log": [line.text for line in view.log],
        **({"result": asdict(view.result)} if view.result else {}),
        **({"you": _hand(view.hand)} if view.hand else {}),
    }
