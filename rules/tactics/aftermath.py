"""What a status, a boost or any other change comes to: the damage that it adds or prevents, round by round.

Two rows are taken through a few rounds with the change and without it. Nobody attacks, but each one's damage is
planned as its turn comes. So all that an effect does, for as long as it lasts, is counted with no rule written twice.
"""

from collections.abc import Iterator, Sequence
from itertools import accumulate, chain

from msgspec import Struct
from msgspec.structs import replace

from rules.common.playing import run_call
from rules.common.turns.passing import end_turn, start_turn
from rules.game.play import Play
from rules.game.prospects import Change, Steady, View
from rules.grammar.proposals import call_for
from rules.model.state import Combatant, Table
from rules.tactics.options import Option, Options, Picked, listed, prospect_for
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


class Aftermath(Struct, frozen=True):
    after: list[Shift]  # On average, by the end of each number of rounds from 0 to LONGEST.
    heals: float  # The friend, at once.
    fells_user: float  # The chance that its user faints by it.
    is_on_the_rival: bool
    is_on_the_field: bool  # As weather is.
    cures: bool  # It rids the friend of a status.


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
    has_dice: bool


class Aftermaths(Options):
    def __init__(self, play: Play) -> None:
        super().__init__(play)
        self._aftermaths: dict[tuple[Setting, Picked, Cast, bool], Aftermath | None] = {}
        self._rough: dict[tuple[Picked, Sketch, Sketch | None, Sketch], Aftermath | None] = {}
        self._usual: dict[tuple[Setting, Cast], list[Round]] = {}

    def _take_turn(self, play: Play, one: Sketch, at: Sketch) -> float:
        """Return the damage that it could deal meanwhile."""
        start_turn(play, [play.now(one.row)])
        if line := play.game.mechanics.rises(play, play.now(one.row)):
            run_call(play, call_for(play, line))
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
            shift = Shift(dealt, -taken).plus(_hp_shift(table, play.table, cast))
            yield Round(shift, self._stands(play, cast), has_dice=bool(play.dice.kept))
            table = play.table
            play = self.draft(table, dice)

    def _usual_rounds(self, start: Play, cast: Cast) -> list[Round]:
        """Nothing in a sketch counts down. So if the first rolls nothing and changes nothing, they are all alike."""
        rounds = self._rounds(start.table, cast)
        first = next(rounds)
        is_steady = not first.has_dice and first.stands == self._stands(start, cast)
        return [first] * len(_LUCK) if is_steady else [first, *rounds]

    def _gains(self, change: Change, cast: Cast, usual: list[Round]) -> list[Shift]:
        """Return what a change brings in each round. What has not ended when the trial does goes on at that rate."""
        gains, mean = [], Shift()
        for changed, plain in zip(self._rounds(change.table, cast), usual, strict=True):
            gains.append(changed.shift.plus(plain.shift, -1))
            mean = mean.plus(gains[-1], 1 / len(usual))
            if len(gains) == change.attacks or changed.stands == plain.stands:
                return gains
        return [*gains, *[mean] * (LONGEST - len(gains))]

    def _tried(self, setting: Setting, cast: Cast, changes: Sequence[Change]) -> Aftermath:
        start = self.stage(setting, (cast.user, cast.friend, cast.rival))
        if (setting, cast) not in self._usual:
            self._usual[setting, cast] = self._usual_rounds(start, cast)
        after, heals, fells_user = [Shift()] * (LONGEST + 1), 0.0, 0.0
        is_on_the_rival = is_on_the_field = False
        for change in changes:
            change = replace(change, table=_with_rows_of(start.table, change.table))
            if change.table.combatants[cast.user.row.key].fainted:
                fells_user += change.chance
                continue
            so_far = _hp_shift(start.table, change.table, cast)
            if so_far.friend_hp > 0 and not change.table.combatants[cast.friend.row.key].temp_hp:
                heals, so_far = heals + change.chance * so_far.friend_hp, Shift(rival_hp=so_far.rival_hp)
            gains = self._gains(change, cast, self._usual[setting, cast])
            totals = list(accumulate(gains, Shift.plus, initial=so_far))
            after = [one.plus(totals[min(rounds, len(gains))], change.chance) for rounds, one in enumerate(after)]
            now, before = self._stands(self.draft(change.table), cast), self._stands(start, cast)
            is_on_the_rival |= now[0] is not before[0]
            is_on_the_field |= now[-1] is not before[-1]
        friend = cast.friend.row
        cures = any(
            len(one.table.combatants.get(friend.key, friend).statuses) < len(friend.statuses) for one in changes
        )
        return Aftermath(after, heals, fells_user, is_on_the_rival, is_on_the_field, cures)

    def _aftermath(self, setting: Setting, picked: Picked, cast: Cast, at_the_rival: bool) -> Aftermath | None:
        key, (id, words) = (setting, picked, cast, at_the_rival), picked
        if key not in self._aftermaths:
            target = cast.rival if at_the_rival or cast.friend is cast.user else cast.friend
            play = self.stage(setting, (cast.user, target))
            lists = (True,) if cast.user.row.is_trainer else (False, True)
            actions = chain.from_iterable(listed(play, cast.user, target, others) for others in lists)
            action = next((one for one in actions if one.id == id), None)
            is_open = action is not None and (action.falls_short or not action.barred)
            words = words if action and action.choices else ()  # A gamble is for the damage alone.
            changes = prospect_for(action, words).changes if action and is_open else None
            found = changes() if changes else ()
            self._aftermaths[key] = self._tried(setting, cast, found) if found else None
        return self._aftermaths[key]

    def of_attack_roughly(self, option: Option, user: Seen, rival: Seen) -> Aftermath | None:
        """With nothing on either, and no scene."""
        key = option.picked, user.bare, None, rival.bare
        if key not in self._rough:
            self._rough[key] = self._aftermath(self.plain, option.picked, Cast(user.bare, user.bare, rival.bare), True)
        return self._rough[key]

    def of_help_roughly(self, option: Option, user: Seen, friend: Seen, rival: Seen) -> Aftermath | None:
        """The same for a move that is for its user or an ally, who is taken to be hurt."""
        key = option.picked, user.bare, friend.bare, rival.bare
        if key not in self._rough:
            helped = self.weary(friend.bare)
            cast = Cast(helped if friend is user else user.bare, helped, rival.bare)
            self._rough[key] = self._aftermath(self.plain, option.picked, cast, False)
        return self._rough[key]

    def _part(self, option: Option, who: Combatant, is_its_user: bool, is_its_target: bool, with_hp: bool) -> Sketch:
        """Of all that is on a row, only what this move has left counts, and its target's statuses."""
        sketch = self.view(self.see(who).now, View(move=option.id, statuses=is_its_target, spent=is_its_user), with_hp)
        return self.recalling(sketch, who, option.prospect.recalls, is_its_user)

    def of_attack(self, setting: Setting, option: Option, user: Combatant, rival: Combatant) -> Aftermath | None:
        own = self._part(option, user, is_its_user=True, is_its_target=False, with_hp=False)
        target = self._part(option, rival, is_its_user=False, is_its_target=True, with_hp=False)
        return self._aftermath(setting, option.picked, Cast(own, own, target), True)

    def of_help(
        self, setting: Setting, option: Option, user: Combatant, friend: Combatant, rival: Combatant
    ) -> Aftermath | None:
        is_own = friend.key == user.key
        helped = self._part(option, friend, is_its_user=is_own, is_its_target=True, with_hp=True)
        own = helped if is_own else self._part(option, user, is_its_user=True, is_its_target=False, with_hp=False)
        return self._aftermath(setting, option.picked, Cast(own, helped, self.see(rival).bare), False)
