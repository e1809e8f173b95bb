"""Row numbers, and the letters that tell Pokémon of one name apart."""

from collections.abc import Iterable
from functools import cache
from itertools import count, islice

from rules.common.roster.who import GROUPS, NUMBERS, exactly_named
from rules.game.play import Play
from rules.model.state import Combatant, Table
from rules.text.refusal import Refusal
from rules.text.words import brief, fold


def new_numbers(play: Play, wanted: int) -> tuple[int, ...]:
    """Return the lowest numbers that neither the party nor any open encounter has used. A row keeps its own."""
    table = play.table
    used = {who.number for who in table.combatants.values()} | set(table.encounter.spent_numbers)
    for parked in table.parked.values():
        used |= {who.number for who in parked.combatants.values()} | set(parked.encounter.spent_numbers)
    free = (number for number in count(1) if number not in used)
    return play.decide("numbers", lambda: tuple(islice(free, wanted)), stands=used.isdisjoint)


def check_nickname(play: Play, who: Combatant, name: str) -> None:
    if NUMBERS.fullmatch(name) or fold(name) in GROUPS:
        raise Refusal(f"{brief(name)} already means something in WHO's place: choose another name.")
    for other in exactly_named(name, play.table.combatants.values()):
        if other.key != who.key:
            raise Refusal(f"Row {other.number} is already called {other.name}: choose another name.")


@cache
def _letter(index: int) -> str:
    """A to Z, then AA, AB and so on."""
    first, last = divmod(index, 26)
    return (_letter(first - 1) if first else "") + chr(ord("A") + last)


def _base(who: Combatant) -> str:
    """The name that its letter goes by: the one that players see. A nickname needs no letter."""
    return fold(who.shown or ("" if who.nickname else who.species or ""))


def _taken(base: str, rows: Iterable[Combatant]) -> set[str]:
    return {who.letter or "A" for who in rows if who.lettered_as == base}


def give_letters(play: Play) -> None:
    """Letter each row that players have just come to know by a new name. A lone one holds A without showing it."""
    newcomers: dict[str, list[Combatant]] = {}
    for who in play.table.combatants.values():
        if (base := _base(who)) != who.lettered_as:
            who = play.edit(who, letter="", lettered_as="") if who.lettered_as else who
            if base and play.table.is_seen(who):
                newcomers.setdefault(base, []).append(who)
    for base, rows in newcomers.items():
        taken = _taken(base, play.table.combatants.values())
        named_so = (who for who in play.table.combatants.values() if who.nickname and fold(who.seen_name) == base)
        taken |= {"A" for who in named_so if not who.shown and play.table.is_seen(who)}
        free = (index for index in count(play.encounter.letters.get(base, 0)) if _letter(index) not in taken)
        for who, index in zip(rows, free, strict=False):
            lone = index == 0 and len(rows) == 1 and not taken
            play.edit(who, letter="" if lone else _letter(index), lettered_as=base)
        play.edit_encounter(letters={**play.encounter.letters, base: index + 1})


def told_apart(play: Play, who: Combatant, rows: Iterable[Combatant]) -> Combatant:
    """Change its letter if it has come among others, in the PC or out of it, that share its name."""
    if not who.lettered_as:
        return who
    taken = _taken(who.lettered_as, (other for other in rows if other.key != who.key))
    if (who.letter or "A") not in taken:
        return who
    return play.edit(who, letter=next(_letter(index) for index in count(1) if _letter(index) not in taken))


def _needs_letter(table: Table, who: Combatant) -> bool:
    """Whether another has the bare name, or is a namesake in the party or still in the fight."""
    for other in table.here_and_in_pc:
        if other.key == who.key:
            continue
        if other.nickname and fold(other.nickname) == who.lettered_as:
            return True
        is_fighting = other.place == "out" and not other.fainted and table.is_seen(other)
        if other.lettered_as == who.lettered_as and (not other.letter or other.side == "party" or is_fighting):
            return True
    return False


def shed_letter(play: Play, who: Combatant) -> None:
    """Let one of the party go by its bare name, if that could mean nobody else."""
    who = play.now(who)
    if who.letter and who.side == "party" and not _needs_letter(play.table, who):
        play.say(f"{who.name} is now just {play.edit(who, letter='').name}.")
