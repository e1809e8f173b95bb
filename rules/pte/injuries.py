"""HP and Injuries in PTE."""

from collections.abc import Iterator, Sequence
from fractions import Fraction
from math import ceil

from rules.dice.checks import RULING
from rules.game.display import Cell, Column, Due, Note, for_the_party
from rules.game.play import Play
from rules.game.ruleset import Band, Damage
from rules.grammar.proposals import propose
from rules.model.log import public_if_party
from rules.model.state import Combatant
from rules.pte.sheet import Stats
from rules.text.words import listed

HEAVILY_INJURED = 5
FATAL_INJURIES = 10
FATAL_HP, FATAL_PERCENT = -50, -200  # The lower of the two is death.
MARKS_APART, ROBUST_MARKS_APART = 50, 100  # In hundredths of the maximum.
_NAMED_MARKS = 3
_MULTIPLIERS = (Fraction(1, 4), Fraction(1, 2), Fraction(1), Fraction(3, 2), Fraction(2))


def type_multiplier(steps: int) -> Fraction:
    return _MULTIPLIERS[max(-2, min(steps, 2)) + 2]


def is_bloodied(hp: int, maximum: int) -> bool:
    """Ruling: at or under half of the true maximum."""
    return hp * 2 <= maximum


def band(hp: int, maximum: int) -> Band:
    if hp < maximum and (hp <= 1 or hp * 10 < maximum):
        return "red"
    return "yellow" if is_bloodied(hp, maximum) else "green"


def hp_cap(who: Combatant) -> int | None:
    return who.max_hp and max(1, who.max_hp * (10 - min(Stats.of(who).injuries, HEAVILY_INJURED)) // 10)


def marks_crossed(before: int, after: int, maximum: int, robust: bool) -> range:
    """Return the marks, as percentages of the maximum, that HP fell from above to at or under.

    They stand at every 50 from 50 down, or for a robust creature at every 100 from 0.
    """
    step, highest = (ROBUST_MARKS_APART, 0) if robust else (MARKS_APART, MARKS_APART)

    def lowest_reached(hp: int) -> int:
        return min(ceil(Fraction(hp * 100, maximum * step)) * step, highest + step)

    return range(lowest_reached(before) - step, lowest_reached(after) - step, -step)


def hold_to_cap(play: Play, who: Combatant) -> None:
    who = play.now(who)
    cap = hp_cap(who)
    if cap and who.hp and who.hp > cap:
        play.edit(who, hp=cap)


def _causes(massive: bool, marks: range) -> Iterator[str]:
    if massive:
        yield "a hit of half its HP or more"
    if len(marks) > _NAMED_MARKS:
        yield f"{len(marks):,} marks on the way down to {marks[-1]:,}% HP".replace("-", "−")
    elif marks:
        yield f"dropping to {listed(f'{mark}%' for mark in marks)} HP".replace("-", "−")


def on_damage(play: Play, who: Combatant, hit: Damage) -> None:
    if hit.before.hp is None or who.hp is None or who.max_hp is None:
        return
    stats = Stats.of(who)
    massive = not hit.direct and hit.amount * 2 >= who.max_hp
    marks = marks_crossed(hit.before.hp, who.hp, who.max_hp, stats.robust)
    gained = len(marks) + 1 if massive else len(marks)
    if gained:
        total = stats.injuries + gained
        hold_to_cap(play, Stats.edit(play, who, injuries=total))
        in_all = f", and now has {total}" if stats.injuries else ""
        told = public_if_party(who, "{} has {}.", _count(total))
        play.say(f"It gains {_count(gained)}, for {' and for '.join(_causes(massive, marks))}{in_all}.", told)
    if stats.injuries >= HEAVILY_INJURED and hit.amount and not hit.direct:
        offer_toll(play, who, "a hit")


def offer_toll(play: Play, who: Combatant, cause: str) -> None:
    """Give the line for the HP that an action or a hit costs one who is Heavily Injured."""
    injuries = Stats.of(who).injuries
    if injuries >= HEAVILY_INJURED:
        line = f"hit {who.number} {injuries} direct"
        play.say(f"{who.name} is Heavily Injured, so {cause} costs it {injuries} HP more: {line}.")


def _count(injuries: int) -> str:
    return f"{injuries} {'Injury' if injuries == 1 else 'Injuries'}"


def _fatal(who: Combatant) -> Iterator[str]:
    if Stats.slot in who.sheets and (injuries := Stats.of(who).injuries) >= FATAL_INJURIES:
        yield f"has {_count(injuries)}"
    if who.hp is not None and who.hp <= min(FATAL_HP, FATAL_PERCENT * (who.max_hp or 0) // 100):
        yield f"is at {who.hp} HP"


def dues(play: Play) -> Iterator[Due]:
    for who in play.table.combatants.values():
        if causes := list(_fatal(who)):
            lines = (propose("remove", [who]), propose("dismiss", [who]))
            yield Due("death", who, f"{who.name} {listed(causes)}, which is death", lines, str(len(causes)))


def _cells(play: Play, who: Combatant) -> Sequence[Cell]:
    injuries = Stats.of(who).injuries
    return [Cell(str(injuries), "bad" if injuries >= HEAVILY_INJURED else "warn", "Injuries")] if injuries else ()


INJURIES = Column("Inj", "figure", _cells, for_the_party(_cells))


def notes(play: Play, who: Combatant) -> Iterator[Note]:
    injuries = Stats.of(who).injuries
    if injuries and who.max_hp:
        yield Note(f"{_count(injuries)}: it heals to {hp_cap(who)} of {who.max_hp} HP", section="Injuries")
    if injuries >= HEAVILY_INJURED:
        text = f"Heavily Injured: loses {injuries} HP on each Standard Action or hit"
        yield Note(text, (propose("hit", [who], injuries, direct=True),), "bad", section="Injuries")


def tags(play: Play, who: Combatant) -> Iterator[str]:
    if who.hp is not None and who.max_hp and is_bloodied(who.hp, who.max_hp):
        yield f"Bloodied{RULING}"
    if Stats.of(who).robust:
        yield "robust"
