"""Progress clocks. They belong to the campaign, and stay until the GM removes them."""

import re
from collections.abc import Iterator, Mapping, Sequence
from typing import Annotated, Any, Literal

from msgspec import Meta
from msgspec.structs import replace

from rules.engine.sheet import Sheet
from rules.game.display import Banner
from rules.game.play import Play
from rules.game.ruleset import Ruleset
from rules.grammar.commands import command, flag, optional, required
from rules.grammar.kinds import NAME, Change, Choice, Kind, change, whole
from rules.model.state import Record, Table
from rules.text.refusal import Refusal
from rules.text.words import Unknown, brief, choose, fold, matching, quoted

MOST_CLOCKS = 20
MOST_SEGMENTS = 99
_SETTING = re.compile(r"[+-]?[0-9]+(/[0-9]*)?|none", re.IGNORECASE)
Setting = tuple[int, int] | Change | Literal["none"]


class Clock(Record, frozen=True):
    id: str
    name: str
    size: Annotated[int, Meta(ge=1, le=MOST_SEGMENTS)]
    encounter: int  # The one in which it was made.
    filled: Annotated[int, Meta(ge=0, le=MOST_SEGMENTS)] = 0
    hidden: bool = False
    waiting: bool = False  # A prep file made it for that encounter, which has not been opened since.


class Clocks(Sheet, frozen=True):
    slot = "clocks"
    clocks: tuple[Clock, ...] = ()


def _running(play: Play) -> list[Clock]:
    return [one for one in Clocks.of(play.table).clocks if not one.waiting]


def _store(play: Play, new: Clock) -> None:
    by_id = {one.id: one for one in (*Clocks.of(play.table).clocks, new)}
    Clocks.edit_table(play, clocks=tuple(by_id.values()))


def _remove(play: Play, old: Clock) -> None:
    Clocks.edit_table(play, clocks=tuple(one for one in Clocks.of(play.table).clocks if one.id != old.id))


def _named(play: Play, name: str) -> Clock | None:
    return next((one for one in _running(play) if fold(one.name) == fold(name)), None)


def _begun_by(play: Play, name: str) -> Clock:
    by_name = {one.name: one for one in _running(play)}
    if not matching(name, by_name):
        fix = f"clock {quoted(name)} 0/4"
        raise Refusal(f"There is no clock {brief(name)}: start one with its size, such as {fix}.", fix)
    return choose(name, by_name, "a clock")


def _sized(play: Play, name: str, filled: int, size: int) -> Clock:
    """Start a clock, or set the one of exactly this name afresh."""
    if old := _named(play, name):
        return replace(old, filled=filled, size=size)
    if len(_running(play)) >= MOST_CLOCKS:
        raise Refusal(f"The limit is {MOST_CLOCKS} clocks: remove one first, with clock NAME none.")
    return Clock(f"{play.encounter.key}-{fold(name)}", name, size, play.encounter.key, filled)


def _moved(play: Play, old: Clock, steps: Change) -> Clock:
    wanted = steps.of(old.filled)
    if wanted > old.size and not steps.relative:
        raise Refusal(f"The clock {old.name} has {old.size} segments: type fewer, or a new size as N/SIZE.")
    filled = max(0, min(wanted, old.size))
    return replace(old, filled=filled)


def _read_setting(play: Play, text: str) -> Setting:
    if not _SETTING.fullmatch(text):
        raise Unknown(text, "a clock's setting", hint="type 0/4 to start one, +1 or -1 to move it, or none")
    if text.lower() == "none":
        return "none"
    filled, slash, size = text.partition("/")
    if not slash:
        steps: Change = change(MOST_SEGMENTS).parse(play, text)
        return steps
    segments: int = whole(1, MOST_SEGMENTS).parse(play, size)
    return whole(0, segments).parse(play, filled), segments


def _name_span(play: Play, words: Sequence[str]) -> int:
    """The name is all that comes before the setting."""
    return len(words) - 1 if len(words) > 1 and _SETTING.fullmatch(words[-1]) else len(words)


def _name_choices(play: Play) -> Iterator[Choice]:
    return (Choice(quoted(one.name), f"{one.filled}/{one.size}") for one in _running(play))


def _told(one: Clock) -> str:
    text = f"The clock {one.name} is at {one.filled}/{one.size}"
    if one.filled == one.size:
        text += ", full"
    return f"{text}, hidden from the players." if one.hidden else f"{text}."


@command(
    "clock",
    "Start a progress clock as 0/4, move it by +N or -N, or remove it with none",
    "clock alarm 0/4",
    required("name", Kind("NAME", NAME.parse, _name_choices, _name_span)),
    optional("setting", Kind("N/SIZE|+N|-N|none", _read_setting, lambda play: map(Choice, ("+1", "-1", "none")))),
    flag("hidden"),
    flag("shown"),
)
def clock(
    play: Play, name: str, setting: Setting | None = None, hidden: bool | None = None, shown: bool | None = None
) -> None:
    if hidden is not None and shown is not None:
        raise Refusal("A clock is hidden or shown: leave out one.")
    if shown is not None:
        hidden = not shown
    one = _sized(play, name, *setting) if isinstance(setting, tuple) else _begun_by(play, name)
    if setting is None and hidden is None:
        raise Refusal(f"{_told(one).rstrip('.')}: add +N, -N, none, hidden or shown.")
    if setting == "none":
        _remove(play, one)
        play.say(f"The clock {one.name} is removed.")
        return
    if isinstance(setting, Change):
        one = _moved(play, one, setting)
    if hidden is not None:
        one = replace(one, hidden=hidden)
    _store(play, one)
    play.say(_told(one))  # Players get only the clock itself, so that hiding it leaves no trace in their log.


def hold_prepared(play: Play, before: Table) -> None:
    """Let each clock that a prep file has made since `before`, for an encounter that it then parked, wait there.

    One made in the encounter that was already open is the campaign's at once.
    """
    if play.table.sheets.get(Clocks.slot) != before.sheets.get(Clocks.slot):
        older = {one.id for one in Clocks.of(before).clocks}
        for one in _running(play):
            if one.id not in older and one.encounter != before.encounter.key and one.encounter in play.table.parked:
                _store(play, replace(one, waiting=True))


def _start_prepared(play: Play, before: Table, changed: Sequence[int]) -> None:
    """An encounter's prepared clocks start when it is opened, in place of any with their names."""
    if before.encounter.key == play.encounter.key:
        return
    for one in Clocks.of(play.table).clocks:
        if one.waiting and one.encounter == play.encounter.key:
            if old := _named(play, one.name):
                _remove(play, old)
                play.say(f"This encounter's clock {one.name} replaces the one at {old.filled}/{old.size}.")
            _store(play, replace(one, waiting=False))


def _banners(play: Play) -> Iterator[Banner]:
    for one in _running(play):
        yield Banner(one.name, "bad" if one.filled == one.size else "", not one.hidden, one.filled, one.size)


def _facts(play: Play) -> Mapping[str, Any]:
    return {"clocks": {c.name: {"filled": c.filled, "size": c.size, "hidden": c.hidden} for c in _running(play)}}


CLOCKS = Ruleset(sheets=(Clocks,), commands=(clock,), on_shift=_start_prepared, banners=_banners, table_facts=_facts)
