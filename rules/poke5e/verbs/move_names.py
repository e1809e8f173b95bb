"""Reading and completing the name of what a line uses, and its `type=`."""

from collections.abc import Iterable, Sequence

from msgspec import Struct
from msgspec.structs import replace

from rules.common.party.bag import ITEM, other_name_span
from rules.common.roster.fields import TYPE
from rules.common.roster.who import ONE, Rows
from rules.common.targets import TARGETS
from rules.game.play import Play
from rules.grammar.kinds import NAME, Choice, Kind
from rules.model.state import Combatant
from rules.poke5e.data.lookup import STRUGGLE, every_move, move_of
from rules.poke5e.data.records import Described
from rules.poke5e.engine.effects.index import ids_of
from rules.poke5e.engine.effects.registry import ITEMS
from rules.poke5e.engine.effects.talents import talent_called, usable_talents
from rules.poke5e.engine.planning.options import (
    LEGENDARY_OPTIONS,
    ORDINARY_ACTIONS,
    known_moves,
    option_for,
    own_features,
)
from rules.poke5e.engine.records.asked import UseKind
from rules.poke5e.engine.records.battle import battle_of
from rules.poke5e.sheet import Stats
from rules.poke5e.shopping.tm_names import says_tm, tm_called, tm_name, tm_number
from rules.poke5e.statuses.transformations import STELLAR
from rules.poke5e.traits import item_ids
from rules.text.refusal import Refusal
from rules.text.words import choose, fold, matching

_LONGEST = 4  # Words in a name.


class Named(Struct, frozen=True):
    kind: UseKind
    id: str

    def __str__(self) -> str:
        return self.id


def _own(play: Play) -> dict[str, Named]:
    """What the line's row has. A trainer has their bag, and whatever their active Pokémon has."""
    if play.subject is None:
        return {STRUGGLE.id: Named("move", STRUGGLE.id)}
    user = play.table.battler(play.subject)
    features = {id: Named(kind, id) for who in (user, play.subject) for kind, id in own_features(play, who)}
    holders = filter(None, (user, play.table.get(user.owner), play.subject))
    features |= {one.id: Named("talent", one.id) for who in holders for one in usable_talents(play, who)}
    features |= {id.removeprefix("legendary-"): one for id, one in features.items() if one.kind == "legendary"}
    moves = {id: Named("move", id) for id in (*known_moves(battle_of(play), user), STRUGGLE.id)}
    bag = {id: Named("bag", id) for id in play.subject.bag if _is_item(play, id)}
    if play.subject.is_trainer:  # A stone does nothing for the one that holds it.
        features = {id: one for id, one in features.items() if not is_a_stone(play, id)}
    others = {id: one for id, one in (features | bag).items() if id not in moves}
    return moves | others


def is_a_stone(play: Play, id: str) -> bool:
    described = play.data.get("items", fold(id), Described)
    return described is not None and described.kind == "evolution"


def _is_item(play: Play, name: str) -> bool:
    if tm_number(name) is not None:
        return True
    described = play.data.get("items", fold(name), Described)
    return described.kind != "pokeball" if described else bool(ITEMS.editions(name))


def _read(play: Play, text: str) -> Named:
    """A whole name first, and then the row's own before any other, so that `e` is enough for Ember."""
    if play.subject and text in Stats.of(play.subject).pp:
        return Named("move", text)
    own, by_trainer = _own(play), bool(play.subject and play.subject.is_trainer)
    if exact := next((one for id, one in own.items() if fold(id) == fold(text)), None):
        return exact
    if says_tm(text) and (tm := tm_called(play, text)):
        return Named("bag", tm)
    if move := move_of(play, text):
        return Named("move", move.id)
    if fold(text) in ORDINARY_ACTIONS:
        return Named("action", fold(text))
    if _is_item(play, text):
        return Named(
            "bag" if by_trainer else "item",
            ITEM.parse(play, text) if item_ids(play) else NAME.parse(play, text).lower().replace(" ", "-"),
        )
    if ability := play.data.get("abilities", fold(text), Described):
        return Named("ability", ability.id)
    if lent := next((id for id in ids_of("lent") if id not in LEGENDARY_OPTIONS and fold(id) == fold(text)), None):
        raise Refusal(f"No effect on that row allows {lent} just now: help {lent} says which do.")
    moves = {id: one for id, one in own.items() if one.kind == "move"}
    for options in (moves, {id: one for id, one in own.items() if one.kind != "talent"}, own):
        if matching(text, options):
            return choose(text, options, "a move")
    talent = talent_called(play.game.edition, text) if fold(text) in ids_of("talents") else None
    if talent and len(matching(text, dict.fromkeys(every_move(play)))) != 1:  # `mystic` is short for Mystical Fire.
        return Named("talent", talent.id)
    if matching(text, dict.fromkeys(ORDINARY_ACTIONS)) and not matching(text, dict.fromkeys(every_move(play))):
        return choose(text, {id: Named("action", id) for id in ORDINARY_ACTIONS}, "an action")
    if not every_move(play):
        raise Refusal("Moves need the Pokémon 5e data: fetch downloads it, or hit WHO AMOUNT deals damage.", "fetch")
    options = {id: Named("move", id) for id in every_move(play)}
    if by_trainer and not matching(text, options):
        options |= {id: Named("bag", id) for id in item_ids(play) if _is_item(play, id)}
    return choose(text, options, "a move in the data")


def _span(play: Play, words: Sequence[str]) -> int:
    """The longest run of words that is a name, the row's own first: `conversion 2` may be a target."""
    if (size := other_name_span(play, words)) and says_tm(" ".join(words[:size])):
        return size
    own = set(map(fold, _own(play)))
    runs = {size: fold("".join(words[:size])) for size in range(min(len(words), _LONGEST), 0, -1)}
    known = [
        size
        for size, id in runs.items()
        if id in own
        or id in ORDINARY_ACTIONS
        or move_of(play, id)
        or (size > 1 and (_is_item(play, id) or id in ids_of("talents")))
    ]
    return min(known, key=lambda size: runs[size] not in own, default=1)


def _choices(play: Play) -> Iterable[Choice]:
    by_trainer = bool(play.subject and play.subject.is_trainer)
    for id, one in sorted(_own(play).items(), key=lambda pair: by_trainer and pair[1].kind != "talent"):
        what = option_for(play, one.kind, one.id)
        if id == one.id and what and (one.kind == "move" or (what.feature and what.feature.use) or one.kind == "bag"):
            yield Choice(id, what.move.type or tm_name(play, id) or one.kind)
    yield from (Choice(id, "action") for id in ORDINARY_ACTIONS)


def tm_meant(play: Play, who: Combatant, named: Named, targets: Rows) -> str | None:
    """A move's name is a trainer's TM only if the bag has it, it is for one of their side, and it is no command."""
    if named.kind == "bag":
        return None if tm_number(named.id) is None else named.id
    if not (named.kind == "move" and who.bag and len(targets) == 1 and targets[0].side == who.side):
        return None
    if named.id in known_moves(battle_of(play), play.table.battler(who)):
        return None
    id = tm_called(play, named.id)
    return id if id in who.bag and (who.bag[id] or not play.overruling) else None


def _read_type(play: Play, text: str) -> str:
    """`ste` is still short for Steel."""
    type: str = STELLAR if fold(text).startswith("stel") and STELLAR.startswith(fold(text)) else TYPE.parse(play, text)
    return type


ANY_TYPE = replace(TYPE, parse=_read_type)
MOVE = Kind("MOVE", _read, _choices, _span, words_itself=True)


def _read_targets(play: Play, text: str) -> Rows:
    """`2,2,2,3` shares out separate attacks."""
    words = text.split(",")
    if len(words) == len(set(words)):
        return TARGETS.parse(play, text)  # type: ignore[no-any-return]
    return tuple(ONE.parse(play, word.strip()) for word in words if word)


SHARED_TARGETS = replace(TARGETS, parse=_read_targets)
