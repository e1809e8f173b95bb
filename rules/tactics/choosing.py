"""What those whose turn it is do next."""

from collections.abc import Iterator, Sequence
from itertools import islice

from rules.common.turns.spent import spent, spent_this_round
from rules.game.play import Play
from rules.grammar.proposals import propose
from rules.model.measures import Distance
from rules.model.state import Combatant
from rules.tactics import instinct, sharp, trainers
from rules.tactics.choice import Choice
from rules.tactics.options import Repertoire
from rules.tactics.sides import Side, sides
from rules.tactics.sketches import Setting
from rules.tactics.styles import plays_sharp, style_of
from rules.tactics.weighing import Scales, choice_of
from rules.tactics.worth import Blind, Book, Reckoned

FLEES_AT = 4  # A timid one does, at this part of its HP or less.
_FREE = "free"  # The kind of action that takes none. It comes first, since it is mostly a help to the others.
_A_SQUARE = {"ft": 5, "m": 1}
_NO_MOVES = Repertoire(set(), set(), set(), [])


def _closing_in(play: Play, scales: Scales, rivals: Sequence[Combatant]) -> Iterator[Choice]:
    """A flier that can hurt nobody in this turn comes as near as it can."""
    who, mechanics = scales.who, play.game.mechanics
    gaps = [abs(mechanics.height(play, who) - mechanics.height(play, rival)) for rival in rivals]
    if not all(gaps):
        return
    attacks = [[one for one in scales.aimed_at(rival) if one.mean] for rival in rivals]
    if not all(one.is_barred for options in attacks for one in options):
        return
    for rival, gap, options in zip(rivals, gaps, attacks, strict=True):
        reaches = (one.falls_short for one in options if one.falls_short)
        within = max(reaches, key=lambda reach: reach.metres, default=None)
        while within and within.metres < gap:
            if line := mechanics.approach(play, who, rival, within):
                yield Choice(who, (line,), f"{rival.name} is out of its reach", "closing in")
                return
            within = Distance(within.amount + _A_SQUARE[within.unit], within.unit)


def _as_a_last_resort(scales: Scales, rivals: Sequence[Combatant]) -> Iterator[Choice]:
    """First any move whose result cannot be foreseen, and then Struggle."""
    who, own = scales.who, [one for one in scales.repertoire.for_itself if one.spends == scales.spends]
    for rival in rivals:
        for one in (*scales.aimed_at(rival), *own):
            if one.prospect.is_unforeseen and not (one.mean or one.is_barred):
                line = one.unaimed.plus([rival]) if one.is_aimed else one.unaimed
                yield Choice(who, (line,), "nothing else would do anything", one.id)
    struggles = [one for rival in rivals for one in scales.as_a_last_resort(rival)]
    if scales.is_sharp:
        struggles.sort(key=lambda one: -one.worth)
    has_others = scales.repertoire.spends - {scales.spends, _FREE}
    is_far = any(one.falls_short for rival in rivals for one in scales.aimed_at(rival))
    because = f"none of its moves can do anything{f' with its {scales.spends}' if has_others else ''}"
    because = "its moves cannot reach" if is_far else because
    yield from (choice_of(who, [one], because) for one in struggles)


class _Actor:
    """One whose turn it is, on one table."""

    def __init__(self, book: Book, play: Play, setting: Setting, who: Combatant, own: Side, other: Side) -> None:
        self.book, self.play, self.setting, self.who, self.own, self.other = book, play, setting, who, own, other
        self.spent, self.chief = spent(play, who), play.game.mechanics.turn_actions[0]
        self.repertoire = _NO_MOVES if who.is_trainer else book.repertoire(setting, book.see(who).acting)

    def _scales(self, kind: str, is_sharp: bool) -> Scales:
        book, who = self.book, self.who
        stakes = Reckoned(book, self.own, self.other) if is_sharp else Blind(who)
        seen, is_chief = book.see(who), kind == self.chief
        return Scales(
            book, self.setting, stakes, self.own, self.other, who, seen, self.repertoire, kind, is_chief, is_sharp
        )

    def _is_commanded(self, kind: str) -> bool:
        """Whether its trainer has that action left for it, in a game where commanding takes one."""
        play = self.play
        most, trainer = play.game.mechanics.commands, play.table.get(self.who.owner)
        if most is None or trainer is None or kind == _FREE:
            return True
        team = [one for one in self.own.standing if one.owner == trainer.key]
        commanded = sum(kind in spent_this_round(play, one) for one in team) if len(team) > most else 0
        return commanded < most and kind not in spent_this_round(play, trainer)

    def _is_scared(self) -> bool:
        """Whether it is timid, badly hurt, and able to act."""
        who = self.who
        if who.hp is None or who.hp * FLEES_AT > (who.max_hp or 0) or style_of(self.play.table, who) != "timid":
            return False
        user, rival = self.book.see(who).attacker, self.book.see(self.other.standing[0]).defender
        options = (one for others in (False, True) for one in self.book.planned(self.setting, user, rival, others))
        return bool(self.repertoire.for_itself) or not all(one.is_barred for one in options)

    def moves(self, kind: str) -> Iterator[Choice]:
        play, who = self.play, self.who
        is_sharp = plays_sharp(play.table, who)
        scales = self._scales(kind, is_sharp)
        if is_sharp:
            rivals, chosen = self.other.standing, sharp.choices(play.table, scales, self.own, self.other)
        else:
            quarry = instinct.Quarry(play, who, self.other)
            rivals, chosen = quarry.rivals, instinct.choices(scales, quarry)
        if not scales.is_chief:
            yield from chosen
            return
        if play.game.mechanics.height(play, who) != play.game.mechanics.height(play, rivals[0]):
            yield from _closing_in(play, scales, rivals)
        yield from chosen
        yield from _as_a_last_resort(scales, rivals)

    def _boosting(self) -> Iterator[Choice]:
        """A boost that takes a lesser action comes before the move that it would help."""
        for option in self.repertoire.for_itself:
            kind = option.spends
            if kind in (self.chief, _FREE, *self.spent) or not option.prospect.changes:
                continue
            aftermath = self.book.of_help(self.setting, option, self.who, self.who, self.other.standing[0])
            if aftermath and aftermath.after[1].dealt > 0 and self._is_commanded(kind):
                yield from (one for one in islice(self.moves(kind), 1) if one.action == option.id)

    def as_a_pokemon(self) -> Iterator[Choice]:
        who, has = self.who, self.repertoire.spends
        if who.statuses and (line := self.play.game.mechanics.rises(self.play, who)):
            yield Choice(who, (line,), "it stands up", "standing up")
        if self.chief not in self.spent and self._is_scared():
            yield Choice(who, (propose("flee", [who]),), f"it is timid, and down to {who.hp} of {who.max_hp} HP")
        if _FREE in has and _FREE not in self.spent:
            yield from self.moves(_FREE)
        if len(has) > 1 and self.chief not in self.spent:
            yield from self._boosting()
        for kind in self.play.game.mechanics.turn_actions:
            is_left = kind != _FREE and kind not in self.spent and (kind == self.chief or kind in has)
            if is_left and self._is_commanded(kind):
                yield from self.moves(kind)

    def _helping(self, kind: str, commanded: list[Combatant], features: set[str]) -> list[Choice]:
        """Where commanding takes a trainer's action, whatever else they do with it must be worth more than a move."""
        book, play, trainer = self.book, self.play, self.who
        patients = trainers.ailing(play, trainer) if trainer.bag and kind == self.chief else []
        if not (patients or kind in features):
            return []
        found = trainers.helping(self._scales(kind, True), patients, kind in features)
        if not found or kind == _FREE:
            return found
        actors = (_Actor(book, play, self.setting, who, self.own, self.other) for who in commanded)
        forgone = sum(best.worth for actor in actors if (best := next(actor.moves(kind), None)))
        return [choice for choice in found if choice.worth > forgone]

    def _has_left(self, kind: str, commanded: list[Combatant]) -> bool:
        return kind not in self.spent and not any(kind in spent_this_round(self.play, who) for who in commanded)

    def as_a_trainer(self) -> Iterator[Choice]:
        """Healing that takes a lesser action may spare them the chief one. A boost is for the move that follows it."""
        book, play, trainer, chief = self.book, self.play, self.who, self.chief
        team = [who for who in self.own.standing if who.owner == trainer.key]
        commanded = team if play.game.mechanics.commands else []
        if not (self._has_left(chief, commanded) and plays_sharp(play.table, trainer)):
            return
        if len(team) == 1 and not self.spent:
            yield from trainers.switching(book, play, trainer, team[0])
        features = book.features_spend(trainer, team[0]) if team and trainer.key in book.backers else set()
        kinds = (kind for kind in sorted(features - {chief}) if self._has_left(kind, commanded))
        lesser = [choice for kind in kinds for choice in self._helping(kind, commanded, features)]
        yield from (choice for choice in lesser if choice.gain == "healing")
        yield from self._helping(chief, commanded, features)
        yield from (choice for choice in lesser if choice.gain != "healing")


def choices(book: Book, play: Play, members: Sequence[Combatant]) -> Iterator[Choice]:
    """Yield what they might do next, the first choice first. A later one is for when the rules refuse the earlier."""
    both, setting = sides(play.table), None
    for who in members:
        own, other = both[who.side == "party"], both[who.side != "party"]
        has_means = who.species or who.bag or who.key in book.backers or len(own.able) > len(own.standing)
        if has_means and other.standing and not who.fainted and not play.table.is_hidden(who):
            actor = _Actor(book, play, setting := setting or book.setting(play), who, own, other)
            yield from actor.as_a_trainer() if who.is_trainer else actor.as_a_pokemon()
