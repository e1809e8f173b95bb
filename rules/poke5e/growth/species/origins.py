"""Telling what the GM typed from what the data gave, on a row saved before the tracker kept a record of that."""

from msgspec.structs import replace

from rules.common.roster.applying import as_listed
from rules.common.roster.typed import note_typed
from rules.game.play import Play
from rules.model.state import Combatant
from rules.poke5e.sheet import Stats


def _figures(who: Combatant) -> dict[str, object]:
    stats = Stats.of(who)
    figures = {"sr": stats.sr, "ac": stats.ac, "saves": stats.saves, "skills": stats.skills, **stats.scores}
    return {name: value for name, value in figures.items() if value not in (None, ())}


def work_out_typed(play: Play, who: Combatant) -> None:
    """Count as typed each figure that its species does not give. Without the data, that is every figure."""
    stats = Stats.of(who)
    if stats.tracks_typed or who.is_trainer:
        return
    if figures := _figures(who):
        fresh = as_listed(play, who)
        listed, growth = _figures(fresh), Stats.of(fresh).growth
        note_typed(play, who, *(name for name, value in figures.items() if value != listed.get(name)))
        if stats.growth:
            con = growth.con if growth else stats.scores.get("con", 10)
            Stats.edit(play, who, growth=replace(stats.growth, con=con))
    Stats.edit(play, who, tracks_typed=True)
