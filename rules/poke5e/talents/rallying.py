"""Talents by which a trainer spurs Pokémon on for a round. The effect is the trainer's, so it covers any sent out."""

from collections.abc import Callable

from rules.model.state import Combatant
from rules.poke5e.engine import on
from rules.poke5e.engine.changes.consequences import user_gets
from rules.poke5e.engine.changes.giving import UNTIL_ITS_TURN
from rules.poke5e.engine.effects.effect import Active, Effect
from rules.poke5e.engine.effects.figures import are_allies
from rules.poke5e.engine.effects.memos import Memo
from rules.poke5e.engine.effects.rule import Rule
from rules.poke5e.engine.records.strike import Use
from rules.text.words import signed

_WORDS = {"attack": "to hit", "damage": "damage", "ac": "AC"}


def an_allied_pokemon(me: Active, who: Combatant) -> bool:
    """For `reaches`."""
    return are_allies(me.owner, who) and not who.is_trainer


class _Boost(Memo, frozen=True):
    amount: int = 0
    to: str = ""


def _boost_to(pick: str) -> Callable[[Active], int]:
    def figure(me: Active) -> int:
        boost = me.recall(_Boost)
        return boost.amount if boost.to == _WORDS[pick] else 0

    return figure


_BOOSTED = Effect(
    on.attacking(lambda me, strike: strike.add_damage_as_stab(_boost_to("damage")(me))),
    attack=_boost_to("attack"),
    ac=_boost_to("ac"),
)


def boosting(
    whom: str, reaches: Callable[[Active, Combatant], object], amount: Callable[[Use], int], *picks: str
) -> Rule:
    """Add to the figure that `pick=` names, until its user's next turn starts. `whom` words those that it `reaches`."""

    def boost(use: Use) -> _Boost:
        return _Boost(amount(use), _WORDS.get(use.asked.pick, ""))

    effect = Effect(spreads=_BOOSTED, reaches=reaches, remembers=_Boost, about=f"{{figure}} {{to}} for {whom}")
    return Rule(
        aims="field",
        picks=picks,
        plan=lambda strike: amount(strike.use),  # So that a score which it lacks is asked for.
        then=user_gets(effect, UNTIL_ITS_TURN, memo=lambda outcome: boost(outcome.use)),
        gist=lambda strike: " ".join(filter(None, (signed(amount(strike.use)), boost(strike.use).to, f"for {whom}"))),
    )
