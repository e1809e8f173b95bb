"""What a row has only so many uses of."""

from collections.abc import Iterator

from msgspec import Struct

from rules.game.play import Play
from rules.model.state import Combatant
from rules.poke5e.engine.changes.items_and_uses import item_of, uses_left
from rules.poke5e.engine.effects.features import known_ability, known_item
from rules.poke5e.engine.effects.rule import Uses
from rules.poke5e.engine.effects.sheets import Fighter
from rules.poke5e.engine.effects.talents import talents_of, trainers_talents
from rules.poke5e.engine.planning.options import LEGENDARY_USES
from rules.poke5e.traits import ability_of


class Limit(Struct, frozen=True):
    """One counter on one row. Features that share a pool have one between them."""

    id: str
    uses: Uses
    left: int
    most: int


def _counted_on(play: Play, who: Combatant) -> Iterator[tuple[str, Uses | None]]:
    """A copied ability is left out, since it would tell the players a foe's."""
    trainers = trainers_talents(play, who)
    for one in (*talents_of(play, who).own, *trainers.lent):
        if one.uses and not (one.uses.of_target and who.is_trainer):
            yield one.id, one.uses
    yield from ((one.id, one.uses) for one in trainers.own if one.uses and one.uses.of_target)
    for id, find in ((ability_of(who), known_ability), (item_of(who), known_item)):
        if id and (feature := find(play, id).feature):
            yield id, feature.uses
    if Fighter.of(who).legendary:
        yield "", LEGENDARY_USES


def limits(play: Play, who: Combatant) -> dict[str, Limit]:
    """By the id of each feature, or of its pool."""
    found: dict[str, Limit] = {}
    for id, uses in _counted_on(play, who):
        if uses and (most := uses.most(play, who)) > 0:
            name = uses.counter or id
            found.setdefault(name, Limit(name, uses, max(uses_left(play, who, id, uses), 0), most))
    return found
