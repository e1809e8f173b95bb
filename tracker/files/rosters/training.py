"""A roster's paths, specializations, origins, feats and bond, as people write them.

Sheets use these headers for other things too, such as a route or a home town. So what does not read as ours is left
out and named, and is never a fault.
"""

import re
from collections.abc import Iterator, Sequence
from contextlib import suppress

from msgspec.structs import replace

from rules.dex.types import TYPES
from rules.game.play import Play
from rules.grammar.kinds import Change
from rules.text.refusal import Refusal
from rules.text.words import fold, slug
from tracker.files.lines import Doubtful
from tracker.files.rosters.columns import LISTS, REGION, TRAINERS_ORIGIN, Column, is_of_training
from tracker.language.words import DASHES

_MOST_NAMES = 30
_MOST_BOND = 3
_SHORTEST = 5  # Letters that may stand for a longer name, as Kanto does. A Path of N is north, and no Nurse.
_MARKS = ("yes", "no", "y", "n", "x", "true", "false", "tbd")
_TIMES = re.compile(r"(?i)^([1-9]) ?[x×] | ?[(\[](?:[x×] ?)?([1-9])[x×]?[)\]]|(?: x| ?[×*]) ?([1-9])\b")
_REMARK = re.compile(r"(.+?)(?: ?[(\[](.*)[)\]]|(?: ?:| [-–—]) (.+))")
_BETWEEN = re.compile(r"(?:,| and | [&+] )(?![^(\[]*[)\]])")
_FIGURE = re.compile(r"([-+]?) ?([0-9]+)(?:[.,]00?)?")


def _parsed(play: Play, field: str, text: str) -> object:
    """None for what the field cannot hold."""
    with suppress(Refusal):
        return play.game.fields[field].kind.parse(play, text)
    return None


def _and_remark(text: str) -> tuple[str, str]:
    """Part `Kindler (Fire)` or `Terrain Adept: Forest`."""
    match = _REMARK.fullmatch(text)
    return (match[1], match[2] or match[3] or "") if match else (text, "")


def _core(name: str) -> str:
    return re.sub("^poke(mon)?|(path|type|region)$", "", fold(name)).replace("sinnoh", "sinnoan")


def _name(play: Play, field: str, text: str) -> str | None:
    """Return a name as a line has it, unless it is no name, or only happens to begin one."""
    word, ids = fold(text), [choice.word for choice in play.game.fields[field].kind.choices(play)]
    if not text[:1].isalpha() or word in _MARKS:
        return None
    whole = (*ids, *(TYPES if field == "specializations" else ()))
    if known := next((id for id in whole if _core(text) in (_core(id), id.removesuffix("-trainer"))), None):
        return known
    if len(word) < _SHORTEST and any(fold(id).startswith(word) for id in whole):
        return None
    return text if field == "feats" or _parsed(play, field, text) else None


def _named(play: Play, field: str, text: str) -> Iterator[Doubtful]:
    """One name, with how often it was taken and what is said beside it."""
    counted = _TIMES.search(text) if field in LISTS else None
    times = int(next(filter(None, counted.groups()))) if counted else 1
    said, remark = _and_remark(text.replace(counted[0], "", 1).strip() if counted else text)
    name = _name(play, field, said)
    if name is None:
        yield Doubtful(field, None, text)
        return
    yield from [Doubtful(field, name, text)] * times
    if remark and field == "feats":
        yield from (Doubtful(f"choice.{slug(name)}", pick.strip(), pick) for pick in remark.split(","))
    elif remark and _parsed(play, field, _name(play, field, remark) or remark) != _parsed(play, field, name):
        yield Doubtful("remark", None, remark)


def _figure(text: str) -> int | None:
    """A spreadsheet may show -1 as (1) or 1-."""
    match = _FIGURE.fullmatch(re.sub(r"^\(([0-9.]+)\)$|^([0-9.]+)-$", r"-\1\2", text.translate(DASHES)))
    return int(match[1] + match[2][:9]) if match else None


def _bond(play: Play, text: str) -> str | None:
    """A figure, a mood, or both if they agree. Every row starts from 0."""
    figures = set()
    for part in filter(None, _and_remark(re.sub(r"(?<=[0-9]) ([A-Za-z]+)$", r" (\1)", text))):
        mood = _parsed(play, "bond", part) if part.isalpha() else None
        figures.add(mood.amount if isinstance(mood, Change) else _figure(part))
    known = [figure for figure in figures if figure is not None]
    return str(known[0]) if len(known) == 1 and abs(known[0]) <= _MOST_BOND else None


def read_training(play: Play, meaning: str, cell: str) -> list[Doubtful]:
    field = "origin" if meaning in (REGION, TRAINERS_ORIGIN) else meaning
    if field == "bond":
        return [Doubtful(field, _bond(play, cell), cell)]
    if field in ("path", "origin"):
        return list(_named(play, field, cell))
    if field not in LISTS:
        return [Doubtful(field, cell, cell)]
    names = [name.lstrip("-+*• ").strip() for name in _BETWEEN.split(cell)]
    if len(names) > _MOST_NAMES:
        return [Doubtful(field, None, cell)]
    return [one for name in names if name for one in _named(play, field, name)]


def _is_gms_own(play: Play, meaning: str, cells: Sequence[str]) -> bool:
    """On a scale that runs to 10 or to 255, a 2 is not our 2."""
    if meaning == "bond" and any(abs(_figure(cell) or 0) > _MOST_BOND for cell in cells):
        return True
    return bool(cells) and not any(one.value for cell in cells for one in read_training(play, meaning, cell))


def without_the_gms_own(play: Play, columns: Sequence[Column], filled: Sequence[Sequence[str]]) -> list[Column]:
    """`filled` has each column's values. Of two that mean one thing, the first with any is taken."""
    kept, taken = list(columns), set()
    for index, (column, cells) in enumerate(zip(columns, filled, strict=True)):
        if column.meaning and is_of_training(column.meaning) and cells:
            if column.meaning in taken or _is_gms_own(play, column.meaning, list(dict.fromkeys(cells))):
                kept[index] = replace(column, meaning=None)
            elif column.meaning not in LISTS:
                taken.add(column.meaning)
    return kept
