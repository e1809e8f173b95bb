"""What things are worth, in one currency: a share of a side's HP, or of the damage that it deals."""

from typing import Protocol

from rules.game.play import Play
from rules.grammar.calls import Call
from rules.model.state import Combatant
from rules.tactics.aftermath import LONGEST, Aftermath, Aftermaths
from rules.tactics.options import Option
from rules.tactics.sides import Side
from rules.tactics.sketches import Setting, Sketch

LEAST = 0.002
"""What is worth less than this does nothing."""
_CROWD = 3  # The most that are counted on to attack one target.
_BY_INSTINCT = 3  # Rounds.


class Stakes(Protocol):
    """How one side sees the fight."""

    def price(self, who: Combatant) -> float:
        """Of each of a row's HP."""

    def faint(self, who: Combatant) -> float:
        """What its fainting is worth besides."""

    def rounds(self, who: Combatant) -> int:
        """For how many more it is likely to fight."""

    def attackers(self, who: Combatant) -> float:
        """How many are likely to attack it."""


class Blind:
    """Instinct sees only what is in front of it."""

    def __init__(self, user: Combatant) -> None:
        self._price = 1 / (user.max_hp or 1)

    def price(self, who: Combatant) -> float:
        return self._price

    def faint(self, who: Combatant) -> float:
        return 0

    def rounds(self, who: Combatant) -> int:
        return _BY_INSTINCT

    def attackers(self, who: Combatant) -> float:
        return 1


class Book(Aftermaths):
    """All that has been worked out about one fight."""

    def __init__(self, play: Play) -> None:
        super().__init__(play)
        self.calls: dict[object, Call] = {}
        self._threats: dict[tuple[Setting, Sketch, tuple[Sketch, ...]], float] = {}

    def threat(self, setting: Setting, who: Sketch, opponents: tuple[Sketch, ...]) -> float:
        """Return the damage that a row deals in a round, on average over its opponents."""
        key = setting, who, opponents
        if key not in self._threats:
            self._threats[key] = sum(self.rate(setting, who, one) for one in opponents) / len(opponents)
        return self._threats[key]


def hp_of(who: Combatant) -> int:
    return max((who.hp or 0) + who.temp_hp, 1)


class _Strength:
    def __init__(self, book: Book, setting: Setting, side: Side, against: Side) -> None:
        opponents = tuple([book.see(who).bare for who in against.standing or against.able])
        self.threats = {who.key: book.threat(setting, book.see(who).bare, opponents) for who in side.able}
        self.hp, self.threat = sum(map(hp_of, side.able)), sum(self.threats.values()) or 1
        self.count = len(side.standing) or 1
        self.each_round = sum([self.threats[who.key] for who in side.standing]) or 1


class Reckoned:
    """Half of what a row would still have dealt goes with its HP, and the other half when it faints."""

    def __init__(self, book: Book, setting: Setting, own: Side, other: Side) -> None:
        self._own, self._other = _Strength(book, setting, own, other), _Strength(book, setting, other, own)
        self._rounds = min(self._own.hp / self._other.each_round, self._other.hp / self._own.each_round, LONGEST)

    def _side(self, who: Combatant) -> _Strength:
        return self._own if who.key in self._own.threats else self._other

    def price(self, who: Combatant) -> float:
        return 1 / self._side(who).hp + self.faint(who) / hp_of(who)

    def faint(self, who: Combatant) -> float:
        side = self._side(who)
        return side.threats[who.key] / side.threat / 2

    def attackers(self, who: Combatant) -> float:
        if self._side(who) is self._own:
            return self._other.count / self._own.count
        return min(self._own.count, _CROWD)

    def rounds(self, who: Combatant) -> int:
        against = self._other if self._side(who) is self._own else self._own
        lasts = hp_of(who) / (against.each_round / against.count * self.attackers(who))
        return int(min(lasts, self._rounds))


def of_healing(stakes: Stakes, who: Combatant, amount: float) -> float:
    """HP are worth less the more of them a row has."""
    healed, hp = min(amount, (who.max_hp or 0) - (who.hp or 0)), hp_of(who)
    return healed * stakes.price(who) * hp / (hp + healed / 2) if healed > 0 else 0


def of_damage(stakes: Stakes, option: Option, user: Combatant, target: Combatant) -> float:
    taken, faints = option.against(hp_of(target))
    worth, own = taken * stakes.price(target) + faints * stakes.faint(target), option.prospect.own_hp
    if own > 0:
        return worth + of_healing(stakes, user, own)
    return worth + own * stakes.price(user) if own else worth


def of_aftermath(stakes: Stakes, aftermath: Aftermath, user: Combatant, friend: Combatant, rival: Combatant) -> float:
    if aftermath.is_on_the_rival:
        shift = aftermath.after[stakes.rounds(rival)]
        dealt, spared = shift.dealt * stakes.attackers(rival), shift.spared
    else:
        shift = aftermath.after[stakes.rounds(friend)]
        dealt, spared = shift.dealt, shift.spared * stakes.attackers(friend)
    worth = min(dealt + shift.rival_hp, hp_of(rival)) * stakes.price(rival)
    worth += (spared + shift.friend_hp) * stakes.price(friend) + of_healing(stakes, friend, aftermath.heals)
    if aftermath.fells_user:
        worth -= aftermath.fells_user * (hp_of(user) * stakes.price(user) + stakes.faint(user))
    return worth
