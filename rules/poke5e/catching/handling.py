"""The Animal Handling check of a throw, which is cast as any other d20 is."""

from collections.abc import Iterable

from rules.common.health.statuses import predicate
from rules.dice.checks import Breakdown, Term
from rules.engine.needs import Needs
from rules.game.capture import THROW, Attempt, Settled, Throw
from rules.game.play import Play
from rules.model.state import Combatant
from rules.poke5e.engine.changes.casting import begin_cast, roll_cast
from rules.poke5e.engine.effects.figures import ability_check, bare_check, is_
from rules.poke5e.engine.records.battle import battle_of
from rules.poke5e.engine.records.d20 import Test, roll_name
from rules.poke5e.engine.records.modifiers import Cause, Operation
from rules.poke5e.sheet import SKILL_ABILITY, Stats

EASY_TO_CATCH = ("poisoned", "badly-poisoned", "restrained", "asleep", "burned", "confused", "paralyzed", "frozen")
_HANDLING = "handling"


def _openings(play: Play, who: Combatant) -> list[str]:
    """Return the ids of what gives advantage on catching it. A move's hold counts as being restrained."""
    own = [status.id for status in who.statuses if status.id in EASY_TO_CATCH]
    if not own and is_(battle_of(play), who, "restrained"):
        return ["restrained"]
    return own


def _needs_for(need: Needs, who: Combatant, skill: str) -> Needs:
    """With neither a skill's modifier nor its score, it is the modifier that is asked for."""
    stats = Stats.of(who)
    if skill in stats.modifiers or SKILL_ABILITY[skill] in stats.scores:
        return need
    need.gaps.append((who, skill))
    return Needs(need.play)


def skill_modifier(need: Needs, who: Combatant, skill: str) -> int:
    return bare_check(battle_of(need.play), _needs_for(need, who, skill), who, skill).bonus


def _take(test: Test, edge: Operation, names: Iterable[str]) -> None:
    for name in names:
        test.modifiers.add(test.kind, edge, by=Cause("own", name, name))


def handling_check(need: Needs, throw: Throw, terms: Iterable[Term]) -> Test:
    """`terms` are the GM's and the ball's."""
    play, by = need.play, throw.by
    test = ability_check(battle_of(play), _needs_for(need, by, _HANDLING), by, _HANDLING, THROW, at=throw.who)
    for term in terms:
        test.add(term.value, Cause("own", term.label, term.label))
    _take(test, "advantage", (*(id.replace("-", " ") for id in _openings(play, throw.who)), *throw.called_advantage))
    _take(test, "disadvantage", throw.called_disadvantage)
    test.modifiers.finish_phase()
    return test


def _hindered_by(play: Play, by: Combatant, cause: str) -> str:
    """Return "Ann is poisoned", or "Ann has Exhaustion 1"."""
    status = by.status(cause.lower().replace(" ", "-"))
    return f"{by.name} {predicate(play, status) if status else f'has {cause}'}"


def as_an_attempt(play: Play, dc: Breakdown, test: Test, is_known: bool) -> Attempt:
    hindrances = test.modifiers.of(test.kind, "disadvantage")
    return Attempt(
        dc,
        Breakdown("bonus", tuple(test.terms)) if is_known else None,
        advantage=tuple(test.advantages),
        disadvantage=tuple(
            _hindered_by(play, test.who, one.source.name) if one.is_an_effects else one.source.name
            for one in hindrances
        ),
    )


def cast_throw(need: Needs, test: Test, attempt: Attempt, total: int | None) -> Settled:
    """Its first dice are already made. Whatever has been spent on it may add another."""
    assert attempt.target
    battle = battle_of(need.play)
    cast = begin_cast(battle, test, attempt.target.total)
    if cast.turns:
        need.met()
    rolled = roll_cast(battle, cast, total)
    if rolled.faces and (cast.turns or any(one.kind == "talent" for one in test.modifiers.sources())):
        need.play.say(f"{roll_name(_HANDLING)}: {rolled.working}.", topic="working")
    turned = as_an_attempt(need.play, attempt.target, test, not need.gaps)
    return Settled(turned, tuple(rolled.faces), None if total is None else rolled.total)
