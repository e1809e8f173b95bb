"""Whether a line is a fair use of a row's turn. No such line is refused, so only a trusted player's is ever judged."""

from collections.abc import Callable

from rules.common.dues import fight_dues
from rules.common.turns.owed import acting
from rules.common.turns.spent import forget_spent, spent
from rules.game.play import Play
from rules.model.state import Combatant

_Spent = set[tuple[int, str]]


def _spent_by(play: Play, team: list[Combatant]) -> _Spent:
    return {(who.key, name) for who in team if play.table.get(who.key) for name in spent(play, who)}


def _can_command(play: Play, trainer: Combatant, whole_turn: _Spent) -> bool:
    mechanics = play.game.mechanics
    busy = {key for key, name in whole_turn if name in mechanics.turn_actions[:1]}
    commanded = len(busy - {trainer.key})
    return mechanics.commands is None or commanded <= (0 if trainer.key in busy else mechanics.commands)


def takes_what_is_unspent(play: Play, who: Combatant, trial: Callable[[], object]) -> bool:
    """`trial` plays the line on this draft, which is then of no further use."""
    trainer = play.table.get(who.owner) or who
    team = [trainer, *play.table.team(trainer)]
    is_held_up = any(due.blocks or (due.compels and due.who in team) for due in fight_dues(play))
    if is_held_up or who.key not in (one.key for one in acting(play.table)):
        return False
    before = _spent_by(play, team)
    for one in team:
        forget_spent(play, one)
    trial()
    taken = _spent_by(play, team)
    is_for_a_turn = bool(taken) and all(name in play.game.mechanics.turn_actions for _, name in taken)
    return is_for_a_turn and not taken & before and _can_command(play, trainer, before | taken)
