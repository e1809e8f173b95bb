"""What a status, a boost or any other change comes to: the damage that it adds or prevents, round by round.

Two rows are taken through a few rounds with the change and without it. Nobody attacks, but each one's damage is
planned as its turn comes. So all that an effect does, for as long as it lasts, is counted with no rule written twice.
"""

from collections.abc import Iterator, Sequence
from itertools import chain

from msgspec import Struct
from msgspec.structs import replace

from rules.common.turns.passing import end_turn, start_turn
from rules.game.play import Play
from rules.game.prospects import Change, Steady, View
from rules.model.state import Table
from rules.tactics.options import Options, listed
from rules.tactics.sketches import Seen, Setting, Sketch

_LUCK = (0.48, 0.73, 0.23, 0.88)  # How the dice fall in each round that is tried: middling, good, poor and very good.
LONGEST = 10  # Rounds that are counted.


class Shift(Struct, frozen=True):
    """Each figure is in HP, and is a gain for the friend's side."""

    dealt: float = 0  # More that the friend deals the rival.
    spared: float = 0  # Less that the rival deals the friend.
    friend_hp: float = 0
    rival_hp: float = 0  # Lost.

    def plus(self, other: "Shift", times: float = 1) -> "Shift":
        return Shift(
            self.dealt + times * other.dealt,
            self.spared + times * other.spared,
            self.friend_hp + times * other.friend_hp,
            self.rival_hp + times * other.rival_hp,
        )


_NO_SHIFT = Shift()


class Aftermath(Struct, frozen=True):
    after: list[Shift]  # On average, by the end of each number of rounds from 0 to LONGEST.
    heals: float  # The friend, at once.
    fells_user: float  # The chance that its user faints by it.
    is_on_the_rival: bool


class Cast(Struct, frozen=True):
    user: Sketch
    friend: Sketch  # The user, unless the action is for an ally.
    rival: Sketch


def _hp(table: Table, one: Sketch) -> int:
    who = table.combatants[one.row.key]
    return 0 if who.fainted or who.place != "out" else (who.hp or 0) + who.temp_hp


def _hp_shift(before: Table, after: Table, cast: Cast) -> Shift:
    friends = sum(_hp(after, one) - _hp(before, one) for one in {cast.user, cast.friend})
    return Shift(friend_hp=friends, rival_hp=_hp(before, cast.rival) - _hp(after, cast.rival))


def _with_rows_of(start: Table, table: Table) -> Table:
    return replace(table, combatants=start.combatants | table.combatants)


class Round(Struct, frozen=True):
    shift: Shift
    stands: object  # How things are as it ends.


class Aftermaths(Options):
    def __init__(self, play: Play) -> None:
        super().__init__(play)
        self._aftermaths: dict[tuple[Setting, str, Cast, bool], Aftermath | None] = {}
        self._usual: dict[tuple[Setting, Cast], list[Round]] = {}

    def _take_turn(self, play: Play, one: Sketch, at: Sketch) -> float:
        """Return the damage that it could deal meanwhile."""
        start_turn(play, [play.now(one.row)])
        user, target = play.now(one.row), play.now(at.row)
        can_act = not (user.fainted or target.fainted)
        rate = self.rate(self.setting(play), self.see(user).attacker, self.see(target).defender) if can_act else 0
        end_turn(play, [play.now(one.row)])
        return rate

    def _stands(self, play: Play, cast: Cast) -> tuple[object, ...]:
        rows = (self.view(self.see(play.now(one.row)).now, View()) for one in (cast.rival, cast.friend))
        return *rows, self.setting(play)

    def _rounds(self, table: Table, cast: Cast) -> Iterator[Round]:
        """Yield each from the end of the user's turn."""
        dice = Steady()
        play = self.draft(table, dice)
        end_turn(play, [play.now(cast.user.row)])
        for dice.share in _LUCK:
            taken = self._take_turn(play, cast.rival, cast.friend)
            dealt = self._take_turn(play, cast.friend, cast.rival)
            if cast.user is not cast.friend:
                start_turn(play, [play.now(cast.user.row)])
                end_turn(play, [play.now(cast.user.row)])
            yield Round(Shift(dealt, -taken).plus(_hp_shift(table, play.table, cast)), self._stands(play, cast))
            table = play.table
            play = self.draft(table, dice)

    def _gains(self, change: Change, cast: Cast, usual: list[Round]) -> list[Shift]:
        """Return what a change brings in each round. What has not ended when the trial does goes on at that rate."""
        gains, mean = [], Shift()
        for changed, plain in zip(self._rounds(change.table, cast), usual, strict=True):
            gains.append(changed.shift.plus(plain.shift, -1))
            mean = mean.plus(gains[-1], 1 / len(usual))
            if change.is_used_up or changed.stands == plain.stands:
                return gains
        return [*gains, *[mean] * (LONGEST - len(gains))]

    def _tried(self, setting: Setting, cast: Cast, changes: Sequence[Change]) -> Aftermath:
        start = self.stage(setting, (cast.user, cast.friend, cast.rival))
        if (setting, cast) not in self._usual:
            self._usual[setting, cast] = list(self._rounds(start.table, cast))
        after, heals, fells_user, is_on_the_rival = [Shift()] * (LONGEST + 1), 0.0, 0.0, False
        for change in changes:
            change = replace(change, table=_with_rows_of(start.table, change.table))
            if change.table.combatants[cast.user.row.key].fainted:
                fells_user += change.chance
                continue
            so_far = _hp_shift(start.table, change.table, cast)
            if so_far.friend_hp > 0 and not change.table.combatants[cast.friend.row.key].temp_hp:
                heals, so_far = heals + change.chance * so_far.friend_hp, Shift(rival_hp=so_far.rival_hp)
            gains = iter(self._gains(change, cast, self._usual[setting, cast]))
            for rounds in range(LONGEST + 1):
                after[rounds] = after[rounds].plus(so_far, change.chance)
                so_far = so_far.plus(next(gains, _NO_SHIFT))
            is_on_the_rival |= self._stands(self.draft(change.table), cast)[0] is not self._stands(start, cast)[0]
        return Aftermath(after, heals, fells_user, is_on_the_rival)

    def _aftermath(self, setting: Setting, id: str, cast: Cast, at_the_rival: bool) -> Aftermath | None:
        key = setting, id, cast, at_the_rival
        if key not in self._aftermaths:
            target = cast.rival if at_the_rival or cast.friend is cast.user else cast.friend
            play = self.stage(setting, (cast.user, target))
            actions = chain.from_iterable(listed(play, cast.user, target, others) for others in (False, True))
            action = next((one for one in actions if one.id == id), None)
            is_open = action is not None and (action.falls_short or not action.barred)
            changes = action.prospect().changes if action and is_open else None
            found = changes() if changes else ()
            self._aftermaths[key] = self._tried(setting, cast, found) if found else None
        return self._aftermaths[key]

    def of_attack(self, setting: Setting, id: str, user: Seen, rival: Seen) -> Aftermath | None:
        """Of all that is on the two, only what this move has left counts, and its target's statuses."""
        own = self.view(user.now, View(move=id, statuses=False))
        return self._aftermath(setting, id, Cast(own, own, self.view(rival.now, View(move=id))), True)

    def of_help(self, setting: Setting, id: str, user: Seen, friend: Seen, rival: Seen) -> Aftermath | None:
        """The same for a move that is for its user or an ally."""
        helped = self.view(friend.now, View(move=id), with_hp=True)
        own = helped if friend is user else self.view(user.now, View(move=id, statuses=False))
        return self._aftermath(setting, id, Cast(own, helped, rival.bare), False)
