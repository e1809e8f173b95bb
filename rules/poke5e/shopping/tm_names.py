"""What a TM is called: `tm-24` in a bag, and `TM024`, `tm 24` or its move's name in a line."""

import re

from rules.game.play import Play
from rules.poke5e.data.lookup import every_tm, move_of, tm_teaching
from rules.poke5e.data.records import Tm
from rules.poke5e.growth.fields.moves import move_name
from rules.text.words import fold

_NUMBERED = re.compile(r"tm[-_#. ]*0*([0-9]{1,4})(?![0-9])(.*)", re.IGNORECASE)
_AROUND_A_MOVE = re.compile(r"^tm\b|\btm\W*$", re.IGNORECASE)


def tm_id(number: int) -> str:
    return f"tm-{number}"


def tm_number(id: str) -> int | None:
    """Of a name that is no more than TM and a number."""
    numbered = _NUMBERED.fullmatch(id)
    return int(numbered[1]) if numbered and not numbered[2] else None


def tm_of(play: Play, id: str) -> Tm | None:
    number = tm_number(id)
    return None if number is None else every_tm(play.data).get(number)


def tm_name(play: Play, id: str) -> str | None:
    """Return "TM24 Thunderbolt", or "TM24" where the data does not say more."""
    if (number := tm_number(id)) is None:
        return None
    tm = tm_of(play, id)
    return f"TM{number:02} {move_name(play, tm.move)}" if tm else f"TM{number:02}"


def _by_move(play: Play, name: str) -> int | None:
    move = move_of(play, name)
    tm = tm_teaching(play.data, move) if move else None
    return tm.number if tm else None


def _number_called(play: Play, text: str) -> int | None:
    numbered = _NUMBERED.fullmatch(text)
    if numbered is None:
        return _by_move(play, _AROUND_A_MOVE.sub("", text))
    number, rest = int(numbered[1]), numbered[2]
    return number if not rest or _by_move(play, rest) == number else None


def tm_called(play: Play, text: str) -> str | None:
    """Return the id of the TM that some words name. A bag filled with `!` may have it under another spelling."""
    if (number := _number_called(play, text)) is None:
        return None
    holders = filter(None, (play.subject, *play.table.combatants.values()))
    if carried := next((id for who in holders for id in who.bag if tm_number(id) == number), None):
        return carried
    if (tms := every_tm(play.data)) and number not in tms:
        play.forbid(f"The data has no TM{number:02}", f"type one from {tm_id(min(tms))} to {tm_id(max(tms))}")
    return tm_id(number)


def says_tm(text: str) -> bool:
    """Whether a name has the letters TM in it as such, and so is no move's."""
    return fold(text).startswith("tm") or bool(_AROUND_A_MOVE.search(text))
