"""What a row has only so many uses of, and the field that says how many are left."""

from collections.abc import Iterator

from msgspec import Struct

from rules.game.play import Play
from rules.grammar.commands import Field
from rules.grammar.kinds import Change, Kind, change
from rules.model.state import Combatant
from rules.poke5e.engine.changes.items_and_uses import counter_of, uses_left
from rules.poke5e.engine.effects.census import further_abilities
from rules.poke5e.engine.effects.features import known_ability, known_item
from rules.poke5e.engine.effects.rule import Uses
from rules.poke5e.engine.effects.sheets import Fighter
from rules.poke5e.engine.effects.talents import talents_of, trainers_talents
from rules.poke5e.engine.planning.options import LEGENDARY_USES
from rules.poke5e.sheet import Stats
from rules.poke5e.traits import ability_of
from rules.text.refusal import Refusal
from rules.text.words import choose, counted

_MOST = 999


class Limit(Struct, frozen=True):
    """One counter on one row. Features that share a pool have one between them."""

    id: str
    uses: Uses
    left: int
    most: int


Limited = Iterator[tuple[str, Uses | None]]


def _talents_counted_on(play: Play, who: Combatant) -> Limited:
    trainers = trainers_talents(play, who)
    for one in (*talents_of(play, who).own, *trainers.lent):
        if one.uses and not (one.uses.of_target and who.is_trainer):
            yield one.id, one.uses
    yield from ((one.id, one.uses) for one in trainers.own if one.uses and one.uses.of_target)


def _counted_on(play: Play, who: Combatant) -> Limited:
    """A copied ability is left out, since it would tell the players a foe's."""
    yield from _talents_counted_on(play, who)
    for id in filter(None, (ability_of(who), *further_abilities(play, who))):
        if feature := known_ability(play, id).feature:
            yield id, feature.uses
    for id in Stats.of(who).items:
        if feature := known_item(play, id).feature:
            yield id, feature.uses
    if Fighter.of(who).legendary:
        yield "", LEGENDARY_USES


def _limits(play: Play, who: Combatant, limited: Limited) -> dict[str, Limit]:
    found: dict[str, Limit] = {}
    for id, uses in limited:
        if uses and (most := uses.most(play, who)) > 0:
            name = uses.counter or id
            found.setdefault(name, Limit(name, uses, max(uses_left(play, who, id, uses), 0), most))
    return found


def limits(play: Play, who: Combatant) -> dict[str, Limit]:
    """By the id of each feature, or of its pool."""
    return _limits(play, who, _counted_on(play, who))


def talents_limits(play: Play, who: Combatant) -> dict[str, Limit]:
    return _limits(play, who, _talents_counted_on(play, who))


def _read(play: Play, text: str) -> tuple[str, Change]:
    name, _, number = text.partition("=")
    return name, change(_MOST).parse(play, number)


def _limit_called(play: Play, who: Combatant, name: str) -> Limit:
    """A feature's name finds its pool."""
    own = limits(play, who)
    if not own:
        raise Refusal(f"{who.name} has nothing with limited uses: leave out uses.{name}=.")
    pooled = {id: own[uses.counter] for id, uses in _counted_on(play, who) if id and uses and uses.counter in own}
    return choose(name, own | pooled, f"something of {who.name}'s with limited uses")


def _set_left(play: Play, who: Combatant, value: tuple[str, Change]) -> None:
    limit = _limit_called(play, who, value[0])
    left = value[1].of(limit.left)
    if not 0 <= left <= limit.most:
        has = f"{limit.left} of {counted(limit.most, limit.uses.unit)}"
        raise Refusal(f"{who.name} has {has} for {limit.id}: type a number from 0 to {limit.most}.")
    used = {**Fighter.of(who).used, counter_of(limit.id, limit.uses): limit.most - left}
    Fighter.edit(play, who, used={counter: count for counter, count in used.items() if count})


def _not_full(play: Play, who: Combatant) -> dict[str, int]:
    return {id: limit.left for id, limit in limits(play, who).items() if limit.left < limit.most}


FIELD = Field(
    "uses",
    "uses.battle-master=2",
    Kind("N", _read),
    _set_left,
    dotted=True,
    parts=lambda play, who: dict.fromkeys(limits(play, who), ()),
    late=True,
    individual=True,
    worked_out=_not_full,
)
