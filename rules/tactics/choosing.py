"""What those whose turn it is do next."""

from collections.abc import Iterator, Sequence
from itertools import takewhile

from rules.common.turns.spent import spent, spent_this_round
from rules.game.play import Play
from rules.grammar.proposals import propose
from rules.model.state import Combatant
from rules.tactics import instinct, sharp, trainers
from rules.tactics.choice import Choice
from rules.tactics.sides import Side, other_side, own_side
from rules.tactics.styles import style_of
from rules.tactics.weighing import Scales, with_all_targets
from rules.tactics.worth import Blind, Book, Reckoned

FLEES_AT = 4  # A timid one does, at this part of its HP or less.


def _is_commanded(play: Play, who: Combatant, kind: str) -> bool:
    """Whether its trainer has that action left for it, in a game where commanding takes one."""
    most, trainer = play.game.mechanics.commands, play.table.get(who.owner)
    if most is None or trainer is None or kind == "free":
        return True
    team = [one for one in own_side(play.table, who).standing if one.owner == trainer.key]
    commanded = sum(kind in spent_this_round(play, one) for one in team) if len(team) > most else 0
    return commanded < most and kind not in spent_this_round(play, trainer)


def _as_a_last_resort(scales: Scales, rivals: Sequence[Combatant]) -> Iterator[Choice]:
    """First any move whose result cannot be foreseen, and then Struggle."""
    book, who = scales.book, scales.who
    for rival in rivals:
        for one in book.at(scales.setting, book.see(who), book.see(rival)):
            if one.prospect.is_unforeseen and one.spends == scales.spends and not one.mean:
                line = one.unaimed.plus([rival]) if one.is_aimed else one.unaimed
                yield Choice(who, (line,), "nothing else would do anything", one.id)
    struggles = [one for rival in rivals for one in scales.as_a_last_resort(rival)]
    if isinstance(scales.stakes, Reckoned):
        struggles.sort(key=lambda one: -one.worth)
    yield from (with_all_targets(who, [one], 1, "none of its moves can do anything") for one in struggles)


def _moves(book: Book, play: Play, who: Combatant, kind: str, other: Side) -> Iterator[Choice]:
    setting, own = book.setting(play), own_side(play.table, who)
    is_chief, options = (
        kind == play.game.mechanics.turn_actions[0],
        book.at(setting, book.see(who), book.see(other.standing[0])),
    )
    if not (is_chief or any(one.spends == kind for one in options)):
        return
    if style_of(play.table, who) in ("instinct", "timid"):
        scales = Scales(book, setting, Blind(who), who, kind)
        yield from instinct.choices(play, scales, other)
        rivals = [rival for rival, _ in instinct.quarry(play, who, other, instinct.draws(play, who))]
    else:
        scales, rivals = Scales(book, setting, Reckoned(book, setting, own, other), who, kind), other.standing
        yield from sharp.choices(scales, own, other)
    if is_chief:
        yield from _as_a_last_resort(scales, rivals)


def _is_scared(book: Book, play: Play, who: Combatant, other: Side) -> bool:
    """Whether it is timid, badly hurt, and able to act."""
    if style_of(play.table, who) != "timid" or who.hp is None or who.hp * FLEES_AT > (who.max_hp or 0):
        return False
    setting, user, rival = book.setting(play), book.see(who).attacker, book.see(other.standing[0]).defender
    options = (one for others in (False, True) for one in book.planned(setting, user, rival, others))
    return not all(one.is_barred for one in options)


def _for_a_pokemon(book: Book, play: Play, who: Combatant, other: Side) -> Iterator[Choice]:
    already, kinds = spent(play, who), play.game.mechanics.turn_actions
    if kinds[0] not in already and _is_scared(book, play, who, other):
        yield Choice(who, (propose("flee", [who]),), f"it is timid, and down to {who.hp} of {who.max_hp} HP")
    for kind in kinds:
        if kind not in already and _is_commanded(play, who, kind):
            yield from _moves(book, play, who, kind, other)


def _for_a_trainer(book: Book, play: Play, trainer: Combatant, other: Side) -> Iterator[Choice]:
    """Where commanding takes their action, whatever else they do must be worth more than their Pokémon's moves."""
    kind, own = play.game.mechanics.turn_actions[0], own_side(play.table, trainer)
    team = [who for who in own.standing if who.owner == trainer.key]
    commanded = team if play.game.mechanics.commands else []
    has_acted = kind in spent(play, trainer) or any(kind in spent_this_round(play, who) for who in commanded)
    if has_acted or style_of(play.table, trainer) in ("instinct", "timid"):
        return
    if len(team) == 1 and not spent(play, trainer):
        yield from trainers.switching(book, play, trainer, team[0])
    if patients := trainers.ailing(play, trainer):
        setting = book.setting(play)
        scales = Scales(book, setting, Reckoned(book, setting, own, other), trainer, kind)
        if medicines := trainers.medicines(scales, patients, other.standing[0]):
            best = (next(_moves(book, play, who, kind, other), None) for who in commanded)
            forgone = sum(choice.worth for choice in best if choice)
            yield from takewhile(lambda choice: choice.worth > forgone, medicines)


def choices(book: Book, play: Play, members: Sequence[Combatant]) -> Iterator[Choice]:
    """Yield what they might do next, the first choice first. A later one is for when the rules refuse the earlier."""
    for who in members:
        other = other_side(play.table, who)
        if other.standing and not who.fainted and not play.table.is_hidden(who):
            yield from (_for_a_trainer if who.is_trainer else _for_a_pokemon)(book, play, who, other)
