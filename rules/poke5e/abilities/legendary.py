"""Legendary options, so many a day. Players never see the count."""

from msgspec.structs import replace

from rules.model.state import Combatant
from rules.poke5e.engine import on
from rules.poke5e.engine.changes.consequences import target_gets
from rules.poke5e.engine.changes.giving import THIS_MOVE
from rules.poke5e.engine.effects.effect import Active, Effect
from rules.poke5e.engine.effects.memos import Memo
from rules.poke5e.engine.effects.registry import lent
from rules.poke5e.engine.effects.rule import Reaction, Rule
from rules.poke5e.engine.records.d20 import Test
from rules.poke5e.engine.records.strike import Outcome
from rules.poke5e.vocabulary.reactions import when_damaged


class _FailedSave(Memo, frozen=True):
    roll: str = ""  # The name of its dice.


def _has_failed_a_save(who: Combatant, outcome: Outcome) -> bool:
    return who.key in outcome.battle.failed_saves


def _failed_save(outcome: Outcome) -> _FailedSave:
    answered = outcome.use.first_answered
    return _FailedSave(answered.battle.failed_saves[outcome.user.key] if answered else "")


def _passes_it(me: Active, test: Test) -> None:
    if test.name == me.recall(_FailedSave).roll:
        test.pass_at_once()


_PASSES_BY_HAND = Rule(
    aims="self", time="free", manual=("It passes its last failed save: put right whatever that failure did.",)
)
_GRIT = Rule(
    aims="self",
    time="free",
    reaction=Reaction(_has_failed_a_save, before=True, anytime=True, to_hits=True),
    instead=lambda use: None if use.answering else _PASSES_BY_HAND,
    on_hit=target_gets(Effect(on.testing(_passes_it), remembers=_FailedSave), THIS_MOVE, memo=_failed_save),
)
_RESISTANCE = Rule(
    aims="self",
    time="free",
    reaction=replace(when_damaged(before=True), to_hits=True),
    on_hit=target_gets(Effect(on.defending(lambda me, harm: harm.halve())), THIS_MOVE),
)

lent("legendary-grit", "It passes a save that it has just failed.", _GRIT)
lent("legendary-resistance", "It halves the damage of a move or a hit that has just hurt it.", _RESISTANCE)
lent("legendary-action", "It spends a use on another option.", Rule(aims="self", time="free", story=True))
