"""Every move that a row could make at some targets, each with its worth.

What follows from a move is weighed roughly at first, as it would be between two fresh rows, which is the same all
through a fight. Only the move that is about to be chosen is `checked` against the rows as they are.
"""

from collections.abc import Sequence
from math import inf

from msgspec import Struct

from rules.game.prospects import DEFENDER
from rules.model.state import Combatant
from rules.tactics.aftermath import Aftermath
from rules.tactics.choice import Choice, Gain
from rules.tactics.options import Option, Repertoire
from rules.tactics.sides import Side
from rules.tactics.sketches import Seen, Setting
from rules.tactics.worth import BETTER_THAN_NOTHING, LEAST, Book, Stakes, of_aftermath, of_damage, of_healing

_RARE = 0.25  # A side effect with less chance than this is tried only where it could decide a sharp choice.
_COULD_WIN = 0.6  # That is, on a move with this much of the best one's damage.
_MINOR = 0.25  # A side effect is not checked if it is worth less than this part of its move's damage.
_MOST_WASTED = 1 / 3  # Of healing that is given to one with over half its HP.


class Weighed(Struct, frozen=True):
    option: Option
    target: Combatant | None
    worth: float
    as_another: float  # Its worth as a further target in an area, without what comes of the move only once.
    gain: Gain
    is_rough: bool = False
    rival: Combatant | None = None  # For a move that helps, the one that stands for those still to be fought.


class Scales(Struct, frozen=True):
    """For one row, and one kind of action."""

    book: Book
    setting: Setting
    stakes: Stakes
    own: Side
    other: Side
    who: Combatant
    seen: Seen
    repertoire: Repertoire
    spends: str
    is_chief: bool  # That kind is the chief one.
    is_sharp: bool

    def _attacking(self, options: Sequence[Option], rival: Combatant, closely: bool = False) -> list[Weighed]:
        user, target, weighed = self.stakes.of(self.who), self.stakes.of(rival), []
        contends = _COULD_WIN * max([one.mean for one in options]) if self.is_sharp else inf
        for option in options:
            prospect = option.prospect
            damage = of_damage(option, user, target) / prospect.turns if option.mean else 0
            if prospect.changes and not (prospect.changes_chance < _RARE and 0 < option.mean < contends):
                aftermath, is_rough = self._after_attacking(option, rival, closely)
                later = of_aftermath(aftermath, user, user, target) / prospect.turns if aftermath else 0
                each_time = damage + later if aftermath and aftermath.is_on_the_rival else damage
                gain: Gain = "damage" if damage >= later else "aftermath"
                is_rough = is_rough and abs(later) > _MINOR * damage
                weighed.append(Weighed(option, rival, damage + later, each_time, gain, is_rough))
            else:
                weighed.append(Weighed(option, rival, damage, damage, "damage"))
        return weighed

    def _after_attacking(self, option: Option, rival: Combatant, closely: bool) -> tuple[Aftermath | None, bool]:
        """Return it with whether it is rough. One that does nothing between fresh rows may do something now."""
        if not (closely or option.prospect.recalls):
            aftermath = self.book.of_attack_roughly(option, self.seen, self.book.see(rival))
            if aftermath or option.mean:
                return aftermath, True
        return self.book.of_attack(self.setting, option, self.who, rival), False

    def aimed_at(self, rival: Combatant) -> list[Option]:
        """Return them whether or not they are barred."""
        book, setting = self.book, self.setting
        return [
            book.in_hindsight(setting, one, self.who, rival) if one.prospect.recalls else one
            for one in book.at(setting, self.seen, book.see(rival))
            if one.spends == self.spends
        ]

    def at_rival(self, rival: Combatant) -> list[Weighed]:
        options = [one for one in self.aimed_at(rival) if not (one.is_barred or one.prospect.heals)]
        return self._attacking(options, rival) if options else []

    def as_a_last_resort(self, rival: Combatant) -> list[Weighed]:
        target = self.book.see(rival).defender
        options = self._open(self.book.planned(self.setting, self.seen.attacker, target, others=True))
        return self._attacking(options, rival) if options else []

    def _open(self, options: Sequence[Option]) -> list[Option]:
        return [one for one in options if one.spends == self.spends and not one.is_barred]

    def _healing(self, friend: Combatant, heals: float) -> float:
        """The chief action is not for one with over half its HP, and hardly for less than a round's damage."""
        stake = self.stakes.of(friend)
        if stake.hp > stake.missing and (self.is_chief or stake.missing < (1 - _MOST_WASTED) * heals):
            return 0
        return BETTER_THAN_NOTHING if self.is_chief and heals < stake.takes else of_healing(stake, heals)

    def _after_helping(self, option: Option, friend: Combatant, rival: Combatant, closely: bool) -> Aftermath | None:
        """A trainer's item counts only as medicine."""
        book = self.book
        if not closely:
            return book.of_help_roughly(option, self.seen, book.see(friend), book.see(rival))
        if option.is_feature or not self.who.is_trainer:
            return book.of_help(self.setting, option, self.who, friend, rival)
        aftermath = book.of_help(self.setting, option, self.who, friend, rival) if friend.statuses else None
        return aftermath if aftermath and aftermath.cures else None

    def _to_the_rest(self, option: Option, aftermath: Aftermath, rival: Combatant) -> float:
        """Return the worth of the HP that a change to the field takes from all but its user and that rival."""
        who, stake, worth = self.who, self.stakes.of, 0.0
        rounds = stake(who).rounds
        for one in self.other.standing:
            if one.key != rival.key and (its := self.book.of_help(self.setting, option, who, who, one)):
                worth += min(its.after[rounds].rival_hp, stake(one).hp) * stake(one).price
        for one in self.own.standing:
            if one.key != who.key and (both := self.book.of_help(self.setting, option, who, one, rival)):
                worth += (both.after[rounds].friend_hp - aftermath.after[rounds].friend_hp) * stake(one).price
        return worth

    def _helping(self, option: Option, friend: Combatant, rival: Combatant, closely: bool = False) -> Weighed:
        stake, prospect, healed, later, is_rough = self.stakes.of, option.prospect, 0.0, 0.0, False
        if prospect.heals:
            healed = self._healing(friend, prospect.heals)
        heals = healed > 0
        if prospect.changes:
            closely = closely or self.who.is_trainer or bool(prospect.recalls)
            aftermath = self._after_helping(option, friend, rival, closely)
            if aftermath:
                helped = stake(friend)
                user = helped if friend is self.who else stake(self.who)
                later = of_aftermath(aftermath, user, helped, stake(rival), helped.takes if self.is_chief else 0)
                if closely and aftermath.is_on_the_field and not (option.is_aimed or option.is_feature):
                    later += self._to_the_rest(option, aftermath, rival)
            elif not closely:
                return self._helping(option, friend, rival, True)
            heals, is_rough = healed > later or (aftermath is not None and aftermath.heals > 0), not closely
        worth, target = (healed + later) / prospect.turns, friend if option.is_aimed else None
        return Weighed(option, target, worth, worth, "healing" if heals else "aftermath", is_rough, rival)

    def for_itself(self, rival: Combatant) -> list[Weighed]:
        options = self.repertoire.for_itself
        return [self._helping(one, self.who, rival) for one in options if one.spends == self.spends]

    def for_ally(self, ally: Combatant, rival: Combatant, features: bool = False) -> list[Weighed]:
        """A trainer helps with what is in their bag, or else with their `features`."""
        friend = self.book.view(self.book.see(ally).now, DEFENDER, with_hp=True)
        options = self.book.planned(self.setting, self.seen.attacker, friend, others=self.who.is_trainer)
        return [
            self._helping(one, ally, rival)
            for one in self._open(options)
            if one.is_feature == features and (one.prospect.heals or not ally.fainted)
        ]

    def checked(self, one: Weighed) -> Weighed:
        if not one.is_rough:
            return one
        if one.rival:
            return self._helping(one.option, one.target or self.who, one.rival, True)
        return self._attacking([one.option], one.target or self.who, True)[0]


def held(same: Sequence[Weighed], out: int) -> Sequence[Weighed]:
    """Return those of a move's weighings that one use takes in, from the first. An area holds at most half of `out`."""
    option = same[0].option
    if option.aim.most is not None or option.approach:
        return same[:1]
    others = [one for one in same[1:] if one.target and one.as_another > LEAST and not one.option.approach]
    return [same[0], *others[: min(option.aim.holds, (out + 1) // 2) - bool(same[0].target)]]


def worth_of(held: Sequence[Weighed]) -> float:
    return held[0].worth + sum([one.as_another for one in held[1:]]) if len(held) > 1 else held[0].worth


def choice_of(who: Combatant, held: Sequence[Weighed], because: str = "") -> Choice:
    option, targets = held[0].option, tuple([one.target for one in held if one.target])
    line = option.unaimed.plus(targets) if targets else option.unaimed
    lines = (option.approach, line) if option.approach else (line,)
    return Choice(who, lines, because, option.id, targets, held[0].gain, worth_of(held))
