"""A trainer sends out Pokémon, switches them, and uses medicine."""

from collections.abc import Iterator
from operator import attrgetter

from rules.game.play import Play
from rules.game.prospects import SPENT
from rules.grammar.proposals import propose
from rules.model.state import Combatant
from rules.tactics.choice import Choice
from rules.tactics.sides import fallen, other_side, own_side, reserves
from rules.tactics.sketches import Sketch
from rules.tactics.weighing import Scales, choice_of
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


def switching(book: Book, play: Play, trainer: Combatant, old: Combatant) -> Iterator[Choice]:
    if waiting := reserves(play.table, trainer):
        rivals = book.lineup(other_side(play.table, trainer))
        least = _WORTH_A_SWITCH * _dealt(book, old, rivals)
        if better := [who for who in waiting if _dealt(book, who, rivals) > least]:
            new = _best_match(book, play, better)
            because = f"{old.name} can do little here, and {new.name} far more"
            yield Choice(trainer, (propose("send", new, for_=old),), because)


def ailing(play: Play, trainer: Combatant) -> list[Combatant]:
    """Return those of the team for whom medicine is worth a thought."""
    team = (*own_side(play.table, trainer).standing, *fallen(play.table, trainer))
    return [who for who in team if who.owner == trainer.key and (who.statuses or 2 * hp_of(who) <= (who.max_hp or 0))]


def medicines(scales: Scales, patients: list[Combatant], rival: Combatant) -> list[Choice]:
    """Return the best first. Of two that do as much, it is the weaker."""
    weighed = [one for who in patients for one in scales.for_ally(who, rival) if one.worth > LEAST]
    weighed.sort(key=lambda one: one.option.prospect.heals)
    return sorted((choice_of(scales.who, [one]) for one in weighed), key=attrgetter("worth"), reverse=True)
