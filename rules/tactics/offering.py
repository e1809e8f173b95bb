"""What to offer the GM for a row: the first thing that `auto` would do."""

from msgspec.structs import replace

from rules.common.turns.owed import acting
from rules.common.turns.spent import has_acted_ahead
from rules.game.play import Play
from rules.model.state import Combatant
from rules.tactics import choosing
from rules.tactics.auto import first_choice
from rules.tactics.choice import Choice
from rules.tactics.keeping import book_for
from rules.tactics.sides import other_side
from rules.tactics.styles import is_for_auto


def choice_at(play: Play, who: Combatant, target: Combatant | None) -> Choice | None:
    """Return what a row would do with its turn, had it no other opponent than any `target`."""
    book, rivals = book_for(play), other_side(play.table, who).standing
    if target:
        if target not in rivals:
            return None
        gone = {one.key: replace(one, place="fled") for one in rivals if one.key != target.key}
        play = Play(play.game, replace(play.table, combatants=play.table.combatants | gone), play.data)
    return next(choosing.choices(book, play, [who]), None)


def offer_for(play: Play, who: Combatant, target: Combatant | None) -> Choice | None:
    """The row need not have the turn. `target` is one that has been chosen for it."""
    has_the_turn = any(one.key == who.key for one in acting(play.table))
    named = None if has_the_turn and is_for_auto(play.table) else who
    if (has_the_turn and target is None) or has_acted_ahead(play, who):
        return first_choice(play, named)
    return first_choice(play, named, only_answers=True) or choice_at(play, who, target)
