"""A move as a line names it: in `use`, and in `moves=`."""

from collections.abc import Iterator, Sequence

from rules.game.play import Play
from rules.grammar.commands import Field
from rules.grammar.kinds import Choice, Kind, several
from rules.model.state import Combatant
from rules.pte.moves import Move, known_moves, move_of, summary
from rules.pte.sheet import Stats
from rules.text.refusal import Refusal
from rules.text.words import choose, fold

_LONGEST_NAME = 5  # In words.


def _in_book(play: Play, text: str) -> str:
    book = {id: id for id in play.table.defined("move")}
    return choose(text, book, "a move in the table's book", "give its figures first, with define move NAME ac= damage=")


def _own(play: Play) -> list[str]:
    """The moves of the line's WHO, and of their active Pokémon."""
    if play.subject is None:
        return []
    return [*Stats.of(play.subject).moves, *known_moves(play, play.table.battler(play.subject))]


def _read_used(play: Play, text: str) -> Move:
    """The start of a move that it knows beats the start of any other."""
    begun = {id: id for id in _own(play) if fold(id).startswith(fold(text))}
    whole = any(fold(id) == fold(text) for id in play.table.defined("move"))
    id = choose(text, begun, "a move") if begun and not whole else _in_book(play, text)
    move = move_of(play, id)
    if move is None:
        raise Refusal(f"The table's book has no move {id}: define move {id} ac= damage= adds it.")
    return move


def _span(play: Play, words: Sequence[str]) -> int:
    names = {fold(id) for id in play.table.defined("move")}
    sizes = range(min(len(words), _LONGEST_NAME), 1, -1)
    return next((size for size in sizes if fold("".join(words[:size])) in names), 1)


def _choices(play: Play, ids: Sequence[str]) -> Iterator[Choice]:
    for id in dict.fromkeys(ids):
        if move := move_of(play, id):
            yield Choice(id, summary(play, move))


USED_MOVE = Kind("MOVE", _read_used, lambda play: _choices(play, _own(play)), _span)


def _read_signed(play: Play, text: str) -> tuple[str, str]:
    sign = text[0] if text[0] in "+-" else ""
    return sign, _in_book(play, text.removeprefix(sign).strip())


def _learn(play: Play, who: Combatant, changes: Sequence[tuple[str, str]] | None) -> None:
    """Plain names are the whole list. With a sign, a move is learnt or forgotten and the others are kept."""
    keeps_others = changes and any(sign for sign, _ in changes)
    moves = list(Stats.of(who).moves) if keeps_others else []
    for sign, id in changes or ():
        if sign != "-":
            moves.append(id)
        elif id in moves:
            moves.remove(id)
        else:
            raise Refusal(f"{who.name} does not know {id}: leave it out.")
    Stats.edit(play, who, moves=tuple(dict.fromkeys(moves)))


_LISTED = Kind("MOVE", _read_signed, lambda play: _choices(play, list(play.table.defined("move"))))
FIELD = Field(
    "moves",
    "from the table's book; +NAME and -NAME change one",
    several(_LISTED),
    _learn,
    kept=True,
    value=lambda who: Stats.of(who).moves or None,
)
