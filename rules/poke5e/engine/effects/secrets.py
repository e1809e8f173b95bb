"""A roll or a blow as the players can work it out: without whatever a foe's ability, item or talent does to it."""

from msgspec.structs import replace

from rules.dice.checks import as_called_out
from rules.poke5e.engine.effects.effect import Active
from rules.poke5e.engine.records.d20 import Rolled, Test
from rules.poke5e.engine.records.modifiers import Modifiers, Source


def is_secret(source: Source) -> bool:
    if not isinstance(source, Active):
        return False
    return (source.is_feature and source.owner.side != "party") or source.play.table.is_hidden(source.owner)


def as_known(modifiers: Modifiers) -> Modifiers:
    known = modifiers.copy()
    known.ignore(lambda one: is_secret(one.source))
    known.finish_phase()
    return known


def roll_as_known(test: Test, rolled: Rolled) -> str:
    """Return "14 + 5 = 19". What a secret adds is left out, as if it were a part of the AC or the DC."""
    if not rolled.faces:
        return str(rolled.total)
    known = replace(test, modifiers=as_known(test.modifiers))
    reading = test.check.reading(rolled.faces) if known.check == test.check else str(rolled.natural)
    return as_called_out(reading, rolled.natural, rolled.total - test.bonus + known.bonus)
