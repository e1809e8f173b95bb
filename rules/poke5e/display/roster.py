"""What the roster shows of a battle: each row's AC and effects, and the weather."""

from collections.abc import Iterable, Iterator, Sequence

from rules.game.display import Banner, Cell, Column, for_the_party
from rules.game.play import Play
from rules.model.state import Combatant
from rules.poke5e.data.lookup import move_of
from rules.poke5e.engine.effects.carried import lasting_on
from rules.poke5e.engine.effects.effect import Active
from rules.poke5e.engine.effects.figures import armor_class
from rules.poke5e.engine.effects.sheets import Battlefield
from rules.poke5e.engine.records.battle import battle_of
from rules.poke5e.sheet import Stats


def _ac(play: Play, who: Combatant) -> Sequence[Cell]:
    base = Stats.of(who).ac
    ac = None if base is None else armor_class(battle_of(play), who)
    if ac is None or base is None:
        return ()
    if ac == base:
        return [Cell(str(ac))]
    return [Cell(str(ac), "good" if ac > base else "warn")]


def lasting_effects(play: Play, who: Combatant) -> list[Active]:
    return lasting_on(battle_of(play), who, as_given=True)


def effect_cell(me: Active) -> Cell:
    stacks = f" ×{me.state.stacks}" if me.state.stacks > 1 else ""
    return Cell(me.name + stacks, "good" if me.state.by == me.who.key else "warn")


def _cells(effects: Iterable[Active]) -> Sequence[Cell]:
    """One for each name. Those that hold a status are shown as that status."""
    cells = [effect_cell(me) for me in effects if not me.effect.holds_status]
    return list({cell.text: cell for cell in cells}.values())


def _effects(play: Play, who: Combatant) -> Sequence[Cell]:
    return _cells(lasting_effects(play, who))


def is_known_to_players(me: Active) -> bool:
    """An effect is, if it is a move's that they could have seen. The rest would tell an ability or an item."""
    source = me.source
    if source is None or not me.play.table.is_seen(source):
        return False
    return source.side == "party" or move_of(me.play, me.origin) is not None


def _seen_effects(play: Play, who: Combatant) -> Sequence[Cell]:
    return _cells(filter(is_known_to_players, lasting_effects(play, who)))


AC = Column("AC", "figure", _ac, for_the_party(_ac))
EFFECTS = Column("Effects", "extra", _effects, _seen_effects)


def banners(play: Play) -> Iterator[Banner]:
    """The weather and the terrain with the rounds that they have left."""
    for one in Battlefield.of(play.encounter).summoned.values():
        if one.state.rounds and one.tag in play.encounter.scene:
            yield Banner(f"{one.tag.replace('-', ' ')} {one.state.rounds}", public=False, tag=one.tag)
