"""Rows reduced to what bears on their odds, so that nothing is planned again until some of that has changed.

Plans are made on a table of sketches and never on the real one. So a plan depends on nothing but what it is kept under,
and a choice is the same whatever has been asked before.
"""

from collections.abc import Iterable
from typing import cast

from msgspec import Struct, msgpack
from msgspec.structs import replace

from rules.engine.sheet import Sheet
from rules.game.play import Play
from rules.game.prospects import Steady
from rules.model.state import Combatant, Encounter, Sheets, Status, Table

_LOW = 4  # At this part of its HP or less, a row is sketched as nearly spent.


class Sketch(Struct, eq=False):
    """Equal sketches are the same object."""

    row: Combatant
    whole: "Sketch"  # The same at full HP.
    bare: "Sketch"  # The same at full HP, and with nothing that passes.


class Setting(Struct, frozen=True, eq=False):
    """The scene, and those whose effects reach other rows. Equal settings are the same object."""

    table: Table


def _sketched(sheets: Sheets, bare: bool = False) -> Sheets:
    return Sheets({slot: kept for slot, sheet in sheets.items() if (kept := cast(Sheet, sheet).sketch(bare))})


def _rough_hp(who: Combatant) -> int | None:
    hp, most = who.hp, who.max_hp
    if hp is None or most is None or hp >= most or who.fainted:
        return hp
    return max(most // (_LOW + 1) if hp * _LOW <= most else (most - 1) // 2, 1)


def _reduced(who: Combatant) -> Combatant:
    """One in its ball is sketched as it would come out."""
    statuses = who.statuses and tuple(Status(one.id, tier=one.tier, tick=one.tick, dc=one.dc) for one in who.statuses)
    return replace(
        who,
        arrival=who.key,
        place="out",
        initiative=None,
        initiative_rolled=False,
        hp=_rough_hp(who),
        temp_hp=min(who.temp_hp, 1),
        statuses=statuses,
        hidden=False,
        sheets=_sketched(who.sheets),
    )


class Sketchbook:
    """It serves one fight. Game data and house rules are taken not to change meanwhile."""

    def __init__(self, play: Play) -> None:
        self._game, self._data = play.game, play.data
        self._blank = replace(play.table, combatants={}, pc={}, parked={})
        self._sketches: dict[bytes, Sketch] = {}
        self._latest: dict[int, tuple[Combatant, Sketch]] = {}
        self._settings: dict[object, Setting] = {}

    def _kept(self, row: Combatant) -> Sketch:
        key = msgpack.encode(row)
        if key not in self._sketches:
            sketch = self._sketches[key] = Sketch(row, cast(Sketch, None), cast(Sketch, None))
            whole = replace(row, hp=row.max_hp, temp_hp=0, fainted=False)
            sketch.whole = self._kept(whole)
            sketch.bare = self._kept(replace(whole, statuses=(), stages={}, sheets=_sketched(row.sheets, bare=True)))
        return self._sketches[key]

    def draw(self, who: Combatant) -> Sketch:
        return self._kept(_reduced(who))

    def of(self, who: Combatant) -> Sketch:
        """The same as `draw`, for a row of the real table, which is asked for again and again."""
        latest = self._latest.get(who.key)
        if latest is None or latest[0] is not who:
            latest = self._latest[who.key] = who, self.draw(who)
        return latest[1]

    def setting(self, play: Play) -> Setting:
        scene, sheets = play.encounter.scene, _sketched(play.encounter.sheets)
        company = tuple(self.of(who).whole for who in self._game.mechanics.swaying(play))
        key = scene, msgpack.encode(sheets), company
        if key not in self._settings:
            encounter = Encounter(1, "", round=1, scene=scene, sheets=sheets)
            rows = {one.row.key: one.row for one in company}
            self._settings[key] = Setting(replace(self._blank, encounter=encounter, combatants=rows))
        return self._settings[key]

    def draft(self, table: Table, dice: Steady | None = None) -> Play:
        """Return one on which to try things out."""
        play = Play(self._game, table, self._data, dice or Steady())
        play.terse = play.rolls_for_players = True
        return play

    def stage(self, setting: Setting, cast: Iterable[Sketch]) -> Play:
        rows = setting.table.combatants | {one.row.key: one.row for one in cast}
        return self.draft(replace(setting.table, combatants=dict(sorted(rows.items()))))
