"""A trainer's bag. Balls go by their short keys, and all else by id. What was never put in it is not counted."""

import re
from collections.abc import Iterable, Mapping, Sequence

from rules.common.catching.balls import ball_id, ball_name, counts_balls, known_balls, short_name, with_its_noun
from rules.engine.sheet import Sheet
from rules.game.play import Play
from rules.grammar.kinds import NAME, Change, Choice, Kind
from rules.model.state import Combatant
from rules.text.refusal import Refusal
from rules.text.words import Unknown, brief, choose, counted, fold, matching, slug, titled

MOST = 9_999
_LONGEST = 5  # Words in an item's name.
_TWO_NUMBERS = re.compile(r"[0-9]\s+[-+]?[0-9]")  # Folded, `tm-2 4` would be `tm-24`.


class HalfUsed(Sheet, frozen=True):
    """How many of the items in a bag have been used once of twice."""

    slot = "half-used"

    counts: dict[str, int] = {}


def item_name(play: Play, id: str) -> str:
    if id in known_balls(play):
        return ball_name(id)
    return play.game.mechanics.item_name(play, id) or titled(id)


def contents(play: Play, who: Combatant) -> list[str]:
    """Return "Great ×3" and "Super Potion ×1": the balls first."""
    balls = known_balls(play)
    names = {id: short_name(id) for id in who.bag if id in balls}
    names |= {id: item_name(play, id) for id in who.bag if id not in balls}
    return [f"{name} ×{who.bag[id]}{_half_used(who, id)}" for id, name in names.items()]


def _half_used(who: Combatant, id: str) -> str:
    worn = HalfUsed.of(who).counts.get(id)
    return f" ({'' if worn == who.bag[id] == 1 else f'{worn:,} '}half used)" if worn else ""


def store(play: Play, who: Combatant, bag: Mapping[str, int], worn: Mapping[str, int] | None = None) -> None:
    """`worn` moves the counts of the half used, which never pass the bag's own."""
    who = play.now(who)
    counts = HalfUsed.of(who).counts
    moved = {id: counts.get(id, 0) + (worn or {}).get(id, 0) for id in (*counts, *(worn or ()))}
    play.edit(who, bag=bag)
    HalfUsed.edit(play, who, counts={id: n for id, count in moved.items() if (n := min(count, bag.get(id, 0))) > 0})


def half_use(play: Play, trainer: Combatant, id: str) -> None:
    """Use one of an item for the first time of two. If it was never counted, that one is from now on."""
    _keep(play, trainer, id, play.now(trainer).bag.get(id, 1), worn=1)


def take_from_bag(play: Play, trainer: Combatant, id: str) -> None:
    """Spend one of an item, a half-used one first, and say how many are left. With none left that breaks a rule."""
    trainer = play.now(trainer)
    if id not in trainer.bag:
        return
    if not trainer.bag[id]:
        play.forbid(f"{trainer.name} has no {item_name(play, id)} left", f"bag {trainer.number} {id} +1")
        return
    _keep(play, trainer, id, trainer.bag[id] - 1, worn=-1)


def need_in_bag(play: Play, who: Combatant, id: str, count: int, verb: str) -> None:
    if (has := who.bag.get(id, 0)) < count:
        more = f"first type bag {who.number} {id} +{count - has}"
        fewer = f"{verb} at most {has:,}, or " if has else ""
        raise Refusal(f"{who.name} has {so_many(play, id, has)}: {fewer}{more}.")


def give_up(play: Play, who: Combatant, id: str, count: int) -> int:
    """Take some that the bag has, the whole ones first, and return how many of them were half used."""
    left = who.bag[id] - count
    store(play, who, {**who.bag, id: left})
    return max(0, HalfUsed.of(who).counts.get(id, 0) - left)


def add_to_bag(play: Play, who: Combatant, id: str, count: int, worn: int = 0) -> None:
    change_count(play, play.now(who), id, Change(count, relative=True), worn)


def _keep(play: Play, who: Combatant, id: str, count: int, worn: int = 0) -> None:
    store(play, who, {**play.now(who).bag, id: count}, {id: worn})
    say_count(play, who, id)


def say_count(play: Play, who: Combatant, id: str) -> None:
    who = play.now(who)
    if is_counted(play, who, id):
        play.say(f"{who.name} has {so_many(play, id, who.bag.get(id, 0))}{_half_used(who, id)}.")
    else:
        play.say(f"{who.name}'s bag keeps no count of {item_name(play, id)}.")


def so_many(play: Play, id: str, count: int) -> str:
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
    if _TWO_NUMBERS.search(text):
        raise Unknown(text, "one item", hint="in bag=, type a colon before how many")
    for id in items:
        if fold(id) == fold(text):
            return id
    if called := play.game.mechanics.item_called(play, text):
        return called
    if play.overruling:
        play.overruled = True
        return new_id(play, text)
    if matching(text, balls):
        return choose(text, balls, "a ball")
    if matching(text, items):
        return choose(text, items, "an item")
    raise Unknown(text, "a ball or a known item", (*balls, *items), "add ! to take it as typed")


def new_id(play: Play, text: str) -> str:
    if not any(map(str.isalpha, text)):
        raise Refusal(f"{brief(text)} is no name for an item: type its name, and then how many.")
    return slug(NAME.parse(play, text))


def other_name_span(play: Play, words: Sequence[str]) -> int:
    """How many of these words are a name that the game has for an item, besides its id. It may be none."""
    for size in range(min(len(words), _LONGEST), 0, -1):
        try:
            if play.game.mechanics.item_called(play, " ".join(words[:size])):
                return size
        except Refusal:  # It is such a name, and reading it will say what is wrong.
            return size
    return 0


def _id_span(play: Play, words: Sequence[str]) -> int:
    """`super potion` is one name, and so are the words before the count when it is taken as typed."""
    if len(words) < 2 or (len(words) == 2 and _is_count(words[1])):
        return 1
    known = set(map(fold, items_known(play)))
    for size in range(min(len(words), _LONGEST), 1, -1):
        if fold("".join(words[:size])) in known and not _TWO_NUMBERS.search(" ".join(words[:size])):
            return size
    counts = (size for size in range(1, len(words)) if _is_count(words[size]))
    return next(counts, with_its_noun(play, words))


def _span(play: Play, words: Sequence[str]) -> int:
    return max(other_name_span(play, words), _id_span(play, words))


def _is_count(word: str) -> bool:
    return word.lstrip("+-").isdecimal()


def _choices(play: Play) -> Iterable[Choice]:
    carried = [id for who in play.table.party_trainers for id, left in who.bag.items() if left]
    every = dict.fromkeys((*carried, *known_balls(play), *items_known(play)))
    balls = set(known_balls(play))
    return (Choice(id, item_name(play, id) if id in balls or id[-1].isdigit() else "") for id in every)


ITEM = Kind("ITEM", _read_item, _choices, _span)


def is_counted(play: Play, who: Combatant, id: str) -> bool:
    return counts_balls(play, who) if id in known_balls(play) else id in who.bag


def change_count(play: Play, who: Combatant, item: str, count: Change, worn: int = 0) -> None:
    had = who.bag.get(item, 0)
    if not 0 <= count.of(had) <= MOST:
        raise Refusal(f"{who.name} has {so_many(play, item, had)}, and a bag holds 0 to {MOST:,}: type less.")
    _keep(play, who, item, count.of(had), worn)
