"""Buying and selling, which move the bag and the money together."""

from rules.common.catching.balls import counts_balls, known_balls
from rules.common.party.bag import add_to_bag, give_up, item_name, need_in_bag, say_count, so_many
from rules.game.play import Play
from rules.model.log import public_if_party
from rules.model.state import Combatant
from rules.poke5e.data.records import Described
from rules.poke5e.sheet import MOST_MONEY, Stats, money_text
from rules.poke5e.shopping.tm_names import tm_number, tm_of
from rules.poke5e.traits import item_ids
from rules.text.refusal import Refusal
from rules.text.words import fold


def described(play: Play, id: str) -> Described | None:
    return play.data.get("items", fold(f"{id}-ball" if id in known_balls(play) else id), Described)


def listed_cost(play: Play, id: str) -> int | None:
    """What one costs, by its id in a bag. None is not for sale, or not in the data."""
    listed = tm_of(play, id) or described(play, id)
    return (listed.cost or None) if listed else None


def _cost(play: Play, verb: str, who: Combatant, id: str, count: int) -> int:
    if cost := listed_cost(play, id):
        return cost
    name, line = item_name(play, id), f"{verb} {who.number} {id} {count} price="
    if tm_of(play, id) or described(play, id):
        cause = f"{name} is not for sale" if verb == "buy" else f"{name} has no listed price"
        raise Refusal(f"{cause}: to name a price for one, type {line}N.", line)
    fetch = "" if item_ids(play) and tm_number(id) is None else "fetch downloads the prices, or "
    raise Refusal(f"The data has no price for {name}: {fetch}type {line}N with the price of one.", line)


def _money(play: Play, who: Combatant) -> int:
    money = Stats.of(who).money
    if money is None:
        raise play.missing([(who, "money")])
    return money


def _settle(play: Play, who: Combatant, verb: str, goods: str, sums: str, money: int) -> None:
    had = money_text(_money(play, who))
    seen = public_if_party(who, "{} {} {} for {}.", verb, goods, sums)
    play.say(f"{who.name} {verb} {goods} for {sums}. Money {had} → {money_text(money)}.", seen)
    Stats.edit(play, who, money=money)


def _sums(total: int, count: int, each: int) -> str:
    is_worth_saying = count > 1 and total == count * each
    return money_text(total) + (f", at {money_text(each)} each" if is_worth_saying else "")


def buy(play: Play, who: Combatant, item: str, count: int = 1, price: int | None = None) -> None:
    each = _cost(play, "buy", who, item, count) if price is None else price
    money, goods, total = _money(play, who), so_many(play, item, count), each * count
    if total > money:
        fewer = f"buy at most {money // each:,}, or " if money >= each else ""
        more = f"first type set {who.number} money=+{total - money}"
        raise Refusal(f"{who.name} has {money_text(money)}, and {goods} would cost {money_text(total)}: {fewer}{more}.")
    _settle(play, who, "buys", goods, _sums(total, count, each), money - total)
    add_to_bag(play, who, item, count)
    if item in known_balls(play) and not counts_balls(play, who):
        play.say(f"Balls are counted from now on: bag {who.number} BALL +N adds any that {who.name} already had.")


def sell(play: Play, who: Combatant, item: str, count: int = 1, price: int | None = None) -> None:
    """One brings half its cost, and a TM that has taught once brings half of that."""
    need_in_bag(play, who, item, count, "sell")
    each = _cost(play, "sell", who, item, count) // 2 if price is None else price
    money, goods = _money(play, who), so_many(play, item, count)
    worn = give_up(play, who, item, count)
    total = each * count if price is not None else each * (count - worn) + each // 2 * worn
    if money + total > MOST_MONEY:
        raise Refusal(f"{who.name} may have at most {money_text(MOST_MONEY)}: sell fewer, or type a lower price=.")
    half_used = f" ({worn:,} half used)" if worn else ""
    _settle(play, who, "sells", goods + half_used, _sums(total, count, each), money + total)
    say_count(play, who, item)
