"""A trainer's bag. Balls go by their short keys, and all else by id. What was never put in it is not counted."""

from collections.abc import Iterable, Sequence

from rules.common.catching.balls import ball_id, ball_name, counts_balls, known_balls, short_name, with_its_noun
from rules.common.roster.who import TRAINER, subject
from rules.game.play import Play
from rules.grammar.commands import Command, Field, command, keyed, optional
from rules.grammar.kinds import NAME, Change, Choice, Kind, change, several, whole
from rules.model.log import public
from rules.model.state import Combatant
from rules.text.refusal import Refusal
from rules.text.words import Unknown, brief, choose, counted, fold, matching, slug, titled

_MOST = 9_999
_LONGEST = 4  # Words in an item's name.


def item_name(play: Play, id: str) -> str:
    if id in known_balls(play):
        return ball_name(id)
    return play.game.mechanics.item_name(play, id) or titled(id)


def contents(play: Play, who: Combatant) -> list[str]:
    """Return "Great ×3" and "Super Potion ×1": the balls first."""
    balls = known_balls(play)
    names = {id: short_name(id) for id in who.bag if id in balls}
    names |= {id: item_name(play, id) for id in who.bag if id not in balls}
    return [f"{name} ×{who.bag[id]}" for id, name in names.items()]


def take_from_bag(play: Play, trainer: Combatant, id: str) -> None:
    """Spend one of an item, and say how many are left. With none left that breaks a rule."""
    trainer = play.now(trainer)
    if id not in trainer.bag:
        return
    if not trainer.bag[id]:
        play.forbid(f"{trainer.name} has no {item_name(play, id)} left", f"bag {trainer.number} {id} +1")
        return
    _keep(play, trainer, id, trainer.bag[id] - 1)


def _keep(play: Play, who: Combatant, id: str, count: int) -> None:
    play.edit(who, bag={**who.bag, id: count})
    play.say(f"{who.name} has {_so_many(play, id, count)}.")


def _so_many(play: Play, id: str, count: int) -> str:
    if id in known_balls(play):
        return counted(count, ball_name(id))
    return f"{count:,} × {item_name(play, id)}"


def items_known(play: Play) -> dict[str, str]:
    """All but the balls: what the trainers carry, and then what the game has."""
    balls = known_balls(play)
    carried = (id for who in play.table.combatants.values() for id in who.bag)
    every = (*carried, *play.game.mechanics.item_ids(play))
    return {id: id for id in every if ball_id(id) not in balls}


def _read_item(play: Play, text: str) -> str:
    """A whole name, else the start of a ball's, else the start of any other. With `!` a name is taken as typed."""
    balls, items = {ball: ball for ball in known_balls(play)}, items_known(play)
    if ball_id(text) in balls:
        return ball_id(text)
    for id in items:
        if fold(id) == fold(text):
            return id
    if play.overruling:
        play.overruled = True
        return _new_id(play, text)
    if matching(text, balls):
        return choose(text, balls, "a ball")
    if matching(text, items):
        return choose(text, items, "an item")
    raise Unknown(text, "a ball or a known item", (*balls, *items), "add ! to take it as typed")


def _new_id(play: Play, text: str) -> str:
    if not any(map(str.isalpha, text)):
        raise Refusal(f"{brief(text)} is no name for an item: type its name, and then how many.")
    return slug(NAME.parse(play, text))


def _span(play: Play, words: Sequence[str]) -> int:
    """`super potion` is one name, and so are the words before the count when it is taken as typed."""
    if len(words) < 2 or (len(words) == 2 and _is_count(words[1])):
        return 1
    known = set(map(fold, items_known(play)))
    for size in range(min(len(words), _LONGEST), 1, -1):
        if fold("".join(words[:size])) in known:
            return size
    counts = (size for size in range(1, len(words)) if _is_count(words[size]))
    return next(counts, with_its_noun(play, words))


def _is_count(word: str) -> bool:
    return word.lstrip("+-").isdecimal()


def _choices(play: Play) -> Iterable[Choice]:
    carried = [id for who in play.table.party_trainers for id, left in who.bag.items() if left]
    every = dict.fromkeys((*carried, *known_balls(play), *items_known(play)))
    balls = set(known_balls(play))
    return (Choice(id, ball_name(id) if id in balls else "") for id in every)


ITEM = Kind("ITEM", _read_item, _choices, _span)


def _is_counted(play: Play, who: Combatant, id: str) -> bool:
    return counts_balls(play, who) if id in known_balls(play) else id in who.bag


def _show(play: Play, who: Combatant, item: str | None = None) -> None:
    if item is None:
        play.say(f"{who.name}'s bag: {', '.join(contents(play, who))}." if who.bag else f"{who.name}'s bag is empty.")
    elif _is_counted(play, who, item):
        play.say(f"{who.name} has {_so_many(play, item, who.bag.get(item, 0))}.")
    else:
        play.say(f"{who.name}'s bag keeps no count of {item_name(play, item)}.")


def _change(play: Play, who: Combatant, item: str, count: Change) -> None:
    had = who.bag.get(item, 0)
    if not 0 <= count.of(had) <= _MOST:
        raise Refusal(f"{who.name} has {_so_many(play, item, had)}, and a bag holds 0 to {_MOST:,}: type less.")
    _keep(play, who, item, count.of(had))


def _hand_over(play: Play, who: Combatant, item: str, count: Change, giver: Combatant) -> None:
    if giver.key == who.key:
        raise Refusal(f"{who.name} would both give and get it: name another trainer after from=.")
    if not count.relative or count.amount < 1:
        line = f"bag {who.number} {item} +{abs(count.amount) or 1} from={giver.number}"
        raise Refusal(f"from= hands some over to the trainer named first: type how many with a +, as in {line}.")
    is_counted, has = _is_counted(play, giver, item), giver.bag.get(item, 0)
    if is_counted and has < count.amount:
        more = f"first type bag {giver.number} {item} +{count.amount - has}"
        fewer = f"hand over at most {has:,}, or " if has else ""
        raise Refusal(f"{giver.name} has {_so_many(play, item, has)}: {fewer}{more}.")
    gift = _so_many(play, item, count.amount)
    seen = public("{} gives {} {}.", giver, who, gift) if "party" in (giver.side, who.side) else ()
    play.say(f"{giver.name} gives {who.name} {gift}.", seen)
    if is_counted:
        _keep(play, giver, item, has - count.amount)
    else:
        _show(play, giver, item)
    _change(play, who, item, count)


_LOOK = Command("bag", "Show a trainer's bag", "bag 1", (), _show, reach="view")


@command(
    "bag",
    "Show a trainer's bag, or set how many of an item it holds; +N and -N change that, and from= hands them over",
    "bag 1 great 3",
    subject(TRAINER),
    optional("item", ITEM),
    optional("count", change(_MOST)),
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
        _change(play, who, item, count)


def _read_entry(play: Play, text: str) -> tuple[str, int]:
    name, colon, count = text.partition(":")
    return _read_item(play, name.strip()), whole(0, _MOST).parse(play, count.strip()) if colon else 1


def _set_bag(play: Play, who: Combatant, entries: Sequence[tuple[str, int]] | None) -> None:
    if not who.is_trainer:
        raise Refusal(f"{who.name} is not a trainer and has no bag: leave out bag=.")
    play.edit(who, bag={**who.bag, **dict(entries)} if entries else {})


def _entries(who: Combatant) -> tuple[str, ...] | None:
    return tuple(f"{id}:{count}" for id, count in who.bag.items()) or None


_ENTRIES = several(Kind("ITEM:N", _read_entry))
BAG_FIELD = Field("bag", "a trainer's, such as poke:5,potion:2", _ENTRIES, _set_bag, individual=True, value=_entries)
