"""Eating a berry with no line of its own, as a move or an ability has a row do."""

from msgspec.structs import replace

from rules.model.state import Combatant
from rules.poke5e.data.wording import plain_dice
from rules.poke5e.engine.changes.hit_points import heal
from rules.poke5e.engine.changes.items_and_uses import berry_of, drop_item
from rules.poke5e.engine.effects.features import known_item
from rules.poke5e.engine.effects.rule import each
from rules.poke5e.engine.effects.sheets import Memory
from rules.poke5e.engine.records.asked import Asked
from rules.poke5e.engine.records.strike import Outcome, Strike, Use


def eat_berry(cause: Use, eater: Combatant, id: str) -> None:
    """Give a row a berry's effect. Ruling: where that has a choice, it takes the first."""
    battle, known = cause.battle, known_item(cause.play, id)
    eater, rule = battle.play.now(eater), known.feature.use if known.feature else None
    battle.play.announce("{} eats the {}.", eater, known.name)
    if rule is None:
        battle.leave(f"{eater.name} gains the effect of the {known.name}. {known.text}".strip())
        return
    if rule.does == "healing" and isinstance(rule.dice, str):
        count, sides, constant = plain_dice(rule.dice) or (0, 0, 0)
        heal(battle, eater, battle.roll(id, count, sides, eater) + constant, known.name)
    use = replace(cause, user=eater, targets=[eater], concentration=False, rounds=None)
    picks = rule.picks(use) if callable(rule.picks) else rule.picks
    if rule.picks and not picks:
        return
    use.asked = Asked(pick=picks[0] if picks else "")
    for consequence in each(rule.on_hit):
        consequence(Outcome(Strike(use, eater, 0, "auto", "", "", ""), landed=True))


def eat_own_berry(cause: Use) -> None:
    play = cause.play
    user = play.now(cause.user)
    if berry := berry_of(user):
        drop_item(cause.battle, user, berry)
        Memory.tally(play, user, consumed=berry, consumed_round=play.encounter.round)
        eat_berry(cause, user, berry)
