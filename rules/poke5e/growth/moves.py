"""The moves that a Pokémon knows, and their PP."""

from collections.abc import Iterable, Sequence

from rules.game.play import Play
from rules.game.ruleset import Rest
from rules.grammar.commands import Field
from rules.grammar.kinds import NAME, Choice, Kind, several, whole
from rules.model.state import Combatant
from rules.poke5e.data.move_record import Move
from rules.poke5e.growth.lineage import block_of
from rules.poke5e.sheet import Stats
from rules.text.refusal import Refusal
from rules.text.words import Unknown, choose, fold, matching, slug

MOST_KNOWN = 4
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
)


def move_of(play: Play, id: str) -> Move | None:
    return STRUGGLE if fold(id) == STRUGGLE.id else play.data.get("moves", fold(id), Move)


def every_move(play: Play) -> list[str]:
    return play.data.get("move-index", "ids", list[str]) or []


def _read_move(play: Play, text: str) -> str:
    """A move of the data. With no data, or with `!`, any name will do."""
    if move := move_of(play, text):
        return move.id
    try:
        return choose(text, {id: id for id in every_move(play)}, "a move", "add ! to take it as typed")
    except Unknown:
        if every_move(play) and not play.overruling:
            raise
    return slug(NAME.parse(play, text))


def _learn(play: Play, who: Combatant, ids: Sequence[str] | None) -> None:
    ids = [id for id in ids or () if id != STRUGGLE.id]
    if len(ids) > MOST_KNOWN:
        play.forbid(f"A Pokémon knows at most {MOST_KNOWN} moves", "name fewer")
    most = {id: move.pp for id in ids if (move := move_of(play, id))}
    left = Stats.of(who).pp
    Stats.edit(play, who, pp={id: left.get(id, most.get(id)) for id in ids}, max_pp=most)


def _read_pp(play: Play, text: str) -> tuple[str, int]:
    move, _, number = text.partition("=")
    return move, whole(0, 999).parse(play, number)


def _set_pp(play: Play, who: Combatant, value: tuple[str, int]) -> None:
    stats, (name, left) = Stats.of(who), value
    id = choose(name, {id: id for id in stats.pp}, f"a move that {who.name} knows", "give it with moves=")
    if left > stats.max_pp.get(id, left):
        raise Refusal(f"{id} has at most {stats.max_pp[id]} PP: type that or less.")
    Stats.edit(play, who, pp={**stats.pp, id: left})


def draw_moves(play: Play, who: Combatant) -> None:
    """Give a newcomer with no moves some of those open at its level, one of them damaging if any is."""
    block = block_of(play, who.species)
    if block is None or Stats.of(who).pp:
        return
    learnt = (move_of(play, id) for id, level in block.moves.items() if level <= (who.level or 1))
    open_ = [move for move in learnt if move and move is not STRUGGLE]
    drawn = play.chance().sample(open_, len(open_))
    damaging = [move for move in drawn if move.effect == "damage"][:1]
    chosen = [*damaging, *(move for move in drawn if move not in damaging)][:MOST_KNOWN]
    _learn(play, who, [move.id for move in open_ if move in chosen])


def refill(play: Play, who: Combatant, rest: Rest) -> None:
    stats = Stats.of(who)
    Stats.edit(play, who, pp={id: stats.max_pp.get(id) for id in stats.pp}, grace={})


def _usable(play: Play) -> list[str]:
    return [*(Stats.of(play.subject).pp if play.subject else ()), STRUGGLE.id]


def _read_used(play: Play, text: str) -> Move:
    """One of the user's own moves if the word fits any, so that `e` is enough for Ember."""
    known = {id: id for id in _usable(play)}
    id = choose(text, known, "a move") if matching(text, known) and not move_of(play, text) else text
    if not (move_of(play, id) or every_move(play)):
        raise Refusal("Moves need the Pokémon 5e data: fetch downloads it, or hit WHO AMOUNT deals damage.", "fetch")
    move = move_of(play, id) or move_of(play, choose(id, {id: id for id in every_move(play)}, "a move in the data"))
    assert move
    return move


def _span(play: Play, words: Sequence[str]) -> int:
    """The longest run of words that is a move, a known one first: `conversion 2` may be a target."""
    known = set(map(fold, _usable(play)))
    sizes = [size for size in (4, 3, 2, 1) if len(words) >= size and move_of(play, "".join(words[:size]))]
    return min(sizes, key=lambda size: fold("".join(words[:size])) not in known, default=1)


def _used_choices(play: Play) -> Iterable[Choice]:
    return (Choice(id, move.type if (move := move_of(play, id)) else "") for id in _usable(play))


USED_MOVE = Kind("MOVE", _read_used, _used_choices, _span)
FIELDS = (
    Field(
        "moves",
        "up to four",
        several(Kind("MOVE", _read_move, lambda play: map(Choice, every_move(play)))),
        _learn,
        kept=True,
    ),
    Field("pp", "pp.ember=3", Kind("N", _read_pp), _set_pp, dotted=True, late=True, individual=True),
)
