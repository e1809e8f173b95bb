"""A trainer sends out Pokémon, switches them, and uses medicine."""

from collections.abc import Iterator
from operator import attrgetter

from rules.game.play import Play
from rules.grammar.proposals import propose
from rules.model.state import Combatant
from rules.tactics.choice import Choice
from rules.tactics.sides import other_side, own_side, reserves
from rules.tactics.sketches import Setting
from rules.tactics.weighing import Scales, with_all_targets
from rules.tactics.worth import LEAST, Book, hp_of

_WORTH_A_SWITCH = 2.5  # Times the damage of the one that is out.
_LEAST_TAKEN = 1  # In a round, so that one whom nothing can hurt is still judged by what it deals.


def _dealt(book: Book, setting: Setting, play: Play, who: Combatant) -> float:
    other = other_side(play.table, who)
    return book.threat(setting, book.see(who).bare, tuple(book.see(one).bare for one in other.standing or other.able))


def _best_match(book: Book, play: Play, choices: list[Combatant]) -> Combatant:
    """It is the one that would deal the most before it fainted."""
    setting, other = book.setting(play), other_side(play.table, choices[0])
    rivals = [book.see(one).bare for one in other.standing or other.able]

    def would_deal(who: Combatant) -> float:
        taken = sum(book.rate(setting, rival, book.see(who).bare) for rival in rivals) / len(rivals)
        return _dealt(book, setting, play, who) * hp_of(who) / max(taken, _LEAST_TAKEN)

    return max(choices, key=would_deal)


def sending(book: Book, play: Play, trainer: Combatant, old: Combatant | None) -> Iterator[Choice]:
    if waiting := reserves(play.table, trainer):
        new = _best_match(book, play, waiting)
        because = f"{new.name} is the best match" if len(waiting) > 1 else f"{new.name} is the last one left"
        yield Choice(trainer, (propose("send", new, for_=old),), because)


def replacing(book: Book, play: Play, trainer: Combatant) -> Iterator[Choice]:
    """For one whose Pokémon has fainted, or who has none out."""
    out = [who for who in play.table.team(trainer) if who.place == "out"]
    fainted = next((who for who in out if who.fainted), None)
    if fainted or not out:
        yield from sending(book, play, trainer, fainted)


def switching(book: Book, play: Play, trainer: Combatant, old: Combatant) -> Iterator[Choice]:
    if waiting := reserves(play.table, trainer):
        setting = book.setting(play)
        least = _WORTH_A_SWITCH * _dealt(book, setting, play, old)
        if better := [who for who in waiting if _dealt(book, setting, play, who) > least]:
            new = _best_match(book, play, better)
            because = f"{old.name} can do little here, and {new.name} far more"
            yield Choice(trainer, (propose("send", new, for_=old),), because)


def ailing(play: Play, trainer: Combatant) -> list[Combatant]:
    """Return those of the team for whom medicine is worth a thought."""
    team = (who for who in own_side(play.table, trainer).standing if who.owner == trainer.key)
    return [who for who in team if who.statuses or 2 * (who.hp or 0) <= (who.max_hp or 0)] if trainer.bag else []


def medicines(scales: Scales, patients: list[Combatant], rival: Combatant) -> list[Choice]:
    """Return the best first. Of two that do as much, it is the weaker."""
    weighed = [one for who in patients for one in scales.for_ally(who, rival) if one.worth > LEAST]
    weighed.sort(key=lambda one: one.option.prospect.heals)
    return sorted((with_all_targets(scales.who, [one], 1) for one in weighed), key=attrgetter("worth"), reverse=True)
