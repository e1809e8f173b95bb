"""How statuses wear on and run out."""

from collections.abc import Sequence

from msgspec.structs import replace

from rules.common.health.hit_points import damage
from rules.common.health.statuses import drop_statuses, put_status, title
from rules.common.turns.order import turn_of
from rules.common.turns.owed import comes_round
from rules.game.play import Play
from rules.model.state import Combatant, Position, Status, Table


def _expire(play: Play, who: Combatant, status: Status) -> None:
    drop_statuses(play, who, [status.id])
    for ruleset in play.game.rulesets:
        ruleset.on_expire(play, play.now(who), status)


def start_counting(play: Play, who: Combatant) -> None:
    for status in who.statuses:
        if status.fresh:
            put_status(play, who, replace(status, fresh=False))


def tick(play: Play, who: Combatant) -> None:
    for status in who.statuses:
        if status.tick and play.now(who).hp is not None and not play.now(who).fainted:
            damage(play, who, status.tick, direct=True, by=title(play, status))


def count_down(play: Play, who: Combatant) -> None:
    for status in who.statuses:
        if status.rounds == 1 and not status.fresh:
            _expire(play, who, status)
        elif status.rounds and not status.fresh:
            put_status(play, who, replace(status, rounds=status.rounds - 1))


def _last_known_position(table: Table, status: Status) -> Position | None:
    """One who waits in a parked encounter has no place in this order."""
    return None if table.is_parked(status.until) else status.until_position


def _waiting(table: Table) -> list[tuple[Combatant, Status]]:
    return [(who, status) for who in table.combatants.values() for status in who.statuses if status.until]


def expire_until(play: Play, after: Position | None, reached: Position, new_round: bool) -> None:
    """End the statuses that wait for a place which the order has just passed or come to."""
    for who, status in _waiting(play.table):
        last_known = _last_known_position(play.table, status)
        if who.place == "out" and comes_round(play.table, status.until, last_known, reached, new_round):
            _expire(play, who, status)


def remember_positions(play: Play, before: Table, changed: Sequence[int]) -> None:
    """Note where those who have just left the order stood, for the statuses that wait on them."""
    placeless = [(who, status) for who, status in _waiting(play.table) if not turn_of(play.table, status.until)]
    for who, status in placeless:
        if turn := turn_of(before, status.until):
            put_status(play, who, replace(status, until_position=turn.position))
