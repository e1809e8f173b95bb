"""Abilities that undo a status once a day: as the move that gives it lands, or just after it came some other way."""

from collections.abc import Callable

from msgspec.structs import replace

from rules.common.health.statuses import drop_statuses
from rules.grammar.proposals import propose
from rules.model.state import Combatant
from rules.poke5e.abilities.vocabulary import LONG_REST, guarding, is_hostile
from rules.poke5e.engine import on
from rules.poke5e.engine.changes.consequences import user_gets
from rules.poke5e.engine.changes.giving import THIS_MOVE
from rules.poke5e.engine.changes.items_and_uses import has_use
from rules.poke5e.engine.changes.statuses import inflict
from rules.poke5e.engine.effects.effect import Active, Changes, Effect
from rules.poke5e.engine.effects.memos import Memo
from rules.poke5e.engine.effects.registry import ability
from rules.poke5e.engine.effects.rule import Consequence, Feature, Rule
from rules.poke5e.engine.reactions.offers import is_its_moment
from rules.poke5e.engine.records.d20 import Test
from rules.poke5e.engine.records.strike import Outcome, Use
from rules.poke5e.statuses.transformations import TRANSFORMATIONS


def _suffered(who: Combatant) -> list[str]:
    """Its statuses that it would be rid of, the newest last."""
    return [status.id for status in who.statuses if status.id not in (*TRANSFORMATIONS, "invisible")]


def _has_nothing_to_undo(use: Use) -> str | None:
    return None if _suffered(use.user) else f"There is no move or status that {use.move.name} could answer"


def _undo_the_newest(outcome: Outcome) -> None:
    drop_statuses(outcome.use.play, outcome.user, _suffered(outcome.user)[-1:])


def _remind(case: str, line: str) -> Callable[[Active, Changes], None]:
    """A move's status brings an offer instead."""

    def after_line(me: Active, changes: Changes) -> None:
        gained = any(new.key == me.who.key and set(_suffered(new)) - set(_suffered(old)) for old, new in changes)
        if gained and has_use(me) and not is_its_moment(me):
            typed = f"{propose('use', me.who, me.id)} {line}".strip()
            me.play.say(f"If {case}, {me.who.name}'s {me.name} can answer it: {typed}.", topic="aside")

    return after_line


_AFTERWARDS = Rule(aims="self", time="free", needs=_has_nothing_to_undo, then=_undo_the_newest)


def _shrug(
    happened: Callable[[Outcome], object], then: Consequence, case: str, afterwards: Rule = _AFTERWARDS
) -> Feature:
    use = Rule(
        aims="self",
        time="free",
        reaction=replace(guarding(happened), anytime=True),
        then=then,
        instead=lambda use: None if use.answering else afterwards,
    )
    return Feature(
        effect=Effect(on.after_line(_remind(case, "" if afterwards.aims == "self" else "WHO"))), use=use, uses=LONG_REST
    )


class _Undone(Memo, frozen=True):
    status: str = ""


def _status_given(outcome: Outcome) -> _Undone:
    """The status that the answered move gave."""
    return _Undone(next((status for answered in outcome.use.answering for status in answered.statuses), ""))


def _is_that_status(me: Active, status: str, source: Combatant | None) -> bool:
    return status == me.recall(_Undone).status


def _an_enemy_gives_a_status(outcome: Outcome) -> bool:
    return bool(outcome.statuses) and is_hostile(outcome.strike.user, outcome.strike.target)


_DUSTED = user_gets(Effect(on.refuses_status(_is_that_status), remembers=_Undone), THIS_MOVE, memo=_status_given)
ability("shield-dust", _shrug(_an_enemy_gives_a_status, _DUSTED, "an enemy's move caused that"))


def _fails_against_a_condition(outcome: Outcome) -> bool:
    return outcome.failed_save and bool(outcome.strike.inflicts or outcome.statuses)


def _passes(me: Active, test: Test) -> None:
    if test.purpose == "save" and "concentration" not in test.against:
        test.pass_at_once()


_STEADY = user_gets(Effect(on.testing(_passes)), THIS_MOVE)
ability("steadfast", _shrug(_fails_against_a_condition, _STEADY, "a failed save caused that"))


def _bounce(me: Active, outcome: Outcome) -> None:
    inflict(me.battle, outcome.user, me.recall(_Undone).status, me.who)


def _cannot_bounce(use: Use) -> str | None:
    unnamed = None if len(use.targets) == 1 else f"{use.move.name} needs the attacker to be named"
    return _has_nothing_to_undo(use) or unnamed


def _bounce_afterwards(outcome: Outcome) -> None:
    statuses = _suffered(outcome.user)[-1:]
    _undo_the_newest(outcome)
    for status in statuses:
        inflict(outcome.battle, outcome.target, status, outcome.user)


_BOUNCES = user_gets(
    Effect(on.refuses_status(_is_that_status) | on.struck(_bounce), remembers=_Undone), THIS_MOVE, memo=_status_given
)
_BOUNCES_LATE = Rule(time="free", needs=_cannot_bounce, on_hit=_bounce_afterwards)
ability("magic-bounce", _shrug(lambda outcome: outcome.statuses, _BOUNCES, "an attacker caused that", _BOUNCES_LATE))
