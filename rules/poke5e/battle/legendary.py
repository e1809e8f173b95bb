"""Legendary options, so many a day. Players never see the count."""

from rules.game.play import Play
from rules.grammar.commands import Field
from rules.grammar.kinds import whole
from rules.model.state import Combatant
from rules.poke5e.effects.changes.giving import THIS_MOVE
from rules.poke5e.effects.effect import Active, Effect
from rules.poke5e.effects.features import Known
from rules.poke5e.effects.records.d20 import Test
from rules.poke5e.effects.registry import named
from rules.poke5e.effects.rule import Feature, Rule, Uses
from rules.poke5e.effects.sheets import Fighter
from rules.poke5e.moves.vocabulary.consequences import target_gets
from rules.poke5e.moves.vocabulary.reactions import when_damaged, when_failing_a_save

DAILY = Uses(lambda who: Fighter.of(who).legendary, "long", "legendary")


def _pass(me: Active, test: Test) -> None:
    if test.purpose == "save":
        test.pass_at_once()


def _option(id: str, text: str, rule: Rule) -> Known:
    return Known(id, id.replace("-", " ").title(), text, Feature(use=named(id, rule), uses=DAILY))


_PASSES = Effect(testing=_pass)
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
                reaction=when_failing_a_save(before=True),
                on_hit=target_gets(_PASSES, THIS_MOVE),
            ),
        ),
        _option(
            "legendary-resistance",
            "It halves the damage of a move that has just hurt it.",
            Rule(aims="self", time="free", reaction=when_damaged(before=True), on_hit=target_gets(_HALVES, THIS_MOVE)),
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
