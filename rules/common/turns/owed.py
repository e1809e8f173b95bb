"""Who is still owed a turn this round, however the order has changed."""

from collections.abc import Iterable

from rules.common.turns.order import Turn, current_turn, each_turn, in_the_order, turn_of, turns
from rules.engine.sheet import Sheet
from rules.game.play import Play
from rules.model.state import WATCHING, Combatant, Position, Table


class RoundSoFar(Sheet, frozen=True):
    """A row is owed a turn if it stands after `reached`. Only those that have moved are listed, so this stays small."""

    slot = "round"
    reached: Position | None = None  # The furthest that the order has come.
    acting: tuple[int, ...] = ()  # Those whose turn has begun and not ended.
    acted: tuple[int, ...] = ()  # Not owed a turn, wherever they now stand.
    owed: tuple[int, ...] = ()  # Owed a turn, wherever they now stand.
    newcomers: tuple[int, ...] = ()  # Judged when the turn passes, so that their initiative can still be typed.

    def owes(self, key: int | None, position: Position) -> bool:
        if self.reached is None or key in self.acted:
            return False
        return key in self.owed or position > self.reached


def round_so_far(table: Table) -> RoundSoFar:
    """Return how far the round has come. Where only the marker was saved, it has come to the marker."""
    stored = RoundSoFar.of(table.encounter)
    if stored.reached is not None or table.encounter.turn is None:
        return stored
    turn = current_turn(table)
    return RoundSoFar(table.encounter.turn_position, tuple(who.key for who in turn.members) if turn else ())


def upcoming(table: Table) -> tuple[Turn | None, bool]:
    """Return the turn that comes next, with only the members who will take it, and whether it is in a new round."""
    so_far = round_so_far(table)
    for turn in each_turn(table, so_far.owes):
        owed = Turn(turn.position, turn.leader, [m for m in turn.members if so_far.owes(m.key, turn.position)])
        if owed.able:
            return owed, False
    return next((turn for turn in each_turn(table) if turn.able), None), True


def acting(table: Table) -> list[Combatant]:
    """Return those who are out and in the middle of their turn, even if they no longer stand together."""
    return in_the_order(table, round_so_far(table).acting)


def comes_round(table: Table, key: int | None, stood: Position | None, reached: Position, new_round: bool) -> bool:
    """Whether the order has just come to a row or gone by it, which happens once a round however the row moves.

    This is for `on_order_passes`. `stood` is where the row was, in case it has left.
    """
    turn = turn_of(table, key)
    position = turn.position if turn else stood
    if position is None:
        return False
    was_owed = round_so_far(table).owes(key, position)
    if new_round:
        return was_owed or position <= reached
    return was_owed and position <= reached


def begin_turn(play: Play, turn: Turn, new_round: bool) -> None:
    members = tuple([who.key for who in turn.members])
    so_far = round_so_far(play.table)
    if new_round or so_far.reached is None:
        RoundSoFar(turn.position, members).put_in_encounter(play)
        return
    later = [key for key in so_far.owed if (theirs := turn_of(play.table, key)) and theirs.position > turn.position]
    RoundSoFar(max(so_far.reached, turn.position), members, so_far.acted, tuple(later)).put_in_encounter(play)


class _Standings:
    """A `RoundSoFar` that is being brought up to date."""

    def __init__(self, so_far: RoundSoFar) -> None:
        self.was = so_far
        self.acting, self.newcomers = list(so_far.acting), set(so_far.newcomers)
        self.is_owed = dict.fromkeys(so_far.owed, True) | dict.fromkeys(so_far.acted, False)

    def fix(self, key: int, position: Position) -> None:
        """Keep the standing that a row has here, wherever it goes next."""
        if key not in self.newcomers:
            self.is_owed.setdefault(key, self.was.owes(key, position))

    def arrive(self, who: Combatant, like: Combatant | None, position: Position) -> None:
        """Give a newcomer the standing of the row whose turn it shares or takes over, if there is one."""
        if like is None or like.key in self.newcomers:
            self.newcomers.add(who.key)
            return
        self.newcomers.discard(who.key)
        self.is_owed[who.key] = self.is_owed.get(like.key, self.was.owes(like.key, position))
        if like.key in self.acting:
            self.acting.append(who.key)

    def join_the_turn(self, turn: Turn) -> None:
        for who in turn.members:
            if who.key in self.newcomers or self.is_owed.get(who.key, self.was.owes(who.key, turn.position)):
                self.newcomers.discard(who.key)
                self.is_owed[who.key] = False
                self.acting.append(who.key)

    def record(self) -> RoundSoFar:
        return RoundSoFar(
            self.was.reached,
            tuple(self.acting),
            acted=tuple(key for key, owed in self.is_owed.items() if not owed),
            owed=tuple(key for key, owed in self.is_owed.items() if owed),
            newcomers=tuple(sorted(self.newcomers)),
        )


def _positions(table: Table) -> dict[int, Position]:
    return {who.key: turn.position for turn in turns(table) for who in turn.members}


def _standing_in_order(who: Combatant | None) -> object:
    return who and (who.place, who.initiative, who.owner, who.arrival, who.has(WATCHING))


def follow_the_order(play: Play, before: Table, changed: Iterable[int]) -> None:
    """Keep everyone's standing as rows move, leave and arrive."""
    old, new = before.encounter, play.encounter
    if old.turn is None or (old.key, old.round, RoundSoFar.of(old)) != (new.key, new.round, RoundSoFar.of(new)):
        return  # No round is going on, or the line itself has moved it on.
    if all(_standing_in_order(before.get(key)) == _standing_in_order(play.table.get(key)) for key in changed):
        return
    standings, stood = _Standings(round_so_far(before)), _positions(before)
    leaders = {turn.position: turn.leader for turn in turns(before)}
    stands = _positions(play.table)
    for key, position in stood.items():
        if stands.get(key) != position:
            standings.fix(key, position)
    for turn in turns(play.table):
        settled = [who for who in turn.members if who.key in stood and who.key not in standings.newcomers]
        for who in turn.members:
            if who not in settled and standings.is_owed.get(who.key) is not False:
                standings.arrive(who, settled[0] if settled else leaders.get(turn.position), turn.position)
    if current := current_turn(play.table):
        standings.join_the_turn(current)
    standings.record().put_in_encounter(play)


def keep_standings(play: Play, rows: Iterable[Combatant]) -> None:
    """Note who among these has had their turn, before they go where this encounter cannot follow them."""
    if play.encounter.turn is None:
        return
    standings = _Standings(round_so_far(play.table))
    for who in rows:
        if turn := turn_of(play.table, who.key):
            standings.fix(who.key, turn.position)
    standings.record().put_in_encounter(play)
