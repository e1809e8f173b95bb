"""Finding a move, among the house rules and then in the installed data, and the TM that teaches it."""

from rules.game.play import Play
from rules.model.game_data import GameData
from rules.poke5e.data.homebrew import house_move
from rules.poke5e.data.move_record import Move, Phrases
from rules.poke5e.data.older_records import newer_move
from rules.poke5e.data.records import Tm
from rules.text.words import fold

STRUGGLE = Move(
    "struggle",
    "Struggle",
    "typeless",
    ("str", "dex"),
    0,
    attack=True,
    dice=("2",) * 4,
    modifier="MOVE",
    effect="damage",
    scope="melee",
    phrases=Phrases(lands="attack", rolls_dice=True),
)


def listed_move(data: GameData, id: str) -> Move | None:
    return STRUGGLE if id == STRUGGLE.id else data.get("moves", id, Move, newer_move)


def move_of(play: Play, name: str) -> Move | None:
    id = fold(name)
    if rule := play.table.definitions.get(f"move:{id}"):
        return house_move(rule.name, tuple(rule.fields.items()))
    return listed_move(play.data, id)


def every_tm(data: GameData) -> dict[int, Tm]:
    return data.get("tms", "all", dict[int, Tm]) or {}


def tm_teaching(data: GameData, move: Move) -> Tm | None:
    names = fold(move.id), fold(move.name)
    return next((tm for tm in every_tm(data).values() if fold(tm.move) in names), None)


def every_move(play: Play) -> list[str]:
    house = (move_of(play, id) for id in play.table.defined("move"))
    ids = play.data.get("move-index", "ids", list[str]) or []
    return list(dict.fromkeys((*(move.id for move in house if move), *ids))) if play.table.definitions else ids
