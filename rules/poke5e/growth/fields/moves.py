"""The moves that a Pokémon knows, and their PP."""

from collections.abc import Callable, Sequence
from functools import partial

from msgspec.structs import replace

from rules.common.roster.typed import is_typed, note_typed
from rules.game.play import Play
from rules.grammar.commands import Field
from rules.grammar.kinds import NAME, Choice, Kind, whole
from rules.grammar.proposals import Blank, Proposal, propose
from rules.model.state import Combatant
from rules.poke5e.data.lineage import block_of, tms_of
from rules.poke5e.data.lookup import STRUGGLE, every_move, every_tm, listed_move, move_of, tm_teaching
from rules.poke5e.data.move_record import Move
from rules.poke5e.engine.effects.talents import feats_and_features
from rules.poke5e.growth.fields.lists import ListChange, list_change
from rules.poke5e.sheet import ChosenBy, Stats
from rules.poke5e.training import Counted
from rules.text.refusal import Refusal
from rules.text.words import Unknown, choose, fold, listed, slug, titled

MOST_KNOWN = 4
Pick = Callable[[Play, Combatant, list[Move]], list[str]]


def most_known(play: Play, who: Combatant) -> int:
    """How many moves it can know."""
    held = feats_and_features(play, who).items()
    return MOST_KNOWN + sum(min(times, one.most_times) for one, times in held if one.id == "extra-move")


def _read_move(play: Play, text: str) -> str:
    """A move of the data. With no data, or with `!`, any name will do."""
    if move := move_of(play, text):
        return move.id
    try:
        return choose(text, {id: id for id in every_move(play)}, "a move", "add ! to take it as typed")
    except Unknown:
        if play.data and not play.overruling:
            raise
    return slug(NAME.parse(play, text))


def move_name(play: Play, id: str) -> str:
    move = move_of(play, id)
    return move.name if move else titled(id)


def _known(play: Play, who: Combatant, name: str) -> str:
    options = {id: id for id in Stats.of(who).pp}
    return choose(name, options, f"a move that {who.name} knows", "" if options else "give it with moves=")


def learn(play: Play, who: Combatant, ids: Sequence[str], by: ChosenBy = "") -> None:
    """A move that it already knew keeps its PP."""
    stats = Stats.of(who)
    most = {id: move.pp and move.pp + Counted.of(who).pp for id in ids if (move := move_of(play, id))}
    most |= {id: pp for id, pp in stats.max_pp.items() if id in ids}
    Stats.edit(play, who, pp={id: stats.pp.get(id, most.get(id)) for id in ids}, max_pp=most, moves_by=by)


def _set_moves(play: Play, who: Combatant, value: ListChange | None) -> None:
    if value is None:
        learn(play, who, ())
        return
    known = list(Stats.of(who).pp)
    value = replace(value, dropped=tuple(_known(play, who, name) for name in value.dropped))
    learn(play, who, [id for id in value.of(known) if id != STRUGGLE.id])


def _read_pp(play: Play, text: str) -> tuple[str, int, int | None]:
    move, _, numbers = text.partition("=")
    left, slash, most = numbers.partition("/")
    return move, whole(0, 999).parse(play, left), whole(1, 999).parse(play, most) if slash else None


def _set_pp(play: Play, who: Combatant, value: tuple[str, int, int | None]) -> None:
    stats, (name, left, most) = Stats.of(who), value
    id = _known(play, who, name)
    max_pp = {**stats.max_pp, id: most} if most else stats.max_pp
    if left > max_pp.get(id, left):
        raise Refusal(f"{id} has at most {max_pp[id]} PP: type that or less, or pp.{id}={left}/{left} to raise it.")
    Stats.edit(play, who, pp={**stats.pp, id: left}, max_pp=max_pp)
    if most:
        Stats.edit(play, who, moves_by="")
        note_typed(play, who, f"pp.{id}")


def _unusual_pp(who: Combatant) -> dict[str, str]:
    """Of the moves that are not full, or whose maximum was typed."""
    stats, unusual = Stats.of(who), {}
    for id, left in stats.pp.items():
        if id in stats.max_pp and is_typed(who, f"pp.{id}"):
            unusual[id] = f"{left}/{stats.max_pp[id]}"
        elif left is not None and left != stats.max_pp.get(id):
            unusual[id] = str(left)
    return unusual


def open_moves(play: Play, who: Combatant) -> list[str]:
    """The moves of its species' list that its level allows."""
    block = block_of(play, who.species)
    if block is None:
        return []
    return [id for id, level in block.moves.items() if level <= (who.level or 1) and id != STRUGGLE.id]


def newly_open(play: Play, who: Combatant) -> list[str]:
    """Those that its present level has opened, and that it has not learnt."""
    block = block_of(play, who.species)
    opens = block.moves if block and who.level != 1 else {}
    return [id for id, level in opens.items() if level == who.level and id not in Stats.of(who).pp]


def say_if_unlisted(play: Play, before: Combatant) -> None:
    """Name the moves just learnt that neither its level nor a TM allows. The table's own are on no list."""
    who = play.now(before)
    new = [
        move for id in Stats.of(who).pp if id not in Stats.of(before).pp and (move := listed_move(play.data, fold(id)))
    ]
    if not new or (block := block_of(play, who.species)) is None:
        return
    allowed, numbers = open_moves(play, who), tms_of(play, who.species)
    can_tell = numbers is not None and bool(every_tm(play.data))
    for move in new:
        tm = tm_teaching(play.data, move)
        if move.id in allowed or (tm and tm.number in (numbers or ())):
            continue
        when = f"until level {block.moves[move.id]}" if move.id in block.moves else "at any level"
        play.say(f"{who.species} does not learn {move.name} {when}, {'nor' if can_tell else 'unless'} by a TM.")


def learning_line(play: Play, who: Combatant, id: str) -> Proposal:
    """With no room for it, the line ends where the move to forget is to be typed."""
    is_full = len(Stats.of(who).pp) >= most_known(play, who)
    return propose("set", [who], moves=Blank(begun=f"+{id},-") if is_full else f"+{id}")


def offer_moves(play: Play, who: Combatant, since: Combatant, opening: str = "It") -> None:
    """Name the moves that a new level or a new form has opened."""
    before = {*open_moves(play, since), *Stats.of(who).pp}
    if new := [id for id in open_moves(play, who) if id not in before]:
        line = learning_line(play, who, new[0])
        old = "OLD" if line.blanks else ""
        play.say(f"{opening} can now learn {listed(move_name(play, id) for id in new)}: {line}{old}.")


def _some_of(play: Play, who: Combatant, drawn: list[Move]) -> list[str]:
    """With one damaging move, and one of its type, if it can."""
    damaging = [move.id for move in drawn if move.effect == "damage"]
    of_its_type = [move.id for move in drawn if move.type in who.types]
    sure = [id for id in damaging if id in of_its_type][:1] or [*damaging[:1], *of_its_type[:1]]
    return list(dict.fromkeys((*sure, *(move.id for move in drawn))))[:MOST_KNOWN]


def choose_moves(play: Play, who: Combatant, by: ChosenBy, pick: Pick | None = None) -> None:
    """Give it moves that its level allows, in place of any that it has. `pick` is given all of those, shuffled."""
    learnable = [move for id in open_moves(play, who) if (move := move_of(play, id))]
    if learnable:
        some = partial(pick or _some_of, play, who)
        chosen = play.draw(f"moves {who.key}", lambda rng: some(rng.sample(learnable, len(learnable))))
        learn(play, who, [move.id for move in learnable if move.id in chosen], by)


def draw_moves(play: Play, who: Combatant) -> None:
    """Give a newcomer with no moves some at random, and name those that were chosen for a trainer's."""
    if not Stats.of(who).pp:
        choose_moves(play, who, "chance")
    stats = Stats.of(play.now(who))
    if stats.moves_by and who.owner is not None:
        play.say(f"{who.name} knows {listed(move_name(play, id) for id in stats.pp)}.")


def refill(play: Play, who: Combatant) -> None:
    stats = Stats.of(play.now(who))
    Stats.edit(play, who, pp={id: stats.max_pp.get(id) for id in stats.pp})


MOVE = Kind("MOVE", _read_move, lambda play: map(Choice, every_move(play)))
_MOVES = list_change(MOVE, lambda play, text: text)
FIELDS = (
    Field(
        "moves",
        "up to four; +ember learns one and -growl forgets one",
        _MOVES,
        _set_moves,
        kept=True,
        value=lambda who: tuple(Stats.of(who).pp) or None,
    ),
    Field("pp", "pp.ember=3", Kind("N", _read_pp), _set_pp, dotted=True, late=True, individual=True, value=_unusual_pp),
)
