"""Moves, abilities, items and weather, for `help NAME`."""

from collections.abc import Iterator

from rules.game.display import Article, Lookup
from rules.game.play import Play
from rules.poke5e.coverage import feature_extent, rule_extent
from rules.poke5e.data.lookup import every_move, move_of, tm_teaching
from rules.poke5e.data.move_record import Move
from rules.poke5e.data.records import Described
from rules.poke5e.data.wording import text_at, with_dice
from rules.poke5e.engine.effects import weather
from rules.poke5e.engine.effects.effect import tier
from rules.poke5e.engine.effects.features import Known, known_ability, known_item
from rules.poke5e.engine.effects.index import ids_of
from rules.poke5e.engine.effects.talents import TalentKind, every_talent, talent_called
from rules.poke5e.engine.planning.move_rules import rule_for
from rules.poke5e.engine.planning.options import option_for
from rules.poke5e.engine.records.battle import battle_of
from rules.poke5e.shopping.tm_names import tm_id
from rules.poke5e.traits import item_ids
from rules.text.words import counted, fold

_APPLIED = {"whole": "all of it", "partial": "in part; the rest is named when it matters", "text": "none of it"}


def _move_facts(play: Play, move: Move, level: int) -> Iterator[tuple[str, str]]:
    yield "Type", move.type.title()
    yield "Power", "/".join(move.power or ()).upper()
    yield "Time", move.time
    yield "PP", str(move.pp or "")
    yield "Range", move.range_text
    lasts = counted(move.rounds, "round") if move.rounds else ""
    yield "Lasts", ", ".join(filter(None, (lasts, "concentration" if move.concentration else "")))
    yield "Dice", f"{with_dice(move, '{dice}', tier(level))} at level {level}" if move.dice else ""
    yield "TM", tm_id(tm.number) if (tm := tm_teaching(play.data, move)) else ""
    yield "Applied", _APPLIED[rule_extent(move, rule_for(move))]


def _move(play: Play, id: str) -> Article | None:
    move = move_of(play, id)
    if move is None:
        return None
    row = play.subject or play.table.get(play.selected)
    level = (play.table.battler(row).level if row else None) or 1
    return Article(
        move.name, tuple(fact for fact in _move_facts(play, move, level) if fact[1]), text_at(move, tier(level))
    )


def _feature(known: Known, *facts: tuple[str, str]) -> Article:
    return Article(known.name, (*facts, ("Applied", _APPLIED[feature_extent(known)])), known.text)


def _ability(play: Play, id: str) -> Article | None:
    described = play.data.get("abilities", fold(id), Described)
    return _feature(known_ability(play, described.id)) if described else None


def _item(play: Play, id: str) -> Article | None:
    described = play.data.get("items", fold(id), Described)
    if described is None:
        return None
    facts = [("Kind", described.kind)]
    if described.cost:
        facts.append(("Cost", f"₽{described.cost:,}"))
    known = known_item(play, described.id)
    has_a_rule = known.feature or described.kind in ("medicine", "berry", "held item")
    return _feature(known, *facts) if has_a_rule else Article(known.name, tuple(facts), known.text)


def _lent(play: Play, id: str) -> Article | None:
    what = option_for(play, "lent", id) if id in ids_of("lent") else None
    return Article(what.move.name, (("Line", f"use WHO {id}"),), what.move.text) if what else None


def _weather(play: Play, tag: str) -> Article | None:
    does = weather.summary(tag, battle_of(play).edition.year)
    return Article(tag.replace("-", " ").capitalize(), (("Set by", f"scene {tag}"),), does) if does else None


def _talent(play: Play, id: str) -> Article | None:
    from rules.poke5e.display.talent_articles import article

    talent = talent_called(play.game.edition, id)
    return article(play, talent) if talent else None


def _talents(*kinds: TalentKind) -> Lookup:
    def ids(play: Play) -> list[str]:
        return [one.id for one in every_talent(play.game.edition, *kinds)]

    return Lookup(kinds[0], ids, _talent, lambda name: name in ids_of("talents"))


LOOKUPS = (
    Lookup("move", every_move, _move),
    Lookup("ability", lambda play: play.data.get("ability-index", "ids", list[str]) or [], _ability),
    Lookup("item", item_ids, _item),
    Lookup("action", lambda play: ids_of("lent"), _lent),
    Lookup("weather", lambda play: weather.WEATHER, _weather),
    _talents("path"),
    _talents("feature", "class feature"),
    _talents("specialization"),
    _talents("origin"),
    _talents("feat"),
)
