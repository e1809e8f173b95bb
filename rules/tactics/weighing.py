"""Every move that a row could make at some targets, each with its worth."""

from collections.abc import Sequence

from msgspec import Struct

from rules.game.prospects import DEFENDER
from rules.model.state import Combatant
from rules.tactics.choice import Choice, Gain
from rules.tactics.options import Option
from rules.tactics.sketches import Seen, Setting
from rules.tactics.worth import LEAST, Book, Stakes, of_aftermath, of_damage, of_healing


class Weighed(Struct, frozen=True):
    option: Option
    target: Combatant | None
    worth: float
    as_another: float  # Its worth as a further target in an area, without what comes of the move only once.
    gain: Gain


class Scales(Struct, frozen=True):
    """For one row, and one kind of action."""

    book: Book
    setting: Setting
    stakes: Stakes
    who: Combatant
    spends: str

    def _open(self, options: Sequence[Option], is_aimed: bool) -> list[Option]:
        return [one for one in options if one.spends == self.spends and one.is_aimed is is_aimed and not one.is_barred]

    def _attacking(self, option: Option, user: Seen, rival: Combatant, target: Seen) -> Weighed:
        stakes, who, prospect = self.stakes, self.who, option.prospect
        damage = of_damage(stakes, option, who, rival) / prospect.turns if option.mean else 0
        aftermath = prospect.changes and self.book.of_attack(self.setting, option.id, user, target)
        if not aftermath:
            return Weighed(option, rival, damage, damage, "damage")
        later = of_aftermath(stakes, aftermath, who, who, rival) / prospect.turns
        each_time = damage + later if aftermath.is_on_the_rival else damage
        return Weighed(option, rival, damage + later, each_time, "damage" if damage >= later else "aftermath")

    def at_rival(self, rival: Combatant) -> list[Weighed]:
        user, target = self.book.see(self.who), self.book.see(rival)
        options = self._open(self.book.at(self.setting, user, target), is_aimed=True)
        return [self._attacking(one, user, rival, target) for one in options if not one.prospect.heals]

    def as_a_last_resort(self, rival: Combatant) -> list[Weighed]:
        user, target = self.book.see(self.who), self.book.see(rival)
        options = self.book.planned(self.setting, user.attacker, target.defender, others=True)
        return [self._attacking(one, user, rival, target) for one in self._open(options, is_aimed=True)]

    def _helping(self, option: Option, friend: Combatant, rival: Combatant) -> Weighed:
        book, prospect = self.book, option.prospect
        cast = (book.see(who) for who in (self.who, friend, rival))
        aftermath = book.of_help(self.setting, option.id, *cast) if prospect.changes else None
        healed = of_healing(self.stakes, friend, prospect.heals)
        later = of_aftermath(self.stakes, aftermath, self.who, friend, rival) if aftermath else 0
        worth = (healed + later) / prospect.turns
        heals = healed > later or (aftermath is not None and aftermath.heals > 0)
        return Weighed(option, friend if option.is_aimed else None, worth, worth, "healing" if heals else "aftermath")

    def for_itself(self, rival: Combatant) -> list[Weighed]:
        """`rival` stands for those whom it will go on to fight."""
        options = self.book.at(self.setting, self.book.see(self.who), self.book.see(rival))
        return [self._helping(one, self.who, rival) for one in self._open(options, is_aimed=False)]

    def can_help(self, rival: Combatant) -> bool:
        options = self.book.at(self.setting, self.book.see(self.who), self.book.see(rival))
        return any(one.aim.side != "opponent" and one.aim.most != 0 and one.spends == self.spends for one in options)

    def for_ally(self, ally: Combatant, rival: Combatant) -> list[Weighed]:
        """A trainer helps with what is in their bag."""
        book, user = self.book, self.book.see(self.who).attacker
        friend = book.view(book.see(ally).now, DEFENDER, with_hp=True)
        options = self._open(book.planned(self.setting, user, friend, others=self.who.is_trainer), is_aimed=True)
        return [self._helping(one, ally, rival) for one in options]


def with_all_targets(who: Combatant, same: Sequence[Weighed], out: int, because: str = "") -> Choice:
    """Make a choice of one move's weighings, the chief one first. An area holds at most half of the `out`."""
    first, *others = same
    option, targets, worth = first.option, [first.target] if first.target else [], first.worth
    if option.aim.most is None and not option.approach:
        room = min(option.aim.holds, (out + 1) // 2) - len(targets)
        held = [one for one in others if one.as_another > LEAST and not one.option.approach][:room]
        targets += [one.target for one in held if one.target]
        worth += sum(one.as_another for one in held)
    line = option.unaimed.plus(targets) if targets else option.unaimed
    lines = (option.approach, line) if option.approach else (line,)
    return Choice(who, lines, because, option.id, tuple(targets), first.gain, worth)
