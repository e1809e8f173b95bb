"""The last move and the last hit, kept for as long as each can be answered."""

from collections.abc import Collection, Sequence

from msgspec.structs import replace

from rules.engine.sheet import Sheet
from rules.game.play import Play
from rules.model.state import NO_SHEETS, Combatant, Encounter, Record, Sheets, Table
from rules.poke5e.effects.changes.saves import OwedRolls, owed_rolls
from rules.poke5e.effects.records.asked import Used
from rules.poke5e.effects.records.strike import Use
from rules.poke5e.effects.sheets import Battlefield

RESTORED = (Battlefield.slot, OwedRolls.slot)


class Offer(Record, frozen=True):
    key: int
    id: str
    name: str


class Settled(Record, frozen=True):
    """The last move, with what it changed as that was before."""

    used: Used
    rows: dict[int, Combatant]
    scene: tuple[str, ...] = ()
    sheets: Sheets = NO_SHEETS
    reactions: tuple[Used, ...] = ()
    offers: tuple[Offer, ...] = ()
    retorts: tuple[Used, ...] = ()  # The reactions that came after it, such as Counter.
    provoked_by: "Settled | None" = None  # Where it is itself a retort.


class LastMove(Sheet, frozen=True):
    slot = "5e-last"
    settled: Settled | None = None
    hit: Settled | None = None  # One dealt by hand since. Each can be answered without the other.
    rewound: dict[int, Combatant] = {}  # Until its line is over: the rows that were put back to settle one again.


def _with_its_cause(last: Settled | None) -> list[Settled]:
    if last is None or last.provoked_by is None:
        return [last] if last else []
    first = last.provoked_by
    offers = tuple(one for one in first.offers if one.key != last.used.user.key)
    return [last, replace(first, rows=last.rows | first.rows, offers=offers, retorts=(*first.retorts, last.used))]


def _kept(encounter: Encounter) -> dict[str, Settled]:
    last = LastMove.of(encounter)
    return {name: one for name, one in (("hit", last.hit), ("settled", last.settled)) if one}


def answerable(play: Play) -> list[Settled]:
    """The last hit, the last move and, if that is a retort, the move that provoked it."""
    return [one for last in _kept(play.encounter).values() for one in _with_its_cause(last)]


def forget_last_move(play: Play) -> None:
    if LastMove.slot in play.encounter.sheets:
        LastMove.edit_encounter(play, settled=None, hit=None)


def _involves(last: Settled, keys: Collection[int]) -> bool:
    return any(key in settled.rows for settled in _with_its_cause(last) for key in keys)


def forget_what_involves(play: Play, keys: Collection[int]) -> None:
    for name, last in _kept(play.encounter).items():
        if _involves(last, keys):
            LastMove.edit_encounter(play, **{name: None})


def forget_if_overtaken(play: Play, before: Table, changed: Sequence[int]) -> None:
    """A later line that changes any of its rows ends the chance to react."""
    earlier = _kept(before.encounter)
    for name, last in _kept(play.encounter).items():
        if last == earlier.get(name) and (_involves(last, changed) or before.encounter.scene != play.encounter.scene):
            LastMove.edit_encounter(play, **{name: None})


def as_before_the_move(play: Play, before: Table) -> Table:
    """What a line's changes are to be judged against. Where it settled a move again, that is from before the move."""
    rewound = LastMove.of(play.encounter).rewound
    if not rewound:
        return before
    LastMove.edit_encounter(play, rewound={})
    return replace(before, combatants=before.combatants | rewound)


def keep_what_followed(play: Play, before: Table, made: Table) -> None:
    """Rows that have changed since a line's move was `made`, as an onlooker's may, are put back with the move's own."""
    earlier = _kept(before.encounter)
    for name, last in _kept(play.encounter).items():
        if last != earlier.get(name):
            followed = {key: who for key, who in made.combatants.items() if play.table.get(key) is not who}
            LastMove.edit_encounter(play, **{name: replace(last, rows=followed | last.rows)})


def as_settled(use: Use, used: Used, start: Table) -> Settled:
    table, earlier = use.play.table, OwedRolls.of(start.encounter).queue
    owing = (owed.key for owed in owed_rolls(use.play) if owed not in earlier)
    involved = {use.user.key, *(who.key for who in use.targets), *owing}
    rows = {key: who for key, who in start.combatants.items() if key in involved or table.get(key) is not who}
    sheets = {slot: sheet for slot, sheet in start.encounter.sheets.items() if slot in RESTORED}
    return Settled(used, rows, start.encounter.scene, Sheets(sheets) or NO_SHEETS)
