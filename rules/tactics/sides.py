"""Who is in the fight. There are two sides: the party, and everyone else."""

from collections.abc import Iterator

from msgspec import Struct

from rules.model.memo import per_roster
from rules.model.state import Combatant, Table, per_lineup


class Side(Struct, frozen=True):
    """Its Pokémon that can still fight."""

    able: list[Combatant]  # With those in their balls.
    standing: list[Combatant]  # Those that are out and not hidden.


class _Roll(Struct, frozen=True):
    """The same, by key."""

    able: list[int] = []
    standing: list[int] = []
    short_handed: list[int] = []  # Trainers with one to send out, and either none out or one that has fainted.


def is_party(who: Combatant) -> bool:
    return who.side == "party"


def can_fight(table: Table, who: Combatant) -> bool:
    if who.species is None or who.fainted or table.sits_out(who):
        return False
    return who.place == "out" or (who.place == "benched" and table.combatants[who.owner or 0].place == "out")


@per_lineup
def _rolls(table: Table) -> tuple[_Roll, _Roll]:
    both, waiting, served, bereft = (_Roll(), _Roll()), {}, set(), set()
    for who in table.combatants.values():
        if can_fight(table, who):
            roll = both[who.side == "party"]
            roll.able.append(who.key)
            if who.place != "out":
                waiting[who.owner or 0] = roll
                continue
            served.add(who.owner)
            if not table.is_hidden(who):
                roll.standing.append(who.key)
        elif who.fainted and who.place == "out":
            bereft.add(who.owner)
    for trainer, roll in waiting.items():
        if trainer in bereft or trainer not in served:
            roll.short_handed.append(trainer)
    return both


@per_roster
def sides(table: Table) -> tuple[Side, Side]:
    """Return the GM's side and the party, so that `is_party` indexes them."""
    row, (others, party) = table.combatants.__getitem__, _rolls(table)
    return (
        Side([*map(row, others.able)], [*map(row, others.standing)]),
        Side([*map(row, party.able)], [*map(row, party.standing)]),
    )


def own_side(table: Table, who: Combatant) -> Side:
    return sides(table)[who.side == "party"]


def other_side(table: Table, who: Combatant) -> Side:
    return sides(table)[who.side != "party"]


def is_over(table: Table) -> bool:
    others, party = _rolls(table)
    return not (others.able and party.able)


def short_handed(table: Table) -> list[Combatant]:
    """Return the trainers who should send a Pokémon out."""
    others, party = _rolls(table)
    return [*map(table.combatants.__getitem__, others.short_handed + party.short_handed)]


def reserves(table: Table, trainer: Combatant) -> list[Combatant]:
    return [who for who in own_side(table, trainer).able if who.owner == trainer.key and who.place == "benched"]


def fallen(table: Table, who: Combatant) -> list[Combatant]:
    """Return the Pokémon of a row's side that have fainted, and are still at hand."""
    rows = (one for one in table.combatants.values() if one.fainted and one.species)
    return [one for one in rows if is_party(one) == is_party(who) and one.place in ("out", "benched")]


def to_replace(before: Table, table: Table) -> Iterator[tuple[Combatant, Combatant]]:
    """Yield each Pokémon that has fainted since an earlier table, with its trainer, if they have another to send."""
    for who in table.out:
        was, trainer = before.get(who.key), table.get(who.owner)
        if who.fainted and was and not was.fainted and trainer and reserves(table, trainer):
            yield who, trainer
