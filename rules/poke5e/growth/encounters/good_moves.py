"""The moves that a foe would have taught a Pokémon, to fight this party."""

from collections import Counter
from random import Random

from rules.game.actions import Action
from rules.game.play import Play
from rules.model.state import Combatant
from rules.poke5e.data.lookup import move_of
from rules.poke5e.data.move_record import Move
from rules.poke5e.growth.fields.moves import MOST_KNOWN, learn
from rules.tactics.sides import other_side

_MOST_OPPONENTS = 4
_OF_ONE_TYPE = 2
_ATTACKS = 3


def _worth(action: Action, who: Combatant) -> float:
    """Its damage in a turn. One that costs its user HP, or that needs the right moment, has none."""
    prospect = action.prospect()
    if action.barred or prospect.damage is None or prospect.is_unforeseen:
        return 0
    after = (change.table.combatants[who.key] for change in (prospect.changes() if prospect.changes else ()))
    if any(then.fainted or (then.hp or 0) < (who.hp or 0) for then in after):
        return 0
    return (prospect.damage.mean + min(prospect.own_hp, 0)) / prospect.turns


def _worths(play: Play, who: Combatant, moves: list[Move]) -> Counter[str]:
    trial = play.another(Random(0))
    trial.terse = trial.rolls_for_players = True
    learn(trial, trial.edit(who, place="out", hidden=False), [move.id for move in moves])
    who, worths = trial.now(who), Counter[str]()
    for target in other_side(trial.table, who).standing[:_MOST_OPPONENTS]:
        for ruleset in trial.game.rulesets:
            actions = (one for one in ruleset.actions(trial, who, target) if one.spends)
            worths.update({one.id: round(100 * _worth(one, who)) for one in actions if move_of(trial, one.id) in moves})
    return worths


def _heals_or_afflicts(move: Move) -> bool:
    return move.effect == "healing" or bool(not move.dice and move.phrases and move.phrases.on_failed_save)


def good_moves(play: Play, who: Combatant, drawn: list[Move]) -> list[str]:
    """Its best attacks, of more than one type if it can; then one that heals or gives a status; then the next best."""
    worths, best = _worths(play, who, drawn), list[Move]()
    ranked = sorted(drawn, key=lambda move: (-worths[move.id], move.effect != "damage"))
    for move in ranked:
        if worths[move.id] > 0 and sum(one.type == move.type for one in best) < _OF_ONE_TYPE:
            best.append(move)
    helpful = [move for move in drawn if _heals_or_afflicts(move)][:1]
    wanted = (*(best[:_ATTACKS] or ranked[:1]), *helpful, *best, *ranked)
    return [move.id for move in dict.fromkeys(wanted)][:MOST_KNOWN]
