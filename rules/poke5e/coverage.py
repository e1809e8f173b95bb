"""How much of each installed move, ability and item the tracker applies."""

from collections.abc import Iterator
from typing import Literal

from rules.model.game_data import GameData
from rules.poke5e.data.lookup import listed_move
from rules.poke5e.data.move_record import Move
from rules.poke5e.data.records import Described
from rules.poke5e.engine.effects.features import Known, known_in
from rules.poke5e.engine.effects.rule import Rule
from rules.poke5e.engine.planning.move_rules import rule_for
from rules.text.words import fold

Extent = Literal["whole", "partial", "text"]


def rule_extent(move: Move, rule: Rule) -> Extent:
    if not (rule.manual or "partial" in rule.traits):
        return "whole"
    nothing = rule.lands == "auto" and rule.does == "" and not (rule.on_hit or rule.then or rule.first)
    return "text" if nothing else "partial"


def feature_extent(known: Known) -> Extent:
    feature = known.feature
    if feature is None:
        return "text"
    return (
        "partial"
        if feature.manual or (feature.use and (feature.use.manual or "partial" in feature.use.traits))
        else "whole"
    )


def _moves(data: GameData) -> Iterator[tuple[str, Extent]]:
    for id in data.ids("move-index"):
        if move := listed_move(data, fold(id)):
            yield id, rule_extent(move, rule_for(move))


def _items(year: str, data: GameData) -> Iterator[tuple[str, Extent]]:
    """Balls are thrown and stones evolve by the game's own rules, and need no declaration. A TM is only a move."""
    for id in data.ids("item-index"):
        described, known = data.get("items", fold(id), Described), known_in(data, year, "items", id)
        if described and described.kind == "TM":
            continue
        by_the_rules = described is not None and described.kind in ("pokeball", "evolution")
        yield id, "whole" if by_the_rules and known.idle else feature_extent(known)


def coverage(year: str, data: GameData) -> dict[str, dict[str, list[str]]]:
    abilities = ((id, feature_extent(known_in(data, year, "abilities", id))) for id in data.ids("ability-index"))
    kinds = {"moves": list(_moves(data)), "abilities": list(abilities), "items": list(_items(year, data))}
    return {
        kind: {extent: [id for id, own in found if own == extent] for extent in ("whole", "partial", "text")}
        for kind, found in kinds.items()
    }
