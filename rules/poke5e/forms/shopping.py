"""The forms for `buy` and `sell`, at the listed prices."""

from collections.abc import Iterable, Iterator
from itertools import chain

from msgspec.structs import replace

from rules.common.catching.balls import ball_id, known_balls
from rules.common.party.bag import item_name
from rules.game.forms import Button, Form, Option, Pick, one_of
from rules.game.play import Play
from rules.grammar.proposals import propose
from rules.model.state import Combatant
from rules.poke5e.data.lookup import move_of
from rules.poke5e.sheet import Stats, money_text
from rules.poke5e.shopping.tm_names import tm_of
from rules.poke5e.shopping.trading import described, listed_cost

_SHELVES = {"pokeball": "Balls", "medicine": "Medicine", "berry": "Berries", "held item": "Held items"}
_SHELVES |= {"evolution": "Evolution", "trainer gear": "Gear", "TM": "TMs"}
_MOST_OFFERED = 20  # Of one thing. A line may ask for more.


def _shelf(play: Play, id: str) -> str:
    item = described(play, id)
    return _SHELVES.get("TM" if tm_of(play, id) else item.kind if item else "", "Other")


def _text(play: Play, id: str) -> str:
    tm = tm_of(play, id)
    about = move_of(play, tm.move) if tm else described(play, id)
    return about.text if about else ""


def _for_sale(play: Play) -> list[str]:
    balls = known_balls(play)
    goods = dict.fromkeys((*balls, *(id for id in play.game.mechanics.item_ids(play) if ball_id(id) not in balls)))
    order = list(_SHELVES.values())
    sold = [id for id in goods if listed_cost(play, id)]
    return sorted(sold, key=lambda id: order.index(shelf) if (shelf := _shelf(play, id)) in order else len(order))


def _trade(
    play: Play, verb: str, who: Combatant, goods: Iterable[str], item: str, count: int, share: int, most: int
) -> Form:
    """The price is the listed cost divided by `share`."""

    def option(id: str) -> Option:
        cost = listed_cost(play, id)
        return Option(id, item_name(play, id), money_text(cost // share) if cost else "", _shelf(play, id))

    each, money = (listed_cost(play, item) or 0) // share, Stats.of(who).money
    numbers = sorted({1, count, *range(1, min(most, _MOST_OFFERED) + 1)})
    counts = [Option(str(number), f"{number:,}", money_text(number * each) if each else "") for number in numbers]
    picks: list[Pick] = [
        one_of("", "What", [option(id) for id in dict.fromkeys((*goods, item))], item, "{}"),
        one_of("", "How many", counts, count, "×{}"),
    ]
    facts = [] if money is None else [f"You have {money_text(money)}"]
    barred = "The GM has not noted your money" if money is None else "" if each else "It has no listed price"
    form = Form(f"{who.name} {verb}s", propose(verb, who), who, picks, facts=facts, text=_text(play, item))
    return replace(form, barred=barred, topic=f"{verb} {item}")


def buy_form(play: Play, who: Combatant, item: str, count: int = 1) -> Form:
    money, cost = Stats.of(who).money or 0, listed_cost(play, item) or 0
    form = _trade(play, "buy", who, _for_sale(play), item, count, 1, money // cost if cost else 1)
    too_dear = f"That costs {money_text(cost * count)}" if cost * count > money else ""
    return replace(form, barred=form.barred or too_dear, is_routine=not play.encounter.round)


def _to_sell(play: Play, who: Combatant) -> list[str]:
    return [id for id, left in who.bag.items() if left and listed_cost(play, id)]


def sell_form(play: Play, who: Combatant, item: str, count: int = 1) -> Form:
    has = who.bag.get(item, 0)
    form = _trade(play, "sell", who, _to_sell(play, who), item, count, 2, has)
    return replace(form, barred=form.barred or (f"{who.name} has {has:,}" if count > has else ""))


def buttons(play: Play, who: Combatant) -> Iterator[Button]:
    if who.is_trainer and not play.encounter.round and Stats.of(who).money is not None:
        goods = chain(known_balls(play), play.game.mechanics.item_ids(play))
        if first := next((id for id in goods if listed_cost(play, id)), None):
            yield Button("bag", "Buy", propose("buy", who, first))
        if own := _to_sell(play, who):
            yield Button("bag", "Sell", propose("sell", who, own[0]))
