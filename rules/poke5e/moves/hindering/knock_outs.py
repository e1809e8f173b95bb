"""Moves that make a target faint outright, on a 20."""

from fractions import Fraction

from msgspec.structs import replace

from rules.game.rolls import a_die
from rules.poke5e.engine.changes.consequences import faints
from rules.poke5e.engine.effects.figures import is_raised, types_of
from rules.poke5e.engine.effects.registry import declare
from rules.poke5e.engine.effects.rule import Rule
from rules.poke5e.engine.records.strike import NOBODY, Outcome, Strike, Use
from rules.poke5e.sheet import Stats
from rules.poke5e.vocabulary.needs import a_target, one_other
from rules.poke5e.vocabulary.place import difficult_ground
from rules.poke5e.vocabulary.side_rolls import works_on


def _why_it_cannot_work(use: Use) -> str:
    """The first target decides it for all."""
    target = use.target
    if target is NOBODY:
        return ""
    if use.need.level(target) >= use.level + 10:
        return f"{target.name} is 10 or more levels above its user"
    if use.move.id == "explosion" and Stats.of(target).sr == 15:
        return f"{target.name}'s SR is 15"
    if use.move.id == "fissure" and ("flying" in types_of(use.battle, target) or is_raised(use.battle, target)):
        return f"{target.name} is flying"
    return ""


def _one_in_twenty(strike: Strike) -> None:
    strike.gets_past = strike.outright = Fraction(1, 20)
    if reason := _why_it_cannot_work(strike.use):
        strike.block(reason)


def _roll_for_twenty(outcome: Outcome) -> None:
    use = outcome.use
    use.failed = _why_it_cannot_work(use)
    if not use.failed:
        works_on(use, outcome.roll("knock-out", 1, 20, "roll"), 20)


_KNOCKS_OUT = Rule(
    needs=one_other,
    plan=_one_in_twenty,
    rolls=lambda use: [a_die("It needs a 20")],
    first=_roll_for_twenty,
    on_hit=faints("target"),
)
declare("guillotine horn-drill sheer-cold", _KNOCKS_OUT)
declare("fissure", replace(_KNOCKS_OUT, place=difficult_ground("a {far} radius round {targets}", feet=20)))
declare("explosion", replace(_KNOCKS_OUT, needs=a_target))
