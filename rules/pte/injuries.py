"""HP and Injuries in PTE."""

from collections.abc import Iterator, Sequence
from fractions import Fraction

from rules.dice.checks import RULING
from rules.game.display import Cell, Column, Due, Note, for_the_party
from rules.game.play import Play
from rules.game.ruleset import Band, Damage
from rules.model.log import public
from rules.model.state import Combatant
from rules.pte.sheet import Stats
from rules.text.words import listed

HEAVILY_INJURED = 5
FATAL_INJURIES = 10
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


def marks_crossed(before: int, after: int, maximum: int, robust: bool) -> int:
    """Count the marks that HP fell from above to at or under: every half from 50% down, or every whole from 0%."""
    parts, highest = (1, 0) if robust else (2, 1)

    def lowest_reached(hp: int) -> int:
        return min(-(-hp * parts // maximum), highest + 1)

    return lowest_reached(before) - lowest_reached(after)


def hold_to_cap(play: Play, who: Combatant) -> None:
    who = play.now(who)
    cap = hp_cap(who)
    if cap and who.hp and who.hp > cap:
        play.edit(who, hp=cap)


def on_damage(play: Play, who: Combatant, hit: Damage) -> None:
    if hit.before.hp is None or who.hp is None or who.max_hp is None:
        return
    stats = Stats.of(who)
    massive = not hit.direct and hit.amount * 2 >= who.max_hp
    marks = marks_crossed(hit.before.hp, who.hp, who.max_hp, stats.robust)
    if massive or marks:
        total = stats.injuries + massive + marks
        hold_to_cap(play, Stats.edit(play, who, injuries=total))
        causes = ["1 for a massive hit"] * massive + [f"{marks} for HP marks passed"] * bool(marks)
        told = public("{} has {}.", who, _count(total)) if who.side == "party" else ()
        play.say(f"{_count(total)} now: {listed(causes)}.", told)
    if stats.injuries >= HEAVILY_INJURED and not hit.direct:
        play.say(f"Heavily Injured, so a hit costs it {stats.injuries} more: hit {who.number} {stats.injuries} direct.")


def _count(injuries: int) -> str:
    return f"{injuries} {'Injury' if injuries == 1 else 'Injuries'}"


def dues(play: Play) -> Iterator[Due]:
    for who in play.table.combatants.values():
        injuries = Stats.of(who).injuries if Stats.slot in who.sheets else 0
        causes = [f"has {_count(injuries)}"] * (injuries >= FATAL_INJURIES)
        if who.hp is not None and who.hp <= min(-50, -2 * (who.max_hp or 0)):
            causes.append(f"is at {who.hp} HP")
        if causes:
            lines = (f"remove {who.number}", f"dismiss {who.number}")
            yield Due("death", who, f"{who.name} {listed(causes)}, which is death", lines, str(len(causes)))


def _cells(play: Play, who: Combatant) -> Sequence[Cell]:
    injuries = Stats.of(who).injuries
    return [Cell(str(injuries), "bad" if injuries >= HEAVILY_INJURED else "warn")] if injuries else ()


INJURIES = Column("Inj", "figure", _cells, for_the_party(_cells))


def notes(play: Play, who: Combatant) -> Iterator[Note]:
    injuries = Stats.of(who).injuries
    if injuries and who.max_hp:
        yield Note(f"{_count(injuries)}: it heals to {hp_cap(who)} of {who.max_hp} HP")
    if injuries >= HEAVILY_INJURED:
        text = f"Heavily Injured: loses {injuries} HP on each Standard Action or hit"
        yield Note(text, (f"hit {who.number} {injuries} direct",), "bad")


def tags(play: Play, who: Combatant) -> Iterator[str]:
    if who.hp is not None and who.max_hp and is_bloodied(who.hp, who.max_hp):
        yield f"Bloodied{RULING}"
    if Stats.of(who).robust:
        yield "robust"
