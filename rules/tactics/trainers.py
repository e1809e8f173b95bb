"""A trainer sends out Pokémon, switches them, and uses medicine and their own features."""

from collections.abc import Iterator
from operator import attrgetter

from msgspec.structs import replace

from rules.game.play import Play
from rules.game.prospects import SPENT
from rules.grammar.proposals import Proposal, propose
from rules.model.state import Combatant
from rules.tactics.choice import Choice
from rules.tactics.sides import fallen, other_side, own_side, reserves
from rules.tactics.sketches import Sketch
from rules.tactics.trying import tried
from rules.tactics.weighing import Scales, Weighed, choice_of
from rules.tactics.worth import LEAST, Book, hp_of

_WORTH_A_SWITCH = 2.5  # Times the damage of the one that is out.
_LEAST_TAKEN = 1  # In a round, so that one whom nothing can hurt is still judged by what it deals.


def _dealt(book: Book, who: Combatant, rivals: tuple[Sketch, ...]) -> float:
    """With the PP that it has left."""
    return book.threat(book.view(book.see(who).now, SPENT), rivals)


def _best_match(book: Book, play: Play, choices: list[Combatant]) -> Combatant:
    """It is the one that would deal the most before it fainted."""
    rivals = book.lineup(other_side(play.table, choices[0]))

    def would_deal(who: Combatant) -> float:
        taken = sum(book.rate(book.plain, rival, book.see(who).bare) for rival in rivals) / len(rivals)
        return _dealt(book, who, rivals) * hp_of(who) / max(taken, _LEAST_TAKEN)

    return max(choices, key=would_deal) if len(choices) > 1 else choices[0]


def sending(book: Book, play: Play, trainer: Combatant, old: Combatant | None) -> Iterator[Choice]:
    if waiting := reserves(play.table, trainer):
        new = _best_match(book, play, waiting)
        because = f"{new.name} is the best match" if len(waiting) > 1 else f"{new.name} is the last one left"
        yield Choice(trainer, (propose("send", new, for_=old),), because)


def replacing(book: Book, play: Play, trainer: Combatant) -> Iterator[Choice]:
    """For one whose Pokémon has fainted, or who has none out."""
    fainted = (who for who in play.table.team(trainer) if who.place == "out" and who.fainted)
    return sending(book, play, trainer, next(fainted, None))


def _switches_by_features(
    book: Book, play: Play, trainer: Combatant, old: Combatant, new: Combatant
) -> Iterator[Proposal]:
    """Yield any that would bring a Pokémon out, and leave the action for its move."""
    lesser = play.game.mechanics.turn_actions[1:]
    roles = book.see(trainer).attacker, book.see(old).bare
    for one in book.planned(book.plain, *roles, others=True) if trainer.key in book.backers else ():
        if one.is_feature and one.spends in lesser and not one.is_barred:
            line = one.unaimed.plus([new])
            if (trial := tried(play, line)) and trial.now(new).place == "out":
                yield line


def switching(book: Book, play: Play, trainer: Combatant, old: Combatant) -> Iterator[Choice]:
    if waiting := reserves(play.table, trainer):
        rivals = book.lineup(other_side(play.table, trainer))
        least = _WORTH_A_SWITCH * _dealt(book, old, rivals)
        if better := [who for who in waiting if _dealt(book, who, rivals) > least]:
            new = _best_match(book, play, better)
            because = f"{old.name} can do little here, and {new.name} far more"
            lines = (*_switches_by_features(book, play, trainer, old, new), propose("send", new, for_=old))
            yield from (Choice(trainer, (line,), because) for line in lines)


def ailing(play: Play, trainer: Combatant) -> list[Combatant]:
    """Return those of the team for whom medicine is worth a thought."""
    team = (*own_side(play.table, trainer).standing, *fallen(play.table, trainer))
    return [who for who in team if who.owner == trainer.key and (who.statuses or 2 * hp_of(who) <= (who.max_hp or 0))]


def _by_features(scales: Scales, rival: Combatant) -> Iterator[Weighed]:
    """One that has a target is for their own team. Any other is worth all that it does for their side."""
    team = [who for who in scales.own.standing if who.owner == scales.who.key]
    weighed = [one for who in team for one in scales.for_ally(who, rival, features=True)]
    yield from (one for one in weighed if one.target)
    for_all = {one.option.picked: one for one in weighed if not one.target}
    if for_all:
        others = (who for who in scales.own.standing if who not in team)
        weighed += (one for who in others for one in scales.for_ally(who, rival, features=True))
    for picked, first in for_all.items():
        yield replace(first, worth=sum(one.worth for one in weighed if one.option.picked == picked))


def helping(scales: Scales, patients: list[Combatant], has_features: bool) -> list[Choice]:
    """Return the best first. Of two that do as much, it is a feature, which a rest brings back, or else the weaker."""
    rival = scales.other.standing[0]
    every = [one for who in patients for one in scales.for_ally(who, rival)]
    every += _by_features(scales, rival) if has_features else ()
    weighed = [one for one in every if one.worth > LEAST]
    weighed.sort(key=lambda one: (not one.option.is_feature, one.option.prospect.heals))
    return sorted((choice_of(scales.who, [one]) for one in weighed), key=attrgetter("worth"), reverse=True)
