"""The shop and the TMs, as a ruleset."""

from collections.abc import Iterator
from typing import Any

from msgspec.structs import replace

from rules.common.party import bag, bag_verbs
from rules.game.display import Article, Lookup
from rules.game.play import Play
from rules.game.ruleset import Mechanics, Ruleset
from rules.grammar.commands import Command, Field, keyed
from rules.grammar.kinds import Kind
from rules.poke5e import traits
from rules.poke5e.data.lineage import tms_of
from rules.poke5e.data.lookup import every_tm
from rules.poke5e.engine.effects.registry import ITEMS
from rules.poke5e.growth.fields.moves import move_name
from rules.poke5e.growth.fields.table import read_money
from rules.poke5e.sheet import money_text
from rules.poke5e.shopping.tm_names import tm_called, tm_id, tm_name, tm_number, tm_of
from rules.text.refusal import Refusal
from rules.text.words import Unknown, brief, listed


def _tm_ids(play: Play) -> list[str]:
    return [tm_id(number) for number in every_tm(play.data)]


def _item_ids(play: Play) -> list[str]:
    """Those that we apply need no data."""
    return [*(traits.item_ids(play) or ITEMS.ids()), *play.data.ids("evolution-index"), *_tm_ids(play)]


def _item_name(play: Play, id: str) -> str:
    return tm_name(play, id) or traits.item_name(play, id)


def _read_price(play: Play, text: str) -> int:
    price = read_money(play, text)
    if price.relative:
        raise Refusal(f"{brief(text)} is a change and not a price: type what one costs, with no sign.")
    return price.amount


def _read_goods(play: Play, text: str) -> str:
    """With no list of items to check it against, a name that is no slip for a known one is taken as typed."""
    try:
        return str(bag.ITEM.parse(play, text))
    except Unknown as unknown:
        if traits.item_ids(play) or unknown.nearest or not text[:1].isalpha():
            raise
    return bag.new_id(play, text)


def _with_money(common: Command, help: str) -> Command:
    def run(play: Play, **given: Any) -> None:
        from rules.poke5e.shopping import trading

        (trading.buy if common is bag_verbs.buy else trading.sell)(play, **given)

    who, item, count = common.params
    goods = replace(item, kind=replace(item.kind, parse=_read_goods))
    price = keyed("price", Kind("N", _read_price))
    return replace(common, help=help, example=f"{common.example} price=250", params=(who, goods, count, price), run=run)


def _tm_facts(play: Play, id: str) -> Iterator[tuple[str, str]]:
    if tm := tm_of(play, id):
        party = (who for who in play.table.combatants.values() if who.side == "party")
        yield "Move", move_name(play, tm.move)
        yield "Cost", money_text(tm.cost) if tm.cost else "not for sale"
        if able := [who.name for who in party if tm.number in (tms_of(play, who.species) or ())]:
            yield "Suits", listed(able)
        yield "Line", f"use TRAINER {id} WHO"


def _tm_article(play: Play, id: str) -> Article | None:
    if tm_number(id) is None:
        return None
    facts = tuple(_tm_facts(play, id))
    return Article(_item_name(play, id), facts, "" if facts else "The data does not have it: fetch downloads the TMs.")


SHOPPING = Ruleset(
    commands=(
        _with_money(bag_verbs.buy, "Buy at the listed cost, or at price= each, moving the bag and money"),
        _with_money(bag_verbs.sell, "Sell for half the listed cost, or for price= each, moving the bag and money"),
    ),
    fields=(
        Field(
            "used-tms",
            "those in the bag that have taught once of twice, such as tm-24",
            bag_verbs.ENTRIES,
            bag_verbs.set_half_used,
            late=True,
            individual=True,
            value=lambda who: bag_verbs.entries(bag.HalfUsed.of(who).counts),
        ),
    ),
    mechanics=Mechanics(item_ids=_item_ids, item_name=_item_name, item_called=tm_called),
    lookups=(Lookup("item", _tm_ids, _tm_article),),
)
