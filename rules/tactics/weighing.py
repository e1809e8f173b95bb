"""Every move that a row could make at some targets, each with its worth."""

from collections.abc import Iterator, Sequence

from msgspec import Struct

from rules.model.state import Combatant
from rules.tactics.aftermath import Aftermath
from rules.tactics.choice import Choice, Gain
from rules.tactics.options import Option
from rules.tactics.sketches import Setting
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

    def at_rival(self, rival: Combatant) -> Iterator[Weighed]:
        book, stakes, who = self.book, self.stakes, self.who
        user, target = book.of(who), book.of(rival)
        options = self._open(book.at(self.setting, user, target), is_aimed=True)
        aftermaths = book.aftermaths(self.setting, user.bare, target.whole, target.whole) if options else {}
        for option in options:
            damage = of_damage(stakes, option, who, rival) if option.mean else 0
            aftermath, turns = aftermaths.get(option.id), option.prospect.turns
            later = of_aftermath(stakes, aftermath, who, who, rival) if aftermath else 0
            if option.prospect.heals:
                continue
            each_time = damage + later if aftermath and aftermath.is_on_the_rival else damage
            gain: Gain = "damage" if damage >= later else "aftermath"
            yield Weighed(option, rival, (damage + later) / turns, each_time / turns, gain)

    def _helping(self, option: Option, friend: Combatant, aftermath: Aftermath | None, rival: Combatant) -> Weighed:
        healed = of_healing(self.stakes, friend, option.prospect.heals)
        later = of_aftermath(self.stakes, aftermath, self.who, friend, rival) if aftermath else 0
        worth = (healed + later) / option.prospect.turns
        heals = healed > later or (aftermath is not None and aftermath.heals > 0)
        return Weighed(option, friend if option.is_aimed else None, worth, worth, "healing" if heals else "aftermath")

    def for_itself(self, rival: Combatant) -> Iterator[Weighed]:
        """`rival` stands for those whom it will go on to fight."""
        book, user = self.book, self.book.of(self.who)
        if options := self._open(book.at(self.setting, user, book.of(rival)), is_aimed=False):
            aftermaths = book.aftermaths(self.setting, user, user, book.of(rival).bare)
            yield from (self._helping(one, self.who, aftermaths.get(one.id), rival) for one in options)

    def can_help(self, rival: Combatant) -> bool:
        options = self.book.at(self.setting, self.book.of(self.who), self.book.of(rival))
        return any(one.aim.side != "opponent" and one.aim.most != 0 and one.spends == self.spends for one in options)

    def for_ally(self, ally: Combatant, rival: Combatant) -> Iterator[Weighed]:
        book, user, friend = self.book, self.book.of(self.who), self.book.of(ally)
        aftermaths = book.aftermaths(self.setting, user.bare, friend, book.of(rival).bare)
        for one in self._open(book.at(self.setting, user.whole, friend), is_aimed=True):
            if one.aim.side != "opponent":
                yield self._helping(one, ally, aftermaths.get(one.id), rival)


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
