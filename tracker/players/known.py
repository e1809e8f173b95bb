"""The names that one player knows. A request is read against these, so no answer to it can hold a secret."""

from msgspec.structs import replace

from rules.game.play import Play
from rules.model.state import Combatant, Encounter, Table
from rules.text.words import fold
from tracker.views.public.hand import moves_of
from tracker.views.public.known import from_outside, is_theirs


def _as_owned(who: Combatant) -> Combatant:
    return replace(from_outside(who), level=who.level, bag=who.bag, sheets=who.sheets)


def as_known_to(seen: Play, trainer: Combatant) -> Play:
    """`seen` is the table as the party knows it. Of the house rules, only those that this team uses are kept."""
    table = seen.table
    rows = {
        key: _as_owned(who) if is_theirs(trainer, who) else from_outside(who) for key, who in table.combatants.items()
    }
    moves = (move.id for who in table.team(trainer) for move in moves_of(seen, who))
    in_use = {fold(word) for word in (*moves, *trainer.bag)}
    house_rules = {key: rule for key, rule in table.definitions.items() if fold(key.partition(":")[2]) in in_use}
    return Play(seen.game, Table(table.rules, Encounter(1, ""), rows, definitions=house_rules), seen.data)
