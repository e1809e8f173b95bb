"""The table as one player knows it. A request is read against this, so no answer to it can hold a secret."""

from msgspec.structs import replace

from rules.game.play import Play
from rules.model.state import Combatant, Encounter, Table
from rules.text.words import fold
from tracker.views.public import in_sight
from tracker.views.public_hand import is_theirs, moves_of

_ANY_SPECIES = "Pokémon"


def _from_outside(who: Combatant) -> Combatant:
    """A name and a side, and nothing else. It has no number, so none can be asked for."""
    species = None if who.is_trainer else _ANY_SPECIES
    return Combatant(
        who.key,
        who.arrival,
        who.side,
        species=species,
        nickname=who.seen_name,
        place=who.place,
        owner=who.owner,
        fainted=who.fainted,
    )


def _as_owned(who: Combatant) -> Combatant:
    return replace(_from_outside(who), level=who.level, bag=who.bag, sheets=who.sheets)


def as_known_to(play: Play, trainer: Combatant) -> Play:
    seen = in_sight(play)
    rows = {
        key: _as_owned(who) if is_theirs(trainer, who) else _from_outside(who)
        for key, who in seen.table.combatants.items()
    }
    moves = (move.word for who in seen.table.team(trainer) for move in moves_of(seen, who))
    in_use = {fold(word) for word in (*moves, *trainer.bag)}
    house_rules = {key: rule for key, rule in play.table.definitions.items() if fold(key.partition(":")[2]) in in_use}
    return Play(play.game, Table(play.table.rules, Encounter(1, ""), rows, definitions=house_rules), play.data)
