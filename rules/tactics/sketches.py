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
from rules.game.prospects import ATTACKER, BARE, DEFENDER, Steady, View
from rules.model.state import NO_SHEETS, Combatant, Encounter, Record, Sheets, Status, Table


class Sketch(Struct, eq=False):
    """Equal sketches are the same object."""

    row: Combatant
    views: "dict[tuple[View, bool], Sketch]" = {}


class Setting(Struct, frozen=True, eq=False):
    """The scene, and those whose effects reach other rows. Equal settings are the same object."""

    table: Table


class Seen(Struct, frozen=True, eq=False):
    """The sketches of a row that are asked for on every turn. The last three are at full HP."""

    now: Sketch
    attacker: Sketch
    defender: Sketch
    bare: Sketch
    is_hurt: bool


def _rough_hp(who: Combatant) -> int | None:
    """It is full, somewhat under half, or nearly spent."""
    hp, most = who.hp, who.max_hp
    if hp is None or most is None or hp >= most or who.fainted:
        return hp
    return max(most // 16 if hp * 4 <= most else (most - 1) // 2, 1)


class Sketchbook:
    """It serves one fight. Game data and house rules are taken not to change meanwhile."""

    def __init__(self, play: Play) -> None:
        self._game, self._data = play.game, play.data
        self._blank = replace(play.table, combatants={}, pc={}, parked={})
        self._sketches: dict[bytes, Sketch] = {}
        self._seen: dict[object, Seen] = {}
        self._latest: dict[int, tuple[Combatant, Seen]] = {}
        self._latest_sheets: dict[tuple[int, str], tuple[Record, bytes]] = {}
        self._settings: dict[object, Setting] = {}

    def _kept(self, row: Combatant) -> Sketch:
        key = msgpack.encode(row)
        return self._sketches.get(key) or self._sketches.setdefault(key, Sketch(row))

    def view(self, sketch: Sketch, view: View, with_hp: bool = False) -> Sketch:
        found = sketch.views.get((view, with_hp))
        if found is None:
            row = sketch.row if with_hp else replace(sketch.row, hp=sketch.row.max_hp, temp_hp=0, fainted=False)
            if not view.statuses:
                row = replace(row, statuses=(), stages={})
            found = sketch.views[view, with_hp] = self._kept(self._game.mechanics.narrowed(row, view))
        return found

    def _tokens(self, key: int, sheets: Sheets) -> tuple[bytes, ...]:
        """Return what tells the sketches of some sheets from any others."""
        tokens = []
        for slot, sheet in sheets.items():
            if cast(Sheet, sheet).bears_on_odds:
                latest = self._latest_sheets.get((key, slot))
                if latest is None or latest[0] is not sheet:
                    kept = cast(Sheet, sheet).sketch()
                    latest = self._latest_sheets[key, slot] = sheet, msgpack.encode((slot, kept)) if kept else b""
                if latest[1]:
                    tokens.append(latest[1])
        return tuple(tokens)

    def see(self, who: Combatant) -> Seen:
        """One in its ball is seen as it would come out."""
        latest = self._latest.get(who.key)
        if latest and latest[0] is who:
            return latest[1]
        row = replace(
            who,
            arrival=who.key,
            place="out",
            initiative=None,
            initiative_rolled=False,
            hp=_rough_hp(who),
            temp_hp=min(who.temp_hp, 1),
            statuses=tuple([Status(one.id, tier=one.tier, tick=one.tick, dc=one.dc) for one in who.statuses]),
            hidden=False,
            sheets=NO_SHEETS,
        )
        key = msgpack.encode(row), self._tokens(who.key, who.sheets)
        if key not in self._seen:
            now = self._kept(replace(row, sheets=_sketched(who.sheets)))
            attacker, defender, bare = (self.view(now, view) for view in (ATTACKER, DEFENDER, BARE))
            self._seen[key] = Seen(now, attacker, defender, bare, is_hurt=row.hp != row.max_hp)
        self._latest[who.key] = who, self._seen[key]
        return self._seen[key]

    def setting(self, play: Play) -> Setting:
        scene, sheets = play.encounter.scene, play.encounter.sheets
        company = tuple([self.view(self.see(who).now, View()) for who in self._game.mechanics.swaying(play)])
        key = scene, self._tokens(0, sheets), company
        if key not in self._settings:
            encounter = Encounter(1, "", round=1, scene=scene, sheets=_sketched(sheets))
            rows = {one.row.key: one.row for one in company}
            self._settings[key] = Setting(replace(self._blank, encounter=encounter, combatants=rows))
        return self._settings[key]

    def draft(self, table: Table, dice: Steady | None = None) -> Play:
        """Return one on which to try things out."""
        play = Play(self._game, table, self._data, dice or _MIDDLING)
        play.terse = play.rolls_for_players = True
        return play

    def stage(self, setting: Setting, cast: Iterable[Sketch]) -> Play:
        rows = setting.table.combatants | {one.row.key: one.row for one in cast}
        return self.draft(replace(setting.table, combatants=dict(sorted(rows.items()))))


_MIDDLING = Steady()


def _sketched(sheets: Sheets) -> Sheets:
    kept = ((slot, cast(Sheet, sheet)) for slot, sheet in sorted(sheets.items()))
    return Sheets({slot: sketch for slot, sheet in kept if sheet.bears_on_odds and (sketch := sheet.sketch())})
