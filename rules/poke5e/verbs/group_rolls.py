"""A check or a save that several rows make together."""

from collections.abc import Callable

from msgspec import Struct

from rules.common.roster.who import Rows
from rules.dice.checks import percent
from rules.dice.distribution import Distribution, certain, mixture
from rules.engine.needs import Needs
from rules.model.state import Combatant
from rules.poke5e.engine.records.battle import Battle
from rules.poke5e.engine.records.d20 import Test
from rules.poke5e.verbs.orders import is_attempted, odds_of, sort_out_orders
from rules.poke5e.verbs.single_rolls import Given, roll_test
from rules.text.refusal import Refusal
from rules.text.words import counted


class GroupOdds(Struct, frozen=True):
    chance: float | None


class GroupRolled(Struct, frozen=True):
    dice: tuple[int, ...]
    passed: tuple[int, ...] | None  # Row numbers. With no DC, nobody passes or fails.
    success: bool | None


def enough_of(count: int) -> int:
    """A group succeeds if at least half of it passes."""
    return (count + 1) // 2


def _passes(test: Test, dc: int) -> Distribution:
    odds = odds_of(test, dc)
    return mixture([(odds, certain(1)), (1 - odds, certain(0))])


def make_together(
    battle: Battle, rows: Rows, test_for: Callable[[Needs, Combatant], Test], what: str, given: Given
) -> None:
    play, need, dc = battle.play, Needs(battle.play), given.dc
    if given.total is not None:
        raise Refusal("total= is one row's finished roll: name that row alone, or give each natural die with roll=.")
    if len(given.roll) > len(rows):
        raise Refusal(f"That is {counted(len(given.roll), 'face')} for {counted(len(rows), 'row')}: type one for each.")
    tests = [test_for(need, who) for who in sorted(rows, key=lambda who: who.number or 0)]
    need.met()
    sort_out_orders(play, tests)
    for test in tests:
        test.name = f"test {test.who.key}"
        test.as_called(given.mod, given.adv, given.dis)

    enough = enough_of(len(tests))
    odds = None if dc is None else sum((_passes(test, dc) for test in tests), certain(0)).at_least(enough)
    against = "" if odds is None else f": DC {dc}, {enough} must pass, {percent(odds)}"
    play.forecast = f"{what} for {counted(len(tests), 'row')}{against}"
    play.report(GroupOdds(None if odds is None else float(odds)))
    willing = [test for test in tests if is_attempted(play, test)]
    for test, face in zip(tests, given.roll, strict=False):
        test.take_real(play, [face])
    play.chance()

    rolls = [(test.who, *roll_test(play, test, what, dc, "working")) for test in willing]
    faces = tuple(face for _, rolled, _ in rolls for face in rolled.faces)
    totals = (f"{who.name} {rolled.total}{' (fails)' if success is False else ''}" for who, rolled, success in rolls)
    play.say(f"{what}{'' if dc is None else f', DC {dc}'}: {', '.join(totals) or 'nobody tries'}.")
    if dc is None:
        play.report(GroupRolled(faces, None, None))
        return
    passed = tuple(who.number or 0 for who, _, success in rolls if success)
    play.say(f"{len(passed)} of {len(tests)} pass, so the group {'succeeds' if len(passed) >= enough else 'fails'}.")
    play.report(GroupRolled(faces, passed, len(passed) >= enough))
