"""Talents that are spent on a roll once it has been seen. Each comes before that roll, which is then settled again."""

from collections.abc import Callable
from typing import Any

from msgspec.structs import replace

from rules.game.rolls import Edge, Roll, a_further_die
from rules.model.state import Combatant
from rules.poke5e.engine import on
from rules.poke5e.engine.changes.consequences import target_gets
from rules.poke5e.engine.changes.ending import bearing, end
from rules.poke5e.engine.changes.giving import THE_FIGHT
from rules.poke5e.engine.effects.effect import Active, Effect
from rules.poke5e.engine.effects.rule import Consequence, Reaction, Rule
from rules.poke5e.engine.reactions.window import is_offered
from rules.poke5e.engine.records.cast import Cast, Turn
from rules.poke5e.engine.records.d20 import Test
from rules.poke5e.engine.records.modifiers import Cause
from rules.poke5e.engine.records.strike import Outcome, Strike, Use
from rules.poke5e.talents.vocabulary import is_of_its_team
from rules.text.words import counted

About = Callable[[Combatant, Outcome], Combatant | None]
"""Given a talent's holder and what has happened, the row for which it could be spent."""
Rolls = Callable[[Test], object]


def attacks(test: Test) -> bool:
    return test.purpose == "attack"


def saves(test: Test) -> bool:
    return test.purpose in ("save", "death")


def checks(test: Test) -> bool:
    return test.purpose == "check"


def skill_checks(test: Test) -> bool:
    return checks(test) and bool(test.skill)


def rolled_by(*kinds: Rolls, team: bool = True, holder: bool = False) -> About:
    """One of these rolls, by a Pokémon of its holder's `team`, or by its `holder`."""

    def about(who: Combatant, outcome: Outcome) -> Combatant | None:
        test = outcome.cast.test if outcome.cast else None
        if test is None or not any(kind(test) for kind in kinds):
            return None
        return test.who if (team and is_of_its_team(who, test.who)) or (holder and test.who.key == who.key) else None

    return about


def attack_on_its_team(who: Combatant, outcome: Outcome) -> Combatant | None:
    target = outcome.strike.target
    return target if outcome.cast and attacks(outcome.cast.test) and is_of_its_team(who, target) else None


def either(*abouts: About) -> About:
    return lambda who, outcome: next(filter(None, (about(who, outcome) for about in abouts)), None)


def reacting(about: About, helps: Callable[[Outcome], object] = lambda outcome: True) -> Reaction:
    """To a move or to one of its d20s, as `about` has it. It is offered where it `helps`."""
    return Reaction(about, before=True, helps=lambda who, outcome: helps(outcome), to_rolls=True, about=about)


def cast_of(use: Use) -> Cast:
    """The roll that a use answers."""
    cast = use.answering[0].cast
    assert cast
    return cast


def turn(use: Use, again: bool = False, **changes: Any) -> None:
    """`changes` are fields of a `Turn`."""
    use.turns.append(Turn(Cause("own", use.move.id, use.move.name), rerolls=again, **changes))


def die_for(use: Use, sides: int) -> int:
    """It is named for what it answers, since one line can have several of them."""
    answered = use.answering[0]
    roll = answered.cast.test.name if answered.cast else "damage"
    return use.roll(f"{use.move.id} {roll} {answered.strike.target.key}", 1, sides)


def its_die(sides: Callable[[Combatant], int]) -> Callable[[Use], list[Roll]]:
    """For `Rule.rolls`, beside `die_for`."""
    return lambda use: [a_further_die(use.move.name, sides(use.user))]


def has_failed(outcome: Outcome) -> bool:
    return outcome.cast is not None and outcome.cast.passed is False


def is_short_by_at_most(outcome: Outcome, most: int) -> bool:
    return outcome.cast is not None and 0 < outcome.cast.short_by <= most


def adding(about: About, most: Callable[[Combatant], int], is_a_die: bool) -> Rule:
    """Add a die with `most` sides to a roll, or else that much."""

    def add(outcome: Outcome) -> None:
        use = outcome.use
        turn(use, adds=die_for(use, most(use.user)) if is_a_die else most(use.user))

    reaction = replace(reacting(about), helps=lambda who, outcome: is_short_by_at_most(outcome, most(who)))
    return Rule(lands="auto", reaction=reaction, rolls=its_die(most) if is_a_die else None, then=add)


def points_picked(use: Use) -> int:
    return int(use.asked.pick) if use.asked.pick.isdigit() else 0


def _points_needed(outcome: Outcome, is_for_it: bool) -> int:
    """Those that turn a roll for its roller, or else against them. With 0, none would."""
    cast = outcome.cast
    return 0 if cast is None else cast.short_by if is_for_it else cast.over_by


def _is_its_own_roll(use: Use) -> bool:
    return cast_of(use).test.who.key == use.target.key


def points_spent(use: Use) -> int:
    """With no `pick=`, they are the fewest that turn the result."""
    if points_picked(use) or not use.answering:
        return points_picked(use) or 1
    return _points_needed(use.answering[0], _is_its_own_roll(use)) or 1


def paying_points(about: About, most: int, change: Callable[[Use, int], object]) -> Rule:
    """A point moves a roll, or what it needs, by 1, and they must turn it: for the row that it is `about`."""

    def helps(who: Combatant, outcome: Outcome) -> bool:
        row = about(who, outcome)
        assert row
        assert outcome.cast
        return 0 < _points_needed(outcome, outcome.cast.test.who.key == row.key) <= most

    def needs(use: Use) -> str | None:
        needed = _points_needed(use.answering[0], _is_its_own_roll(use)) if use.answering else 0
        if not 0 < needed <= most:
            return f"{use.move.name} cannot turn that roll"
        return f"It takes {counted(needed, 'point')} to turn that roll" if points_spent(use) < needed else None

    return Rule(
        lands="auto",
        reaction=replace(reacting(about), helps=helps),
        needs=needs,
        picks=[str(points) for points in range(1, most + 1)],
        default_pick="",
        then=lambda outcome: change(outcome.use, points_spent(outcome.use)),
    )


def a_second_die_could_turn(outcome: Outcome, edge: Edge) -> bool:
    """One with no DC may have failed. An edge that only cancels the other leaves the first die."""
    cast = outcome.cast
    if cast is None or cast.rolled is None or bool(cast.passed) is not (edge == "disadvantage"):
        return False
    test = cast.test
    if test.passes or test.fails or test.modifiers.of(test.kind, edge or None):
        return False
    return test.check.count == 1 or cast.rolled.faces[:1] != [cast.rolled.natural]


def waiting_advantage(*kinds: Rolls, unless: Callable[[Active], object] = lambda me: False) -> Effect:
    """Advantage on its bearer's next roll of these kinds."""

    def testing(me: Active, test: Test) -> None:
        if any(kind(test) for kind in kinds) and not unless(me):
            test.advantage()

    def attacking(me: Active, strike: Strike) -> None:
        if strike.attack and attacks in kinds and not unless(me) and me.spend(strike):
            strike.advantage()

    def tested(me: Active, test: Test) -> None:
        if any(one.source.id == me.id for one in test.modifiers.of(test.kind, "advantage")):
            end(me, say=False)

    hooks = on.testing(testing) | on.attacking(attacking) | on.tested(tested)
    return Effect(hooks, about="advantage on its next roll", lasts_past_fight=True)


def is_bought_already(use: Use, waiting: Effect) -> str | None:
    """For `needs`. A second would only take the place of the first."""
    is_waiting = not use.answering and bearing(use.battle, use.target, waiting.id)
    return f"{use.target.name} already has {use.move.name} waiting" if is_waiting else None


def buying_an_edge(about: About, edge: Edge, waiting: Effect, needs: Callable[[Use], str | None]) -> Rule:
    """It answers only a roll that it could turn. At any other time it gives `waiting`, a named effect."""

    def open_to_it(who: Combatant, outcome: Outcome) -> Combatant | None:
        row = about(who, outcome)
        return row if row and a_second_die_could_turn(outcome, edge) else None

    def second_die(use: Use) -> list[Roll]:
        """With disadvantage, it is an opponent's."""
        is_its_own = edge == "advantage" and is_offered(use.play, use.user, use.move.id)
        return [a_further_die("Second d20", 20)] if is_its_own else []

    later: Consequence = target_gets(waiting, THE_FIGHT)
    return Rule(
        lands="auto",
        reaction=replace(reacting(open_to_it), anytime=True),
        needs=lambda use: needs(use) or is_bought_already(use, waiting),
        rolls=second_die,
        on_hit=lambda outcome: turn(outcome.use, edge=edge) if outcome.use.answering else later(outcome),
    )
