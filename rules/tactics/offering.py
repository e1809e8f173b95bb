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


def _with_only(play: Play, who: Combatant, target: Combatant) -> Play:
    """Return a draft on which a row sees no other opponent."""
    rivals = other_side(play.table, who).standing
    unseen = {one.key: replace(one, hidden=one.key != target.key) for one in rivals}
    return Play(play.game, replace(play.table, combatants=play.table.combatants | unseen), play.data)


def offer_for(play: Play, who: Combatant, target: Combatant | None) -> Choice | None:
    """The row need not have the turn. `target` is one that the GM has chosen for it."""
    has_the_turn = any(one.key == who.key for one in acting(play.table))
    choice = first_choice(play, None if has_the_turn and is_for_auto(play.table) else who)
    is_its_move = choice is None or (choice.action and choice.who.key == who.key)
    goes_for_it = target is None or (choice and choice.targets[:1] == (target,))
    if not is_its_move or (has_the_turn and goes_for_it) or has_acted_ahead(play, who):
        return choice
    if target and target not in other_side(play.table, who).standing:
        return None
    return next(choosing.choices(book_for(play), _with_only(play, who, target) if target else play, [who]), None)
