"""Who is in the fight. There are two sides: the party, and everyone else."""

from msgspec import Struct

from rules.model.memo import per_roster
from rules.model.state import Combatant, Table


class Side(Struct, frozen=True):
    """Its Pokémon that can still fight."""

    able: list[Combatant]  # With those in their balls.
    standing: list[Combatant]  # Those that are out and not hidden.


def is_party(who: Combatant) -> bool:
    return who.side == "party"


def can_fight(table: Table, who: Combatant) -> bool:
    if who.species is None or who.fainted or table.sits_out(who):
        return False
    return who.place == "out" or (who.place == "benched" and table.combatants[who.owner or 0].place == "out")


@per_roster
def sides(table: Table) -> tuple[Side, Side]:
    """Return the GM's side and the party, so that `is_party` indexes them."""
    both = Side([], []), Side([], [])
    for who in table.combatants.values():
        if can_fight(table, who):
            side = both[who.side == "party"]
            side.able.append(who)
            if who.place == "out" and not table.is_hidden(who):
                side.standing.append(who)
    return both


def own_side(table: Table, who: Combatant) -> Side:
    return sides(table)[who.side == "party"]


def other_side(table: Table, who: Combatant) -> Side:
    return sides(table)[who.side != "party"]


def is_over(table: Table) -> bool:
    others, party = sides(table)
    return not (others.able and party.able)


def reserves(table: Table, trainer: Combatant) -> list[Combatant]:
    return [who for who in own_side(table, trainer).able if who.owner == trainer.key and who.place == "benched"]
