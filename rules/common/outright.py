"""Telling a line that sets figures from one that moves them, by its arguments."""

from collections.abc import Mapping, Sequence
from typing import Any

from rules.game.play import Play
from rules.grammar.commands import Given
from rules.grammar.kinds import Change


def _moves(value: object) -> bool:
    return isinstance(value, Change) and value.relative


def note_settings(play: Play, arguments: Mapping[str, Any]) -> None:
    """`hp=7` and `bag ash poke 7` set a figure, even to what it was; `xp=+200` and `bag ash poke +7` move it."""
    fields: Sequence[Given] = arguments.get("fields", ())
    settings = [one.field.name for one in fields if not _moves(one.value)]
    if settings or any(isinstance(value, Change) and not value.relative for value in arguments.values()):
        play.set_outright()
    rows = arguments.get("who")
    if isinstance(rows, Sequence):
        for who in rows:
            for name in settings:
                play.set_outright(who, name)
