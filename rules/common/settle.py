"""What follows every command: the games react, and the table tidies itself."""

from rules.common.dues import forget_settled
from rules.common.roster.naming import give_letters
from rules.common.turns.order import current_turn
from rules.common.turns.owed import follow_the_order
from rules.common.turns.passing import pass_if_left
from rules.game.play import Play
from rules.model.state import Table


def _changed(before: Table, after: Table) -> list[int]:
    old, new = before.combatants, after.combatants
    if old is new:
        return []
    return [key for key, who in new.items() if old.get(key) is not who] + [key for key in old if key not in new]


def _react(play: Play, before: Table) -> None:
    changed = _changed(before, play.table)
    if changed or (before.encounter.key, before.encounter.scene) != (play.encounter.key, play.encounter.scene):
        follow_the_order(play, before, changed)
        for ruleset in play.game.rulesets:
            ruleset.react(play, before, changed)


def _show_turn(play: Play) -> None:
    """Move the players' marker, unless the turn is one that they must not know of."""
    encounter, turn = play.encounter, current_turn(play.table)
    seen = [who.key for who in (turn.leader, *turn.members) if play.table.is_seen(who)] if turn else [None]
    if seen and (encounter.seen_turn, encounter.seen_round) != (seen[0], encounter.round):
        play.edit_encounter(seen_turn=seen[0], seen_round=encounter.round if turn else encounter.seen_round)


def settle(play: Play, before: Table) -> None:
    _react(play, before)
    reacted = play.table
    if pass_if_left(play):
        _react(play, reacted)
    give_letters(play)
    forget_settled(play)
    _show_turn(play)
