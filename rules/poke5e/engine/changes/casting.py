"""The one way in which an attack, a save or a check is rolled. Each is a moment at which a talent can turn it."""

from functools import partial

from msgspec.structs import replace

from rules.engine.needs import Needs
from rules.model.state import Combatant
from rules.poke5e.data.move_record import Move
from rules.poke5e.engine import on
from rules.poke5e.engine.effects.active import heeding
from rules.poke5e.engine.effects.census import any_talents
from rules.poke5e.engine.records.battle import Battle
from rules.poke5e.engine.records.cast import Cast, Turn
from rules.poke5e.engine.records.course import Moment, course_of
from rules.poke5e.engine.records.d20 import Rolled, Test
from rules.poke5e.engine.records.strike import NOBODY, Outcome, Strike, Use

_ROLL = Move("roll", "roll", "", (), 0, "")


def _as_outcomes(battle: Battle, cast: Cast, strike: Strike | None) -> list[Outcome]:
    """Reactions know a roll as what a use did."""
    if strike is None:
        use = Use(battle.play, battle, NOBODY, _ROLL, [cast.test.who], Needs(battle.play), kind="hit")
        strike = Strike(use, cast.test.who, 0, "auto", "", "", "")
    return [Outcome(strike, cast=cast)]


def _apply(turn: Turn, cast: Cast) -> None:
    test = cast.test
    test.modifiers.source = turn.by
    test.add(turn.adds)
    test.take(turn.edge)
    if turn.passes:
        test.pass_at_once()
    if turn.raises and cast.needs is not None:
        cast.needs += turn.raises
        if test.purpose == "attack":
            test.modifiers.add("ac", "add", turn.raises)
    test.modifiers.finish_phase()


def begin_cast(
    battle: Battle, test: Test, needs: int | None, strike: Strike | None = None, source: Combatant | None = None
) -> Cast:
    """Where the line is being played again, this makes whatever was spent on the roll."""
    cast, play = Cast(test, needs, source), battle.play
    if any_talents(play):
        course = course_of(play)
        name = play.dice.new_name(f"d20 {test.name} {(strike.target if strike else test.who).key}")
        cast.turns = tuple(turn for reaction in course.react_at(name) for turn in reaction.turns)
        for turn in cast.turns:
            _apply(turn, cast)
        course.moments.append(Moment(name, play.table, partial(_as_outcomes, battle, cast, strike), is_a_roll=True))
    return cast


def _turned_total(battle: Battle, cast: Cast, finished: int) -> Rolled:
    """A player's finished total hides its die, so a second d20 is set against the whole of it."""
    test = cast.test
    total = finished + sum(turn.adds for turn in cast.turns)
    rolled = Rolled([], 0, total, f"{total} in all")
    if test.check.count > 1 and any(turn.edge for turn in cast.turns):
        (face,) = battle.play.faces(f"{test.name} second", 1, 20, test.who, "dice")
        other = face + test.bonus + sum(term.value for term in test.roll_extras(battle.play))
        if other > total if test.check.keep == "highest" else other < total:
            return Rolled([face], face, other, f"natural {face} for {other}, in place of {total}")
    return rolled


def _turned_roll(battle: Battle, cast: Cast) -> Rolled:
    """Its new d20s come from `dice=`."""
    play, test = battle.play, cast.test
    if any(turn.rerolls for turn in cast.turns):
        return replace(test, name=f"{test.name} again").roll(play, "dice")
    return test.roll(play, "dice" if battle.has_d20(test.name) else "roll")


def roll_cast(battle: Battle, cast: Cast, finished: int | None = None) -> Rolled:
    """Roll it, or take a player's `finished` total, and note whether it passed."""
    play, test = battle.play, cast.test
    if finished is None and (kept := battle.kept.get(f"{test.name} total")):
        (finished,) = kept
    if finished is not None:
        rolled = _turned_total(battle, cast, finished)
    else:
        rolled = _turned_roll(battle, cast) if cast.turns else test.roll(play)
    cast.rolled = rolled
    if cast.needs is not None and test.purpose != "attack":
        cast.passed = bool(test.passes) or (not test.fails and rolled.total >= cast.needs)
    if test.purpose != "attack" and test.who.key:
        on.tested.fire(heeding(battle, play.now(test.who), on.tested), test)
    return rolled
