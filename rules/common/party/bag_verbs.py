"""The verbs and fields that show and change a bag."""

from collections.abc import Mapping, Sequence

from rules.common.party.bag import (
    ITEM,
    MOST,
    HalfUsed,
    add_to_bag,
    change_count,
    contents,
    give_up,
    is_counted,
    need_in_bag,
    say_count,
    so_many,
    store,
)
from rules.common.roster.who import TRAINER, subject
from rules.game.play import Play
from rules.grammar.commands import Command, Field, command, keyed, optional, required
from rules.grammar.kinds import Change, Kind, change, several, whole
from rules.model.log import public
from rules.model.state import Combatant
from rules.text.refusal import Refusal


def _show(play: Play, who: Combatant, item: str | None = None) -> None:
    if item is None:
        play.say(f"{who.name}'s bag: {', '.join(contents(play, who))}." if who.bag else f"{who.name}'s bag is empty.")
    else:
        say_count(play, who, item)


def _hand_over(play: Play, who: Combatant, item: str, count: Change, giver: Combatant) -> None:
    if giver.key == who.key:
        raise Refusal(f"{who.name} would both give and get it: name another trainer after from=.")
    if not count.relative or count.amount < 1:
        line = f"bag {who.number} {item} +{abs(count.amount) or 1} from={giver.number}"
        raise Refusal(f"from= hands some over to the trainer named first: type how many with a +, as in {line}.")
    worn = 0
    if is_counted(play, giver, item):
        need_in_bag(play, giver, item, count.amount, "hand over")
        worn = give_up(play, giver, item, count.amount)
    gift = so_many(play, item, count.amount)
    seen = public("{} gives {} {}.", giver, who, gift) if "party" in (giver.side, who.side) else ()
    play.say(f"{giver.name} gives {who.name} {gift}.", seen)
    say_count(play, giver, item)
    add_to_bag(play, who, item, count.amount, worn)


_LOOK = Command("bag", "Show a trainer's bag", "bag 1", (), _show, reach="view")


@command(
    "bag",
    "Show a trainer's bag, or set how many of an item it holds; +N and -N change that, and from= hands them over",
    "bag 1 great 3",
    subject(TRAINER),
    optional("item", ITEM),
    optional("count", change(MOST)),
    keyed("from", TRAINER),
    divert=lambda workspace, **given: None if given.keys() & {"count", "from_"} else _LOOK,
)
def bag(
    play: Play, who: Combatant, item: str | None = None, count: Change | None = None, from_: Combatant | None = None
) -> None:
    if count is None and from_ is None:
        _show(play, who, item)
    elif item is None or count is None:
        giver = f" from={from_.number}" if from_ else ""
        raise Refusal(f"Say which item and how many: type a line such as bag {who.number} {item or 'poke'} +1{giver}.")
    elif from_:
        _hand_over(play, who, item, count, from_)
    else:
        change_count(play, who, item, count)


_GOODS = subject(TRAINER), required("item", ITEM), optional("count", whole(1, MOST))
_NO_MONEY = "This game keeps no money, so the price is yours to settle."


@command("buy", "Put what a trainer buys in their bag", "buy 1 great 3", *_GOODS)
def buy(play: Play, who: Combatant, item: str, count: int = 1) -> None:
    add_to_bag(play, who, item, count)
    play.say(_NO_MONEY)


@command("sell", "Take what a trainer sells from their bag", "sell 1 great", *_GOODS)
def sell(play: Play, who: Combatant, item: str, count: int = 1) -> None:
    need_in_bag(play, who, item, count, "sell")
    add_to_bag(play, who, item, -count)
    play.say(_NO_MONEY)


def _read_entry(play: Play, text: str) -> tuple[str, int]:
    if ":" in text and (called := play.game.mechanics.item_called(play, text)):  # "TM24: Thunderbolt".
        return called, 1
    name, colon, count = text.partition(":")
    return ITEM.parse(play, name.strip()), whole(0, MOST).parse(play, count.strip()) if colon else 1


def _set_bag(play: Play, who: Combatant, entries: Sequence[tuple[str, int]] | None) -> None:
    if not who.is_trainer:
        raise Refusal(f"{who.name} is not a trainer and has no bag: leave out bag=.")
    store(play, who, {**who.bag, **dict(entries)} if entries else {})


def set_half_used(play: Play, who: Combatant, entries: Sequence[tuple[str, int]] | None) -> None:
    if not who.is_trainer:
        raise Refusal(f"{who.name} is not a trainer and has no bag: name its trainer.")
    for id, count in entries or ():
        need_in_bag(play, who, id, count, "mark")
    HalfUsed.edit(play, who, counts={id: count for id, count in entries or () if count})


def entries(counts: Mapping[str, int]) -> tuple[str, ...] | None:
    return tuple(f"{id}:{count}" for id, count in counts.items()) or None


ENTRIES = several(Kind("ITEM:N", _read_entry))
BAG_FIELD = Field(
    "bag",
    "a trainer's, such as poke:5,potion:2",
    ENTRIES,
    _set_bag,
    individual=True,
    value=lambda who: entries(who.bag),
)
