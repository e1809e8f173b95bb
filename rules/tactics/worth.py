"""What things are worth, in one currency: a share of a side's HP, or of the damage that it deals."""

from msgspec import Struct

from rules.game.play import Play
from rules.grammar.calls import Call
from rules.model.state import Combatant, Table
from rules.tactics.aftermath import LONGEST, Aftermath, Aftermaths
from rules.tactics.options import Option
from rules.tactics.sides import Side
from rules.tactics.sketches import Sketch

LEAST = 0.002
"""What is worth less than this does nothing."""
BETTER_THAN_NOTHING = 2 * LEAST
_CROWD = 3  # The most that are counted on to attack one target.
_BY_INSTINCT = 3  # Rounds.
_USUAL_PRICE = 1.5  # Times its share: that of the HP of a side as a whole.
_ALL_ITS_USES = 0.25  # Of one Pokémon's HP: what a fresh team must gain for all that a feature has until a rest.
_OVERKILL = 0.001  # Of two moves that would do as much, the harder blow is chosen.


class Book(Aftermaths):
    """All that has been worked out about one fight."""

    def __init__(self, play: Play) -> None:
        super().__init__(play)
        self.calls: dict[object, Call] = {}
        self._threats: dict[tuple[Sketch, tuple[Sketch, ...]], float] = {}

    def lineup(self, side: Side) -> tuple[Sketch, ...]:
        """Return those of a side who are there to be fought, with nothing on them."""
        return tuple([self.see(who).bare for who in side.standing or side.able])

    def threat(self, who: Sketch, opponents: tuple[Sketch, ...]) -> float:
        """Return the damage that a row deals in a round, on average over its opponents."""
        found = self._threats.get((who, opponents))
        if found is None:
            found = sum(self.rate(self.plain, who, one) for one in opponents) / len(opponents)
            self._threats[who, opponents] = found
        return found


def hp_of(who: Combatant) -> int:
    """It is at least 1. One that the GM has declared fainted may still show more."""
    hp = (who.hp or 0) + who.temp_hp
    return hp if hp > 0 and not who.fainted else 1


def price_of_uses(table: Table, who: Combatant) -> float:
    """In parts of a Pokémon's HP. It falls with a team's HP, so that a fight is not lost with them all unspent."""
    team = table.team(table.get(who.owner) or who) or [who]
    left, most = sum(one.hp or 0 for one in team if not one.fainted), sum(one.max_hp or 0 for one in team)
    return _ALL_ITS_USES * left / (most or 1)


class Stake(Struct, frozen=True):
    """What one row means to the fight."""

    hp: int
    missing: int  # Of its maximum.
    share: float  # Each of its HP's, of its side's.
    faint: float  # What its fainting is worth.
    price: float  # Of each of its HP: its share, and so much of the way to a faint.
    rounds: int  # For how many more it is likely to fight.
    attackers: float = 1  # How many are likely to attack it.
    takes: float = 0  # From those, in a round.


class Stakes:
    """How one side sees the fight."""

    def __init__(self) -> None:
        self._known: dict[int, Stake] = {}

    def of(self, who: Combatant) -> Stake:
        return self._known.get(who.key) or self._known.setdefault(who.key, self._judged(who))

    def _judged(self, who: Combatant) -> Stake:
        raise NotImplementedError


class Blind(Stakes):
    """Instinct sees only what is in front of it. It looks the less far ahead, the more hurt a row is."""

    def __init__(self, user: Combatant) -> None:
        super().__init__()
        self._price = 1 / (user.max_hp or 1)

    def _judged(self, who: Combatant) -> Stake:
        hp, most = hp_of(who), who.max_hp or 1
        rounds = min((_BY_INSTINCT + 1) * hp // most, _BY_INSTINCT)
        return Stake(hp, most - (who.hp or 0), self._price, 0, self._price, rounds)


class _Strength:
    def __init__(self, book: Book, side: Side, against: Side) -> None:
        self.opponents = opponents = book.lineup(against)
        self.threats = threats = {who.key: book.threat(book.see(who).bare, opponents) for who in side.able}
        self.hp, self.threat = sum(map(hp_of, side.able)), sum(threats.values()) or 1
        self.count = len(side.standing) or 1
        self.each_round = sum([threats[who.key] for who in side.standing]) or 1


class Reckoned(Stakes):
    """Half of what a row would still have dealt goes with its HP, and the other half when it faints."""

    def __init__(self, book: Book, own: Side, other: Side) -> None:
        super().__init__()
        self._book, self._own, self._other = book, own, other
        self._strengths: tuple[_Strength, _Strength, float] | None = None

    def _measured(self) -> tuple[_Strength, _Strength, float]:
        """Return its own side's strength and the other's, and the rounds that the fight is likely to last."""
        own, other = _Strength(self._book, self._own, self._other), _Strength(self._book, self._other, self._own)
        self._strengths = own, other, min(own.hp / other.each_round, other.hp / own.each_round, LONGEST)
        return self._strengths

    def _judged(self, who: Combatant) -> Stake:
        own, other, rounds = self._strengths or self._measured()
        if who.key in other.threats:
            side, against, attackers = other, own, float(min(own.count, _CROWD))
        else:
            side, against, attackers = own, other, other.count / own.count
        threat = side.threats.get(who.key, 0)  # A trainer is none.
        if who.fainted:
            threat = self._book.threat(self._book.see(who).bare, side.opponents)
        hp, faint, takes = hp_of(who), threat / side.threat / 2, against.each_round / against.count * attackers
        missing, price = (who.max_hp or 0) - (0 if who.fainted else who.hp or 0), 1 / side.hp + faint / hp
        return Stake(hp, missing, 1 / side.hp, faint, price, int(min(hp / takes, rounds)), attackers, takes)


def of_healing(stake: Stake, amount: float) -> float:
    """It puts off a faint only by what is left of it after a round's damage."""
    healed = max(min(amount, stake.missing), 0)
    return healed * stake.share + stake.faint * max(healed - stake.takes, 0) / (stake.hp + healed)


def of_damage(option: Option, user: Stake, target: Stake) -> float:
    taken, faints = option.against(target.hp)
    worth, own = (taken + _OVERKILL * option.mean) * target.price + faints * target.faint, option.prospect.own_hp
    if own > 0:
        return worth + of_healing(user, own)
    return worth + own * user.price


def of_aftermath(aftermath: Aftermath, user: Stake, friend: Stake, rival: Stake, least_saved: float = 0) -> float:
    """A guard that saves fewer HP than `least_saved` only puts off the end."""
    if aftermath.is_on_the_rival:
        shift = aftermath.after[rival.rounds]
        dealt, spared = shift.dealt * rival.attackers, shift.spared
        price = rival.price
    else:
        shift = aftermath.after[friend.rounds]
        dealt, spared = shift.dealt, shift.spared * friend.attackers
        price = min(rival.price, _USUAL_PRICE * rival.share)  # A boost is for later, when that one may be gone.
    worth, saved = min(dealt + shift.rival_hp, rival.hp) * price, spared + shift.friend_hp
    of_saved = saved * (friend.share + friend.faint / (friend.hp + max(saved, 0)))  # It may faint all the same.
    worth += of_saved if saved >= least_saved else min(of_saved, BETTER_THAN_NOTHING)
    if aftermath.heals:
        worth += of_healing(friend, aftermath.heals)
    return worth - aftermath.fells_user * (user.hp * user.price + user.faint)
