"""Whether a later line had overwritten all that an older one did, so that taking that back would seem to do nothing."""

from bisect import bisect_left
from collections.abc import Iterator, Sequence
from itertools import starmap, zip_longest
from operator import eq

from msgspec.structs import replace

from rules.common.dues import dues
from rules.game.play import Play
from rules.model.state import NO_SHEETS, Table
from saves.take_back.later import Passage, stays


def _in_view(play: Play, table: Table, keys: Sequence[int]) -> Iterator[object]:
    """Yield what a GM can see of a table, the cheapest first. That leaves out such things as who was hit last."""
    view, game, encounter = Play(play.game, table, play.data), play.game, table.encounter
    rows = [who for who in map(table.get, keys) if who]
    yield [replace(who, sheets=NO_SHEETS) for who in rows]
    yield table.pc, table.parked, table.definitions, table.sheets, encounter.round, encounter.turn, encounter.scene
    for who in rows:
        yield [field.value(who) for field in game.fields.values()]
        yield [ruleset.facts(view, who) for ruleset in game.rulesets]
    yield [ruleset.table_facts(view) for ruleset in game.rulesets]
    yield [due.token for due in dues(view)]


def _look_alike(play: Play, one: Table, other: Table) -> bool:
    one, other = play.game.upgraded(one), play.game.upgraded(other)
    keys = sorted(key for key in {*one.combatants, *other.combatants} if one.get(key) != other.get(key))
    return all(starmap(eq, zip_longest(_in_view(play, one, keys), _in_view(play, other, keys))))


def refuse_if_overwritten(play: Play, own: Passage, passed: Sequence[tuple[Passage, Table]]) -> None:
    """`passed` has each later step, with the table that it now leaves."""

    def is_as_it_was(pair: tuple[Passage, Table]) -> bool:
        return _look_alike(play, pair[0].after, pair[1])

    if passed and is_as_it_was(passed[-1]) and not _look_alike(play, own.before, own.after):
        then, _ = passed[bisect_left(passed, True, hi=len(passed) - 1, key=is_as_it_was)]
        raise stays(own.step, then.step, "overwrote all that it did")
