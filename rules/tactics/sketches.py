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
from rules.game.prospects import ATTACKER, BARE, DEFENDER, SWAYING, Steady, View
from rules.model.state import NO_SHEETS, Combatant, Encounter, Sheets, Status, Table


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
    acting: Sketch
    attacker: Sketch
    defender: Sketch
    bare: Sketch
    is_hurt: bool


def _rough_hp(who: Combatant) -> int | None:
    """It is full for anything over half, else somewhat under half, or nearly spent."""
    hp, most = who.hp, who.max_hp
    if hp is None or most is None or who.fainted:
        return hp
    return most if hp * 2 > most else max(most // 16 if hp * 4 <= most else (most - 1) // 2, 1)


def _sketched(sheets: Sheets) -> Sheets:
    kept = ((slot, cast(Sheet, sheet)) for slot, sheet in sorted(sheets.items()))
    return Sheets({slot: sketch for slot, sheet in kept if sheet.bears_on_odds and (sketch := sheet.sketch())})


def _sketches_to(sheets: Sheets, earlier: Sheets, sketches: Sheets) -> bool:
    """Whether sheets have the sketches that earlier ones had."""
    for slot, sheet in cast("dict[str, Sheet]", sheets).items():
        if sheet.bears_on_odds and sheet is not earlier.get(slot) and sheet.sketch() != sketches.get(slot):
            return False
    return sketches.keys() <= sheets.keys()


def _looks_the_same(who: Combatant, earlier: Combatant, sketch: Combatant) -> bool:
    """From one turn to the next, a row has mostly just lost some HP or PP."""
    return (
        replace(who, hp=earlier.hp, sheets=earlier.sheets) == earlier
        and (who.hp == earlier.hp or _rough_hp(who) == sketch.hp)
        and (who.sheets is earlier.sheets or _sketches_to(who.sheets, earlier.sheets, sketch.sheets))
    )


class Sketchbook:
    """It serves one fight. Game data, house rules and its `backers` are taken not to change meanwhile."""

    def __init__(self, play: Play) -> None:
        self._game, self._data = play.game, play.data
        self._blank = replace(play.table, combatants={}, pc={}, parked={})
        self._sketches: dict[bytes, Sketch] = {}
        self._seen: dict[Sketch, Seen] = {}
        self._latest: dict[int, tuple[Combatant, Seen]] = {}
        self._settings: dict[object, Setting] = {}
        self._latest_field = NO_SHEETS, NO_SHEETS, b""  # An encounter's sheets, their sketches, and those encoded.
        self.backers = self.backers_of(play)  # They are in every setting.
        self.plain = self._setting((), ())  # With no scene, and nobody else.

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

    def weary(self, sketch: Sketch) -> Sketch:
        """Return it with HP for healing to give back."""
        return self._kept(replace(sketch.row, hp=max((sketch.row.max_hp or 0) // 2, 1)))

    def recalling(self, sketch: Sketch, who: Combatant, topic: str, is_its_user: bool) -> Sketch:
        """Return a row's sketch with what a move's `Prospect.recalls` goes by."""
        recalled = self._game.mechanics.recalled(who, topic, is_its_user) if topic else None
        return self._kept(replace(sketch.row, sheets=sketch.row.sheets.holding(recalled))) if recalled else sketch

    def _seen_afresh(self, who: Combatant) -> Seen:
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
            sheets=_sketched(who.sheets),
        )
        now = self._kept(row)
        if now not in self._seen:
            attacker, defender, bare = (self.view(now, view) for view in (ATTACKER, DEFENDER, BARE))
            acting = self.view(now, ATTACKER, with_hp=True)
            self._seen[now] = Seen(now, acting, attacker, defender, bare, is_hurt=row.hp != row.max_hp)
        return self._seen[now]

    def see(self, who: Combatant) -> Seen:
        """One in its ball is seen as it would come out."""
        earlier, seen = self._latest.get(who.key, _UNSEEN)
        if earlier is who and seen:
            return seen
        if not (earlier and seen and _looks_the_same(who, earlier, seen.now.row)):
            seen = self._seen_afresh(who)
        self._latest[who.key] = who, seen
        return seen

    def backers_of(self, play: Play) -> dict[int, Combatant]:
        """Return the rows that others' figures go by, without whatever a fight changes."""
        bare = (self.see(who).bare.row for who in self._game.mechanics.backing(play))
        return {who.key: replace(who, bag={}, place="benched" if who.owner else "out") for who in bare}

    def _setting(self, scene: tuple[str, ...], company: tuple[Sketch, ...]) -> Setting:
        _, sheets, encoded = self._latest_field
        key = scene, encoded, company
        if key not in self._settings:
            encounter = Encounter(1, "", round=1, scene=scene, sheets=sheets)
            rows = self.backers | {one.row.key: one.row for one in company}
            self._settings[key] = Setting(replace(self._blank, encounter=encounter, combatants=rows))
        return self._settings[key]

    def setting(self, play: Play) -> Setting:
        encounter, (earlier, sketches, _) = play.encounter, self._latest_field
        if not _sketches_to(encounter.sheets, earlier, sketches):
            sketches = _sketched(encounter.sheets)
            self._latest_field = encounter.sheets, sketches, msgpack.encode(sketches) if sketches else b""
        swaying = self._game.mechanics.swaying(play)
        company = tuple([self.view(self.see(who).now, SWAYING) for who in swaying]) if swaying else ()
        return self._setting(encounter.scene, company)

    def draft(self, table: Table, dice: Steady | None = None) -> Play:
        """Return one on which to try things out."""
        play = Play(self._game, table, self._data, dice or _MIDDLING)
        play.terse = play.rolls_for_players = True
        return play

    def stage(self, setting: Setting, cast: Iterable[Sketch]) -> Play:
        rows = setting.table.combatants | {one.row.key: one.row for one in cast}
        return self.draft(replace(setting.table, combatants=dict(sorted(rows.items()))))


_MIDDLING = Steady()
_UNSEEN = None, None
