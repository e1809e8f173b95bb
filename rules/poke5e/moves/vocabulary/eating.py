"""Eating a berry as part of a move."""

from msgspec.structs import replace

from rules.model.state import Combatant
from rules.poke5e.effects.changes.hit_points import heal
from rules.poke5e.effects.features import known_item
from rules.poke5e.effects.records.asked import Asked
from rules.poke5e.effects.records.strike import Outcome, Strike
from rules.poke5e.effects.rule import each
from rules.poke5e.moves.wording import plain_dice


def eat_berry(outcome: Outcome, eater: Combatant, id: str) -> None:
    """Give a row a berry's effect. Ruling: where that has a choice, it takes the first."""
    battle, known = outcome.battle, known_item(outcome.use.play, id)
    eater, rule = battle.play.now(eater), known.feature.use if known.feature else None
    battle.play.announce("{} eats the {}.", eater, known.name)
    if rule is None:
        outcome.strike.leave(f"{eater.name} gains the effect of the {known.name}. {known.text}".strip())
        return
    if rule.does == "healing" and isinstance(rule.dice, str):
        count, sides, constant = plain_dice(rule.dice) or (0, 0, 0)
        heal(battle, eater, battle.roll(id, count, sides) + constant, known.name)
    use = replace(outcome.use, user=eater, targets=[eater], concentration=False, rounds=None)
    picks = rule.picks(use) if callable(rule.picks) else rule.picks
    if rule.picks and not picks:
        return
    use.asked = Asked(pick=picks[0] if picks else "")
    for consequence in each(rule.on_hit):
        consequence(Outcome(Strike(use, eater, 0, "auto", "", "", ""), landed=True))
