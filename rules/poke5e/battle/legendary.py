"""Legendary options, so many a day. Players never see the count."""

from msgspec.structs import replace

from rules.game.play import Play
from rules.grammar.commands import Field
from rules.grammar.kinds import whole
from rules.model.state import Combatant
from rules.poke5e.effects.changes.giving import THIS_MOVE
from rules.poke5e.effects.effect import Effect
from rules.poke5e.effects.features import Known
from rules.poke5e.effects.records.strike import Outcome
from rules.poke5e.effects.registry import named
from rules.poke5e.effects.rule import Feature, Reaction, Rule, Uses
from rules.poke5e.effects.sheets import Fighter
from rules.poke5e.moves.vocabulary.consequences import target_gets
from rules.poke5e.moves.vocabulary.reactions import when_damaged

DAILY = Uses(lambda who: Fighter.of(who).legendary, "long", "legendary")


def _has_failed_a_save(who: Combatant, outcome: Outcome) -> bool:
    return who.key in outcome.battle.failed_saves


def _failed_save(outcome: Outcome) -> str:
    answered = outcome.use.first_answered
    return answered.battle.failed_saves[outcome.user.key] if answered else ""


def _option(id: str, text: str, rule: Rule) -> Known:
    return Known(id, id.replace("-", " ").title(), text, Feature(use=named(id, rule), uses=DAILY))


_PASSES = Effect(passes_save=True)
_PASSES_BY_HAND = Rule(
    aims="self", time="free", manual=("It passes its last failed save: put right whatever that failure did.",)
)
_HALVES = Effect(defending=lambda me, harm: harm.halve())
LEGENDARY = {
    one.id: one
    for one in (
        _option(
            "legendary-grit",
            "It passes a save that it has just failed.",
            Rule(
                aims="self",
                time="free",
                reaction=Reaction(_has_failed_a_save, before=True, anytime=True, to_hits=True),
                instead=lambda use: None if use.answering else _PASSES_BY_HAND,
                on_hit=target_gets(_PASSES, THIS_MOVE, word=_failed_save),
            ),
        ),
        _option(
            "legendary-resistance",
            "It halves the damage of a move or a hit that has just hurt it.",
            Rule(
                aims="self",
                time="free",
                reaction=replace(when_damaged(before=True), to_hits=True),
                on_hit=target_gets(_HALVES, THIS_MOVE),
            ),
        ),
        _option("legendary-action", "It spends a use on another option.", Rule(aims="self", time="free", story=True)),
    )
}


def _set(play: Play, who: Combatant, count: int | None) -> None:
    Fighter.edit(play, who, legendary=count or 0)


FIELD = Field(
    "legendary",
    "legendary options a day",
    whole(0, 99),
    _set,
    kept=True,
    value=lambda who: Fighter.of(who).legendary or None,
)
