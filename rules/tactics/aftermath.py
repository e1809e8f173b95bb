"""What a status, a boost or any other change comes to: the damage that it adds or prevents, round by round.

Two rows are taken through a few rounds with the change and without it. Nobody attacks, but each one's damage is
planned as its turn comes. So all that an effect does, for as long as it lasts, is counted with no rule written twice.
"""

from msgspec import Struct
from msgspec.structs import replace

from rules.common.turns.passing import end_turn, start_turn
from rules.game.play import Play
from rules.game.prospects import Change, Steady
from rules.model.state import Table
from rules.tactics.options import Options
from rules.tactics.sketches import Setting, Sketch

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


class Aftermaths(Options):
    def __init__(self, play: Play) -> None:
        super().__init__(play)
        self._aftermaths: dict[tuple[Setting, Sketch, Sketch, Sketch], dict[str, Aftermath]] = {}

    def _take_turn(self, play: Play, one: Sketch, at: Sketch) -> float:
        """Return the damage that it could deal meanwhile."""
        start_turn(play, [play.now(one.row)])
        user, target = play.now(one.row), play.now(at.row)
        can_act = not (user.fainted or target.fainted)
        rate = self.rate(self.setting(play), self.draw(user).whole, self.draw(target).whole) if can_act else 0
        end_turn(play, [play.now(one.row)])
        return rate

    def _rounds(self, table: Table, cast: Cast) -> tuple[list[Shift], object]:
        """Return what each round brings, from the end of the user's turn, and how things then stand."""
        dice = Steady()
        play, rounds = self.draft(table, dice), []
        end_turn(play, [play.now(cast.user.row)])
        for dice.share in _LUCK:
            taken = self._take_turn(play, cast.rival, cast.friend)
            dealt = self._take_turn(play, cast.friend, cast.rival)
            if cast.user is not cast.friend:
                start_turn(play, [play.now(cast.user.row)])
                end_turn(play, [play.now(cast.user.row)])
            rounds.append(Shift(dealt, -taken).plus(_hp_shift(table, play.table, cast)))
            table = play.table
            play = self.draft(table, dice)
        return rounds, (self.setting(play), *(self.draw(play.now(one.row)).whole for one in (cast.friend, cast.rival)))

    def _by_round(self, change: Change, cast: Cast, usual: tuple[list[Shift], object]) -> list[Shift]:
        """What has not ended when the trial does goes on at the same rate."""
        rounds, stands = self._rounds(change.table, cast)
        gains = [one.plus(other, -1) for one, other in zip(rounds, usual[0], strict=True)]
        if change.is_used_up:
            return gains[:1]
        mean = Shift()
        for gain in gains if stands != usual[1] else ():
            mean = mean.plus(gain, 1 / len(gains))
        return [*gains, *[mean] * (LONGEST - len(gains))]

    def _aftermath(
        self, start: Table, changes: list[Change], cast: Cast, usual: tuple[list[Shift], object]
    ) -> Aftermath:
        after, heals, fells_user, is_on_the_rival = [Shift()] * (LONGEST + 1), 0.0, 0.0, False
        for change in changes:
            if change.table.combatants[cast.user.row.key].fainted:
                fells_user += change.chance
                continue
            so_far, gains = _hp_shift(start, change.table, cast), iter(self._by_round(change, cast, usual))
            if so_far.friend_hp > 0 and not change.table.combatants[cast.friend.row.key].temp_hp:
                heals, so_far = heals + change.chance * so_far.friend_hp, Shift(rival_hp=so_far.rival_hp)
            for rounds in range(LONGEST + 1):
                after[rounds] = after[rounds].plus(so_far, change.chance)
                so_far = so_far.plus(next(gains, Shift()))
            is_on_the_rival |= self.draw(change.table.combatants[cast.rival.row.key]).whole is not cast.rival.whole
        return Aftermath(after, heals, fells_user, is_on_the_rival)

    def aftermaths(self, setting: Setting, user: Sketch, target: Sketch, rival: Sketch) -> dict[str, Aftermath]:
        """Return by id what comes of a row's actions at a target, which is the rival, an ally, or the row itself."""
        key = setting, user, target, rival
        if key not in self._aftermaths:
            cast, usual, found = Cast(user, user if target is rival else target, rival), None, {}
            start = self.stage(setting, (user, target, rival)).table
            for one in self.at(setting, user, rival if target is user else target):
                is_meant = one.is_aimed != (target is user) and (target is rival or one.aim.side != "opponent")
                if is_meant and not one.is_barred and (changes := one.prospect.changes()):
                    usual = usual or self._rounds(start, cast)
                    with_all = [replace(change, table=_with_rows_of(start, change.table)) for change in changes]
                    found[one.id] = self._aftermath(start, with_all, cast, usual)
            self._aftermaths[key] = found
        return self._aftermaths[key]
